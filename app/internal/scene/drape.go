package scene

import "github.com/go-gl/mathgl/mgl32"

// Drape is where a scene's cloth lay when it was saved. It is never changed, so scenes may share one.
type Drape struct{ Pieces []DrapedPiece }

// DrapedPiece tells where one piece lay by flat position, so that another mesh can start from it.
type DrapedPiece struct {
	Garment   int // index into Scene.Garments
	Name      string
	Flat      []mgl32.Vec2 // m
	Points    []mgl32.Vec3 // for each of Flat, m
	Triangles [][3]int32   // indices into Flat
}
