package drape

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

func trimmedWith(name string, undone bool) scene.Edit {
	if p, ok := trims.PrintNamed(name); ok {
		return scene.AddPrint(0, p)
	}
	a, _ := trims.AccessoryNamed(name)
	a.Undone = undone
	return scene.AddAccessory(0, a)
}

// eachTriangle visits the triangles of the runs of that name.
func (s Surface) eachTriangle(name string, visit func(run Run, t [3]int32)) {
	for _, run := range s.Runs {
		for k := run.Triangles.Start; run.Name == name && k < run.Triangles.End; k++ {
			visit(run, s.Triangles[k])
		}
	}
}

func (s Surface) pointsOf(name string) (points []mgl32.Vec3) {
	s.eachTriangle(name, func(_ Run, t [3]int32) { points = append(points, s.Points[t[0]], s.Points[t[1]], s.Points[t[2]]) })
	return points
}

func TestAPieceHasItsOwnColourOrTheGarmentsOrTheStyles(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("shirt"), scene.SetSpacing(0.05))
	first := f.outfit.Garments[0].Pieces[0].Name
	style, _ := parts.StyleNamed("shirt")
	denim, _ := fabric.Builtin("denim")
	own := denim.Text(fabric.Colour)
	for _, step := range []struct {
		edit          scene.Edit
		first, second string
	}{
		{scene.SetColour(0, ""), style.Colour, style.Colour},
		{scene.SetPieceFabric(0, "denim", first), own, style.Colour},
		{scene.SetColour(0, "#102030"), "#102030", "#102030"},
		{scene.SetColour(0, "#ff8000", first), "#ff8000", "#102030"},
	} {
		pieces := f.edit(step.edit).outfit.Garments[0].Pieces
		if a, b := pieces[0].Fabric.Text(fabric.Colour), pieces[1].Fabric.Text(fabric.Colour); a != step.first || b != step.second {
			t.Errorf("got %s and %s, want %s and %s", a, b, step.first, step.second)
		}
	}
}

func TestBadTrimsAreRefusedWithTheReason(t *testing.T) {
	t.Parallel()
	nan := float32(math.NaN())
	f := dress(t, scene.Wear("t-shirt"), scene.SetSpacing(0.05))
	piece := f.outfit.Garments[0].Pieces[0].Name
	for want, g := range map[string]scene.Garment{
		`t-shirt: colour is "puce"`:  {Colour: "puce"},
		piece + `": colour is "#12"`: {Finishes: []scene.Finish{{Piece: piece, Colour: "#12"}}},
		`bow "b": colour is "red"`:   {Accessories: []scene.Accessory{{Name: "b", Kind: scene.Bow, Width: 0.1, Colour: "red"}}},
		"no known kind":              {Accessories: []scene.Accessory{{Kind: -3}, {Kind: 9}}},
		`belt "b" is NaN mm wide`:    {Accessories: []scene.Accessory{{Name: "b", Kind: scene.Belt, Width: nan}}},
		`zip "z" is 0 mm wide`:       {Accessories: []scene.Accessory{{Name: "z", Kind: scene.Zip}}},
		"which is on no piece":       {Accessories: []scene.Accessory{{Kind: scene.Zip, Width: 0.005, At: scene.Spot{Piece: piece, Flat: mgl32.Vec2{nan, 0}}}}},
		"between 5 and 2000 mm":      {Prints: []scene.Print{{Source: "dots", Width: -1}}},
		"lost.png: no such file":     {Prints: []scene.Print{{Source: "lost.png", Width: 0.1}}},
		"over the limits":            {Prints: make([]scene.Print, scene.MostPrints+1)},
	} {
		sc := f.history.Scene().Clone()
		g.Source, g.CutFor = sc.Garments[0].Source, sc.Garments[0].CutFor
		sc.Garments[0] = g
		if err := f.Apply(sc); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatNamesAMissingPieceFallsBackToTheUsual(t *testing.T) {
	t.Parallel()
	trimmed := func(at scene.Spot) Surface {
		return dress(t, scene.SetSpacing(0.05), scene.SetPieceFabric(0, "denim", "gone"), scene.Hide(0, true, "gone"),
			scene.AddAccessory(0, scene.Accessory{Kind: scene.Pocket, Width: 0.1, At: at}),
			scene.AddAccessory(0, scene.Accessory{Kind: scene.Zip, Width: 0.005, At: at}),
			scene.AddPrint(0, scene.Print{Source: "dots", Width: 0.1, Placed: true, At: at})).frame().Surface()
	}
	if !slices.Equal(trimmed(scene.Spot{Piece: "gone", Flat: mgl32.Vec2{1, 1}}).Points, trimmed(scene.Spot{}).Points) {
		t.Error("they are not in their usual places")
	}
}

func TestInterfacingAddsItsWeightToOnePiece(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), scene.SetSpacing(0.05))
	piece, before := f.outfit.Garments[0].Pieces[0], f.frame()
	var area float64
	for _, corners := range before.Outfit.Triangles[piece.Triangles.Start:piece.Triangles.End] {
		area += float64(geom.AreaVector(before.Points, corners).Len())
	}
	added := f.edit(scene.Interface(0, true, piece.Name)).frame().Readings.Weight - before.Readings.Weight
	if want := 0.040 * area * 9.80665; math.Abs(added/want-1) > 1e-3 {
		t.Errorf("it weighs %.4f N more, want %.4f N", added, want)
	}
}

func TestAClickPassesThroughWhatIsHidden(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), scene.SetSpacing(0.05))
	front := f.fromTheFront(1.15).At.Piece
	if hit, ok := f.edit(scene.Hide(0, true, front)).frame().PickCloth(Ray{mgl32.Vec3{0.08, 1.15, 2}, mgl32.Vec3{0, 0, -1}}); ok {
		t.Errorf("picked %s through the body", hit.At.Piece)
	}
	if hit := f.edit(scene.HideBody(true)).fromTheFront(1.15); hit.Point.Z() > 0 {
		t.Errorf("picked %s, and not the back", hit.At.Piece)
	}
}

// The pieces still hang flat, so a print has its true size on them.
func TestAPlacedPrintIsWholeUprightAndTrueToSizeOnAnyMesh(t *testing.T) {
	t.Parallel()
	const width = 0.2 // enough to cross a princess seam, whose curve takes a wedge out of it
	for garment, lost := range map[string]float32{"t-shirt": 0.001, "peplum": 0.08} {
		for _, spacing := range []float32{0.02, 0.045} {
			s := dress(t, scene.Wear(garment), scene.SetSpacing(spacing), scene.AddPrint(0, scene.Print{Source: "dots", Width: width, Placed: true})).frame().Surface()
			var inPicture, onCloth float32
			s.eachTriangle("print", func(_ Run, c [3]int32) {
				inPicture += cross(s.Flat[c[1]].Sub(s.Flat[c[0]]), s.Flat[c[2]].Sub(s.Flat[c[0]])) / 2
				onCloth += geom.AreaVector(s.Points, c).Z()
				if rise := s.Points[c[1]].Y() - s.Points[c[0]].Y(); garment == "t-shirt" && mgl32.Abs(rise-s.Flat[c[1]].Y()+s.Flat[c[0]].Y()) > 1e-4 {
					t.Fatalf("%s: the print is not upright", garment)
				}
			})
			if mgl32.Abs(inPicture/(width*width)-1) > lost || mgl32.Abs(onCloth/inPicture-1) > 1e-3 {
				t.Errorf("%s at %g m: %.4f m² of the picture covers %.4f m² of cloth, want %.4f", garment, spacing, inPicture, onCloth, width*width)
			}
		}
	}
}

func TestEveryTrimOnEveryGarmentMovesWithTheCloth(t *testing.T) {
	t.Parallel()
	move := mgl32.Translate3D(0.3, -0.2, 1).Mul4(mgl32.HomogRotate3D(2, mgl32.Vec3{1, 2, 3}.Normalize()))
	for i, garment := range scene.GarmentNames() {
		edits := []scene.Edit{scene.Wear(garment), scene.SetSpacing(0.05), trimmedWith([]string{"zip", "horn-buttons"}[i%2], i%3 == 0)}
		for _, name := range []string{"belt", "bow", "patch-pocket", "patch-pocket", "tartan", "anchor"} {
			edits = append(edits, trimmedWith(name, false))
		}
		frame := dress(t, edits...).frame()
		before := frame.Surface()
		for _, name := range []string{[]string{"zip", "buttons"}[i%2], "buckle", "bow", "pocket", "print"} {
			if before.pointsOf(name) == nil {
				t.Errorf("%s: has no %s", garment, name)
			}
		}
		for v := range frame.Points {
			frame.Points[v], frame.Normals[v] = mgl32.TransformCoordinate(frame.Points[v], move), mgl32.TransformNormal(frame.Normals[v], move)
		}
		for v, p := range frame.Surface().Points {
			if miss := p.Sub(mgl32.TransformCoordinate(before.Points[v], move)).Len(); !(miss < 1e-4) {
				t.Fatalf("%s: vertex %d is left %g m behind", garment, v, miss)
			}
		}
	}
}

func TestAZipGoesInTheLeftSideOrTheSeamThatIsPointedAt(t *testing.T) {
	t.Parallel()
	for _, garment := range parts.Names() {
		f := dress(t, scene.Wear(garment), scene.SetSpacing(0.05), trimmedWith("zip", false))
		g := f.outfit.Garments[0]
		if g.Opens() {
			continue
		}
		points, sides := f.frame().Points, g.closure.rungs[1].sides
		if front, back := points[sides[0][0]], points[sides[1][0]]; front.X() < 0.08 || front.Z() < 0 || back.Z() > 0 || g.closure.length() < 0.18 {
			t.Errorf("%s: its zip is %.2f m long, between %v and %v", garment, g.closure.length(), front, back)
		}
		right := f.outfit.clothPoint(sides[0][0])
		right.Flat[0], right.Piece = -right.Flat[0], strings.Replace(right.Piece, "left", "right", 1)
		f = dress(t, scene.Wear(garment), scene.SetSpacing(0.05),
			scene.AddAccessory(0, scene.Accessory{Kind: scene.Zip, Width: 0.005, At: scene.Spot{Piece: right.Piece, Flat: right.Flat}}))
		if x := geom.Centroid(f.frame().Surface().pointsOf("zip")).X(); x > -0.08 {
			t.Errorf("%s: the zip that was put on the right is at x = %.2f m", garment, x)
		}
	}
}

// widestGap is between the edges of the first garment's closure, m.
func (f *Frame) widestGap() (widest float32) {
	for _, r := range f.Outfit.Garments[0].closure.rungs {
		widest = max(widest, f.Points[r.sides[0][0]].Sub(f.Points[r.sides[1][0]]).Len())
	}
	return widest
}

func TestAShirtIsButtonedFallsOpenAndZipsUp(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("shirt"))
	buttoned := f.worn()
	for i, r := range buttoned.Outfit.Garments[0].closure.rungs {
		held := slices.ContainsFunc(buttoned.Outfit.Garments[0].closure.buttons(), func(at float32) bool { return r.from <= at && at < r.to })
		if held && buttoned.Points[r.sides[0][0]] != buttoned.Points[r.sides[1][0]] {
			t.Errorf("the button on rung %d does not hold", i)
		}
	}
	if gap := buttoned.widestGap(); gap == 0 || gap > 0.015 {
		t.Errorf("between its buttons it gapes by %.1f mm; it should be free to, but by less than its overlap", 1000*gap)
	}
	if gap := f.edit(trimmedWith("shirt-buttons", true)).worn().widestGap(); gap < 0.025 {
		t.Errorf("undone, it opens by only %.0f mm", 1000*gap)
	}
	if gap := f.edit(trimmedWith("zip", false)).worn().widestGap(); gap != 0 {
		t.Errorf("zipped up, it gapes by %.1f mm", 1000*gap)
	}
}

// depthAtWaist is from the first garment's front to its back, without its belt, m.
func (f *Frame) depthAtWaist() float32 {
	var level []mgl32.Vec3
	for _, piece := range f.Outfit.Garments[0].Pieces {
		for _, p := range f.Points[piece.Vertices.Start:piece.Vertices.End] {
			if onTrunk(piece.Part, piece.Name) && mgl32.Abs(p.Y()-f.Figure.Measurements.WaistHeight) < 0.012 {
				level = append(level, p)
			}
		}
	}
	low, high := geom.Bounds(level)
	return high.Z() - low.Z()
}

func TestABeltCinchesTheWaistAndLetsGoWhenUndone(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), trimmedWith("wide-belt", false), trimmedWith("dots", false))
	belted := f.worn()
	low, high := geom.Bounds(belted.Surface().pointsOf("belting"))
	if waist := belted.Figure.Measurements.WaistHeight; low.Y() > waist || high.Y() < waist || belted.Crossings > 0 {
		t.Errorf("it lies from %.2f to %.2f m, with %d crossings; the waist is at %.2f m", low.Y(), high.Y(), belted.Crossings, waist)
	}
	undone := f.edit(trimmedWith("wide-belt", true)).worn()
	if tight, loose := belted.depthAtWaist(), undone.depthAtWaist(); tight > loose-0.02 || undone.Readings.FellOff || undone.Readings.Floor > 0 {
		t.Errorf("the waist is %.3f m deep, and %.3f m undone, when %+v", tight, loose, undone.Readings)
	}
}

func TestATrimIsPressedFlatUnderOtherCloth(t *testing.T) {
	const gap = 0.003
	frame := &Frame{Outfit: &Outfit{trimmings: trimmings{bearers: []int32{0, 1}}}}
	frame.Points, frame.Normals = []mgl32.Vec3{{}, {0.1, 0, 0}, {0.005, 0, gap}}, slices.Repeat([]mgl32.Vec3{forward}, 3)
	frame.cramped = new(seeThrough).cramp(nil, frame, []int32{0, 0, 2}, 0.02)
	for v, within := range [][2]float32{{gap / 3, gap}, {0.00999, 0.01001}} {
		button := rider{corners: [3]int32{int32(v), 0, 1}, weights: mgl32.Vec3{1, 0, 0}, offset: mgl32.Vec3{0, 0, 0.01}}
		if top, _ := button.on(frame); top.Z() < within[0] || top.Z() > within[1] {
			t.Errorf("on vertex %d a button of 10 mm stands %.1f mm high", v, 1000*top.Z())
		}
	}
}
