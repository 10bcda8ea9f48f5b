package bones

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// grid is a rig whose bone 0 is a root, and whose others are numbered column by column.
type grid struct {
	columns, rows int
	place         func(column, row float32) mgl32.Vec3
}

func (g grid) bone(column, row int) int { return 1 + column*g.rows + row }

// chained parents each bone to the one above it.
func (g grid) chained() Skeleton {
	above := g.place(float32(g.columns/2), 0).Add(mgl32.Vec3{0, 0.1, 0})
	s := Skeleton{{"root_PIN", -1, Pose{above, mgl32.QuatIdent()}}}
	for column := range g.columns {
		for row := range g.rows {
			turn := mgl32.QuatRotate(float32(len(s)), mgl32.Vec3{1, 2, 3}.Normalize())
			s = append(s, Bone{fmt.Sprintf("Bone_%d_%d", column, row), min(row, 1) * (len(s) - 1), Pose{g.place(float32(column), float32(row)), turn}})
		}
	}
	return s
}

func (g grid) parented(parent func(column, row int) int) Skeleton {
	s := g.chained()
	for column := range g.columns {
		for row := range g.rows {
			s[g.bone(column, row)].Parent = parent(column, row)
		}
	}
	return s
}

func sheet(columns, rows int, spacing float32) grid {
	return grid{columns, rows, func(c, r float32) mgl32.Vec3 {
		return mgl32.Vec3{spacing * (c - float32(columns/2)), 1.5 - spacing*r, 0}
	}}
}

func skirt(columns, rows int) grid {
	return grid{columns, rows, func(c, r float32) mgl32.Vec3 {
		sin, cos := math.Sincos(2 * math.Pi * float64(c) / float64(columns))
		radius := 0.13 + 0.25*r/float32(rows)
		return mgl32.Vec3{radius * float32(sin), 1 - 0.6*r/float32(rows), radius * float32(cos)}
	}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func linksOf(chains ...[]PinnableChain) (links []Link) {
	for _, c := range slices.Concat(chains...) {
		links = append(links, c.Chain...)
	}
	return links
}

func checkCape(t *testing.T, s Skeleton) {
	if radius := must(s.SuggestRadius()); radius != 0.16 {
		t.Errorf("a radius of %v m is suggested", radius)
	}
	for _, radius := range []float32{0.15, 0.16, 0.22, 0.31, 5} {
		strands := must(s.Find(radius))
		links := linksOf(strands.Vertical, strands.Horizontal)
		if len(strands.Vertical) != 5 || len(strands.Horizontal) != 7 || len(links) != 58 {
			t.Errorf("at %v m: %d vertical and %d horizontal strands, of %d links", radius, len(strands.Vertical), len(strands.Horizontal), len(links))
		}
		if slices.ContainsFunc(links, func(l Link) bool { return !mgl32.FloatEqualThreshold(l.Length, 0.15, 1e-4) }) {
			t.Errorf("at %v m some link is not between next-door bones: %v", radius, links)
		}
		for _, c := range strands.Vertical {
			if len(c.Pins) != 1 || !strings.HasSuffix(s[c.Pins[0]].Name, "_0") {
				t.Errorf("at %v m a strand hangs from %v", radius, s.names(c.Pins))
			}
		}
	}
	if _, err := s.Find(0.09); err == nil || !strings.Contains(err.Error(), "raise it to 0.16 m") {
		t.Errorf("at 0.09 m: %v", err)
	}
}

func TestACapeHasFiveStrandsAnd58Links(t *testing.T) {
	t.Run("built here", func(t *testing.T) { checkCape(t, sheet(5, 7, 0.15).chained()) })
	t.Run("from Blender", func(t *testing.T) {
		var s Skeleton
		for _, j := range must(meshio.ReadModel(reference.Path(t, "data/rigs/cape-5x7.glb"))).Joints {
			s = append(s, Bone{j.Name, j.Parent, Pose(j.Rest)})
		}
		checkCape(t, s)
	})
}

func TestAnyGridIsFoundHoweverItIsShapedAndParented(t *testing.T) {
	moved := func(g grid, move func(p mgl32.Vec3) mgl32.Vec3) grid {
		return grid{g.columns, g.rows, func(c, r float32) mgl32.Vec3 { return move(g.place(c, r)) }}
	}
	random, flat := rand.New(rand.NewPCG(1, 2)), sheet(7, 9, 0.1)
	shapes := map[string]grid{
		"flat": flat, "ring": skirt(12, 6), "ring of three": skirt(3, 6), "dense ring": skirt(48, 5),
		"leaning": moved(flat, mgl32.QuatRotate(1.1, mgl32.Vec3{1, 0, 0}).Rotate),
		"tilted":  moved(flat, mgl32.QuatRotate(0.25, mgl32.Vec3{0, 0.6, 0.8}).Rotate),
		"narrow":  moved(flat, func(p mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{p[0] / 6, p[1], 0} }),
		"squat":   moved(flat, func(p mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{p[0], p[1] / 6, 0} }),
		"uneven":  {7, 9, func(c, r float32) mgl32.Vec3 { return flat.place(c+c*c/6, r+r*r/9) }},
		"cloak":   {9, 6, skirt(12, 6).place},
		"rough": moved(flat, func(p mgl32.Vec3) mgl32.Vec3 {
			return p.Add(mgl32.Vec3{random.Float32(), random.Float32(), 2 * random.Float32()}.Mul(0.015))
		}),
	}
	for shape, g := range shapes {
		for parents, s := range map[string]Skeleton{
			"chains":  g.chained(),
			"a root":  g.parented(func(int, int) int { return 0 }),
			"nothing": g.parented(func(int, int) int { return -1 }),
			"rows":    g.parented(func(c, r int) int { return min(c, 1) * g.bone(c-1, r) }),
			"a comb":  g.parented(func(c, r int) int { return []int{min(c, 1) * g.bone(c-1, 0), g.bone(c, r-1)}[min(r, 1)] }),
		} {
			strands, err := s.Find(must(s.SuggestRadius()))
			got, want := map[[2]int]bool{}, map[[2]int]bool{}
			for _, l := range linksOf(strands.Vertical) {
				got[[2]int{l.From, l.To}] = true
			}
			for _, l := range linksOf(strands.Horizontal) {
				got[[2]int{-min(l.From, l.To), max(l.From, l.To)}] = true
			}
			for c := range g.columns {
				for r := range g.rows {
					if r > 0 {
						want[[2]int{g.bone(c, r-1), g.bone(c, r)}] = true
					}
					if c > 0 {
						want[[2]int{-g.bone(c-1, r), g.bone(c, r)}] = true
					} else if strings.Contains(shape, "ring") {
						want[[2]int{-g.bone(0, r), g.bone(g.columns-1, r)}] = true
					}
				}
			}
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, parented to %s: %d strands and %d links, not %d and %d; %v", shape, parents, len(strands.Vertical), len(got), g.columns, len(want), err)
			}
		}
	}
}

func TestARigWithNoStrandsIsToldWhatToChange(t *testing.T) {
	inARow := grid{5, 1, sheet(5, 1, 0.1).place}.parented(func(int, int) int { return 0 })
	looped, lost := sheet(2, 2, 0.1).chained(), sheet(2, 2, 0.1).chained()
	looped[0].Parent, lost[1].Rest.Position[0] = 2, float32(math.NaN())
	for want, s := range map[string]Skeleton{"add bones": inARow[:1], "stand it upright": inARow, "form a loop": looped, "not a number": lost} {
		if _, err := s.Find(1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	for _, side := range []int{32, 128} {
		s := sheet(side, side, 0.03).parented(func(int, int) int { return 0 })
		b.Run(fmt.Sprint(side*side), func(b *testing.B) {
			for b.Loop() {
				must(s.Find(0.035))
			}
		})
	}
}
