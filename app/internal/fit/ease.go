package fit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Tape is what a tape tells of one garment at one region, as the figure stands. Its lengths are in m.
type Tape struct {
	Body, Cut float32 // both 0 where the cloth does not go round
	Below     float32 // how far from the body's tape the cloth's was laid
	Stiffness float32 // of the fabric along it, N/m; 0 if it does not hug one limb or the trunk
	Knit      bool
	Grips     bool // it holds on by being smaller than the body
	Elastic   bool
	Slot      parts.Slot // of the part that it lies on, if the garment is made of parts
}

// Taken reports whether there is an Ease.
func (t Tape) Taken() bool { return t.Cut > 0 }

// Ease is how much longer the cloth is cut than the body measures.
func (t Tape) Ease() float32 { return t.Cut - t.Body }

// tailor lays tapes on a standing frame.
type tailor struct {
	knife
	atlas atlas
	layer int
}

func (t tailor) garment() *drape.Garment { return &t.Outfit.Garments[t.layer] }

func (t tailor) tape(r scene.Region) (tightest Tape) {
	switch r {
	case neck:
		return t.alongNeckline()
	case shoulders:
		return t.acrossShoulders()
	case crotch:
		return t.throughCrotch()
	}
	for _, plane := range t.atlas.planesOf(r) {
		if tape := t.round(r, plane); tape.Taken() && (!tightest.Taken() || tape.Ease() < tightest.Ease()) {
			tightest = tape
		}
	}
	return tightest
}

// shifts returns how far below a region's own tape the cloth's may be laid, cm. As on a sewing table, a bust and a sleeve
// are taken just under the armhole, a waist at its band, and a garment that stops short at its hem.
func shifts(r scene.Region) []float32 {
	switch r {
	case bust, upperArm:
		return []float32{0, 1, 2, 3, 4, 5, 6, 7, 8}
	case waist:
		return []float32{0, 1, -1, 2, -2, 3, -3, 4, -4, -5, -6}
	case hip, thigh:
		return []float32{0, -2, -4, -6, -8, -10, -12}
	case wrist:
		return []float32{0, -1, -2, -3, -4}
	}
	return []float32{0}
}

// round takes a girth at the first level where cloth goes round it. A garment's waist is its narrowest place, wherever that has come to lie.
func (t tailor) round(r scene.Region, girth Plane) (tape Tape) {
	const narrower = 0.01 // m
	for _, cm := range shifts(r) {
		if next := t.roundAt(r, girth, cm/100); next.Taken() && (!tape.Taken() || next.Cut < tape.Cut-narrower) {
			tape = next
		}
		if tape.Taken() && r != waist {
			break
		}
	}
	return tape
}

// roundAt takes the innermost ring of cloth so far below a girth.
func (t tailor) roundAt(r scene.Region, girth Plane, below float32) Tape {
	plane := girth.moved(below)
	var ring Ring
	for _, c := range t.cloth(plane, t.layer, func(p *drape.Piece) bool { return p.OnTrunk() != onArm(r) }) {
		if !c.encloses(plane, plane.At) {
			continue
		}
		if other := t.ring(plane, t.layer, c, t.skin(plane)); ring.piece == nil || other.Cut < ring.Cut {
			ring = other
		}
	}
	if ring.piece == nil {
		return Tape{}
	}
	tape := Tape{Body: t.atlas.Values()[tapes[r]], Cut: ring.Cut, Below: below, Stiffness: ring.stiffness, Knit: ring.piece.Stretches()}
	tape.Slot, _ = ring.piece.Slot()
	tape.Grips = ring.piece.Is("waistband", "leggings", "strapless")
	onLegs := paired(r) && !onArm(r)
	if ring.limbs > 0 && (onLegs || r == hip && below != 0) {
		tape.Body = ring.Body
	}
	if onLegs && ring.limbs > 1 { // a skirt
		tape.Stiffness = 0
	}
	if shorter, _ := t.garment().Elastic(scene.Waist); r == waist {
		tape.Elastic = shorter > 0
	}
	return tape
}

func (t tailor) flatLength(sides [][2]int32) (length float32) {
	for _, side := range sides {
		length += t.Outfit.Flat[side[0]].Sub(t.Outfit.Flat[side[1]]).Len()
	}
	return length
}

// alongNeckline follows the seam of a collar, or else the bare edge.
func (t tailor) alongNeckline() Tape {
	edge := t.seam(func(of, to *drape.Piece) bool { return of.OnTrunk() && to.Is("collar", "hood") })
	if edge == nil {
		edge = t.garment().Edge(scene.Neckline)
	}
	if edge == nil {
		return Tape{}
	}
	return Tape{Body: t.atlas.Neck, Cut: t.flatLength(edge), Slot: parts.Neckline}
}

// seam returns the sides of triangles along which some pieces are sewn to others.
func (t tailor) seam(joins func(of, to *drape.Piece) bool) [][2]int32 {
	sewn := map[int32]bool{}
	for _, ends := range t.Outfit.Stitches {
		if a, b := t.garment().PieceOf(ends[0]), t.garment().PieceOf(ends[1]); a != nil && b != nil {
			sewn[ends[0]], sewn[ends[1]] = sewn[ends[0]] || joins(a, b), sewn[ends[1]] || joins(b, a)
		}
	}
	return slices.DeleteFunc(geom.Outline(t.Outfit.Triangles), func(side [2]int32) bool { return !sewn[side[0]] || !sewn[side[1]] })
}

// tops returns the highest point of a seam on each side of a plane: first on the side that it faces.
func (t tailor) tops(seam [][2]int32, between Plane) (tops [2]mgl32.Vec3) {
	for _, side := range seam {
		for _, v := range side {
			if p := t.Unlifted[v]; p.Y() > tops[between.side(p)].Y() {
				tops[between.side(p)] = p
			}
		}
	}
	return tops
}

// acrossShoulders goes from the top of one sleeve to the top of the other.
func (t tailor) acrossShoulders() Tape {
	tips := t.tops(t.seam(func(of, to *drape.Piece) bool { return of.OnTrunk() && to.Is("sleeve") }), t.atlas.midline())
	if tips[0].Y() == 0 || tips[1].Y() == 0 {
		return Tape{}
	}
	return Tape{Body: t.atlas.ShoulderWidth, Cut: tips[0].Sub(tips[1]).Len(), Slot: parts.Bodice}
}

// throughCrotch lays the seam between two legs beside a taut tape that goes under the body between the same two levels.
func (t tailor) throughCrotch() Tape {
	const near = 0.03 // m
	a, lies := t.atlas, map[*drape.Piece]mgl32.Vec3{}
	for i, p := range t.garment().Pieces {
		lies[&t.garment().Pieces[i]] = middle(t.Unlifted[p.Vertices.Start:p.Vertices.End]).Sub(a.Centre)
	}
	seam, across := t.seam(func(of, to *drape.Piece) bool { return lies[of].X() > near && lies[to].X() < -near && lies[of].Y() < 0 }), Plane{a.Crotch, mgl32.Vec3{0, 0, 1}}
	if !slices.ContainsFunc(seam, func(side [2]int32) bool { return mgl32.Abs(across.offset(t.Unlifted[side[0]])) < near }) {
		return Tape{} // a skirt's centre seams do not meet
	}
	tops, ends, path := t.tops(seam, across), [2]mgl32.Vec3{a.Crotch, a.Crotch}, []mgl32.Vec3{a.Crotch}
	for _, outline := range t.skin(a.midline()) {
		for _, p := range outline.points {
			if half := across.side(p); p.Y() <= tops[half].Y() && p.Y() >= a.CrotchHeight {
				if path = append(path, p); p.Y() > ends[half].Y() {
					ends[half] = p
				}
			}
		}
	}
	short := tops[0].Y() - ends[0].Y() + tops[1].Y() - ends[1].Y() // by which the skin's last points fall short
	return Tape{
		Body: a.midline().girth(path) - ends[0].Sub(ends[1]).Len() + short, Cut: t.flatLength(seam),
		Knit: t.garment().PieceOf(seam[0][0]).Stretches(), Slot: parts.Trousers,
	}
}
