package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/collide"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

// layered makes one cloth of several, innermost first.
func layered(cloths ...Cloth) (all Cloth) {
	for layer, c := range cloths {
		first := int32(len(all.Flat))
		for _, t := range c.Triangles {
			all.Triangles = append(all.Triangles, [3]int32{first + t[0], first + t[1], first + t[2]})
			all.MaterialOf = append(all.MaterialOf, int32(layer))
		}
		for _, s := range c.Stitches {
			all.Stitches = append(all.Stitches, [2]int32{first + s[0], first + s[1]})
		}
		all.Flat, all.Start = append(all.Flat, c.Flat...), append(all.Start, c.Start...)
		all.Layers = append(all.Layers, slices.Repeat([]int32{int32(layer)}, len(c.Flat))...)
		all.Materials = append(all.Materials, c.Materials[0])
	}
	return all
}

// crossings tries every triangle against every other, and so owes nothing to the solver's own search.
func (r rig) crossings() (pairs int) {
	triangles, boxes := make([][3]vec.V, len(r.corners)), make([]collide.Box, len(r.corners))
	for i, rows := range r.corners {
		a, b, c := r.position[rows[0]].V, r.position[rows[1]].V, r.position[rows[2]].V
		triangles[i], boxes[i] = [3]vec.V{a, b, c}, collide.Box{Low: a.Min(b).Min(c), High: a.Max(b).Max(c)}
		for j, others := range r.corners[:i] {
			shared := func(row int32) bool { return slices.Contains(others[:], row) }
			if boxes[i].Overlaps(&boxes[j]) && !slices.ContainsFunc(rows[:], shared) && collide.TrianglesCross(&triangles[i], &triangles[j]) {
				pairs++
			}
		}
	}
	return pairs
}

// neverCrosses runs for some time, and looks for crossings ten times a second.
func (r rig) neverCrosses(seconds float64) rig {
	r.t.Helper()
	for tenth := range int(10 * seconds) {
		if n := r.run(0.1).crossings(); n > 0 {
			r.t.Fatalf("%d pairs of triangles cross after %.1f s", n, float64(tenth+1)/10)
		}
	}
	return r
}

// neverStaysCrossed is for a hard landing, where rounding decides whether a few triangles cross for some steps. They must have parted at the next look.
func (r rig) neverStaysCrossed(seconds float64) rig {
	r.t.Helper()
	for range int(10 * seconds) {
		if r.run(0.1).crossings() > 0 {
			r.comesApart(0.1)
		}
	}
	return r
}

// comesApart expects crossed cloth to part within some time.
func (r rig) comesApart(seconds float64) rig {
	r.t.Helper()
	before := r.crossings()
	if before == 0 {
		r.t.Fatal("nothing is crossed to begin with")
	}
	if after := r.run(seconds).crossings(); after > 0 {
		r.t.Fatalf("of %d pairs of triangles that crossed, %d still do", before, after)
	}
	return r
}

func (r rig) comesToRest() rig {
	r.t.Helper()
	r.Conditions.Drag = 40
	if speed := r.run(4).Speed(); !(speed < 1e-3) {
		r.t.Errorf("still moving at %.2f mm/s", 1000*speed)
	}
	return r
}

// layerCentre is the mean position of one layer's vertices.
func (r rig) layerCentre(layer int32) (sum mgl32.Vec3) {
	var count float32
	for v, p := range r.Points(nil) {
		if r.cloth.Layers[v] == layer {
			sum, count = sum.Add(p), count+1
		}
	}
	return sum.Mul(1 / count)
}

// square is a level sheet of 20 mm cells, centred on the y axis and turned about it.
func square(side, turn float32, height func(x, z float32) float32) Cloth {
	count := int(side/0.02) + 1
	return sheet(side, side, count, count, cotton, func(flat mgl32.Vec2) mgl32.Vec3 {
		p := mgl32.Rotate2D(turn).Mul2x1(flat.Sub(mgl32.Vec2{side / 2, side / 2}))
		return mgl32.Vec3{p[0], height(p[0], -p[1]), -p[1]}
	})
}

func at(height float32) func(x, z float32) float32 {
	return func(_, _ float32) float32 { return height }
}

func sheetsOnBall(t testing.TB) rig {
	return start(t, layered(square(0.6, 0, at(1.16)), square(0.6, 0.5, at(1.2)), square(0.5, 1, at(1.3)))).over(ball(0.15, 1))
}

func TestSheetsPileUpOnABallAndItCarriesThemAll(t *testing.T) {
	r := sheetsOnBall(t).neverStaysCrossed(2).comesToRest()
	var support, weight float64
	for _, f := range r.Forces() {
		support, weight = support+f.Support, weight+f.Weight
	}
	wantNear(t, "support, N", support, weight, 0.01)
}

func TestClothThatTouchesItselfIsTheSameOnAnyNumberOfThreads(t *testing.T) {
	alone, shared := sheetsOnBall(t), sheetsOnBall(t)
	shared.SetThreads(3)
	if !slices.Equal(alone.run(1).Points(nil), shared.run(1).Points(nil)) {
		t.Error("three threads give another drape than one")
	}
}

func TestASheetDroppedOnItsEdgeFallsInFolds(t *testing.T) {
	r := start(t, sheet(0.3, 1, 16, 51, cotton, func(flat mgl32.Vec2) mgl32.Vec3 {
		return mgl32.Vec3{flat[0], 0.05 + flat[1], 0.01 * float32(math.Sin(float64(25*flat[1]+3*flat[0])))}
	}))
	r.Conditions.Floor = true
	r.run(2).comesToRest().neverCrosses(0.1) // as it lands, at nearly 3 m/s, a few triangles may cross for a while
	if len(r.self.Touches) < 50 {
		t.Errorf("with %d touches, it cannot have folded", len(r.self.Touches))
	}
	wantNear(t, "floor force, N", r.Forces()[0].Floor, r.Forces()[0].Weight, 0.01)
}

func TestOneBandOverAnotherAddsItsPressure(t *testing.T) {
	const radius, strain = 0.1, 0.2
	knit := cotton
	knit.Weft = 200
	girth := float32(2 * math.Pi * radius / (1 + strain))
	inner, outer := band(girth, 1.02*radius, knit), band(girth, 1.1*radius, knit)
	for v, p := range outer.Start {
		outer.Start[v] = mgl32.Rotate3DY(2).Mul3x1(p)
	}
	r := start(t, layered(inner, outer)).over(cylinder(radius, -1, 1, 192))
	r.Conditions = Conditions{Drag: 10, Slippery: true}
	var level []Pin // or one would slide off the other
	for v, p := range r.cloth.Start {
		level = append(level, Pin{Vertex: int32(v), Target: p, Strength: 1, Speed: 1, Axis: mgl32.Vec3{0, 1, 0}})
	}
	r.must(r.SetPins(level))
	r.run(0.7).Weld()
	r.Conditions.Slippery = false
	_, mean := r.neverCrosses(0.5).comesToRest().Pressure(nil)
	wantNear(t, "pressure, Pa", mean, 2*knit.Weft*strain/radius, 0.03)
}

func TestALayerHoldsOnAnotherByFriction(t *testing.T) {
	slid := func(slope float64) float32 {
		tilt := mgl32.Rotate3DZ(float32(math.Atan(slope)))
		points, triangles := cylinder(3, -1, 0, 8)
		c := layered(square(0.6, 0, at(0)), square(0.16, 0.3, at(0.003)))
		for _, tilted := range [][]mgl32.Vec3{points, c.Start} {
			for i, p := range tilted {
				tilted[i] = tilt.Mul3x1(p)
			}
		}
		r := start(t, c).over(points, triangles).pinned(func(flat mgl32.Vec2) bool { return flat[0] == 0.6 })
		before := r.run(0.5).layerCentre(1)
		return r.run(1).layerCentre(1).Sub(before).Len()
	}
	if held, loose := slid(0.8*float64(cotton.Friction)), slid(1.2*float64(cotton.Friction)); held > 1e-3 || loose < 0.02 {
		t.Errorf("in 1 s it slid %.4f m on a slope under the friction angle, and %.4f m on one over it", held, loose)
	}
}

func TestCrossedLayersGoBackToTheirOrder(t *testing.T) {
	for name, outer := range map[string]func(x, z float32) float32{
		"half under": func(x, _ float32) float32 { return 0.021 + 0.1*x },
		"in waves": func(x, z float32) float32 {
			return 0.02 + 0.015*float32(math.Sin(float64(40*x))*math.Cos(float64(30*z)))
		},
		"by a dent": func(x, z float32) float32 { return 0.035 - 0.03*float32(math.Exp(float64(-200*(x*x+z*z)))) },
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, layered(square(0.4, 0, at(0.02)), square(0.3, 0.4, outer)))
			r.Conditions.Floor = true
			r.comesApart(3).comesToRest()
			if inner, outer := r.layerCentre(0).Y(), r.layerCentre(1).Y(); outer < inner+1e-3 {
				t.Errorf("the outer layer lies at %.1f mm, and the inner one at %.1f mm", 1000*outer, 1000*inner)
			}
		})
	}
}

func TestClothThatStartsThroughItselfComesApart(t *testing.T) {
	for name, curve := range map[string]func(flat mgl32.Vec2) mgl32.Vec3{
		// A strip bent into a U, with a bulge in one arm that goes through the other.
		"a bulge": func(flat mgl32.Vec2) mgl32.Vec3 {
			along, across := flat[1]-0.3, flat[0]-0.15
			bulge := 0.04 * float32(math.Exp(float64(-200*(across*across+(along-0.17)*(along-0.17)))))
			return mgl32.Vec3{flat[0], 1 - mgl32.Abs(along), 0.01*float32(math.Tanh(float64(100*along))) - bulge}
		},
		"a corner": func(flat mgl32.Vec2) mgl32.Vec3 {
			along := flat[1] - 0.3
			corner := 0.4 * max(0, along+flat[0]-0.38)
			return mgl32.Vec3{flat[0], 1 - 0.9*mgl32.Abs(along) + 0.1*along, 0.01*float32(math.Tanh(float64(100*along))) - corner}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, sheet(0.3, 0.6, 16, 31, cotton, curve))
			r.pinned(func(flat mgl32.Vec2) bool { return mgl32.Abs(flat[1]-0.3) < 0.01 }).comesApart(3).comesToRest()
		})
	}
}

func TestClothDraggedThroughClothComesApartAgain(t *testing.T) {
	for _, layers := range []bool{true, false} {
		c := layered(sheet(0.4, 0.4, 21, 21, cotton, upright), sheet(0.4, 0.4, 21, 21, cotton, func(flat mgl32.Vec2) mgl32.Vec3 { return flat.Vec3(0.02) }))
		if !layers {
			c.Layers = nil
		}
		r := start(t, c).pinned(func(flat mgl32.Vec2) bool { return flat[1] == 0.4 || flat[1] == 0 })
		var held []Pin
		for _, pin := range r.pins {
			held = append(held, pin.Pin)
		}
		const middle = 21*21 + 10*21 + 10
		r.must(r.SetPins(append(held, Pin{Vertex: middle, Target: mgl32.Vec3{0.2, 0.2, -0.3}, Strength: 200, Speed: 5})))
		t.Logf("%d pairs cross while it is pulled", r.run(1).crossings())
		r.must(r.SetPins(held))
		if n := r.run(3).crossings(); n > 0 {
			t.Errorf("with layers %t, %d pairs of triangles cross after the pull", layers, n)
		}
		r.comesToRest()
	}
}

func TestAFoldThatChangesSidesHalfwayComesOut(t *testing.T) {
	r := start(t, sheet(0.4, 0.16, 21, 9, cotton, func(flat mgl32.Vec2) mgl32.Vec3 {
		along := flat[1] - 0.08
		return mgl32.Vec3{flat[0], 1 - mgl32.Abs(along) + 0.1*along, along * (flat[0] - 0.21)}
	}))
	r.pinned(func(flat mgl32.Vec2) bool { return mgl32.Abs(flat[1]-0.08) < 0.01 }).comesApart(3).comesToRest()
}

func TestATangleThatCannotComeOutLetsTheClothRest(t *testing.T) {
	through := sheet(0.2, 0.3, 11, 16, cotton, func(flat mgl32.Vec2) mgl32.Vec3 { return mgl32.Vec3{flat[0] - 0.1, 0.855 + flat[1], 0.005} })
	c := layered(square(0.4, 0, at(1)), through)
	r := start(t, c).pinned(func(flat mgl32.Vec2) bool { return flat[1] == 0 || flat[1] == 0.3 || flat[1] == 0.4 })
	if r.run(3).comesToRest().Crossings() == 0 || r.crossings() == 0 {
		t.Errorf("the solver counts %d crossings and the test %d, where one sheet is pinned through the other", r.Crossings(), r.crossings())
	}
}

func TestShowingTheClothKeepsItsLayersApartAndChangesNothing(t *testing.T) {
	shown, unseen := sheetsOnBall(t), sheetsOnBall(t).run(1)
	for range 10 {
		shown.run(0.1).PointsClearOf(nil)
	}
	if !slices.Equal(shown.Points(nil), unseen.Points(nil)) {
		t.Error("cloth drapes differently when it is shown")
	}
	if shown.place(shown.PointsClearOf(nil)); shown.crossings() > 0 {
		t.Errorf("%d pairs of triangles cross as shown", shown.crossings())
	}
}
