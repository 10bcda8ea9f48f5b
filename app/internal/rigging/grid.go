package rigging

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// grid is a panel's bones.
type grid struct {
	*layout
	strands []strand // in order across
	ring    bool
}

// survey is many trial strands, by which the real ones are spaced.
type survey struct {
	across, along []float32 // per trial, and the first again if they go round; along is the distance over the cloth
	length        float32   // of a usual one
}

// shortShare of the usual length is too short for a strand.
const shortShare = 0.25

func (l *layout) survey(trials int) (s survey) {
	const rows, inset = 5, 1e-3 // a line along the very edge could miss the cloth
	var all []strand
	for i := range trials {
		across := inset + (1-2*inset)*float32(i)/float32(trials-1)
		if l.closed {
			across = float32(i) / float32(trials)
		}
		if trial := l.strand(across, rows); trial.length > 0 {
			all = append(all, trial)
		}
	}
	if len(all) == 0 {
		return s
	}
	s.length = slices.SortedFunc(slices.Values(all), func(a, b strand) int { return cmp.Compare(a.length, b.length) })[len(all)*3/4].length
	if all = slices.DeleteFunc(all, func(trial strand) bool { return trial.length < shortShare*s.length }); l.closed {
		all = append(all, all[0])
		all[len(all)-1].across++
	}
	var along float32
	for i, trial := range all {
		before := all[max(i-1, 0)]
		gaps := make([]float32, rows)
		for row, bone := range trial.bones {
			gaps[row] = bone.Sub(before.bones[row]).Len()
		}
		slices.Sort(gaps) // the second smallest is deaf to a step in the hem
		along += gaps[1]
		s.across, s.along = append(s.across, trial.across), append(s.along, along)
	}
	return s
}

func newGrid(p panel, o Options) (grid, error) {
	g := grid{layout: newLayout(p)}
	g.ring = g.closed && o.Form != Open
	s := g.survey(max(48, 2*o.Columns))
	switch {
	case o.Form == Ring && !g.curls:
		return g, errors.New("it does not go round, so its strands cannot make a ring; rig it as an open sheet")
	case len(s.across) < 2:
		return g, errors.New("no strand of bones can be laid down it; stand it upright with y up, as it would hang")
	}
	g.ring = g.ring || o.Form == Ring
	width := s.along[len(s.along)-1]
	columns, rows := g.counts(width, s.length)
	columns, rows = cmp.Or(o.Columns, columns), cmp.Or(o.Rows, rows)
	if columns < 3 && (g.ring || g.closed) {
		return g, fmt.Errorf("it goes round, which takes 3 columns or more, not %d", columns)
	}
	for column := range columns {
		share := float32(0.5)
		if g.closed {
			share = float32(column) / float32(columns)
		} else if columns > 1 {
			share = float32(column) / float32(columns-1)
		}
		next := g.strand(lookUp(s.along, s.across, share*width), rows)
		if next.length < shortShare*s.length { // it fell in a slit
			trial, past := between(s.along, share*width)
			next = g.strand(s.across[trial+int(past+0.5)], rows)
		}
		if next.length > 0 && (column == 0 || next.across > g.strands[len(g.strands)-1].across && next.across < g.strands[0].across+1) {
			g.strands = append(g.strands, next)
		}
	}
	if len(g.strands) < columns && (o.Columns > 0 || len(g.strands) < 3) {
		return g, fmt.Errorf("it has gaps, and room for only %d of %d columns; ask for fewer", len(g.strands), columns)
	}
	g.moor()
	return g, nil
}

// counts chooses the columns and rows for a panel of some size.
func (g grid) counts(width, length float32) (columns, rows int) {
	cells := func(count float32, least, most int) int { return min(max(int(count+0.5), least), most) }
	switch {
	case g.leg:
		return 8, cells(8*length/width, 2, 5) + 1
	case g.curls:
		return 16, cells(20*length/width, 2, 9) + 1
	}
	cell := float32(math.Sqrt(float64(width*length) / 40))
	return cells(width/cell, 1, 15) + 1, cells(length/cell, 2, 19) + 1
}

// moor brings the bones that are over a gap to the cloth, where it is near enough to keep them apart.
func (g grid) moor() {
	var tree *geom.PointTree
	for column, s := range g.strands {
		for row, bone := range s.bones {
			if !s.adrift[row] {
				continue
			}
			if tree == nil {
				tree = geom.NewPointTree(g.at(g.used))
			}
			room := s.length / float32(len(s.bones)-1)
			for _, other := range []int{column + 1, column + len(g.strands) - 1} {
				if other %= len(g.strands); other != column {
					room = min(room, g.strands[other].bones[row].Sub(bone).Len())
				}
			}
			if near, found := tree.Closest(bone, 0.4*room); found {
				s.bones[row] = g.points[g.used[near.Index]]
			}
		}
	}
}

// appendJoints adds the bones column by column, each with +y along its strand and +x across.
func (g grid) appendJoints(joints []meshio.Joint, number, carrier int) []meshio.Joint {
	last := len(g.strands) - 1
	for column, s := range g.strands {
		left, right := g.strands[max(column-1, 0)], g.strands[min(column+1, last)]
		if g.closed {
			left, right = g.strands[(column+last)%(last+1)], g.strands[(column+1)%(last+1)]
		}
		parent := carrier
		for row, at := range s.bones {
			upper := min(row, len(s.bones)-2)
			y := geom.Unit(s.bones[upper+1].Sub(s.bones[upper]))
			rotation := mgl32.QuatBetweenVectors(mgl32.Vec3{0, 1, 0}, y)
			if z := y.Cross(geom.Unit(right.bones[row].Sub(left.bones[row]))); z.Len() > 0.1 {
				z = z.Normalize()
				rotation = mgl32.Mat4ToQuat(mgl32.Mat3FromCols(y.Cross(z), y, z).Mat4())
			}
			joints = append(joints, meshio.Joint{Name: boneName(g.ring, number, column, row), Parent: parent, Rest: meshio.Pose{Position: at, Rotation: rotation.Normalize()}})
			parent = len(joints) - 1
		}
	}
	return joints
}

// weigh shares each point of the panel bilinearly between the four bones round it. first is the number of the grid's first bone.
// Where the panel hangs from other cloth, the weights that were there fade out over the top row of cells.
func (g grid) weigh(weights []meshio.Weights, first int) {
	rows := len(g.strands[0].bones)
	var acrosses []float32
	for _, s := range g.strands {
		acrosses = append(acrosses, s.across)
	}
	if g.closed || len(acrosses) == 1 {
		acrosses = append(acrosses, acrosses[0]+1)
	}
	downs, all := make([]float32, rows), []meshio.Weight{}
	for _, v := range g.used {
		across := g.charted[v][0]
		if g.closed && across < acrosses[0] {
			across++
		}
		left, u := between(acrosses, across)
		right := (left + 1) % len(g.strands)
		for row := range downs {
			downs[row] = (1-u)*g.strands[left].down[row] + u*g.strands[right].down[row]
		}
		row, t := between(downs, g.charted[v][1])
		var riding float32
		if g.top != whole && row == 0 {
			riding = (1 - t) * (1 - t)
		}
		bone := func(column, row int, share float32) meshio.Weight {
			return meshio.Weight{Joint: int32(first + column*rows + row), Share: share * (1 - riding)}
		}
		all = append(all[:0], bone(left, row, (1-u)*(1-t)), bone(right, row, u*(1-t)), bone(left, row+1, (1-u)*t), bone(right, row+1, u*t))
		weights[v] = meshio.Heaviest(appendScaled(all, weights[v], riding))
	}
}
