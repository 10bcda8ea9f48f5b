package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim"
)

var everyLabel = [...]bool{true, true, true}

func frameOf(c sim.Collisions, keyframes ...drape.Keyframe) *drape.Frame {
	return &drape.Frame{Collisions: &drape.Collisions{Collisions: &c, Keyframes: keyframes}}
}

func TestAnEllipsoidsOutlineIsWhereTheLineOfSightGrazesIt(t *testing.T) {
	axes := mgl32.Rotate3DZ(0.5).Mul3(mgl32.Rotate3DX(1)).Mul3(mgl32.Diag3(mgl32.Vec3{0.3, 0.1, 0.05}))
	e, eye := sim.Ellipsoid{Centre: mgl32.Vec3{0.2, 1, 0}, Shape: axes.Mul3(axes.Transpose())}, mgl32.Vec3{1, 1.5, 2}
	p := pen{eye: eye, sides: 12}
	p.outline(e, newestColour)
	for _, line := range p.Lines {
		offset := line.From.Sub(e.Centre)
		normal := e.Shape.Inv().Mul3x1(offset)
		if on, facing := offset.Dot(normal), normal.Normalize().Dot(eye.Sub(line.From).Normalize()); mgl32.Abs(on-1) > 1e-3 || mgl32.Abs(facing) > 1e-3 {
			t.Errorf("%v is at %g of the way to the surface, which faces the eye by %g", line.From, on, facing)
		}
	}
	if len(p.Lines) != 12 {
		t.Errorf("the outline has %d sides", len(p.Lines))
	}
}

func TestTheKeySaysHowFarApartTheKeyframesReallyAre(t *testing.T) {
	at := func(x float32) drape.Keyframe {
		return drape.Keyframe{{{Centre: mgl32.Vec3{x, 0, 0}, Shape: mgl32.Ident3().Mul(1e-6)}}}
	}
	look := CollisionLook{Ellipsoids: true, Level: 4, Apart: 30, Share: 0.25}
	d := DrawCollisions(frameOf(sim.Collisions{}, at(0), at(3), at(4)), look, mgl32.Vec3{0, 0, 5})
	if got := d.Key[0].Label; got != "Keyframe 2 steps earlier" {
		t.Errorf("the key says %q", got)
	}
	if x := d.Marks[0].Panes[0].Corners[0].X(); mgl32.Abs(x-1) > 0.002 {
		t.Errorf("a quarter of the way from 0 to 4 is drawn at %g", x)
	}
}

func TestASlabIsOneLayerAndOnlyItsOuterFacesAreDrawn(t *testing.T) {
	c := sim.Collisions{CellWidth: 0.1}
	for i := range 27 { // a block, with the body at the back and cloth at the front
		z := i / 9
		c.Cells = append(c.Cells, sim.Cell{Centre: mgl32.Vec3{float32(i % 3), float32(i / 3 % 3), float32(z)}.Mul(0.1), Obstacle: z < 2, Cloth: z > 0})
	}
	for _, test := range []struct {
		look  CollisionLook
		faces [drape.CellLabels]int
	}{
		{CollisionLook{Slab: NoSlab, Labels: everyLabel}, [...]int{6, 15, 6}},
		{CollisionLook{Slab: NoSlab, Labels: [...]bool{true, false, true}}, [...]int{6, 0, 15}},
		{CollisionLook{Slab: FrontSlab, SlabAt: 0.2, Labels: everyLabel}, [...]int{15, 0, 0}},
		{CollisionLook{Slab: FrontSlab, SlabAt: 0.6, Labels: everyLabel}, [...]int{0, 0, 15}},
		{CollisionLook{Slab: LevelSlab, SlabAt: 1, Labels: everyLabel}, [...]int{4, 7, 4}},
	} {
		var got [drape.CellLabels]int
		for _, f := range facesOf(chosenCells(frameOf(c).Collisions, test.look), c.CellWidth, mgl32.Vec3{5, 5, 5}) {
			got[f.label]++
		}
		if got != test.faces {
			t.Errorf("%+v has faces %v, not %v", test.look, got, test.faces)
		}
	}
}

func TestOfAHugeMeshASampleIsDrawnAndAllAreCounted(t *testing.T) {
	const count = 10*mostContacts + 1
	d := DrawCollisions(frameOf(sim.Collisions{Contacts: slices.Repeat([]sim.Contact{{}}, count)}), CollisionLook{Contacts: true}, mgl32.Vec3{})
	if drawn, key := len(d.Marks[0].Dots), d.Key[0]; drawn != count/11 || key.Count != count || !strings.Contains(key.Label, "1 in 11") {
		t.Errorf("%d of %d are drawn, and the key is %+v", drawn, count, key)
	}
}

// BenchmarkCollisions times the two halves of a frame of the dress with every view on.
func BenchmarkCollisions(b *testing.B) {
	session, err := drape.Start(scene.Default())
	if err == nil {
		_, err = session.Run(b.Context(), 1, func(drape.Phase, float64) {})
	}
	if err != nil {
		b.Fatal(err)
	}
	frame := drape.Frame{Collisions: session.Collisions(nil)}
	session.Snapshot(&frame)
	b.Run("count", func(b *testing.B) {
		for b.Loop() {
			session.Collisions(nil)
		}
	})
	b.Run("draw", func(b *testing.B) {
		look := CollisionLook{Ellipsoids: true, Level: 3, Cells: true, Labels: everyLabel, Slab: NoSlab, BodyPairs: true, SelfPairs: true, Contacts: true, Veiled: true}
		for b.Loop() {
			DrawCollisions(&frame, look, mgl32.Vec3{1, 1, 4})
		}
	})
}
