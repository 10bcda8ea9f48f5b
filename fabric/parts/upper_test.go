package parts_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
)

func anyTop(r *rand.Rand) parts.Design {
	d := parts.Design{parts.Bodice: {Part: "tee"}}
	slots := parts.Slots()[:parts.Skirt]
	if r.IntN(2) == 0 {
		d[parts.Skirt].Part = "a-line"
	}
	for _, slot := range slots {
		if next := d.With(slot, anyChoice(r, slot)); next.Check() == nil && next[parts.Bodice].Part != "" {
			d = next
		}
	}
	return d
}

func drafted(t *testing.T, d parts.Design, f parts.Figure) pattern.Pattern {
	t.Helper()
	p, err := parts.Draft("garment", d, f, f)
	if err != nil {
		t.Fatalf("%v\n%v\n%+v", err, d, f)
	}
	return p
}

// mostGathered is how many times longer one side of a seam may be than the other.
func mostGathered(a, b pattern.Piece) float32 {
	switch either := a.Part + " " + b.Part; {
	case a.Part != b.Part && strings.Contains(either, "cuff"):
		return 2.5
	case strings.Contains(either, "sleeve=puff"), strings.Contains(either, "skirt"):
		return 1.7
	case strings.Contains(either, "sleeve"):
		return 1.3
	}
	return 1.15
}

func TestAnyTopSewsUpOnAnyFigure(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 8))
	for trial := range 600 {
		d, f := anyTop(r), randomFigure(r)
		p := drafted(t, d, f)
		if holes, loops := holesIn(p), len(p.Openings()); holes != d.Openings() || loops != holes {
			t.Fatalf("%v has %d holes and %d loops of free edges, want %d", d, holes, loops, d.Openings())
		}
		for _, seam := range p.Seams {
			a, b := p.Pieces[seam.A.Piece], p.Pieces[seam.B.Piece]
			if x, y := length(p, seam.A), length(p, seam.B); max(x, y) > mostGathered(a, b)*min(x, y)+0.003 {
				t.Fatalf("%v joins %.3f m of the %s to %.3f m of the %s\n%+v", d, x, a.Name, y, b.Name, f)
			}
		}
		if trial%10 == 0 {
			if _, err := sew.Cut(p, 0.04); err != nil {
				t.Fatalf("%v: %v\n%+v", d, err, f)
			}
		}
	}
}

func TestASliderChangesAPartOnlyIfThePartListsIt(t *testing.T) {
	for _, slot := range parts.Slots()[:parts.Skirt] {
		for _, part := range slot.Parts() {
			if part.About == "" || part.Tags == nil {
				t.Errorf("the %s %s is not described", part.Name, slot)
			}
			d := designOf(t, "bodice=tee sleeve=long").With(slot, parts.Choice{Part: part.Name})
			checkSliders(t, d, slot, part)
		}
	}
}

func TestAnotherSleeveLeavesTheBodiceAsItWasCut(t *testing.T) {
	for _, bodice := range []string{"tee", "darted", "princess", "shirt"} {
		cut := func(sleeve string) []pattern.Piece {
			pieces := drafted(t, designOf(t, "collar=peter-pan skirt=a-line bodice="+bodice+" sleeve="+sleeve), woman).Pieces
			return slices.DeleteFunc(pieces, func(p pattern.Piece) bool { return p.Part == "sleeve="+sleeve })
		}
		for _, sleeve := range parts.Sleeve.Parts() {
			if !reflect.DeepEqual(cut(sleeve.Name), cut("short")) {
				t.Errorf("a %s sleeve changes the rest of a %s dress", sleeve.Name, bodice)
			}
		}
	}
}

func TestEveryPieceHasItsOwnNameAndSaysWhichPartItIs(t *testing.T) {
	for _, style := range parts.Styles() {
		named := map[string]bool{}
		for _, piece := range drafted(t, style.Design, woman).Pieces {
			name, part, _ := strings.Cut(piece.Part, "=")
			if slot, err := parts.ParseSlot(name); err != nil || style.Design[slot].Part != part || named[piece.Name] {
				t.Errorf("%s: the %s is cut as %q, or is not the first of that name", style.Name, piece.Name, piece.Part)
			}
			named[piece.Name] = true
		}
	}
}

func TestOnlyAShirtFastens(t *testing.T) {
	for _, bodice := range parts.Bodice.Parts() {
		p := drafted(t, designOf(t, "bodice="+bodice.Name), woman)
		if fastens := slices.ContainsFunc(p.Seams, func(s pattern.Seam) bool { return s.Closure }); fastens != (bodice.Name == "shirt") {
			t.Errorf("the %s fastens: %t", bodice.Name, fastens)
		}
	}
}

// checkSliders fails unless just the sliders that a part lists change it.
func checkSliders(t *testing.T, d parts.Design, slot parts.Slot, part parts.Part) {
	usual := drafted(t, d, woman)
	for _, slider := range parts.Sliders() {
		for _, end := range []float32{-1, 1} {
			slid := d
			slid[slot].Sliders[slider] = end
			if changed := !reflect.DeepEqual(drafted(t, slid, woman), usual); changed != slices.Contains(part.Sliders, slider) {
				t.Errorf("a %s of %g changes the %s %s: %t", slider, end, part.Name, slot, changed)
			}
		}
	}
}
