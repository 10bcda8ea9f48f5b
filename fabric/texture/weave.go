package texture

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/noise"
)

// Weave is how a cloth is made.
type Weave int

// The weaves, with the knits and the cloths that show no yarn.
const (
	Smooth Weave = iota // it has no maps
	Plain
	Twill // three over and one under, rising to the right
	Satin // of eight ends
	Jersey
	Rib // two by two
	Net
	Pile
	Felt
	Hide
)

// Weaves lists them all.
func Weaves() []Weave {
	return []Weave{Smooth, Plain, Twill, Satin, Jersey, Rib, Net, Pile, Felt, Hide}
}

// String names the weave for people and files.
func (w Weave) String() string {
	return [...]string{"smooth", "plain", "twill", "satin", "jersey", "rib", "net", "pile", "felt", "hide"}[w]
}

// Reversible reports whether the weave's two sides are alike.
func (w Weave) Reversible() bool { return w == Plain || w == Rib || w == Net || w == Felt }

// Construction is all that one side's maps are made from.
type Construction struct {
	Weave      Weave
	Back       bool       // the wrong side
	Yarns      mgl32.Vec2 // per metre: ends and picks, or a knit's wales and courses, or the cells of a net or a hide's grain
	Unevenness float32    // from 0, a filament, to 1, a yarn full of slubs
	Colour     mgl32.Vec3 // as seen from afar, linear RGB
	Weft       mgl32.Vec3 // the colour of a weft that was dyed apart, or zero
	Cover      float32    // the share that is not holes
}

// spot is what lies at one place of a cloth.
type spot struct {
	height float32 // from 0 to 1
	tone   float32 // how much lighter than the rest its yarn is, as a share
	weft   float32 // the share of it that is weft
}

// tileTexels is the side of a tile. It holds enough yarns that their slubs make no pattern.
const tileTexels = 1024

// Maps weaves one tile, at its true size.
func (c Construction) Maps() Maps {
	l := newLoom(c)
	size := image.Pt(tileTexels, tileTexels)
	heights, shades, wefts := newPlane(size), newPlane(size), newPlane(size)
	inBands(tileTexels, func(from, to int) {
		for y := from; y < to; y++ {
			for x := range tileTexels {
				s, i := l.at(x, y), y*tileTexels+x
				heights.values[i], shades.values[i], wefts.values[i] = s.height, max(1+s.tone, 0.1)*(1-l.hollows*(1-s.height)), s.weft
			}
		}
	})
	maps := Maps{Size: mgl32.Vec2{float32(l.ends) / c.Yarns[0], float32(l.picks) / c.Yarns[1]}, Colour: c.dye(heights, shades, wefts)}
	middle, _ := heights.moments()
	for i := range heights.values {
		heights.values[i] -= middle
	}
	maps.Relief = reliefOf(heights, l.depth)
	return maps
}

// dye finds the warp's colour that gives the whole its own. Where the cloth is sheer, it is the hollows that are open.
func (c Construction) dye(heights, shades, wefts plane) *image.NRGBA {
	meanHeight, _ := heights.moments()
	opening := min(c.Cover/max(meanHeight, 1e-3), (1-c.Cover)/max(1-meanHeight, 1e-3))
	var all, lit, weftLit float64
	for i, shade := range shades.values {
		cover := c.Cover + opening*(heights.values[i]-meanHeight)
		all, lit, weftLit = all+float64(cover), lit+float64(cover*shade), weftLit+float64(cover*shade*wefts.values[i])
	}
	share, warp, weft := float32(weftLit/lit), c.Colour, c.Colour
	if c.Weft != (mgl32.Vec3{}) && share > 0 {
		const darkest = 0.45 // that the warp may become, as a share of the whole; a dark cloth stains its weft instead
		apart := float32(1)
		for k, whole := range c.Colour {
			if c.Weft[k] > whole {
				apart = min(apart, (1-darkest)*whole*(1-share)/share/(c.Weft[k]-whole))
			}
		}
		difference := c.Weft.Sub(c.Colour).Mul(apart)
		warp, weft = c.Colour.Sub(difference.Mul(share/(1-share))), c.Colour.Add(difference)
	}
	dyed := image.NewNRGBA(image.Rectangle{Max: shades.size})
	warp, weft = warp.Mul(float32(all/lit)), weft.Sub(warp).Mul(float32(all/lit))
	inBands(len(shades.values), func(from, to int) {
		for i := from; i < to; i++ {
			shade, w := shades.values[i], wefts.values[i]
			colour := mgl32.Vec3{shade * (warp[0] + w*weft[0]), shade * (warp[1] + w*weft[1]), shade * (warp[2] + w*weft[2])}
			setColour(dyed.Pix[4*i:], colour, level(c.Cover+opening*(heights.values[i]-meanHeight)))
		}
	})
	return dyed
}

// loom makes the spots of one tile.
type loom struct {
	Construction
	ends, picks int     // in the tile
	hollows     float32 // how much darker the lowest places are
	depth       float32 // of the relief, texels
	surface     func(l *loom, u, v float32) spot
}

func newLoom(c Construction) *loom {
	if c.Back && c.Weave == Pile { // its ground shows
		c.Weave, c.Unevenness = Plain, 0.2
	} else if c.Back && c.Weave == Hide { // the flesh side is suede
		c.Weave, c.Yarns = Felt, c.Yarns.Mul(2)
	}
	// The repeats are powers of two, which a texture's smaller levels average away and leave no moiré.
	l := [...]loom{
		Plain:  {ends: 256, picks: 256, hollows: 0.55, depth: 1.6, surface: interlacing(2, 1, 1)},
		Twill:  {ends: 256, picks: 256, hollows: 0.7, depth: 2.2, surface: interlacing(4, 3, 3)},
		Satin:  {ends: 256, picks: 256, hollows: 0.2, depth: 0.25, surface: interlacing(8, 7, 3)},
		Jersey: {ends: 128, picks: 128, hollows: 0.65, depth: 2.2, surface: (*loom).knit},
		Rib:    {ends: 128, picks: 128, hollows: 0.7, depth: 4, surface: (*loom).rib},
		Net:    {ends: 64, picks: 64, depth: 1.5, surface: (*loom).net},
		Pile:   {ends: 320, picks: 320, hollows: 0.35, depth: 0.7, surface: (*loom).pile},
		Felt:   {ends: 200, picks: 200, hollows: 0.5, depth: 1.4, surface: (*loom).felt},
		Hide:   {ends: 96, picks: 96, hollows: 0.2, depth: 0.7, surface: (*loom).hide},
	}[max(c.Weave, Plain)]
	l.Construction = c
	return &l
}

// at counts in yarns, from the tile's top left. The wrong side is seen mirrored.
func (l *loom) at(x, y int) spot {
	if l.Back {
		x = tileTexels - 1 - x
	}
	return l.surface(l, (float32(x)+0.5)*float32(l.ends)/tileTexels, (float32(y)+0.5)*float32(l.picks)/tileTexels)
}

// clouds is noise with so many features across and down the tile.
func (l *loom) clouds(u, v float32, across, down, seed int) float32 {
	return noise.Tiled(u*float32(across)/float32(l.ends), v*float32(down)/float32(l.picks), across, down, seed)
}

// slub is how much thicker than usual a yarn is, at a share of the way along the tile. Now and then it is much thicker.
func (l *loom) slub(yarn int, along float32, seed int) float32 {
	along += noise.White(yarn, 0, seed+2)/2 + 0.5
	along -= float32(int(along))
	long, short := noise.Tiled(float32(yarn), 4*along, 0, 4, seed), noise.Tiled(float32(yarn), 24*along, 0, 24, seed+1)
	return l.Unevenness * (0.3*long + 0.55*long*long*long + 0.2*short)
}

// round is the profile of a yarn, from -1 to 1 across it.
func round(across float32) float32 { return max(1-across*across, 0) }

// interlacing is a weave in which each end floats over so many picks of every repeat, and the next end does the same so many picks on.
func interlacing(repeat, floats, move int) func(*loom, float32, float32) spot {
	crest := func(along float32, length int) float32 { // a yarn rises over a float, and dives between two
		if along < float32(length) {
			t := 2*along/float32(length) - 1
			return 1 - 0.35*t*t
		}
		return 0.65 - 0.6*round(2*(along-float32(length))/float32(repeat-length)-1)
	}
	var overWeft [8]int // by pick, how far along its repeat the weft's own float begins
	for end := range repeat {
		for pick := range repeat {
			if (pick+repeat*repeat-end*move)%repeat == floats {
				overWeft[pick] = end
			}
		}
	}
	return func(l *loom, u, v float32) spot {
		end, pick := int(u), int(v)
		x, y := u-float32(end), v-float32(pick)
		warpSlub, weftSlub := l.slub(end, v/float32(l.picks), 10), l.slub(pick, u/float32(l.ends), 20)/float32(floats)
		warp := crest(float32((pick+end*(repeat-move))%repeat)+y, floats)
		weft := crest(float32((end+repeat-overWeft[pick%repeat])%repeat)+x, repeat-floats)
		if l.Back {
			warp, weft = 1.1-0.9*warp, 1.3-0.9*weft
		}
		warp, weft = warp*round((2*x-1)/(1.15+0.4*warpSlub)), weft*round((2*y-1)/(1.15+0.4*weftSlub))
		share := mgl32.Clamp(0.5+4*(weft-warp), 0, 1)
		return spot{min(max(warp, weft), 1), warpSlub + share*(weftSlub-warpSlub), share}
	}
}

// knit shows the legs of its loops on the face, as rows of Vs, and their heads and feet on the back.
func (l *loom) knit(u, v float32) spot { return l.loops(u, v, l.Back) }

func (l *loom) loops(u, v float32, purl bool) spot {
	wale, course := int(u), int(v)
	x, y := u-float32(wale), v-float32(course)
	tone := 0.6*l.slub(course, u/float32(l.ends), 30) + 0.25*l.Unevenness*noise.White(wale, 0, 33)
	aside := mgl32.Abs(2*x - 1)
	if purl {
		y += 0.5 * aside * aside * (3 - 2*aside)
		return spot{height: round(2*(y-float32(int(y)))-1) * (0.7 + 1.2*(aside-0.5)*(aside-0.5)), tone: tone}
	}
	var height float32
	for _, along := range [...]float32{y - 1.5, y - 0.5, y + 0.5} { // a leg reaches into the courses above and below
		height = max(height, round((aside-0.52+0.5*along)/0.36)*round(along/1.1))
	}
	return spot{height: height, tone: tone}
}

// rib draws together, so that its purl wales lie narrow and deep between the plain ones.
func (l *loom) rib(u, v float32) spot {
	const ridge = 2.7 // wales wide, of every four
	first := float32(int(u) / 4 * 4)
	if u -= first; u < ridge {
		s := l.loops(first+2*u/ridge, v, false)
		s.height = 0.3 + 0.3*s.height + 0.4*round(2*u/ridge-1)
		return s
	}
	s := l.loops(first+2+2*(u-ridge)/(4-ridge), v, true)
	s.height *= 0.2
	return s
}

// net has six-sided holes.
func (l *loom) net(u, v float32) spot {
	const rowHeight, thread = 0.866, 0.11 // as shares of a hole's width
	fromMiddle := float32(1)
	for row := int(v+0.5) - 1; row <= int(v+0.5); row++ {
		x := u + 0.5*float32(row&1)
		across, down := mgl32.Abs(x-float32(int(x))-0.5), mgl32.Abs(v-float32(row)-0.5)*rowHeight
		fromMiddle = min(fromMiddle, max(across, across/2+down*rowHeight))
	}
	return spot{height: round((0.5 - fromMiddle) / thread)}
}

// pile is tufts seen end on, which lean a little this way and that in patches.
func (l *loom) pile(u, v float32) spot {
	lean := 0.5*l.clouds(u, v, 7, 5, 41) + 0.35*l.clouds(u, v, 23, 13, 42) + 0.25*l.clouds(u, v, 90, 40, 43)
	return spot{height: 0.5 + 0.5*noise.Tiled(u, v, l.ends, l.picks, 40), tone: 0.8 * l.Unevenness * lean}
}

// felt is matted fibres of several shades, with no yarn to be seen.
func (l *loom) felt(u, v float32) spot {
	fibres := max(l.clouds(u, v, 480, 110, 50), l.clouds(u, v, 110, 480, 51))
	nap := l.clouds(u, v, 96, 96, 52)
	return spot{height: 0.45 + 0.35*fibres + 0.1*nap, tone: l.Unevenness * (0.4*fibres + 0.16*nap + 0.12*l.clouds(u, v, 44, 44, 53) + 0.05*l.clouds(u, v, 15, 15, 54))}
}

// hide is pebbles with creases between them, where two are equally near (Worley 1996).
func (l *loom) hide(u, v float32) spot {
	nearest, second := float32(math.MaxFloat32), float32(math.MaxFloat32)
	for i := range 9 {
		column, row := int(u)+i%3-1, int(v)+i/3-1
		cellX, cellY := (column+l.ends)%l.ends, (row+l.picks)%l.picks
		x, y := float32(column)+0.5+0.45*noise.White(cellX, cellY, 60)-u, float32(row)+0.5+0.45*noise.White(cellX, cellY, 61)-v
		if d := x*x + y*y; d < nearest {
			nearest, second = d, nearest
		} else if d < second {
			second = d
		}
	}
	crease := round(min(2.2*(f32.Sqrt(second)-f32.Sqrt(nearest)), 1))
	wrinkles := l.clouds(u, v, 17, 29, 62)
	return spot{height: 0.8 - 0.55*crease*crease + 0.2*wrinkles, tone: 0.3 * l.Unevenness * (0.5*wrinkles + l.clouds(u, v, 5, 6, 63))}
}
