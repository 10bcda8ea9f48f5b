package drape

import (
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

func TestLeggingsCloseInAWovenAndSayThatItIsTooFirm(t *testing.T) {
	t.Parallel()
	f := dress(t, scene.Wear("leggings"), scene.SetSpacing(0.04))
	if said := f.frame().Outfit.unsuited(); said != "" {
		t.Errorf("in their own fabric: %s", said)
	}
	frame := dress(t, scene.Wear("leggings"), scene.SetFabric(0, "poplin"), scene.SetSpacing(0.04)).worn()
	if said := frame.Outfit.unsuited(); frame.Outfit.Unsewn > 0 || !strings.Contains(said, "poplin hardly stretches") {
		t.Errorf("%d stitches are open, and it says %q", frame.Outfit.Unsewn, said)
	}
}

func TestGarmentsAtTheEndsOfTheirRangeCloseAndStayOn(t *testing.T) {
	tapered := parts.Choice{Part: "straight", Sliders: [...]float32{parts.Length: 1, parts.Ease: -1, parts.Flare: -1}}
	band := parts.Choice{Part: "plain"}
	for name, c := range map[string]combination{
		"narrow hems on long legs": {sitters[1], parts.Design{parts.Trousers: tapered, parts.Waistband: band}, "poplin"},
		"denim on a belly":         {sitters[3], parts.Design{parts.Trousers: {Part: "straight"}, parts.Waistband: band}, "denim"},
		"a sleeve with no cap":     {sitters[4], parts.Design{parts.Bodice: {Part: "darted"}, parts.Sleeve: tube(t, 22, 16, 30)}, "poplin"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if _, faults := c.drape(t.Context()); faults != nil {
				t.Error(faults)
			}
		})
	}
}

// tube is a pattern file of an upright front and back, which stand at the origin and not on any body.
func tube(t *testing.T, top, hem, length float64) parts.Choice {
	var s sketch
	outline := [][2]float64{{hem / 2, -length}, {top / 2, 0}, {-top / 2, 0}, {-hem / 2, -length}}
	s.panel("front", [3]float64{0, 0, 10}, 0, outline...)
	s.panel("back", [3]float64{0, 0, -10}, 180, outline...)
	s.sew("front", 0, "back", 2)
	s.sew("back", 0, "front", 2)
	return parts.Choice{Part: s.file(t)}
}

func TestPartsFromPatternFilesCloseRoundTheWearer(t *testing.T) {
	t.Parallel()
	c := combination{sitter: sitters[0], fabric: "poplin", design: parts.Design{
		parts.Bodice: {Part: "darted"}, parts.Collar: tube(t, 18, 22, 4),
		parts.Sleeve: tube(t, 22, 16, 30), parts.Cuff: tube(t, 12, 20, 8), parts.Skirt: tube(t, 40, 80, 40),
	}}
	frame, faults := c.drape(t.Context())
	if faults != nil {
		t.Fatal(faults)
	}
	m := frame.Figure.Measurements
	for _, piece := range frame.Outfit.Garments[0].Pieces {
		middle := geom.Centroid(frame.Points[piece.Vertices.Start:piece.Vertices.End])
		middle[0] = max(middle[0], -middle[0])
		if offArm := middle.Sub(m.ShoulderTip).Cross(m.WristCentre.Sub(m.ShoulderTip).Normalize()).Len(); strings.HasPrefix(piece.Part, "cuff") && offArm > 0.1 {
			t.Errorf("the %s hangs %.2f m from the arm", piece.Name, offArm)
		}
	}
}
