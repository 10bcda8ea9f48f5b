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
	"github.com/pintuck-cloth/pintuck/fabric/sew"
)

// beltPart is the Part of a belt's pieces, which are the last of their garment: its left front, its right front and its back.
const (
	beltPart   = "belt"
	beltPieces = 3
)

// The edges of each, as its face is seen.
const (
	beltFoot = iota
	beltRightEnd
	beltTop
	beltLeftEnd
)

// The room under a belt, m: for its own garment's gathers, and for each garment under that.
const beltRoom, beltRoomPerLayer = 0.0035, 0.003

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
	const flare, clearance = 0.2, 0.05 // how the body widens under it, per width; and how far off it hangs, m
	length := m.Waist + 2*math.Pi*(beltRoom+float32(layer)*beltRoomPerLayer) + flare*belt.Width
	back, half, first := length*m.BackWaist/m.Waist, belt.Width/2, len(p.Pieces)
	strap := func(name string, from, to, z, facing float32) pattern.Piece {
		return pattern.Piece{
			Name: name, Part: beltPart,
			Edges:     []pattern.Edge{{From: mgl32.Vec2{from, -half}}, {From: mgl32.Vec2{to, -half}}, {From: mgl32.Vec2{to, half}}, {From: mgl32.Vec2{from, half}}},
			Placement: pattern.Placement{Origin: mgl32.Vec3{m.Centre.X(), m.WaistHeight, z + facing*clearance}, X: mgl32.Vec3{facing, 0, 0}, Y: up},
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

// beltLoops returns a stitch from each side of a belt to the garment's side seam, if that passes the waist. They keep the
// belt's ends from catching the garment's fullness as they meet, and the belt from dropping when it is undone.
func beltLoops(p pattern.Pattern, mesh *sew.Mesh) (loops [][2]int32) {
	const (
		reach    = 0.06  // m above or below the waist
		bandHalf = 0.015 // m from the top of a waistband to its middle
	)
	back := len(p.Pieces) - 1
	if p.Pieces[back].Part != beltPart {
		return nil
	}
	waist := p.Pieces[back].Placement.Origin.Add(p.Pieces[back-1].Placement.Origin).Mul(0.5)
	for _, end := range []int{beltRightEnd, beltLeftEnd} {
		sides := mesh.Sides(pattern.EdgeRef{Piece: back, Edge: end})
		outwards := mesh.Start[sides[0][0]].X() - waist.X()
		loop, least := int32(-1), float32(reach)
		for _, ends := range mesh.Stitches {
			a, b := mesh.Start[ends[0]].Sub(waist), mesh.Start[ends[1]].Sub(waist)
			piece, miss := p.Pieces[mesh.Piece[ends[0]]], mgl32.Abs(a.Y()+b.Y())/2
			if mesh.Role[ends[0]] == pattern.Waist { // wherever it hangs, it is worn there; of a band's two edges, the upper
				miss = -reach - a.Y()/100
			}
			sideSeam := a.Z()*b.Z() < 0 && a.X()*outwards > 0 && mgl32.Abs(a.X()) > mgl32.Abs(outwards)/2
			if sideSeam && miss < least && piece.Part != beltPart && !onLimb(piece.Part, piece.Name) {
				loop, least = ends[0], miss
			}
		}
		if loop < 0 {
			continue
		}
		var level float32 // on the belt
		if !slices.ContainsFunc(mesh.Start[:slices.Index(mesh.Piece, int32(len(p.Pieces)-beltPieces))], func(q mgl32.Vec3) bool { return q.Y() > mesh.Start[loop].Y()+reach }) {
			level = bandHalf
		}
		on := sides[0][0]
		for _, side := range sides {
			if mgl32.Abs(mesh.Flat[side[1]].Y()-level) < mgl32.Abs(mesh.Flat[on].Y()-level) {
				on = side[1]
			}
		}
		loops = append(loops, [2]int32{loop, on})
	}
	return loops
}

// belting is a leather strap, whose figures are estimates. With no colour of its own, it is covered in the garment's cloth.
func belting(cloth fabric.Look, choice scene.Garment) (f fabric.Fabric, err error) {
	f = fabric.Fabric{
		Name: "belting", Density: 0.8, Thickness: 0.0015, Warp: 8000, Weft: 8000, Shear: 2500, BendWarp: 1e-3, BendWeft: 1e-3, Friction: 0.6, Look: cloth,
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
		t.patch(s, trims.BeltTip(a.Width-2*groove, tipLength), pocketLift, (*Piece).coat)
	}
	heldAt := mgl32.Vec2{0.002, 0}
	brass := Coat{Name: "buckle", Look: fabric.Look{Colour: mgl32.Vec3{0.62, 0.44, 0.15}, Roughness: 0.4}, Stuff: fabric.Metal}
	t.add(brass, left, s.under(heldAt).rigid(shape, forward.Mul(pocketLift), heldAt), shape.Triangles)
}
