package drape

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// How far the bands along a closure lie off the cloth, m.
const (
	placketLift = 0.0025
	tapeLift    = 0.0008
)

// brink is one edge of a closure. Each rung's cloth is laid with its upper end at the origin, and the edge along -y.
type brink struct {
	rungs  []rung
	tiles  []tile  // per rung, the one that has it for a side
	sites  []site  // per rung
	inward float32 // the way along x that the cloth lies, 1 or -1
}

// brink lays out the cloth within reach of the edge that laps over, which is 0, or of the other.
func (t trimmer) brink(edge int, reach float32) brink {
	b := brink{rungs: t.garment.closure.rungs}
	for _, r := range b.rungs {
		upper, lower := r.sides[edge][0], r.sides[edge][1]
		piece := t.garment.PieceOf(upper)
		s := t.tilesNear(piece, t.lay(piece, t.Flat[upper], t.Flat[upper].Sub(t.Flat[lower])), reach+r.to-r.from)
		own := s.under(mgl32.Vec2{0, (r.from - r.to) / 2})
		b.tiles, b.sites = append(b.tiles, own), append(b.sites, s)
		b.inward = float32(math.Copysign(1, float64(own.at[0].X()+own.at[1].X()+own.at[2].X())))
	}
	return b
}

// meeting returns the edge with another's cloth beyond it.
func (b brink) meeting(other brink) brink {
	b.sites = slices.Clone(b.sites)
	for i := range b.sites {
		b.sites[i] = slices.Concat(b.sites[i], other.sites[i])
	}
	return b
}

// mount puts a shape so far along the edge, so far in from it and so far out of the cloth.
func (t trimmer) mount(b brink, shape trims.Shape, along, in, lift float32, coat func(*Piece) Coat) {
	i := slices.IndexFunc(b.rungs, func(r rung) bool { return along < r.to })
	if i < 0 {
		i = len(b.rungs) - 1
	}
	at, piece := mgl32.Vec2{in * b.inward, b.rungs[i].from - along}, b.tiles[i].piece
	t.add(coat(piece), piece, b.sites[i].under(at).rigid(shape, at.Vec3(lift), at), shape.Triangles)
}

// band lays a strip along the edge, from so far in to so far in; below 0 it reaches beyond the edge.
func (t trimmer) band(b brink, from, to, lift float32, coat func(*Piece) Coat) {
	left, right := min(from*b.inward, to*b.inward), max(from*b.inward, to*b.inward)
	row := func(i int, y float32) (riders []rider) {
		for _, at := range []mgl32.Vec2{{left, y}, {(left + right) / 2, y}, {right, y}} {
			r := b.sites[i].under(at).carry(at.Vec3(lift), forward, at)
			r.flat = t.flatAt(b.tiles[i].corners, b.tiles[i].weightsAt(at))
			riders = append(riders, r)
		}
		return riders
	}
	for i, r := range b.rungs {
		lower, piece := row(i, r.from-r.to), b.tiles[i].piece
		if i+1 < len(b.rungs) && b.tiles[i+1].piece == piece { // so that no crack opens between two rungs
			lower = row(i+1, 0)
		}
		t.add(coat(piece), piece, append(row(i, 0), lower...), [][3]int32{{0, 3, 4}, {0, 4, 1}, {1, 4, 5}, {1, 5, 2}})
	}
}

// hardware returns the coat of something hard, in the accessory's colour or else the cloth's.
func hardware(a scene.Accessory, stuff fabric.Stuff, light float32) func(*Piece) Coat {
	return func(on *Piece) Coat {
		return Coat{Name: a.Kind.String(), Look: fabric.Look{Colour: clothOf(a, on).Look.Colour.Mul(light), Roughness: 0.4}, Stuff: stuff}
	}
}

func shadeOf(light float32) func(*Piece) Coat {
	return func(on *Piece) Coat { return on.Coat().shaded(light) }
}

// buttons sit on a placket. Done up, it stands for the overlap of the two edges, which in the solver only meet.
func (t trimmer) buttons(a scene.Accessory) {
	const groove = 0.0011 // m
	c := t.garment.closure
	if len(c.rungs) == 0 {
		return
	}
	half := 0.008 + 0.6*a.Width
	over, under := t.brink(0, 2*half), t.brink(1, 2*half)
	placket := func(edge brink, in float32) {
		t.band(edge, in-half, in+half, placketLift, (*Piece).Coat)
		t.band(edge, in-half-groove, in-half, placketLift, shadeOf(0.35))
		t.band(edge, in+half, in+half+groove, placketLift, shadeOf(0.55))
	}
	bearer, in := over.meeting(under), float32(0)
	if a.Undone {
		bearer, in = under, half
		placket(over, in)
		for _, along := range c.buttons() {
			t.mount(over, trims.Buttonhole(a.Width), along, in, placketLift, shadeOf(0.3))
		}
	}
	placket(bearer, in)
	for _, along := range c.buttons() {
		t.mount(bearer, trims.Button(a.Width), along, in, placketLift+lineLift, hardware(a, fabric.Polished, 1))
	}
	for _, along := range c.buttons() {
		t.mount(bearer, trims.ButtonEyes(a.Width), along, in, placketLift+lineLift, hardware(a, fabric.Polished, 0.2))
	}
}

// zip has metal teeth if they have a colour of their own.
func (t trimmer) zip(a scene.Accessory) {
	c := t.garment.closure
	if len(c.rungs) == 0 {
		return
	}
	edges, teeth := [2]brink{t.brink(0, a.Width), t.brink(1, a.Width)}, hardware(a, fabric.Polished, 1)
	if a.Colour != "" {
		teeth = hardware(a, fabric.Metal, 1)
	}
	for _, edge := range edges {
		t.band(edge, 0, 0.9*a.Width, tapeLift, shadeOf(0.45))
	}
	pitch := max(0.8*a.Width, 0.004) // any finer, and they would be many triangles to a pixel
	for k := range int(2 * c.length() / pitch) {
		t.mount(edges[k%2], trims.Tooth(a.Width, pitch), (float32(k)+0.5)*pitch/2, 0.1*a.Width, tapeLift, teeth)
	}
	slider := float32(topButton)
	if a.Undone {
		slider = c.length() - topButton
	}
	t.mount(edges[0], trims.Slider(a.Width), slider, 0, 2*tapeLift, teeth)
}
