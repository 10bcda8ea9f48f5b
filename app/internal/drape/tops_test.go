package drape

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// A man's chest narrows downwards, and a knit lends no stiffness: only the tape holds.
func TestAStraplessKnitStaysUpOnAFlatChest(t *testing.T) {
	t.Parallel()
	frame := dress(t, scene.SetBody("man"), scene.Wear("strapless"), scene.SetPart(0, parts.Skirt, parts.Choice{}), scene.SetFabric(0, "jersey")).worn()
	if off := frame.top() - frame.Figure.Measurements.ArmpitHeight; mgl32.Abs(off) > 0.03 {
		t.Errorf("its top is %.0f mm above the armpits", 1000*off)
	}
}

func TestTheHoodiesHoodCoversTheCrown(t *testing.T) {
	t.Parallel()
	frame := dress(t, scene.Wear("hoodie"), scene.SetSpacing(0.03)).worn()
	if _, piece := frame.pieceAt(Ray{frame.Figure.Measurements.Crown.Add(mgl32.Vec3{0.01, 1, 0}), mgl32.Vec3{0, -1, 0}}); piece != "left hood" {
		t.Errorf("the crown is under %q", piece)
	}
}

// A sleeve swings as its cap is drawn into the armhole, and would take the cuff off a slender arm.
func TestACuffClosesRoundASlenderArm(t *testing.T) {
	t.Parallel()
	cut := func(slot parts.Slot, part string, length, ease, flare float32) scene.Edit {
		return scene.SetPart(0, slot, parts.Choice{Part: part, Sliders: [...]float32{length, ease, flare}})
	}
	frame := dress(t, scene.SetMeasure(measure.Height, 1.5), scene.SetMeasure(measure.Bust, 0.78), scene.SetMeasure(measure.Waist, 0.6),
		scene.SetMeasure(measure.Hip, 0.84), scene.Wear("t-shirt"),
		cut(parts.Bodice, "princess", -0.1, -1, -0.2), cut(parts.Neckline, "crew", -0.8, 1, 0), cut(parts.Collar, "stand", 0.2, 0, 0),
		cut(parts.Sleeve, "bell", -0.6, -0.5, -1), cut(parts.Cuff, "barrel", -0.4, -0.1, 0),
	).worn()
	var cuff []mgl32.Vec3
	for _, piece := range frame.Outfit.Garments[0].Pieces {
		if strings.HasPrefix(piece.Name, "left cuff") {
			cuff = append(cuff, frame.Points[piece.Vertices.Start:piece.Vertices.End]...)
		}
	}
	m := frame.Figure.Measurements
	if off := geom.Centroid(cuff).Sub(m.ArmCentre).Cross(m.ArmDirection).Len(); !(off < 0.03) || frame.Outfit.Unsewn > 0 {
		t.Errorf("the cuff's middle is %.0f mm from the arm's, and %d stitches are open", 1000*off, frame.Outfit.Unsewn)
	}
}
