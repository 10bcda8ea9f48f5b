package brush

import (
	"image"
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/noise"
)

// Paper takes the ink of one stroke. Its texels count rightwards and down from the origin, and it has memory only where it was touched.
type Paper struct {
	texel  float32 // m
	bounds image.Rectangle
	tiles  map[image.Point]*tile
	border mgl32.Vec3 // of the footprint that is being laid, for texels
}

const tileSide = 32

type tile struct {
	ink   [tileSide * tileSide]uint16
	grain *[tileSide * tileSide][2]int8 // its tooth, and how far its fibres draw water
}

// NewPaper returns a sheet with texels of this size, in metres.
func NewPaper(texel float32, bounds image.Rectangle) *Paper {
	return &Paper{texel: texel, bounds: bounds, tiles: map[image.Point]*tile{}}
}

// Dry frees all that only more ink would need.
func (p *Paper) Dry() {
	for _, t := range p.tiles {
		t.grain = nil
	}
}

// Marks yields squares that hold all of the ink, in any order, with how strong it is in each.
func (p *Paper) Marks() iter.Seq[*image.Alpha] {
	return func(yield func(*image.Alpha) bool) {
		for corner, t := range p.tiles {
			mark := image.NewAlpha(image.Rect(0, 0, tileSide, tileSide).Add(corner))
			for i, ink := range t.ink {
				mark.Pix[i] = uint8(ink >> 8)
			}
			if !yield(mark) {
				return
			}
		}
	}
}

func (p *Paper) tileAt(corner image.Point) *tile {
	const tooth, fibre = 0.00035, 0.0011 // m
	t := p.tiles[corner]
	if t == nil {
		t = &tile{}
		p.tiles[corner] = t
	}
	if t.grain == nil {
		t.grain = new([len(t.ink)][2]int8)
		for i := range t.grain {
			x, y := float32(corner.X+i%tileSide)*p.texel, float32(corner.Y+i/tileSide)*p.texel
			fine := noise.Smooth(x/tooth, y/tooth, 1)
			t.grain[i] = [2]int8{int8(127 * fine), int8(45*fine + 50*noise.Smooth(x/fibre, y/fibre, 2) + 30*noise.Smooth(x/fibre/4, y/fibre/4, 3))}
		}
	}
	return t
}

// Lay puts a footprint on the paper, moved by a transform that keeps lengths.
// It leaves out the places on the paper whose x, y and 1 have a dot product with the border that is below zero.
func (p *Paper) Lay(f *Footprint, move mgl32.Mat3, border mgl32.Vec3) {
	toTexels := mgl32.Scale2D(1/p.texel, -1/p.texel).Mul3(move)
	p.border = mgl32.Vec3{border[0] * p.texel, -border[1] * p.texel, border[2]}
	placed := func(d disc) disc {
		d.middle, d.aside = toTexels.Mul3x1(d.middle.Vec3(1)).Vec2(), toTexels.Mul3x1(d.aside.Vec3(0)).Vec2().Mul(p.texel)
		d.radius /= p.texel
		return d
	}
	for i, to := range f.discs[1:] {
		if from := f.discs[i]; from.radius > 0 || to.radius > 0 {
			p.layBetween(f, placed(from), placed(to))
		}
		// A narrow part that is dragged sideways would leave a scalloped edge.
		if f.before != nil && to.radius > 0 && f.before[i+1].radius > 0 && to.radius < 4*to.middle.Sub(f.before[i+1].middle).Len() {
			p.layBetween(f, placed(f.before[i+1]), placed(to))
		}
	}
}

func (p *Paper) layBetween(f *Footprint, from, to disc) {
	reach := func(d disc) image.Rectangle {
		r := float64(d.radius + 1.5*f.bleed/p.texel + 1)
		x, y := float64(d.middle.X()), float64(d.middle.Y())
		return image.Rect(int(math.Floor(x-r)), int(math.Floor(y-r)), int(math.Ceil(x+r)), int(math.Ceil(y+r)))
	}
	box := reach(from).Union(reach(to)).Intersect(p.bounds)
	for top := box.Min.Y &^ (tileSide - 1); top < box.Max.Y; top += tileSide {
		for left := box.Min.X &^ (tileSide - 1); left < box.Max.X; left += tileSide {
			corner := image.Pt(left, top)
			p.stain(p.tileAt(corner), corner, box.Intersect(image.Rect(left, top, left+tileSide, top+tileSide)), f, from, to)
		}
	}
}

// stain inks part of a tile. A hair marks where its flow gets over its own thinness and the paper's tooth.
func (p *Paper) stain(t *tile, corner image.Point, part image.Rectangle, f *Footprint, from, to disc) {
	const pooling = 0.01 // how much each step that the tuft stays adds to a wash
	span := to.middle.Sub(from.middle)
	perSpan, bleed, perLane := 1/max(span.LenSqr(), 1e-6), f.bleed/p.texel, lanes/3*p.texel/f.width
	rough := 0.00012 / p.texel / 127
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			dx, dy := float32(x)+0.5-from.middle[0], float32(y)+0.5-from.middle[1]
			along := (dx*span[0] + dy*span[1]) * perSpan
			share := clamp(along)
			dx, dy = dx-share*span[0], dy-share*span[1]
			radius, i := from.radius+share*(to.radius-from.radius), (y-corner.Y)*tileSide+x-corner.X
			soaks := bleed * (0.75 + float32(t.grain[i][1])/170)
			if radius > 0 && radius < 2*soaks { // a mere point has little water to give
				soaks = radius / 2
			}
			farthest := radius + soaks + 1
			if radius <= 0 || dx*dx+dy*dy > farthest*farthest || p.border[0]*float32(x)+p.border[1]*float32(y)+p.border[2] < 0 {
				continue
			}
			beyond := sqrt(dx*dx+dy*dy) - radius + rough*float32(t.grain[i][0])
			hair := f.hairs[int(lanes/2+perLane*(dx*to.aside[0]+dy*to.aside[1]))&(lanes-1)]
			rim := clamp(1 + beyond/radius)
			flow := from.flow + share*(to.flow-from.flow) - 0.2*rim*rim*rim
			marks := clamp(0.5 + 5*(flow-hair-float32(t.grain[i][0])*(0.1/127)))
			cover := clamp(0.5 - beyond)
			if halo := 0.42 * clamp(2*(soaks-beyond)/(soaks+1)); halo > cover && soaks > 0.3 {
				cover = halo
			}
			tone := clamp(from.tone+(5*clamp(0.2*along+0.4)-2)*(to.tone-from.tone)) * marks * cover * (1 - 0.16*hair*clamp(1.5-flow))
			ink := float32(t.ink[i]) / math.MaxUint16
			if tone > ink {
				ink = tone
			}
			if along == share { // or the overlaps of neighbours would show
				ink += pooling * tone * (1 - ink)
			}
			t.ink[i] = uint16(ink * math.MaxUint16)
		}
	}
}

// clamp keeps to between 0 and 1, much more quickly than min and max, which look out for NaN.
func clamp(x float32) float32 {
	if x < 0 {
		return 0
	}
	if x > 1 {
		return 1
	}
	return x
}
