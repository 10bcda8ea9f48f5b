package bodies

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/multibody"
	"github.com/pintuck-cloth/pintuck/body/scan"
	"github.com/pintuck-cloth/pintuck/body/smpl"
)

// model is a user's SMPL model.
type model struct {
	*body.Model
	effects    []smpl.Effect
	fitter     *smpl.Fitter
	unmeasured error // why there is no fitter
}

func readModel(path string) (source, error) {
	m, err := smpl.Read(path)
	if err != nil {
		return nil, err
	}
	return newModel(m), nil
}

// newModel takes a model that cannot be measured too, since its betas still shape it.
func newModel(m *body.Model) *model {
	fitter, err := smpl.NewFitter(m)
	if err != nil {
		const sliders = 10
		unknown := slices.Repeat([]smpl.Effect{{Label: "Not measured"}}, min(len(m.Shapes), sliders))
		return &model{Model: m, effects: unknown, unmeasured: err}
	}
	return &model{Model: m, effects: fitter.Effects(), fitter: fitter}
}

func (m *model) shape(_ context.Context, b *Body, _ func(float32)) error {
	b.Kind, b.Effects, b.Betas, b.Targets = Model, m.effects, b.Asked.Betas, b.Asked.Asked
	if len(b.Betas) > len(m.Shapes) {
		return fmt.Errorf("%s: has %d shape components, and %d betas were given", b.Asked.Source, len(m.Shapes), len(b.Betas))
	}
	if b.Targets != (measure.Values{}) {
		if m.fitter == nil {
			return fmt.Errorf("%s: %w", b.Asked.Source, m.unmeasured)
		}
		err := b.fitBetas(
			func() ([]float32, error) { return m.fitter.Estimate(b.Asked.Betas, b.Targets) },
			func() ([]float32, error) { return m.fitter.Fit(b.Asked.Betas, b.Targets) })
		if err != nil {
			return err
		}
	}
	b.Rig = m.Rig(b.Betas)
	return nil
}

// scanned is a mesh or a cloud of points.
type scanned struct{ *scan.Scan }

func readScan(path string) (source, error) {
	s, err := scan.Open(path)
	return scanned{s}, err
}

func (s scanned) shape(ctx context.Context, b *Body, progress func(float32)) (err error) {
	b.Kind, b.Notes = Scan, clauses(s.Notes)
	if s.Solid != nil && !b.Asked.Fitted {
		if b.Mesh = *s.Solid; s.Unmoved != nil && s.Unmoved != s.Solid {
			b.unmoved = &Body{
				Asked: b.Asked, Kind: Scan, Mesh: *s.Unmoved, source: s, Unmeasured: errors.New("it lies as in its file, for the pattern file's sake"),
				Notes: []string{"it was left as in its file, unturned and with all that stands beside it, because a pattern file is placed in the body file's coordinates"},
			}
		}
		return nil
	}
	if b.Fit, err = s.Fit(ctx, progress); err != nil {
		return err
	}
	b.Rig, b.Figure, b.Notes = b.Fit.Rig, b.Fit.Figure, clauses(slices.Concat(s.Notes, b.Fit.Notes))
	return nil
}

// explainTape says what can be done about a mesh that the tape could not read, or may have misread.
func (s scanned) explainTape(b *Body) {
	shortest, tallest := measure.Height.Range()
	switch m := b.Measurements; {
	case m == nil && s.Points != nil:
		b.Unmeasured = fmt.Errorf("%w; a figure fitted to it (--fit) can be measured and dressed", b.Unmeasured)
	case m != nil && s.Doubt() != nil:
		b.Notes = append(b.Notes, fmt.Sprintf("its measurements may be far out, because %v", s.Doubt()))
	case m != nil && (m.Height < shortest || m.Height > tallest):
		b.Notes = append(b.Notes, fmt.Sprintf("it is %.0f cm tall, which few adults are; if that is wrong, export it at its true size", 100*m.Height))
	}
}

// clauses writes sentences as errors are written, so that they can follow a file's name.
func clauses(sentences []string) (notes []string) {
	for _, s := range sentences {
		notes = append(notes, strings.ToLower(s[:1])+strings.TrimSuffix(s[1:], "."))
	}
	return notes
}

// Unmoved returns the body for a pattern file, which is placed in the body file's coordinates. That is b, unless b is a mesh in metres that was turned or parted from other things.
func (b *Body) Unmoved() *Body { return cmp.Or(b.unmoved, b) }

// jointed is a multibody figure.
type jointed struct{ *multibody.Figure }

func readMultibody(path string) (source, error) {
	f, err := multibody.Read(path)
	return jointed{f}, err
}

func (j jointed) shape(_ context.Context, b *Body, _ func(float32)) (err error) {
	figure := j.Figure
	for _, change := range b.Asked.Segments {
		if figure, err = figure.Resized(change.Name, change.Scale, change.Mass); err != nil {
			return fmt.Errorf("%s: %w", b.Asked.Source, err)
		}
	}
	b.Kind, b.Multibody = Multibody, figure.Rescaled(b.Asked.Asked[measure.Height], b.Asked.Mass)
	b.Scale, b.MassScale, b.Notes = b.Multibody.Height()/figure.Height(), b.Multibody.Mass()/figure.Mass(), j.Notes()
	if b.Rig, err = b.Multibody.Rig(); err != nil {
		return fmt.Errorf("%s: %w", b.Asked.Source, err)
	}
	return nil
}

// AsMultibody returns the body as a figure of segments, which are fitted to it unless it is one already.
func (b *Body) AsMultibody() (figure *multibody.Figure, err error) {
	switch {
	case b.Multibody != nil:
		return b.Multibody, nil
	case b.Rig == nil:
		err = errors.New("a mesh has no joints; fit a figure to it, and that can be written as a multibody figure")
	default:
		figure, err = multibody.FromRig(b.Rig, 0)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", b.Asked.Source, err)
	}
	return figure, nil
}
