//go:build cgo

package render

import (
	"image/color"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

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
	grain       []mgl32.Vec3

	shadow   shadowMap
	floor    floorShade
	sky      *occlusion.Sky
	openness []mgl32.Vec2

	// What the shadows have yet to catch up with.
	moved, rebuilt bool
	staleAxes      int
	lights         lights
}

// New makes a renderer in the current OpenGL context, whose functions must have been loaded.
func New(quality Quality) (*Renderer, error) {
	s, err := settingsFor(quality)
	if err != nil {
		return nil, err
	}
	r := &Renderer{settings: s, pictures: pictures{}, sky: occlusion.NewSky(s.skyAxes, s.skySize)}
	if err := r.programs.build(s); err != nil {
		r.programs.delete(s)
		return nil, err
	}
	defer gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, uint32(integer(gl.DRAW_FRAMEBUFFER_BINDING)))
	r.layer, r.pins, r.diagram = newLayer(s.samples), newPinShapes(), newDiagram()
	for p := range r.ramps {
		r.ramps[p] = newRamp(Palette(p))
	}
	r.body, r.cloth, r.tapes = newSurface(), newSurface(), newSurface()
	r.shadow, r.floor = newShadowMap(s.shadowSize), newFloorShade(s.floorSize)
	gl.GenVertexArrays(1, &r.noPoints)
	return r, nil
}

func newRamp(p Palette) uint32 {
	colours := make([]color.RGBA, 256)
	for i := range colours {
		colours[i] = p.Colour(float32(i) / float32(len(colours)-1))
	}
	texture := newTexture()
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(len(colours)), 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&colours[0].R))
	return texture
}

// Close frees what the renderer holds in the context.
func (r *Renderer) Close() {
	r.programs.delete(r.settings)
	r.layer.delete()
	r.diagram.delete()
	r.shadow.delete()
	r.pictures.keepOnly(nil)
	for _, s := range []*surface{r.body, r.cloth, r.tapes, r.pins.ball, r.pins.diamond} {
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
	r.moved, r.rebuilt = r.moved || moved, r.rebuilt || rebuilt
	r.garments = append(r.garments[:0], c.Garments...)
	if r.pictures.keepOnly(c.Garments); slices.ContainsFunc(c.Garments, func(g Garment) bool { return g.Print.Picture != nil }) {
		upload(r.cloth, flatAttribute, c.Flat)
	} else {
		gl.BindVertexArray(r.cloth.array)
		gl.DisableVertexAttribArray(uint32(flatAttribute))
	}
	r.grain = grainOf(&c, r.grain)
	upload(r.cloth, grainAttribute, r.grain)
	upload(r.cloth, pressureAttribute, c.Pressure)
}

// Draw fills the shot's viewport in the current framebuffer, which needs neither depth nor samples of its own.
// It leaves blending, face culling, and the depth and scissor tests off.
func (r *Renderer) Draw(shot Shot) {
	if shot.Viewport.Empty() {
		return
	}
	target := uint32(integer(gl.DRAW_FRAMEBUFFER_BINDING))
	gl.ActiveTexture(gl.TEXTURE0)
	gl.Disable(gl.BLEND)
	gl.Disable(gl.SCISSOR_TEST)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Enable(gl.DEPTH_TEST)

	r.updateShadows(lightsFor(&shot.Camera))
	part, toClip := shot.Camera.crop(r.boundsWith(shot.Pins), shot.Viewport.Size())
	if !part.Empty() {
		r.layer.begin(part.Size())
		r.drawFigure(&shot, toClip)
	}

	gl.Disable(gl.DEPTH_TEST)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, target)
	gl.BindVertexArray(r.noPoints)
	r.drawBackdrop(&shot)
	if !part.Empty() {
		r.layer.layOver(r.programs.resolve, part.Add(shot.Viewport.Min))
	}
}

// updateShadows redoes only what the last changes call for.
func (r *Renderer) updateShadows(lights lights) {
	meshes := []occlusion.Mesh{r.body.mesh, r.cloth.mesh}
	if r.moved {
		r.bounds = BoxAround(r.body.mesh.Points, r.cloth.mesh.Points)
	}
	if r.moved || lights != r.lights {
		r.shadow.draw(r.programs.depth, lights.key, r.bounds, r.body, r.cloth)
		gl.Flush() // so that the driver draws it while the CPU does the rest
		r.floor.cast(meshes, lights.key, r.bounds)
	}
	r.updateAmbient(meshes)
	r.moved, r.rebuilt, r.lights = false, false, lights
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
	r.staleAxes -= axes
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
