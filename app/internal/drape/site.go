package drape

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/trims"
)

// tile is a triangle of cloth as it lies under a trim, whose middle is at the origin, with x to the right and y up.
type tile struct {
	corners [3]int32
	at      [3]mgl32.Vec2 // m
	piece   *Piece
}

// site is the cloth round a trim, laid flat.
type site []tile

// tracing takes a piece's flat positions to a trim's.
type tracing struct {
	origin mgl32.Vec2 // in the piece
	turn   mgl32.Mat2
}

func (l tracing) of(flat mgl32.Vec2) mgl32.Vec2 { return l.turn.Mul2x1(flat.Sub(l.origin)) }

// faceUp is 1, or -1 for a piece that is drawn as its wrong side is seen.
func (o *Outfit) faceUp(p *Piece) float32 {
	t := o.Triangles[p.Triangles.Start]
	return float32(math.Copysign(1, float64(cross(o.Flat[t[1]].Sub(o.Flat[t[0]]), o.Flat[t[2]].Sub(o.Flat[t[0]])))))
}

// lay puts a piece face up, with one of its points at the origin and one of its directions upwards.
func (o *Outfit) lay(p *Piece, origin, upwards mgl32.Vec2) tracing {
	upwards = upwards.Normalize()
	return tracing{origin, mgl32.Mat2FromRows(mgl32.Vec2{upwards[1], -upwards[0]}.Mul(o.faceUp(p)), upwards)}
}

func (o *Outfit) tile(p *Piece, corners [3]int32, l tracing) tile {
	return tile{corners, [3]mgl32.Vec2{l.of(o.Flat[corners[0]]), l.of(o.Flat[corners[1]]), l.of(o.Flat[corners[2]])}, p}
}

// siteAt lays out the cloth within reach of a point, upright as its piece hangs. The pieces that are sewn
// to that one are laid beside it, so that a trim carries on across a seam.
func (o *Outfit) siteAt(g *Garment, p *Piece, flat mgl32.Vec2, reach float32) (s site) {
	upwards := mgl32.Vec2{p.hung.X.Y(), p.hung.Y.Y()}
	if upwards.Len() < 0.1 { // it hangs level
		upwards = mgl32.Vec2{0, 1}
	}
	home := o.lay(p, flat, upwards)
	for i := range g.Pieces {
		piece, l, near := &g.Pieces[i], home, &g.Pieces[i] == p
		if !near && onTrunk(piece.Part, piece.Name) == onTrunk(p.Part, p.Name) { // a collar or a belt lies over it, not beside it
			l, near = o.layBeside(piece, p, home, reach)
		}
		if near {
			s = append(s, o.tilesNear(piece, l, reach)...)
		}
	}
	return s
}

// tilesNear returns those of a piece that may come within reach of the origin.
func (o *Outfit) tilesNear(p *Piece, l tracing, reach float32) (s site) {
	for _, t := range o.Triangles[p.Triangles.Start:p.Triangles.End] {
		var gap float32 // to the box round it
		for axis, x := range l.origin {
			a, b, c := o.Flat[t[0]][axis], o.Flat[t[1]][axis], o.Flat[t[2]][axis]
			gap = max(gap, min(a, b, c)-x, x-max(a, b, c))
		}
		if gap <= reach {
			s = append(s, o.tile(p, t, l))
		}
	}
	return s
}

// layBeside matches a piece to one that is laid already, by the two stitches between them that are nearest to the origin.
func (o *Outfit) layBeside(piece, laid *Piece, home tracing, reach float32) (l tracing, near bool) {
	var here, there [2]mgl32.Vec2 // as laid, and in the piece
	here[0][0], here[1][0] = math.MaxFloat32, math.MaxFloat32
	for _, ends := range o.Stitches {
		for k, v := range ends {
			if !laid.Vertices.holds(int(v)) || !piece.Vertices.holds(int(ends[1-k])) {
				continue
			}
			if at := home.of(o.Flat[v]); at.LenSqr() < here[0].LenSqr() {
				here, there = [2]mgl32.Vec2{at, here[0]}, [2]mgl32.Vec2{o.Flat[ends[1-k]], there[0]}
			} else if at.LenSqr() < here[1].LenSqr() {
				here[1], there[1] = at, o.Flat[ends[1-k]]
			}
		}
	}
	if here[0].Len() > reach || here[1][0] == math.MaxFloat32 || here[0] == here[1] || there[0] == there[1] {
		return l, false
	}
	along := here[1].Sub(here[0]).Normalize()
	l = o.lay(piece, there[0], there[1].Sub(there[0]))
	l.turn = mgl32.Mat2FromCols(mgl32.Vec2{along[1], -along[0]}, along).Mul2(l.turn)
	l.origin = l.origin.Sub(l.turn.Transpose().Mul2x1(here[0]))
	return l, true
}

// weightsAt returns those of the tile's corners for a point. One is below zero if the point is outside it.
func (t tile) weightsAt(p mgl32.Vec2) mgl32.Vec3 {
	a, b, c := t.at[0].Sub(p), t.at[1].Sub(p), t.at[2].Sub(p)
	w := mgl32.Vec3{cross(b, c), cross(c, a), cross(a, b)}
	return w.Mul(1 / (w[0] + w[1] + w[2]))
}

// within returns the weights, and the place, of p or of a point of the tile that is near it.
func (t tile) within(p mgl32.Vec2) (mgl32.Vec3, mgl32.Vec2) {
	w := t.weightsAt(p)
	w = mgl32.Vec3{max(w[0], 0), max(w[1], 0), max(w[2], 0)}
	w = w.Mul(1 / (w[0] + w[1] + w[2]))
	return w, mgl32.Mat2x3FromCols(t.at[0], t.at[1], t.at[2]).Mul3x1(w)
}

// under returns the tile that a point lies on, or nearest to.
func (s site) under(p mgl32.Vec2) (nearest tile) {
	least := float32(math.MaxFloat32)
	for _, t := range s {
		if _, on := t.within(p); on.Sub(p).LenSqr() < least {
			nearest, least = t, on.Sub(p).LenSqr()
		}
	}
	return nearest
}

// carry returns a rider for a point, which is held to the tile at another.
func (t tile) carry(point, normal mgl32.Vec3, heldAt mgl32.Vec2) rider {
	weights, on := t.within(heldAt)
	upwards := t.weightsAt(on.Add(mgl32.Vec2{0, 0.01})).Sub(weights)
	return rider{t.corners, weights, upwards, point.Sub(on.Vec3(0)), normal, point.Vec2()}
}

// rigid returns the riders of a shape that is moved by so much, and held at one point.
func (t tile) rigid(shape trims.Shape, by mgl32.Vec3, heldAt mgl32.Vec2) (riders []rider) {
	for i, p := range shape.Points {
		riders = append(riders, t.carry(p.Add(by), shape.Normals[i], heldAt))
	}
	return riders
}

// clip returns the part of the tile that is inside a convex, counter-clockwise outline (Sutherland and Hodgman 1974).
func (t tile) clip(outline []mgl32.Vec2) []mgl32.Vec2 {
	polygon := t.at[:]
	for i, from := range outline {
		side := outline[(i+1)%len(outline)].Sub(from)
		var kept []mgl32.Vec2
		for k, a := range polygon {
			b := polygon[(k+1)%len(polygon)]
			inA, inB := cross(side, a.Sub(from)), cross(side, b.Sub(from))
			if inA >= 0 {
				kept = append(kept, a)
			}
			if inA >= 0 != (inB >= 0) {
				kept = append(kept, a.Add(b.Sub(a).Mul(inA/(inA-inB))))
			}
		}
		polygon = kept
	}
	return polygon
}
