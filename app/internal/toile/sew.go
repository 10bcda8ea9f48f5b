package toile

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

const (
	tracingStep = 0.005 // m
	// Two edges lie together if their ends are within endGap of each other, and nothing between them gapes more than widestGape, m.
	endGap, widestGape = 0.05, 0.08
	shortestSeam       = 0.015
)

// tracing is a piece's outline as it hangs.
type tracing struct {
	piece  *draft.Piece
	flat   []draft.Point // upright
	points []mgl32.Vec3
	edges  []int // that each is on
}

// Chalk finds points of one of the pattern's pieces on the cloth.
func (s Stand) Chalk(p *draft.Piece, upright []draft.Point) drape.Chalk {
	return s.Frame.Outfit.Chalk(s.Layer, p.Name, plane.Narrow(plane.Map(upright, p.OnGrain)))
}

func (s Stand) trace(name string) (t tracing, err error) {
	t.piece = s.Draft.Piece(name)
	for i, e := range t.piece.Edges {
		chain := plane.Dense(e.Curve.Trace(), tracingStep)
		t.flat, t.edges = append(t.flat, chain...), append(t.edges, slices.Repeat([]int{i}, len(chain))...)
	}
	if t.points = s.Chalk(t.piece, t.flat).Among(s.Frame.Points); len(t.points) == 0 || s.Frame.Figure.Measurements == nil {
		return t, fmt.Errorf("%s is not on a standing person", name)
	}
	return t, nil
}

// stretch is some of a tracing's points.
type stretch struct {
	*tracing
	first, last int
}

// freeEdges returns those that are in no seam.
func (s Stand) freeEdges() (free []stretch) {
	for _, p := range s.Draft.Pieces {
		t, err := s.trace(p.Name)
		for i := 0; err == nil && i < len(p.Edges); i++ {
			if first := slices.Index(t.edges, i); s.Draft.SeamOf(p.Ref(i)) < 0 {
				last, _ := slices.BinarySearch(t.edges, i+1)
				free = append(free, stretch{&t, first, last - 1})
			}
		}
	}
	return free
}

// nearest returns the index of the stretch's point that is nearest to p, and how near.
func (e stretch) nearest(p mgl32.Vec3) (at int, gap float32) {
	gap = math.MaxFloat32
	for i := e.first; i <= e.last; i++ {
		if distance := e.points[i].Sub(p).Len(); distance < gap {
			at, gap = i, distance
		}
	}
	return at, gap
}

// meet returns the parts of two edges that lie together, running opposite ways. Each end of that is an end of one of them.
func meet(a, b stretch) (onA, onB stretch, met bool) {
	onA, onB = a, b
	match := func(endA, endB *int) bool {
		atB, gapB := b.nearest(a.points[*endA])
		atA, gapA := a.nearest(b.points[*endB])
		switch {
		case a.points[*endA].Sub(b.points[*endB]).Len() < endGap:
		case gapB < min(gapA, endGap):
			*endB = atB
		case gapA < endGap:
			*endA = atA
		default:
			return false
		}
		return true
	}
	if !match(&onA.first, &onB.last) || !match(&onA.last, &onB.first) || onA.first >= onA.last || onB.first >= onB.last {
		return onA, onB, false
	}
	for i := onA.first; i <= onA.last; i++ {
		if _, gap := onB.nearest(a.points[i]); gap > widestGape {
			return onA, onB, false
		}
	}
	short, long := min(onA.length(), onB.length()), max(onA.length(), onB.length())
	return onA, onB, short > shortestSeam && long < 2*short+endGap/2 && onA.span().Dot(onB.span()) < -0.5*onA.span().Len()*onB.span().Len()
}

func (e stretch) length() float64  { return plane.Length(e.flat[e.first : e.last+1]) }
func (e stretch) span() mgl32.Vec3 { return e.points[e.last].Sub(e.points[e.first]) }

// SewUp sews the pieces to each other wherever their edges lie together on the figure. The pins stay in.
func (s Stand) SewUp() (scene.Edit, error) {
	free := s.freeEdges()
	after, err := s.Draft.Change(false, func(c *draft.Cutter) {
		for i, a := range free {
			for _, b := range free[:i] {
				if onA, onB, met := meet(a, b); met && a.piece != b.piece {
					seam := draft.Seam{A: c.Run(a.piece.Name, a.flat[onA.first], a.flat[onA.last]), B: c.Run(b.piece.Name, b.flat[onB.first], b.flat[onB.last])}
					if !slices.ContainsFunc(slices.Concat(seam.A, seam.B), func(ref draft.Ref) bool { return c.SeamOf(ref) >= 0 }) {
						c.Seams = append(c.Seams, seam)
					}
				}
			}
		}
	})
	if err == nil && len(after.Seams) == len(s.Draft.Seams) {
		err = errors.New("no two pieces have edges that lie together; pin the ends of each seam side by side, and cut the cloth back to them")
	}
	return scene.Redraft("Sew up", s.Layer, s.Draft, after), err
}

// TryOn takes out the pins that hold the toile up, and leaves it on the whole figure.
// Each piece is given the place in which it lies, so that it can be sewn on again from flat.
func (s Stand) TryOn() (scene.Edit, error) {
	m := s.Frame.Figure.Measurements
	if m == nil || len(s.Draft.Seams) == 0 {
		return scene.Edit{}, errors.New("nothing has been sewn up yet")
	}
	after, err := s.Draft.Change(false, func(c *draft.Cutter) {
		for _, worn := range s.Frame.Outfit.Garments[s.Layer].Pieces {
			if p, v := c.Piece(worn.Name), worn.Vertices; p != nil {
				flat := plane.Map(plane.Widen(s.Frame.Outfit.Flat[v.Start:v.End]), p.Upright)
				p.Part, p.Place = "", draft.PlaceLike(flat, s.Frame.Points[v.Start:v.End], s.Frame.Normals[v.Start:v.End], false, m)
			}
		}
		c.LayOut()
	})
	edits := []scene.Edit{scene.Redraft("", s.Layer, s.Draft, after), scene.ShowForm(false)}
	for _, pin := range s.Scene.Pins {
		if pin.Cloth.Garment == s.Layer && pin.Other.Piece == "" {
			edits = append(edits, scene.RemovePin(pin.ID))
		}
	}
	return scene.Together("Try on", edits...), err
}
