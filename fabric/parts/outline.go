package parts

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const cm = 0.01

type point = plane.Point

func at(x, y float64) point { return point{X: x, Y: y} }

// line names an edge of a draft, so that seams can be written in a cutter's words.
type line int

const (
	free line = iota // a hem, or any edge that no seam names
	neckline
	sideSeam
	upperSideSeam // above a bust dart
	shoulder
	armhole
	innerWaist // between the centre and the waist dart
	outerWaist // between the waist dart and the side seam
	waistDartIn
	waistDartOut
	bustDartIn
	bustDartOut
	bandTop
	goreSeam
	overarm
	underarm
	cuff
	necklineFoot // across the bottom of a square neckline
	lowerArmhole // below a princess seam
	centreFront
	hipSideSeam // below the waist
	hipDartIn
	hipDartOut
	upperPrincess // above the point of the bust, or the shoulder blade
	lowerPrincess
	hipPrincess
	topEdge // of a strapless bodice
	cuffEnd
	standTop
	backNeckline // of a hood
	napeSeam
	crownSeam
)

// roles has the lines that belong at a level of the body.
var roles = map[line]pattern.Role{innerWaist: pattern.Waist, outerWaist: pattern.Waist, bandTop: pattern.Waist, topEdge: pattern.StraplessTop}

// outline is a counter-clockwise chain of edges, drawn one after another.
type outline struct {
	edges []pattern.Edge
	lines []line
	end   point
}

func startAt(p point) *outline { return &outline{end: p} }

func (o *outline) start() point { return plane.Of(o.edges[0].From) }

func (o *outline) draw(name line, curve pattern.Curve, to point) {
	edge := pattern.Edge{From: o.end.Vec(), Curve: curve, Role: roles[name]}
	o.edges, o.lines, o.end = append(o.edges, edge), append(o.lines, name), to
}

func (o *outline) straight(name line, to point) { o.draw(name, nil, to) }

// curve sets out towards one control point and arrives from the other.
func (o *outline) curve(name line, leaving, arriving, to point) {
	o.draw(name, pattern.Bezier{leaving.Vec(), arriving.Vec()}, to)
}

// round cuts a corner as a French curve does. A fullness of 0.55 gives a quarter of an ellipse, and more keeps closer to the corner.
func (o *outline) round(name line, corner point, fullness float64, to point) {
	o.curve(name, o.end.Towards(corner, fullness), to.Towards(corner, fullness), to)
}

// swing follows a circle about centre, counter-clockwise for a positive angle.
func (o *outline) swing(name line, centre point, angle float64) {
	o.draw(name, pattern.Arc(angle), centre.Add(o.end.Sub(centre).Turn(angle)))
}

// dart runs in to tip and out again. Its legs close in on each other well before the tip,
// which spreads the shaping along the dart; straight legs would raise a cone at its end.
func (o *outline) dart(in, out line, tip, to point) {
	from := o.end
	mouth := from.Towards(to, 0.5)
	controls := func(leg point) (nearMouth, nearTip point) {
		across := leg.Sub(mouth)
		return mouth.Towards(tip, 0.4).Add(across.Scale(0.72)), mouth.Towards(tip, 0.8).Add(across.Scale(0.07))
	}
	nearMouth, nearTip := controls(from)
	o.curve(in, nearMouth, nearTip, tip)
	nearMouth, nearTip = controls(to)
	o.curve(out, nearTip, nearMouth, to)
}

// mirrored returns the reflection in the y axis, walked backwards so that it is still counter-clockwise.
func (o *outline) mirrored() *outline {
	reflect := func(v mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{-v[0], v[1]} }
	m := startAt(at(-o.end.X, o.end.Y))
	for i := len(o.edges) - 1; i >= 0; i-- {
		curve := o.edges[i].Curve
		if b, ok := curve.(pattern.Bezier); ok {
			curve = pattern.Bezier{reflect(b[1]), reflect(b[0])}
		}
		m.draw(o.lines[i], curve, plane.Of(reflect(o.edges[i].From)))
	}
	return m
}

// edge returns the first edge of that name, and where it ends.
func (o *outline) edge(name line) (e pattern.Edge, end point) {
	i := slices.Index(o.lines, name)
	if end = o.end; i+1 < len(o.edges) {
		end = plane.Of(o.edges[i+1].From)
	}
	return o.edges[i], end
}

// closed returns the outline as a piece, with one more edge that leads back to its start.
func (o *outline) closed() pattern.Piece {
	return pattern.Piece{Edges: append(slices.Clip(o.edges), pattern.Edge{From: o.end.Vec()})}
}

// length returns the length of the edges of that name.
func (o *outline) length(name line) float64 {
	piece, total := o.closed(), 0.0
	for i, l := range o.lines {
		if l == name {
			total += float64(piece.Length(i))
		}
	}
	return total
}

// solve returns the value between low and high at which a rising function reaches its target, or the nearer end.
func solve(rising func(float64) float64, target, low, high float64) float64 {
	for range 24 {
		if middle := (low + high) / 2; rising(middle) < target {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// follow goes on along another outline, from one of its edges to its end.
func (o *outline) follow(other *outline, from int) {
	o.edges, o.lines, o.end = append(o.edges, other.edges[from:]...), append(o.lines, other.lines[from:]...), other.end
}

// backUp rubs out a length from the end of the last edge.
func (o *outline) backUp(length float64) {
	last, piece := len(o.edges)-1, o.closed()
	parts := piece.Split(last, 1-length/float64(piece.Length(last)))
	o.edges[last], o.end = parts[0], plane.Of(parts[1].From)
}
