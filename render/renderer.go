//go:build cgo

package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render/internal/occlusion"
)

// Renderer draws a body and its cloth. Its methods need the OpenGL context that it was made in.
type Renderer struct {
	settings settings
	programs programs
	layer    layer
	pins     pinShapes
	ramps    [paletteCount]uint32 // the heat maps' colours, as textures
	noPoints uint32               // the vertex array for shaders that make their own vertices

	body, cloth *surface
	tapes       *surface
	diagram     *diagram
	bodyHasHeat bool
	garments    []Garment
	pictures    pictures
	bounds      Box
	maps        map[fabric.Look]texture.Maps
	edgings     edgings
	grain       []mgl32.Vec3
	flat        []mgl32.Vec2
	shading     [][3]int32 // the cloth's triangles that keep the light off others

	lighting lighting
	shadow   shadowMap
	floor    floorShade
	sky      *occlusion.Sky
	openness []mgl32.Vec2

	// What the shadows have yet to catch up with.
	moved, rebuilt bool
	staleAxes      int
	toKey          mgl32.Vec3
}

// New makes a renderer in the current OpenGL context, whose functions must have been loaded.
func New(quality Quality) (*Renderer, error) {
	s, err := settingsFor(quality)
	if err != nil {
		return nil, err
	}
	r := &Renderer{settings: s, pictures: pictures{}, maps: map[fabric.Look]texture.Maps{}, sky: occlusion.NewSky(s.skyAxes, s.skySize)}
	if err := r.programs.build(s); err != nil {
		r.programs.delete()
		return nil, err
	}
	defer gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, uint32(integer(gl.DRAW_FRAMEBUFFER_BINDING)))
	r.layer, r.pins, r.diagram = newLayer(s.samples), newPinShapes(), newDiagram()
	for p := range r.ramps {
		r.ramps[p] = newRamp(Palette(p))
	}
	r.body, r.cloth, r.tapes, r.edgings.surface = newSurface(), newSurface(), newSurface(), newSurface()
	r.shadow, r.floor = newShadowMap(s.shadowSize), newFloorShade(s.floorSize)
	gl.GenVertexArrays(1, &r.noPoints)
	r.lighting = newLighting(r.programs.albedo, r.noPoints)
	r.SetLighting(Lighting{})
	return r, nil
}

// Refines reports whether a Still shot is drawn better than another.
func (r *Renderer) Refines() bool { return r.settings.still != r.settings.moving }

func newRamp(p Palette) uint32 {
	colours := make([]color.RGBA, 256)
	for i := range colours {
		colours[i] = p.Colour(float32(i) / float32(len(colours)-1))
	}
	ramp := newTexture()
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(len(colours)), 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&colours[0].R))
	return ramp
}

// Close frees what the renderer holds in the context.
func (r *Renderer) Close() {
	r.programs.delete()
	r.lighting.delete()
	r.layer.delete()
	r.diagram.delete()
	r.shadow.delete()
	r.pictures.keepOnly(nil)
	for _, s := range []*surface{r.body, r.cloth, r.tapes, r.edgings.surface, r.pins.ball, r.pins.diamond} {
		s.delete()
	}
	gl.DeleteTextures(paletteCount, &r.ramps[0])
	gl.DeleteTextures(1, &r.floor.texture)
	gl.DeleteVertexArrays(1, &r.noPoints)
}

// SetBody copies the body. Setting the same one again costs little.
func (r *Renderer) SetBody(b Body) {
	if _, rebuilt := r.tapes.set(cords(b.Tapes)); rebuilt {
		r.tapes.setElements(nil)
	}
	if r.bodyHasHeat = b.Heat != nil; r.bodyHasHeat {
		upload(r.body, pressureAttribute, b.Heat)
	} else {
		b.Mesh = creased(b.Mesh)
		gl.BindVertexArray(r.body.array)
		gl.DisableVertexAttribArray(uint32(pressureAttribute))
	}
	moved, rebuilt := r.body.set(b.Mesh)
	if rebuilt {
		r.body.setElements(nil)
	}
	r.moved, r.rebuilt = r.moved || moved, r.rebuilt || rebuilt
}

// SetCloth copies the cloth.
func (r *Renderer) SetCloth(c Cloth) {
	moved, rebuilt := r.cloth.set(c.Mesh)
	if rebuilt {
		r.cloth.setElements(seamsOf(&c))
	}
	sameShade := func(g, h Garment) bool { return g.shades() == h.shades() && g.First == h.First }
	if rebuilt = rebuilt || !slices.EqualFunc(r.garments, c.Garments, sameShade); rebuilt {
		r.shading = r.shading[:0]
		for _, g := range c.Garments {
			if g.shades() && !g.Fleeting {
				r.shading = append(r.shading, c.Triangles[g.First:g.First+g.Count]...)
			}
		}
	}
	r.moved, r.rebuilt = r.moved || moved || rebuilt, r.rebuilt || rebuilt
	r.garments, r.flat = append(r.garments[:0], c.Garments...), append(r.flat[:0], c.Flat...)
	r.edgings.list, r.edgings.stale = append(r.edgings.list[:0], c.Edgings...), true
	r.forgetUnworn()
	upload(r.cloth, flatAttribute, c.Flat)
	r.grain = geom.Grain(c.Points, c.Flat, c.Triangles, r.grain)
	upload(r.cloth, grainAttribute, r.grain)
	upload(r.cloth, pressureAttribute, c.Pressure)
}

// Draw fills the shot's viewport in the current framebuffer, which needs neither depth nor samples of its own.
// It leaves blending, face culling, and the depth and scissor tests off.
func (r *Renderer) Draw(shot Shot) { r.draw(shot, shot.Viewport) }

// draw leaves the figure out of all but some of the framebuffer.
func (r *Renderer) draw(shot Shot, within image.Rectangle) {
	if shot.Viewport.Empty() {
		return
	}
	target := uint32(integer(gl.DRAW_FRAMEBUFFER_BINDING))
	gl.ActiveTexture(gl.TEXTURE0)
	gl.Disable(gl.BLEND)
	gl.Disable(gl.SCISSOR_TEST)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Enable(gl.DEPTH_TEST)

	how := r.settings.moving
	if shot.Still {
		how = r.settings.still
	}
	r.updateShadows(r.lighting.toKey(&shot.Camera))
	part, through := shot.Camera.crop(r.boundsWith(shot.Pins), shot.Viewport.Size(), within.Sub(shot.Viewport.Min))
	if !part.Empty() {
		r.layer.begin(part.Size())
		r.drawFigure(&shot, through.toClip, how)
	}

	gl.Disable(gl.DEPTH_TEST)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, target)
	gl.BindVertexArray(r.noPoints)
	if shot.Clear {
		wipe(shot.Viewport)
	} else {
		r.drawBackdrop(&shot)
	}
	resolve := r.programs.resolve
	if how.detail && shot.Heat == 0 && len(r.diagram.vertices) == 0 { // a map's colours and a diagram's must stay as they are
		resolve = r.programs.resolveCreases
	}
	if !part.Empty() {
		r.layer.layOver(resolve, part.Add(shot.Viewport.Min), through)
	}
}

func wipe(part image.Rectangle) {
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(int32(part.Min.X), int32(part.Min.Y), int32(part.Dx()), int32(part.Dy()))
	gl.ClearColor(0, 0, 0, 0)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Disable(gl.SCISSOR_TEST)
}

// updateShadows redoes only what the last changes call for.
func (r *Renderer) updateShadows(toKey mgl32.Vec3) {
	meshes := []occlusion.Mesh{r.body.mesh, r.cloth.mesh}
	if r.moved {
		r.bounds = BoxAround(r.body.mesh.Points, r.cloth.mesh.Points)
	}
	if r.moved || toKey != r.toKey {
		r.shadow.draw(r.programs.depth, toKey, r.bounds, r.body, r.cloth, r.garments)
		gl.Flush() // so that the driver draws it while the CPU does the rest
		r.floor.cast(meshes, toKey, r.lighting.Environment.light.Lamps[0].Radius, r.bounds)
	}
	meshes[1].Triangles = r.shading
	r.updateAmbient(meshes)
	r.moved, r.rebuilt, r.toKey = false, false, toKey
}

// updateAmbient follows moving cloth a little at a time, and catches up as soon as it stops.
func (r *Renderer) updateAmbient(meshes []occlusion.Mesh) {
	bodyPoints := len(r.body.mesh.Points)
	axes := r.staleAxes
	if r.moved {
		r.staleAxes, axes = r.settings.skyAxes, r.settings.skyPerFrame
	}
	if r.rebuilt {
		r.sky.Reset(bodyPoints + len(r.cloth.mesh.Points))
		axes = r.settings.skyAxes
	}
	if axes == 0 {
		return
	}
	r.sky.Look(meshes, r.bounds.centre(), r.bounds.radius(), axes)
	r.staleAxes, r.edgings.stale = r.staleAxes-axes, true
	r.openness = r.sky.Openness(r.openness[:0])
	upload(r.body, opennessAttribute, r.openness[:bodyPoints])
	upload(r.cloth, opennessAttribute, r.openness[bodyPoints:])
}

// boundsWith returns a box round all that is drawn.
func (r *Renderer) boundsWith(pins []Pin) Box {
	points := append([]mgl32.Vec3{r.bounds.Min, r.bounds.Max}, r.tapes.mesh.Points...)
	reach := mgl32.Vec3{pinLength, pinLength, pinLength}
	if d := r.diagram; len(d.vertices) > 0 {
		points = append(points, d.bounds.Min.Sub(reach), d.bounds.Max.Add(reach))
	}
	for _, pin := range pins {
		points = append(points, pin.Head().Sub(reach), pin.Head().Add(reach))
	}
	return BoxAround(points)
}
