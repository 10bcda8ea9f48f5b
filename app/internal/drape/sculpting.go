package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	sculptingHold = 200  // Pa with which cloth is held where the brush has put it
	keptLength    = 0.08 // m; the bending length of cloth that is held or rests in a shape. Limp, it would crumple
	stiffLength   = 0.12 // and of cloth that is stiffened, that of buckram
)

// sculpting is the scene's sculpts as they act on the present solver.
type sculpting struct {
	of     []*scene.Sculpt // per garment
	solver *sim.Solver
	outfit *Outfit

	holds  [][]sim.Pin // per garment
	frozen []bool      // per vertex; nil if nothing is sculpted

	figure *Figure
	mean   mgl32.Vec3 // of its points
}

// followSculpts brings the solver in line with the scene's, and reports whether those have changed.
func (s *Session) followSculpts() (changed bool) {
	now := sculpting{solver: s.solver, outfit: s.outfit}
	for _, g := range s.scene.Garments[:len(s.outfit.Garments)] {
		now.of = append(now.of, g.Sculpt)
	}
	before := s.sculpting
	if changed = !slices.Equal(now.of, before.of); !changed && now.solver == before.solver && now.outfit == before.outfit {
		return false
	}
	var mould []sim.Moulding
	now.holds = make([][]sim.Pin, len(now.of))
	for layer, sculpt := range now.of {
		for _, piece := range s.outfit.Garments[layer].Pieces {
			sculpted, found := s.outfit.sculptOn(piece, sculpt)
			if !found {
				continue
			}
			if mould == nil {
				mould, now.frozen = make([]sim.Moulding, len(s.outfit.Flat)), make([]bool, len(s.outfit.Flat))
			}
			now.holds[layer] = append(now.holds[layer], s.holdsOn(piece, sculpted)...)
			for i, g := range sculpted.Grains {
				mould[piece.Vertices.Start+i], now.frozen[piece.Vertices.Start+i] = mouldingOf(g, piece.Fabric.Density), g.Frozen > 0.5
			}
		}
	}
	if !slices.ContainsFunc(mould, func(m sim.Moulding) bool { return m != sim.Moulding{} }) {
		mould = nil
	}
	must(s.solver.SetMould(mould))
	s.sculpting = now
	return changed
}

func mouldingOf(g scene.Grain, density float32) (m sim.Moulding) {
	rigidity := func(length float32) float32 { return density * sim.StillAir().Gravity * length * length * length }
	if m.Rigidity = max(max(g.Kept, g.Held)*rigidity(keptLength), g.Stiff*rigidity(stiffLength)); g.Kept > 0 {
		m.Shape, m.Share = g.Rest, min(2*g.Kept, 1)
	}
	return m
}

// holdsOn keep the cloth on the sculpted surface, and let it slide along that. A fold can so draw in the slack that it needs.
func (s *Session) holdsOn(piece Piece, sculpted scene.SculptedPiece) (holds []sim.Pin) {
	spacing, normals := s.dresser.cut.spacing, geom.Normals(sculpted.Points, sculpted.Triangles)
	for i, g := range sculpted.Grains {
		if g.Held > 0 {
			holds = append(holds, sim.Pin{
				Vertex: int32(piece.Vertices.Start + i), Target: s.wearer.outside(sculpted.Points[i], 0), Axis: normals[i],
				Strength: g.Held * sculptingHold * spacing * spacing, Speed: guideSpeed,
			})
		}
	}
	return holds
}

// holding returns the holds of the sculpts that were made on the figure as it is now.
func (c *sculpting) holding(figure *Figure) (holds []sim.Pin) {
	for layer, sculpt := range c.of {
		if c.holds[layer] == nil {
			continue
		}
		if c.figure != figure {
			c.figure, c.mean = figure, figure.mean()
		}
		if sameFigure(sculpt.Figure, c.mean) {
			holds = append(holds, c.holds[layer]...)
		}
	}
	return holds
}

// mean is that of the skin's points, and for a form of the whole body's.
func (f *Figure) mean() mgl32.Vec3 {
	if f.Form != nil {
		return geom.Centroid(f.Body.Mesh.Points)
	}
	return geom.Centroid(f.Points)
}

// Holds reports whether some of a sculpt, which may be nil, is being held on the figure as it is now.
func (f *Figure) Holds(sculpt *scene.Sculpt) bool {
	return sculpt != nil && slices.ContainsFunc(sculpt.Pieces, func(p scene.SculptedPiece) bool {
		return slices.ContainsFunc(p.Grains, func(g scene.Grain) bool { return g.Held > 0 })
	}) && sameFigure(sculpt.Figure, f.mean())
}

func sameFigure(mean, other mgl32.Vec3) bool { return mean.Sub(other).Len() < 3e-4 }

// sculptOn returns a sculpt's share of a piece on the outfit's own mesh. It may share its memory with either.
func (o *Outfit) sculptOn(piece Piece, sculpt *scene.Sculpt) (on scene.SculptedPiece, found bool) {
	const fade = 0.01 // m beyond the old outline in which it dies away
	if sculpt == nil {
		return on, false
	}
	at := slices.IndexFunc(sculpt.Pieces, func(p scene.SculptedPiece) bool { return p.Name == piece.Name })
	if at < 0 || !isMesh(sculpt.Pieces[at].DrapedPiece) {
		return on, false
	}
	old := sculpt.Pieces[at]
	if slices.Equal(old.Flat, o.Flat[piece.Vertices.Start:piece.Vertices.End]) {
		return old, true
	}
	on.DrapedPiece = o.flatPiece(0, piece)
	var rest []mgl32.Vec3
	for _, g := range old.Grains {
		rest = append(rest, g.Rest)
	}
	c, normals, restNormals := newChart(old.DrapedPiece), geom.Normals(old.Points, old.Triangles), geom.Normals(rest, old.Triangles)
	for _, flat := range on.Flat {
		a, beyond := c.anchor(flat)
		grain := scene.Grain{Rest: a.onCurve(rest, restNormals)}
		for k, v := range a.corners {
			g, share := old.Grains[v], max(a.weights[k], 0)*max(1-beyond/fade, 0)
			add := func(sum, own float32) float32 { return min(sum+share*own, 1) }
			grain.Held, grain.Kept, grain.Stiff, grain.Frozen = add(grain.Held, g.Held), add(grain.Kept, g.Kept), add(grain.Stiff, g.Stiff), add(grain.Frozen, g.Frozen)
		}
		on.Points, on.Grains = append(on.Points, a.onCurve(old.Points, normals)), append(on.Grains, grain)
	}
	return on, true
}
