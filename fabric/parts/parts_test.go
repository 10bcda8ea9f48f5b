package parts_test

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
)

var woman = parts.Figure{
	Bust: 0.88, Waist: 0.69, Hip: 0.96, Neck: 0.30, UpperArm: 0.27, BackBust: 0.40, BackWaist: 0.32, BackHip: 0.54,
	ArmpitHeight: 1.27, BustHeight: 1.21, WaistHeight: 1.09, HipHeight: 0.88, KneeHeight: 0.50,
	BackWaistLength: 0.36, FrontWaistLength: 0.42, ArmLength: 0.49,
	SideNeck: mgl32.Vec3{0.06, 1.43, -0.045}, ShoulderTip: mgl32.Vec3{0.18, 1.375, -0.04},
	BustApex: mgl32.Vec3{0.085, 1.21, 0.12}, Nape: mgl32.Vec3{0, 1.44, -0.085},
	ArmDirection: mgl32.Vec3{0.66, -0.75, 0}, Centre: mgl32.Vec3{0, 1.09, 0}, FrontZ: 0.125, BackZ: -0.15,
	Height: 1.68, CrotchHeight: 0.815, Head: 0.55, Underbust: 0.75, Wrist: 0.15, HighHip: 0.86, Thigh: 0.56, Knee: 0.34, Calf: 0.35, Ankle: 0.2,
	Crown: mgl32.Vec3{0, 1.68, 0}, Armpit: mgl32.Vec3{0.16, 1.27, -0.03}, WristCentre: mgl32.Vec3{0.49, 0.98, -0.015},
	Crotch: mgl32.Vec3{0, 0.815, -0.015}, KneeCentre: mgl32.Vec3{0.095, 0.5, -0.016}, AnkleCentre: mgl32.Vec3{0.106, 0.13, -0.043},
}

// randomFigure ranges from a child to a tall, stout adult, and from an hourglass to a waist wider than the chest.
func randomFigure(r *rand.Rand) parts.Figure {
	between := func(low, high float32) float32 { return low + (high-low)*r.Float32() }
	scale := func(k float32, values ...*float32) {
		for _, v := range values {
			*v *= k
		}
	}
	f, tall := woman, between(0.7, 1.2)
	wide := tall * between(0.9, 1.35)
	scale(wide*between(0.92, 1.2), &f.Bust, &f.BackBust)
	scale(wide*between(0.88, 1.45), &f.Waist, &f.BackWaist)
	scale(wide*between(0.88, 1.2), &f.Hip, &f.BackHip, &f.HighHip, &f.Thigh, &f.Knee, &f.Calf, &f.Ankle)
	scale(wide*between(0.9, 1.3), &f.Neck, &f.UpperArm, &f.Wrist)
	scale(between(0.95, 1.15), &f.BackWaistLength, &f.BackBust)
	scale(between(0.96, 1.1), &f.FrontWaistLength)
	scale(between(0.98, 1.01), &f.ArmpitHeight)
	scale(between(0.92, 1.15), &f.ShoulderTip[0])
	scale(tall, &f.ArmpitHeight, &f.BustHeight, &f.WaistHeight, &f.HipHeight, &f.KneeHeight, &f.BackWaistLength, &f.FrontWaistLength, &f.ArmLength)
	scale(tall, &f.Height, &f.CrotchHeight)
	scale((1+tall)/2, &f.Head)
	for _, landmark := range []*mgl32.Vec3{
		&f.SideNeck, &f.ShoulderTip, &f.BustApex, &f.Nape, &f.Centre, &f.Crown, &f.Armpit, &f.WristCentre, &f.Crotch, &f.KneeCentre, &f.AnkleCentre,
	} {
		*landmark = landmark.Mul(tall)
	}
	return f
}

func draft(t *testing.T, name string, cutFor, wearer parts.Figure) pattern.Pattern {
	t.Helper()
	style, _ := parts.StyleNamed(name)
	p, err := parts.Draft(name, style.Design, cutFor, wearer)
	if err != nil {
		t.Fatalf("%v\n%+v", err, cutFor)
	}
	return p
}

func length(p pattern.Pattern, e pattern.EdgeRef) float32 { return p.Pieces[e.Piece].Length(e.Edge) }

func TestSeamsMatchOnAnyFigure(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 5))
	for range 100 {
		f := randomFigure(r)
		for name, most := range map[string]float32{"dress": 1.001, "skirt": 1.001, "pleated": 1.001, "t-shirt": 1.15, "blouse": 1.35} { // sleeves are eased
			p := draft(t, name, f, f)
			for i, seam := range p.Seams {
				allowed := most
				if p.Pieces[seam.A.Piece].Edges[seam.A.Edge].Role == pattern.Waist {
					allowed = 1.3
				}
				if a, b := length(p, seam.A), length(p, seam.B); max(a, b) > allowed*min(a, b) {
					t.Fatalf("%s: seam %d joins %g m to %g m\n%+v", name, i, a, b, f)
				}
			}
		}
	}
}

// holesIn counts a pattern's openings from its Euler number, which is 2 - n for a surface with n of them and no handles.
func holesIn(p pattern.Pattern) int {
	corners, points, edges := p.Corners(), map[int]bool{}, 0
	for i, piece := range p.Pieces {
		for e := range piece.Edges {
			start, _ := corners.Ends(pattern.EdgeRef{Piece: i, Edge: e})
			points[start], edges = true, edges+1
		}
	}
	return 2 - (len(points) - (edges - len(p.Seams)) + len(p.Pieces))
}

func TestGarmentsHaveTheirOpenings(t *testing.T) {
	want := map[string]int{"skirt": 2, "pleated": 2, "strapless": 2, "trousers": 3, "leggings": 3, "shorts": 3, "jumpsuit": 5}
	for _, style := range parts.Styles() {
		openings := cmp.Or(want[style.Name], 4)
		if got := holesIn(draft(t, style.Name, woman, woman)); got != openings || style.Design.Openings() != openings {
			t.Errorf("%s has %d openings, and its design says %d; want %d", style.Name, got, style.Design.Openings(), openings)
		}
	}
}

func TestPiecesStartClearOfTheWearerAndFaceOutwards(t *testing.T) {
	for _, name := range parts.Names() {
		m, err := sew.Cut(draft(t, name, woman, woman), 0.03)
		if err != nil {
			t.Fatal(err)
		}
		for _, corners := range m.Triangles {
			a, b, c := m.Start[corners[0]], m.Start[corners[1]], m.Start[corners[2]]
			inTrunk := mgl32.Vec2{a.X() / 0.16, max(a.Z()/woman.FrontZ, a.Z()/woman.BackZ)}.Len() < 1 && a.Y() < woman.ShoulderTip.Y()
			if normal := b.Sub(a).Cross(c.Sub(a)); normal.Dot(mgl32.Vec3{a.X(), 0, a.Z()}) <= 0 || inTrunk {
				t.Fatalf("%s: a triangle at %v faces %v", name, a, normal)
			}
		}
		for _, stitch := range m.Stitches {
			a, b := m.Start[stitch[0]], m.Start[stitch[1]]
			downCentre := a.Sub(mgl32.Vec3{-b.X(), b.Y(), b.Z()}).Len() < 1e-3 // as a hood's or a crotch seam is
			if min(a.X(), b.X()) < -0.005 && max(a.X(), b.X()) > 0.005 && !downCentre {
				t.Fatalf("%s: a stitch crosses the body from %v to %v", name, a, b)
			}
		}
	}
}

func TestTheWaistbandGripsTheWaist(t *testing.T) {
	p, girth := draft(t, "Skirt", woman, woman), float32(0)
	for _, seam := range p.Seams {
		if p.Pieces[seam.A.Piece].Edges[seam.A.Edge].Role == pattern.Waist {
			girth += min(length(p, seam.A), length(p, seam.B))
		}
	}
	if girth > 1.005*woman.Waist || girth < 0.95*woman.Waist {
		t.Errorf("the band is %g m round a waist of %g m", girth, woman.Waist)
	}
}

func TestTheWearerMovesPiecesButKeepsTheirCut(t *testing.T) {
	other := randomFigure(rand.New(rand.NewPCG(1, 2)))
	for _, name := range parts.Names() {
		own, lent := draft(t, name, woman, woman), draft(t, name, woman, other)
		for i, piece := range own.Pieces {
			if !reflect.DeepEqual(piece.Edges, lent.Pieces[i].Edges) || piece.Placement == lent.Pieces[i].Placement {
				t.Errorf("%s: %s changed its cut, or stayed where it was", name, piece.Name)
			}
		}
	}
}

func TestReadyGarmentsAreDescribedAndInBuiltInFabrics(t *testing.T) {
	for _, style := range parts.Styles() {
		if style.About == "" || style.Tags == nil || !regexp.MustCompile(`^(#[0-9a-f]{6})?$`).MatchString(style.Colour) {
			t.Errorf("%s is described as %+v", style.Name, style)
		}
		if _, ok := fabric.Builtin(style.Fabric); !ok {
			t.Errorf("%s is designed for %q", style.Name, style.Fabric)
		}
	}
}

func TestRefusals(t *testing.T) {
	upsideDown := woman
	upsideDown.KneeHeight = 1.5
	for _, c := range []struct {
		name   string
		figure parts.Figure
		want   string
	}{
		{"dress", parts.Figure{}, "the dress cannot be drafted for this figure: its bust"},
		{"skirt", upsideDown, "not one above another"},
	} {
		style, _ := parts.StyleNamed(c.name)
		if _, err := parts.Draft(c.name, style.Design, c.figure, woman); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
