package drape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// How far the bands along a closure lie off the cloth, m.
const (
	placketLift = 0.003
	tapeLift    = 0.0008
)

// brink is one edge of a closure: a tile for each rung, which has that rung's upper end at the origin and the edge along -y.
type brink struct {
	tiles  []tile
	held   []tile // those that carry its trims
	rungs  []rung
	inward float32 // the way along x that the cloth lies, 1 or -1
}

func (t trimmer) brink(rungs []rung, edge int) brink {
	b, wanted := brink{rungs: rungs, tiles: make([]tile, len(rungs))}, map[[2]int32]int{}
	for i, r := range rungs {
		wanted[r.sides[edge]] = i
	}
	for p := range t.garment.Pieces {
		piece := &t.garment.Pieces[p]
		for _, corners := range t.Triangles[piece.Triangles.Start:piece.Triangles.End] {
			for k, v := range corners {
				for way, side := range [...][2]int32{{v, corners[(k+1)%3]}, {corners[(k+1)%3], v}} {
					if i, found := wanted[side]; found {
						b.tiles[i] = t.tile(piece, corners, t.lay(piece, t.Flat[side[0]], t.Flat[side[0]].Sub(t.Flat[side[1]])))
						b.inward = float32(1 - 2*way)
					}
				}
			}
		}
	}
	b.held = b.tiles
	return b
}

// astride returns the edge with its trims carried halfway to another, whose normals even out its own.
func (b brink) astride() brink {
	const apart = 0.0001 // m; a tile must have some width
	b.held = nil
	for _, r := range b.rungs {
		x := apart * b.inward
		b.held = append(b.held, tile{corners: [3]int32{r.sides[0][0], r.sides[1][0], r.sides[0][1]}, at: [3]mgl32.Vec2{{x, 0}, {-x, 0}, {x, r.from - r.to}}})
	}
	return b
}

// mount puts a shape on the edge, so far along it, moved so far in from it and out of the cloth.
func (t trimmer) mount(b brink, shape trims.Shape, along, in, lift float32, coat func(*Piece) Coat) {
	i := slices.IndexFunc(b.rungs[:len(b.rungs)-1], func(r rung) bool { return along < r.to })
	if i < 0 {
		i = len(b.rungs) - 1
	}
	tile, y := b.tiles[i], b.rungs[i].from-along
	t.add(coat(tile.piece), tile.piece, b.held[i].rigid(shape, mgl32.Vec3{in * b.inward, y, lift}, mgl32.Vec2{0, y}), shape.Triangles)
}

// band lays a strip along the edge, from so far in to so far in; below 0 it reaches beyond the edge.
func (t trimmer) band(b brink, from, to, lift float32, coat func(*Piece) Coat) {
	left, right := min(from*b.inward, to*b.inward), max(from*b.inward, to*b.inward)
	row := func(i int, y float32) (ends []rider) {
		tile := b.tiles[i]
		for _, x := range []float32{left, right} {
			r := b.held[i].carry(mgl32.Vec3{x, y, lift}, forward, mgl32.Vec2{0, y})
			r.flat = t.flatAt(tile.corners, tile.weightsAt(mgl32.Vec2{x, y}))
			ends = append(ends, r)
		}
		return ends
	}
	for i, r := range b.rungs {
		lower, piece := row(i, r.from-r.to), b.tiles[i].piece
		if i+1 < len(b.rungs) && b.tiles[i+1].piece == piece { // so that no crack opens between two rungs
			lower = row(i+1, 0)
		}
		t.add(coat(piece), piece, append(row(i, 0), lower...), [][3]int32{{0, 2, 3}, {0, 3, 1}})
	}
}

// hardware returns the coat of something hard, in the accessory's colour or else the cloth's.
func hardware(a scene.Accessory, stuff fabric.Stuff, light float32) func(*Piece) Coat {
	return func(on *Piece) Coat {
		return Coat{Name: a.Kind.String(), Look: fabric.Look{Colour: clothOf(a, on).Look.Colour.Mul(light), Roughness: 0.4}, Stuff: stuff}
	}
}

func shadeOf(light float32) func(*Piece) Coat {
	return func(on *Piece) Coat { return on.coat().shaded(light) }
}

// buttons sit on a placket. Done up, it stands for the overlap of the two edges, which in the solver only meet.
func (t trimmer) buttons(a scene.Accessory) {
	const groove = 0.0011 // m
	c := t.garment.closure
	if len(c.rungs) == 0 {
		return
	}
	over, half := t.brink(c.rungs, 0), 0.008+0.6*a.Width
	placket := func(edge brink, in float32) {
		t.band(edge, in-half, in+half, placketLift, (*Piece).coat)
		t.band(edge, in-half-groove, in-half, placketLift, shadeOf(0.35))
		t.band(edge, in+half, in+half+groove, placketLift, shadeOf(0.55))
	}
	bearer, in := over.astride(), float32(0)
	if a.Undone {
		bearer, in = t.brink(c.rungs, 1), half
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
	edges, teeth := [2]brink{t.brink(c.rungs, 0), t.brink(c.rungs, 1)}, hardware(a, fabric.Polished, 1)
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
