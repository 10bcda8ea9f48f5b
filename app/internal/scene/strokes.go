package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// The limits of painting.
const (
	MostStrokes    = 1000 // on one garment, or on the swatch
	MostTouches    = 5000 // in one stroke
	LongestStroke  = 20   // m
	FinestBrush    = 0.002
	BroadestBrush  = 0.06 // m
	WeakestInk     = 0.05
	MostLean       = 1.0471976 // radians, which is 60°
	SmallestSwatch = 0.02
	LargestSwatch  = 1.5 // m
)

// Brush is a brush and the ink that it is dipped in.
type Brush struct {
	Width    float32 // across its belly, m
	Wetness  float32 // from 0 to 1
	Colour   string  // as "#rrggbb"
	Strength float32 // of the ink, up to 1
	RunsOut  bool    // in the course of a stroke
}

// UsualBrush is a medium one, with black ink.
func UsualBrush() Brush {
	return Brush{Width: 0.012, Wetness: 0.55, Colour: "#16151a", Strength: 0.95, RunsOut: true}
}

// Touch is how the brush is held at one moment of a stroke.
type Touch struct {
	At       Spot       // on the swatch it has no piece, and is measured from the bottom left
	Pressure float32    // from 0, just touching, to 1
	Lean     mgl32.Vec2 // of the handle's top, in the same coordinates; radians
}

// Stroke is one movement of a freshly dipped brush. Its touches are never changed, so copies of a scene share them.
type Stroke struct {
	Brush
	Touches []Touch
}

// Equal is quick for two strokes that share their touches.
func (s Stroke) Equal(t Stroke) bool {
	shared := len(s.Touches) > 0 && len(s.Touches) == len(t.Touches) && &s.Touches[0] == &t.Touches[0]
	return s.Brush == t.Brush && (shared || slices.Equal(s.Touches, t.Touches))
}

// Length leaves out the steps from one piece to another, m.
func (s Stroke) Length() (length float32) {
	for i := 1; i < len(s.Touches); i++ {
		if from, to := s.Touches[i-1].At, s.Touches[i].At; from.Piece == to.Piece {
			length += to.Flat.Sub(from.Flat).Len()
		}
	}
	return length
}

// Swatch is a flat piece of cloth to paint a print on. The zero value is none.
type Swatch struct {
	Size    mgl32.Vec2 // m
	Colour  string     // of the cloth, as "#rrggbb"
	Repeats bool       // what leaves it on one side comes back on the other
	Strokes []Stroke
}

// BlankSwatch is the one that the painting table starts with.
func BlankSwatch() Swatch { return Swatch{Size: mgl32.Vec2{0.3, 0.3}, Colour: "#f1ece0"} }

func (s Swatch) clone() Swatch {
	s.Strokes = slices.Clone(s.Strokes)
	return s
}

// Equal reports whether s and t are painted alike.
func (s Swatch) Equal(t Swatch) bool {
	return s.Size == t.Size && s.Colour == t.Colour && s.Repeats == t.Repeats && slices.EqualFunc(s.Strokes, t.Strokes, Stroke.Equal)
}

// OnSwatch stands for the swatch, where a garment's index is asked for.
const OnSwatch = -1

// Strokes returns those on a garment, or OnSwatch.
func (s Scene) Strokes(on int) []Stroke {
	if strokes := s.strokesOn(on); strokes != nil {
		return *strokes
	}
	return nil
}

func (s *Scene) strokesOn(on int) *[]Stroke {
	switch {
	case on == OnSwatch && s.Workrooms.Furnished(PaintingTable):
		return &s.Workrooms.Swatch.Strokes
	case s.wears(on):
		return &s.Garments[on].Strokes
	}
	return nil
}

// Paint makes a stroke the nth and last on a garment or OnSwatch. So one that is still being drawn replaces itself.
func Paint(on, nth int, stroke Stroke) Edit {
	stroke.Touches = slices.Clone(stroke.Touches)
	return Edit{"Brush stroke", func(s *Scene) {
		if strokes := s.strokesOn(on); strokes != nil && len(stroke.Touches) > 0 && nth < MostStrokes {
			*strokes = append((*strokes)[:min(max(nth, 0), len(*strokes))], stroke)
		}
	}}
}

// WashOff takes every stroke off a garment or the swatch.
func WashOff(on int) Edit {
	return Edit{"Wash off strokes", func(s *Scene) {
		if strokes := s.strokesOn(on); strokes != nil {
			*strokes = nil
		}
	}}
}

// LaySwatch puts a swatch on the painting table, and goes there.
func LaySwatch(swatch Swatch) Edit {
	swatch = swatch.clone()
	return Edit{"Change swatch", func(s *Scene) { s.Workrooms.Swatch, s.Workrooms.Open = swatch.clone(), PaintingTable }}
}
