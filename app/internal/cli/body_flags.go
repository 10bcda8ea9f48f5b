package cli

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// bodyFlags are the flags that shape a body.
type bodyFlags struct {
	Measure []measureFlag `sep:"none" placeholder:"NAME=CM" help:"A measurement for the body to take, such as waist=72 or height=66in. Repeat it for others; the rest follow. The names are ${measurements}."`
	Betas   betasFlag     `placeholder:"B,B,…" help:"The shape of an SMPL model."`
	Row     *int          `placeholder:"N" help:"Which person of a table of measurements, from 1."`
	Fit     bool          `help:"Fit a figure to a mesh, and use that in its place. A cloud of points, or a mesh that is to be posed, gets one unasked."`
	Mass    *float32      `placeholder:"KG" help:"The mass of a multibody figure."`
	Segment []segmentFlag `sep:"none" placeholder:"NAME=SCALE[,KG]" help:"Resize one segment of a multibody figure, and give it a mass, before the whole is given its height and mass."`

	keepCut bool // as the garments of a saved scene do
}

func (f *bodyFlags) check() error {
	switch {
	case f.Row != nil && *f.Row < 1:
		return fmt.Errorf("--row counts from 1, so it cannot be %d", *f.Row)
	case f.Mass != nil && !(*f.Mass >= scene.MinMass && *f.Mass <= scene.MaxMass):
		return fmt.Errorf("--mass must be from %v to %v kg, not %v", scene.MinMass, scene.MaxMass, *f.Mass)
	}
	return nil
}

// apply makes the flags' edits, and cuts the garments for the result unless they are to keep their cut.
func (f *bodyFlags) apply(history *scene.History, needsJoints bool) {
	if f.Row != nil {
		history.Do(scene.SetRow(*f.Row - 1))
	}
	if f.Fit || needsJoints && scene.KindOfFile(history.Scene().Body.Source) == scene.ScanFile {
		history.Do(scene.SetFitted(true))
	}
	if f.Betas != nil {
		history.Do(scene.SetBetas(f.Betas))
	}
	for _, m := range f.Measure {
		history.Do(scene.SetMeasure(m.kind, m.value))
	}
	if f.Mass != nil {
		history.Do(scene.SetMass(*f.Mass))
	}
	for _, change := range f.Segment {
		history.Do(scene.ChangeSegment(scene.SegmentChange(change)))
	}
	if !f.keepCut {
		history.Do(scene.Recut())
	}
}

type measureFlag struct {
	kind  measure.Kind
	value float32
}

// UnmarshalText reads the flag's value.
func (m *measureFlag) UnmarshalText(text []byte) (err error) {
	name, value, ok := strings.Cut(string(text), "=")
	if !ok {
		return fmt.Errorf("needs a name and a figure, as in waist=72, not %q", text)
	}
	if m.kind, err = measure.ParseKind(name); err == nil {
		m.value, err = measure.ParseValue(m.kind, value, false)
	}
	return err
}

type betasFlag []float32

// Decode takes the next word even if it begins with a minus.
func (b *betasFlag) Decode(ctx *kong.DecodeContext) (err error) {
	text := nextWord(ctx)
	if *b, err = numbers(text); err != nil {
		return fmt.Errorf("needs numbers with commas between them, as in -0.8,0.55, not %q", text)
	}
	for _, beta := range *b {
		if beta < -scene.MaxBeta || beta > scene.MaxBeta {
			return fmt.Errorf("must each be from -%v to %[1]v standard deviations, not %v", scene.MaxBeta, beta)
		}
	}
	return nil
}

type segmentFlag scene.SegmentChange

// UnmarshalText reads the flag's value.
func (s *segmentFlag) UnmarshalText(text []byte) error {
	name, value, _ := strings.Cut(string(text), "=")
	figures, err := numbers(value)
	if s.Name = strings.TrimSpace(name); s.Name == "" || err != nil || len(figures) > 2 {
		return fmt.Errorf("needs a segment, its scale and perhaps its mass, as in head=1.2 or head=1.2,6, not %q", text)
	}
	if s.Scale = figures[0]; s.Scale < scene.MinScale || s.Scale > scene.MaxScale {
		return fmt.Errorf("needs a scale from %v to %v, not %v", scene.MinScale, scene.MaxScale, s.Scale)
	}
	if len(figures) == 2 {
		if s.Mass = figures[1]; s.Mass <= 0 || s.Mass > scene.MaxMass {
			return fmt.Errorf("needs a mass above 0 and up to %v kg, not %v", scene.MaxMass, s.Mass)
		}
	}
	return nil
}
