package suggest

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// alike reports whether two panels are one shape, or each other's mirror images.
func (t *tailor) alike(a, b panel) bool {
	p, q := t.Piece(a.name), t.Piece(b.name)
	return a.shape.kind == b.shape.kind && math.Abs(plane.Area(p.Outline())/plane.Area(q.Outline())-1) < 0.002 &&
		math.Abs(plane.Length(plane.Closed(p.Outline()))/plane.Length(plane.Closed(q.Outline()))-1) < 0.002
}

// stand turns a panel upright, and returns it as it is then.
func (t *tailor) stand(p panel) panel {
	if p.turn != 0 {
		t.Piece(p.name).Turn(p.turn)
		p.turn = 0
	}
	return p
}

// partner returns the mirror image of a panel, which is made if the pattern has only the one.
func (t *tailor) partner(p panel, isMirror func(panel) bool) panel {
	if at := slices.IndexFunc(t.panels, func(q panel) bool { return q.name != p.name && t.alike(p, q) && isMirror(q) }); at >= 0 {
		return t.stand(t.panels[at])
	}
	image := p
	image.name, image.mirrored = t.MirrorCopy(p.name), !p.mirrored
	for s, lines := range p.lines {
		for l, refs := range lines {
			image.lines[1-s][l] = nil
			for _, ref := range slices.Backward(refs) {
				image.lines[1-s][l] = append(image.lines[1-s][l], draft.Ref{Piece: image.name, ID: ref.ID})
			}
		}
	}
	return image
}

// onFold reports whether a half has no allowance at its centre, and some elsewhere.
func (t *tailor) onFold(p panel) bool {
	piece, fold := t.Piece(p.name), p.lines[0][centre]
	return len(fold) == 1 && piece.Edge(fold[0].ID).Allowance == 0 && t.Curve(fold[0]).IsStraight() &&
		slices.ContainsFunc(piece.Edges, func(e draft.Edge) bool { return e.Allowance > 0 })
}

// hang places a whole panel, or a half and its partner, on one face of the body, and returns its lines on the wearer's left and right.
func (t *tailor) hang(p panel, zone draft.Zone, face int) (quarters [2]quarter) {
	p = t.stand(p)
	paired := slices.ContainsFunc(t.panels, func(q panel) bool { return q.mirrored != p.mirrored && t.alike(p, q) })
	if slices.Contains([]kind{bodice, centrePanel, skirt}, p.shape.kind) && !p.shape.whole && !paired && t.onFold(p) {
		whole, err := t.Change(false, func(c *draft.Cutter) { c.Unfold(p.lines[0][centre][0]) })
		if err == nil {
			for _, found := range recognise(whole.Piece(p.name)) {
				if found.shape.whole && found.shape.kind == p.shape.kind && found.turn == 0 {
					*t.Draft, p = *whole, found
				}
			}
		}
	}
	if p.shape.whole { // seen from the front, the wearer's left is on the right
		t.place(p.name, draft.Place{Zone: zone, Back: face == back})
		return [2]quarter{p.lines[1-face], p.lines[face]}
	}
	for on, half := range t.pair(p, face) {
		t.place(half.name, draft.Place{Zone: zone, Back: face == back, Side: 1 - 2*on})
		quarters[on] = half.lines[0]
	}
	t.sew(quarters[left][centre], quarters[right][centre])
	return quarters
}

// pair returns an upright half and its partner, on the wearer's left and right of one face.
func (t *tailor) pair(p panel, face int) [2]panel {
	image := t.partner(p, func(q panel) bool { return q.mirrored != p.mirrored })
	if p.mirrored == (face == back) {
		return [2]panel{p, image}
	}
	return [2]panel{image, p}
}

// frontAndBack chooses the two panels that go together best, at a cost that is infinite if there are no two.
// frontness tells them apart where their names do not.
func (t *tailor) frontAndBack(fronts, backs []panel, frontness func(panel) float64, seams ...line) (best [2]panel, least float64) {
	least = math.Inf(1)
	for _, f := range fronts {
		for _, b := range backs {
			if f.name == b.name || !f.shape.whole && t.alike(f, b) && f.mirrored != b.mirrored {
				continue
			}
			cost := f.cost + b.cost
			if f.shape.kind == b.shape.kind && frontness(f) < frontness(b) {
				cost++
			}
			for face, p := range [2]panel{f, b} {
				if calledRole[1-face].MatchString(p.name) && !calledRole[face].MatchString(p.name) {
					cost += 3
				}
			}
			for _, l := range seams {
				if b.lines[0][l] != nil {
					cost += t.unequal(f.lines[0][l], b.lines[0][l])
				}
			}
			if cost < least {
				best, least = [2]panel{f, b}, cost
			}
		}
	}
	return best, least
}

// extent is the size of the box round some of a panel's edges, when it is upright.
func (t *tailor) extent(p panel, l line) draft.Point {
	var points []draft.Point
	for _, ref := range p.lines[0][l] {
		points = append(points, plane.Map(t.Curve(ref).Trace(), func(at draft.Point) draft.Point { return at.Turn(p.turn) })...)
	}
	return plane.Extent(points)
}
