package drape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	palmPressure = 100 // Pa
	palmGrip     = 0.3 // the share of its own way that it takes the cloth, for it slides over that
	palmSpeed    = 0.9 // m/s
	palmReach    = 0.1 // m; it takes in cloth that stands this far off the skin
)

// Palm is a hand that smooths cloth over the figure.
type Palm struct {
	On       mgl32.Vec3 // the skin under its middle
	Radius   float32    // m
	Mirrored bool       // the other hand does the same on the other side
}

// smoothing is a palm on its way.
type smoothing struct {
	Palm
	at     mgl32.Vec3
	points []mgl32.Vec3
}

// Smooth presses the cloth to the figure under a palm, and draws it along as that moves, until Release. Friction then keeps what it can.
func (s *Session) Smooth(p Palm) {
	if s.palm == nil {
		s.palm = &smoothing{at: p.On}
	}
	s.palm.Palm = p
	s.rest.disturb()
}

// palmHolds moves the palm on by a step.
func (s *Session) palmHolds() (holds []sim.Pin) {
	p := s.palm
	move := p.On.Sub(p.at)
	move = move.Mul(min(1, palmSpeed*StepSeconds/max(move.Len(), 1e-9)))
	p.at, p.points = p.at.Add(move), s.solver.Points(p.points[:0])
	holds = s.underPalm(p.at, move)
	if m := s.wearer.figure.Measurements; p.Mirrored && m != nil {
		holds = append(holds, s.underPalm(m.Mirror(p.at), mgl32.Vec3{-move[0], move[1], move[2]})...)
	}
	return holds
}

func (s *Session) underPalm(hand, move mgl32.Vec3) (holds []sim.Pin) {
	radius, spacing, normal := s.palm.Radius, s.dresser.cut.spacing, s.wearer.normalAt(s.wearer.obstacle.Nearest(hand))
	for v, point := range s.palm.points {
		height := point.Sub(hand).Dot(normal)
		aside := point.Sub(hand).Sub(normal.Mul(height)).LenSqr() / (radius * radius)
		if aside < 0.99 && height > -radius/2 && height < palmReach {
			holds = append(holds, sim.Pin{
				Vertex: int32(v), Target: s.wearer.beside(point.Add(move.Mul(palmGrip)), layerRoom), Strength: (1 - aside) * palmPressure * spacing * spacing, Speed: palmSpeed,
			})
		}
	}
	return holds
}
