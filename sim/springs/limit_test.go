package springs

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
)

// pastLimit is the most that a spring is past its longest, as a share of its rest length.
func pastLimit(n *Network) float64 {
	most := math.Inf(-1)
	for _, s := range n.Springs {
		most = max(most, (length(r3.Sub(n.Position[s.A], n.Position[s.B]))-s.Longest)/s.Rest)
	}
	return most
}

func TestOneSweepOutwardFromThePinMendsAChain(t *testing.T) {
	const links = 20
	n := &Network{Correct: true}
	for i := range int32(links + 1) { // the pin comes last, so that the order of the springs is no help
		n.Position, n.Mass, n.Pinned = append(n.Position, r3.Vec{Y: 2 * float64(i)}), append(n.Mass, 1), append(n.Pinned, i == links)
		n.Springs = append(n.Springs, Spring{A: i, B: i + 1, Rest: 1, Longest: 1.1})
	}
	n.Springs = n.Springs[:links]
	n.Rewire()
	n.Step(0.01)
	wantNear(t, "the stretch past the limit", pastLimit(n), 0, 1e-6)
	wantNear(t, "the pin's height", n.Position[links].Y, 2*links, 0)
	wantNear(t, "the kinetic energy that the mending gave", n.Energy().Kinetic, 0, 0)
}

func TestTheCorrectionStopsMassesPartingAndKeepsTheirMomentum(t *testing.T) {
	for method, name := range methodNames {
		n := &Network{
			Position: []r3.Vec{{}, {X: 1}}, Velocity: []r3.Vec{{X: -1}, {X: 5}}, Mass: []float64{3, 1},
			Springs: []Spring{{A: 0, B: 1, Rest: 1, Longest: 1.1}}, Method: method, Correct: true,
		}
		n.Rewire()
		for range 30 {
			n.Step(1e-3)
		}
		wantNear(t, name+": the stretch past the limit", pastLimit(n), 0, 1e-9)
		for _, v := range n.Velocity {
			wantNear(t, name+": a velocity", v.X, (3*-1+1*5)/4.0, 1e-9)
		}
	}
}

func TestTheCorrectionLeavesSwingingAlone(t *testing.T) {
	const h, angle = 1e-4, 0.1
	n := bob(SemiImplicitEuler, 0)
	n.Springs[0].Stiffness, n.Springs[0].Longest, n.Correct = 0, 1, true
	n.Position[1] = r3.Vec{X: math.Sin(angle), Y: -math.Cos(angle)}
	n.Rewire()
	for range int(math.Pi / math.Sqrt(gravity) / h) {
		n.Step(h)
	}
	wantNear(t, "the angle after half a pendulum's period", math.Asin(n.Position[1].X), -angle, angle/1000)
}

func TestPinsTooFarApartDoNotFlingTheSheet(t *testing.T) {
	n := sheet(10, 10, 0.1)
	n.Correct, n.Patience, n.Position[9].X = true, 500, 1.5
	for range 3000 {
		n.Step(2e-3)
	}
	for i, p := range n.Position {
		if !(length(p) < 2.5 && length(n.Velocity[i]) < 1) {
			t.Fatalf("mass %d is at %v, going at %v", i, p, n.Velocity[i])
		}
	}
}
