package draw

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// A woven cloth takes up a distortion of FlatEnough without showing it, and one of TooCurved in wrinkles.
const (
	FlatEnough = 0.035
	TooCurved  = 0.05
)

// suggestDarts aims one at the greatest bulge of each surface that is too distorted, from the nearest of its outlines.
func (c *cutting) suggestDarts() {
	const shortest = 0.05
	for _, s := range c.Surfaces {
		if s.Open || s.Distortion < FlatEnough {
			continue
		}
		tip, bulges := s.bulge()
		what := fmt.Sprintf("This surface is distorted by %.1f %% to lie flat. ", 100*s.Distortion)
		var mouth Place
		var on Way
		for _, w := range s.loop {
			curve := c.curves[w]
			for _, p := range curve[min(2, len(curve)):max(len(curve)-2, 2)] {
				if length := p.At.Sub(tip).Len(); length > shortest && (on.From == 0 || length < mouth.At.Sub(tip).Len()) && c.drawing.image(w) != w && !slices.Contains(s.loop, w.back()) {
					mouth, on = p, w
				}
			}
		}
		if !bulges || on.From == 0 {
			c.note(faultAt(tip, what+"It needs a seam through here.")).Slight = s.Distortion < TooCurved
			continue
		}
		from, to, mirrored := c.spotAt(mouth.At, shortestLine), c.spotAt(tip, shortestLine), c.isMirrored(on)
		from.Out, from.Round, to.Out = mouth.out, true, c.under(tip).gap
		c.note(faultAt(tip, what+"It needs a dart to here.").mendedBy("Add this dart", func(d *Drawing) {
			start := d.Add(from)
			d.Split(on, start)
			d.Join(Line{Way: Way{start, d.Add(to)}, Kind: Dart, Mirrored: mirrored})
		}, [2]mgl32.Vec3{mouth.At, tip})).Slight = s.Distortion < TooCurved
	}
}

// bulge returns the middle of the patch that lacks most cloth when it lies flat, or has most to spare, and whether it lacks it.
func (s *Surface) bulge() (at mgl32.Vec3, lacks bool) {
	const reach = 0.05
	spare := make([]float32, len(s.Points))
	for _, t := range s.Triangles {
		more := float32(plane.Side(s.Flat[t[0]], s.Flat[t[1]], s.Flat[t[2]])/2) - geom.AreaVector(s.Points, t).Len()
		for _, v := range t {
			spare[v] += more
		}
	}
	var most float32
	for v, p := range s.Flat {
		var sum float32
		for other, q := range s.Flat {
			sum += spare[other] * float32(max(0, 1-p.Sub(q).Dot(p.Sub(q))/(reach*reach)))
		}
		if mgl32.Abs(sum) > most {
			at, lacks, most = s.Points[v], sum < 0, mgl32.Abs(sum)
		}
	}
	return at, lacks
}
