package toile

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// studio is a toile on a form, as the window has it.
type studio struct {
	Stand
	t       testing.TB
	session *drape.Session
}

func newStudio(t testing.TB, l Length, edits ...scene.Edit) *studio {
	s := &studio{t: t, Stand: Stand{Scene: scene.Default().With(scene.Wear(draw.BodiceName)).With(edits...), Frame: new(drape.Frame), Mirrored: true}}
	var err error
	if s.session, err = drape.Start(s.Scene); err != nil {
		t.Fatal(err)
	}
	s.session.Snapshot(s.Frame)
	s.do(s.Take(l))
	return s
}

func (s *studio) apply(edit scene.Edit, err error) {
	s.t.Helper()
	if err == nil {
		s.Scene = s.Scene.With(edit)
		err = s.session.Apply(s.Scene)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.Draft = s.Scene.Garments[0].Draft
}

// do makes an edit, and lets the cloth come to rest.
func (s *studio) do(edit scene.Edit, err error) {
	s.t.Helper()
	s.apply(edit, err)
	s.settle()
}

func (s *studio) settle() {
	s.t.Helper()
	if outcome, _ := s.session.Run(s.t.Context(), 0, func(drape.Phase, float64) {}); !outcome.Settled {
		s.t.Fatal("the cloth does not come to rest")
	}
	s.session.Snapshot(s.Frame)
}

func cm(x, y float64) draft.Point { return drafttest.Points(x, y)[0] }

func (s *studio) at(piece string, p draft.Point) mgl32.Vec3 {
	return s.Chalk(s.Draft.Piece(piece), []draft.Point{p}).Among(s.Frame.Points)[0]
}

func (s *studio) landmark(l draw.Landmark, outward, up, forward float32) mgl32.Vec3 {
	figure, _ := s.Frame.Figure.Body.Drawable()
	return figure.Locate(draw.Spot{Point: draw.Point{Landmark: l, Offset: mgl32.Vec3{outward, up, forward}.Mul(0.01)}}).At
}

// pin pins a point of a piece into the form, or moves the pin that is there.
func (s *studio) pin(piece string, p draft.Point, to mgl32.Vec3) {
	s.t.Helper()
	pin := s.Frame.Figure.PinInto(s.ClothPoint(s.Draft.Piece(piece), p), to)
	pin.ID = s.pinAt(pin.Cloth)
	s.do(s.Pin(pin), nil)
}

func (s *studio) mark(piece string, points ...draft.Point) draft.Ref {
	s.t.Helper()
	s.apply(s.Alter("Mark", func(c *draft.Cutter) { c.Chalk(piece, draft.Straight(points...)) }))
	return draft.Ref{Piece: piece, ID: s.Draft.Piece(piece).Lines[0].ID}
}

func (s *studio) area() float64 { return 1e4 * plane.Area(s.Draft.Piece("front").Outline()) }

func (s *studio) letGo() {
	for _, pin := range s.Scene.Pins {
		if !pin.OnBody {
			s.apply(scene.RemovePin(pin.ID), nil)
		}
	}
	s.settle()
}

// pinnedFront is 50 by 50 cm, pinned at the shoulders.
func pinnedFront(t testing.TB, bias bool) *studio {
	s := newStudio(t, Length{Width: 0.5, Height: 0.5, Bias: bias}, scene.SetSpacing(0.012))
	s.pin("front", cm(13, 24), s.landmark(draw.ShoulderTip, -4, 0, 2))
	s.letGo()
	return s
}

func TestACutKeepsThePinnedSideWithItsGrainAndItsDrape(t *testing.T) {
	s := pinnedFront(t, true)
	before := s.at("front", cm(0, 15))
	s.do(s.Cut(s.mark("front", cm(-24, 10), cm(24, 10)), false)) // its ends are led on to the edges
	if p := s.Draft.Piece("front"); len(s.Draft.Pieces) != 1 || math.Abs(s.area()-750) > 1 || p.Grain != math.Pi/4 || len(p.Lines) > 0 || len(s.Scene.Pins) != 2 {
		t.Errorf("%d pieces, the front of %.0f cm², and %d pins are left", len(s.Draft.Pieces), s.area(), len(s.Scene.Pins))
	}
	if moved := s.at("front", cm(0, 15)).Sub(before).Len(); moved > 0.015 {
		t.Errorf("the cloth above the cut moved by %.0f mm", 1000*moved)
	}
}

func TestMarksAreCutAsTheyAreDrawn(t *testing.T) {
	first := pinnedFront(t, false)
	for name, c := range map[string]struct {
		marks               [][]float64
		mirrored, keepAll   bool
		area                float64
		pieces, seams, pins int
	}{
		"a neckline":          {marks: [][]float64{{10, 25, 0.8, 15}}, mirrored: true, area: 2400, pieces: 1, pins: 2},
		"two that meet":       {marks: [][]float64{{20, 25, 20, 0}, {20.5, 0, -25, 0}}, area: 1125, pieces: 1, pins: 2},
		"a loop round pins":   {marks: [][]float64{{-15, 24, -15, 0, 15, 0, 15, 24, 0, 20, -15, 24}}, area: 660, pieces: 1, pins: 2},
		"a loop beyond":       {marks: [][]float64{{0, 0, 15, 0, 15, 30, -15, 30, -15, 0, 0, 0}}, area: 750, pieces: 1, pins: 2},
		"a hole":              {marks: [][]float64{{-5, 0, 5, 0, 0, 9, -5, 0}}, area: 2500, pieces: 1, pins: 2},
		"a clip":              {marks: [][]float64{{5, -25, 5, -15}}, area: 2498.5, pieces: 1, pins: 2},
		"a style line":        {marks: [][]float64{{5, 25, 5, -25}}, keepAll: true, area: 1500, pieces: 2, seams: 1, pins: 2},
		"one that cuts a pin": {marks: [][]float64{{5, 25, 5, -25}}, area: 1500, pieces: 1, pins: 1},
	} {
		s := *first
		s.Mirrored = c.mirrored
		alter := func(edit scene.Edit, err error) {
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			s.Scene = s.Scene.With(edit)
			s.Draft = s.Scene.Garments[0].Draft
		}
		for _, mark := range c.marks {
			alter(s.Alter("Mark", func(c *draft.Cutter) { c.Chalk("front", draft.Straight(drafttest.Points(mark...)...)) }))
		}
		alter(s.Cut(draft.Ref{Piece: "front", ID: s.Draft.Piece("front").Lines[0].ID}, c.keepAll))
		if math.Abs(s.area()-c.area) > 0.005*c.area || len(s.Draft.Pieces) != c.pieces || len(s.Draft.Seams) != c.seams || len(s.Scene.Pins) != c.pins {
			t.Errorf("%s: a front of %.1f cm², %d pieces, %d seams and %d pins", name, s.area(), len(s.Draft.Pieces), len(s.Draft.Seams), len(s.Scene.Pins))
		}
		if _, err := drape.Start(s.Scene); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADartIsPinnedOutAndOutlivesACutAcrossIt(t *testing.T) {
	s := pinnedFront(t, false)
	s.do(s.Alter("Dart", func(c *draft.Cutter) { c.PinOutDart("front", cm(8, -15), cm(11, -15), cm(9.5, 0)) }))
	if gap := s.at("front", cm(7.5, -15)).Sub(s.at("front", cm(11.5, -15))).Len(); len(s.Draft.Seams) != 2 || gap > 0.012 {
		t.Fatalf("with %d seams, the sides of the pinch are %.0f mm apart", len(s.Draft.Seams), 1000*gap)
	}
	s.do(s.Cut(s.mark("front", cm(-25, -12), cm(25, -12)), false))
	for _, seam := range s.Draft.Seams {
		if a, b := s.Draft.Sides(seam); math.Abs(a.Length()-0.12) > 0.003 || math.Abs(b.Length()-0.12) > 0.003 {
			t.Errorf("a dart's sides are %.3f and %.3f m", a.Length(), b.Length())
		}
	}
	if len(s.Draft.Pieces) != 1 || len(s.Draft.Seams) != 2 || s.Frame.Crossings > 0 {
		t.Errorf("%d pieces, %d seams and %d crossings", len(s.Draft.Pieces), len(s.Draft.Seams), s.Frame.Crossings)
	}
}

func TestAPinchAndATuckTakeUpCloth(t *testing.T) {
	s := pinnedFront(t, false)
	front := s.Draft.Piece("front")
	s.do(s.Pin(scene.Pin{Cloth: s.ClothPoint(front, cm(4, -20)), Other: scene.Spot{Piece: "front", Flat: cm(12, -20).Vec()}}), nil)
	for _, side := range []float64{1, -1} {
		if gap := s.at("front", cm(4*side, -20)).Sub(s.at("front", cm(12*side, -20))).Len(); gap > 0.018 {
			t.Errorf("a pinch is open by %.0f mm", 1000*gap)
		}
	}
	s = pinnedFront(t, false)
	s.do(s.Alter("Tuck", func(c *draft.Cutter) { c.PinOutTuck("front", cm(6, -24), cm(10, -24), cm(8, -10)) }))
	if gap := s.at("front", cm(4, -18)).Sub(s.at("front", cm(12, -18))).Len(); gap > 0.05 || math.Abs(s.area()-2500) > 1 {
		t.Errorf("8 cm across a tuck of 4 come to %.1f", 100*gap)
	}
}

func TestAPalmPressesClothToTheForm(t *testing.T) {
	s := pinnedFront(t, false)
	waist, gap := s.landmark(draw.FrontWaist, 0, 0, 0), func() float32 {
		point, _ := (&drape.Figure{Points: s.Frame.Points, Triangles: s.Frame.Outfit.Triangles}).Meet(drape.Ray{
			Origin: s.landmark(draw.FrontWaist, 0, 0, 0).Add(mgl32.Vec3{0, 0, 1}), Direction: mgl32.Vec3{0, 0, -1},
		})
		return point.Z()
	}
	before := gap() - waist.Z()
	s.session.Smooth(drape.Palm{On: waist, Radius: 0.06})
	for range 30 {
		s.session.Step()
	}
	if s.session.Snapshot(s.Frame); before < 0.012 || gap()-waist.Z() > 0.006 {
		t.Errorf("it stood %.0f mm off the waist, and under the palm %.0f", 1000*before, 1000*(gap()-waist.Z()))
	}
}

func TestAHalfIsMirroredAndSewnToItsImage(t *testing.T) {
	s := newStudio(t, Length{Width: 0.2, Height: 0.3})
	if _, err := s.Mirror("front"); err == nil {
		t.Error("a piece that lies across the centre was mirrored")
	}
	s.Mirrored = false
	s.apply(scene.RemoveAllPins(), nil)
	s.pin("front", cm(10, 15), s.landmark(draw.FrontArmhole, 0, 0, 0))
	s.pin("front", cm(-10, 15), s.landmark(draw.NeckCentre, 0, -2, 0))
	s.pin("front", cm(-10, -15), s.landmark(draw.FrontWaist, 0, 2, 0))
	s.do(s.Mirror("front"))
	if own, image := s.at("front", cm(3, 0)), s.at("front mirrored", cm(-3, 0)); len(s.Scene.Pins) != 6 || s.Frame.Figure.Measurements.Mirror(own).Sub(image).Len() > 0.015 {
		t.Errorf("with %d pins, the image of %v is at %v", len(s.Scene.Pins), own, image)
	}
	s.do(s.SewUp())
	if a, b := s.Draft.Sides(s.Draft.Seams[0]); len(s.Draft.Seams) != 1 || math.Abs(a.Length()-0.3)+math.Abs(b.Length()-0.3) > 0.001 {
		t.Errorf("%d seams, the first of %.3f m", len(s.Draft.Seams), a.Length())
	}
	if _, err := s.SewUp(); err == nil {
		t.Error("it was sewn up twice")
	}
}

func BenchmarkCut(b *testing.B) {
	s := newStudio(b, Length{Width: 0.7, Height: 0.7, Bias: true})
	s.pin("front", cm(35, 35), s.landmark(draw.ShoulderTip, -4, 0, 2))
	mark := s.mark("front", cm(30, 35), cm(22, 15), cm(26, 5), cm(20, -20), cm(0, -28))
	whole, hung := s.Stand, s.Frame.Drape()
	for b.Loop() {
		b.StopTimer()
		s.Stand = whole
		s.session, _ = drape.Start(s.Scene.Draped(hung))
		s.settle()
		b.StartTimer()
		s.apply(s.Cut(mark, false))
		s.session.Step()
		s.session.Snapshot(s.Frame)
	}
}
