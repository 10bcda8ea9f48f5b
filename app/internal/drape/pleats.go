package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// pleat is a strip of a piece whose two sides are stitched together.
type pleat struct {
	stitch [2]int32
	along  mgl32.Vec2        // its unit direction
	depth  float32           // half its width, m
	rise   map[int32]float32 // how far each of its vertices is from its nearer side, m
	shut   []int32           // those of them that are beside its stitching
}

func findPleats(p pattern.Pattern, mesh *sew.Mesh, offset int32) (pleats []pleat) {
	for _, tack := range p.Tacks {
		if tack.From.Piece != tack.To.Piece {
			continue
		}
		from, to := plane.Widen(tack.From.Points), plane.Widen(tack.To.Points)
		top, below := from[0].Towards(to[0], 0.5), from[1].Towards(to[1], 0.5)
		depth := from[0].To(from[0].Reflect(top, below)) / 2
		found, ends := pleat{along: below.Sub(top).Unit().Vec(), depth: float32(depth), rise: map[int32]float32{}}, [2]float64{math.Inf(1), math.Inf(1)}
		ridges := slices.DeleteFunc(slices.Clone(p.Pieces[tack.From.Piece].Folds), func(f pattern.Fold) bool {
			middle := plane.Of(f.From).Towards(plane.Of(f.To), 0.5)
			return f.Angle <= 0 || middle.To(middle.Reflect(top, below)) > depth/2
		})
		for v, flat := range plane.Widen(mesh.Flat) {
			if int(mesh.Piece[v]) != tack.From.Piece {
				continue
			}
			for k, end := range [2]plane.Point{from[0], to[0]} {
				if flat.To(end) < ends[k] {
					found.stitch[k], ends[k] = int32(v)+offset, flat.To(end)
				}
			}
			if _, gap := flat.Foot([]plane.Point{top, from[len(from)-1].Towards(to[len(to)-1], 0.5)}); gap < 0.9*depth {
				found.shut = append(found.shut, int32(v)+offset)
			}
			for _, ridge := range ridges {
				if rise := depth - flat.To(flat.Nearest(plane.Of(ridge.From), plane.Of(ridge.To))); rise > float64(found.rise[int32(v)+offset]) {
					found.rise[int32(v)+offset] = float32(rise)
				}
			}
		}
		pleats = append(pleats, found)
	}
	return pleats
}

// Closed returns a step on the flat cloth among some vertices, less what a tuck or the stitched part of a pleat folds away of it.
func (o *Outfit) Closed(step mgl32.Vec2, among ...int32) mgl32.Vec2 {
	for _, p := range o.pleats {
		if slices.ContainsFunc(among, func(v int32) bool { return slices.Contains(p.shut, v) }) {
			return p.along.Mul(step.Dot(p.along))
		}
	}
	return step
}

// pinchPleats lifts the ridge of each pleat that is yet to be closed. Left flat, it would buckle in at one place and out at the next.
func (c *cut) pinchPleats() {
	if len(c.outfit.pleats) == 0 {
		return
	}
	start, normals := c.cloth.Start, make([]mgl32.Vec3, len(c.cloth.Start))
	geom.AddFaceNormals(normals, start, c.cloth.Triangles)
	geom.Normalise(normals)
	for _, p := range c.outfit.pleats {
		if start[p.stitch[0]].Sub(start[p.stitch[1]]).Len() > p.depth/2 {
			for v, rise := range p.rise {
				start[v] = start[v].Add(normals[v].Mul(rise))
			}
		}
	}
}
