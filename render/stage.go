package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// Mesh is a smooth surface.
type Mesh struct {
	Points    []mgl32.Vec3 // m
	Normals   []mgl32.Vec3 // per point
	Triangles [][3]int32   // counter-clockwise seen from the side that the normals point to
}

// Body is the closed surface that wears the cloth.
type Body struct {
	Mesh
	Heat  []float32      // per point, to be shown in place of its colour in a shot that has a heat map; may be nil
	Tapes [][]mgl32.Vec3 // the paths of measuring tapes
}

// Unknown is a Heat that is drawn grey.
const Unknown = -1

// Cloth is all that the body wears. Its triangles never span two pattern pieces,
// so the mesh's open edges are its seams and hems.
type Cloth struct {
	Mesh
	Flat     []mgl32.Vec2 // per point, in its piece's coordinates, m; the grain runs along y
	Pressure []float32    // per point, Pa
	Garments []Garment
	Edgings  []Edging // may be nil, which leaves a plain line along each open edge
}

// Edging is a seam or a hem: a stretch of a piece's outline, and the triangles that come within 17 mm of it.
// Its slices are not copied, and must not be changed.
type Edging struct {
	Path      []int32      // points of the cloth, with the piece on their left as its face is seen
	Corners   []int32      // three for each triangle
	Places    []mgl32.Vec2 // for each corner, how far along the path it is and how far from it, m
	Sewn      bool         // to other cloth; else it is a hem
	Look      fabric.Look
	Print     fabric.Print
	Thickness float32 // m
}

// Garment is a run of a Cloth's triangles that look alike.
type Garment struct {
	First, Count int
	Look         fabric.Look
	Print        fabric.Print // a placed one must follow the cloth that it lies over
	Stuff        fabric.Stuff
	Trim         bool // its edges are no seams, and get no line
	Fleeting     bool // it casts a shadow, but moves too quickly for the ambient light to follow
}

// Pin is a dressmaker's pin. One in the body has a round pearl head, and one fixed in space a faceted turquoise one.
type Pin struct {
	Tip         mgl32.Vec3 // m
	Direction   mgl32.Vec3 // from the tip to the head, of length 1
	OnBody      bool
	Highlighted bool
}

// pinLength is from a pin's tip to the middle of its head, m.
const pinLength = 0.04

// Head returns the middle of the pin's head.
func (p Pin) Head() mgl32.Vec3 { return p.Tip.Add(p.Direction.Mul(pinLength)) }

// Shot is how to draw the body and cloth.
type Shot struct {
	Camera   Camera
	Viewport image.Rectangle // in framebuffer pixels, from the bottom left as OpenGL counts them
	Pins     []Pin
	Heat     Scale   // the top of the heat map, or 0 to show the fabrics
	Density  float32 // pixels in a point, for marks; 0 counts as 1
	Palette  Palette // of the heat map
	Still    bool    // nothing is moving, so the picture may take longer if the renderer Refines
	Clear    bool    // there is no backdrop, and the colours are premultiplied by their alpha
}

// Quality trades the finish of a picture against the time it takes.
type Quality int

const (
	// Live keeps a window responsive, as Full does or, where the driver draws on the CPU, as Light does for all but a Still shot.
	Live Quality = iota
	// Photo takes the time that the best picture needs.
	Photo
	// Light leaves out weaves, stitches and creases, and shades each vertex where it can: for an old laptop.
	Light
	// Full shows every detail at every frame.
	Full
)
