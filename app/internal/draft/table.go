package draft

import (
	"cmp"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// tableGap is the room between pieces on the table.
const tableGap = 0.07

// LayOut puts the pieces on the table in rows that make about a square: those that are worn first, and the tallest of them.
func (c *Cutter) LayOut() {
	type item struct {
		piece     *Piece
		low, size Point
		spare     float64
	}
	var items []item
	var area float64
	worn := c.Worn()
	for i := range c.Pieces {
		low, high := plane.Bounds(c.Pieces[i].Outline())
		it := item{piece: &c.Pieces[i], low: low, size: high.Sub(low).Add(Point{X: tableGap, Y: tableGap})}
		if !worn[i] {
			it.spare = 1
		}
		items, area = append(items, it), area+it.size.X*it.size.Y
	}
	rank := func(it item) float64 { return math.Round(it.size.Y / 0.005) }
	slices.SortStableFunc(items, func(a, b item) int {
		return cmp.Or(cmp.Compare(a.spare, b.spare), cmp.Compare(rank(b), rank(a)), cmp.Compare(a.piece.Place.leftward(), b.piece.Place.leftward()))
	})
	var at Point
	var rowHeight float64
	for i, it := range items {
		paired := i > 0 && it.size.To(items[i-1].size) < touching && (i < 2 || it.size.To(items[i-2].size) >= touching)
		if at.X > 0 && at.X+it.size.X/2 > math.Sqrt(area) && !paired {
			at, rowHeight = Point{Y: at.Y - rowHeight}, 0
		}
		it.piece.At = Point{X: at.X - it.low.X, Y: at.Y - it.low.Y - it.size.Y}
		at.X, rowHeight = at.X+it.size.X, max(rowHeight, it.size.Y)
	}
}

// putAside moves a piece to the right of all the others.
func (c *Cutter) putAside(p *Piece) {
	right := math.Inf(-1)
	for i := range c.Pieces {
		_, high := plane.Bounds(c.Pieces[i].Outline())
		right = max(right, c.Pieces[i].At.X+high.X)
	}
	low, _ := plane.Bounds(p.Outline())
	p.At.X = right + tableGap - low.X
}
