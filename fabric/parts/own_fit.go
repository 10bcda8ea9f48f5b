package parts

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// drawnForHeight is the stature that a pattern file is taken to be drawn for, since it names no body: GarmentCode's mean, m.
const drawnForHeight = 1.72

// numbers lists the indices of all its pieces.
func (p ownPart) numbers() []int {
	all := make([]int, len(p.Pieces))
	for i := range all {
		all[i] = i
	}
	return all
}

func (p ownPart) middle() mgl32.Vec3 {
	middle, _ := p.Middle(p.EdgesOf(p.numbers()...)...)
	return middle
}

// farEnd returns the middle of the openings by which it is not joined, and their length.
func (p ownPart) farEnd() (mgl32.Vec3, float32) {
	joining := edgesIn(p.join)
	return p.Middle(slices.DeleteFunc(slices.Concat(p.Openings()...), func(ref pattern.EdgeRef) bool { return slices.Contains(joining, ref) })...)
}

func (p ownPart) insideOut() bool {
	centre, outwards := p.middle(), float32(0)
	for i, piece := range p.Pieces {
		middle, _ := p.Middle(p.EdgesOf(i)...)
		outwards += piece.Area() * piece.Facing().Dot(middle.Sub(centre))
	}
	return outwards < 0
}

// reversed returns the part with each piece's face on its other side.
func (p ownPart) reversed() ownPart {
	p.Pieces, p.Seams, p.join = slices.Clone(p.Pieces), slices.Clone(p.Seams), slices.Clone(p.join)
	renumber := func(ref *pattern.EdgeRef) { ref.Edge = len(p.Pieces[ref.Piece].Edges) - 1 - ref.Edge }
	for i := range p.Pieces {
		p.Pieces[i] = p.Pieces[i].Reversed()
	}
	for i := range p.Seams {
		renumber(&p.Seams[i].A)
		renumber(&p.Seams[i].B)
	}
	for i := range p.join {
		renumber(&p.join[i].edge)
		p.join[i].backwards = !p.join[i].backwards
	}
	return p
}

// mirrored returns the part for the other arm.
func (p ownPart) mirrored() ownPart {
	p = p.reversed()
	reflect := func(v *mgl32.Vec3) { v[0] = -v[0] }
	for i := range p.Pieces {
		piece := &p.Pieces[i]
		piece.Name += " mirrored"
		reflect(&piece.Placement.Origin)
		reflect(&piece.Placement.X)
		reflect(&piece.Placement.Y)
	}
	for i := range p.join {
		reflect(&p.join[i].ends[0])
		reflect(&p.join[i].ends[1])
	}
	return p
}

// berth is where a part is to go on the wearer.
type berth struct {
	girth float64    // of the opening that it meets, m
	at    mgl32.Vec3 // where the middle of its own is to hang
	along mgl32.Vec3 // the way that it runs from there
}

// grading returns how many times wider and longer the part is to be cut, given the way that it runs and how far, m.
func (p ownPart) grading(s sizes, to berth, length float64) (wider, longer float64) {
	const gathered = 1.4 // an opening that is this much too long is taken to be meant so
	top, girth := p.Middle(edgesIn(p.join)...)
	stature := float64(s.Height) / drawnForHeight
	switch wider, longer = to.girth/float64(girth), stature; {
	case p.slot == Cuff:
		return wider, longer
	case p.met > 0: // it keeps the ease or the gathers that it had
		wider = to.girth / p.met
	case p.slot != Collar && wider*gathered < stature:
		wider = stature
	}
	_, hem := p.farEnd()
	switch {
	case p.slot == Collar, p.slot == Skirt && hem > 2*girth && len(p.Pieces) <= 4: // stretched one way, a ring would hang with an uneven hem
		return wider, wider
	case p.slot == Sleeve:
		return wider, min(math.Sqrt(wider*stature), s.armLength/length)
	}
	// What the hips need beyond that is eased into the waist.
	most := 2 * wider
	for _, depth := range []float64{0.5 * s.waistToHip, s.waistToHip} {
		if cloth := p.girthAt(top.Y() - float32(0.8*depth/stature)); cloth > 0 {
			wider = max(wider, min(1.04*s.girthBelowWaist(depth)*float64(s.Waist)/cloth, most))
		}
	}
	return wider, min(longer, (float64(s.WaistHeight-s.Floor)-10*cm)/length)
}

// girthAt returns how much cloth a level plane cuts through, m.
func (p ownPart) girthAt(height float32) (girth float64) {
	for i, piece := range p.Pieces {
		outline, across := p.Placed(p.EdgesOf(i)...), mgl32.Vec3{0, 1, 0}.Cross(piece.Facing()).Normalize()
		for k := 1; k < len(outline); k++ {
			// The outline goes up on the right of the face, and comes down on the left.
			if a, b := outline[k-1], outline[k]; (a.Y() < height) != (b.Y() < height) {
				crossing := a.Add(b.Sub(a).Mul((height - a.Y()) / (b.Y() - a.Y())))
				girth += float64(crossing.Dot(across)) * math.Copysign(1, float64(b.Y()-a.Y()))
			}
		}
	}
	return girth
}

// fitted returns the part cut to size, and moved from where its file hangs it to a berth.
func (w *workroom) fitted(p ownPart, s sizes, to berth) ownPart {
	var from mgl32.Vec3
	for _, l := range p.join {
		from = from.Add(l.ends[0].Add(l.ends[1]).Mul(0.5 / float32(len(p.join))))
	}
	if p.slot != Collar {
		from, _ = p.Middle(edgesIn(p.join)...)
	}
	far, _ := p.farEnd()
	along, turn := to.along, mgl32.Ident3()
	if reach := far.Sub(from).Vec2(); p.slot.onArms() && reach.Len() > 0 {
		along = reach.Normalize().Vec3(0)
		turn = mgl32.Rotate3DZ(float32(math.Atan2(float64(along.Cross(to.along).Z()), float64(along.Dot(to.along)))))
	}
	wider, longer := p.grading(s, to, max(float64(far.Sub(from).Dot(along)), 1*cm))
	grade := func(axis mgl32.Vec3) mgl32.Mat3 {
		return mgl32.Ident3().Mul(float32(wider)).Add(axis.OuterProd3(axis).Mul(float32(longer - wider)))
	}
	move := func(point mgl32.Vec3) mgl32.Vec3 { return to.at.Add(turn.Mul3x1(grade(along).Mul3x1(point.Sub(from)))) }

	fit := p
	fit.Pieces, fit.join = slices.Clone(p.Pieces), slices.Clone(p.join)
	for i, piece := range p.Pieces {
		x, y := piece.Placement.X, piece.Placement.Y
		down := geom.Unit(mgl32.Vec3{x.Dot(along), y.Dot(along), 0}) // on the flat piece
		fit.Pieces[i] = piece.Stretched(grade(down).Mat2())
		fit.Pieces[i].Placement = pattern.Placement{X: turn.Mul3x1(x), Y: turn.Mul3x1(y)}
		was, _ := p.Middle(p.EdgesOf(i)...)
		is, _ := fit.Middle(fit.EdgesOf(i)...)
		origin := move(was).Sub(is)
		if upright(piece) { // it hangs in the plane of the other fronts or backs
			f := facing(math.Copysign(1, float64(was.Z()-from.Z())))
			origin[2] = w.hang(f, 0).Origin.Z() + float32(f)*cm - is.Z()
		}
		fit.Pieces[i].Placement.Origin = origin
	}
	for i, l := range p.join {
		fit.join[i].ends = [2]mgl32.Vec3{move(l.ends[0]), move(l.ends[1])}
	}
	return fit
}

// upright reports whether a piece hangs square to the body's front or back.
func upright(piece pattern.Piece) bool { return mgl32.Abs(piece.Facing().Z()) > 0.99 }
