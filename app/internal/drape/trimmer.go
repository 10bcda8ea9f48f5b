package drape

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// How far trims lie off the cloth, m.
const (
	printLift  = 0.0003
	pocketLift = 0.0016
	lineLift   = 0.0002 // of stitching, off what it is on
)

// trimmer puts the trims on one garment of an outfit.
type trimmer struct {
	*Outfit
	layer   int
	garment *Garment
}

// checkTrims leaves the colours and the pictures to be checked as they are used.
func checkTrims(g scene.Garment) (err error) {
	if len(g.Accessories) > scene.MostAccessories || len(g.Prints) > scene.MostPrints {
		return fmt.Errorf("its %d accessories and %d prints are over the limits of %d and %d",
			len(g.Accessories), len(g.Prints), scene.MostAccessories, scene.MostPrints)
	}
	for _, a := range g.Accessories {
		err = cmp.Or(err, a.Check())
	}
	return err
}

// trim gives a garment, which is not yet shared, its prints and the meshes of its accessories.
func (o *Outfit) trim(layer int, choice scene.Garment) error {
	t := trimmer{o, layer, &o.Garments[layer]}
	if err := checkTrims(choice); err != nil {
		return err
	}
	t.garment.Placed = nil
	for nth, p := range choice.Prints {
		picture, err := trims.Load(p)
		switch {
		case err != nil:
			return err
		case p.Placed:
			t.placePrint(p, picture, nth)
		default:
			belt, _ := beltOf(choice)
			t.printAllOver(picture, belt)
		}
	}
	t.paintStrokes(choice.Strokes)
	var before [scene.Pocket + 1]int // of each kind
	for _, a := range t.garment.Worn(choice) {
		if _, err := dyed(fabric.Look{}, a.Colour); err != nil {
			return fmt.Errorf("%s %.60q: %w", a.Kind, a.Name, err)
		}
		switch a.Kind {
		case scene.Buttons:
			t.buttons(a)
		case scene.Zip:
			t.zip(a)
		case scene.Belt:
			t.buckle(a)
		case scene.Bow:
			t.bow(a, before[a.Kind])
		case scene.Pocket:
			t.pocket(a, before[a.Kind])
		}
		before[a.Kind]++
	}
	return nil
}

// Worn returns the accessories that were chosen for the garment and then, if it opens and they leave it no fastening, plain buttons.
func (g Garment) Worn(choice scene.Garment) []scene.Accessory {
	if g.Opens() && !slices.ContainsFunc(choice.Accessories, scene.Accessory.Fastens) {
		return append(slices.Clip(choice.Accessories), scene.PlainButtons())
	}
	return choice.Accessories
}

// add puts a mesh on a piece, with which it is hidden.
func (t trimmer) add(coat Coat, on *Piece, riders []rider, triangles [][3]int32) {
	t.trimmings.add(Run{Coat: coat, Garment: t.layer, Hidden: on.Hidden}, riders, triangles)
}

// clothOf is the coat of an accessory that is cut from a piece's own cloth, or from a plain one in its colour.
func clothOf(a scene.Accessory, on *Piece) Coat {
	coat := on.Coat()
	if coat.Name = a.Kind.String(); a.Colour != "" {
		coat.Look, _ = coat.Look.Dyed(a.Colour) // which trim has tried
		coat.Print = fabric.Print{}
	}
	return coat
}

// shaded is the coat of a groove in another, or of a line of stitching.
func (c Coat) shaded(light float32) Coat {
	c.Look, c.Print = fabric.Look{Colour: c.Look.Colour.Mul(light), Sheen: c.Look.Sheen.Mul(light), Roughness: c.Look.Roughness, Gloss: c.Look.Gloss}, fabric.Print{}
	return c
}

// printAllOver leaves out a belt that has a colour of its own.
func (t trimmer) printAllOver(picture fabric.Print, belt scene.Accessory) {
	for i := range t.garment.Pieces {
		if p := &t.garment.Pieces[i]; p.Part != beltPart || belt.Colour == "" {
			p.print = picture
			p.print.Size[0] *= t.faceUp(p)
		}
	}
}

// patch covers the cloth within an outline. It is cut from the cloth's own triangles, so that no fold can come through it.
func (t trimmer) patch(s site, outline []mgl32.Vec2, lift float32, coat func(*Piece) Coat) {
	for _, tile := range s {
		var riders []rider
		var fan [][3]int32
		coat := coat(tile.piece)
		for k, p := range tile.clip(outline) {
			r := tile.carry(p.Vec3(lift), forward, p)
			if !coat.Print.Placed { // it matches the print under it
				r.flat = t.flatAt(r.corners, r.weights)
			}
			if riders = append(riders, r); k >= 2 {
				fan = append(fan, [3]int32{0, int32(k - 1), int32(k)})
			}
		}
		t.add(coat, tile.piece, riders, fan)
	}
}

// PlacedPrint is where one of a garment's prints has come to lie.
type PlacedPrint struct {
	Nth    int // among its prints
	Middle scene.Spot
	Size   mgl32.Vec2 // m
}

// placePrint's usual place is the middle of the chest, or on a garment that opens there, the side that has no pocket.
func (t trimmer) placePrint(p scene.Print, picture fabric.Print, nth int) {
	half := picture.Size.Mul(0.5)
	usual := aim{drop: chestDrop, margin: half.Y() + 0.03, width: p.Width}
	if t.garment.Opens() {
		usual.aside = -0.45
	}
	on, flat := t.find(t.garment, p.At, usual)
	t.garment.Placed = append(t.garment.Placed, PlacedPrint{nth, scene.Spot{Piece: on.Name, Flat: flat}, picture.Size})
	t.patch(t.siteAt(t.garment, on, flat, half.Len()), rectangle(half), printLift*(1+float32(nth)/8), func(under *Piece) Coat {
		return Coat{Name: "print", Look: under.Fabric.Look, Print: picture}
	})
}

// pocket's usual places are left and right by turns, from the chest down.
func (t trimmer) pocket(a scene.Accessory, nth int) {
	const groove, topstitch, thread = 0.0012, 0.005, 0.0009 // m
	usual := aim{aside: 0.45 * float32(1-nth%2*2), drop: chestDrop + 0.02 + float32(nth/2)*(a.Width+0.12), margin: 0.55*a.Width + 0.025, width: a.Width}
	on, flat := t.find(t.garment, a.At, usual)
	s := t.siteAt(t.garment, on, flat, a.Width)
	cloth := func(under *Piece) Coat { return clothOf(a, under) }
	t.patch(s, trims.Pocket(a.Width+2*groove), pocketLift/2, func(under *Piece) Coat { return cloth(under).shaded(0.3) })
	t.patch(s, trims.Pocket(a.Width), pocketLift, cloth)

	stitching := trims.Pocket(a.Width - 2*topstitch)
	hem := mgl32.Vec2{0, -0.16 * a.Width}
	stitching = append(stitching, stitching[len(stitching)-1].Add(hem), stitching[0].Add(hem))
	for i, to := range stitching[1:] {
		from := stitching[i]
		aside := mgl32.Vec2{from[1] - to[1], to[0] - from[0]}.Normalize().Mul(thread)
		t.patch(s, []mgl32.Vec2{from, to, to.Add(aside), from.Add(aside)}, pocketLift+lineLift, func(under *Piece) Coat { return cloth(under).shaded(0.55) })
	}
}

// bow's usual place is at the top of the centre front, or under the bow before it. Its ribbons follow the cloth halfway out.
func (t trimmer) bow(a scene.Accessory, nth int) {
	on, flat := t.find(t.garment, a.At, aim{margin: 0.018 + float32(nth)*a.Width})
	s, shape, coat := t.siteAt(t.garment, on, flat, a.Width), trims.Bow(a.Width), clothOf(a, on)
	if a.Colour != "" {
		coat.Look = fabric.Look{Colour: coat.Look.Colour, Sheen: coat.Look.Sheen, Roughness: 0.4, Gloss: 0.7} // satin ribbon
	}
	coat.Print.Size[0] = mgl32.Abs(coat.Print.Size[0])
	riders := make([]rider, len(shape.Points))
	for i, p := range shape.Points {
		heldAt := mgl32.Vec2{p.X() / 2, min(p.Y(), 0)}
		riders[i] = s.under(heldAt).carry(p.Add(forward.Mul(pocketLift)), shape.Normals[i], heldAt)
	}
	t.add(coat, on, riders, shape.Triangles)
}
