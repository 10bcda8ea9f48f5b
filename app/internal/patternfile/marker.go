package patternfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// The widths of cloth that a marker can be made for.
const (
	NarrowestCloth = 0.2
	WidestCloth    = 10.0
)

// FabricLength returns how much cloth of a width a size's pieces are cut from: each as often as it is needed,
// whole, on the grain and either way up, in a single layer. It is rounded up to 5 cm.
func (s Size) FabricLength(width float64) (float64, error) {
	const between = 0.005
	var pieces []Piece
	for _, p := range s.Pieces {
		angle := p.grainAngle()
		whole := Piece{Name: p.Name, Cut: p.Cut}
		if p.Fold != nil { // as one line round both halves, which is all that a marker needs
			whole.Cut = slices.Concat(plane.Closed(p.Cut), plane.Map(plane.Closed(p.Cut), func(at point) point { return at.Reflect(p.Fold[0], p.Fold[1]) }))
		}
		for n := range p.Quantity {
			pieces = append(pieces, whole.moved(func(at point) point {
				at = at.Turn(-angle)
				return point{X: at.X * float64(1-2*(n%2)), Y: at.Y}
			}))
		}
	}
	laid, err := bed{width, endless, between, 2}.layOut(pieces)
	return math.Ceil(lengthOf(laid)/0.05-1e-6) * 0.05, err
}

// CutAs returns the size with as many of each piece as a draft that was made of it has, where the file gives no quantity.
func (s Size) CutAs(d *draft.Draft) Size {
	halves := map[string]int{}
	for _, p := range d.Pieces {
		if halves[p.Origin.Name]++; p.Origin.Unfolded {
			halves[p.Origin.Name]++
		}
	}
	s.Pieces = slices.Clone(s.Pieces)
	for i, p := range s.Pieces {
		if p.Unstated && p.Fold == nil {
			s.Pieces[i].Quantity = max(halves[p.Name], 1)
		}
	}
	return s
}

func lengthOf(laid []Piece) (length float64) {
	for _, p := range laid {
		_, high := plane.Bounds(p.Cut)
		length = max(length, high.Y)
	}
	return length
}

// endless is the length of a roll.
const endless = 1e9

// column is the width of the strips in which pieces are fitted against each other.
const column = 0.005

// profile is a piece's lowest and highest points in each column, with room round it.
type profile struct {
	piece     Piece
	low, high []float64
}

func profileOf(p Piece, between float64) profile {
	corner, _ := plane.Bounds(p.Cut)
	p = p.moved(func(at point) point { return at.Sub(corner) })
	columns := int(plane.Extent(p.Cut).X/column-1e-6) + 1
	f := profile{p, slices.Repeat([]float64{math.Inf(1)}, columns), make([]float64, columns)}
	chain, reach := plane.Dense(plane.Closed(p.Cut), column/2), int(between/column+0.5)
	for _, at := range chain {
		for c := max(int(at.X/column)-reach, 0); c <= min(int(at.X/column)+reach, columns-1); c++ {
			f.low[c], f.high[c] = min(f.low[c], at.Y), max(f.high[c], at.Y+between)
		}
	}
	return f
}

// bed is cloth or paper on which pieces are laid, from its start.
type bed struct {
	width, length float64 // of one sheet
	between       float64
	turns         int // a piece may be turned by so many equal shares of a circle
}

// layOut lays the first pieces in their order and then the others, largest first, each on the first sheet that has room. Sheets follow each other along y.
func (b bed) layOut(pieces []Piece, first ...Piece) (laid []Piece, err error) {
	pieces = slices.Clone(pieces)
	slices.SortStableFunc(pieces, func(a, b Piece) int { return byExtent(a.Cut, b.Cut) })
	var sheets [][]taken
	for _, p := range slices.Concat(first, pieces) {
		var profiles []profile
		for turn := range b.turns {
			profiles = append(profiles, profileOf(p.moved(func(q point) point { return q.Turn(2 * math.Pi * float64(turn) / float64(b.turns)) }), b.between))
		}
		for sheet := 0; ; sheet++ {
			fresh := sheet == len(sheets)
			if fresh {
				sheets = append(sheets, make([]taken, int(b.width/column+1e-6)))
			}
			if dropped, fits := b.drop(profiles, sheets[sheet]); fits {
				laid = append(laid, dropped.moved(point{Y: float64(sheet) * b.length}.Add))
				break
			} else if fresh {
				return nil, fmt.Errorf("piece %.60q is %.1f cm across the grain, and does not fit a width of %g cm", p.Name, 100*plane.Extent(p.Cut).X, 100*b.width)
			}
		}
	}
	return laid, nil
}

// taken is the stretches of one column that pieces lie on, in rising order.
type taken [][2]float64

// with adds a stretch. Only the last few gaps are remembered, so that each piece takes as long to lay as the one before.
func (t taken) with(from, to float64) taken {
	const most = 5
	t = append(t, [2]float64{from, to})
	slices.SortFunc(t, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
	if len(t) > most {
		t[1], t = [2]float64{0, max(t[0][1], t[1][1])}, t[1:]
	}
	return t
}

// lowestOn returns how far up some columns the piece must lie to be clear of all that is there, or at least a limit.
func (f profile) lowestOn(columns []taken, limit float64) (y float64) {
	for c, free := 0, 0; free < len(f.low) && y < limit; c, free = (c+1)%len(f.low), free+1 {
		for _, stretch := range columns[c] {
			if y+f.low[c] < stretch[1]-1e-9 && y+f.high[c] > stretch[0] {
				y, free = stretch[1]-f.low[c], 0
			}
		}
	}
	return y
}

// drop lays a piece among those before, at whichever place and turn leaves its top lowest.
func (b bed) drop(profiles []profile, columns []taken) (laid Piece, fits bool) {
	const snugness = 0.01 // of two places that are as low, it takes the one that leaves more room beside it
	var best profile
	at, lift, least := 0, 0.0, math.Inf(1)
	for _, f := range profiles {
		top := slices.Max(f.high)
		for x := 0; x+len(f.low) <= len(columns); x++ {
			y := f.lowestOn(columns[x:], least-top)
			if cost := y + top + snugness*column*float64(x+len(f.low)); y+top < b.length && cost < least-1e-9 {
				best, at, lift, least = f, x, y, cost
			}
		}
	}
	if best.low == nil {
		return laid, false
	}
	reach := int(b.between/column + 0.5)
	for x := max(at-reach, 0); x < min(at+len(best.high)+reach, len(columns)); x++ {
		c := min(max(x-at, 0), len(best.high)-1)
		columns[x] = columns[x].with(lift+best.low[c], lift+best.high[c])
	}
	return best.piece.moved(point{X: float64(at) * column, Y: lift}.Add), true
}

// narrowest returns the least width of paper that each piece fits on, one way or the other.
func narrowest(pieces []Piece) float64 {
	side := func(p Piece) float64 { return min(plane.Extent(p.Cut).X, plane.Extent(p.Cut).Y) }
	return side(slices.MaxFunc(pieces, func(a, b Piece) int { return cmp.Compare(side(a), side(b)) })) + 2*column
}
