//go:build cgo

package render

import (
	"fmt"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// programs are all that a Renderer draws with.
type programs struct {
	backdrop, resolve, depth, seam, heat program
	// Satin is a material of its own because a software driver runs both sides of a branch.
	lacquer, cloth, satin material
}

// material is one look, shaded in either of two places. Only a software driver has perVertex.
type material struct{ perPixel, perVertex program }

// recipe says what a program is made of.
type recipe struct {
	program          *program
	defines          string
	vertex, fragment []string
}

func (p *programs) recipes(s settings) []recipe {
	perPixel := []string{"mesh.glsl", "per_pixel.vert"}
	recipes := []recipe{
		{&p.backdrop, "", []string{"viewport.vert"}, []string{"backdrop.frag"}},
		{&p.resolve, "", []string{"viewport.vert"}, []string{"resolve.frag"}},
		{&p.depth, "", []string{"position.vert"}, []string{"depth.frag"}},
		{&p.seam, "", []string{"position.vert"}, []string{"seam.frag"}},
		{&p.heat, "", perPixel, []string{"surface.glsl", "heat.glsl", "per_pixel.frag"}},
	}
	add := func(m *material, defines, file string) {
		lit := []string{"surface.glsl", "brdf.glsl", "studio.glsl", file}
		recipes = append(recipes, recipe{&m.perPixel, defines, perPixel, slices.Concat(lit, []string{"per_pixel.frag"})})
		if s.smallTriangle > 0 {
			perVertex := slices.Concat(lit, []string{"mesh.glsl", "per_vertex.vert"})
			recipes = append(recipes, recipe{&m.perVertex, defines, perVertex, []string{"per_vertex.frag"}})
		}
	}
	add(&p.lacquer, "", "lacquer.glsl")
	add(&p.cloth, "", "cloth.glsl")
	add(&p.satin, "#define SATIN\n", "cloth.glsl")
	return recipes
}

func (p *programs) build(s settings) error {
	header := fmt.Sprintf("#version 410 core\n#define SAMPLES %d\n#define SHADOW_TAPS %d\n", s.samples, s.shadowTaps)
	for _, r := range p.recipes(s) {
		if err := r.program.link(header+r.defines, r.vertex, r.fragment); err != nil {
			return err
		}
	}
	return nil
}

func (p *programs) delete(s settings) {
	for _, r := range p.recipes(s) {
		gl.DeleteProgram(r.program.id)
	}
}
