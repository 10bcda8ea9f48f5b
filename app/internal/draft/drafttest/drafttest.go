// Package drafttest draws small patterns for tests.
package drafttest

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
)

// Changed returns a draft as some changes leave it, or ends the test.
func Changed(t testing.TB, d *draft.Draft, mirrored bool, change func(*draft.Cutter)) *draft.Draft {
	t.Helper()
	changed, err := d.Change(mirrored, change)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

// Points makes one of each two numbers, which are in centimetres.
func Points(cm ...float64) (points []draft.Point) {
	for ; len(cm) >= 2; cm = cm[2:] {
		points = append(points, draft.Point{X: cm[0] / 100, Y: cm[1] / 100})
	}
	return points
}

// The edges of each of Skirt's pieces, by ID.
const (
	Hem = iota + 1
	RightSide
	Waist
	LeftSide
)

// Skirt is a front and a back, 36 cm wide at the waist, 70 at the hem and 60 long, each with its middle at its origin.
func Skirt(t testing.TB) *draft.Draft {
	t.Helper()
	return Changed(t, &draft.Draft{Name: "skirt"}, false, func(c *draft.Cutter) {
		for i, name := range []string{"front", "back"} {
			c.Rename(c.AddPiece(Points(-35, -30, 35, -30, 18, 30, -18, 30), make([]bool, 4)), name)
			c.SetPlace(name, draft.Place{Zone: draft.Waist, Back: i == 1})
		}
		for _, sides := range [][2]int{{RightSide, LeftSide}, {LeftSide, RightSide}} {
			c.Seams = append(c.Seams, draft.Seam{A: []draft.Ref{{Piece: "front", ID: sides[0]}}, B: []draft.Ref{{Piece: "back", ID: sides[1]}}})
		}
		c.LayOut()
	})
}

// WithLine returns a draft with a line of some kind, at its usual value, through points of its front.
func WithLine(t testing.TB, d *draft.Draft, mirrored bool, kind draft.Kind, cm ...float64) *draft.Draft {
	t.Helper()
	return Changed(t, d, mirrored, func(c *draft.Cutter) {
		usual, _, _ := kind.Range()
		c.SetLine(c.AddLine("front", draft.Straight(Points(cm...)...)), kind, usual)
	})
}
