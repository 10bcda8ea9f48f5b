package sim

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func smallPile(t testing.TB) rig {
	return start(t, layered(square(0.3, 0, at(1.16)), square(0.24, 0.5, at(1.18)))).over(ball(0.15, 1))
}

func TestLookingAtCollisionsNeverChangesTheDrape(t *testing.T) {
	watched, alone := smallPile(t), smallPile(t)
	raised := solidOf(ball(0.15, 1)).shifted(0.02, 0.05, 0)
	watched.Collisions()
	for range 20 {
		watched.Step()
		watched.Collisions()
	}
	watched.moveTo(raised, 10, func() { watched.Collisions() })
	alone.run(20*h).moveTo(raised, 10)
	if !slices.Equal(watched.PointsClearOf(nil), alone.PointsClearOf(nil)) {
		t.Error("the drape that was watched differs")
	}
}

func TestCollisionsOfSheetsOnABall(t *testing.T) {
	r := smallPile(t).run(1)
	c, centre := r.Collisions(), mgl32.Vec3{0, 1, 0}
	_, skin := ball(0.15, 1)
	vertices, triangles := int64(len(r.cloth.Flat)), int64(len(r.cloth.Triangles))
	edges := vertices + triangles - 2 // by Euler's formula, for two discs
	for _, funnel := range []struct {
		stages []Stage
		all    int64
	}{{c.Vertices, vertices * int64(len(skin))}, {c.Triangles, triangles * int64(len(skin))}, {c.Self, vertices*triangles + edges*(edges-1)/2}} {
		widens := !slices.IsSortedFunc(funnel.stages, func(a, b Stage) int { return int(b.Left - a.Left) })
		if funnel.stages[0].Left != funnel.all || widens {
			t.Errorf("%v does not narrow from %d", funnel.stages, funnel.all)
		}
	}

	var onBall, onCloth int64
	for _, contact := range c.Contacts {
		out := contact.Point.Sub(centre)
		if contact.Self {
			onCloth++
		} else if onBall++; mgl32.Abs(out.Len()-0.15) > 0.002 || out.Normalize().Dot(contact.Normal) < 0.99 {
			t.Errorf("%+v is not on the ball and square to it", contact)
		}
	}
	var pressing int64
	for row := range r.contacts {
		if r.contacts[row].onObstacle() > 0 {
			pressing++
		}
	}
	if last := c.Vertices[len(c.Vertices)-1].Left; last < 20 || last < pressing || last > 2*pressing || last+c.Triangles[len(c.Triangles)-1].Left != onBall {
		t.Errorf("the funnel ends in %d contacts, %d are listed, and %d vertices press on the ball", last, onBall, pressing)
	}
	if last := c.Self[len(c.Self)-1].Left; last < 20 || last != onCloth {
		t.Errorf("the funnel ends in %d contacts of cloth with cloth, and %d are listed", last, onCloth)
	}
	for _, p := range r.Points(nil) {
		paired := slices.ContainsFunc(c.Pairs, func(pair Pair) bool { return !pair.Self && pair.Corners[0] == p })
		if gap := p.Sub(centre).Len() - 0.15; paired != (gap < farOff) && mgl32.Abs(gap-farOff) > 5e-4 {
			t.Errorf("a vertex %g m off the ball has a candidate: %v", gap, paired)
		}
	}
}

func TestCollisionsNeedNoObstacle(t *testing.T) {
	if c := hangingSheet(t, 8, cotton).run(0.1).Collisions(); len(c.To)+len(c.Cells)+len(c.Vertices) > 0 || c.Self[0].Left == 0 {
		t.Errorf("a sheet in the open has %+v", c)
	}
}

func BenchmarkCollisions(b *testing.B) {
	r := sheetsOnBall(b).run(1)
	for b.Loop() {
		r.Collisions()
	}
}
