package draft_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

var seeds = flag.Uint64("seeds", 60, "how many runs of random edits to make")

// randomEdit returns one that the window could ask for.
func randomEdit(r *rand.Rand, d *draft.Draft) (name string, edit func(*draft.Cutter)) {
	within := func(low, high float64) float64 { return low + r.Float64()*(high-low) }
	anyEdge := func() draft.Ref {
		p := &d.Pieces[r.IntN(len(d.Pieces))]
		return p.Ref(r.IntN(len(p.Edges)))
	}
	edge := anyEdge()
	p, curve := d.Piece(edge.Piece), d.Curve(edge)
	low, high := plane.Bounds(p.Outline())
	spot := func() draft.Point {
		return draft.Point{X: within(low.X-0.05, high.X+0.05), Y: within(low.Y-0.05, high.Y+0.05)}
	}
	on, _ := curve.Along(within(0, curve.Length()))
	grabbed, by := curve[r.IntN(len(curve))], draft.Point{X: within(-0.05, 0.05), Y: within(-0.05, 0.05)}
	kind := draft.Kinds()[r.IntN(len(draft.Kinds()))]
	usual, _, _ := kind.Range()
	edits := []func(*draft.Cutter){
		func(c *draft.Cutter) { c.Move(edge, draft.Move{From: grabbed, To: grabbed.Add(by)}) },
		func(c *draft.Cutter) { c.SetLength(edge, curve.Length()*within(0.8, 1.2), true) },
		func(c *draft.Cutter) { c.MoveOut(by.X, edge) },
		func(c *draft.Cutter) { c.AddPoint(p.Name, on) },
		func(c *draft.Cutter) { c.RemovePoint(p.Name, curve.Start()) },
		func(c *draft.Cutter) { c.Notch(p.Name, on, 0.005) },
		func(c *draft.Cutter) { c.Dart(p.Name, on, on.Towards(plane.Middle(p.Outline()), 0.4), 0.02) },
		func(c *draft.Cutter) { c.SetGrain(p.Name, within(-2, 2)) },
		func(c *draft.Cutter) { c.Unfold(edge) },
		func(c *draft.Cutter) { c.MirrorCopy(p.Name) },
		func(c *draft.Cutter) { c.RemovePiece(p.Name) },
		func(c *draft.Cutter) {
			other := d.Whole(anyEdge())
			other.From = within(0, other.To/2)
			c.Sew(d.Arrange(draft.Proposal{A: draft.Side{d.Whole(edge)}, B: draft.Side{other}}, nil))
		},
	}
	edits = append(edits, slices.Repeat([]func(*draft.Cutter){
		func(c *draft.Cutter) { c.AddLine(p.Name, draft.Straight(on, on.Towards(spot(), 3))) },
		func(c *draft.Cutter) {
			n := 2 + r.IntN(3)
			c.AddLine(p.Name, draft.Smooth([]draft.Point{spot(), spot(), spot(), spot()}[:n], []bool{false, true, false, false}[:n]))
		},
	}, 2)...)
	if len(p.Lines) > 0 {
		line := draft.Ref{Piece: p.Name, ID: p.Lines[r.IntN(len(p.Lines))].ID}
		edits = append(edits, slices.Repeat([]func(*draft.Cutter){func(c *draft.Cutter) { c.SetLine(line, kind, usual) }}, 12)...)
		edits = append(edits, func(c *draft.Cutter) { c.Spread(line, within(0, 0.05), within(-0.02, 0.2)) }, func(c *draft.Cutter) { c.RemoveLine(line) })
	}
	chosen := r.IntN(len(edits))
	return fmt.Sprint("edit ", chosen, " ", kind), edits[chosen]
}

func TestWhateverEditsAreAcceptedCanBeSavedAndCut(t *testing.T) {
	m := woman(t)
	for seed := range *seeds {
		r, d, made := rand.New(rand.NewPCG(seed, 9)), drafttest.Skirt(t), []string{}
		for range 14 {
			name, edit := randomEdit(r, d)
			if next, err := d.Change(r.IntN(2) == 0, edit); err == nil && slices.Contains(next.Worn(), true) {
				d, made = next, append(made, name)
			}
		}
		text, err := d.Encode()
		if read, _ := draft.Decode(text); err != nil || !read.Equal(d) {
			t.Errorf("seed %d: after %v it is not saved as it is: %v", seed, made, err)
		}
		p, err := d.Sewn(m)
		if err == nil {
			_, err = sew.Cut(p, 0.03)
		}
		if err != nil || len(made) < 3 {
			t.Errorf("seed %d: after %v: %v", seed, made, err)
		}
	}
}
