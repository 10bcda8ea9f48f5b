package drape

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// beltPart is the Part of a belt's pieces, which are the last of their garment: its left front, its right front and its back.
const (
	beltPart   = "belt"
	beltPieces = 3
)

// The edges at the ends of each, as its face is seen.
const beltRightEnd, beltLeftEnd = 1, 3

// The room under a belt, m.
const (
	fittedRoom = 0.0015 // for a garment that fits the waist
	gatherRoom = 0.006  // for one that hangs loose there
	roomPerPly = 0.003  // for each garment under that
)

func beltOf(g scene.Garment) (belt scene.Accessory, worn bool) {
	if at := slices.IndexFunc(g.Accessories, func(a scene.Accessory) bool { return a.Kind == scene.Belt }); at >= 0 {
		return g.Accessories[at], true
	}
	return belt, false
}

// addBelt gives a pattern the belt that its garment asks for, if any, in the length that buckles round the wearer's waist.
func addBelt(p *pattern.Pattern, g scene.Garment, layer int, m *measure.Measurements) error {
	belt, worn := beltOf(g)
	if !worn {
		return nil
	}
	if err := belt.Check(); err != nil {
		return fmt.Errorf("%s: %w", g.Source, err)
	}
	if m == nil {
		return fmt.Errorf("%s: cannot have a belt on a body whose waist was not found", g.Source)
	}
	const flare, clearance = 0.1, 0.05 // how the body widens under it, per width; and how far off it hangs, m
	room := fittedRoom + (gatherRoom-fittedRoom)*fullness(*p, m.Waist)
	length := m.Waist + 2*math.Pi*(room+float32(layer)*roomPerPly) + flare*belt.Width
	back, half, first := length*m.BackWaist/m.Waist, belt.Width/2, len(p.Pieces)
	level := m.WaistHeight - hungLow(*p, m)
	strap := func(name string, from, to, z, facing float32) pattern.Piece {
		return pattern.Piece{
			Name: name, Part: beltPart,
			Edges:     []pattern.Edge{{From: mgl32.Vec2{from, -half}}, {From: mgl32.Vec2{to, -half}}, {From: mgl32.Vec2{to, half}}, {From: mgl32.Vec2{from, half}}},
			Placement: pattern.Placement{Origin: mgl32.Vec3{m.Centre.X(), level, z + facing*clearance}, X: mgl32.Vec3{facing, 0, 0}, Y: up},
		}
	}
	p.Pieces = append(p.Pieces,
		strap("left belt", 0, (length-back)/2, m.FrontZ, 1), strap("right belt", (back-length)/2, 0, m.FrontZ, 1), strap("belt back", -back/2, back/2, m.BackZ, -1))
	join := func(a, b int) {
		p.Seams = append(p.Seams, pattern.Seam{A: pattern.EdgeRef{Piece: first + a, Edge: beltRightEnd}, B: pattern.EdgeRef{Piece: first + b, Edge: beltLeftEnd}})
	}
	join(0, 2)
	if join(2, 1); !belt.Undone {
		join(1, 0)
	}
	return nil
}

// belting is a leather strap, whose figures are estimates. With no colour of its own, it is covered in the garment's cloth.
func belting(cloth fabric.Look, choice scene.Garment) (f fabric.Fabric, err error) {
	f = fabric.Fabric{
		Name: "belting", Density: 0.8, Thickness: 0.0015, Warp: 4000, Weft: 4000, Shear: 1500, BendWarp: 1e-3, BendWeft: 1e-3, Friction: 0.6, Look: cloth,
	}
	if belt, _ := beltOf(choice); belt.Colour != "" {
		leather, _ := fabric.Builtin("leather")
		f.Look, err = leather.Look.Dyed(belt.Colour)
	}
	return f, err
}

// buckle is on the belt's left end. Done up, the other end's tip lies beyond it.
func (t trimmer) buckle(a scene.Accessory) {
	const tipLength, groove = 0.085, 0.001 // m
	left := &t.garment.Pieces[len(t.garment.Pieces)-beltPieces]
	s, shape := t.siteAt(t.garment, left, mgl32.Vec2{}, tipLength+a.Width), trims.Buckle(a.Width)
	if !a.Undone {
		t.patch(s, trims.BeltTip(a.Width, tipLength+2*groove), pocketLift/2, shadeOf(0.3))
		t.patch(s, trims.BeltTip(a.Width-2*groove, tipLength), pocketLift, (*Piece).Coat)
	}
	heldAt := mgl32.Vec2{0.002, 0}
	brass := Coat{Name: "buckle", Look: fabric.Look{Colour: mgl32.Vec3{0.62, 0.44, 0.15}, Roughness: 0.4}, Stuff: fabric.Metal}
	t.add(brass, left, s.under(heldAt).rigid(shape, forward.Mul(pocketLift), heldAt), shape.Triangles)
}
