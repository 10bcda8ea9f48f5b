package parts

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// sewOwnParts adds the design's pattern files to a garment whose other seams are closed.
func (w *workroom) sewOwnParts(s sizes, d Design, waist waistSeam) error {
	for _, slot := range Slots() {
		if !d[slot].Own() {
			continue
		}
		parts, err := readOwn(slot, d[slot].Part)
		if err != nil {
			return err
		}
		w.cutAs(slot, d[slot].Part)
		for side, part := range parts {
			opening := w.openingFor(slot, side)
			switch {
			case slot >= Skirt:
				w.hangOwn(s, part, waist, opening)
			case opening == nil:
				return fmt.Errorf("%s: the garment has no opening for a %s", d[slot].Part, slot)
			default:
				part = w.fitted(part, s, w.berthFor(slot, side, opening))
				w.sewRound(opening, w.addOwn(part, pattern.NoRole), slot == Collar)
			}
		}
		if err := w.pattern.Check(); err != nil {
			return fmt.Errorf("%s: once it is cut to fit: %w", d[slot].Part, err)
		}
	}
	return nil
}

// openingFor returns the loop of free edges that a slot's part meets, on the wearer's left (0) or right if it is for an arm.
func (w *workroom) openingFor(slot Slot, side int) run {
	var found [][]pattern.EdgeRef
	for _, loop := range w.pattern.Openings() {
		low, high := geom.Bounds(w.pattern.Placed(loop...))
		centre := w.wearer.Centre.X()
		onSide := [2]bool{low.X() > centre, high.X() < centre}
		onLeg := strings.HasPrefix(w.pattern.Pieces[loop[0].Piece].Part, Trousers.String())
		if !onLeg && (slot.onArms() && onSide[side] || !slot.onArms() && onSide == [2]bool{}) {
			found = append(found, loop)
		}
	}
	if found == nil {
		return nil
	}
	return slices.MinFunc(found, func(a, b []pattern.EdgeRef) int {
		return cmp.Compare(slot.inwardness(w.pattern, a), slot.inwardness(w.pattern, b))
	})
}

func (w *workroom) berthFor(slot Slot, side int, opening run) berth {
	middle, girth := w.pattern.Middle(opening...)
	middle[2] = (w.wearer.FrontZ + w.wearer.BackZ) / 2
	if slot == Collar {
		return berth{float64(girth), middle, mgl32.Vec3{0, 1, 0}}
	}
	// A sleeve or a cuff goes on the arm's own axis, which the middle of a deep armhole or of a wide sleeve is below.
	onSide := func(p mgl32.Vec3) mgl32.Vec3 {
		return mgl32.Vec3{w.wearer.Centre.X() + float32(1-2*side)*(p.X()-w.wearer.Centre.X()), p.Y(), middle.Z()}
	}
	joint := onSide(w.wearer.ShoulderTip.Add(w.wearer.Armpit).Mul(0.5))
	along, reach := onSide(w.wearer.WristCentre).Sub(joint).Normalize(), float32(clearance)
	if slot == Cuff {
		reach = middle.Sub(joint).Dot(along) + 1*cm
	}
	above := mgl32.Vec3{0, shoulderLift, 0} // since it is drawn in and down as it is sewn
	return berth{float64(girth), joint.Add(along.Mul(reach)).Add(above), along}
}

// hangOwn sews a skirt or trousers to an opening. On the bare waist, where there is none, it gets elastic.
func (w *workroom) hangOwn(s sizes, part ownPart, waist waistSeam, opening run) {
	middle, _ := part.Middle(edgesIn(part.join)...)
	_, high := geom.Bounds(part.Placed(edgesIn(part.join)...))
	top := float32(min(waist.height[0], waist.height[1], float64(w.wearer.WaistHeight)-waist.drop/2))
	part = w.fitted(part, s, berth{
		girth: 2 * (waist.length[0] + waist.length[1]), along: mgl32.Vec3{0, -1, 0},
		at: mgl32.Vec3{w.wearer.Centre.X(), top - (high.Y() - middle.Y()), (w.wearer.FrontZ + w.wearer.BackZ) / 2},
	})
	if join := w.addOwn(part, waist.role); waist.bare() {
		w.drawIn(edgesIn(join), elasticGrip*float64(s.Waist), casingWidth)
	} else {
		w.sewRound(opening, join, false)
	}
}

// addOwn adds a part's pieces and seams, and returns its joining edges, which alone have a role.
func (w *workroom) addOwn(part ownPart, role pattern.Role) []link {
	first := len(w.pattern.Pieces)
	for _, piece := range part.Pieces {
		for slices.ContainsFunc(w.pattern.Pieces, func(other pattern.Piece) bool { return other.Name == piece.Name }) {
			piece.Name = part.slot.String() + " " + piece.Name
		}
		piece.Part = w.part
		w.pattern.Pieces = append(w.pattern.Pieces, piece)
		w.changeEdges(w.pattern.EdgesOf(len(w.pattern.Pieces)-1), func(e *pattern.Edge) { e.Role = pattern.NoRole })
	}
	for _, seam := range part.Seams {
		seam.A.Piece, seam.B.Piece = seam.A.Piece+first, seam.B.Piece+first
		w.pattern.Seams = append(w.pattern.Seams, seam)
	}
	for i := range part.join {
		part.join[i].edge.Piece += first
	}
	w.changeEdges(edgesIn(part.join), func(e *pattern.Edge) { e.Role = role })
	return part.join
}

// sewRound sews a part's edges evenly round an opening, starting wherever and going whichever way keeps the stitches shortest.
// With bringUp, each upright piece is first held up to the stretch that it is sewn to.
func (w *workroom) sewRound(opening run, join []link, bringUp bool) {
	var round []link
	for _, edge := range opening {
		round = append(round, linkAlong(w.pattern, edge))
	}
	round = inOrder(w.pattern, round)
	join, start := w.align(round, join)
	stretches := w.shareOut(edgesIn(round), w.placesOn(round, join, start))
	if bringUp {
		w.bringUp(join, stretches)
	}
	for i, l := range join {
		w.sewRunsLike(stretches[i], run{l.edge}, pattern.Seam{SameDirection: !l.backwards, Fold: l.fold})
	}
	w.closeRuns()
}

// align returns the joining edges in the order of an opening, and the share of the way round it at which they start.
func (w *workroom) align(round, join []link) (aligned []link, start float64) {
	const samples = 240
	sample := func(links []link) (points [samples]mgl32.Vec3) {
		marks := w.marksOf(edgesIn(links))
		for k := range points {
			share := (float64(k) + 0.5) / samples
			i, _ := slices.BinarySearch(marks, share)
			ends := links[i-1].ends
			points[k] = ends[0].Add(ends[1].Sub(ends[0]).Mul(float32((share - marks[i-1]) / (marks[i] - marks[i-1]))))
		}
		return points
	}
	var otherWay []link
	for _, l := range slices.Backward(join) {
		otherWay = append(otherWay, l.turned())
	}
	fixed, least := sample(round), float32(math.MaxFloat32)
	for _, links := range [][]link{join, otherWay} {
		points := sample(links)
		for shift := range samples {
			var sum float32
			for k, p := range points {
				sum += p.Sub(fixed[(k+shift)%samples]).LenSqr()
			}
			if sum < least {
				least, aligned, start = sum, links, float64(shift)/samples
			}
		}
	}
	return aligned, start
}

// placesOn returns where each joining edge begins on an opening, as shares of its length. Corners that nearly meet
// are eased together, and so, from further apart, are the seams at which both pass between the front and the back.
func (w *workroom) placesOn(round, join []link, start float64) []float64 {
	corners, marks := w.marksOf(edgesIn(round)), w.marksOf(edgesIn(join))
	slack := cornerSlack / w.lengthOf(edgesIn(round))
	before := func(links []link, i int) int { return (i + len(links) - 1) % len(links) }
	crosses := func(links []link, i int) bool {
		return mgl32.Abs(links[i].ends[0].Z()-links[before(links, i)].ends[1].Z()) > 10*cm
	}
	places := make([]float64, len(join))
	for i := range places {
		place, last := start+marks[i], before(join, i)
		reach := min(marks[i+1]-marks[i], marks[last+1]-marks[last]) / 3
		places[i] = math.Mod(place, 1)
		for k := range round {
			if gap := math.Abs(math.Remainder(corners[k]-place, 1)); gap < reach && (gap < slack || crosses(join, i) && crosses(round, k)) {
				places[i], reach = corners[k], gap
			}
		}
	}
	return places
}

// shareOut cuts a loop into the runs that begin at some places, which go round it in order.
func (w *workroom) shareOut(loop run, places []float64) []run {
	corners, count := w.marksOf(loop), len(places)
	begins := slices.Compact(slices.Sorted(slices.Values(slices.Concat(places, corners[:len(loop)]))))
	cuts := map[pattern.EdgeRef][]float64{}
	stretches := loop.divide(corners, begins, true, cuts)
	renumbered := w.splitEdges(cuts)

	runs := make([]run, count)
	for i := range runs {
		from, to := slices.Index(begins, places[i]), slices.Index(begins, places[(i+1)%count])
		for k := from; k != to || runs[i] == nil; k = (k + 1) % len(begins) {
			runs[i] = append(runs[i], renumbered(stretches[k]))
		}
	}
	return runs
}

// bringUp moves a collar's upright pieces beside the stretches of neckline that they are sewn to. Files often hang them far above.
func (w *workroom) bringUp(join []link, stretches []run) {
	own, met := map[int]run{}, map[int]run{}
	for i, l := range join {
		own[l.edge.Piece], met[l.edge.Piece] = append(own[l.edge.Piece], l.edge), append(met[l.edge.Piece], stretches[i]...)
	}
	for i, edges := range own {
		if piece := &w.pattern.Pieces[i]; upright(*piece) {
			from, _ := w.pattern.Middle(edges...)
			to, _ := w.pattern.Middle(met[i]...)
			piece.Placement.Origin = piece.Placement.Origin.Add(mgl32.Vec3{to.X() - from.X(), to.Y() - from.Y() + 1*cm, 0})
		}
	}
}
