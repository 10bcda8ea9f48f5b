package drape

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// onTrunk reports whether a piece is neither a belt nor goes round an arm, the neck or the head, as its part or its name tells.
func onTrunk(part, name string) bool {
	return part != beltPart && !isCalled(part, name, "sleeve", "cuff", "collar", "hood")
}

func isCalled(part, name string, words ...string) bool {
	called := strings.ToLower(part + " " + name)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(called, word) })
}

// aim is a trim's usual place on a garment's front.
type aim struct {
	aside  float32 // towards the wearer's left, as a share of the way to the side
	drop   float32 // from the garment's top, m
	margin float32 // of cloth above its middle, m
	width  float32 // that needs that margin, m
}

// chestDrop is from the top of a garment to the chest, or on a skirt to the hip, m.
const chestDrop = 0.19

// find returns the place of a spot, which is the usual one if the garment has no such piece.
func (o *Outfit) find(g *Garment, spot scene.Spot, usual aim) (*Piece, mgl32.Vec2) {
	if p := g.piece(spot.Piece); p != nil && spot.Piece != "" {
		// The piece may have been cut shorter since.
		_, on := o.siteOf(p).under(spot.Flat).within(spot.Flat)
		return p, on
	}
	return o.aimAt(g, usual)
}

// siteOf is one whole piece, in its own coordinates.
func (o *Outfit) siteOf(p *Piece) site {
	return o.tilesNear(p, tracing{turn: mgl32.Ident2()}, math.MaxFloat32)
}

// front returns the pieces that hang before the trunk, in the coordinates of a view from the front, or else all pieces.
func (o *Outfit) front(g *Garment) site {
	var all, before site
	for i := range g.Pieces {
		p := &g.Pieces[i]
		tiles := o.siteOf(p)
		for k, t := range tiles {
			tiles[k].at = [3]mgl32.Vec2{p.hung.At(t.at[0]).Vec2(), p.hung.At(t.at[1]).Vec2(), p.hung.At(t.at[2]).Vec2()}
		}
		if all = append(all, tiles...); o.faceUp(p)*p.hung.X.Cross(p.hung.Y).Z() > 0.5 && onTrunk(p.Part, p.Name) {
			before = append(before, tiles...)
		}
	}
	if before == nil {
		return all
	}
	return before
}

func (o *Outfit) aimAt(g *Garment, a aim) (*Piece, mgl32.Vec2) {
	const far = math.MaxFloat32
	front := o.front(g)
	top, left, right := float32(-far), float32(far), float32(-far)
	for _, t := range front {
		top = max(top, t.at[0].Y(), t.at[1].Y(), t.at[2].Y())
	}
	for _, t := range front {
		for _, p := range t.at {
			if p.Y() > top-chestDrop {
				left, right = min(left, p.X()), max(right, p.X())
			}
		}
	}
	target := mgl32.Vec2{(left+right)/2 + a.aside*(right-left)/2, top - a.drop}
	for _, side := range []float32{-0.5, 0, 0.5} { // below a low neckline, and clear of an armhole
		if edge, found := front.topAt(target.X() + side*a.width); found {
			target[1] = min(target[1], edge-a.margin)
		}
	}
	t := front.under(target)
	if t.piece == nil { // every piece is seen edge on
		return &g.Pieces[0], o.Flat[g.Pieces[0].Vertices.Start]
	}
	weights, _ := t.within(target)
	return t.piece, o.flatAt(t.corners, weights)
}

// topAt returns the height of the highest cloth on an upright line.
func (s site) topAt(x float32) (top float32, found bool) {
	for _, t := range s {
		for k, a := range t.at {
			if b := t.at[(k+1)%3]; a.X() < x != (b.X() < x) {
				if y := a.Y() + (b.Y()-a.Y())*(x-a.X())/(b.X()-a.X()); !found || y > top {
					top, found = y, true
				}
			}
		}
	}
	return top, found
}

func (o *Outfit) flatAt(corners [3]int32, weights mgl32.Vec3) mgl32.Vec2 {
	return mgl32.Mat2x3FromCols(o.Flat[corners[0]], o.Flat[corners[1]], o.Flat[corners[2]]).Mul3x1(weights)
}
