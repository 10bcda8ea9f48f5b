package parts

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// workroom collects a garment's pieces and seams, and hangs the pieces round the wearer.
type workroom struct {
	pattern pattern.Pattern
	wearer  Figure
	part    string // that the pieces being added are cut as

	runSeams []runSeam

	// waistline is the lower edge of a bodice that has a skirt or trousers below it: front and back, then the wearer's left and right.
	waistline   [2][2]run  // each from the centre to the side seam
	waistHeight [2]float64 // at which it hangs before it is sewn, at the centre front and back, m
}

// run is a chain of edges that are sewn as one.
type run []pattern.EdgeRef

// cutAs names the part that the pieces added from now on belong to.
func (w *workroom) cutAs(slot Slot, part string) {
	w.part = slot.String() + "=" + strings.ToLower(part)
}

// addPiece starts a piece, which has no edges yet.
func (w *workroom) addPiece(name string, place pattern.Placement) {
	w.pattern.Pieces = append(w.pattern.Pieces, pattern.Piece{Name: name, Part: w.part, Placement: place})
}

// facing is the way that a piece's face looks along z.
type facing float32

const (
	front facing = 1
	back  facing = -1
)

// facings is the order of all that comes as a front and a back.
var facings = [2]facing{front, back}

func (f facing) String() string {
	if f == front {
		return "front"
	}
	return "back"
}

// panel finds the edges of a piece, or of a pair of pieces, on the wearer's left and on the right.
type panel [2]map[line]pattern.EdgeRef

// runs returns the panel's edges that have these names, on the wearer's left and on the right. It skips any that it lacks.
func (p panel) runs(names ...line) (runs [2]run) {
	for side, edges := range p {
		for _, name := range names {
			if edge, found := edges[name]; found {
				runs[side] = append(runs[side], edge)
			}
		}
	}
	return runs
}

func newPanel(drawn, mirrored map[line]pattern.EdgeRef, f facing) panel {
	if f == front {
		return panel{drawn, mirrored}
	}
	return panel{mirrored, drawn} // seen from behind, the wearer's left is at -x
}

const (
	clearance    = 3 * cm   // between the body and a hanging piece
	shoulderLift = 2.5 * cm // so that a shoulder seam closes over the shoulder, not through it
)

// hang returns a placement upright before or behind the wearer, with the piece's origin at a height.
func (w *workroom) hang(f facing, height float64) pattern.Placement {
	z := w.wearer.FrontZ + clearance
	if f == back {
		z = w.wearer.BackZ - clearance
	}
	return pattern.Placement{Origin: mgl32.Vec3{w.wearer.Centre.X(), float32(height), z}, X: mgl32.Vec3{float32(f), 0, 0}, Y: mgl32.Vec3{0, 1, 0}}
}

// fromShoulder hangs a piece whose y = 0 is at the side of the neck.
func (w *workroom) fromShoulder(f facing) pattern.Placement {
	return w.hang(f, float64(w.wearer.SideNeck.Y())+shoulderLift)
}

// onFold adds a symmetric piece, of which half is drawn: from the centre line, out to +x, up and back to the centre line.
func (w *workroom) onFold(name string, half *outline, f facing, place pattern.Placement) panel {
	w.addPiece(name+" "+f.String(), place)
	return newPanel(w.extendPiece(half), w.extendPiece(half.mirrored()), f)
}

// pair adds a piece and its mirror image. place is told which way along x, 1 or -1, is outwards for each.
func (w *workroom) pair(name string, o *outline, f facing, place func(outwards float32) pattern.Placement) panel {
	return w.leftAndRight(name+" "+f.String(), o, f, place)
}

// leftAndRight is pair for pieces that are neither fronts nor backs. The one that is drawn is the left if f is front.
func (w *workroom) leftAndRight(name string, o *outline, f facing, place func(outwards float32) pattern.Placement) panel {
	add := func(o *outline, outwards float32) map[line]pattern.EdgeRef {
		side := "left "
		if outwards < 0 {
			side = "right "
		}
		w.addPiece(side+name, place(outwards))
		return w.extendPiece(o)
	}
	return newPanel(add(o, float32(f)), add(o.mirrored(), -float32(f)), f)
}

// both places the two pieces of a pair alike, for a pair that is drawn with the centre line at x = 0.
func both(place pattern.Placement) func(float32) pattern.Placement {
	return func(float32) pattern.Placement { return place }
}

// extendPiece adds edges to the newest piece, and returns them by name.
func (w *workroom) extendPiece(o *outline) map[line]pattern.EdgeRef {
	index := len(w.pattern.Pieces) - 1
	piece := &w.pattern.Pieces[index]
	refs := map[line]pattern.EdgeRef{}
	for i, name := range o.lines {
		refs[name] = pattern.EdgeRef{Piece: index, Edge: len(piece.Edges) + i}
	}
	piece.Edges = append(piece.Edges, o.edges...)
	return refs
}

// join sews the edges that have these names on both panels, on both sides of the body.
func (w *workroom) join(a, b panel, names ...line) {
	for _, name := range names {
		w.sew(a, name, b, name)
	}
}

func (w *workroom) sew(a panel, aLine line, b panel, bLine line) {
	for side := range a {
		w.pattern.Seams = append(w.pattern.Seams, pattern.Seam{A: a[side][aLine], B: b[side][bLine]})
	}
}

// sewDownCentre joins a panel's left to its right, in a seam that is pressed or fastened as like is.
func (w *workroom) sewDownCentre(p panel, name line, like pattern.Seam) {
	like.A, like.B = p[0][name], p[1][name]
	w.pattern.Seams = append(w.pattern.Seams, like)
}

// pressLastJoin folds the newest seam on each side of the body, by an angle as in pattern.Fold.
func (w *workroom) pressLastJoin(angle float32) {
	seams := w.pattern.Seams
	seams[len(seams)-2].Fold, seams[len(seams)-1].Fold = angle, angle
}

// turnOver sews one panel on the face of another, along the edges of that name, and presses the seam to an angle.
func (w *workroom) turnOver(under, over panel, name line, angle float32) {
	for side := range under {
		w.pattern.Seams = append(w.pattern.Seams, pattern.Seam{A: under[side][name], B: over[side][name], SameDirection: true, Fold: angle})
	}
}

// gather sews elastic along a panel's edges of that name.
func (w *workroom) gather(p panel, name line, elastic pattern.Elastic) {
	for _, edges := range p {
		w.pattern.Pieces[edges[name].Piece].Edges[edges[name].Edge].Elastic = elastic
	}
}
