package sim

import (
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// bonds is all that holds the masses besides their springs: contact, friction, pins, stitches, elastics and folds.
// A step has entered each as a force at the predicted positions, and a stiffness that is far too great for an explicit method.
// So each is a steady force during a midpoint step. After it, the force is put right, implicitly and one bond at a time,
// to what it would be where the masses are heading at the end of the solver's step. At rest nothing is left to put right.
type bonds struct {
	anchors []anchor
	joints  []joint
	bound   []int32 // the rows that they hold
	left    int     // midpoint steps after the one in hand

	net       *springs.Network
	predicted []kernel.Quad

	// Per row:
	lightness []float32 // 1/kg
	rows      []boundRow
}

type boundRow struct {
	heading  vec.V   // where it would end the solver's step, from its predicted place, m
	give     float32 // how much further a newton more would take it, m/N
	gained   vec.V   // in the sweep in hand, N
	borne    vec.V   // from all its bonds, N
	anchored vec.V   // from its anchor, N
	isBound  bool
}

// anchor is what ties one row to the world.
type anchor struct {
	row           int32
	force         vec.V // at the predicted position, N
	diagonal, off vec.V // of its stiffness, N/m: xx, yy, zz and xy, yz, zx
}

// joint is a link with its forces, N.
type joint struct {
	link
	force, borne vec.V // at the predicted positions, and now
}

func newBonds(rows int) bonds {
	return bonds{lightness: make([]float32, rows), rows: make([]boundRow, rows)}
}

// bind takes up what the step has entered, and finds the forces to begin with.
func (e *explicit) bind(s *Solver, h float64) {
	b := &e.bonds
	b.net, b.predicted, b.anchors, b.joints, b.bound = &e.net, s.predicted, b.anchors[:0], b.joints[:0], b.bound[:0]
	for row := range b.rows {
		r, slice, lane := &b.rows[row], row/kernel.Width, row%kernel.Width
		own := &s.system.Own[slice]
		a := anchor{int32(row), s.system.Residual[slice].At(lane), own.Diagonal.At(lane), own.Off.At(lane)}
		if r.isBound = a.force != (vec.V{}) || a.diagonal != (vec.V{}); r.isBound {
			b.anchors = append(b.anchors, a)
		} else {
			r.anchored = vec.V{}
		}
		r.gained = r.anchored.Sub(r.borne)
	}
	for i, l := range s.links {
		force := s.linkForces[i].V
		b.joints = append(b.joints, joint{l, force, force})
		for k, row := range l.rows {
			if r := &b.rows[row]; l.weights[k] != 0 {
				r.gained, r.isBound = r.gained.Along(force, l.weights[k]), true
			}
		}
	}
	for row := range b.rows {
		r := &b.rows[row]
		if !r.isBound {
			*r = boundRow{}
			continue
		}
		b.bound, r.give = append(b.bound, int32(row)), float32(h)*s.h*b.lightness[row]
		r.heading = s.position[row].Sub(s.predicted[row].V).Along(s.velocity[row], s.h).Along(r.gained, r.give)
	}
	b.sweep()
	for _, row := range b.bound {
		r := &b.rows[row]
		r.borne = r.borne.Add(r.gained)
	}
}

// addBorne is the network's Outer.
func (b *bonds) addBorne(_, _, force []r3.Vec) {
	for _, row := range b.bound {
		force[row] = r3.Add(force[row], widened(b.rows[row].borne))
	}
}

// keep is the network's Contact. It goes by how the masses have moved, and not by their velocities, which miss the correction.
func (b *bonds) keep(from []r3.Vec, h float64) {
	position, velocity, left := b.net.Position, b.net.Velocity, float64(b.left)
	give := float32(h * h * (left + 1))
	for _, row := range b.bound {
		r, x := &b.rows[row], position[row]
		r.heading = narrowed(r3.Add(r3.Sub(x, widened(b.predicted[row].V)), r3.Scale(left, r3.Sub(x, from[row]))))
		r.give, r.gained = give*b.lightness[row], vec.V{}
	}
	b.sweep()
	for _, row := range b.bound {
		r := &b.rows[row]
		faster := r3.Scale(h*float64(b.lightness[row]), widened(r.gained))
		position[row], velocity[row] = r3.Add(position[row], r3.Scale(h, faster)), r3.Add(velocity[row], faster)
		r.borne = r.borne.Add(r.gained)
	}
}

// sweep puts each bond right in turn. The anchors come last, so that the body has the last word.
func (b *bonds) sweep() {
	for i := range b.joints {
		j := &b.joints[i]
		var heading vec.V
		var give float32
		for k, row := range j.rows {
			r, weight := &b.rows[row], j.weights[k]
			heading, give = heading.Along(r.heading, weight), give+weight*weight*r.give
		}
		short := j.force.Sub(j.borne).Along(heading, -j.across).Along(j.normal, (j.across-j.along)*heading.Dot(j.normal))
		across, along := 1/(1+give*j.across), 1/(1+give*j.along)
		more := short.Scale(across).Along(j.normal, (along-across)*short.Dot(j.normal))
		j.borne = j.borne.Add(more)
		for k, row := range j.rows {
			b.rows[row].gain(more.Scale(j.weights[k]))
		}
	}
	for i := range b.anchors {
		a := &b.anchors[i]
		r := &b.rows[a.row]
		more := a.shortfall(r)
		r.anchored, r.gained = r.anchored.Add(more), r.gained.Add(more)
	}
}

func (r *boundRow) gain(force vec.V) {
	r.gained, r.heading = r.gained.Add(force), r.heading.Along(force, r.give)
}

// shortfall solves (I + give·K)·more = force - K·heading - anchored, by L·D·Lᵀ.
func (a *anchor) shortfall(r *boundRow) vec.V {
	d, o, u := a.diagonal, a.off, r.heading
	short := a.force.Sub(r.anchored).Sub(vec.V{X: d.X*u.X + o.X*u.Y + o.Z*u.Z, Y: o.X*u.X + d.Y*u.Y + o.Y*u.Z, Z: o.Z*u.X + o.Y*u.Y + d.Z*u.Z})
	d, o = vec.V{X: 1, Y: 1, Z: 1}.Along(d, r.give), o.Scale(r.give)
	ix := 1 / d.X
	yx, zx := o.X*ix, o.Z*ix
	iy, rest := 1/(d.Y-yx*o.X), o.Y-zx*o.X
	zy := rest * iy
	y := short.Y - yx*short.X
	z := (short.Z - zx*short.X - zy*y) / (d.Z - zx*o.Z - zy*rest)
	y = y*iy - zy*z
	return vec.V{X: short.X*ix - yx*y - zx*z, Y: y, Z: z}
}
