package sim

import (
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
)

const (
	tackStiffness = 500   // N/m
	tackSlack     = 0.004 // m, which leaves room for the two layers
	tackSpeed     = 0.6   // m/s at which its ends approach
)

// Tack pins the cloth to itself.
type Tack struct {
	Vertices [2]int32
	Strength float32 // N; under a greater load it yields
}

// SetTacks replaces all tacks.
func (s *Solver) SetTacks(tacks []Tack) error {
	for i, t := range tacks {
		if !allBelow(t.Vertices[:], len(s.rowOf)) || !positive(t.Strength) {
			return fmt.Errorf("tack %d needs two of the cloth's vertices, and a strength above zero", i)
		}
	}
	s.tacks = slices.Replace(s.tacks, 0, len(s.tacks), tacks...)
	return nil
}

func (s *Solver) addTacks() {
	for _, t := range s.tacks {
		l := link{rows: [kernel.LinkRows]int32{s.rowOf[t.Vertices[0]], s.rowOf[t.Vertices[1]]}, weights: [kernel.LinkRows]float32{1, -1}}
		if l.rows[0] == l.rows[1] {
			continue
		}
		span := l.of(s.position)
		excess := span.Sub(span.Limit(tackSlack)).Limit(tackSpeed * s.h)
		stiffness := min(tackStiffness, t.Strength/max(excess.Len(), 1e-9))
		l.normal, l.along, l.across = span.Unit(), stiffness, stiffness
		s.addLink(&l, span.Sub(excess).Sub(l.of(s.predicted)).Scale(stiffness))
	}
}
