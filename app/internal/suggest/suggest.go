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

// around returns a line of all four quarters as one run, clockwise seen from above, from the centre back. That is how an upper edge's outline runs.
func around(trunk [2][2]quarter, l line) (quarters [4][]draft.Ref) {
	return [4][]draft.Ref{trunk[back][left][l], trunk[front][left][l], trunk[front][right][l], trunk[back][right][l]}
}
