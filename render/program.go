//go:build cgo

package render

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/shaders"
)

// program is a linked pair of shaders. Its setters act on the program in use.
type program struct {
	id       uint32
	uniforms map[string]int32
}

// link builds the program from the files of its two stages, each joined in order after the header.
func (p *program) link(header string, vertex, fragment []string) error {
	*p = program{id: gl.CreateProgram(), uniforms: map[string]int32{}}
	if err := p.attach(gl.VERTEX_SHADER, header+"#define WAY out\n", vertex); err != nil {
		return err
	}
	if err := p.attach(gl.FRAGMENT_SHADER, header+"#define WAY in\n", fragment); err != nil {
		return err
	}
	gl.LinkProgram(p.id)
	return buildError(p.id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog, fragment)
}

func (p *program) attach(stage uint32, source string, files []string) error {
	for _, name := range files {
		text, err := shaders.Files.ReadFile(name)
		if err != nil {
			return err
		}
		source += string(text)
	}
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader) // it lives on for as long as it is attached
	text, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(p.id, shader)
	return buildError(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog, files)
}

// buildError returns the driver's complaint about a shader or a program, on one line, if it has one.
func buildError(id, status uint32, query func(uint32, uint32, *int32), log func(uint32, int32, *int32, *uint8), files []string) error {
	var built int32
	if query(id, status, &built); built == gl.TRUE {
		return nil
	}
	text := make([]byte, 512)
	log(id, int32(len(text)), nil, &text[0])
	complaint := strings.Join(strings.Fields(string(bytes.TrimRight(text, "\x00"))), " ")
	return fmt.Errorf("%w: the graphics driver rejects %s: %s", ErrNoOpenGL, files[len(files)-1], complaint)
}

func (p program) use() program {
	gl.UseProgram(p.id)
	return p
}

func (p program) location(name string) int32 {
	at, known := p.uniforms[name]
	if !known {
		at = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.uniforms[name] = at
	}
	return at
}

func (p program) setUnit(name string, u unit)       { gl.Uniform1i(p.location(name), int32(u)) }
func (p program) setFloat(name string, v float32)   { gl.Uniform1f(p.location(name), v) }
func (p program) setVec2(name string, v mgl32.Vec2) { gl.Uniform2f(p.location(name), v[0], v[1]) }
func (p program) setVec3(name string, v mgl32.Vec3) { gl.Uniform3f(p.location(name), v[0], v[1], v[2]) }
func (p program) setMat3(name string, m mgl32.Mat3) {
	gl.UniformMatrix3fv(p.location(name), 1, false, &m[0])
}

// setFlag sets a bool, or a float to 0 or 1.
func (p program) setFlag(name string, on bool) {
	if p.setFloat(name, 0); on {
		p.setFloat(name, 1)
	}
}

func (p program) setMat4(name string, m mgl32.Mat4) {
	gl.UniformMatrix4fv(p.location(name), 1, false, &m[0])
}

// newTexture makes and binds a 2D texture that blends between its texels and stops at its edges.
func newTexture() (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return texture
}
