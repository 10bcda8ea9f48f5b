// Package bodies makes the figure that a scene describes, from whatever it names: a mannequin, a size,
// a table of measurements, an SMPL model, a scan or a multibody figure.
package bodies

import (
	"context"
	"sync"

	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/mannequin"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/multibody"
	"github.com/pintuck-cloth/pintuck/body/scan"
	"github.com/pintuck-cloth/pintuck/body/smpl"
)

// Kind tells how a body can be changed.
type Kind int

// The kinds.
const (
	Mannequin Kind = iota // by its measurements
	Model                 // by its betas or its measurements
	Scan                  // not at all
	Multibody             // by its height, its mass and its segments
)

// Body is a figure as it stands to be measured and dressed. It is never changed, so goroutines may share one.
type Body struct {
	Asked scene.Body
	Kind  Kind
	Mesh  body.Mesh
	Rig   *body.Rig // nil for a scan's own mesh, which cannot be posed

	Measurements *measure.Measurements // nil if it is not a standing person
	Unmeasured   error                 // why not
	Targets      measure.Values        // what it should measure, by its size or table and by what was asked
	Notes        []string              // how its source was read, and what was put right
	Rough        bool                  // a Sketch, which only comes near its Targets

	Figure    string            // of a mannequin: "woman" or "man"
	People    []measure.Person  // of a table
	Betas     []float32         // of a mannequin or a model
	Effects   []smpl.Effect     // of a model's betas
	Fit       *scan.Fitted      // of a scan to which a figure has been fitted
	Multibody *multibody.Figure // as it has been resized
	Scale     float32           // by which that was brought to its height
	MassScale float32           // and to its mass

	source     source
	unmoved    *Body
	anchors    func() tapeAnchors
	form       func() *Form
	drawable   func() (*draw.Figure, error)
	correction []float32 // what the last exact fit added to its estimate, per beta
}

// source is a family of bodies, read once.
type source interface {
	// shape fills in b from b.Asked, all but the mesh of a body that has a rig, and the measurements.
	shape(ctx context.Context, b *Body, progress func(done float32)) error
}

// Load returns the body that is asked for. Fitting a figure to a scan takes seconds, and tells progress, if not nil, how far it is.
// The latest bodies are remembered for as long as their files stay the same.
func Load(ctx context.Context, asked scene.Body, progress func(done float32)) (*Body, error) {
	from, err := open(asked.Source)
	if err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(float32) {}
	}
	return (&Body{Asked: asked, source: from}).make(ctx, progress)
}

// Sketch returns b in another shape, at once, for use while a slider is dragged. It may be Rough.
func (b *Body) Sketch(asked scene.Body) (*Body, error) {
	rough := b.Kind == Mannequin || b.Kind == Model && asked.Asked != measure.Values{}
	return (&Body{Asked: asked, source: b.source, Rough: rough, correction: b.correction}).make(context.Background(), func(float32) {})
}

// Exact returns the body of which b is a sketch.
func (b *Body) Exact() (*Body, error) {
	return (&Body{Asked: b.Asked, source: b.source}).make(context.Background(), func(float32) {})
}

// Coarse returns a mannequin with a quarter of its triangles, and any other body as it is.
func (b *Body) Coarse() *Body {
	if b.Kind != Mannequin {
		return b
	}
	coarse := *b
	coarse.Rig = mannequin.Coarse(b.Rig)
	coarse.Mesh = coarse.Rig.Stand()
	coarse.deferParts()
	return &coarse
}

// NearestSize returns the size that a measured body is closest to.
func (b *Body) NearestSize() measure.Size {
	values, figure := b.Measurements.Values(), b.Figure
	if figure == "" {
		figure = mannequin.Likest(values)
	}
	return measure.NearestSize(values, figure)
}

// make fills b in, unless the exact body is remembered.
func (b *Body) make(ctx context.Context, progress func(done float32)) (*Body, error) {
	if known, ok := made.find(func(k *Body) bool { return k.source == b.source && k.Asked.Equal(b.Asked) }); ok {
		return known, nil
	}
	if err := b.source.shape(ctx, b, progress); err != nil {
		return nil, err
	}
	if err := b.refuseWhatItCannotTake(); err != nil {
		return nil, err
	}
	if b.Rig != nil {
		b.Mesh = b.Rig.Stand()
	}
	if m, err := measure.Take(b.Mesh); err != nil {
		b.Unmeasured = err
	} else {
		b.Measurements = &m
		b.deferParts()
	}
	if s, ok := b.source.(scanned); ok && b.Fit == nil {
		s.explainTape(b)
	}
	if !b.Rough {
		made.add(b)
	}
	return b, nil
}

// deferParts readies what is made from a measured body only if it is asked for.
func (b *Body) deferParts() {
	b.anchors, b.form = sync.OnceValue(b.findAnchors), sync.OnceValue(b.makeForm)
	b.drawable = sync.OnceValues(func() (*draw.Figure, error) { return draw.NewFigure(b.Mesh, b.Measurements) })
}
