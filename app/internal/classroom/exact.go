package classroom

import (
	"math"
	"math/cmplx"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// oscillation is the exact motion of a mass that moves straight up and down on a damped spring.
type oscillation struct {
	began            float64 // s
	rest             r3.Vec  // where the mass would hang still
	height, speed    float64 // above that when it began, m, and upward, m/s
	frequency, decay float64 // undamped, rad/s, and of the amplitude, 1/s
}

// exactly returns how the one mass goes on from its present state, or nil if more than its spring, its weight and drag may act on it.
func exactly(l scene.Lesson, s *sheet, time float64) *oscillation {
	const upright = 1e-6 // m, and m/s
	if l.Layout != scene.OneSpring || len(s.Springs) == 0 || !s.Pinned[0] || s.Pinned[1] || s.Drag*s.Wind.X != 0 {
		return nil
	}
	spring, mass, top, p, v := s.Springs[0], s.Mass[1], s.Position[0], s.Position[1], s.Velocity[1]
	hanging := spring.Rest - mass*s.Gravity.Y/spring.Stiffness
	o := &oscillation{
		began: time, rest: r3.Sub(top, r3.Vec{Y: hanging}), height: p.Y - top.Y + hanging, speed: v.Y,
		frequency: math.Sqrt(spring.Stiffness / mass), decay: (spring.Damping/mass + s.Drag) / 2,
	}
	reach := math.Hypot(o.height, o.speed/o.frequency)
	sideways := max(math.Hypot(p.X-top.X, p.Z-top.Z), math.Hypot(v.X, v.Z))
	if sideways > upright || reach >= hanging || o.rest.Y-reach < floorGap || s.Correct && hanging+reach > spring.Longest {
		return nil
	}
	return o
}

// at returns where the mass is at a time. With r the root of decay² − frequency², which is imaginary if it swings,
//
//	height(t) = e^(−decay·t) · (height·cosh(r·t) + (speed + decay·height)·sinh(r·t)/r)
func (o *oscillation) at(time float64) r3.Vec {
	t, r := complex(time-o.began, 0), cmplx.Sqrt(complex(o.decay*o.decay-o.frequency*o.frequency, 0))
	slow, fast := cmplx.Exp((r-complex(o.decay, 0))*t), cmplx.Exp((-r-complex(o.decay, 0))*t)
	spread := slow * t // at critical damping
	if r != 0 {
		spread = (slow - fast) / (2 * r)
	}
	return r3.Add(o.rest, r3.Vec{Y: o.height*real(slow+fast)/2 + (o.speed+o.decay*o.height)*real(spread)})
}
