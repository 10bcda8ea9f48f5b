// Package suggest works out where the pieces of a bare pattern go on the body and how they are sewn,
// from their shapes, lengths and notches. It knows bodices with yokes, princess seams and set-in sleeves, trousers, skirts and bands.
package suggest

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// The wearer's sides and faces, as indices.
const (
	left, right = 0, 1
	front, back = 0, 1
)

// quarter is the lines of one quarter of the trunk, or of one leg's front or back.
type quarter [lineCount][]draft.Ref

// tailor makes the suggestions for one draft.
type tailor struct {
	*draft.Cutter
	panels []panel // that are yet to be used
	spare  []string
}

// Garment takes back earlier suggestions, and makes them afresh for the pieces that have no place and no seam to another.
func Garment(c *draft.Cutter) {
	c.Seams = slices.DeleteFunc(c.Seams, func(s draft.Seam) bool { return s.Suggested })
	for i, p := range c.Pieces {
		if p.Place.Suggested {
			c.Pieces[i].Place, c.Pieces[i].Part = draft.Place{}, ""
		}
	}
	t := &tailor{Cutter: c}
	t.survey()
	top, hasTop := t.top()
	if !hasTop || t.isShort(top) {
		t.bottom(top, hasTop)
	}
	if !slices.Contains(c.Worn(), true) && len(t.spare) > 0 { // the largest, so that there is something to begin with
		t.place(t.spare[0], draft.Place{Zone: draft.Chest})
	}
	for i, worn := range c.Worn() {
		for edge := range c.Pieces[i].Edges {
			if p := &c.Pieces[i]; worn && p.Place.Suggested && p.DartAt(edge) {
				t.sew([]draft.Ref{p.Ref(edge)}, []draft.Ref{p.Ref(edge + 1)})
			}
		}
	}
}

// Place returns where a piece is likely to hang by its shape alone: at the waist, unless it looks like a bodice.
func Place(p *draft.Piece, behind bool) draft.Place {
	if found := recognise(p); len(found) > 0 && found[0].turn == 0 && found[0].shape.kind == bodice {
		return draft.Place{Zone: draft.Chest, Back: behind}
	}
	return draft.Place{Zone: draft.Waist, Back: behind}
}

var (
	unseen     = regexp.MustCompile(`(?i)interfac|fusi|lining|facing`)
	calledRole = [2]*regexp.Regexp{
		front: regexp.MustCompile(`(?i)front|vorder|devant|delanter|davanti|voorpand|frente|перед|前`),
		back:  regexp.MustCompile(`(?i)back|rück|hinter|\bdos\b|espalda|traser|dietro|achter|costas|спин|后|後`),
	}
)

// namedKinds is what a piece can be if its name has one of these words. The first that it has counts.
var namedKinds = []struct {
	words *regexp.Regexp
	kinds []kind
}{
	{regexp.MustCompile(`(?i)collar|cuff|placket|waistband|kragen|bund`), nil},
	{regexp.MustCompile(`(?i)sleeve($|[^l])|ärmel|manche|manga|mouw|рукав|袖`), []kind{sleeve, halfSleeve}},
	{regexp.MustCompile(`(?i)skirt|jupe|falda|юбк`), []kind{skirt, gore}},
}

func couldBe(name string, k kind) bool {
	for _, named := range namedKinds {
		if named.words.MatchString(name) {
			return slices.Contains(named.kinds, k)
		}
	}
	return true
}

// survey recognises the largest of the free pieces.
func (t *tailor) survey() {
	const most = 60
	areas := map[string]float64{}
	for i, worn := range t.Worn() {
		if p := &t.Pieces[i]; !worn && !p.LeftOut && p.Face() > 0 && p.Fault() == nil {
			t.spare, areas[p.Name] = append(t.spare, p.Name), math.Round(1e4*plane.Area(p.Outline()))
		}
	}
	slices.SortStableFunc(t.spare, func(a, b string) int { return cmp.Compare(areas[b], areas[a]) })
	t.spare = t.spare[:min(len(t.spare), most)]
	for _, name := range t.spare {
		for _, found := range recognise(t.Piece(name)) {
			found.cost += 1.5 * areas[name] / areas[t.spare[0]] // of two alternatives, the one with less fullness is the plainer to sew
			if !couldBe(name, found.shape.kind) {
				continue
			}
			if unseen.MatchString(name) {
				found.cost += mostCost
			}
			t.panels = append(t.panels, found)
		}
	}
}

func (t *tailor) length(refs []draft.Ref) (length float64) {
	for _, ref := range refs {
		length += t.Curve(ref).Length()
	}
	return length
}

// unequal is how far two runs are from one length, as a cost.
func (t *tailor) unequal(a, b []draft.Ref) float64 {
	return 10 * math.Abs(math.Log(t.length(a)/t.length(b)))
}

func (t *tailor) sew(a, b []draft.Ref) {
	if len(a) > 0 && len(b) > 0 && !slices.ContainsFunc(slices.Concat(a, b), func(ref draft.Ref) bool { return t.SeamOf(ref) >= 0 }) {
		t.Seams = append(t.Seams, draft.Seam{A: slices.Clone(a), B: slices.Clone(b), Suggested: true})
	}
}

func (t *tailor) place(name string, at draft.Place) {
	at.Suggested = true
	t.Piece(name).Place = at
	t.spare = slices.DeleteFunc(t.spare, func(other string) bool { return other == name })
	t.panels = slices.DeleteFunc(t.panels, func(p panel) bool { return p.name == name })
}

func (t *tailor) ofKind(k kind) []panel {
	return slices.DeleteFunc(slices.Clone(t.panels), func(p panel) bool { return p.shape.kind != k })
}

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

// around returns a line of all four quarters as one run, clockwise seen from above, from the centre back. That is how an upper edge's outline runs.
func around(trunk [2][2]quarter, l line) (quarters [4][]draft.Ref) {
	return [4][]draft.Ref{trunk[back][left][l], trunk[front][left][l], trunk[front][right][l], trunk[back][right][l]}
}
