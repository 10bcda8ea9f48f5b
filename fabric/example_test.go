package fabric_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
)

// An A-line skirt is cut from two panels of poplin. The mesh's Flat, Start, Triangles and Stitches
// are the fields of the same names in a sim.Cloth, and the fabric has those of a sim.Material.
func Example() {
	poplin, ok := fabric.Builtin("poplin")
	if !ok {
		log.Fatal("the built-in fabrics are ", fabric.Names())
	}

	const hem, leftSide, waist, rightSide = 0, 1, 2, 3
	outline := []pattern.Edge{ // counter-clockwise, m
		hem:       {From: mgl32.Vec2{-0.32, -0.6}},
		leftSide:  {From: mgl32.Vec2{0.32, -0.6}},
		waist:     {From: mgl32.Vec2{0.18, 0}, Role: pattern.Waist},
		rightSide: {From: mgl32.Vec2{-0.18, 0}},
	}
	// Before it is sewn, a panel hangs from waist height, in front of the body or behind it, and faces outward.
	panel := func(name string, facing float32) pattern.Piece {
		held := pattern.Placement{Origin: mgl32.Vec3{0, 1.05, 0.2 * facing}, X: mgl32.Vec3{facing, 0, 0}, Y: mgl32.Vec3{0, 1, 0}}
		return pattern.Piece{Name: name, Edges: outline, Placement: held}
	}
	skirt := pattern.Pattern{
		Name:   "skirt",
		Pieces: []pattern.Piece{panel("front", 1), panel("back", -1)},
		Seams: []pattern.Seam{
			{A: pattern.EdgeRef{Piece: 0, Edge: leftSide}, B: pattern.EdgeRef{Piece: 1, Edge: rightSide}},
			{A: pattern.EdgeRef{Piece: 1, Edge: leftSide}, B: pattern.EdgeRef{Piece: 0, Edge: rightSide}},
		},
	}

	mesh, err := sew.Cut(skirt, 0.02)
	if err != nil {
		log.Fatal(err)
	}
	var area float32
	for _, corners := range mesh.Triangles {
		a, b, c := mesh.Flat[corners[0]], mesh.Flat[corners[1]], mesh.Flat[corners[2]]
		area += mgl32.Mat2FromCols(b.Sub(a), c.Sub(a)).Det() / 2
	}
	fmt.Printf("%s weighs %s %s\n", poplin.Name, poplin.Text(fabric.Weight), fabric.Weight.Unit())
	fmt.Printf("the skirt takes %.2f m² of it, or %.0f g\n", area, 1000*area*poplin.Density)
	fmt.Printf("%d stitches close it, and leave %d openings\n", len(mesh.Stitches), len(skirt.Openings()))
	// Output:
	// poplin weighs 175 g/m²
	// the skirt takes 0.60 m² of it, or 105 g
	// 64 stitches close it, and leave 2 openings
}
