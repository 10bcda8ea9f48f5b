package classroom

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// keptSamples is two minutes of frames. A history that reaches it loses its older half.
const keptSamples = 7200

// Sample is a sheet at the end of a frame.
type Sample struct {
	Time           float64 // s
	springs.Energy         // J; the gravitational is 0 with every mass on the floor

	// Only with one spring: how much longer than at rest it is, and would be by the exact solution, m.
	// Where there is no such figure it is NaN.
	Stretch, ExactStretch float64
}

func (c *Class) record() {
	for _, s := range c.running() {
		sample := Sample{c.time, s.energy, math.NaN(), math.NaN()}
		if c.lesson.Layout == scene.OneSpring {
			sample.Stretch = r3.Norm(r3.Sub(s.Position[1], s.Position[0])) - springRest
		}
		if s.exact != nil {
			sample.ExactStretch = s.Position[0].Y - s.exact.at(c.time).Y - springRest
		}
		if len(s.history) >= c.kept {
			s.history = slices.Clone(s.history[len(s.history)/2:])
		}
		s.history = append(s.history, sample)
	}
}

// WriteCSV writes the history of each sheet in turn.
func (s *Snapshot) WriteCSV(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "integrator,time_s,kinetic_j,elastic_j,gravitational_j,total_j,stretch_m,exact_stretch_m")
	for _, sheet := range s.Sheets {
		for _, at := range sheet.History {
			fmt.Fprint(out, sheet.Integrator)
			for _, value := range []float64{at.Time, at.Kinetic, at.Elastic, at.Gravitational, at.Total(), at.Stretch, at.ExactStretch} {
				if fmt.Fprint(out, ","); !math.IsNaN(value) {
					fmt.Fprintf(out, "%.9g", value)
				}
			}
			fmt.Fprintln(out)
		}
	}
	return out.Flush()
}
