package sim

import (
	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
	"github.com/pintuck-cloth/pintuck/sim/internal/team"
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const (
	// A step linearises this far along the old velocity. At the old position, moving cloth would show a false strain.
	lead = 0.9
	// Yarn multipliers follow the strain at relaxShare of the capped stiffness. Cloth moves slowly in a drag above
	// thickAir, 1/s, so they slow down with it; if they ran ahead, finely meshed cloth would sway for ever.
	relaxShare = 0.1
	thickAir   = 15
	wholeShare = 1e4 // takes them straight to the tension that the strain calls for
	// No vertex outruns the obstacle by more than this, m/s, however hard it is pulled.
	topSpeed = 5
)

// stepper is a step's working memory.
type stepper struct {
	pace
	team   *team.Team[*Solver]
	parts  []part
	partOf []uint8 // per slice of rows
	moving int     // how many rows are not padding
	mass   float32 // of them all, kg

	previous    []kernel.Quad // per row, its position before the step
	alpha, beta float32       // of the conjugate-gradient iteration in hand

	linkage
	self      selfContact
	rollbacks int
	wasHeld   bool
}

// Step advances the cloth by StepSeconds. It allocates only when more cloth touches than ever before.
func (s *Solver) Step() {
	s.keepPace()
	if s.Conditions.Held && !s.wasHeld {
		s.kernels.Relax(s.triangles, s.position, wholeShare)
	}
	s.wasHeld = s.Conditions.Held
	for taken := range s.substeps {
		s.moveObstacle(taken + 1)
		s.substep()
	}
}

func (s *Solver) substep() {
	s.links, s.linkForces = s.links[:0], s.linkForces[:0]
	s.inParts((*Solver).predict)
	s.addForces()
	s.addSelfContact()
	s.meetObstacle()
	if !s.solveSystem() {
		s.rollBack()
		return
	}
	s.readForces()
	s.inParts((*Solver).readSelfContact)
	s.leaveObstacle()
	s.inParts((*Solver).advance)
	if s.Conditions.Held {
		s.inParts((*Solver).relax)
		copy(s.position, s.previous)
	}
	s.self.Follow(s.previous, s.position, &s.self)
	s.speed = vec.Sqrt(s.inParts((*Solver).conclude) / float32(s.moving))
	if !finite(s.speed) {
		s.rollBack()
		return
	}
	s.followRows()
}

// predict chooses where to linearise, and starts each row off with its inertia, drag, weight and contact.
func (s *Solver) predict(part int) {
	p, h := &s.parts[part], s.h
	p.ends = p.ends[:0]
	clear(p.Own)
	clear(p.Residual)
	resistance := s.rate*s.rate + s.Conditions.Drag/h // per unit of mass and of distance moved
	ahead := h * min(lead, 1/(1+s.Conditions.Drag*h)) // no further than drag would let it coast
	pull := s.pull()
	if s.obstacle != nil && s.obstacle.astir {
		ahead = h // or cloth that the obstacle carries would fall behind it
	}
	for row, end := p.rows(); row < end; row++ {
		mass, x, v, c := s.particles[row].mass, s.position[row].V, s.velocity[row], &s.contacts[row]
		if s.previous[row].V = x; mass == 0 {
			continue
		}
		at := s.slide(c, x, c.tow.Along(v, ahead), 0)
		s.predicted[row].V = at

		if s.explicit == nil { // masses on springs have their own inertia, drag and weight
			acceleration := v.Scale(s.rate).Along(at.Sub(x), -resistance).Add(pull)
			s.tie(row, acceleration.Scale(mass), mass*resistance)
		}
		s.addContact(row, c)
	}
}

// pull is the acceleration of cloth that is still: from gravity, and from the air that the obstacle takes along, m/s².
func (s *Solver) pull() vec.V {
	pull := vec.V{Y: -s.Conditions.Gravity}
	if s.obstacle != nil && s.obstacle.moved {
		pull = pull.Along(s.obstacle.wake, s.Conditions.Drag)
	}
	return pull
}

// tie adds an outer force on a row, and a stiffness that is the same in every direction.
func (s *Solver) tie(row int, force vec.V, stiffness float32) {
	slice, lane := uint(row)/kernel.Width, int(uint(row)%kernel.Width)
	residual, diagonal := &s.system.Residual[slice], &s.system.Own[slice].Diagonal
	residual.Set(lane, residual.At(lane).Add(force))
	diagonal.Set(lane, diagonal.At(lane).Add(vec.V{X: stiffness, Y: stiffness, Z: stiffness}))
}

// stiffen adds stiffness along the unit vector n only.
func (s *Solver) stiffen(row int, n vec.V, stiffness float32) {
	own, lane := &s.system.Own[uint(row)/kernel.Width], int(uint(row)%kernel.Width)
	own.Diagonal.Set(lane, own.Diagonal.At(lane).Along(vec.V{X: n.X * n.X, Y: n.Y * n.Y, Z: n.Z * n.Z}, stiffness))
	own.Off.Set(lane, own.Off.At(lane).Along(vec.V{X: n.X * n.Y, Y: n.Y * n.Z, Z: n.Z * n.X}, stiffness))
}

func (s *Solver) stretch(part int) {
	s.packLinks(part)
	first, end := s.share(len(s.triangles), part)
	s.kernels.Stretch(s.triangles[first:end], s.predicted, s.sides[kernel.SideIndex(first*kernel.Width, 0):])
}

func (s *Solver) assemble(part int) {
	p := &s.parts[part]
	s.lumpLinks(p)
	s.kernels.Assemble(&p.System, s.predicted, s.sides)
	first, _ := s.share(len(s.aggregates), part)
	s.coarse.gather(&p.System, first, s.system.Near)
}

// advance moves the cloth to the solution, and carries its contacts with the obstacle over to the next step.
func (s *Solver) advance(part int) {
	for row, end := s.parts[part].rows(); row < end; row++ {
		if s.particles[row].mass > 0 {
			c, delta := &s.contacts[row], s.correction(row)
			s.readContact(row, c, delta)
			s.position[row].V = s.slide(c, s.predicted[row].V, delta.Limit(s.topSpeed/s.rate), c.sink())
		}
	}
}

// conclude takes velocities and yarn multipliers from the final positions, and sums the squared speeds.
func (s *Solver) conclude(part int) {
	p := &s.parts[part]
	var squares float32
	for row, end := p.rows(); row < end; row++ {
		v := s.position[row].Sub(s.previous[row].V).Scale(s.rate).Limit(s.topSpeed)
		s.velocity[row], squares = v, squares+v.Dot(v)
	}
	p.sum = squares
	s.relax(part)
}

func (s *Solver) relax(part int) {
	first, end := s.share(len(s.triangles), part)
	s.kernels.Relax(s.triangles[first:end], s.position, relaxShare*thickAir/max(thickAir, s.Conditions.Drag))
}
