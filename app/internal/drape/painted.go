package drape

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// paintTexel is how finely strokes are laid on a garment, m.
const paintTexel = 0.0004

// paintStrokes lays the ink over the prints.
func (t trimmer) paintStrokes(strokes []scene.Stroke) {
	t.garment.Painting = t.garment.easel.Paint(strokes)
	for nth, sheet := range t.garment.Painting.Sheets {
		half, on := sheet.Size.Mul(0.5), t.garment.piece(sheet.Middle.Piece)
		under := t.tilesNear(on, tracing{sheet.Middle.Flat, mgl32.Ident2()}, max(half[0], half[1]))
		t.patch(under, rectangle(half), printLift*(2+float32(nth)/64), func(*Piece) Coat { return Coat{Name: "paint", Look: on.Fabric.Look, Print: sheet.Print} })
	}
}

func rectangle(half mgl32.Vec2) []mgl32.Vec2 {
	return []mgl32.Vec2{half, {-half[0], half[1]}, half.Mul(-1), {half[0], -half[1]}}
}

// piece returns nil if there is none of that name.
func (g *Garment) piece(name string) *Piece {
	if at := slices.IndexFunc(g.Pieces, func(p Piece) bool { return p.Name == name }); at >= 0 {
		return &g.Pieces[at]
	}
	return nil
}

// canvas is one garment as a paint.Cloth.
type canvas struct {
	outfit  *Outfit
	garment *Garment
	seams   map[string][]seamEnd // by piece
}

// seamEnd is a stitch as one of its pieces has it.
type seamEnd struct {
	here, there mgl32.Vec2
	inwards     mgl32.Vec2 // roughly, from here
	other       *Piece
}

// Canvas returns a garment as the brush knows it.
func (o *Outfit) Canvas(layer int) paint.Cloth { return o.Garments[layer].canvas }

// setEasels readies each garment to be painted on.
func (o *Outfit) setEasels() {
	inwards := make([]mgl32.Vec2, len(o.Flat))
	for _, t := range o.Triangles {
		for k, v := range t {
			inwards[v] = inwards[v].Add(o.Flat[t[(k+1)%3]].Add(o.Flat[t[(k+2)%3]]).Sub(o.Flat[v].Mul(2)))
		}
	}
	for i := range o.Garments {
		g := &o.Garments[i]
		g.canvas = &canvas{o, g, map[string][]seamEnd{}}
		g.easel = paint.NewEasel(g.canvas, paintTexel)
		holder := func(v int32) *Piece {
			return &g.Pieces[slices.IndexFunc(g.Pieces, func(p Piece) bool { return p.Vertices.holds(int(v)) })]
		}
		for _, ends := range o.Stitches {
			if !g.Vertices.holds(int(ends[0])) || !g.Vertices.holds(int(ends[1])) {
				continue
			}
			for k, v := range ends {
				if own, other := holder(v), holder(ends[1-k]); own.Part != beltPart && other.Part != beltPart { // a belt is only tacked on
					g.canvas.seams[own.Name] = append(g.canvas.seams[own.Name], seamEnd{o.Flat[v], o.Flat[ends[1-k]], inwards[v], other})
				}
			}
		}
	}
}

// Name lists the pieces. Ink that has run over a seam stays where it is while they are only cut to another size.
func (c *canvas) Name() string {
	names := []string{c.garment.Name}
	for _, p := range c.garment.Pieces {
		names = append(names, p.Name)
	}
	return strings.Join(names, "\n")
}

// Bounds reach a little past the piece, so that no ink stops short of its edge.
func (c *canvas) Bounds(name string) (low, high mgl32.Vec2, found bool) {
	const spare = 0.002 // m
	p := c.garment.piece(name)
	if p == nil {
		return low, high, false
	}
	low, high = c.outfit.Flat[p.Vertices.Start], c.outfit.Flat[p.Vertices.Start]
	for _, flat := range c.outfit.Flat[p.Vertices.Start:p.Vertices.End] {
		low, high = mgl32.Vec2{min(low[0], flat[0]), min(low[1], flat[1])}, mgl32.Vec2{max(high[0], flat[0]), max(high[1], flat[1])}
	}
	return low.Sub(mgl32.Vec2{spare, spare}), high.Add(mgl32.Vec2{spare, spare}), true
}

// Beside matches each piece to this one by the nearest stitch between them, and the one next to that along their seam.
func (c *canvas) Beside(at scene.Spot, reach float32) (all []paint.Neighbour) {
	ends, own := c.seams[at.Piece], c.garment.piece(at.Piece)
	var nearest []seamEnd // to each other piece
	for _, end := range ends {
		away := end.here.Sub(at.Flat).LenSqr()
		switch known := slices.IndexFunc(nearest, func(n seamEnd) bool { return n.other == end.other }); {
		case away > reach*reach:
		case known < 0:
			nearest = append(nearest, end)
		case away < nearest[known].here.Sub(at.Flat).LenSqr():
			nearest[known] = end
		}
	}
	for _, first := range nearest {
		var second seamEnd
		least := float32(math.MaxFloat32)
		for _, end := range ends {
			here, there := end.here.Sub(first.here).Len(), end.there.Sub(first.there).Len()
			if end.other == first.other && min(here, there) > 1e-5 && end.here != first.there && here+there < least {
				second, least = end, here+there
			}
		}
		if second.other != nil {
			all = append(all, c.across(own, first, second, at.Flat)...)
		}
	}
	return all
}

// across returns the neighbour over a stretch of seam, unless that is a dart which ends short of the place.
func (c *canvas) across(own *Piece, first, second seamEnd, at mgl32.Vec2) []paint.Neighbour {
	along := second.here.Sub(first.here)
	from, to := c.outfit.lay(own, first.here, along), c.outfit.lay(first.other, first.there, second.there.Sub(first.there))
	n := paint.Neighbour{
		Piece: first.other.Name,
		Move:  mgl32.Translate2D(to.origin.Elem()).Mul3(to.turn.Transpose().Mul2(from.turn).Mat3()).Mul3(mgl32.Translate2D(from.origin.Mul(-1).Elem())),
	}
	if first.other == own {
		if mgl32.Abs(at.Sub(first.here).Dot(along)) > along.LenSqr() {
			return nil
		}
		normal := mgl32.Vec2{-along.Y(), along.X()}.Normalize()
		if normal.Dot(first.inwards) < 0 {
			normal = normal.Mul(-1)
		}
		n.Seam = normal.Vec3(-normal.Dot(first.here))
	}
	return []paint.Neighbour{n}
}

// Bearing is where a place on the cloth is in the room.
type Bearing struct {
	Point mgl32.Vec3
	Axes  mgl32.Mat3 // the ways of its piece's x and y, and out of its face; each of length 1
}

// BearingOf returns false if the outfit has no such piece.
func (f *Frame) BearingOf(at scene.ClothPoint) (Bearing, bool) {
	if at.Garment < 0 || at.Garment >= len(f.Outfit.Garments) {
		return Bearing{}, false
	}
	const near = 0.02 // m
	p := f.Outfit.Garments[at.Garment].piece(at.Piece)
	if p == nil {
		return Bearing{}, false
	}
	t := f.Outfit.tilesNear(p, tracing{at.Flat, mgl32.Ident2()}, near).under(mgl32.Vec2{})
	if t.piece == nil {
		return Bearing{}, false
	}
	r := t.carry(mgl32.Vec3{}, forward, mgl32.Vec2{})
	axes := r.axes(f)
	axes.SetCol(0, axes.Col(0).Mul(f.Outfit.faceUp(p)))
	return Bearing{blend(f.Points, r.corners, r.weights), axes}, true
}
