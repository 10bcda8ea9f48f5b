package springs

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
)

// grows reports whether a tiny swing of the bob gets larger at a step.
func grows(method Method, dampingRatio, h float64) bool {
	const tiny = 1e-6
	n := bob(method, dampingRatio)
	n.Position[1].Y = -bobHanging - tiny
	for range 200_000 {
		switch n.Step(h); {
		case math.Abs(n.Position[1].Y+bobHanging) > 1000*tiny:
			return true
		case math.Hypot(n.Position[1].Y+bobHanging, n.Velocity[1].Y) < tiny/1e5:
			return false
		}
	}
	return false
}

func TestAModeGrowsJustPastTheStableStepAndNotBefore(t *testing.T) {
	for method, name := range methodNames {
		for _, ratio := range []float64{0, 0.1, 0.5, 1, 3} {
			switch h := method.StableStep(Mode{bobFrequency, 2 * ratio * bobFrequency}); {
			case math.IsInf(h, 1):
				if grows(method, ratio, 100/bobFrequency) {
					t.Errorf("%s at damping ratio %v grows at a long step", name, ratio)
				}
			case h == 0:
				if !grows(method, ratio, 0.2/bobFrequency) {
					t.Errorf("%s holds with no damping", name)
				}
			case grows(method, ratio, 0.99*h) || !grows(method, ratio, 1.01*h):
				t.Errorf("%s at damping ratio %v does not turn unstable at %.4g s", name, ratio, h)
			}
		}
	}
}

func TestTheHighestFrequencyOfAChain(t *testing.T) {
	for _, free := range []int{1, 2, 7, 200} {
		n := &Network{Position: []r3.Vec{{}}, Mass: []float64{1}, Pinned: []bool{true}}
		for i := range int32(free) {
			n.Position, n.Mass = append(n.Position, r3.Vec{X: float64(i + 1)}), append(n.Mass, bobMass)
			n.Springs = append(n.Springs, Spring{A: i, B: i + 1, Rest: 1, Stiffness: bobStiffness})
		}
		n.Rewire()
		want := 2 * bobFrequency * math.Cos(math.Pi/float64(2*free+1))
		wantNear(t, fmt.Sprintf("that of %d masses", free), n.HighestFrequency(), want, want/1000)
	}
}

func TestTheCeilingIsOverTheHighestFrequencyAndNotFarOver(t *testing.T) {
	for _, side := range []int{3, 8, 20} {
		n := sheet(side, 50, 0.1)
		if ratio := n.FrequencyCeiling() / n.HighestFrequency(); !(ratio >= 1 && ratio < 1.3) {
			t.Errorf("with %d masses a side it is %.3f times that", side, ratio)
		}
	}
}
