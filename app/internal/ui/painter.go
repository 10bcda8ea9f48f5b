//go:build cgo

package ui

import (
	_ "embed"
	"fmt"
	"hash/maphash"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/render"
)

var (
	//go:embed painter.vert
	vertexShader string
	//go:embed painter.frag
	fragmentShader string
)

// painter draws ImGui's triangles with OpenGL. What it allocates goes with the window's context.
type painter struct {
	program, vertexArray, vertices uint32

	hash    maphash.Hash
	painted uint64 // the hash of what is on the screen
}

func newPainter() (*painter, error) {
	p := &painter{program: gl.CreateProgram()}
	attachShader(p.program, gl.VERTEX_SHADER, vertexShader)
	attachShader(p.program, gl.FRAGMENT_SHADER, fragmentShader)
	gl.LinkProgram(p.program)
	var linked int32
	if gl.GetProgramiv(p.program, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		return nil, fmt.Errorf("%w: the graphics driver refused the panels' shaders", render.ErrNoOpenGL)
	}

	var indices uint32
	gl.GenVertexArrays(1, &p.vertexArray)
	gl.GenBuffers(1, &p.vertices)
	gl.GenBuffers(1, &indices)
	gl.BindVertexArray(p.vertexArray)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.vertices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices)
	stride, pixel, texCoord, colour := imgui.VertexBufferLayout()
	gl.VertexAttribPointerWithOffset(0, 2, gl.FLOAT, false, int32(stride), uintptr(pixel))
	gl.VertexAttribPointerWithOffset(1, 2, gl.FLOAT, false, int32(stride), uintptr(texCoord))
	gl.VertexAttribPointerWithOffset(2, 4, gl.UNSIGNED_BYTE, true, int32(stride), uintptr(colour))
	for attribute := range uint32(3) {
		gl.EnableVertexAttribArray(attribute)
	}
	gl.BindVertexArray(0)
	return p, nil
}

func attachShader(program, kind uint32, source string) {
	text, free := gl.Strs(source + "\x00")
	defer free()
	shader := gl.CreateShader(kind)
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
}

// changed reports whether the triangles differ from those it was last asked about.
func (p *painter) changed(data imgui.DrawData) bool {
	p.hash.Reset()
	for _, list := range data.CommandLists() {
		vertices, size := list.VertexBuffer()
		p.hash.Write(unsafe.Slice((*byte)(vertices), size))
	}
	before := p.painted
	p.painted = p.hash.Sum64()
	return p.painted != before
}

// paint draws over the window's whole framebuffer.
func (p *painter) paint(data imgui.DrawData, pixels mgl32.Vec2) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	gl.Viewport(0, 0, int32(pixels.X()), int32(pixels.Y()))
	gl.ClearColor(0, 0, 0, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.BLEND)
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE) // the window itself stays opaque
	gl.Enable(gl.SCISSOR_TEST)
	gl.UseProgram(p.program)
	gl.Uniform2f(gl.GetUniformLocation(p.program, gl.Str("windowPixels\x00")), pixels.X(), pixels.Y())
	gl.ActiveTexture(gl.TEXTURE0)
	gl.BindVertexArray(p.vertexArray)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.vertices)
	for _, list := range data.CommandLists() {
		paintList(list, pixels.Y())
	}
	gl.BindVertexArray(0)
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.BLEND)
}

func paintList(list imgui.DrawList, height float32) {
	vertices, size := list.VertexBuffer()
	gl.BufferData(gl.ARRAY_BUFFER, size, vertices, gl.STREAM_DRAW)
	indices, size := list.IndexBuffer()
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, size, indices, gl.STREAM_DRAW)
	for _, command := range list.Commands() {
		clip := command.ClipRect()
		gl.Scissor(int32(clip.X), int32(height-clip.W), int32(max(clip.Z-clip.X, 0)), int32(max(clip.W-clip.Y, 0)))
		gl.BindTexture(gl.TEXTURE_2D, uint32(command.TextureID()))
		gl.DrawElementsBaseVertexWithOffset(gl.TRIANGLES, int32(command.ElementCount()), gl.UNSIGNED_SHORT,
			uintptr(command.IndexOffset()*imgui.IndexBufferLayout()), int32(command.VertexOffset()))
	}
}

// newTexture takes rows of RGBA bytes, or nil for a picture to draw into. Pictures are made at the size they are shown.
func newTexture(format int32, size image.Point, rgba unsafe.Pointer) imgui.TextureID {
	var texture uint32
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR)
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, rgba)
	return imgui.TextureID(texture)
}

func deleteTexture(id imgui.TextureID) {
	texture := uint32(id)
	gl.DeleteTextures(1, &texture)
}
