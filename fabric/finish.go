package fabric

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// fusible is a medium-weight bonded interfacing, alike in every direction. Its figures are estimates.
var fusible = Fabric{Density: 0.040, Thickness: 0.25e-3, Warp: 1500, Weft: 1500, Shear: 500, BendWarp: 8e-6, BendWeft: 8e-6}

// Interfaced returns the fabric with a fusible bonded to its back. The two then stretch and shear as one. Nor can they slide
// as they bend, so one is stretched and the other squeezed, which resists far more than both together did apart.
func (f Fabric) Interfaced() Fabric {
	apart := (f.Thickness + fusible.Thickness) / 2 // their middles
	bonded := func(a, b float32) float32 { return a * b / (a + b) * apart * apart }
	f.BendWarp += fusible.BendWarp + bonded(f.Warp, fusible.Warp)
	f.BendWeft += fusible.BendWeft + bonded(f.Weft, fusible.Weft)
	f.Warp, f.Weft, f.Shear = f.Warp+fusible.Warp, f.Weft+fusible.Weft, f.Shear+fusible.Shear
	f.Density, f.Thickness = f.Density+fusible.Density, f.Thickness+fusible.Thickness
	return f
}

// Print is a picture on a cloth's face. The zero value is none. Its pictures are never changed, so they may be shared.
type Print struct {
	Picture *image.RGBA // where it is clear, the cloth shows
	Relief  *image.RGBA // of embroidery, or nil: its normals, with red to the right and green up
	Threads *image.RGBA // of embroidery, or nil: in red and green the way across its threads, likewise, and in blue where they are
	Size    mgl32.Vec2  // m; its width is below zero on a piece that is cut face down
	Placed  bool        // it lies once over other cloth, and does not repeat
}

// How the rayon of embroidery shines, as a Look has it.
const (
	ThreadGloss     = 0.55
	ThreadRoughness = 0.36
)

// At returns where a flat position is in the picture, from 0 to 1 rightwards and down. The picture's middle is at the origin.
func (p Print) At(flat mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{0.5 + flat[0]/p.Size[0], 0.5 - flat[1]/p.Size[1]}
}

// Stuff is what a part of a garment is made of, which decides how it takes the light.
type Stuff int

// The stuffs.
const (
	Woven    Stuff = iota // or knitted
	Polished              // as horn, pearl and plastic are
	Metal
)
