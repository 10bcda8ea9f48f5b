package parts_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// drawing is a pattern file of upright tubes, in cm.
type drawing struct {
	Panels   map[string]any `json:"panels"`
	Stitches [][2]any       `json:"stitches"`
	inwards  bool           // its pieces face into the tubes
	labelled int            // the edge, from 1, that is labelled as the waist
}

// tube adds a front and a back that hang from a height, and flare to half as wide again. Edge 0 is the hem and 2 the top.
func (d drawing) tube(name string, top, width, length float64) drawing {
	d.panel(name+" front", top, width, length, 1)
	d.panel(name+" back", top, width, length, -1)
	return d.sewn(name+" front", 1, name+" back", 3).sewn(name+" front", 3, name+" back", 1)
}

func (d *drawing) panel(name string, top, width, length, side float64) {
	edges := make([]map[string]any, 4)
	for i := range edges {
		if edges[i] = map[string]any{"endpoints": []int{i, (i + 1) % 4}}; i+1 == d.labelled {
			edges[i]["label"] = "lower_interface"
		}
	}
	turn := 90 - 90*side
	if d.inwards {
		turn += 180
	}
	if d.Panels == nil {
		d.Panels = map[string]any{}
	}
	d.Panels[name] = map[string]any{
		"vertices": [][2]float64{{-0.75 * width, -length}, {0.75 * width, -length}, {width / 2, 0}, {-width / 2, 0}},
		"edges":    edges, "translation": []float64{0, top, 20 * side}, "rotation": []float64{0, turn, 0},
	}
}

func (d drawing) sewn(a string, edgeOfA int, b string, edgeOfB int) drawing {
	d.Stitches = append(d.Stitches, [2]any{map[string]any{"panel": a, "edge": edgeOfA}, map[string]any{"panel": b, "edge": edgeOfB}})
	return d
}

func (d drawing) above(upper, lower string) drawing {
	return d.sewn(upper+" front", 0, lower+" front", 2).sewn(upper+" back", 0, lower+" back", 2)
}

func (d drawing) file(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "Mine.JSON")
	text, err := json.Marshal(map[string]any{"pattern": d})
	if err == nil {
		err = os.WriteFile(path, text, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// checkJoined drafts a design, and checks that it is one surface, with the right openings and no seam that crosses the body.
func checkJoined(t *testing.T, d parts.Design, f parts.Figure) pattern.Pattern {
	t.Helper()
	p := drafted(t, d, f)
	twisted := slices.ContainsFunc(p.Seams, func(s pattern.Seam) bool { return s.SameDirection }) // as between a lapel and a stand
	if holes, loops := holesIn(p), len(p.Openings()); loops != d.Openings() || holes != loops && !twisted {
		t.Fatalf("%v has %d holes and %d loops of free edges, want %d", d, holes, loops, d.Openings())
	}
	m, err := sew.Cut(p, 0.05)
	if err != nil {
		t.Fatalf("%v: %v", d, err)
	}
	for _, stitch := range m.Stitches {
		if a, b := m.Start[stitch[0]], m.Start[stitch[1]]; a.X()*b.X() < -0.002 && p.Pieces[m.Piece[stitch[0]]].Part != p.Pieces[m.Piece[stitch[1]]].Part {
			t.Fatalf("%v: a stitch crosses the body from %v to %v", d, a, b)
		}
	}
	return p
}

func piecesOf(p pattern.Pattern, slot parts.Slot) []pattern.Piece {
	return slices.DeleteFunc(slices.Clone(p.Pieces), func(piece pattern.Piece) bool { return !strings.HasPrefix(piece.Part, slot.String()+"=") })
}

func TestOwnPartsJoinAnyBodiceAndEachOther(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 7))
	for _, like := range []drawing{{}, {inwards: true}} {
		own := map[parts.Slot]string{
			parts.Skirt: like.tube("a", 100, 40, 50).file(t), parts.Sleeve: like.tube("a", 0, 22, 30).file(t),
			parts.Cuff: like.tube("a", 0, 12, 6).file(t), parts.Collar: drawing{}.tube("a", 150, 15, 5).file(t),
		}
		for _, bodice := range []string{"tee", "darted", "princess", "shirt"} {
			for _, others := range []string{"", "waistband=plain sleeve=long", "waistband=elastic neckline=v"} {
				d := designOf(t, "bodice="+bodice+" "+others)
				for slot, path := range own {
					if d[slot].Part == "" {
						d[slot].Part = path
					}
				}
				p := checkJoined(t, d, randomFigure(r))
				for _, piece := range slices.Concat(piecesOf(p, parts.Skirt), piecesOf(p, parts.Cuff)) {
					if piece.Facing().Z()*piece.Placement.Origin.Z() < 0 {
						t.Fatalf("%v: the %s faces the body", d, piece.Name)
					}
				}
				if cuffs := piecesOf(p, parts.Cuff); len(cuffs) != 4 || cuffs[0].Placement.Origin.X()*cuffs[2].Placement.Origin.X() > 0 {
					t.Fatalf("%v: there is not a cuff on each arm", d)
				}
			}
		}
	}
}

func TestAnOwnSkirtIsScaledToItsWaistUnlessItIsGathered(t *testing.T) {
	for width, want := range map[float64]float32{25: 1.2, 45: 1.2, 80: 2.3} { // of the band; the hips ask for some ease
		d := designOf(t, "waistband=plain")
		d[parts.Skirt].Part = drawing{}.tube("a", 100, width, 50).file(t)
		p := checkJoined(t, d, woman)
		var band, skirt float32
		for _, seam := range p.Seams {
			if p.Pieces[seam.A.Piece].Part != p.Pieces[seam.B.Piece].Part {
				band, skirt = band+length(p, seam.A), skirt+length(p, seam.B)
			}
		}
		if mgl32.Abs(skirt/band-want) > 0.15 {
			t.Errorf("a skirt %g cm wide is cut to %.2f times its band, want about %g", width, skirt/band, want)
		}
	}
}

func TestALabelTellsTheOpeningThatJoins(t *testing.T) {
	for labelled, wantShorter := range map[int]bool{0: true, 3: true, 1: false} {
		d := designOf(t, "bodice=darted")
		d[parts.Skirt].Part = drawing{labelled: labelled}.tube("a", 100, 40, 50).file(t)
		p := drafted(t, d, woman)
		for _, loop := range p.Openings() {
			if _, hem := p.Middle(loop...); strings.HasPrefix(p.Pieces[loop[0].Piece].Part, "skirt") {
				_, all := p.Middle(p.EdgesOf(loop[0].Piece)...)
				if top := all - hem/2 - 2*p.Pieces[loop[0].Piece].Length(loop[0].Edge+1); (top < hem/2) != wantShorter {
					t.Errorf("with edge %d labelled, %.2f m is joined and %.2f m left free", labelled-1, top, hem/2)
				}
			}
		}
	}
}

func TestASlotsPiecesAreTakenFromAWholeGarment(t *testing.T) {
	d := designOf(t, "bodice=princess")
	d[parts.Skirt].Part = drawing{}.tube("yoke", 130, 27, 25).tube("Skirt", 100, 40, 40).tube("frill", 58, 90, 10).above("yoke", "Skirt").above("Skirt", "frill").file(t)
	var names []string
	for _, piece := range piecesOf(checkJoined(t, d, woman), parts.Skirt) {
		names = append(names, piece.Name)
	}
	if want := []string{"Skirt back", "Skirt front", "frill back", "frill front"}; !slices.Equal(names, want) {
		t.Errorf("took %q, want %q", names, want)
	}
}

func TestPublishedPatternsGiveTheirParts(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 9))
	for file, pieces := range map[string]map[parts.Slot]int{
		"dress_pencil_specification":   {parts.Skirt: 2},
		"flare_skirt_specification":    {parts.Skirt: 2},
		"js_mean_all_specification":    {parts.Sleeve: 4, parts.Trousers: 4},
		"shirt_mean_specification":     {parts.Sleeve: 4},
		"standing_lapel_specification": {parts.Collar: 4},
		"legacy_jacket":                {parts.Sleeve: 4},
		"legacy_pants_straight_sides":  {parts.Trousers: 4},
		"legacy_skirt_8_panels":        {parts.Skirt: 8},
	} {
		for slot, want := range pieces {
			for _, others := range []string{"bodice=tee", "bodice=darted", "bodice=shirt trousers=wide waistband=plain"} {
				d := designOf(t, others).With(slot, parts.Choice{Part: reference.Path(t, "data/patterns/garmentcode/"+file+".json")})
				if got := len(piecesOf(checkJoined(t, d, randomFigure(r)), slot)); got != want {
					t.Errorf("%s gave %d pieces for the %s, want %d", file, got, slot, want)
				}
			}
		}
	}
}

func TestAFileThatCannotBeJoinedSaysWhy(t *testing.T) {
	var flat drawing
	flat.panel("a", 100, 40, 50, 1)
	for _, c := range []struct {
		slot parts.Slot
		path string
		want string
	}{
		{parts.Skirt, filepath.Join(t.TempDir(), "missing.json"), "missing.json"},
		{parts.Bodice, drawing{}.tube("a", 100, 40, 50).file(t), "can be a collar, a sleeve"},
		{parts.Sleeve, drawing{}.tube("skirt", 100, 40, 50).file(t), `none with "sleeve" in its name`},
		{parts.Skirt, flat.file(t), "once sewn, it has 1 opening"},
		{parts.Skirt, flat.sewn("a", 1, "a", 3).file(t), "a front and a back"},
		{parts.Trousers, drawing{}.tube("a", 100, 40, 50).file(t), "the waist and two legs"},
		{parts.Skirt, drawing{}.tube("a", 100, 40, 50).tube("b", 30, 40, 10).file(t), `"a back" and "b back" are not sewn to each other`},
		{parts.Skirt, drawing{}.tube("a", 1, 0.4, 0.5).file(t), "check the units"},
	} {
		err := parts.CheckOwn(c.slot, c.path)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.path) {
			t.Fatalf("got %v, want %q and the file's name", err, c.want)
		}
		d := designOf(t, "bodice=tee")
		d[c.slot].Part = c.path
		if _, drafting := parts.Draft("garment", d, woman, woman); c.slot.TakesOwn() && (drafting == nil || drafting.Error() != err.Error()) {
			t.Errorf("drafting it gives %v, want %v", drafting, err)
		}
	}
}
