//go:build cgo

package render

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
)

// seeThrough reports whether the garment is blended over what is behind it.
func (g Garment) seeThrough() bool { return g.Print.Placed || g.Look.Sheer > 0 }

// shades reports whether the garment keeps most of the light off what is behind it.
func (g Garment) shades() bool { return !g.Print.Placed && g.Look.Sheer < 0.3 }

// traits are those of one of the garment's sides. Without detail, a weave is too fine to be worth its time, but a scan may have a pattern.
func (g Garment) traits(side fabric.Look, detail bool) (t traits) {
	add := func(trait traits, has bool) {
		if has {
			t |= trait
		}
	}
	if g.Stuff != fabric.Woven {
		add(metal, g.Stuff == fabric.Metal)
		return t
	}
	add(stitched|satin, g.Print.Relief != nil)
	add(hide, side.Gloss > 0 && side.Weave == texture.Hide && !t.has(satin))
	add(satin, side.Gloss > 0 && !t.has(hide))
	add(sheer|dyed, side.Sheer > 0)
	add(printed|dyed, g.Print.Picture != nil)
	add(mapped|dyed, side.Scan != nil)
	add(mapped|relief|dyed, detail && side.HasMaps())
	return t | clothy
}

// drawSolid draws the garments that hide what is behind them.
func (f figurePass) drawSolid() {
	for _, g := range f.garments {
		if !g.seeThrough() {
			f.drawSides(g, f.cloth, func() { f.cloth.drawTriangles(g.First, g.Count) })
		}
	}
}

// drawSeeThrough draws the rest: the prints on solid cloth, then sheer cloth from the inside out, and the prints on that.
func (f figurePass) drawSeeThrough() {
	for _, sheer := range []bool{false, true} {
		for _, g := range f.garments {
			if !g.seeThrough() || g.Look.Sheer > 0 != sheer {
				continue
			}
			if g.Print.Placed {
				f.drawSides(g, f.cloth, func() { f.cloth.drawTriangles(g.First, g.Count) })
				continue
			}
			f.cloth.orderFromAfar(g.First, g.Count, f.shot.Camera.eye())
			f.drawSides(g, f.cloth, func() { f.cloth.drawOrdered(g.Count) })
		}
	}
}

// drawSides draws the wrong side of some triangles and then their face, each in its own look.
func (f figurePass) drawSides(g Garment, on *surface, draw func()) {
	if g.Stuff != fabric.Woven {
		f.useLacquer(on, g.traits(g.Look, false), g.Look.Colour, g.Look.Roughness)
		draw()
		return
	}
	gl.Enable(gl.CULL_FACE)
	gl.CullFace(gl.FRONT)
	f.useCloth(on, g, true)
	draw()
	gl.CullFace(gl.BACK)
	f.useCloth(on, g, false)
	draw()
	gl.Disable(gl.CULL_FACE)
}

func (f figurePass) useCloth(on *surface, g Garment, back bool) {
	look, shown, soaked := g.Look, float32(1), float32(1)
	if back {
		look, shown, soaked = look.Back(), 0.72, 0.6
	}
	if look.Sheer > 0 {
		shown, soaked = 1, 1
	}
	t := g.traits(look, f.detail)
	p := f.useOn(on, t)
	setCloth(p, look, shown)
	p.setFlag("back", back)
	p.setVec3("ground", look.Colour)
	p.setVec3("groundSheen", look.Sheen)
	p.setFloat("groundCover", 1-look.Sheer)
	if t.has(mapped) {
		if _, made := f.maps[look]; !made {
			f.maps[look] = look.Maps()
		}
		m := f.maps[look]
		p.setVec2("tileSize", m.Size)
		if p.setUnit("colourMap", f.pictures.bindMap(colourUnit, m.Colour, gl.SRGB8_ALPHA8, look.Scan != nil)); t.has(relief) {
			p.setUnit("reliefMap", f.pictures.bindMap(reliefUnit, m.Relief, gl.RGBA8, look.Scan != nil))
		}
	}
	if t.has(printed) {
		p.setFloat("soaked", soaked)
		p.setFloat("sheenStrength", look.SheenStrength())
		f.usePrint(p, g.Print)
	}
}

func setCloth(p program, look fabric.Look, shown float32) {
	p.setVec3("clothColour", look.Colour)
	p.setVec3("clothSheen", look.Sheen)
	p.setFloat("clothGloss", look.Gloss)
	p.setFloat("roughness", look.Roughness)
	p.setFloat("nap", look.Nap())
	p.setFloat("shown", shown)
}

func (f figurePass) usePrint(p program, picture fabric.Print) {
	p.setVec2("pictureSize", picture.Size)
	p.setFlag("placed", picture.Placed)
	p.setUnit("picture", f.pictures.bindPrint(pictureUnit, picture.Picture, picture.Placed))
	if picture.Relief != nil {
		p.setUnit("stitchRelief", f.pictures.bindPrint(stitchUnit, picture.Relief, picture.Placed))
		p.setUnit("threads", f.pictures.bindPrint(threadUnit, cmp.Or(picture.Threads, alongTheGrain), picture.Placed))
	}
}

// alongTheGrain is the Threads of an embroidery that has none.
var alongTheGrain = &image.RGBA{Pix: []uint8{0xff, 0x80, 0xff, 0xff}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}

// forgetUnworn frees the pictures and the maps that no garment has.
func (r *Renderer) forgetUnworn() {
	maps.DeleteFunc(r.maps, func(look fabric.Look, _ texture.Maps) bool {
		return !slices.ContainsFunc(r.garments, func(g Garment) bool { return g.Look == look || g.Look.Back() == look })
	})
	var worn []*uint8
	for _, m := range r.maps {
		worn = append(worn, &m.Colour.Pix[0], &m.Relief.Pix[0])
	}
	for _, g := range r.garments {
		for _, picture := range []*image.RGBA{g.Print.Picture, g.Print.Relief, g.Print.Threads} {
			if picture != nil {
				worn = append(worn, &picture.Pix[0])
			}
		}
	}
	r.pictures.keepOnly(worn)
}
