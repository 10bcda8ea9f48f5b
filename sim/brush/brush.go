// Package brush is an ink brush after Chu and Tai 2002, "An Efficient Brush Model for Physically Based 3D Painting".
//
// [Dip] begins a stroke, [Stroke.MoveTo] draws it, and [Paper.Lay] turns its footprints into ink.
//
// The tuft is a spine of segments that shorten towards its tip, with a lateral node on each side of every joint. It has no inertia:
// at each step it takes the shape of least bend, stretch and friction energy that stays above the paper.
// The paper is the plane z = 0, and lengths are in metres.
package brush

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Tuft describes a brush.
type Tuft struct {
	Width   float32 // across its belly, at rest, m
	Wetness float32 // from 0 to 1. Water holds the hairs together, and in whatever shape they are left
}

// Length is that of the hair.
func (t Tuft) Length() float32 { return slenderness * t.Width }

// Hand is how the brush is held.
type Hand struct {
	At       mgl32.Vec2 // where the tip would touch if the tuft were straight
	Pressure float32    // 0 just touches, 1 is down to the belly, and below 0 is off the paper
	Lean     mgl32.Vec2 // the way that the handle's top leans, as long as its angle from upright in radians
}

// mostLean is as far as a handle can lean and keep its ferrule off the paper, in radians.
const mostLean = 1.05

// Within the model, lengths are in units of the tuft's.
const (
	segments    = 7
	shortening  = 0.82 // of each segment, from the one before
	slenderness = 3.6  // the tuft's length over its width
	belly       = 0.5 / slenderness
	deepest     = 0.66 // that the hand presses
)

// joint describes a segment, the spring at its root, and the node at its end.
type joint struct {
	length, stiffness float64
	along, radius     float64 // of the node: its share of the way to the tip, and the tuft's radius there
}

var joints = func() (all [segments]joint) {
	length, along := (1-shortening)/(1-math.Pow(shortening, segments)), 0.0
	for i := range all {
		taper := math.Pow(1-0.92*along, 5) // fewer hairs reach the tip, and each is finer there
		all[i] = joint{length: length, stiffness: 0.06 * taper / (length * length), along: along + length, radius: radiusAt(along + length)}
		length, along = length*shortening, along+length
	}
	return all
}()

// radiusAt is the outline of a dressed tuft: swelling from the ferrule, and drawn to a point.
func radiusAt(along float64) float64 {
	return belly * ((0.86+0.62*along)*(1-math.Pow(min(along, 1), 1.9)) + 0.03)
}

// shape is what the minimisation chooses.
type shape struct {
	ways    [segments]mgl64.Vec3 // of the segments, of length 1
	lateral [segments][2]float64 // how far each node's left and right neighbours are from it
}

// Brush is a tuft in some shape. A copy goes its own way.
type Brush struct {
	Tuft
	shape
	root, axis mgl64.Vec3 // of the ferrule, and down the handle

	nodes  [segments]mgl64.Vec3
	asides [segments]mgl64.Vec3 // level, and to the left of each segment
	forces [segments]float64    // with which the paper holds each node up
	set    [segments]mgl64.Vec3 // the bend that water keeps in each joint
}

// New returns a straight brush, held off the paper however hard the hand would press.
func New(tuft Tuft, hand Hand) *Brush {
	b := &Brush{Tuft: tuft}
	hand.Pressure = min(hand.Pressure, 0)
	b.hold(hand)
	for i, j := range joints {
		b.ways[i], b.lateral[i], b.asides[i] = b.axis, [2]float64{j.radius, j.radius}, mgl64.Vec3{math.Sqrt2 / 2, math.Sqrt2 / 2, 0}
	}
	b.settle()
	return b
}

func (b *Brush) hold(hand Hand) {
	lean := mgl64.Vec2{float64(hand.Lean[0]), float64(hand.Lean[1])}
	b.axis = mgl64.Vec3{0, 0, -1}
	if angle := lean.Len(); angle > 0 {
		sin, cos := math.Sincos(min(angle, mostLean))
		b.axis = lean.Mul(-sin / angle).Vec3(-cos)
	}
	at := mgl64.Vec3{float64(hand.At[0]), float64(hand.At[1]), 0}.Mul(1 / float64(b.Length()))
	b.root = at.Sub(b.axis).Add(mgl64.Vec3{0, 0, b.axis.Z() * deepest * float64(min(hand.Pressure, 1))})
}

// Step moves the hand, which should be by no more than a tenth of the tuft's width, and returns how many iterations the new shape took.
func (b *Brush) Step(hand Hand) (iterations int) {
	root, axis := b.root, b.axis
	b.hold(hand)
	turn := mgl64.QuatBetweenVectors(axis, b.axis)
	for i := range b.ways {
		b.ways[i], b.set[i] = turn.Rotate(b.ways[i]), turn.Rotate(b.set[i])
	}
	p := b.pose(b.root.Sub(root))
	iterations = p.minimise()
	b.shape = p.shape
	for i, force := range p.multipliers {
		b.forces[i] = (b.forces[i] + force) / 2 // or the weight would hop from node to node
	}
	b.settle()
	return iterations
}

// settle notes what the next step starts from.
func (b *Brush) settle() {
	const mostSet = 0.3 // radians, at the tip of a soaked brush
	b.nodes = b.nodesFrom(b.root)
	for i, j := range joints {
		bend, limit := b.bend(i, b.axis), mostSet*j.along*float64(b.Wetness*b.Wetness)
		b.set[i] = bend.Mul(min(1, limit/max(bend.Len(), 1e-12)))
	}
	for i := segments - 1; i >= 0; i-- { // an upright segment has no side of its own, and takes the next one's
		level := mgl64.Vec3{-b.ways[i].Y(), b.ways[i].X(), 0}
		b.asides[i] = level.Add(b.asides[min(i+1, segments-1)].Mul(0.05)).Add(mgl64.Vec3{1e-9, 0, 0}).Normalize()
	}
}

func (s *shape) nodesFrom(root mgl64.Vec3) (nodes [segments]mgl64.Vec3) {
	for i, j := range joints {
		root = root.Add(s.ways[i].Mul(j.length))
		nodes[i] = root
	}
	return nodes
}

// bend is the change of direction at a joint. Its length is near enough the angle.
func (s *shape) bend(i int, axis mgl64.Vec3) mgl64.Vec3 {
	if i > 0 {
		axis = s.ways[i-1]
	}
	return s.ways[i].Sub(axis)
}

// Section is an ellipse across the tuft.
type Section struct {
	Middle     mgl32.Vec3
	Way, Aside mgl32.Vec3 // towards the tip, and level across it; each of length 1
	Along      float32    // its share of the way from the ferrule to the tip
	Wide, Deep float32    // its half axes: along Aside, and square to that
	Split      float32    // the share of its width that is gaps between clumps of hair
}

// Sections returns those at the ferrule and at each node. A tuft that spreads grows as much thinner, until it parts instead.
func (b *Brush) Sections() []Section {
	const thinnest = 0.62 // as a share of its depth at rest
	length := float64(b.Length())
	single := func(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }
	ferrule := float32(radiusAt(0) * length)
	sections := []Section{{Middle: single(b.root.Mul(length)), Way: single(b.axis), Aside: single(b.asides[0]), Wide: ferrule, Deep: ferrule}}
	for i, j := range joints {
		left, right := max(b.lateral[i][0], j.radius/2), max(b.lateral[i][1], j.radius/2)
		wide := (left + right) / 2
		sections = append(sections, Section{
			Middle: single(b.nodes[i].Add(b.asides[i].Mul((left - right) / 2)).Mul(length)),
			Way:    single(b.ways[i].Add(b.ways[min(i+1, segments-1)]).Normalize()), Aside: single(b.asides[i]), Along: float32(j.along),
			Wide: float32(wide * length), Deep: float32(j.radius * max(j.radius/wide, thinnest) * length),
			Split: float32(max(1-(j.radius+0.1*belly)/wide/thinnest, 0)),
		})
	}
	return sections
}
