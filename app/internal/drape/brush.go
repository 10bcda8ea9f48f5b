package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// Touch is what the sculpting brush does.
type Touch int

// The touches.
const (
	PullOut Touch = iota
	PushIn
	SmoothOut
	Stiffen
	Freeze
	Erase
)

// Stroke is one stroke of the sculpting brush over a garment. It works on the cloth as that lay when it began.
type Stroke struct {
	touch         Touch
	radius, depth float32 // m

	outfit  *Outfit
	garment Garment
	figure  mgl32.Vec3
	seams   groups.Of[int32]
	others  []scene.SculptedPiece // that the garment lacks for now

	// Per vertex of the outfit:
	lay, points, normals []mgl32.Vec3
	grains               []scene.Grain
	reach                []float32 // the most that the brush has borne on it, from 0 to 1

	last *mgl32.Vec3
}

// NewStroke begins one on a layer that has some sculpting, or nil. A push or a pull goes so deep at the brush's middle.
func (f *Frame) NewStroke(layer int, before *scene.Sculpt, touch Touch, radius, depth float32) *Stroke {
	s := &Stroke{
		touch: touch, radius: radius, depth: depth, outfit: f.Outfit, garment: f.Outfit.Garments[layer], figure: f.Figure.mean(), seams: f.Outfit.Seams(),
		lay: slices.Clone(f.Unlifted), points: slices.Clone(f.Unlifted), normals: slices.Clone(f.Normals),
		grains: f.Outfit.Grains(layer, before), reach: make([]float32, len(f.Points)),
	}
	if !f.Figure.Holds(before) { // what was held on another figure has long since fallen
		for v := range s.grains {
			s.grains[v].Held = 0
		}
	}
	if before != nil {
		s.others = slices.DeleteFunc(slices.Clone(before.Pieces), func(p scene.SculptedPiece) bool { return s.garment.piece(p.Name) != nil })
	}
	return s
}

// Along takes the brush on to where a line of sight meets the cloth as it lay, and reports whether it does.
func (s *Stroke) Along(sight Ray) bool {
	hit, ok := sight.firstHit(s.lay, s.outfit.Triangles[s.garment.Triangles.Start:s.garment.Triangles.End])
	if !ok {
		s.last = nil
		return false
	}
	to := sight.Origin.Add(sight.Direction.Mul(hit.distance))
	from, facing := to, s.normals[s.outfit.Triangles[s.garment.Triangles.Start+hit.triangle][0]]
	if s.last != nil && s.last.Sub(to).Len() < 4*s.radius {
		from = *s.last
	}
	s.last = &to
	for v := s.garment.Vertices.Start; v < s.garment.Vertices.End; v++ {
		p := s.lay[v]
		distance := p.Sub(geom.NearestOnSegment(p, from, to)).Len() / s.radius
		if distance < 1 && s.normals[s.seams.Leader(int32(v))].Dot(facing) > -0.5 {
			s.bear(v, (1-distance*distance)*(1-distance*distance), sight.Direction)
		}
	}
	if s.touch == SmoothOut {
		s.smooth()
	}
	return true
}

// bear acts on a vertex as far as the brush has not already, so a slow hand does no more than a quick one.
func (s *Stroke) bear(v int, weight float32, away mgl32.Vec3) {
	const firmness = 5 // all but the brush's very edge holds in full
	more, g := weight-s.reach[v], &s.grains[v]
	if more <= 0 {
		return
	}
	s.reach[v] = weight
	firm := min(firmness*weight, 1)
	switch s.touch {
	case Stiffen:
		g.Stiff = max(g.Stiff, firm)
	case Freeze:
		g.Frozen = max(g.Frozen, firm)
	case Erase:
		g.Held, g.Kept, g.Stiff, g.Frozen = min(g.Held, 1-firm), min(g.Kept, 1-firm), min(g.Stiff, 1-firm), min(g.Frozen, 1-firm)
	default:
		if g.Frozen < 0.5 {
			g.Held = max(g.Held, min(2*weight, 1))
			s.points[v] = s.points[v].Add(away.Mul(more * s.depth * [...]float32{PullOut: -1, PushIn: 1, SmoothOut: 0}[s.touch]))
		}
	}
}

// smooth draws each vertex under the brush towards the level of its neighbours, those across a seam too.
func (s *Stroke) smooth() {
	const passes = 4
	near := slices.DeleteFunc(slices.Clone(s.outfit.Triangles[s.garment.Triangles.Start:s.garment.Triangles.End]), func(t [3]int32) bool {
		return s.reach[t[0]]+s.reach[t[1]]+s.reach[t[2]] == 0
	})
	sums, counts := make([]mgl32.Vec3, len(s.points)), make([]float32, len(s.points))
	for range passes {
		clear(sums)
		clear(counts)
		for _, t := range near {
			for k, v := range t {
				at := s.seams.Leader(v)
				sums[at], counts[at] = sums[at].Add(s.points[t[(k+1)%3]]).Add(s.points[t[(k+2)%3]]), counts[at]+2
			}
		}
		for v, p := range s.points {
			at, under := s.seams.Leader(int32(v)), 1-s.lay[v].Sub(*s.last).Len()/s.radius
			if counts[at] > 0 && under > 0 && s.grains[v].Frozen < 0.5 {
				way := sums[at].Mul(1 / counts[at]).Sub(p)
				s.points[v] = p.Add(s.normals[at].Mul(way.Dot(s.normals[at]) * 0.7 * min(2*under, 1)))
			}
		}
	}
}

// Keep makes the shape in which the cloth lay its rest shape, wherever it is held or kept already or, with all, everywhere.
func (s *Stroke) Keep(all bool) *Stroke {
	for v := s.garment.Vertices.Start; v < s.garment.Vertices.End; v++ {
		g := &s.grains[v]
		if g.Rest, g.Kept, g.Held = s.lay[v], max(g.Kept, g.Held), 0; all {
			g.Kept = 1
		}
	}
	return s
}

// Sculpt returns the garment's sculpting with the stroke so far, or nil if there is none.
func (s *Stroke) Sculpt() *scene.Sculpt {
	sculpt := &scene.Sculpt{Pieces: slices.Clone(s.others), Figure: s.figure}
	for _, piece := range s.garment.Pieces {
		grains := s.grains[piece.Vertices.Start:piece.Vertices.End]
		if slices.ContainsFunc(grains, func(g scene.Grain) bool { return g.Held+g.Kept+g.Stiff+g.Frozen > 0 }) {
			draped := s.outfit.drapedPiece(0, piece, s.points)
			draped.Points = slices.Clone(draped.Points)
			sculpt.Pieces = append(sculpt.Pieces, scene.SculptedPiece{DrapedPiece: draped, Grains: slices.Clone(grains)})
		}
	}
	if len(sculpt.Pieces) == 0 {
		return nil
	}
	return sculpt
}

// Grains returns what some sculpting has done at each of the outfit's vertices, of which only a layer's can have any.
func (o *Outfit) Grains(layer int, sculpt *scene.Sculpt) []scene.Grain {
	grains := make([]scene.Grain, len(o.Flat))
	for _, piece := range o.Garments[layer].Pieces {
		if sculpted, found := o.sculptOn(piece, sculpt); found {
			copy(grains[piece.Vertices.Start:], sculpted.Grains)
		}
	}
	return grains
}
