// Package draw makes a garment of points and lines on a body: closed loops become surfaces, surfaces are flattened
// into pieces, and the lines that they share become seams. Lengths are in metres.
// A Drawing that has been handed out is never changed, so scenes and goroutines share it.
package draw

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Drawing names no body, so it can be cut for any.
type Drawing struct {
	Points   []Point
	Lines    []Line
	Openings []Way // the loops on the left of these are left without cloth
}

// Point is a place on the figure's left half, or on its centre line.
type Point struct {
	Landmark Landmark
	// Offset leads from the landmark to near the skin: away from the centre line, up, and forward.
	Offset mgl32.Vec3
	Scales bool    // Offset is in shares of the body's girth and height, so it grows with the body
	Out    float32 // from the skin
	Round  bool    // an outline passes through it without a corner
}

// central reports whether the point is its own mirror image.
func (p Point) central() bool { return landmarks[p.Landmark].central && p.Offset.X() == 0 }

// Node names a point by its place in Points, counted from 1, or its image on the right by that number below 0.
type Node int

func (n Node) index() int { return int(max(n, -n)) - 1 }

// Way is a line as it is walked.
type Way struct{ From, To Node }

func (w Way) back() Way { return Way{w.To, w.From} }

// Line joins two points over the body.
type Line struct {
	Way
	Kind     Kind
	Mirrored bool    // it stands for its image too
	Value    float64 // of a fold or a pleat, as in a draft.Line
}

// Kind is what a line is for.
type Kind int

// The kinds. The first two bound surfaces, and the others lie within them.
const (
	Outline Kind = iota
	Dart
	Fold
	Pleat
)

// Kinds lists them all.
func Kinds() []Kind { return []Kind{Outline, Dart, Fold, Pleat} }

func (k Kind) String() string { return [...]string{"outline", "dart", "fold", "pleat"}[k] }

// The limits of a drawing.
const (
	MostPoints = 200
	MostLines  = 400
	MostOut    = 0.4 // m from the skin
	MostOffset = 2   // m, or shares
)

// Equal reports whether d and e, either of which may be nil, are the same drawing.
func (d *Drawing) Equal(e *Drawing) bool {
	return d == e || d != nil && e != nil && slices.Equal(d.Points, e.Points) && slices.Equal(d.Lines, e.Lines) && slices.Equal(d.Openings, e.Openings)
}

// Has reports whether a node names one of the points.
func (d *Drawing) Has(n Node) bool { return n != 0 && n.index() < len(d.Points) }

// Point returns the one that a node names.
func (d *Drawing) Point(n Node) Point { return d.Points[n.index()] }

// own returns the one name of a node: a point on the centre line has two.
func (d *Drawing) own(n Node) Node {
	if n < 0 && d.Point(n).central() {
		return -n
	}
	return n
}

func (d *Drawing) ownWay(w Way) Way { return Way{d.own(w.From), d.own(w.To)} }

func (d *Drawing) image(w Way) Way { return d.ownWay(Way{-w.From, -w.To}) }

// ways returns a line and any image of it.
func (d *Drawing) ways(l Line) []Way {
	own, image := d.ownWay(l.Way), d.image(l.Way)
	if !l.Mirrored || image == own || image == own.back() {
		return []Way{own}
	}
	return []Way{own, image}
}

// LineAlong returns the index of the line that joins two nodes, either way round, or -1.
func (d *Drawing) LineAlong(w Way) int {
	w = d.ownWay(w)
	return slices.IndexFunc(d.Lines, func(l Line) bool {
		return slices.ContainsFunc(d.ways(l), func(own Way) bool { return own == w || own == w.back() })
	})
}

// Check refuses a drawing that is past the limits, or names points that it lacks.
func (d *Drawing) Check() error {
	if len(d.Points) > MostPoints || len(d.Lines) > MostLines {
		return fmt.Errorf("a drawing is limited to %d points and %d lines", MostPoints, MostLines)
	}
	for i, l := range d.Lines {
		if !d.Has(l.From) || !d.Has(l.To) {
			return fmt.Errorf("line %d must join points from 1 to %d, or their images from -1 down", i+1, len(d.Points))
		}
	}
	if slices.ContainsFunc(d.Openings, func(w Way) bool { return !d.Has(w.From) || !d.Has(w.To) }) {
		return fmt.Errorf("an opening must name points from 1 to %d, or their images from -1 down", len(d.Points))
	}
	return nil
}
