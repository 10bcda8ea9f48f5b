package bonecloth

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// tailor makes a built-in rig for the wearer.
func (c *Cloth) tailor(rig scene.Rig) error {
	if c.wearer.Measurements == nil {
		return fmt.Errorf("is made to measure, so choose a standing person to wear it: %w", c.wearer.Unmeasured)
	}
	s := sheet{name: rig.BuiltIn()}
	if s.name == scene.CapeRig {
		s.cape(c.wearer, rig.Grid)
	} else {
		s.skirt(c.wearer, rig.Grid)
	}
	if s.grid.Columns < 2 || s.grid.Columns < 3 && s.ring() || s.grid.Rows < 3 {
		return errors.New("needs at least 3 rows of bones, in 2 columns or in a ring of 3")
	}
	c.Grid, c.Model = s.grid, s.model()
	c.columns, c.rows = s.strands()
	return nil
}

// cape lies round the neck and over the shoulders, where it is pinned, and falls behind the arms to the knee, so that it clears the floor when the figure sits.
func (s *sheet) cape(b *bodies.Body, grid scene.BoneGrid) {
	const (
		atNeck, behindArms = 140 * math.Pi / 180, 68 * math.Pi / 180 // how far round from the back its edges are
		ease               = 0.008                                   // m
	)
	m := b.Measurements
	s.grid = scene.BoneGrid{Columns: cmp.Or(grid.Columns, 11), Rows: cmp.Or(grid.Rows, 11), Shape: scene.OpenGrid}
	s.colour = mgl32.Vec3{0.33, 0.025, 0.035}
	top := mgl32.Vec3{m.Centre.X(), max(m.NapeHeight, m.SideNeck.Y()) + ease, m.Nape.Z() + m.Neck/(2*math.Pi)}
	length, yoke := top.Y()-m.KneeHeight+0.02*m.Height, 0.075*m.Height
	fall := outlineOf(trunkBelow(b, top.Y()), top, length, yoke/2, ease)
	s.pinnedRows, s.size = 2, mgl32.Vec2{0.5 * m.Height, length}
	s.place = func(across, row float32) mgl32.Vec3 {
		down := min(row, 1)*yoke + max(row-1, 0)/float32(s.grid.Rows-2)*(length-yoke)
		loose := max(0, down-yoke) / (length - yoke)
		angle := float64(2*across-1) * (atNeck + (behindArms-atNeck)*float64(eased(down/(1.5*yoke))))
		return fall.at(angle, down, 0.02*eased(6*loose)+m.Height*loose*(0.09+0.034*s.flute(across)))
	}
}

// skirt is a ring from the waist to just below the knee.
func (s *sheet) skirt(b *bodies.Body, grid scene.BoneGrid) {
	const ease = 0.009 // m
	m := b.Measurements
	s.grid = scene.BoneGrid{Columns: cmp.Or(grid.Columns, 20), Rows: cmp.Or(grid.Rows, 8), Shape: scene.RingGrid}
	s.colour = mgl32.Vec3{0.03, 0.13, 0.2}
	top := mgl32.Vec3{m.Centre.X(), m.WaistHeight, m.Centre.Z()}
	length := m.WaistHeight - m.KneeHeight + 0.025*m.Height
	fall := outlineOf(trunkBelow(b, top.Y()+rung), top, length, 0, ease)
	s.pinnedRows, s.size = 1, mgl32.Vec2{1.3 * m.Hip, length}
	s.place = func(across, row float32) mgl32.Vec3 {
		loose := row / float32(s.grid.Rows-1)
		return fall.at(2*math.Pi*float64(across-0.5), loose*length, 0.008*eased(4*loose)+m.Height*loose*eased(0.3+loose)*(0.05+0.022*s.flute(across)))
	}
}

// flute is from -1 in a fold to 1 on a crest. There are bones on both, so flared cloth falls in even folds, and does not choose its own.
func (s *sheet) flute(across float32) float32 {
	const mostFolds = 12
	gaps := s.gaps()
	if gaps < 8 {
		return 0
	}
	return float32(math.Cos(2 * math.Pi * float64(across) * float64(min(gaps/2, mostFolds))))
}

// eased goes smoothly from 0 at 0 to 1 at 1, and stays there.
func eased(x float32) float32 {
	x = mgl32.Clamp(x, 0, 1)
	return x * x * (3 - 2*x)
}

// trunkBelow returns the points of the skin below a height, without the head and the arms.
func trunkBelow(b *bodies.Body, height float32) (points []mgl32.Vec3) {
	for v, p := range b.Mesh.Points {
		if p.Y() <= height && !offTheTrunk(b.Rig, v, p, b.Measurements) {
			points = append(points, p)
		}
	}
	return points
}

func offTheTrunk(rig *body.Rig, v int, p mgl32.Vec3, m *measure.Measurements) bool {
	if rig == nil {
		return mgl32.Abs(p.X()-m.Centre.X()) > max(m.ShoulderWidth/2, m.Hip/5)
	}
	var share float32
	for _, part := range rig.Skin[v] {
		if part.Joint >= body.Head { // the arms follow it
			share += part.Weight
		}
	}
	return share > 0.6
}
