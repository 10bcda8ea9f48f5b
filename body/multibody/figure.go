// Package multibody reads, writes, resizes and poses figures made of rigid hyperellipsoids, as crash
// simulators use them, and fits one to any body.
//
// A Figure keeps the frame and the units of its file: metres, kilograms and degrees, with z up.
// Its [Figure.Rig] is in the frame of package body.
//
// Start with [Read] or [FromRig].
package multibody

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Extension ends the name of a figure's file.
const Extension = ".mbdef"

// Figure is segments, and joints between them that form no loop.
// Its methods change nothing, so goroutines may share one.
type Figure struct {
	Segments []Segment
	Joints   []Joint
}

// Joint ties two segments together at a point, and limits how they turn about it.
type Joint struct {
	Name          string
	DisplaySize   float32 // m
	Parent, Child Socket
	NoContact     bool   // the two segments may pass through each other
	Type          string // as in the file; the limits alone say how the joint moves
	LimitFrame    Angles // turns the axes that the limits are measured from, in both sockets alike

	Cone  Range // of the angle between the two sockets' long axes
	Plane Range // of the angle by which the child's long axis leaves the joint's plane
	Twist Range // of the turn about that axis
}

// Socket is one end of a joint.
type Socket struct {
	Segment     int        // counted from 0
	Position    mgl32.Vec3 // in that segment's frame, m
	Orientation Angles     // in that segment's frame
}

// Range holds the limits of an angle, in degrees.
type Range struct{ Lower, Upper float32 }

// Mass returns the sum of the segments' masses, kg.
func (f *Figure) Mass() float32 {
	sum := 0.0
	for _, s := range f.Segments {
		sum += float64(s.Mass)
	}
	return float32(sum)
}

// Height returns a person's height when standing, however the figure is drawn,
// and the extent along z of anything else, m.
func (f *Figure) Height() float32 {
	low, high := extent(f.upright().solids, up)
	return high - low
}

// Notes tells of what is odd about the figure, and how it is taken.
func (f *Figure) Notes() (notes []string) {
	widest, gap := "", 0.005*f.Height()
	for _, j := range f.Joints {
		if apart := f.place(j.Parent).Sub(f.place(j.Child)).Len(); apart > gap {
			widest, gap = j.Name, apart
		}
	}
	if widest != "" {
		notes = append(notes, fmt.Sprintf("the two ends of joint %q are %.1f cm apart; the segments stay where the file puts them", widest, 100*gap))
	}
	if parts := len(f.Segments) - len(f.Joints); parts > 1 {
		notes = append(notes, fmt.Sprintf("the joints leave the figure in %d separate parts", parts))
	}
	if _, err := f.anatomy(); err != nil {
		notes = append(notes, fmt.Sprintf("the figure cannot be posed, because %v", err))
	}
	return notes
}

// place returns where a socket is in the file's frame.
func (f *Figure) place(s Socket) mgl32.Vec3 { return f.Segments[s.Segment].solid().place(s.Position) }

// extent returns the least and the greatest reach of the solids along a unit vector.
func extent(solids []solid, along mgl32.Vec3) (low, high float32) {
	low, high = math.MaxFloat32, -math.MaxFloat32
	for _, s := range solids {
		middle, reach := s.centre.Dot(along), s.reach(along)
		low, high = min(low, middle-reach), max(high, middle+reach)
	}
	return low, high
}
