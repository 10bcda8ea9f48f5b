package toile

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// cowlMiss drapes a cowl front and a plain back, by a hand that is up to 5 mm out. It returns how far the front hangs from there, in the mean, once it is sewn on from flat.
func cowlMiss(t *testing.T, fabric string, seed uint64) (mean float32) {
	random := rand.New(rand.NewPCG(seed, 0))
	about := func(x, y float64) draft.Point { return cm(x+random.Float64()-0.5, y+random.Float64()-0.5) }
	s := newStudio(t, Length{Width: 0.52, Height: 0.52, Bias: true}, scene.SetFabric(0, fabric))
	neck, shoulder := s.landmark(draw.ShoulderTip, -6, 1.5, 0), s.landmark(draw.ShoulderTip, -2, 0.5, 0)
	underarm, waist := s.landmark(draw.Armpit, 0, -4, 1), s.landmark(draw.SideWaist, 0, 0, 0)
	s.pin("front", cm(0, 25), s.landmark(draw.CentreBust, 0, 4, 0))
	s.pin("front", cm(26, 26), neck)
	mark := []draft.Point{about(25.4, 21.5), about(21, 12), about(23, 5), about(20.5, -10), cm(0, -21)}
	s.pin("front", mark[0], shoulder)
	s.pin("front", mark[2], underarm)
	s.pin("front", mark[3], waist)
	s.do(s.Cut(s.mark("front", mark...), false))
	var grid []draft.Point
	for i := range 50 * 50 {
		if at := cm(float64(i%50-25), float64(i/50-25)); at.Depth(s.Draft.Piece("front").Outline()) > 0 {
			grid = append(grid, at)
		}
	}
	lying := func() []mgl32.Vec3 { return s.Chalk(s.Draft.Piece("front"), grid).Among(s.Frame.Points) }
	draped := lying()

	s.do(s.Take(Length{Width: 0.52, Height: 0.52, Back: true}))
	mark = []draft.Point{about(-16.5, 24.5), about(-16, 14), about(-20, 5), about(-16, -10.5), cm(0, -10.5)}
	s.pin("back", about(-12, 25), neck)
	s.pin("back", mark[0], shoulder)
	s.do(s.Cut(s.mark("back", mark...), false))
	s.pin("back", mark[2], underarm)
	s.pin("back", mark[3], waist)
	s.do(s.SewUp())
	s.do(s.TryOn())
	if err := s.session.Reset(); err != nil || len(s.Draft.Seams) != 4 {
		t.Fatalf("with %d seams: %v", len(s.Draft.Seams), err)
	}
	s.settle()
	for i, p := range lying() {
		mean += p.Sub(draped[i]).Len() / float32(len(grid))
	}
	return mean
}

func TestACowlThatIsSewnFromItsFlatPieceHangsAsItsToileDid(t *testing.T) {
	t.Parallel()
	miss := cowlMiss(t, "jersey", 0)
	if t.Logf("%.1f mm", 1000*miss); !(miss < 0.015) {
		t.Errorf("it hangs %.1f mm from the toile", 1000*miss)
	}
}
