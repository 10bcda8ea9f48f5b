package drape

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

func drawn(d *draft.Draft) scene.Edit {
	return scene.WithDraft(scene.ChangeGarment(0, scene.Drawn), scene.Drawn, d)
}

// redraft edits the innermost garment's pattern, on both sides.
func (f fitting) redraft(change func(*draft.Cutter)) fitting {
	f.t.Helper()
	before, err := DraftOf(f.scene.Garments[0], f.Wearer())
	if err != nil {
		f.t.Fatal(err)
	}
	return f.edit(scene.Redraft("Edit", 0, before, drafttest.Changed(f.t, before, true, change)))
}

func lowestEdge(d *draft.Draft) (lowest draft.Ref) {
	p := slices.MaxFunc(d.Pieces, func(a, b draft.Piece) int {
		return int(1e6 * (plane.Extent(a.Outline()).Y - plane.Extent(b.Outline()).Y))
	})
	low, high := plane.Bounds(p.Outline())
	edge, _, _ := p.NearestEdge(draft.Point{X: low.X + 0.4*(high.X-low.X), Y: low.Y})
	return p.Ref(edge)
}

func TestAnEditedHemDrapesOnFromWhereTheClothIs(t *testing.T) {
	for name, wear := range map[string]scene.Edit{"drawn": drawn(drafttest.Skirt(t)), "dress": scene.Wear("dress")} {
		f := dress(t, wear, scene.SetSpacing(0.03))
		before := f.worn()
		f.redraft(func(c *draft.Cutter) { c.MoveOut(0.1, c.Opening(lowestEdge(c.Draft))...) })
		if now := f.frame(); now.Phase == Sewing || math.Abs(float64(now.top()-before.top())) > 0.002 {
			t.Errorf("%s: it is %v, with its top at %.3f m and not %.3f", name, now.Phase, now.top(), before.top())
		}
		was, _ := geom.Bounds(before.Points)
		if low, _ := geom.Bounds(f.worn().Points); math.Abs(float64(was.Y()-low.Y())-0.1) > 0.02 {
			t.Errorf("%s: the hem fell by %.3f m", name, was.Y()-low.Y())
		}
	}
}

func TestATurnedGrainOrACutKeepsTheDrapeAndItsPins(t *testing.T) {
	f := dress(t, drawn(drafttest.Skirt(t)), scene.SetSpacing(0.03))
	pin := f.edit(scene.AddPin(f.worn().PinAt(f.fromTheFront(0.7)))).frame().Pins[0]
	for _, change := range []func(*draft.Cutter){
		func(c *draft.Cutter) { c.SetGrain("front", math.Pi/4) },
		func(c *draft.Cutter) {
			c.SetLine(c.AddLine("front", draft.Straight(drafttest.Points(-50, 15, 50, 15)...)), draft.Cut, 0)
		},
	} {
		if now := f.redraft(change).frame(); now.Phase == Sewing || len(now.Pins) != 1 || now.Pins[0].Point.Sub(pin.Point).Len() > 0.045 {
			t.Errorf("it is %v, with the pins %v and not at %v", now.Phase, now.Pins, pin.Point)
		}
		f.worn()
	}
	if f.redraft(func(c *draft.Cutter) { c.Nudge("back", draft.Point{}, 0.02, 0) }).frame().Phase != Sewing {
		t.Error("a piece that is given another place is not hung up there")
	}
}

// apart returns how far two points of the front are from each other as it is worn, as a share of how far they are when it is flat.
func (f *Frame) apart(cm ...float64) float32 {
	ends := drafttest.Points(cm...)
	a, _ := f.Outfit.VertexAt(scene.ClothPoint{Piece: "front", Flat: ends[0].Vec()})
	b, _ := f.Outfit.VertexAt(scene.ClothPoint{Piece: "front", Flat: ends[1].Vec()})
	return f.Points[a].Sub(f.Points[b]).Len() / f.Outfit.Flat[a].Sub(f.Outfit.Flat[b]).Len()
}

func TestLinesInsideAPieceShapeTheCloth(t *testing.T) {
	for kind, c := range map[draft.Kind]struct {
		line, between []float64
		least, most   float32
	}{
		draft.Mark:    {[]float64{-50, -20, 50, -20}, []float64{-8, -20, 8, -20}, 0.9, 1.02},
		draft.Pleat:   {[]float64{0, 40, 0, -40}, []float64{-3, 30, 3, 30}, 0, 0.001},
		draft.Tuck:    {[]float64{0, 40, 0, -40}, []float64{-1.2, -30, 1.2, -30}, 0, 0.001},
		draft.Gather:  {[]float64{-50, -20, 50, -20}, []float64{-8, -20, 8, -20}, 0.5, 0.8},
		draft.Elastic: {[]float64{-50, -20, 50, -20}, []float64{-8, -20, 8, -20}, 0.5, 0.87},
	} {
		f := dress(t, drawn(drafttest.Skirt(t)))
		f.worn()
		usual, _, _ := kind.Range()
		frame := f.redraft(func(cutter *draft.Cutter) {
			cutter.SetLine(cutter.AddLine("front", draft.Straight(drafttest.Points(c.line...)...)), kind, usual)
		}).worn()
		if apart := frame.apart(c.between...); apart < c.least || apart > c.most || frame.Crossings > 10 {
			t.Errorf("%s: the points are %.3f as far apart, and %d edges cross", kind, apart, frame.Crossings)
		}
	}
}

func TestAPocketIsStitchedOnOutside(t *testing.T) {
	f := dress(t, drawn(drafttest.Skirt(t)))
	f.worn()
	frame := f.redraft(func(c *draft.Cutter) {
		c.SetLine(c.AddLine("front", draft.Straight(drafttest.Points(6, 10, 6, -4, 18, -4, 18, 10)...)), draft.Pocket, 0)
	}).worn()
	for _, name := range []string{"pocket", "pocket 2"} {
		p := f.scene.Garments[0].Draft.Piece(name)
		middle := plane.Middle(p.Outline()).Vec()
		on, _ := frame.Outfit.VertexAt(scene.ClothPoint{Piece: name, Flat: middle})
		under, _ := frame.Outfit.VertexAt(scene.ClothPoint{Piece: "front", Flat: middle})
		if way := frame.Points[on].Sub(frame.Points[under]); way.Len() > 0.025 || way.Dot(frame.Normals[under]) <= 0 {
			t.Errorf("%s is %v from the cloth under it", name, way)
		}
	}
}

func TestAWaistThatWouldSlipIsHeldUpAndSaidToBe(t *testing.T) {
	wide := drafttest.Changed(t, drafttest.Skirt(t), true, func(c *draft.Cutter) {
		c.SetLength(draft.Ref{Piece: "front", ID: drafttest.Waist}, 0.64, true)
	})
	f := dress(t, drawn(wide), scene.SetSpacing(0.03))
	if frame := f.worn(); frame.top() < 1 || !strings.Contains(frame.Warning(), "the waist of skirt is 100 cm") {
		t.Errorf("its top is at %.2f m: %q", frame.top(), frame.Warning())
	}
	if warning := f.edit(scene.SetElastic(0, scene.Waist, scene.Elastic{Chosen: true})).frame().Warning(); warning != "" {
		t.Errorf("with no elastic: %q", warning)
	}
}

// The pieces lose their names, so only their shapes tell what they are.
func TestReadyGarmentsAreSewnUpAgainFromTheirOwnDXF(t *testing.T) {
	for name, openings := range map[string]int{"t-shirt": 4, "skirt": 2, "dress": 4, "gown": 4, "trousers": 3, "shorts": 3} {
		f := dress(t, scene.Wear(name), scene.SetSpacing(0.04))
		d, err := DraftOf(f.scene.Garments[0], f.Wearer())
		if err != nil {
			t.Fatal(err)
		}
		file, err := patternfile.FromDrafts([]*draft.Draft{d}, []string{""}, 0)
		if err != nil {
			t.Fatal(err)
		}
		for i := range file.Sizes[0].Pieces {
			file.Sizes[0].Pieces[i].Name = "DETAIL"
		}
		path := filepath.Join(t.TempDir(), "a.dxf")
		if err := os.WriteFile(path, file.DXF(time.Time{}), 0o600); err != nil {
			t.Fatal(err)
		}
		want := f.worn()
		got := f.edit(scene.Wear(path)).worn()
		if p := f.patterns[0]; len(p.Pieces) != len(d.Pieces) || len(p.Openings()) != openings || math.Abs(float64(got.top()-want.top())) > 0.03 {
			t.Errorf("%s: %d pieces of %d with %d openings, up to %.2f m and not %.2f", name, len(p.Pieces), len(d.Pieces), len(p.Openings()), got.top(), want.top())
		}
	}
}

func TestPiecesThatLieSidewaysWithNoGrainAreStoodUp(t *testing.T) {
	const panel = `<path d="M70 0H430L550 600H-50Z" transform="translate(%d 70) rotate(90)"/>`
	path := filepath.Join(t.TempDir(), "a.svg")
	if err := os.WriteFile(path, fmt.Appendf(nil, `<svg width="1400mm" viewBox="0 0 1400 800">`+panel+panel+`</svg>`, 650, 1350), 0o600); err != nil {
		t.Fatal(err)
	}
	f := dress(t, scene.Wear(path), scene.SetSpacing(0.05))
	d, err := DraftOf(f.scene.Garments[0], f.Wearer())
	if err != nil {
		t.Fatal(err)
	}
	if len(d.Seams) != 2 {
		t.Fatalf("it has the seams %v", d.Seams)
	}
	for _, seam := range d.Seams {
		if side := d.Curve(seam.A[0]); math.Abs(math.Abs(side.End().Y-side.Start().Y)-0.6) > 1e-3 || d.Piece(seam.A[0].Piece).Grain != 0 {
			t.Errorf("a side seam runs along %v, with the grain at %v", side, d.Piece(seam.A[0].Piece).Grain)
		}
	}
}

// The time is from an edit to the dress's pattern until the first frame in which its cloth has moved, and steps/op is that in steps.
func BenchmarkPatternEdit(b *testing.B) {
	s, history := settledDress(b)
	first, err := DraftOf(history.Scene().Garments[0], s.Wearer())
	if err != nil {
		b.Fatal(err)
	}
	var frame Frame
	for i := 0; b.Loop(); i++ {
		history.Do(scene.Redraft("Edit", 0, first, drafttest.Changed(b, first, true, func(c *draft.Cutter) { c.MoveOut(0.02*float64(1+i%4), c.Opening(lowestEdge(first))...) })))
		if err := s.Apply(history.Scene()); err != nil {
			b.Fatal(err)
		}
		s.Step()
		s.Snapshot(&frame)
	}
	b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N)/frame.StepMs, "steps/op")
}
