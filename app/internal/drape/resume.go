package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Drape returns where the frame's cloth lies, to be saved with its scene, or nil while it is being sewn or the figure moves.
func (f *Frame) Drape() *scene.Drape {
	if f.Phase == Sewing || f.Phase == Moving {
		return nil
	}
	points := slices.Clone(f.Points)
	shift(points, f.Figure.away.Mul(-1))
	var d scene.Drape
	for layer, g := range f.Outfit.Garments {
		for _, piece := range g.Pieces {
			d.Pieces = append(d.Pieces, f.Outfit.drapedPiece(layer, piece, points))
		}
	}
	return &d
}

// savedLaying lays the scene's saved drape in the last round, with the figure in its pose. It returns nil, having changed nothing,
// if that does not fit. A motion that is not held may have been saved where it starts or where it ends.
func (s *Session) savedLaying() laying {
	c, m := s.rounds[len(s.rounds)-1], s.wearer.mover
	if !matches(s.scene.Drape, c.outfit) {
		return nil
	}
	times := []float64{m.at}
	if m.playing() {
		times = append(times, m.course.seconds())
	}
	for _, at := range times {
		w := s.wearer.arrivedAt(at)
		if l := lay(c, unlifted(s.scene.Drape, c.outfit, w), w); l.sewsNothing() && (l.clings(w) || heldInTheAir(&s.scene)) && l.clearOf(w) {
			s.wearer, s.rounds = w, []*cut{c}
			return l
		}
	}
	return nil
}

// unlifted returns the saved cloth where the solver had it. Frames show it a little further off the skin.
func unlifted(d *scene.Drape, o *Outfit, w *wearer) (worn []lyingPiece) {
	for _, g := range o.Garments {
		for _, piece := range g.Pieces {
			saved := d.Pieces[len(worn)]
			saved.Points = slices.Clone(saved.Points)
			for v, p := range saved.Points {
				saved.Points[v] = w.obstacle.Unlift(p)
			}
			worn = append(worn, lyingPiece{DrapedPiece: saved, part: piece.Part})
		}
	}
	return worn
}

// matches reports whether a drape is made of the outfit's pieces, in their order.
func matches(d *scene.Drape, o *Outfit) bool {
	if d == nil {
		return false
	}
	left := d.Pieces
	for layer, g := range o.Garments {
		for _, piece := range g.Pieces {
			if len(left) == 0 || left[0].Garment != layer || left[0].Name != piece.Name || !isCloth(left[0]) ||
				!sameOutline(left[0].Flat, o.Flat[piece.Vertices.Start:piece.Vertices.End]) {
				return false
			}
			left = left[1:]
		}
	}
	return len(left) == 0
}

// sameOutline allows for a coarse mesh, which cuts the curves short.
func sameOutline(a, b []mgl32.Vec2) bool {
	const slack = 0.02 // m
	for axis := range 2 {
		low, high := extent(a, axis)
		otherLow, otherHigh := extent(b, axis)
		if !(max(mgl32.Abs(low-otherLow), mgl32.Abs(high-otherHigh)) < slack) {
			return false
		}
	}
	return true
}

// isMesh reports whether a piece from a file is whole, and near the stage.
func isMesh(p scene.DrapedPiece) bool {
	const furthest = 1000 // m
	if len(p.Points) != len(p.Flat) || slices.ContainsFunc(p.Points, func(q mgl32.Vec3) bool { return !(q.Len() < furthest) }) {
		return false
	}
	for _, t := range p.Triangles {
		if min(t[0], t[1], t[2]) < 0 || int(max(t[0], t[1], t[2])) >= len(p.Flat) ||
			!(mgl32.Abs(cross(p.Flat[t[1]].Sub(p.Flat[t[0]]), p.Flat[t[2]].Sub(p.Flat[t[0]]))) > 0) {
			return false
		}
		for k, v := range t {
			if !(p.Flat[v].Sub(p.Flat[t[(k+1)%3]]).Len() < longestSide) {
				return false
			}
		}
	}
	return len(p.Triangles) >= len(p.Flat)-2 && geom.Outline(p.Triangles) != nil
}

const longestSide = 4 * scene.MaxSpacing

// isCloth reports whether a piece from a file is a mesh such as the solver leaves: neither torn nor crushed.
func isCloth(p scene.DrapedPiece) bool {
	const mostStretch = 4
	if !isMesh(p) {
		return false
	}
	var cut, worn float64 // the lengths of all sides, m
	for _, t := range p.Triangles {
		for k, v := range t {
			flat, lying := p.Flat[v].Sub(p.Flat[t[(k+1)%3]]).Len(), p.Points[v].Sub(p.Points[t[(k+1)%3]]).Len()
			if lying > mostStretch*flat+longestSide/4 {
				return false
			}
			cut, worn = cut+float64(flat), worn+float64(lying)
		}
	}
	return math.Abs(math.Log(worn/cut)) < math.Log(mostStretch)
}

// share returns that of the laid vertices which pass a test.
func (l laying) share(test func(mgl32.Vec3) bool) float32 {
	passed, all := 0, 0
	for _, laid := range slices.Concat(l...) {
		for _, p := range laid.points {
			if all++; test(p) {
				passed++
			}
		}
	}
	return float32(passed) / float32(max(all, 1))
}

// clings reports whether the cloth is on the figure at all, and not where that once stood.
func (l laying) clings(w *wearer) bool {
	return l.share(func(p mgl32.Vec3) bool { return w.obstacle.Nearest(p).Gap < touchingGap }) > 0
}

// clearOf reports whether next to none of the cloth is in the figure. Some is where a pose folds the skin into itself.
func (l laying) clearOf(w *wearer) bool {
	const mostInside = 0.02
	return l.share(func(p mgl32.Vec3) bool { return w.obstacle.Nearest(p).Gap < -blockedDepth }) < mostInside
}
