//go:build cgo

package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/render/internal/ibl"
)

// traits are what the shaders are told of a material. Each mix is a program of its own, because a software driver runs both sides of a branch.
type traits uint16

const (
	clothy traits = 1 << iota // else it is lacquer
	satin
	hide
	sheer
	metal
	mapped
	relief
	printed
	stitched
	dyed      // any of the above that varies from pixel to pixel
	edged     // it is the seams and hems over a cloth
	perVertex // only a software driver has these
)

var traitNames = strings.Fields("CLOTH SATIN HIDE SHEER METAL MAPPED RELIEF PRINTED STITCHED DYED")

func (t traits) has(some traits) bool { return t&some != 0 }

// materialKey tells one material's program from another.
type materialKey struct {
	traits
	shadowTaps int
}

// programs are all that a Renderer draws with.
type programs struct {
	backdrop, resolve, resolveCreases, albedo, depth, seam, heat, mark, dot program

	header    string
	materials map[materialKey]program // each is built when it is first worn
	failure   error                   // of the first that the driver rejected
}

// recipe says what a program is made of.
type recipe struct {
	program          *program
	defines          string
	vertex, fragment []string
}

var (
	perPixel = []string{"mesh.glsl", "varyings.glsl", "per_pixel.vert"}
	viewport = []string{"viewport.vert"}
)

// The pairs of samples that find creases, and how many pixels away they may be.
const creasePairs, creasePixels = 12, 96

func (p *programs) recipes() []recipe {
	return []recipe{
		{&p.backdrop, "", viewport, []string{"backdrop.frag"}},
		{&p.resolve, "", viewport, []string{"resolve.frag"}},
		{&p.resolveCreases, fmt.Sprintf("#define CREASES %d\n#define CREASE_PIXELS %d\n", creasePairs, creasePixels), viewport, []string{"resolve.frag"}},
		{&p.albedo, "", viewport, []string{"brdf.glsl", "albedo.frag"}},
		{&p.depth, "", []string{"position.vert"}, []string{"depth.frag"}},
		{&p.seam, "", []string{"position.vert"}, []string{"seam.frag"}},
		{&p.mark, "", []string{"mark.vert"}, []string{"mark.frag"}},
		{&p.dot, "#define DOT\n", []string{"mark.vert"}, []string{"mark.frag"}},
		{&p.heat, "", perPixel, []string{"brdf.glsl", "surface.glsl", "heat.glsl", "varyings.glsl", "per_pixel.frag"}},
	}
}

func (k materialKey) recipe(into *program) recipe {
	defines := fmt.Sprintf("#define SHADOW_TAPS %d\n", k.shadowTaps)
	for bit, name := range traitNames {
		if k.has(1 << bit) {
			defines += "#define " + name + "\n"
		}
	}
	lit := []string{"brdf.glsl", "surface.glsl", "film.glsl", "studio.glsl", "lacquer.glsl"}
	if k.has(clothy) {
		lit[len(lit)-1] = "cloth.glsl"
	}
	switch {
	case k.has(perVertex):
		return recipe{into, defines, slices.Concat(lit, []string{"mesh.glsl", "per_vertex.vert"}), []string{"film.glsl", "dye.glsl", "per_vertex.frag"}}
	case k.has(edged):
		return recipe{into, defines, perPixel, slices.Concat(lit, []string{"varyings.glsl", "edging.frag"})}
	}
	return recipe{into, defines, perPixel, slices.Concat(lit, []string{"dye.glsl", "varyings.glsl", "per_pixel.frag"})}
}

// material returns plain lacquer in place of a program that the driver rejects.
func (p *programs) material(key materialKey) program {
	made, tried := p.materials[key]
	if !tried {
		if err := p.link(key.recipe(&made)); err != nil {
			gl.DeleteProgram(made.id)
			made, p.failure = p.materials[materialKey{shadowTaps: key.shadowTaps}], cmp.Or(p.failure, err)
		}
		p.materials[key] = made
	}
	return made
}

func (p *programs) build(s settings) error {
	p.materials = map[materialKey]program{}
	p.header = fmt.Sprintf("#version 410 core\n#define SAMPLES %d\n#define SHARPEST_ALPHA %g\n#define THREAD_GLOSS %g\n#define THREAD_ROUGHNESS %g\n",
		s.samples, ibl.SharpestAlpha, fabric.ThreadGloss, fabric.ThreadRoughness)
	for _, r := range p.recipes() {
		if err := p.link(r); err != nil {
			return err
		}
	}
	p.material(materialKey{0, s.moving.shadowTaps})
	p.material(materialKey{0, s.still.shadowTaps})
	return p.failure
}

func (p *programs) link(r recipe) error {
	return r.program.link(p.header+r.defines, r.vertex, r.fragment)
}

func (p *programs) delete() {
	for _, r := range p.recipes() {
		gl.DeleteProgram(r.program.id)
	}
	for _, m := range p.materials {
		gl.DeleteProgram(m.id)
	}
}
