package drape

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/groups"
	"github.com/pintuck-cloth/pintuck/internal/judge"
)

// sitter is a mannequin with some measurements asked of it, in cm.
type sitter struct {
	name, source             string
	height, bust, waist, hip float32
}

var sitters = []sitter{
	{"petite woman", "woman", 150, 78, 60, 84},
	{"tall slim man", "man", 196, 94, 76, 92},
	{"very heavy woman", "woman", 163, 126, 112, 136},
	{"big-bellied man", "man", 174, 116, 120, 112},
	{"hourglass", "woman", 170, 102, 66, 108},
}

func (s sitter) body() scene.Body {
	b := scene.Body{Source: s.source}
	b.Asked[measure.Height], b.Asked[measure.Bust], b.Asked[measure.Waist], b.Asked[measure.Hip] = s.height/100, s.bust/100, s.waist/100, s.hip/100
	return b
}

// combination is a random design in a fabric that suits it, on one of the sitters.
type combination struct {
	sitter
	design parts.Design
	fabric string
}

// combinationNumber is the same whichever others are drawn.
func combinationNumber(n int) combination {
	r := rand.New(rand.NewPCG(5, uint64(n)))
	c := combination{sitter: sitters[n%len(sitters)], design: randomDesign(r)}
	fabrics := []string{"poplin", "linen", "muslin", "denim", "suiting", "satin", "charmeuse", "velvet", "jersey", "ponte"}
	if c.design[parts.Trousers].Part == "leggings" {
		fabrics = []string{"spandex", "ponte", "rib", "jersey"}
	}
	c.fabric = fabrics[r.IntN(len(fabrics))]
	return c
}

// randomDesign fills slot after slot, mostly, with a part that can be joined to those before it.
func randomDesign(r *rand.Rand) (d parts.Design) {
	filled := map[parts.Slot]float64{
		parts.Bodice: 0.75, parts.Neckline: 0.9, parts.Collar: 0.5, parts.Sleeve: 0.75, parts.Cuff: 0.5,
		parts.Skirt: 0.45, parts.Trousers: 0.65, parts.Waistband: 0.55,
	}
	for d == (parts.Design{}) || d.Check() != nil {
		d = parts.Design{}
		for _, slot := range parts.Slots() {
			all := slot.Parts()
			if r.Float64() > filled[slot] || len(all) == 0 || slot == parts.Trousers && d[parts.Skirt].Part != "" {
				continue
			}
			part := all[r.IntN(len(all))]
			choice := parts.Choice{Part: part.Name}
			for _, slider := range part.Sliders {
				choice.Sliders[slider] = float32(r.IntN(21)-10) / 10
			}
			if with := d.With(slot, choice); with.Check() == nil {
				d = with
			}
		}
	}
	return d
}

// String is the command that drapes the combination.
func (c combination) String() string {
	words := fmt.Sprintf("pintuck drape --out out --body %s --measure height=%g --measure bust=%g --measure waist=%g --measure hip=%g --garment dress --fabric %s",
		c.source, c.height, c.bust, c.waist, c.hip, c.fabric)
	if c.design[parts.Bodice].Part == "" {
		words = strings.Replace(words, "dress", "skirt", 1)
	}
	for _, slot := range parts.Slots() {
		choice := c.design[slot]
		if words += fmt.Sprintf(" --part %s=%s", slot, choice.Part); choice.Part == "" {
			words += "none"
		}
		for slider, set := range choice.Sliders {
			if set != 0 {
				words += fmt.Sprintf(",%s=%g", parts.Slider(slider), set)
			}
		}
	}
	return words
}

func (c combination) scene() scene.Scene {
	history := scene.NewHistory(scene.Default())
	history.Do(scene.SetFabric(0, c.fabric))
	sc := history.Scene()
	sc.Body, sc.Garments[0].CutFor, sc.Garments[0].Parts = c.body(), c.body(), c.design
	return sc
}

// drape sews and settles the combination at the working spacing, and lists what is wrong with it.
func (c combination) drape(ctx context.Context) (frame *Frame, faults []string) {
	s, err := Start(c.scene())
	if err != nil {
		return nil, []string{err.Error()}
	}
	outcome, err := s.Run(ctx, 0, func(Phase, float64) {})
	frame = new(Frame)
	s.Snapshot(frame)
	fault := func(wrong bool, format string, args ...any) {
		if wrong {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	fault(err != nil || !outcome.Settled, "it is not at rest after %.0f s", outcome.Simulated)
	fault(frame.Outfit.Unsewn > 0, "%d stitches are unsewn", frame.Outfit.Unsewn)
	loops := boundaryLoops(frame.Outfit)
	fault(loops != c.design.Openings(), "it has %d openings, and should have %d", loops, c.design.Openings())
	fault(frame.Readings.FellOff, "it fell off")
	where, sunk, allowed := c.slipped(frame, s.dresser.cut.roles)
	fault(sunk > allowed, "it hangs %.0f mm below the %s", 1000*sunk, where)

	skin, inside := judge.NewSolid(frame.Figure.Points, frame.Figure.Triangles), 0
	for _, p := range frame.Points {
		if skin.Inside(p, 0) {
			inside++
		}
	}
	fault(inside > 0, "%d vertices are inside the body", inside)
	return frame, faults
}

// slipped measures how far a garment has sunk from what it hangs by, and how far it may, m. A waist or a strapless top is judged
// by its mean height: a waist may sink half-way to the hips, as it does under a belly, and a top to the point of the bust.
// Any other garment is judged by its lower shoulder.
func (c combination) slipped(frame *Frame, roles []pattern.Role) (from string, sunk, allowed float32) {
	m := frame.Figure.Measurements
	meanHeight := func(role pattern.Role) float32 {
		var sum, count float32
		for v, p := range frame.Points {
			if roles[v] == role {
				sum, count = sum+p.Y(), count+1
			}
		}
		return sum / count
	}
	switch {
	case slices.Contains(roles, pattern.StraplessTop):
		return "armpits", m.ArmpitHeight - meanHeight(pattern.StraplessTop), m.ArmpitHeight - m.BustHeight
	case c.design[parts.Bodice].Part == "":
		return "waist", m.WaistHeight - meanHeight(pattern.Waist), (m.WaistHeight - m.HipHeight) / 2
	}
	var left, right float32
	for _, p := range frame.Points {
		if aside := p.X() - m.Centre.X(); aside > m.SideNeck.X()-m.Centre.X() {
			left = max(left, p.Y())
		} else if -aside > m.SideNeck.X()-m.Centre.X() {
			right = max(right, p.Y())
		}
	}
	return "shoulder's tip", m.ShoulderTip.Y() - min(left, right), 0
}

// boundaryLoops counts the loops of sides that only one triangle has, once the stitches are welded and any closure is shut.
func boundaryLoops(o *Outfit) int {
	welds, uses := o.Seams(), map[[2]int32]int{}
	for _, r := range o.Garments[0].closure.rungs { // the gaps between buttons are no openings
		welds.Join(r.sides[0][0], r.sides[1][0])
		welds.Join(r.sides[0][1], r.sides[1][1])
	}
	for _, t := range o.Triangles {
		for k := range t {
			a, b := welds.Leader(t[k]), welds.Leader(t[(k+1)%3])
			uses[[2]int32{min(a, b), max(a, b)}]++
		}
	}
	loops, leaders := groups.New[int32](len(o.Flat)), map[int32]bool{}
	for side, n := range uses {
		if n == 1 {
			loops.Join(side[0], side[1])
		}
	}
	for side, n := range uses {
		if n == 1 {
			leaders[loops.Leader(side[0])] = true
		}
	}
	return len(leaders)
}

// One for each sitter. With the tag sweep, TestSweepOfCombinations drapes all 200.
func TestASampleOfCombinationsSewsUpAndStaysOn(t *testing.T) {
	for n := range len(sitters) {
		t.Run(fmt.Sprintf("%03d", n), func(t *testing.T) {
			t.Parallel()
			c := combinationNumber(n)
			if _, faults := c.drape(t.Context()); faults != nil {
				t.Errorf("%s\n%s", strings.Join(faults, "; "), c)
			}
		})
	}
}

var sitterFigures = sync.OnceValues(func() (figures []parts.Figure, err error) {
	for _, s := range sitters {
		b, err := bodies.Load(context.Background(), s.body(), nil)
		if err != nil {
			return nil, err
		}
		figures = append(figures, cutterFigure(b.Measurements))
	}
	return figures, nil
})

// checkDrafts drafts some of the combinations, and meshes every so many.
func checkDrafts(t *testing.T, count, meshEvery int) {
	figures, err := sitterFigures()
	if err != nil {
		t.Fatal(err)
	}
	for n := 0; n < count && !t.Failed(); n++ {
		c, figure := combinationNumber(n), figures[n%len(sitters)]
		p, err := parts.Draft("garment", c.design, figure, figure)
		if err == nil && n%meshEvery == 0 {
			_, err = sew.Cut(p, scene.DefaultSpacing)
		}
		if err != nil {
			t.Errorf("%d: %v\n%s", n, err, c)
		} else if loops := len(p.Openings()); loops != c.design.Openings() {
			t.Errorf("%d: it has %d openings, and should have %d\n%s", n, loops, c.design.Openings(), c)
		}
	}
}

func TestRandomDesignsAreDraftedWithTheirOpenings(t *testing.T) { checkDrafts(t, 1000, 13) }
