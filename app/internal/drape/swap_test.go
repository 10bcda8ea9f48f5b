package drape

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func part(garment int, slot parts.Slot, name string) scene.Edit {
	return scene.SetPart(garment, slot, parts.Choice{Part: name})
}

// on steps until the dresser has let go, which is sooner than rest.
func (f fitting) on() *Frame {
	for !f.sewn() || !f.dresser.done() || f.Reshaping() {
		f.Step()
	}
	return f.frame()
}

// hung lists the parts that are being sewn on.
func (f fitting) hung() string {
	var names []string
	f.dresser.laid.each(f.outfit, func(piece Piece, laid *laidPiece) {
		if laid.unsewn && !slices.Contains(names, piece.Part) {
			names = append(names, piece.Part)
		}
	})
	return strings.Join(names, " ")
}

// movedSince returns the mean and the greatest distance by which the chosen cloth of a garment has moved, by flat position.
func (f *Frame) movedSince(before *Frame, layer, layerBefore int, chosen func(Piece, mgl32.Vec3) bool) (mean, most float32) {
	count := 0
	for _, piece := range f.Outfit.Garments[layer].Pieces {
		for _, old := range before.Outfit.Garments[layerBefore].Pieces {
			if old.Name != piece.Name {
				continue
			}
			was := newChart(before.Outfit.drapedPiece(layerBefore, old, before.Points))
			for v := piece.Vertices.Start; v < piece.Vertices.End; v++ {
				if p, _ := was.at(f.Outfit.Flat[v]); chosen(piece, p) {
					distance := p.Sub(f.Points[v]).Len()
					mean, most, count = mean+distance, max(most, distance), count+1
				}
			}
		}
	}
	return mean / float32(count), most
}

func anyCloth(Piece, mgl32.Vec3) bool { return true }

func TestOnlyASwappedSleeveIsSewnAgain(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.SetSpacing(0.03), part(0, parts.Sleeve, "short"), scene.SetPieceFabric(0, "satin", "skirt", "left sleeve front"))
	m := f.on().Figure.Measurements
	before := f.edit(scene.AddPin(f.frame().PinAt(f.fromTheFront(0.7)))).worn()

	steps := f.edit(part(0, parts.Sleeve, "long")).steps
	if hung := f.hung(); hung != "sleeve=long" {
		t.Errorf("%q is hung up", hung)
	}
	for f.phase() == Sewing {
		f.Step()
	}
	if took := f.steps - steps; took > 40 {
		t.Errorf("it took %d steps to sew on", took)
	}
	after := f.worn()
	mean, most := after.movedSince(before, 0, 0, func(_ Piece, p mgl32.Vec3) bool { return p.Y() < m.ArmpitHeight-0.1 && mgl32.Abs(p.X()) < 0.25 })
	if t.Logf("the rest moved %.1f mm, and at most %.1f mm", 1000*mean, 1000*most); !(mean < 0.003) || most > 0.01 {
		t.Fail()
	}
	skirt := after.Outfit.Garments[0].Pieces[after.Outfit.Garments[0].piecesCalled("skirt")[0]]
	if len(after.Pins) != 1 || after.Pins[0].Point.Sub(before.Pins[0].Point).Len() > 0.001 || skirt.Fabric.Name != "satin" || after.Crossings > 0 {
		t.Errorf("the pins are %+v, the skirt is of %s, and there are %d crossings", after.Pins, skirt.Fabric.Name, after.Crossings)
	}
	if f.edit(part(0, parts.Sleeve, "")); f.phase() == Sewing {
		t.Error("taking the sleeves off sewed something")
	}
}

func TestAPosedFigureStandsForANewPartAndGoesBack(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), scene.SetPose("t-pose"), coarse())
	before := f.on()
	if f.edit(scene.SetSlider(0, parts.Bodice, parts.Length, 0.2)); f.waiting != nil || f.hung() != "" {
		t.Error("it has to stand for a longer hem")
	}
	for f.edit(part(0, parts.Sleeve, "long")); f.waiting != nil; {
		f.Step()
	}
	if hung := f.hung(); hung != "sleeve=long" || f.wearer.figure.Posed {
		t.Errorf("%q is hung up, round a figure whose Posed is %v", hung, f.wearer.figure.Posed)
	}
	after := f.on()
	elbow := after.Figure.joint(body.LeftElbow)
	for _, way := range []mgl32.Vec3{up, up.Mul(-1)} {
		if _, covered := after.PickCloth(Ray{elbow.Sub(way.Mul(0.4)), way}); !covered || after.Figure.Stance != before.Figure.Stance {
			t.Error("the figure is not back in its pose, with a sleeve round its elbow")
		}
	}
}

func TestASliderDragNeverHangsTheSkirtAgainEvenWhileASleeveIsSewn(t *testing.T) {
	t.Parallel()
	f := dress(t, coarse())
	hem := func(frame *Frame) float32 {
		return slices.MinFunc(frame.Points, func(a, b mgl32.Vec3) int { return int(1e6 * (a.Y() - b.Y())) }).Y()
	}
	before := f.on()
	f.edit(part(0, parts.Sleeve, "short"))
	for i := range 12 {
		for range 3 {
			f.Step()
		}
		if hung := f.edit(scene.SetSlider(0, parts.Skirt, parts.Length, float32(i+1)/12)).hung(); strings.Contains(hung, "skirt") {
			t.Fatalf("%q is hung up", hung)
		}
	}
	if f.phase() == Sewing {
		t.Error("the drag has kept the sleeves from being sewn on")
	}
	if after := f.on(); hem(after) > hem(before)-0.2 || after.Crossings > 0 {
		t.Errorf("the hem went from %.2f to %.2f m, with %d crossings", hem(before), hem(after), after.Crossings)
	}
}

func TestLayersStayOnUnlessTheyAreInTheWay(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt", "skirt"), scene.SetSpacing(0.05))
	before := f.on()
	if f.edit(part(0, parts.Sleeve, "cap")); f.hung() != "sleeve=cap" || len(f.outfit.Garments) != 2 {
		t.Errorf("for an inner sleeve %q is hung up, with %d garments on", f.hung(), len(f.outfit.Garments))
	}
	if mean, _ := f.on().movedSince(before, 1, 1, anyCloth); !(mean < 0.003) {
		t.Errorf("the skirt has moved %.1f mm", 1000*mean)
	}
	if f.edit(part(1, parts.Waistband, "elastic")); f.hung() != "waistband=elastic" || len(f.outfit.Garments) != 2 {
		t.Errorf("for an outer waistband %q is hung up, with %d garments on", f.hung(), len(f.outfit.Garments))
	}
	f.on()
	if f.edit(scene.MoveLayer(0, 1)); f.hung() != "bodice=tee sleeve=cap" {
		t.Errorf("to untuck the shirt, %q is hung up", f.hung())
	}
	f.on()
	if f.edit(part(0, parts.Skirt, "pencil")); f.hung() != "skirt=pencil" || len(f.outfit.Garments) != 1 {
		t.Errorf("for a skirt under the shirt %q is hung up, with %d garments on", f.hung(), len(f.outfit.Garments))
	}
	before = f.on()
	if mean, _ := f.edit(scene.RemoveLayer(0)).frame().movedSince(before, 0, 1, anyCloth); f.phase() == Sewing || !(mean < 0.001) {
		t.Errorf("without the skirt the shirt is %v, and %.1f mm off", f.phase(), 1000*mean)
	}
}

func TestAnotherBodyTakesOverTheGarmentAndItsPins(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("t-shirt"), coarse())
	before := f.on()
	inSpace := scene.Pin{Cloth: f.fromTheFront(0.95).At, Point: mgl32.Vec3{0.08, 1.1, 0.25}}
	f.edit(scene.AddPin(before.PinAt(f.fromTheFront(before.Figure.Measurements.BustHeight)))).edit(scene.AddPin(inSpace))
	if hung := f.edit(scene.SetBody("man")).hung(); hung != "" {
		t.Errorf("%q is hung up", hung)
	}
	after := f.worn()
	m := after.Figure.Measurements
	if top := after.top(); mgl32.Abs(top-m.SideNeck.Y()) > 0.03 || m.Height < before.Figure.Measurements.Height+0.05 {
		t.Errorf("its top is at %.3f m, and the neck at %.3f", top, m.SideNeck.Y())
	}
	if pins := after.Pins; len(pins) != 2 || !pins[0].OnBody || mgl32.Abs(pins[0].Point.Y()-m.BustHeight) > 0.08 ||
		pins[0].Point.Sub(pins[0].Target).Len() > 0.005 || pins[1].Point.Sub(inSpace.Point).Len() > 0.002 {
		t.Errorf("the pins are %+v", pins)
	}
}

func TestButtonsAreUndoneAndDoneUpOnTheBody(t *testing.T) {
	t.Parallel()
	buttons := func(undone bool) scene.Edit {
		return scene.AddAccessory(0, scene.Accessory{Kind: scene.Buttons, Width: 0.012, Undone: undone})
	}
	f := dress(t, scene.Wear("shirt"), part(0, parts.Sleeve, ""), buttons(false), coarse())
	closed := f.on()
	if f.edit(buttons(true)); f.phase() == Sewing || len(f.outfit.Stitches) >= len(closed.Outfit.Stitches) {
		t.Errorf("undone, it is %v, with %d of its %d stitches", f.phase(), len(f.outfit.Stitches), len(closed.Outfit.Stitches))
	}
	hem := f.fromTheFront(0.95)
	f.Pull(hem.At, hem.Point.Add(mgl32.Vec3{0.1, 0, 0.03}))
	f.after(0.3)
	f.Release()
	if f.edit(buttons(false)); f.phase() != Sewing || f.hung() != "" {
		t.Errorf("done up, it is %v, and %q is hung up", f.phase(), f.hung())
	}
	if mean, _ := f.on().movedSince(closed, 0, 0, anyCloth); !(mean < 0.015) || len(f.outfit.Stitches) != len(closed.Outfit.Stitches) {
		t.Errorf("it lies %.1f mm from where it did, with %d of its %d stitches", 1000*mean, len(f.outfit.Stitches), len(closed.Outfit.Stitches))
	}
}

func TestAFrozenPieceKeepsItsShapeGoesWithTheBodyAndThaws(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("skirt"), scene.SetSpacing(0.05))
	f.on()
	hit := f.fromTheFront(0.65)
	itself := func(p Piece, _ mgl32.Vec3) bool { return p.Name == hit.At.Piece }
	f.Pull(hit.At, hit.Point.Add(mgl32.Vec3{0, 0.15, 0.15}))
	lifted := f.after(0.5)
	f.edit(scene.Freeze(0, true, hit.At.Piece)).Release()
	if _, most := f.worn().movedSince(lifted, 0, 0, itself); most > 0.001 {
		t.Errorf("frozen, it has moved %.1f mm", 1000*most)
	}
	f = f.reopened()
	if _, most := f.after(1).movedSince(lifted, 0, 0, itself); most > 0.001 {
		t.Errorf("reopened, it has moved %.1f mm", 1000*most)
	}
	var turned body.Pose
	turned, turned[body.Pelvis] = f.wearer.figure.Stance.Pose, up.Mul(math.Pi/2)
	posed := f.edit(scene.SetJoints(turned)).on()
	back := *posed
	back.Points = slices.Clone(posed.Points)
	for v, p := range back.Points {
		back.Points[v] = mgl32.Rotate3DY(-math.Pi / 2).Mul3x1(p.Sub(posed.Figure.joint(body.Pelvis))).Add(lifted.Figure.joint(body.Pelvis))
	}
	if _, most := back.movedSince(lifted, 0, 0, itself); most > 0.005 {
		t.Errorf("it is %.1f mm from where the figure's turn should have taken it", 1000*most)
	}
	if _, most := f.edit(scene.Freeze(0, false, hit.At.Piece)).after(1).movedSince(posed, 0, 0, itself); most < 0.1 {
		t.Errorf("thawed, it has moved only %.1f mm", 1000*most)
	}
}

func TestAChangeOfLookShowsAtOnceAndLeavesTheClothAtRest(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("skirt"), scene.SetSpacing(0.05))
	before := f.worn()
	name := before.Outfit.Garments[0].Pieces[0].Name
	after := f.edit(scene.SetColour(0, "#ff0000")).edit(scene.Hide(0, true, name)).edit(scene.HideBody(true)).frame()
	piece := after.Outfit.Garments[0].Pieces[0]
	if !piece.Hidden || piece.Fabric.Look == before.Outfit.Garments[0].Pieces[0].Fabric.Look || after.Phase != Settled || !slices.Equal(after.Points, before.Points) {
		t.Errorf("it is %v, and its first piece is %+v", after.Phase, piece)
	}
}
