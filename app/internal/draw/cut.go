package draw

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Cut is what a drawing comes to on one figure. It is never changed.
type Cut struct {
	Of       *Drawing
	Dots     []Dot
	Curves   []Curve
	Surfaces []*Surface
	Faults   []Fault
	Draft    *draft.Draft // nil if there is no cloth
}

// Dot is a point or its image, where it lies.
type Dot struct {
	Node
	Place
}

// Curve is a line or its image, as it lies.
type Curve struct {
	Line
	Path []mgl32.Vec3
	Seam bool // it has cloth on both sides
}

// Cut lays a drawing on the figure, and makes pieces of its surfaces.
func (f *Figure) Cut(d *Drawing) *Cut {
	const remembered = 8
	f.mu.Lock()
	defer f.mu.Unlock()
	if at := slices.IndexFunc(f.cuts, func(c *Cut) bool { return c.Of.Equal(d) }); at >= 0 {
		return f.cuts[at]
	}
	c := &cutting{net: newNet(f, d), Cut: &Cut{Of: d}}
	c.findSurfaces()
	c.nameSurfaces()
	c.makeDraft()
	c.checkLines()
	c.suggestDarts()
	c.show()
	c.Faults = c.Faults[:min(len(c.Faults), mostFaults)]
	f.cuts = append(f.cuts[max(len(f.cuts)-remembered, 0):], c.Cut)
	return c.Cut
}

// Lay is Cut without the surfaces and the faults, which is quick enough to follow a drag.
func (f *Figure) Lay(d *Drawing) *Cut {
	f.mu.Lock()
	defer f.mu.Unlock()
	c := &cutting{net: newNet(f, d), Cut: &Cut{Of: d}}
	c.show()
	return c.Cut
}

// cutting is a Cut in the making.
type cutting struct {
	*net
	*Cut
	bounding []Line // the outlines that are in loops, and the darts that lead in from them
	spoilt   []Way  // that cross, or are in a loop which cannot be spanned
}

// findSurfaces leaves out any dart that would not open, and tries again.
func (c *cutting) findSurfaces() {
	c.bounding = c.closedLines()
	c.findCrossings()
	for faults, crossed := len(c.Faults), c.spoilt; ; faults = len(c.Faults) {
		c.spoilt = slices.Clip(crossed)
		c.spanLoops()
		idle := c.idleDarts()
		if idle == nil {
			return
		}
		c.Faults = c.Faults[:faults]
		for _, w := range idle {
			c.note(c.needless(w, "This dart has no slack to take in on this body, so it is left out. Aim it at a bulge, or rub it out.")).Slight = true
		}
		c.bounding = slices.DeleteFunc(c.bounding, func(l Line) bool { return slices.Contains(idle, l.Way) })
	}
}

func (c *cutting) spanLoops() {
	earlier := c.Surfaces
	c.Surfaces = nil
	for _, loop := range c.loops(c.bounding) {
		if at := slices.IndexFunc(earlier, func(s *Surface) bool { return len(s.loop) == len(loop) && slices.Contains(s.loop, loop[0]) }); at >= 0 {
			c.Surfaces = append(c.Surfaces, earlier[at])
			continue
		}
		ring := c.ring(loop)
		if _, turn := c.turns(loop, 0); turn < 0 || c.encircles(ring) || slices.ContainsFunc(loop, func(w Way) bool { return slices.Contains(c.spoilt, w) }) {
			continue
		}
		s, err := c.twinOf(loop), error(nil)
		if s == nil {
			s, err = c.span(loop)
		}
		if err != nil || s.overlaps() {
			c.spoilt = append(c.spoilt, loop...)
			c.note(faultAt(centreOf(ring), "This loop is too twisted or too curved to lie flat. Part it with another outline."))
			continue
		}
		s.Open = slices.ContainsFunc(c.drawing.Openings, func(w Way) bool { return slices.Contains(loop, c.drawing.ownWay(w)) })
		c.Surfaces = append(c.Surfaces, s)
	}
}

// twinOf returns a loop's surface if that of its mirror image has been made, and else nil.
func (c *cutting) twinOf(loop []Way) *Surface {
	const slack = 0.002 // a line that only one side has may bend the curves there
	image := c.drawing.imageOf(loop)
	for _, s := range c.Surfaces {
		if len(s.loop) == len(loop) && !slices.ContainsFunc(image, func(w Way) bool {
			return !slices.Contains(s.loop, w) || c.m.Mirror(c.middleOf(w)).Sub(c.middleOf(c.drawing.image(w))).Len() > slack
		}) {
			return c.imageOf(s)
		}
	}
	return nil
}

func centreOf(ring []Place) (sum mgl32.Vec3) {
	for _, p := range ring {
		sum = sum.Add(p.At)
	}
	return sum.Mul(1 / float32(len(ring)))
}

func (n *net) middleOf(w Way) mgl32.Vec3 {
	curve := n.curves[w]
	return towards(curve[(len(curve)-1)/2].At, curve[len(curve)/2].At, 0.5)
}

// nameSurfaces names them from the top down, by where they lie.
func (c *cutting) nameSurfaces() {
	const offCentre = 0.02
	slices.SortStableFunc(c.Surfaces, func(a, b *Surface) int {
		p, q := geom.Centroid(a.Points), geom.Centroid(b.Points)
		return cmp.Or(cmp.Compare(q.Y(), p.Y()), cmp.Compare(q.X(), p.X()))
	})
	taken := map[string]int{}
	for _, s := range c.Surfaces {
		middle, facing := geom.Centroid(s.Points), geom.Centroid(s.Normals)
		if aside := middle.X() - c.m.Centre.X(); mgl32.Abs(aside) > offCentre {
			s.Side = int(aside / mgl32.Abs(aside))
		}
		s.Name = map[int]string{1: "left ", -1: "right "}[s.Side]
		switch {
		case c.onArm(middle):
			s.Name += "sleeve"
		case facing.Z() < 0:
			s.Name += "back"
		default:
			s.Name += "front"
		}
		if taken[s.Name]++; taken[s.Name] > 1 {
			s.Name = fmt.Sprint(s.Name, " ", taken[s.Name])
		}
	}
}

// beside returns the surface on the left of a way, or nil.
func (c *cutting) beside(w Way) *Surface {
	if at := slices.IndexFunc(c.Surfaces, func(s *Surface) bool { return slices.Contains(s.loop, w) }); at >= 0 {
		return c.Surfaces[at]
	}
	return nil
}

func (c *cutting) clothBeside(w Way) bool { return c.beside(w) != nil && !c.beside(w).Open }

func (c *cutting) show() {
	for _, node := range c.nodes() {
		if len(leaving(c.lines, node)) > 0 || len(leaving(c.lines, -node)) == 0 {
			c.Dots = append(c.Dots, Dot{node, c.places[node]})
		}
	}
	for _, l := range c.lines {
		curve := Curve{Line: l, Seam: c.clothBeside(l.Way) && c.clothBeside(l.back())}
		for _, p := range c.curves[l.Way] {
			curve.Path = append(curve.Path, p.At)
		}
		c.Curves = append(c.Curves, curve)
	}
}
