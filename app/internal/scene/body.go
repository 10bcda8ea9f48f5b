package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

// Body is the figure that wears the garments: where it comes from, and how it departs from that.
type Body struct {
	Source string // a mannequin's name, a size code, or the path of a table of measurements, model, scan or multibody figure
	Row    int    // which of a table's people, from 0
	Fitted bool   // a figure that can be posed stands in for a scan's own mesh

	Asked measure.Values // measurements that it is to take
	Betas []float32      // of an SMPL model, before any measurement is asked

	Mass     float32         // of a multibody figure, kg; 0 leaves it
	Segments []SegmentChange // of a multibody figure, made before its height and mass are set
}

// Limits of a Body's figures.
const (
	MaxBeta  = 10 // standard deviations, either way
	MinMass  = 1  // kg
	MaxMass  = 500
	MinScale = 0.2 // of a segment
	MaxScale = 5
)

// SegmentChange resizes one segment of a multibody figure. A figure of 0 leaves that as it is.
type SegmentChange struct {
	Name  string
	Scale float32
	Mass  float32 // kg
}

// Equal reports whether b and c are the same figure.
func (b Body) Equal(c Body) bool {
	return b.SameSource(c) && b.Asked == c.Asked && slices.Equal(b.Betas, c.Betas) && b.Mass == c.Mass && slices.Equal(b.Segments, c.Segments)
}

// SameSource reports whether b and c are one figure, if perhaps in different shapes.
func (b Body) SameSource(c Body) bool {
	return b.Source == c.Source && b.Row == c.Row && b.Fitted == c.Fitted
}

// Unchanged returns the figure as its source has it.
func (b Body) Unchanged() Body { return Body{Source: b.Source, Row: b.Row, Fitted: b.Fitted} }

// Segment returns the change to the segment of that name, which is none if its figures are 0.
func (b Body) Segment(name string) SegmentChange {
	for _, change := range b.Segments {
		if change.Name == name {
			return change
		}
	}
	return SegmentChange{Name: name}
}

func (b Body) clone() Body {
	b.Betas, b.Segments = slices.Clone(b.Betas), slices.Clone(b.Segments)
	return b
}

// SetBody dresses another figure, and cuts the garments for it, except those that have a size of their own.
func SetBody(source string) Edit {
	return Edit{"Change body", func(s *Scene) {
		if source != s.Body.Source {
			s.replaceBody(Body{Source: source})
		}
	}}
}

// SetRow dresses another of a table's people, counted from 0.
func SetRow(row int) Edit {
	return Edit{"Change person", func(s *Scene) { s.replaceBody(Body{Source: s.Body.Source, Row: row}) }}
}

// SetFitted chooses between a scan's own mesh and the figure that is fitted to it.
func SetFitted(fitted bool) Edit {
	return Edit{"Fit figure", func(s *Scene) { s.replaceBody(Body{Source: s.Body.Source, Fitted: fitted}) }}
}

func (s *Scene) replaceBody(b Body) {
	if b.SameSource(s.Body) {
		return
	}
	for i, g := range s.Garments {
		if !g.Sized(s.Body) {
			s.Garments[i].CutFor = b
		}
	}
	if KindOfFile(b.Source) == ScanFile && !b.Fitted { // it may have no joints
		s.Pose, s.Motion = Pose{}, Motion{}
	}
	s.Body, s.Pose = b, Pose{Name: s.Pose.Name} // dragged joints mean something else on another skeleton
	s.loosenPins()
}

// UnderItsCloth is the Skin of a pin whose own is gone. It goes into the body wherever its cloth lies.
func UnderItsCloth() BodyPoint {
	return BodyPoint{Triangle: math.MaxInt32, Weights: mgl32.Vec3{1, 0, 0}}
}

// loosenPins is for a body with a new skin, on which the pins' triangles would lie elsewhere.
func (s *Scene) loosenPins() {
	for i, pin := range s.Pins {
		if pin.OnBody {
			s.Pins[i].Skin = UnderItsCloth()
		}
	}
}

// SetMeasure asks the body for a measurement, or with 0 lets it follow the others again.
// The garments keep their cut, so they fit more or less tightly.
func SetMeasure(kind measure.Kind, value float32) Edit {
	return reshape("Change measurement", func(b *Body) { b.Asked[kind] = value })
}

// SetBetas shapes an SMPL model. Measurements that were asked of it would undo that, so they are let go.
func SetBetas(betas []float32) Edit {
	for len(betas) > 0 && betas[len(betas)-1] == 0 { // so that one figure has one description
		betas = betas[:len(betas)-1]
	}
	betas = slices.Clone(betas)
	return Edit{"Change shape", func(s *Scene) { s.Body.Betas, s.Body.Asked = slices.Clone(betas), measure.Values{} }}
}

// SetMass sets the mass of a multibody figure, in kg.
func SetMass(mass float32) Edit {
	return Edit{"Change mass", func(s *Scene) { s.Body.Mass = mass }}
}

// ChangeSegment replaces any earlier change to that segment of a multibody figure.
func ChangeSegment(change SegmentChange) Edit {
	if change.Scale == 1 {
		change.Scale = 0
	}
	return reshape("Change segment", func(b *Body) {
		switch at := slices.Index(b.Segments, b.Segment(change.Name)); {
		case at >= 0:
			b.Segments[at] = change
		default:
			b.Segments = append(b.Segments, change)
		}
		b.Segments = slices.DeleteFunc(b.Segments, func(c SegmentChange) bool { return c.Scale == 0 && c.Mass == 0 })
	})
}

// ResetShape returns the body to the figure that it started from.
func ResetShape() Edit {
	return reshape("Reset shape", func(b *Body) { *b = b.Unchanged() })
}

// reshape is an edit to the body. A multibody figure of other sizes gets a new skin.
func reshape(name string, change func(*Body)) Edit {
	return Edit{name, func(s *Scene) {
		before := s.Body.clone()
		if change(&s.Body); KindOfFile(before.Source) == MultibodyFile && !s.Body.sameSizes(before) {
			s.loosenPins()
		}
	}}
}

func (b Body) sameSizes(c Body) bool {
	return b.Asked == c.Asked && !slices.ContainsFunc(slices.Concat(b.Segments, c.Segments), func(change SegmentChange) bool {
		return b.Segment(change.Name).Scale != c.Segment(change.Name).Scale
	})
}
