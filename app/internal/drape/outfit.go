package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/sim"
)

// Outfit is the cloth as it was cut. While it is sewn, it may be coarser than the scene asks, and lack the outer garments.
type Outfit struct {
	Garments  []Garment
	Flat      []mgl32.Vec2 // per vertex, in its piece's coordinates, m; the warp runs along y
	Triangles [][3]int32   // counter-clockwise seen from the cloth's face
	Stitches  [][2]int32   // vertices that are sewn to each other
	Unsewn    int          // stitches left out because the body is in their way

	pleats    []pleat
	facets    facets
	edges     func() [][]Edge // of each piece of each garment in turn, found when they are first drawn
	trimmings trimmings
}

// Garment is one garment's share of an Outfit.
type Garment struct {
	Name         string
	Fabric       fabric.Fabric // of the pieces that have none of their own
	FabricSource string        // its name or file
	Vertices     Span
	Triangles    Span
	Pieces       []Piece
	Placed       []PlacedPrint
	Painting     paint.Painting // its brush strokes

	canvas    *canvas
	easel     *paint.Easel
	elastics  []elasticEdge
	folds     []sim.Fold // as the pattern has them
	pressedTo float32    // degrees, or 0
	hungAt    float32    // the height of its top before sewing, m
	closure   closure

	mayBeHeldUp bool // its pattern has no elastic, so any that is drawn at its waist is the dresser's
}

// Piece is one pattern piece's share of an Outfit.
type Piece struct {
	Name         string
	Part         string        // as in pattern.Piece
	Fabric       fabric.Fabric // as it is dyed and interfaced
	FabricSource string
	Hidden       bool
	Vertices     Span
	Triangles    Span

	hung  pattern.Placement
	print fabric.Print // all over it
}

// Span is the indices from Start up to, but not including, End.
type Span struct{ Start, End int }

func (s Span) holds(i int) bool { return s.Start <= i && i < s.End }

// clothPoint names the place of one of the outfit's vertices.
func (o *Outfit) clothPoint(v int32) scene.ClothPoint {
	at := scene.ClothPoint{Flat: o.Flat[v]}
	for g, garment := range o.Garments {
		for _, piece := range garment.Pieces {
			if piece.Vertices.holds(int(v)) {
				at.Garment, at.Piece = g, piece.Name
			}
		}
	}
	return at
}

// VertexAt returns the vertex nearest to a place on the cloth, and false if the outfit has no such piece.
func (o *Outfit) VertexAt(at scene.ClothPoint) (int32, bool) {
	if at.Garment < 0 || at.Garment >= len(o.Garments) {
		return 0, false
	}
	for _, piece := range o.Garments[at.Garment].Pieces {
		if piece.Name != at.Piece {
			continue
		}
		nearest := piece.Vertices.Start
		for v := nearest; v < piece.Vertices.End; v++ {
			if o.Flat[v].Sub(at.Flat).LenSqr() < o.Flat[nearest].Sub(at.Flat).LenSqr() {
				nearest = v
			}
		}
		return int32(nearest), true
	}
	return 0, false
}
