package toile

import (
	"cmp"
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
	tracingStep = 0.005 // m, as are the rest
	// Two edges lie together between places where they are within pinnedGap of each other, if they are within meanGap on the whole and widestGape everywhere.
	pinnedGap, meanGap, widestGape = 0.03, 0.035, 0.06
	shortestSeam                   = 0.02
	leftOver                       = 0.025 // of an edge, that is eased into its seam and not left free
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
		whole, chain := e.Curve.Trace(), []draft.Point(nil)
		steps := math.Ceil(plane.Length(whole) / tracingStep)
		for k := range int(steps) + 1 { // evenly, so that points can be counted for length
			at, _ := plane.Along(whole, plane.Length(whole)*float64(k)/steps)
			chain = append(chain, at)
		}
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

// meeting is the parts of two edges that lie together, running opposite ways.
type meeting struct {
	sides [2]stretch
	gap   float32 // in the mean, m
}

// meet finds the longest stretch along which two edges do. It takes in what is left of either at an end, if that is little.
func meet(a, b stretch) (m meeting, met bool) {
	onA, onB := stretch{a.tracing, a.last + 1, a.first - 1}, b
	for i := a.first; i <= a.last; i++ {
		if _, gap := b.nearest(a.points[i]); gap < pinnedGap {
			onA.first, onA.last = min(onA.first, i), i
		}
	}
	if onA.first >= onA.last {
		return m, false
	}
	onB.last, _ = b.nearest(a.points[onA.first])
	onB.first, _ = b.nearest(a.points[onA.last])
	onA.first, _ = a.nearest(b.points[onB.last])
	onA.last, _ = a.nearest(b.points[onB.first])
	if onA.first >= onA.last || onB.first >= onB.last || onA.span().Dot(onB.span()) > -0.5*onA.span().Len()*onB.span().Len() {
		return m, false
	}
	// Beyond the last pins both run on side by side, until one of them ends.
	before, after := min(onA.first-a.first, b.last-onB.last), min(a.last-onA.last, onB.first-b.first)
	onA.first, onB.last, onA.last, onB.first = onA.first-before, onB.last+before, onA.last+after, onB.first-after
	for i := onA.first; i <= onA.last; i++ {
		_, gap := onB.nearest(a.points[i])
		if m.gap += gap / float32(onA.last-onA.first+1); gap > widestGape {
			return m, false
		}
	}
	m.sides = [2]stretch{onA.reaching(a), onB.reaching(b)}
	short, long := min(onA.length(), onB.length()), max(onA.length(), onB.length())
	return m, m.gap < meanGap && short > shortestSeam && long < 2*short
}

// reaching returns the stretch led on to each end of its whole edge that is near.
func (e stretch) reaching(whole stretch) stretch {
	if (stretch{e.tracing, whole.first, e.first}).length() < leftOver {
		e.first = whole.first
	}
	if (stretch{e.tracing, e.last, whole.last}).length() < leftOver {
		e.last = whole.last
	}
	return e
}

// sewn reports whether a seam has taken the stretch, or begun to.
func (e stretch) sewn(d *draft.Draft) bool {
	p := d.Piece(e.piece.Name)
	return slices.ContainsFunc([]int{1, 2, 3}, func(quarter int) bool {
		edge, _, _ := p.NearestEdge(e.flat[e.first+quarter*(e.last-e.first)/4])
		return d.SeamOf(p.Ref(edge)) >= 0
	})
}

func (e stretch) run(c *draft.Cutter) []draft.Ref {
	return c.Run(e.piece.Name, e.flat[e.first], e.flat[e.last])
}

func (e stretch) length() float64  { return plane.Length(e.flat[e.first : e.last+1]) }
func (e stretch) span() mgl32.Vec3 { return e.points[e.last].Sub(e.points[e.first]) }

// SewUp sews the pieces to each other wherever their edges lie together on the figure. The pins stay in.
func (s Stand) SewUp() (scene.Edit, error) {
	var meetings []meeting
	free := s.freeEdges()
	for i, a := range free {
		for _, b := range free[:i] {
			if m, met := meet(a, b); met && a.piece != b.piece {
				meetings = append(meetings, m)
			}
		}
	}
	slices.SortStableFunc(meetings, func(a, b meeting) int {
		return cmp.Compare(float64(a.gap)/a.sides[0].length(), float64(b.gap)/b.sides[0].length())
	})
	after, err := s.Draft.Change(s.Mirrored, func(c *draft.Cutter) {
		for _, m := range meetings {
			if !m.sides[0].sewn(c.Draft) && !m.sides[1].sewn(c.Draft) {
				a, b := c.Sides(draft.Seam{A: m.sides[0].run(c), B: m.sides[1].run(c)})
				c.Sew(a, b, false)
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
		if pin.Cloth.Garment == s.Layer && !pin.ToCloth() {
			edits = append(edits, scene.RemovePin(pin.ID))
		}
	}
	return scene.Together("Try on", edits...), err
}
