//go:build cgo

package render

import (
	"image/color"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// markVertex is the input of shaders/mark.vert.
type markVertex struct {
	point, far mgl32.Vec3
	size       float32
	colour     color.NRGBA
}

// vertexRun is some consecutive vertices.
type vertexRun struct{ first, count int32 }

// markGroup is where one Marks is among the vertices.
type markGroup struct {
	dots, hairs, strokes, panes vertexRun
	lift, ghost                 float32
}

// diagram is all the marks, in the driver's memory.
type diagram struct {
	array, buffer uint32
	vertices      []markVertex
	groups        []markGroup
	bounds        Box
}

func newDiagram() *diagram {
	d := &diagram{}
	gl.GenVertexArrays(1, &d.array)
	gl.GenBuffers(1, &d.buffer)
	gl.BindVertexArray(d.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, d.buffer)
	var v markVertex
	stride := int32(unsafe.Sizeof(v))
	gl.VertexAttribPointerWithOffset(0, 3, gl.FLOAT, false, stride, unsafe.Offsetof(v.point))
	gl.VertexAttribPointerWithOffset(1, 3, gl.FLOAT, false, stride, unsafe.Offsetof(v.far))
	gl.VertexAttribPointerWithOffset(2, 1, gl.FLOAT, false, stride, unsafe.Offsetof(v.size))
	gl.VertexAttribPointerWithOffset(3, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(v.colour))
	for location := range uint32(4) {
		gl.EnableVertexAttribArray(location)
	}
	return d
}

func (d *diagram) delete() {
	gl.DeleteVertexArrays(1, &d.array)
	gl.DeleteBuffers(1, &d.buffer)
}

// SetMarks copies the diagrams, which are drawn in order. With none it takes away the last.
func (r *Renderer) SetMarks(all ...Marks) {
	d := r.diagram
	d.vertices, d.groups = d.vertices[:0], d.groups[:0]
	for i := range all {
		d.add(&all[i])
	}
	for i, v := range d.vertices {
		if i == 0 {
			d.bounds = Box{v.point, v.point}
		}
		for k, x := range v.point {
			if x < d.bounds.Min[k] { // which passes over a NaN, as min would not
				d.bounds.Min[k] = x
			} else if x > d.bounds.Max[k] {
				d.bounds.Max[k] = x
			}
		}
	}
	gl.BindBuffer(gl.ARRAY_BUFFER, d.buffer)
	gl.BufferData(gl.ARRAY_BUFFER, len(d.vertices)*int(unsafe.Sizeof(markVertex{})), unsafe.Pointer(unsafe.SliceData(d.vertices)), gl.DYNAMIC_DRAW)
}

func (d *diagram) add(m *Marks) {
	g, first := markGroup{lift: m.Lift, ghost: m.Ghost}, len(d.vertices)
	endRun := func() vertexRun {
		run := vertexRun{int32(first), int32(len(d.vertices) - first)}
		first = len(d.vertices)
		return run
	}
	for _, dot := range m.Dots {
		d.vertices = append(d.vertices, markVertex{point: dot.At, size: dot.Radius, colour: dot.Colour})
	}
	g.dots = endRun()
	for _, l := range m.Lines {
		if l.Width == 0 {
			d.vertices = append(d.vertices, markVertex{point: l.From, colour: l.Colour}, markVertex{point: l.To, colour: l.Colour})
		}
	}
	g.hairs = endRun()
	for _, l := range m.Lines { // as two triangles, for macOS has no wide lines
		if half := l.Width / 2; half > 0 {
			left, farLeft := markVertex{l.From, l.To, half, l.Colour}, markVertex{l.To, l.From, half, l.Colour}
			d.vertices = append(d.vertices, left, markVertex{l.From, l.To, -half, l.Colour}, farLeft, farLeft, markVertex{l.To, l.From, -half, l.Colour}, left)
		}
	}
	g.strokes = endRun()
	for _, pane := range m.Panes {
		for _, corner := range pane.Corners {
			d.vertices = append(d.vertices, markVertex{point: corner, colour: pane.Colour})
		}
	}
	g.panes = endRun()
	d.groups = append(d.groups, g)
}

// drawMarks draws the hidden parts of them all first, while only the body and the cloth can hide anything.
func (f figurePass) drawMarks() {
	if len(f.diagram.vertices) == 0 {
		return
	}
	gl.BindVertexArray(f.diagram.array)
	gl.Enable(gl.BLEND)
	gl.Enable(gl.PROGRAM_POINT_SIZE)
	gl.DepthFunc(gl.GREATER)
	for _, g := range f.diagram.groups {
		if g.ghost > 0 {
			f.drawGroup(g, g.ghost, false)
		}
	}
	gl.DepthFunc(gl.LEQUAL)
	for _, g := range f.diagram.groups {
		f.drawGroup(g, 1, true)
	}
	gl.DepthFunc(gl.LESS)
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
}

func (f figurePass) drawGroup(g markGroup, strength float32, hides bool) {
	draw := func(p program, mode uint32, run vertexRun, lift float32) {
		if run.count > 0 {
			p.use().setMat4("toClip", f.nearer(g.lift+lift))
			p.setVec2("pixels", vec2(f.layer.size))
			p.setFloat("density", max(f.shot.Density, 1))
			p.setFloat("strength", strength)
			gl.DrawArrays(mode, run.first, run.count)
		}
	}
	gl.DepthMask(hides)
	draw(f.programs.mark, gl.LINES, g.hairs, f.pixel)
	draw(f.programs.mark, gl.TRIANGLES, g.strokes, 2*f.pixel)
	draw(f.programs.dot, gl.POINTS, g.dots, 8*f.pixel) // in front of the lines that meet in it
	gl.DepthMask(false)
	draw(f.programs.mark, gl.TRIANGLES, g.panes, 0)
}
