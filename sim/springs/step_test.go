package springs

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
)

var methodNames = map[Method]string{
	Midpoint: "midpoint", ExplicitEuler: "explicit Euler", SemiImplicitEuler: "semi-implicit Euler", ImplicitEuler: "implicit Euler",
}

// The bob hangs from a spring of 1 m, and is let go from a pull below where it would hang still.
const (
	bobMass      = 0.25 // kg
	bobStiffness = 20.0 // N/m
	bobPull      = 0.1  // m
	gravity      = 9.81 // m/s²
	bobHanging   = 1 + bobMass*gravity/bobStiffness
)

var bobFrequency = math.Sqrt(bobStiffness / bobMass)

// bob is damped by a share of what would just stop it swinging.
func bob(method Method, dampingRatio float64) *Network {
	n := &Network{
		Position: []r3.Vec{{}, {Y: -bobHanging - bobPull}}, Mass: []float64{1, bobMass}, Pinned: []bool{true, false},
		Springs: []Spring{{A: 0, B: 1, Rest: 1, Stiffness: bobStiffness, Damping: 2 * dampingRatio * bobFrequency * bobMass}},
		Gravity: r3.Vec{Y: -gravity}, Method: method,
	}
	n.Rewire()
	return n
}

// sheet is a level square of 1 m and 200 g with all three kinds of spring, pinned at two corners.
func sheet(side int, stiffness, limit float64) *Network {
	n, cell := &Network{Gravity: r3.Vec{Y: -gravity}, Drag: 1}, 1/float64(side-1)
	for a := range side * side {
		column, row := a%side, a/side
		n.Position = append(n.Position, r3.Vec{X: float64(column) * cell, Z: float64(row) * cell})
		n.Mass, n.Pinned = append(n.Mass, 0.2/float64(side*side)), append(n.Pinned, a == 0 || a == side-1)
		for i, run := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {2, 0}, {0, 2}} {
			if c, r := column+run[0], row+run[1]; c >= 0 && c < side && r < side {
				rest, k := cell*math.Hypot(float64(run[0]), float64(run[1])), stiffness*[]float64{1, 0.1, 0.05}[i/2]
				n.Springs = append(n.Springs, Spring{int32(a), int32(r*side + c), Kind(i / 2), rest, k, k / 1000, rest * (1 + limit)})
			}
		}
		if column+1 < side && row+1 < side {
			corner, s := int32(a), int32(side)
			n.Triangles = append(n.Triangles, [3]int32{corner, corner + s, corner + 1}, [3]int32{corner + 1, corner + s, corner + s + 1})
		}
	}
	n.Rewire()
	return n
}

func wantNear(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.6g, not %.6g ± %.2g", what, got, want, within)
	}
}

// bobError is the furthest that the bob gets from the exact solution in three periods, as a share of its pull.
func bobError(method Method, stepsAPeriod int) (largest float64) {
	const ratio = 0.1
	n, h := bob(method, ratio), 2*math.Pi/bobFrequency/float64(stepsAPeriod)
	decay, swing := ratio*bobFrequency, bobFrequency*math.Sqrt(1-ratio*ratio)
	for step := 1; step <= 3*stepsAPeriod; step++ {
		n.Step(h)
		t := float64(step) * h
		exact := -bobHanging - bobPull*math.Exp(-decay*t)*(math.Cos(swing*t)+decay/swing*math.Sin(swing*t))
		largest = max(largest, math.Abs(n.Position[1].Y-exact)/bobPull)
	}
	return largest
}

func TestOneMassConvergesOnTheExactSolution(t *testing.T) {
	for method, want := range map[Method]struct{ error, gain float64 }{
		Midpoint: {0.002, 4}, ExplicitEuler: {0.12, 2}, SemiImplicitEuler: {0.03, 2}, ImplicitEuler: {0.1, 2},
	} {
		coarse, fine, name := bobError(method, 120), bobError(method, 240), methodNames[method]
		t.Logf("%s: %.4f %% at 120 steps a period, %.4f %% at 240: %.2f×", name, 100*coarse, 100*fine, coarse/fine)
		wantNear(t, name+"'s error", coarse, 0, want.error)
		wantNear(t, name+"'s gain from half the step", coarse/fine, want.gain, 0.1*want.gain)
	}
}

func TestEachMethodChangesTheEnergyAsTheorySays(t *testing.T) {
	const steps, z = 200, 0.1 // z = hω
	for method, factor := range map[Method]float64{
		ExplicitEuler: 1 + z*z, ImplicitEuler: 1 / (1 + z*z), Midpoint: 1 + z*z*z*z/4,
	} {
		n := bob(method, 0)
		swing := bobStiffness * bobPull * bobPull / 2
		still := n.Energy().Total() - swing
		for range steps {
			n.Step(z / bobFrequency)
		}
		wantNear(t, methodNames[method]+"'s gain of energy", (n.Energy().Total()-still)/swing, math.Pow(factor, steps), 1e-9)
	}
}

func TestASheetKeepsItsEnergyUnlessItIsDamped(t *testing.T) {
	const released = 0.2 * gravity / 2 // J, by the sheet's swinging down
	for _, method := range []Method{Midpoint, SemiImplicitEuler} {
		free, damped := sheet(8, 30, 0), sheet(8, 30, 0)
		free.Method, damped.Method, free.Drag, damped.Drag = method, method, 0, 0
		for i := range free.Springs {
			free.Springs[i].Damping = 0
		}
		before := 0.0
		for tenth := range 20 {
			for range 1000 {
				free.Step(1e-4)
				damped.Step(1e-4)
			}
			wantNear(t, methodNames[method]+"'s undamped energy", free.Energy().Total(), 0, 0.002*released)
			now := damped.Energy().Total()
			if before, now = now, now-before; tenth > 1 && now >= 0 {
				t.Errorf("%s: the damped sheet gained %.2g J", methodNames[method], now)
			}
		}
	}
}

func TestSpringsPullDownTheSlopeOfTheEnergyAndKeepMomentum(t *testing.T) {
	n := sheet(5, 30, 0)
	for range 300 {
		n.Step(1e-3)
	}
	n.Gravity, n.Drag = r3.Vec{}, 0
	force := make([]r3.Vec, len(n.Position))
	n.Forces(force)
	var sum, torque r3.Vec
	for i, f := range force {
		sum, torque = r3.Add(sum, f), r3.Add(torque, r3.Cross(n.Position[i], f))
	}
	wantNear(t, "the net force", length(sum), 0, 1e-12)
	wantNear(t, "the net torque", length(torque), 0, 1e-12)

	const nudge = 1e-6
	clear(n.Velocity)
	n.Forces(force)
	for i, p := range n.Position {
		way := r3.Vec{X: 0.6, Y: -0.48, Z: 0.64}
		n.Position[i] = along(p, way, nudge)
		ahead := n.Energy().Elastic
		n.Position[i] = along(p, way, -nudge)
		wantNear(t, fmt.Sprint("the force on mass ", i), r3.Dot(force[i], way), (n.Energy().Elastic-ahead)/(2*nudge), 1e-6)
		n.Position[i] = p
	}
}

func TestALooseSheetFallsAtItsTerminalSpeed(t *testing.T) {
	for method, name := range methodNames {
		for _, air := range []struct{ drag, density, speed float64 }{
			{4, 0, gravity / 4},
			{0, 1.2, math.Sqrt(2 * 0.2 * gravity / (1.2 * PlateDrag))},
		} {
			n := sheet(2, 30, 0)
			n.Triangles = append(n.Triangles, [3]int32{0, 2, 3}, [3]int32{0, 3, 1}) // both halvings, so that the corners share alike
			n.Method, n.Drag, n.AirDensity, n.Pinned = method, air.drag, air.density/2, nil
			n.Rewire()
			for range 3000 {
				n.Step(1e-3)
			}
			wantNear(t, name+"'s speed", -n.Velocity[3].Y, air.speed, 1e-4)
		}
	}
}

func TestWindPressesAlongTheNormal(t *testing.T) {
	n := sheet(4, 30, 0)
	n.Gravity, n.Drag, n.AirDensity, n.Wind = r3.Vec{}, 0, 1.2, r3.Vec{X: 4, Y: 3}
	force := make([]r3.Vec, len(n.Position))
	n.Forces(force)
	var sum r3.Vec
	for _, f := range force {
		sum = r3.Add(sum, f)
	}
	wantNear(t, "the lift", sum.Y, 1.2/2*PlateDrag*5*3, 1e-9)
	wantNear(t, "the push along the sheet", math.Hypot(sum.X, sum.Z), 0, 1e-9)
}

func TestStepsDoNotAllocate(t *testing.T) {
	for method, name := range methodNames {
		n, floor := sheet(10, 10, 0.02), slab(t, -0.05)
		n.Method, n.Correct, n.Patience, n.AirDensity = method, true, 100, 1.2
		n.Contact = func(from []r3.Vec, _ float64) { floor.Resolve(n, from) }
		if count := testing.AllocsPerRun(1, func() {
			for range 200 {
				n.Step(1e-3)
			}
		}); count > 0 {
			t.Errorf("200 steps of %s allocate %v times", name, count)
		}
	}
}
