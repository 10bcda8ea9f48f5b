package parts

import (
	"cmp"
	"fmt"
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
			case opening == nil:
				return fmt.Errorf("%s: the garment has no opening for a %s", d[slot].Part, slot)
			case slot >= Skirt:
				w.hangOwn(s, part, waist, opening)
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

// hangOwn sews a skirt or trousers to an opening.
func (w *workroom) hangOwn(s sizes, part ownPart, waist waistSeam, opening run) {
	middle, _ := part.Middle(edgesIn(part.join)...)
	_, high := geom.Bounds(part.Placed(edgesIn(part.join)...))
	top := float32(min(waist.height[0], waist.height[1], float64(w.wearer.WaistHeight)-waist.drop/2))
	part = w.fitted(part, s, berth{
		girth: 2 * (waist.length[0] + waist.length[1]), along: mgl32.Vec3{0, -1, 0},
		at: mgl32.Vec3{w.wearer.Centre.X(), top - (high.Y() - middle.Y()), (w.wearer.FrontZ + w.wearer.BackZ) / 2},
	})
	w.sewRound(opening, w.addOwn(part, waist.role), false)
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
