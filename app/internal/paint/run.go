// Package paint turns a scene's brush strokes into pictures: on a garment's pieces, or on a flat swatch.
package paint

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/sim/brush"
)

// Cloth is the flat pieces that are painted on.
type Cloth interface {
	// Name is the same for two cloths that take a stroke alike.
	Name() string
	// Bounds returns the box round a piece, and false if there is none of that name.
	Bounds(piece string) (low, high mgl32.Vec2, found bool)
	// Beside returns the pieces that are joined to one within some reach of a place, in metres. A piece may be joined to itself.
	Beside(at scene.Spot, reach float32) []Neighbour
}

// Neighbour is a piece, and how to move a place into its coordinates from those of the piece beside it.
type Neighbour struct {
	Piece string
	Move  mgl32.Mat3
	// Seam is for a dart, whose two sides are so near that ink could reach the wrong one. It is the line between them,
	// before the move: its dot product with a place's x, y and 1 is above zero on this side. Otherwise it is zero.
	Seam mgl32.Vec3
}

func moved(by mgl32.Mat3, p mgl32.Vec2) mgl32.Vec2 { return by.Mul3x1(p.Vec3(1)).Vec2() }

// Route finds the shortest way from one place to another, within a piece or over one seam. It returns the move into the second's
// coordinates and how far it is, which is infinite if there is no such way.
func Route(c Cloth, from, to scene.Spot) (move mgl32.Mat3, distance float32) {
	const longestLeap = 0.15 // m
	distance = float32(math.Inf(1))
	if from.Piece == to.Piece {
		move, distance = mgl32.Ident3(), to.Flat.Sub(from.Flat).Len()
	}
	if to.Piece == "" { // the swatch's edges are joined for the ink, but not for the hand
		return move, distance
	}
	for _, n := range c.Beside(from, longestLeap) {
		if over := to.Flat.Sub(moved(n.Move, from.Flat)).Len(); n.Piece == to.Piece && over < longestLeap && crosses(n, over, distance, to) {
			move, distance = n.Move, over
		}
	}
	return move, distance
}

// crosses tells whether the way over a seam is the one that was taken, given its length and that of any other.
func crosses(n Neighbour, over, other float32, to scene.Spot) bool {
	const slack = 0.001 // m
	return over < other && n.Seam.Dot(moved(n.Move.Inv(), to.Flat).Vec3(1)) < slack
}

// run is a stroke as far as it has been drawn. The brush keeps to one plane, into which each piece that it comes to is unfolded.
type run struct {
	scene.Stroke
	brush   *brush.Stroke // nil while the stroke is on pieces that the garment lacks
	toPiece mgl32.Mat3    // from that plane to the last touch's piece
	papers  map[string]*brush.Paper
}

func newRun(b scene.Brush) *run {
	return &run{Stroke: scene.Stroke{Brush: b}, papers: map[string]*brush.Paper{}}
}

// drawTo goes on to the end of a stroke that begins as the run's does.
func (r *run) drawTo(stroke scene.Stroke, c Cloth, texel float32) {
	for i := len(r.Touches); i < len(stroke.Touches); i++ {
		touch := stroke.Touches[i]
		if _, _, found := c.Bounds(touch.At.Piece); !found {
			r.brush = nil
			continue
		}
		reach := tuftOf(r.Brush).Length()
		if r.brush != nil {
			move, distance := Route(c, stroke.Touches[i-1].At, touch.At)
			if r.toPiece, reach = move.Mul3(r.toPiece), reach+distance; math.IsInf(float64(distance), 1) {
				r.brush = nil
			}
		}
		if r.brush == nil {
			r.toPiece, reach = mgl32.Ident3(), tuftOf(r.Brush).Length()
			seed := int(1e4*touch.At.Flat.X()) + 7919*int(1e4*touch.At.Flat.Y())
			r.brush = brush.Dip(tuftOf(r.Brush), brush.Ink{Strength: r.Strength, RunsOut: r.RunsOut, Seed: seed}, r.approach(stroke.Touches[i:]))
		}
		r.brush.MoveTo(r.hand(touch), func(f *brush.Footprint) {
			r.lay(f, c, texel, c.Beside(scene.Spot{Piece: touch.At.Piece, Flat: moved(r.toPiece, f.Middle())}, reach), touch.At.Piece)
		})
	}
	r.Stroke = stroke
}

// lay puts a footprint on a piece and on those beside it.
func (r *run) lay(f *brush.Footprint, c Cloth, texel float32, beside []Neighbour, piece string) {
	on := func(piece string) *brush.Paper {
		if r.papers[piece] == nil {
			r.papers[piece] = brush.NewPaper(texel, texelsOf(c, piece, texel))
		}
		return r.papers[piece]
	}
	var dart mgl32.Vec3
	for _, n := range beside {
		on(n.Piece).Lay(f, n.Move.Mul3(r.toPiece), n.Move.Inv().Transpose().Mul3x1(n.Seam.Mul(-1)))
		dart = dart.Add(n.Seam)
	}
	on(piece).Lay(f, r.toPiece, dart)
}

// approach returns where the brush comes down from. An upright one is already on its way, as a painter's is: pressed end on, it would buckle.
func (r *run) approach(touches []scene.Touch) brush.Hand {
	const upright = 0.35 // radians
	hand, way := r.hand(touches[0]), mgl32.Vec2{0.7, -0.7}
	if len(touches) > 1 && touches[1].At.Piece == touches[0].At.Piece && touches[1].At.Flat != hand.At {
		way = touches[1].At.Flat.Sub(hand.At).Normalize()
	}
	hand.At = hand.At.Sub(way.Mul(0.5 * tuftOf(r.Brush).Length() * hand.Pressure * max(1-hand.Lean.Len()/upright, 0)))
	return hand
}

func tuftOf(b scene.Brush) brush.Tuft { return brush.Tuft{Width: b.Width, Wetness: b.Wetness} }

func (r *run) hand(t scene.Touch) brush.Hand {
	toPlane := r.toPiece.Inv()
	return brush.Hand{At: moved(toPlane, t.At.Flat), Pressure: t.Pressure, Lean: toPlane.Mat2().Mul2x1(t.Lean)}
}

// texelsOf returns those that a piece covers. They count downwards.
func texelsOf(c Cloth, piece string, texel float32) image.Rectangle {
	low, high, _ := c.Bounds(piece)
	count := func(metres float32) int { return int(math.Round(float64(metres / texel))) }
	return image.Rect(count(low.X()), -count(high.Y()), count(high.X()), -count(low.Y()))
}

// Pose is the shape of a brush over one place. Its sections are about that place, in its piece's coordinates.
type Pose struct {
	scene.Brush
	At       scene.Spot
	Sections []brush.Section
	Ink      float32 // the share that the tip still has
}

// Resting returns the pose of a fresh brush that is about to touch.
func Resting(b scene.Brush, t scene.Touch) Pose {
	return Pose{b, t.At, brush.New(tuftOf(b), brush.Hand{Pressure: hovering, Lean: t.Lean}).Sections(), 1}
}

const hovering = -0.05 // the pressure of a brush that is just clear

// poses returns the brush as it is at the last touch, and as it is left when it is lifted from there.
func (r *run) poses() (pressed, lifted Pose) {
	if r.brush == nil {
		return pressed, lifted
	}
	last := r.Touches[len(r.Touches)-1]
	pose := func(s *brush.Stroke) Pose {
		sections, turn := s.Sections(), r.toPiece.Mat2().Mat3()
		for i, section := range sections {
			sections[i].Middle = moved(r.toPiece, section.Middle.Vec2()).Sub(last.At.Flat).Vec3(section.Middle.Z())
			sections[i].Way, sections[i].Aside = turn.Mul3x1(section.Way), turn.Mul3x1(section.Aside)
		}
		return Pose{r.Brush, last.At, sections, s.Left()}
	}
	raised, hand := *r.brush, r.hand(last)
	hand.Pressure = hovering
	raised.MoveTo(hand, func(*brush.Footprint) {})
	return pose(r.brush), pose(&raised)
}
