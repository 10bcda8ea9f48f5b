package parts_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

func anyLower(r *rand.Rand) (d parts.Design) {
	for d[parts.Skirt].Part+d[parts.Trousers].Part == "" || d.Check() != nil {
		for _, slot := range []parts.Slot{parts.Bodice, parts.Skirt, parts.Trousers, parts.Waistband} {
			if d[slot] = anyChoice(r, slot); r.IntN(3) == 0 {
				d[slot] = parts.Choice{}
			}
		}
	}
	return d
}

func TestAnySkirtOrTrousersSewUpOnAnyFigure(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 13))
	for trial := range 500 {
		d, f := anyLower(r), randomFigure(r)
		p := drafted(t, d, f)
		if holes := holesIn(p); holes != d.Openings() {
			t.Fatalf("%v has %d holes, want %d", d, holes, d.Openings())
		}
		for _, seam := range p.Seams {
			a, b := p.Pieces[seam.A.Piece], p.Pieces[seam.B.Piece]
			lower := strings.HasPrefix(a.Part, "skirt") || strings.HasPrefix(a.Part, "trousers")
			if x, y := length(p, seam.A), length(p, seam.B); lower && a.Part == b.Part && max(x, y) > 1.1*min(x, y)+0.003 {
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

func TestALowerPartHasTheSlidersThatItLists(t *testing.T) {
	for _, slot := range parts.Slots()[parts.Skirt:] {
		for _, part := range slot.Parts() {
			d := designOf(t, "skirt=a-line waistband=plain").With(slot, parts.Choice{Part: part.Name})
			checkSliders(t, d, slot, part)
		}
	}
}

// A leg that began across the centre line would have its inseam sewn through the other's.
func TestEachTrouserLegStartsOnItsOwnSide(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 3))
	for range 200 {
		d, f := designOf(t, "waistband=plain"), randomFigure(r)
		for d[parts.Trousers].Part == "" {
			d[parts.Trousers] = anyChoice(r, parts.Trousers)
		}
		p := drafted(t, d, f)
		for i, piece := range p.Pieces {
			if low, high := geom.Bounds(p.Placed(p.EdgesOf(i)...)); strings.HasPrefix(piece.Part, "trousers") && low.X() < 0 && high.X() > 0 {
				t.Fatalf("%v: the %s reaches from %.3f to %.3f m\n%+v", d, piece.Name, low.X(), high.X(), f)
			}
		}
	}
}

func TestTrousersNeedLegs(t *testing.T) {
	legless := woman
	legless.Thigh = 0
	if _, err := parts.Draft("shorts", designOf(t, "trousers=shorts waistband=plain"), legless, woman); err == nil || !strings.Contains(err.Error(), "its legs") {
		t.Errorf("got %v", err)
	}
}
