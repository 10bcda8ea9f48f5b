//go:build cgo

package render

import (
	"fmt"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// programs are all that a Renderer draws with.
type programs struct {
	backdrop, resolve, depth, seam, heat, mark, dot program
	// Satin is a material of its own because a software driver runs both sides of a branch.
	lacquer, cloth, satin material
	trims                 map[string]material // by their defines; each is built when it is first worn
}

// material is one look, shaded in either of two places. Only a software driver has perVertex.
type material struct{ perPixel, perVertex program }

// recipe says what a program is made of.
type recipe struct {
	program          *program
	defines          string
	vertex, fragment []string
}

var perPixel = []string{"mesh.glsl", "per_pixel.vert"}

func (p *programs) recipes(s settings) []recipe {
	return slices.Concat([]recipe{
		{&p.backdrop, "", []string{"viewport.vert"}, []string{"backdrop.frag"}},
		{&p.resolve, "", []string{"viewport.vert"}, []string{"resolve.frag"}},
		{&p.depth, "", []string{"position.vert"}, []string{"depth.frag"}},
		{&p.seam, "", []string{"position.vert"}, []string{"seam.frag"}},
		{&p.mark, "", []string{"mark.vert"}, []string{"mark.frag"}},
		{&p.dot, "#define DOT\n", []string{"mark.vert"}, []string{"mark.frag"}},
		{&p.heat, "", perPixel, []string{"surface.glsl", "heat.glsl", "per_pixel.frag"}},
	}, p.lacquer.recipes(s, "", "lacquer.glsl"), p.cloth.recipes(s, "", "cloth.glsl"), p.satin.recipes(s, satin, "cloth.glsl"))
}

func (m *material) recipes(s settings, defines, file string) []recipe {
	lit := []string{"surface.glsl", "brdf.glsl", "film.glsl", "studio.glsl", file}
	recipes := []recipe{{&m.perPixel, defines, perPixel, slices.Concat(lit, []string{"print.glsl", "per_pixel.frag"})}}
	if s.smallTriangle > 0 {
		perVertex := slices.Concat(lit, []string{"mesh.glsl", "per_vertex.vert"})
		recipes = append(recipes, recipe{&m.perVertex, defines, perVertex, []string{"film.glsl", "print.glsl", "per_vertex.frag"}})
	}
	return recipes
}

// What the shaders may be told of a material.
const (
	satin    = "#define SATIN\n"
	printed  = "#define PRINTED\n"
	stitched = "#define STITCHED\n"
	metal    = "#define METAL\n"
)

func (p *programs) materialFor(g Garment, s settings) material {
	switch {
	case g.Stuff == fabric.Polished:
		return p.lacquer
	case g.Stuff == fabric.Metal:
		return p.trim(s, metal, "lacquer.glsl", p.lacquer)
	case g.Print.Relief != nil:
		s.smallTriangle = 0 // its threads are finer than any mesh
		return p.trim(s, satin+printed+stitched, "cloth.glsl", p.satin)
	case g.Print.Picture != nil && g.Look.Gloss > 0:
		return p.trim(s, satin+printed, "cloth.glsl", p.satin)
	case g.Print.Picture != nil:
		return p.trim(s, printed, "cloth.glsl", p.cloth)
	case g.Look.Gloss > 0:
		return p.satin
	}
	return p.cloth
}

// trim returns a material that few scenes need, or its plain form if the driver rejects it.
func (p *programs) trim(s settings, defines, file string, plain material) material {
	m, tried := p.trims[defines]
	if !tried {
		if err := linkAll(m.recipes(s, defines, file), s); err != nil {
			m.delete()
			m = material{}
		}
		p.trims[defines] = m
	}
	if m.perPixel.id == 0 {
		return plain
	}
	return m
}

func (p *programs) build(s settings) error {
	p.trims = map[string]material{}
	return linkAll(p.recipes(s), s)
}

func linkAll(recipes []recipe, s settings) error {
	header := fmt.Sprintf("#version 410 core\n#define SAMPLES %d\n#define SHADOW_TAPS %d\n", s.samples, s.shadowTaps)
	for _, r := range recipes {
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
	for _, m := range p.trims {
		m.delete()
	}
}

func (m *material) delete() {
	gl.DeleteProgram(m.perPixel.id)
	gl.DeleteProgram(m.perVertex.id)
}
