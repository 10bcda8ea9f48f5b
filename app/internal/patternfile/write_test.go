package patternfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

func throughDXF(t testing.TB, f *File) *File {
	return must(Read(written(t, "a.dxf", string(f.DXF(time.Time{}))), Options{}))(t)
}

const awkwardName = `front <"перед"> \P 100%`

// markedSkirt has a dart, a notch, a hole and a pleat, a seam allowance of 1 cm and hems of 3.
func markedSkirt(t testing.TB) *File {
	d := drafttest.WithLine(t, drafttest.WithLine(t, drafttest.Skirt(t), false, draft.Cut, -15, -5, -5, -5, -5, 5, -15, 5, -15, -5), false, draft.Pleat, 5, 40, 5, -40)
	d = drafttest.Changed(t, d, true, func(c *draft.Cutter) {
		c.Dart("back", drafttest.Points(8, 30)[0], drafttest.Points(8, 18)[0], 0.02)
		c.Notch("back", drafttest.Points(26, 0)[0], 0.005)
		c.SetAllowances(0.01, 0.03)
		c.Rename("front", awkwardName)
	})
	return must(FromDrafts([]*draft.Draft{d}, []string{"M"}, 0))(t)
}

func TestEachEdgeHasItsOwnAllowanceAndADartIsCutAcross(t *testing.T) {
	back := markedSkirt(t).Sizes[0].Pieces[1]
	slope := 17.0 / 60
	halfWidthAt := func(y float64) float64 { return 26.5 - slope*y + math.Hypot(1, slope) } // cm
	if want := 66 * (halfWidthAt(33) + halfWidthAt(-33)); !near(1e4*back.Area(), want, 1e-4) || len(back.Notches) != 6 {
		t.Errorf("it is %.1f cm² with %d notches, want %.1f", 1e4*back.Area(), len(back.Notches), want)
	}
}

func TestAnAllowanceRoundATightCurveDoesNotCrossItself(t *testing.T) {
	var star []point
	for i := range 400 {
		angle := 2 * math.Pi * float64(i) / 400
		star = append(star, point{X: 0.2 + 0.05*math.Sin(9*angle)}.Turn(angle))
	}
	for _, width := range []float64{0.03, -0.02} {
		offset := plane.Offset(star, slices.Repeat([]float64{width}, len(star)))
		if _, crossed := plane.Knot(offset); crossed {
			t.Errorf("by %v it crosses itself", width)
		}
		for _, at := range offset {
			if depth := at.Depth(star); math.Abs(depth+width) > 0.03*math.Abs(width) {
				t.Fatalf("by %v it has a point %.4f m out", width, -depth)
			}
		}
	}
}

// judge runs another maker's program, which CI must have.
func judge(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program, args...).Output()
	if failed, ok := err.(*exec.ExitError); ok && !bytes.Contains(failed.Stderr, []byte("No module named")) { //nolint:errorlint // Output does not wrap it
		t.Fatalf("%s: %v\n%s", program, err, failed.Stderr)
	} else if err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s cannot be run: %v", program, err)
	} else if err != nil {
		t.Fatal(err)
	}
	return out
}

const ezdxfAreas = `
import json, sys, ezdxf
from ezdxf.math import area
doc = ezdxf.readfile(sys.argv[1])
assert not doc.audit().has_errors
blocks = [doc.blocks[insert.dxf.name] for insert in doc.modelspace().query("INSERT")]
print(json.dumps([{
    "Name": ezdxf.decode_dxf_unicode(b.query("TEXT")[0].dxf.text), "Notches": len(b.query('POINT[layer=="4"]')), "Grain": len(b.query('LINE[layer=="7"]')),
    "Areas": {line.dxf.layer: area(line.points()) for line in b.query("POLYLINE") if line.is_closed},
} for b in blocks]))`

func TestAnExportedNestOpensInEzdxfAndComesBackIn(t *testing.T) {
	f := markedSkirt(t)
	larger := Size{Name: "L"}
	for _, p := range f.Sizes[0].Pieces {
		larger.Pieces = append(larger.Pieces, p.moved(func(at point) point { return at.Scale(1.05) }))
	}
	f.Sizes = append(f.Sizes, larger)
	for i, size := range throughDXF(t, f).Sizes {
		for k, p := range size.Pieces {
			if own := f.Sizes[i].Pieces[k]; p.Name != own.Name || !near(p.Area(), own.Area(), 1e-6) || !near(p.SewnArea(), own.SewnArea(), 1e-6) || len(p.Inner) != len(own.Inner) {
				t.Errorf("%s in %s came back as %s of %v m², not %v", own.Name, size.Name, p.Name, p.Area(), own.Area())
			}
		}
	}
	var blocks []struct {
		Name           string
		Notches, Grain int
		Areas          map[string]float64
	}
	if err := json.Unmarshal(judge(t, "/usr/bin/python3", "-c", ezdxfAreas, written(t, "a.dxf", string(f.DXF(time.Now())))), &blocks); err != nil || len(blocks) != 4 {
		t.Fatal(blocks, err)
	}
	for i, b := range blocks {
		p := f.Sizes[i%2].Pieces[i/2]
		if b.Name != "Piece Name: "+p.Name || b.Notches != len(p.Notches) || b.Grain != 1 ||
			!near(b.Areas["1"]-b.Areas["11"], 1e6*p.Area(), 1e-6) || !near(b.Areas["14"]-b.Areas["11"], 1e6*p.SewnArea(), 1e-6) {
			t.Errorf("ezdxf reads %+v for %s of %v m²", b, p.Name, p.Area())
		}
	}
}

func TestThePDFsTestSquareMeasures100mm(t *testing.T) {
	const perMm = 20
	for _, paper := range Papers() {
		pdf, pages, err := markedSkirt(t).PDF(paper)
		path := written(t, "a.pdf", string(must(pdf, err)(t)))
		info := strings.Join(strings.Fields(string(judge(t, "pdfinfo", path))), " ")
		if !strings.Contains(info, fmt.Sprint("Pages: ", pages, " ")) || !strings.Contains(strings.ToUpper(info), "("+strings.ToUpper(paper.Name)+")") {
			t.Errorf("%s, %d pages: %s", paper.Name, pages, info)
		}
		if words := string(judge(t, "pdftotext", path, "-")); !strings.Contains(words, "перед") {
			t.Errorf("%s: the piece's name is not among %.200q", paper.Name, words)
		}
		corner := must(png.Decode(bytes.NewReader(judge(t, "pdftoppm", "-png", "-r", fmt.Sprint(25.4*perMm), "-l", "1", "-W", "2400", "-H", "2400", path))))(t)
		for way, pixel := range map[string]func(i int) (x, y int){"across": func(i int) (int, int) { return i, 500 }, "down": func(i int) (int, int) { return 350, i }} {
			var lines []int // where black begins
			for i, was := 0, false; i < 2400; i++ {
				r, _, _, _ := corner.At(pixel(i)).RGBA()
				if r < 0x4000 && !was && i > pageMargin*perMm {
					lines = append(lines, i)
				}
				was = r < 0x4000
			}
			if len(lines) < 2 || math.Abs(float64(lines[1]-lines[0])/perMm-100) > 0.1 {
				t.Errorf("%s, %s: there are lines at %v twentieths of a mm", paper.Name, way, lines)
			}
		}
	}
}

func TestAMarkerTurnsPiecesToFitAndNeverOverlapsThem(t *testing.T) {
	wedge := Piece{Name: "gore", Quantity: 6, Cut: drafttest.Points(0, 0, 40, 0, 25, 60, 15, 60)}
	for width, want := range map[float64]float64{0.42: 3.65, 1.0: 1.25, 1.9: 0.6} {
		if length := must(Size{Pieces: []Piece{wedge}}.FabricLength(width))(t); !near(length, want, 1e-9) { // in rows of one, three and six, head to tail
			t.Errorf("at a width of %v it takes %v m", width, length)
		}
		laid := must(bed{width, endless, 0.005, 2}.layOut(slices.Repeat([]Piece{wedge}, 6)))(t)
		for i, p := range laid {
			for _, at := range plane.Dense(plane.Closed(p.Cut), 0.005) {
				if at.X < -1e-9 || at.X > width || at.Y < -1e-9 || slices.ContainsFunc(laid[:i], func(q Piece) bool { return at.Depth(q.Cut) > 0 }) {
					t.Fatalf("at a width of %v, piece %d is off the cloth or on another at %v", width, i, at)
				}
			}
		}
	}
	if _, err := (Size{Pieces: []Piece{wedge}}).FabricLength(0.3); err == nil || !strings.Contains(err.Error(), `"gore" is 40.0 cm across`) {
		t.Error(err)
	}
}

// The time is from the path to a draft with its suggestions, and x-split/op is that over the time to split the same bytes into lines.
func BenchmarkOpen20MBDXF(b *testing.B) {
	f := &File{Sample: 7}
	for size := range 15 {
		s := Size{Name: fmt.Sprint(30 + 2*size)}
		for i := range 17 {
			p := markedSkirt(b).Sizes[0].Pieces[i%2].moved(func(at point) point { return at.Scale(1 + float64(size+i)/50) })
			wavy := func(at point) point { return at.Add(point{X: 0.01 * math.Sin(12*at.Y), Y: 0.01 * math.Sin(12*at.X)}) }
			p.Name, p.Cut, p.Sew = fmt.Sprint("piece ", i), plane.Dense(plane.Closed(p.Cut), 0.0085)[1:], plane.Dense(plane.Closed(p.Sew), 0.0085)[1:]
			s.Pieces = append(s.Pieces, p.moved(wavy))
		}
		f.Sizes = append(f.Sizes, s)
	}
	text := f.DXF(time.Time{})
	path := written(b, "large.dxf", string(text))
	began := time.Now()
	lines := len(bytes.Split(text, []byte("\n")))
	split := time.Since(began)
	for b.Loop() {
		if d, _, err := Open(path, Options{}); err != nil || len(d.Sizes) != 15 {
			b.Fatal(err, lines)
		}
	}
	b.ReportMetric(float64(len(text))/1e6, "MB")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/split.Seconds(), "x-split/op")
}
