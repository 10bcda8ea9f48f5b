package draft_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	. "github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest" //nolint:revive // its names read as this package's own
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

func woman(t testing.TB) *measure.Measurements {
	b, err := bodies.Load(t.Context(), scene.Body{Source: "woman"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return b.Measurements
}

func front(id int) draft.Ref { return draft.Ref{Piece: "front", ID: id} }
func back(id int) draft.Ref  { return draft.Ref{Piece: "back", ID: id} }

func wantCm(t *testing.T, what string, metres, cm float64) {
	t.Helper()
	if !(math.Abs(100*metres-cm) < 0.02) {
		t.Errorf("%s is %.3f cm, want %.3f", what, 100*metres, cm)
	}
}

func areaOf(d *draft.Draft, piece string) float64 { return 100 * plane.Area(d.Piece(piece).Outline()) }

func sewn(t testing.TB, d *draft.Draft) (pattern.Pattern, *sew.Mesh) {
	t.Helper()
	p, err := d.Sewn(woman(t))
	if err != nil {
		t.Fatal(err)
	}
	mesh, err := sew.Cut(p, 0.02)
	if err != nil {
		t.Fatal(err)
	}
	return p, mesh
}

func TestAMirroredMoveKeepsAPieceSymmetric(t *testing.T) {
	move := func(c *draft.Cutter) {
		c.Move(front(RightSide), draft.Move{From: Points(35, -30)[0], To: Points(40, -32)[0]})
	}
	both := Changed(t, Skirt(t), true, move)
	wantCm(t, "the hem", both.Curve(front(Hem)).Length(), 80)
	wantCm(t, "the left side", both.Curve(front(LeftSide)).Length(), math.Hypot(22, 62))
	wantCm(t, "the back's hem", both.Curve(back(Hem)).Length(), 70)
	wantCm(t, "the left side, unmirrored", Changed(t, Skirt(t), false, move).Curve(front(LeftSide)).Length(), math.Hypot(17, 60))
}

func TestAPairIsEditedTogether(t *testing.T) {
	d := Changed(t, new(draft.Draft), false, func(c *draft.Cutter) {
		name := c.AddPiece(Points(0, 0, 30, 0, 26, 25, 18, 50, 0, 50), []bool{false, false, true, false, false})
		c.SetPlace(name, draft.Place{Zone: draft.Waist, Side: 1})
		c.MirrorCopy(name)
	})
	side := draft.Ref{Piece: "piece", ID: 2}
	handle := d.Curve(side)[1]
	d = Changed(t, d, true, func(c *draft.Cutter) {
		c.Move(side, draft.Move{From: handle, To: handle.Add(draft.Point{X: 0.05})})
		c.Dart("piece", Points(-5, 25)[0], Points(-5, 15)[0], 0.02)
		c.Notch("piece", Points(0, -25)[0], 0.005)
		c.SetGrain("piece", 0.3)
	})
	image := d.Piece("piece mirrored")
	if m, found := d.Twin("piece"); !found || m.Piece != image.Name || len(d.Seams) != 2 || len(image.Notches) != 1 || image.Grain != -0.3 || image.Place.Side != -1 {
		t.Errorf("the pair came apart: %+v", image)
	}
	if d.Curve(side)[1] == handle {
		t.Error("the handle did not move")
	}
}

func TestATypedLengthIsExact(t *testing.T) {
	curved := Changed(t, Skirt(t), true, func(c *draft.Cutter) {
		handle := c.Curve(front(Hem))[1]
		c.Move(front(Hem), draft.Move{From: handle, To: handle.Sub(draft.Point{Y: 0.08})})
	})
	for _, mirrored := range []bool{false, true} {
		for _, id := range []int{Hem, RightSide} {
			wantCm(t, "the edge", Changed(t, curved, mirrored, func(c *draft.Cutter) { c.SetLength(front(id), 0.8125, true) }).Curve(front(id)).Length(), 81.25)
		}
	}
}

func TestAHemIsLengthenedAllRoundAlongItsSideSeams(t *testing.T) {
	d := WithLine(t, Skirt(t), false, draft.Fold, 0, 40, 0, -40)
	opening := d.Opening(front(Hem))
	if !slices.Equal(opening, []draft.Ref{front(Hem), back(Hem)}) {
		t.Fatalf("the hem is %v", opening)
	}
	d = Changed(t, d, true, func(c *draft.Cutter) { c.MoveOut(0.12, opening...) })
	wantCm(t, "the back's hem", d.Curve(back(Hem)).Length(), 70+2*12*17.0/60)
	wantCm(t, "the fold that ends on it", d.Pieces[0].Lines[0].Curve.Length(), 72)
	if unsewn := Changed(t, d, true, func(c *draft.Cutter) { c.Unpick(0) }); len(unsewn.Seams) != 0 || len(unsewn.Opening(front(Hem))) != 1 {
		t.Errorf("unpicked, it has the seams %v and the hem %v", unsewn.Seams, unsewn.Opening(front(Hem)))
	}
}

func TestADartTakesItsWidthOutOfTheSeamThatItIsIn(t *testing.T) {
	slanted := Changed(t, Skirt(t), false, func(c *draft.Cutter) { c.Dart("front", Points(26.5, 0)[0], Points(12, 9)[0], 0.03) })
	upper, lower := slanted.Sides(slanted.Seams[2])
	wantCm(t, "the difference between a slanted dart's legs", upper.Length()-lower.Length(), 0)

	d := Changed(t, Skirt(t), true, func(c *draft.Cutter) { c.Dart("front", Points(26.5, 0)[0], Points(14.5, -3.4)[0], 0.03) })
	for _, seam := range d.Seams[:2] {
		a, b := d.Sides(seam)
		wantCm(t, "the difference", b.Length()-a.Length(), 3)
	}
	if p, _ := sewn(t, d); len(p.Openings()) != 2 {
		t.Errorf("the skirt has %d openings", len(p.Openings()))
	}
}

func TestUnfoldingDoublesAPieceWithItsDartsAndNotches(t *testing.T) {
	half := Changed(t, new(draft.Draft), false, func(c *draft.Cutter) {
		c.AddPiece(Points(0, 0, 30, 0, 20, 50, 0, 50), make([]bool, 4))
		c.Dart("piece", Points(-5, 25)[0], Points(-5, 15)[0], 0.02)
		c.Notch("piece", Points(10, 0)[0], 0.005)
	})
	whole := Changed(t, half, true, func(c *draft.Cutter) { c.Unfold(draft.Ref{Piece: "piece", ID: 4}) })
	wantCm(t, "its area", areaOf(whole, "piece"), 200*areaOf(half, "piece"))
	if p := whole.Pieces[0]; len(whole.Seams) != 2 || len(p.Notches) != 2 || len(p.Edges) != 10 {
		t.Errorf("it has %d darts, %d notches and %d edges", len(whole.Seams), len(p.Notches), len(p.Edges))
	}
}

func TestUnfoldingJoinsTwoHalvesThatAreSewnTogether(t *testing.T) {
	halves := WithLine(t, Skirt(t), false, draft.Cut, 0, 40, 0, -40)
	whole := Changed(t, halves, false, func(c *draft.Cutter) { c.Unfold(halves.Seams[2].A[0]) })
	if p, _ := sewn(t, whole); len(p.Pieces) != 2 || len(p.Openings()) != 2 {
		t.Fatalf("it has %d pieces and %d openings", len(p.Pieces), len(p.Openings()))
	}
	wantCm(t, "its area", areaOf(whole, halves.Seams[2].A[0].Piece), 100*areaOf(Skirt(t), "front"))
	if _, err := Skirt(t).Change(false, func(c *draft.Cutter) { c.Unfold(front(RightSide)) }); err == nil {
		t.Error("it was unfolded about a side seam")
	}
}

func TestAPocketGoesWithItsLine(t *testing.T) {
	d := WithLine(t, Skirt(t), true, draft.Pocket, 5, 10, 5, 0, 15, 0, 15, 10)
	line := front(d.Pieces[0].Lines[0].ID)
	rubbed := Changed(t, d, true, func(c *draft.Cutter) { c.RemoveLine(line) })
	marked := Changed(t, d, true, func(c *draft.Cutter) { c.SetLine(line, draft.Mark, 0) })
	if len(d.Pieces) != 4 || len(rubbed.Pieces) != 2 || len(marked.Pieces) != 2 {
		t.Errorf("%d pieces became %d and %d", len(d.Pieces), len(rubbed.Pieces), len(marked.Pieces))
	}
}

func TestOnlyBareEdgesAreGivenAnAllowance(t *testing.T) {
	d := Changed(t, Skirt(t), false, func(c *draft.Cutter) {
		c.Piece("front").Edges[0].Allowance = 0.04
		c.AddAllowances(0.01, 0.025)
	})
	for i, cm := range []float64{4, 1, 2.5, 1} {
		wantCm(t, "an allowance", d.Piece("front").Edges[i].Allowance, cm)
	}
}

func TestAPleatBringsItsOwnClothAndTakesItBack(t *testing.T) {
	plain := Skirt(t)
	d := WithLine(t, plain, false, draft.Pleat, 5, 40, 5, -40)
	line := front(d.Pieces[0].Lines[0].ID)
	wantCm(t, "the waist's edge", d.Curve(front(Waist)).Length(), 42)
	sewnWaist, _ := d.Sides(draft.Seam{A: []draft.Ref{front(Waist)}, B: []draft.Ref{back(Waist)}})
	wantCm(t, "the waist as it is sewn", sewnWaist.Length(), 36)
	wantCm(t, "the waist with a shallower pleat", Changed(t, d, false, func(c *draft.Cutter) { c.SetLine(line, draft.Pleat, 0.02) }).Curve(front(Waist)).Length(), 40)
	wantCm(t, "the area without it", areaOf(Changed(t, d, false, func(c *draft.Cutter) { c.RemoveLine(line) }), "front"), 100*areaOf(plain, "front"))
}

func TestSlashAndSpreadAddsAWedge(t *testing.T) {
	d := WithLine(t, Skirt(t), false, draft.Mark, 0, 40, 0, -40)
	spread := Changed(t, d, false, func(c *draft.Cutter) { c.Spread(front(d.Pieces[0].Lines[0].ID), 0, 0.2) })
	wantCm(t, "the hem", spread.Curve(front(Hem)).Length(), 90)
	wantCm(t, "the waist", spread.Curve(front(Waist)).Length(), 36)
	wantCm(t, "the side", spread.Curve(front(LeftSide)).Length(), 100*d.Curve(front(LeftSide)).Length())
	wantCm(t, "the area that is added", areaOf(spread, "front")-areaOf(d, "front"), 100*10*math.Sqrt(60*60-10*10)/100)
}

func TestCutsMakePiecesSlitsAndHoles(t *testing.T) {
	const whole = 2 * 53 * 60.0 // cm²
	for name, c := range map[string]struct {
		cm               []float64
		pieces, openings int
		area             float64
	}{
		"across":  {[]float64{-50, 5, 50, 15}, 3, 2, whole},
		"up":      {[]float64{0, -40, 0, 0}, 2, 2, whole - 0.3*30/2},
		"a hole":  {[]float64{-5, -5, 5, -5, 5, 5, -5, 5, -5, -5}, 2, 2, whole - 100},
		"a slash": {[]float64{-5, 0, 5, 0}, 2, 2, whole - 0.3*8},
	} {
		p, mesh := sewn(t, WithLine(t, Skirt(t), false, draft.Cut, c.cm...))
		var area float64
		for _, corners := range mesh.Triangles {
			area += 1e4 * plane.Area(plane.Widen(append(mesh.Flat[:0:0], mesh.Flat[corners[0]], mesh.Flat[corners[1]], mesh.Flat[corners[2]])))
		}
		if len(p.Pieces) != c.pieces || len(p.Openings()) != c.openings || math.Abs(area-c.area) > 1 {
			t.Errorf("%s: %d pieces with %d openings and %.1f cm², want %+v", name, len(p.Pieces), len(p.Openings()), area, c)
		}
	}
}

func TestOneEdgeIsSewnToSeveralAndToPartsOfThem(t *testing.T) {
	m := woman(t)
	d := Changed(t, Skirt(t), false, func(c *draft.Cutter) {
		c.Rename(c.AddPiece(Points(0, 0, 72, 0, 72, 4, 0, 4), make([]bool, 4)), "band")
		c.SetPlace("band", draft.Place{Zone: draft.Waist, Rolled: true, Side: 1})
	})
	band := d.Whole(draft.Ref{Piece: "band", ID: 1})
	for _, picked := range []draft.Side{{d.Whole(front(Waist)), d.Whole(back(Waist))}, {d.Whole(back(Waist)), d.Whole(front(Waist))}} {
		a, b, turned := d.Arrange(draft.Proposal{A: draft.Side{band}, B: picked}, m)
		if turned || b[0].Piece != "front" || d.Twisted(a, b, d.Hang(m)) { // seen from the wearer's left, the band starts at the front
			t.Errorf("%v was arranged as %v", picked, b)
		}
		if p, _ := sewn(t, Changed(t, d, false, func(c *draft.Cutter) { c.Sew(a, b, turned) })); len(p.Seams) != 4 {
			t.Errorf("it has %d seams", len(p.Seams))
		}
	}
	vented := Changed(t, d, true, func(c *draft.Cutter) {
		side := d.Whole(front(RightSide)).To
		c.Sew(draft.Side{{Ref: front(RightSide), From: 0.2, To: side}}, draft.Side{{Ref: back(LeftSide), From: side - 0.2, To: 0}}, false)
	})
	for _, seam := range vented.Seams {
		a, _ := vented.Sides(seam)
		wantCm(t, "a side seam above its vent", a.Length(), math.Hypot(17, 60)-20)
	}
	if len(vented.Seams) != 2 {
		t.Errorf("it has the seams %v", vented.Seams)
	}
}

func TestATwistIsSeenBeforeItIsSewn(t *testing.T) {
	d, m := Skirt(t), woman(t)
	for other, twisted := range map[int]bool{LeftSide: false, RightSide: true} {
		a, b, _ := d.Arrange(draft.Proposal{A: draft.Side{d.Whole(front(RightSide))}, B: draft.Side{d.Whole(back(other))}}, m)
		if d.Twisted(a, b, d.Hang(m)) != twisted {
			t.Errorf("to edge %d, twisted is not %v", other, twisted)
		}
	}
}

func TestNotchesThatPairUpAreSewnToEachOther(t *testing.T) {
	p, _ := sewn(t, Changed(t, Skirt(t), false, func(c *draft.Cutter) {
		c.Notch("front", Points(26.5, 0)[0], 0.005)
		c.Notch("back", Points(-27.35, -3)[0], 0.005)
	}))
	below := p.Seams[0]
	wantCm(t, "the front below its notch", float64(p.Pieces[0].Length(below.A.Edge)), math.Hypot(8.5, 30))
	wantCm(t, "the back below its notch", float64(p.Pieces[1].Length(below.B.Edge)), math.Hypot(7.65, 27))
}

func TestTurningTheGrainTurnsTheClothAndNotItsPlace(t *testing.T) {
	straight, _ := sewn(t, Skirt(t))
	bias, _ := sewn(t, Changed(t, Skirt(t), false, func(c *draft.Cutter) { c.SetGrain("front", math.Pi/4) }))
	hem := plane.Widen(bias.Pieces[0].Trace(0))
	if angle := (draft.Point{X: 1}).AngleTo(hem[1].Sub(hem[0])); math.Abs(angle+math.Pi/4) > 1e-5 {
		t.Errorf("the hem is at %v to the weft", angle)
	}
	if a, b := straight.Placed(straight.EdgesOf(0)...), bias.Placed(bias.EdgesOf(0)...); a[0].Sub(b[0]).Len()+a[3].Sub(b[3]).Len() > 1e-5 {
		t.Errorf("it hangs at %v, not %v", b, a)
	}
}

func TestAChangeThatCrossesAnOutlineIsRefusedWithItsPlace(t *testing.T) {
	crossed, err := Skirt(t).Change(false, func(c *draft.Cutter) {
		c.Move(front(Waist), draft.Move{From: Points(18, 30)[0], To: Points(-44, 0)[0]})
	})
	if err == nil || !strings.Contains(err.Error(), "front: its outline crosses itself") {
		t.Fatal(err)
	}
	if _, gap := crossed.Pieces[0].Fault().At.Foot(crossed.Curve(front(LeftSide)).Trace()); gap > 1e-6 {
		t.Errorf("the fault is shown %v m from the edge that is crossed", gap)
	}
}

func TestADamagedDraftIsRefusedByName(t *testing.T) {
	text, err := WithLine(t, Skirt(t), false, draft.Fold, 0, 40, 0, -40).Encode()
	if err != nil {
		t.Fatal(err)
	}
	for damage, want := range map[[2]string]string{
		{`"piece":"back"`, `"piece":"side"`}: "seam 1", {`"kind":"fold"`, `"kind":"frill"`}: `piece "front": line 5`, {`"curve":[[`, `"curve":[[0,0],[`}: "curve 1",
		{`"zone":"waist"`, `"zone":"hat"`}: "hat", {`"name":"back"`, `"name":"front"`}: "piece 2", {`"edges"`, `"sides"`}: "sides", {`"id":2`, `"id":1`}: "one id",
	} {
		if _, err := draft.Decode([]byte(strings.Replace(string(text), damage[0], damage[1], 1))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s: %v", damage[1], err)
		}
	}
}
