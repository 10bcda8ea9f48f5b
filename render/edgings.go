//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// edgings is the mesh of the seams and hems: for each, its strip and then the rim that shows its thickness.
// Its vertices follow the cloth's, and it is made only when a picture has the detail to show it.
type edgings struct {
	*surface
	list         []Edging
	strips, rims []Garment // the triangles of each, with its look
	stale        bool
}

// rimSides is the flats round the turned edge of a hem.
const rimSides = 4

func (r *Renderer) updateEdgings() {
	e := &r.edgings
	if !e.stale {
		return
	}
	cloth := &r.cloth.mesh
	var m Mesh
	var flat, openness []mgl32.Vec2
	var grain []mgl32.Vec3
	add := func(like int32, point, normal mgl32.Vec3, place mgl32.Vec2) {
		m.Points, m.Normals, flat = append(m.Points, point), append(m.Normals, normal), append(flat, place)
		grain, openness = append(grain, r.grain[like]), append(openness, r.openness[len(r.body.mesh.Points)+int(like)])
	}
	e.strips, e.rims, e.stale = e.strips[:0], e.rims[:0], false
	for _, edge := range e.list {
		run := func(first int) Garment {
			return Garment{First: first, Count: len(m.Triangles) - first, Look: edge.Look, Print: edge.Print}
		}
		first := len(m.Triangles)
		for i, v := range edge.Corners {
			if add(v, cloth.Points[v], cloth.Normals[v], edge.Places[i]); i%3 == 2 {
				last := int32(len(m.Points) - 1)
				m.Triangles = append(m.Triangles, [3]int32{last - 2, last - 1, last})
			}
		}
		e.strips, first = append(e.strips, run(first)), len(m.Triangles)
		if edge.Sewn || edge.Look.Sheer > 0 {
			continue
		}
		for i, v := range edge.Path {
			normal := cloth.Normals[v]
			out := geom.Unit(cloth.Points[edge.Path[min(i+1, len(edge.Path)-1)]].Sub(cloth.Points[edge.Path[max(i-1, 0)]]).Cross(normal))
			for k := range rimSides + 1 { // the cloth turns under on itself, so its edge is twice as thick
				sin, cos := math.Sincos(math.Pi * float64(k) / rimSides)
				round := normal.Mul(float32(cos)).Add(out.Mul(float32(sin)))
				add(v, cloth.Points[v].Add(round.Sub(normal).Mul(edge.Thickness)), round, r.flat[v])
				if here := int32(len(m.Points) - 1); i > 0 && k > 0 {
					before := here - rimSides - 1
					m.Triangles = append(m.Triangles, [3]int32{before - 1, before, here}, [3]int32{before - 1, here, here - 1})
				}
			}
		}
		e.rims = append(e.rims, run(first))
	}
	if _, rebuilt := e.set(m); rebuilt {
		e.setElements(nil)
	}
	upload(e.surface, flatAttribute, flat)
	upload(e.surface, grainAttribute, grain)
	upload(e.surface, opennessAttribute, openness)
}

func (f figurePass) drawRims() {
	for _, rim := range f.edgings.rims {
		f.drawSides(rim, f.edgings.surface, func() { f.edgings.drawTriangles(rim.First, rim.Count) })
	}
}

func (f figurePass) drawEdgings() {
	const lift = 0.0003 // m
	p := f.use(f.programs.material(materialKey{clothy | edged, f.shadowTaps}))
	p.setMat4("toClip", f.nearer(lift))
	for i, edge := range f.edgings.list {
		s := edge.sewing()
		setCloth(p, edge.Look, 1)
		p.setFloat("groove", s.groove)
		p.setVec2("rows", s.rows)
		p.setFloat("doubled", s.doubled)
		p.setVec3("thread", s.thread)
		p.setFloat("threadWidth", s.threadWidth)
		p.setFloat("fading", s.fading)
		p.setFloat("clear", edge.Look.Sheer)
		f.edgings.drawTriangles(f.edgings.strips[i].First, f.edgings.strips[i].Count)
	}
}

// sewing is how an edge is finished. Its fields are those of shaders/edging.frag.
type sewing struct {
	groove, doubled, threadWidth, fading float32
	rows                                 mgl32.Vec2
	thread                               mgl32.Vec3
}

// sewing is as a machinist would do it: a narrow hem on a sheer, a twin needle on a knit, and a heavy thread where it is meant to show.
func (e Edging) sewing() sewing {
	const none = -1
	look := e.Look
	s := sewing{rows: mgl32.Vec2{none, none}, thread: look.Colour.Mul(1.1), threadWidth: 0.0003}
	topstitched := look.Topstitch != mgl32.Vec3{}
	if topstitched {
		s.thread, s.threadWidth = look.Topstitch, 0.0006
	}
	if look.Weave == texture.Twill && look.WeftColour != (mgl32.Vec3{}) && e.Print.Picture == nil { // ring-dyed yarn wears pale
		s.fading = 0.3
	}
	switch {
	case e.Sewn:
		if s.groove, s.doubled = 0.00015+0.13*e.Thickness, 0.0025; topstitched {
			s.rows[0], s.doubled = 0.003, 0.007
		}
	case look.Sheer > 0:
		s.rows[0], s.doubled = 0.003, 0.004
	case look.Weave == texture.Jersey || look.Weave == texture.Rib || look.Weave == texture.Twill && topstitched:
		s.rows, s.doubled = mgl32.Vec2{0.008, 0.013}, 0.013
	default:
		s.doubled = min(0.005+4*e.Thickness, 0.013)
		s.rows[0] = s.doubled
	}
	return s
}
