package suggest

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// band is a long, narrow piece with four sides.
type band struct {
	name  string
	turn  float64        // that lays it level
	sides [4][]draft.Ref // bottom, right, top and left
	depth float64
}

var bandShape = shape{lines: []expected{
	{heading: bounds{-8, 8}, length: bounds{0.1, 1.6}, bulge: bounds{-0.15, 0.15}}, {heading: bounds{40, 140}, length: bounds{0.008, 0.1}, bulge: gentle},
	{heading: bounds{172, 188}, length: bounds{0.1, 1.6}, bulge: bounds{-0.15, 0.15}}, {heading: bounds{220, 320}, length: bounds{0.008, 0.1}, bulge: gentle},
}}

func (t *tailor) findBands() (bands []band) {
	for _, name := range t.spare {
		p := t.Piece(name)
		if len(p.Edges) > 12 || unseen.MatchString(name) {
			continue
		}
		longest := slices.MaxFunc(p.Edges, func(a, b draft.Edge) int { return int(math.Copysign(1, a.Curve.Length()-b.Curve.Length())) }).Curve
		turn := math.Remainder(longest.End().Sub(longest.Start()).AngleTo(draft.Point{X: 1}), math.Pi)
		if square := math.Round(turn/(math.Pi/2)) * math.Pi / 2; math.Abs(turn-square) < 0.15 {
			turn = square
		}
		lines, cost := bandShape.fit(outlineOf(p, turn, false))
		if cost > mostCost {
			continue
		}
		b := band{name: name, turn: turn, depth: plane.Extent(plane.Map(p.Outline(), func(at draft.Point) draft.Point { return at.Turn(turn) })).Y}
		for s, edges := range lines {
			for _, edge := range edges {
				b.sides[s] = append(b.sides[s], p.Ref(edge))
			}
		}
		if t.length(b.sides[0]) > 4*b.depth {
			bands = append(bands, b)
		}
	}
	return bands
}

// share is the stretch of an opening that one band is sewn to, and where that band hangs.
type share struct {
	quarters []int // as around has them
	place    draft.Place
}

// sharings lists the usual ways to cut the band of an opening, each in the order that the opening runs.
func sharings(zone draft.Zone) [][]share {
	return [][]share{
		{{[]int{0, 1, 2, 3}, draft.Place{Zone: zone, Rolled: true}}},
		{{[]int{1, 2, 3, 0}, draft.Place{Zone: zone, Rolled: true, Side: -1}}},
		{{[]int{0, 1}, draft.Place{Zone: zone, Rolled: true, Side: 1}}, {[]int{2, 3}, draft.Place{Zone: zone, Rolled: true, Side: -1}}},
		{{quarters: []int{1, 2}}, {quarters: []int{3, 0}}},
		{{quarters: []int{1}}, {quarters: []int{2}}, {quarters: []int{3, 0}}},
	}
}

// bands sews on those that make up the length of an opening, and reports whether there were any.
func (t *tailor) bands(opening [4][]draft.Ref, zone draft.Zone) bool {
	ease := bounds{0.72, 1.06} // a neckband is stretched on
	if zone == draft.Waist {
		ease = bounds{0.85, 1.04} // a longer one laps over, and where it fastens cannot be told
	}
	all, least := t.findBands(), math.Inf(1)
	var best []share
	var chosen []band
	for _, shares := range sharings(zone) {
		if bands, misfit := t.match(all, opening, shares, ease); misfit < least {
			best, chosen, least = shares, bands, misfit
		}
	}
	for i, b := range chosen {
		p, at := t.Piece(b.name), best[i].place
		p.Turn(b.turn)
		p.Part = map[draft.Zone]string{draft.Neck: "collar", draft.Waist: "waistband"}[zone]
		if zone == draft.Waist {
			if t.holdAtWaist(b.sides[2]); at.Rolled {
				at.Shift.Y = b.depth + 0.01
			}
		}
		t.place(b.name, at)
		t.sew(b.sides[0], best[i].of(opening))
		t.sew(b.sides[3], chosen[(i+1)%len(chosen)].sides[1])
	}
	return chosen != nil
}

func (s share) of(opening [4][]draft.Ref) []draft.Ref {
	var runs [][]draft.Ref
	for _, q := range s.quarters {
		runs = append(runs, opening[q])
	}
	return joined(runs...)
}

// match finds a band for each share. The misfit is infinite if one has none, or if a share would end in the middle of a whole piece.
func (t *tailor) match(bands []band, opening [4][]draft.Ref, shares []share, ease bounds) (chosen []band, misfit float64) {
	bands = slices.Clone(bands)
	for _, s := range shares {
		first := s.quarters[0]
		ratio := func(b band) float64 { return t.length(b.sides[0]) / t.length(s.of(opening)) }
		at := -1
		for i, b := range bands {
			if ease.miss(ratio(b), 1) == 0 && (at < 0 || math.Abs(ratio(b)-1) < math.Abs(ratio(bands[at])-1)) {
				at = i
			}
		}
		if at < 0 || slices.Equal(opening[first], opening[(first+3)%4]) {
			return nil, math.Inf(1)
		}
		chosen, misfit = append(chosen, bands[at]), misfit+math.Abs(ratio(bands[at])-1)/float64(len(shares))
		bands = slices.Delete(bands, at, at+1)
	}
	return chosen, misfit - 0.05*float64(len(shares)) // the more bands that are accounted for, the likelier
}
