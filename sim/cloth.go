package sim

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Material is what a cloth is made of.
type Material struct {
	Density            float32 // kg/m²
	Warp, Weft         float32 // tension per unit of engineering strain, N/m
	Shear              float32 // N/m per radian
	BendWarp, BendWeft float32 // rigidity per width of a strip cut along that yarn, N·m
	Friction           float32 // against the obstacle and the floor
}

// Cloth is flat pieces and the stitches that are to join them. The solver only reads it.
type Cloth struct {
	Flat       []mgl32.Vec2 // per vertex, as cut, m; the warp runs along y
	Start      []mgl32.Vec3 // per vertex, m
	Triangles  [][3]int32   // counter-clockwise seen from the cloth's face
	Stitches   [][2]int32   // pairs of vertices that are drawn together until Weld makes them one
	Sewn       int          // how many of the first Stitches are welded from the start, as in a garment that is already worn
	Folds      []Fold
	Materials  []Material
	Layers     []int32 // per vertex, 0 for the innermost garment; cloth that is found crossed is put back in this order. nil for one layer
	MaterialOf []int32 // per triangle, an index into Materials; nil if all are of the first
}

func (c *Cloth) materialIndex(triangle int) int32 {
	if c.MaterialOf == nil {
		return 0
	}
	return c.MaterialOf[triangle]
}

func (c *Cloth) material(triangle int) *Material { return &c.Materials[c.materialIndex(triangle)] }

// flatEdges returns a triangle's edges from the given corner, and twice its signed area.
func (c *Cloth) flatEdges(triangle, corner int) (e1, e2 mgl32.Vec2, doubleArea float32) {
	t := &c.Triangles[triangle]
	origin, a, b := &c.Flat[t[corner]], &c.Flat[t[(corner+1)%3]], &c.Flat[t[(corner+2)%3]]
	x1, y1, x2, y2 := a[0]-origin[0], a[1]-origin[1], b[0]-origin[0], b[1]-origin[1]
	return mgl32.Vec2{x1, y1}, mgl32.Vec2{x2, y2}, x1*y2 - y1*x2
}

// check guards the kernels, which trust every index.
func (c *Cloth) check() error {
	switch {
	case len(c.Triangles) == 0:
		return errors.New("the cloth has no triangles")
	case len(c.Start) != len(c.Flat):
		return fmt.Errorf("the cloth has %d flat positions but %d starting ones", len(c.Flat), len(c.Start))
	case c.MaterialOf != nil && len(c.MaterialOf) != len(c.Triangles):
		return fmt.Errorf("the cloth has %d triangles but names a material for %d", len(c.Triangles), len(c.MaterialOf))
	case c.Layers != nil && len(c.Layers) != len(c.Flat):
		return fmt.Errorf("the cloth has %d vertices but names a layer for %d", len(c.Flat), len(c.Layers))
	case c.Sewn < 0 || c.Sewn > len(c.Stitches):
		return fmt.Errorf("the cloth has %d stitches, so %d cannot be sewn", len(c.Stitches), c.Sewn)
	case !allBelow(c.MaterialOf, len(c.Materials)):
		return errors.New("a triangle names a material that the cloth lacks")
	}
	for i, t := range c.Triangles {
		if !allBelow(t[:], len(c.Flat)) {
			return fmt.Errorf("triangle %d names a vertex that the cloth lacks", i)
		}
		if _, _, area := c.flatEdges(i, 0); !positive(mgl32.Abs(area)) {
			return fmt.Errorf("triangle %d has no area", i)
		}
	}
	for i, stitch := range c.Stitches {
		if !allBelow(stitch[:], len(c.Flat)) {
			return fmt.Errorf("stitch %d names a vertex that the cloth lacks", i)
		}
	}
	if err := checkFolds(c.Folds, len(c.Flat)); err != nil {
		return err
	}
	return checkMaterials(c.Materials)
}

func checkMaterials(materials []Material) error {
	if len(materials) == 0 {
		return errors.New("the cloth has no material")
	}
	for i, m := range materials {
		largest := max(m.Density, m.Warp, m.Weft, m.Shear, m.BendWarp, m.BendWeft, m.Friction)
		if !positive(min(m.Density, m.Warp, m.Weft)) || !(min(m.Shear, m.BendWarp, m.BendWeft, m.Friction) >= 0) || !positive(largest) {
			return fmt.Errorf("material %d needs a density and a stretch stiffness above zero, and no figure below zero or infinite", i)
		}
	}
	return nil
}

func positive(x float32) bool { return x > 0 && x <= math.MaxFloat32 }

func allBelow(indices []int32, count int) bool {
	for _, i := range indices {
		if i < 0 || int(i) >= count {
			return false
		}
	}
	return true
}
