package suggest

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// gores returns those of a skirt that has five or more of one length, which together make a waist. It is nil if there are none such.
func (t *tailor) gores() []panel {
	const fewest = 5
	waists := bounds{0.5, 1.6}
	all := t.ofKind(gore)
	for _, first := range all {
		alike := slices.DeleteFunc(slices.Clone(all), func(p panel) bool { return t.unequal(p.lines[0][side], first.lines[0][side]) > 0.4 })
		var girth float64
		for _, p := range alike {
			girth += t.length(p.lines[0][waist])
		}
		if len(alike) >= fewest && waists.miss(girth, 1) == 0 {
			return alike
		}
	}
	return nil
}

// fan hangs gores side by side before and behind the body, sews each face's together, and returns the quarters.
func (t *tailor) fan(gores []panel) (quarters [2][2]quarter) {
	backness := func(p panel) float64 {
		named := func(face int) float64 { return float64(len(calledRole[face].FindAllString(p.name, 1))) }
		return named(back) - named(front)
	}
	slices.SortStableFunc(gores, func(a, b panel) int { return cmp.Compare(backness(a), backness(b)) })
	for face, row := range [2][]panel{gores[:len(gores)/2], gores[len(gores)/2:]} {
		for i := range row {
			row[i] = t.stand(row[i])
		}
		t.order(row)
		t.spreadOut(row, face)
		var waists []draft.Ref
		for i, p := range row {
			if waists = slices.Concat(p.lines[0][waist], waists); i > 0 {
				t.sew(row[i-1].lines[1][side], p.lines[0][side])
			}
		}
		quarters[face][1-face][side], quarters[face][face][side] = row[0].lines[0][side], row[len(row)-1].lines[1][side]
		quarters[face][left][waist], quarters[face][right][waist] = waists, waists
	}
	return quarters
}

// order puts a gore that has no twin in the middle of its row, and of two twins the one whose longer side is outermost on each end.
func (t *tailor) order(row []panel) {
	rank := map[string]float64{}
	for i, p := range row {
		if twin := slices.IndexFunc(row, func(q panel) bool { return q.name != p.name && t.alike(p, q) }); twin >= 0 {
			rank[p.name] = t.length(p.lines[1][side]) - t.length(p.lines[0][side]) + 1e-6*float64(i-twin)
		}
	}
	slices.SortStableFunc(row, func(a, b panel) int { return cmp.Compare(rank[a.name], rank[b.name]) })
}

// spreadOut turns each gore of a row so that its sides lie along its neighbours'.
func (t *tailor) spreadOut(row []panel, face int) {
	const between = 0.01
	var tops []draft.Point // the middles of their waists
	var turns []float64
	var at draft.Point
	var heading float64
	for _, p := range row {
		width := t.extent(p, waist).X + between
		flare := math.Atan2(t.extent(p, hem).X-t.extent(p, waist).X, 2*t.extent(p, side).Y)
		half := draft.Point{X: width / 2}.Turn(heading + flare)
		tops, turns = append(tops, at.Add(half)), append(turns, heading+flare)
		at, heading = at.Add(half.Scale(2)), heading+2*flare
	}
	middle := tops[len(tops)/2].Towards(tops[(len(tops)-1)/2], 0.5)
	for i, p := range row {
		turn, down := turns[i]-heading/2, draft.Point{Y: -plane.Extent(t.Piece(p.name).Outline()).Y / 2}
		shift := tops[i].Sub(middle).Turn(-heading / 2).Add(down.Turn(turn)).Sub(down)
		t.place(p.name, draft.Place{Zone: draft.Waist, Back: face == back, Shift: shift, Turn: turn})
	}
}
