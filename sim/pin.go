package sim

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
)

const pinStiffness = 2e4 // N/m

// Pin holds a vertex to a point.
type Pin struct {
	Vertex   int32
	Target   mgl32.Vec3 // m
	Strength float32    // N; under a greater load the pin yields, where it would otherwise drag cloth through the obstacle
	Speed    float32    // m/s; the fastest that it draws its cloth in from afar
	Give     float32    // m/N; if not zero, it holds as a spring does, so two that pull against each other find a balance
	Axis     mgl32.Vec3 // if not zero, the pin acts only along this direction
}

type heldPin struct {
	Pin
	stiffness float32 // N/m, in this step
	reach     vec.V   // from the predicted position to where the pin wants it, m
	force     vec.V   // N
}

// SetPins replaces all pins.
func (s *Solver) SetPins(pins []Pin) error {
	for i, pin := range pins {
		if pin.Vertex < 0 || int(pin.Vertex) >= len(s.rowOf) || !(min(pin.Strength, pin.Speed) > 0) {
			return fmt.Errorf("pin %d needs one of the cloth's vertices, and a strength and a speed above zero", i)
		}
	}
	s.pins = slices.Grow(s.pins[:0], len(pins))
	for _, pin := range pins {
		pin.Axis = vec.From(pin.Axis).Unit().Vec3()
		s.pins = append(s.pins, heldPin{Pin: pin})
	}
	return nil
}

// held returns the part of a movement that the pin resists.
func (p *heldPin) held(move vec.V) vec.V {
	if axis := vec.From(p.Axis); axis != (vec.V{}) {
		return axis.Scale(axis.Dot(move))
	}
	return move
}

func (s *Solver) addPins() {
	for i := range s.pins {
		p := &s.pins[i]
		row := int(s.rowOf[p.Vertex])
		x := s.position[row].V
		way, pull := p.held(vec.From(p.Target).Sub(x)), p.Strength
		if p.Give > 0 {
			pull = min(pull, max(way.Len(), 1e-9)/p.Give)
		}
		wanted := way.Limit(p.Speed * s.h)
		p.stiffness = min(pinStiffness, pull/max(wanted.Len(), 1e-9))
		p.reach = wanted.Sub(p.held(s.predicted[row].Sub(x)))
		if axis := vec.From(p.Axis); axis != (vec.V{}) {
			s.tie(row, p.reach.Scale(p.stiffness), 0)
			s.stiffen(row, axis, p.stiffness)
		} else {
			s.tie(row, p.reach.Scale(p.stiffness), p.stiffness)
		}
	}
}

func (s *Solver) readPins() {
	for i := range s.pins {
		p := &s.pins[i]
		p.force = p.reach.Sub(p.held(s.correction(int(s.rowOf[p.Vertex])))).Scale(p.stiffness)
	}
}
