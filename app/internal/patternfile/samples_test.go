package patternfile

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func sample(t testing.TB, name string) string {
	return reference.Path(t, "data/patterns/"+filepath.Ext(name)[1:]+"/"+name)
}

func written(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// areas are those of a size's cut and sewing lines, cm².
func (s Size) areas() (cut, sewn float64) {
	for _, p := range s.Pieces {
		cut, sewn = cut+1e4*p.Area(), sewn+1e4*p.SewnArea()
	}
	return cut, sewn
}

func near(got, want, share float64) bool { return math.Abs(got-want) <= share*math.Abs(want) }

// The figures are those of the samples' READMEs.
var samples = map[string]struct {
	unit            string
	pieces, notches int
	cut, sewn       float64
}{
	"clo_tshirt_mm.dxf": {"mm", 9, 18, 7693.4, 0}, "clo_tshirt_cm.dxf": {"cm", 9, 18, 7693.4, 0}, "clo_box_inch.dxf": {"in", 1, 0, 59999.7, 0},
	"valentina_shirt_astm.dxf": {"mm", 17, 0, 10960.5, 9262.0}, "valentina_trousers_aama.dxf": {"mm", 11, 0, 14930.9, 13197.9},
	"valentina_top_aama.dxf": {"mm", 5, 0, 4885.0, 4387.7}, "made_nest_inch.dxf": {"in", 3, 4, 3790.6, 0},
	"freesewing_teagan.svg": {"mm", 3, 4, 1780.8 + 1832.9 + 713.9, 1598.5 + 1654.0 + 538.2}, "freesewing_titan.svg": {"mm", 2, 0, 3711.4 + 3141.2, 3368.0 + 2822.1},
}

func TestSamplesHaveTheirPublishedFiguresAndKeepThemThroughEachExport(t *testing.T) {
	for name, want := range samples {
		f := must(Read(sample(t, name), Options{}))(t)
		if f.Reading.Unit != want.unit || len(f.Remarks()) != 1 {
			t.Errorf("%s: %q", name, f.Remarks())
		}
		for as, f := range map[string]*File{"read": f, "as DXF": throughDXF(t, f), "as SVG": must(Read(written(t, "a.svg", string(f.SVG())), Options{}))(t)} {
			size, notches := f.Sizes[f.Sample], 0
			for _, p := range size.Pieces {
				notches += len(p.Notches)
			}
			if cut, sewn := size.areas(); len(size.Pieces) != want.pieces || notches != want.notches || !near(cut, want.cut, 1e-4) || !near(sewn, want.sewn, 1e-4) {
				t.Errorf("%s %s: %d pieces with %d notches, %.1f and %.1f cm², want %+v", name, as, len(size.Pieces), notches, cut, sewn, want)
			}
		}
	}
}

func wornArea(d *draft.Draft) (area float64) {
	for i, worn := range d.Worn() {
		if worn {
			area += 1e4 * plane.Area(d.Pieces[i].Outline())
		}
	}
	return area
}

func TestEverySizeOfANestIsSewnByTheSamplesSeams(t *testing.T) {
	f := must(Read(sample(t, "made_nest_inch.dxf"), Options{}))(t)
	d := must(f.Suggested())(t)
	if area := wornArea(d); !near(area, 7581, 1e-3) {
		t.Errorf("the whole garment is %.1f cm²", area)
	}
	for i, front := range []float64{1340.0, 1466.7, 1598.5, 1732.7, 1874.5} {
		size := f.Sizes[i]
		d = must(d.InSize(size.Name))(t) // each from the last, so that any error would add up
		cut, _ := size.areas()
		if !near(1e4*size.Pieces[0].Area(), front, 1e-4) || !near(wornArea(d), 2*cut, 1e-3) || len(d.Seams) != 8 || len(size.Pieces[2].Notches) != 2 || size.Pieces[0].Fold == nil {
			t.Errorf("size %s is %.1f cm² with %d seams, want %.1f", size.Name, wornArea(d), len(d.Seams), 2*cut)
		}
	}
	if nest := throughDXF(t, f); !slices.Equal(nest.SizeNames(), []string{"34", "36", "38", "40", "42"}) || nest.Sample != 2 {
		t.Errorf("it came back in the sizes %q", nest.SizeNames())
	}
}

func TestSeamsAndEditsSurviveACorrectedFile(t *testing.T) {
	path := sample(t, "freesewing_teagan.svg")
	d, _, err := Open(path, Options{})
	if err != nil {
		t.Fatal(err)
	}
	d = must(d.Change(true, func(c *draft.Cutter) {
		c.Accept()
		c.Unpick(0)
		sleeve := c.Piece("sleeve")
		low, high := plane.Bounds(sleeve.Outline())
		hem, _, _ := sleeve.NearestEdge(point{X: (low.X + high.X) / 2, Y: low.Y})
		c.MoveOut(0.1, sleeve.Ref(hem))
	}))(t)
	text := string(must(os.ReadFile(path))(t))
	text = strings.Replace(text, "C 111.64,56.89 47.5,106.25 0,106.25 L 0,644", "L 110,90 L 0,170 L 0,644", 1) // another neckline, with a new corner
	after, changed, err := Reload(d, written(t, "teagan 2.svg", text), Options{})
	if err != nil || !slices.Equal(changed, []string{"front"}) || len(after.Seams) != len(d.Seams) {
		t.Fatalf("%q changed, and %d seams of %d are left: %v", changed, len(after.Seams), len(d.Seams), err)
	}
	for i := range d.Seams {
		a, b := d.Sides(d.Seams[i])
		if newA, newB := after.Sides(after.Seams[i]); !near(newA.Length(), a.Length(), 0.003) || !near(newB.Length(), b.Length(), 0.003) {
			t.Errorf("seam %d joins %.3f to %.3f m, not %.3f to %.3f", i, newA.Length(), newB.Length(), a.Length(), b.Length())
		}
	}
	if lost := wornArea(d) - wornArea(after); lost < 50 || lost > 200 {
		t.Errorf("the lower neckline takes %.0f cm²", lost)
	}
}

func TestAnUnmarkedAllowanceIsStrippedAndTheSeamsStay(t *testing.T) {
	path := sample(t, "clo_tshirt_mm.dxf")
	d := must(must(Read(path, Options{}))(t).Suggested())(t)
	after, _, err := Reload(d, path, Options{Strip: 0.005})
	if err != nil || len(after.Seams) != len(d.Seams) {
		t.Fatalf("%d seams of %d are left: %v", len(after.Seams), len(d.Seams), err)
	}
	before, now := plane.Extent(d.Piece("11").Outline()), plane.Extent(after.Piece("11").Outline())
	if lost := before.Sub(now); lost.X < 0.0095 || lost.X > 0.012 || after.Piece("11").Edges[0].Allowance != 0.005 {
		t.Errorf("the front lost %v m", lost)
	}
}
