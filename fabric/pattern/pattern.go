// Package pattern describes a garment as a cutter does: flat pieces, the seams that join them,
// and where each piece is held up to the body before sewing. Lengths are in metres.
//
// Write a [Pattern] out, or get one from [ReadGarmentCode] or package parts; package sew meshes it.
package pattern

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// Pattern is one garment. Outlines are sewing lines, without seam allowance.
type Pattern struct {
	Name   string
	Pieces []Piece
	Seams  []Seam
	Tacks  []Tack
}

// Piece is one flat piece of cloth, with the warp along its y axis.
// Its face is the side from which its edges are seen to run counter-clockwise.
type Piece struct {
	Name      string
	Part      string // what it is cut as, such as "sleeve=puff"; pieces of one name and part lie alike on the body
	Edges     []Edge // a closed loop: each edge ends where the next begins
	Folds     []Fold
	Placement Placement
	Holes     [][]mgl32.Vec2 // polygons that are cut out of it
}

// Edge is a stretch of a piece's outline.
type Edge struct {
	From    mgl32.Vec2
	Curve   Curve // nil for a straight edge
	Role    Role
	Elastic Elastic // the zero value is none
}

// Elastic is a tape sewn flat along an edge, which it gathers.
type Elastic struct {
	Length    float32 // at rest, as a share of the edge's
	Width     float32 // m
	Stiffness float32 // tension per unit of engineering strain, N
}

// WaistElastic is a soft knitted tape such as a skirt has. Drawn out to its edge's length, it pulls with 2.6 N.
func WaistElastic() Elastic { return Elastic{Length: 0.85, Width: 0.025, Stiffness: 15} }

// Fold is a straight crease pressed into a piece. It may end on the outline, or at the end of another fold.
type Fold struct {
	From, To mgl32.Vec2
	Angle    float32 // from flat, radians: above 0 a ridge on the face, and below 0 a valley
	Elastic  Elastic // sewn along it, with its width on either side; a fold that has one may lie flat
}

// Role says where on the body an edge belongs.
type Role uint8

// The roles that an edge can have.
const (
	NoRole       Role = iota
	Waist             // level with the waist
	LeftCollar        // beside the neck, on the wearer's left
	RightCollar       // beside the neck, on the wearer's right
	StraplessTop      // level with the armpits
)

// Seam joins two whole edges. If they differ in length, the longer is gathered evenly.
type Seam struct {
	A, B EdgeRef
	// SameDirection joins start to start, as on a lapel that is turned over. Otherwise
	// the start of one edge meets the end of the other, and the face carries on across the seam.
	SameDirection bool
	Fold          float32 // the angle that it is pressed to, as in a Fold on A's face; 0 lies open
	Closure       bool    // it is not sewn but fastened, as a shirt's front is
}

// Tack stitches an edge or a fold onto a line within a piece, as for a pocket or a tuck. The start of one track meets that of the other.
type Tack struct{ From, To Track }

// Track is a chain of points on a piece.
type Track struct {
	Piece  int
	Points []mgl32.Vec2
}

// EdgeRef names an edge by its indices in Pattern.Pieces and Piece.Edges.
type EdgeRef struct{ Piece, Edge int }

// Placement holds a piece in the world, flat or rolled.
type Placement struct {
	Origin mgl32.Vec3 // where the piece's (0, 0) is, before it is rolled
	X, Y   mgl32.Vec3 // its axes: of unit length, and at right angles
	Roll   Roll       // the zero value leaves it flat
}

// Roll bends a piece round a cylinder, as a sleeve is held round an arm.
type Roll struct {
	Radius   float32    // m; above 0, the cylinder is on the side opposite to X × Y
	Across   mgl32.Vec2 // the unit direction on the piece that goes round it
	Touching float32    // how far that way from (0, 0) the flat piece touches it, m
}

// At returns where a point of the piece is in the world.
func (p Placement) At(flat mgl32.Vec2) mgl32.Vec3 {
	point, r := p.Origin.Add(p.X.Mul(flat[0])).Add(p.Y.Mul(flat[1])), p.Roll
	if r.Radius == 0 {
		return point
	}
	round := flat.Dot(r.Across) - r.Touching
	sin, cos := math.Sincos(float64(round / r.Radius))
	across := p.X.Mul(r.Across[0]).Add(p.Y.Mul(r.Across[1]))
	return point.Add(across.Mul(r.Radius*float32(sin) - round)).Sub(p.X.Cross(p.Y).Mul(r.Radius * float32(1-cos)))
}

// Area returns the area inside the piece's outline, less its holes, m².
func (p Piece) Area() float32 {
	outline, _ := p.outline()
	area := math.Abs(plane.Area(outline))
	for _, hole := range p.Holes {
		area -= math.Abs(plane.Area(plane.Widen(hole)))
	}
	return float32(area)
}

// Length returns the length of an edge along its curve, m.
func (p Piece) Length(edge int) float32 {
	return float32(plane.Length(p.trace(edge)))
}

// Trace returns points along an edge, both ends included, close enough to stand for its curve.
func (p Piece) Trace(edge int) []mgl32.Vec2 { return plane.Narrow(p.trace(edge)) }

// outline returns the traced edges as one polygon, and the edge that each of its sides is part of.
func (p Piece) outline() (polygon []plane.Point, edgeOf []int) {
	for edge := range p.Edges {
		chain := p.trace(edge)
		for _, point := range chain[:len(chain)-1] {
			polygon, edgeOf = append(polygon, point), append(edgeOf, edge)
		}
	}
	return polygon, edgeOf
}
