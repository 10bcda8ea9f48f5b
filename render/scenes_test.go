//go:build cgo

package render

import (
	"errors"
	"image"
	"image/color"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric"
)

var red = fabric.Look{Colour: mgl32.Vec3{0.5, 0.03, 0.03}, Sheen: mgl32.Vec3{0.3, 0.1, 0.1}, Roughness: 0.7}

// inDarkroom fails where there is no OpenGL, so that a machine without it cannot pass by skipping.
func inDarkroom(t testing.TB, quality Quality, work func(Darkroom)) {
	t.Helper()
	if runtime.GOOS == "darwin" {
		t.Skip("macOS opens a hidden window only on the main thread")
	}
	if err := Offscreen(quality, func(d Darkroom) error { work(d); return nil }); errors.Is(err, ErrNoOpenGL) {
		t.Fatalf("%v; make test installs a software driver", err)
	}
}

func atEachQuality(t *testing.T, test func(*testing.T, Darkroom)) {
	for name, quality := range map[string]Quality{"live": Live, "photo": Photo} {
		t.Run(name, func(t *testing.T) { inDarkroom(t, quality, func(d Darkroom) { test(t, d) }) })
	}
}

func ballAt(centre mgl32.Vec3, radius float32, sides int32) Mesh {
	m := ball(sides)
	m.Points = make([]mgl32.Vec3, len(m.Normals))
	for i, n := range m.Normals {
		m.Points[i] = centre.Add(n.Mul(radius))
	}
	return m
}

// curtain is an upright square metre of cloth in the plane z = 0, facing +z. Its pressure in Pa is 1000 × the height.
func curtain(look fabric.Look, cells int32) Cloth {
	var c Cloth
	for row := range cells + 1 {
		for column := range cells + 1 {
			flat := mgl32.Vec2{float32(column)/float32(cells) - 0.5, float32(row) / float32(cells)}
			c.Flat, c.Pressure = append(c.Flat, flat), append(c.Pressure, 1000*flat.Y())
			c.Points, c.Normals = append(c.Points, flat.Vec3(0)), append(c.Normals, mgl32.Vec3{0, 0, 1})
			if v, below := row*(cells+1)+column, (row-1)*(cells+1)+column; row > 0 && column > 0 {
				c.Triangles = append(c.Triangles, [3]int32{below - 1, below, v}, [3]int32{below - 1, v, v - 1})
			}
		}
	}
	c.Garments = []Garment{{Count: len(c.Triangles), Look: look}}
	return c
}

func frontShot() Shot {
	return Shot{Camera: Camera{Target: mgl32.Vec3{0, 0.5, 0}, Distance: 3.5}, Viewport: image.Rect(0, 0, 300, 240)}
}

// snap is a picture that knows where it was taken from.
type snap struct {
	*image.RGBA
	camera Camera
}

func take(t testing.TB, d Darkroom, shot Shot) snap {
	t.Helper()
	picture, err := d.Photograph(shot)
	if err != nil {
		t.Fatal(err)
	}
	return snap{picture, shot.Camera}
}

func (s snap) colourOf(point mgl32.Vec3) color.RGBA {
	at, _ := s.camera.Project(point, vec2(s.Rect.Size()))
	return s.RGBAAt(int(at.X()), int(at.Y()))
}

// brightnessOf runs from 0 to 255.
func (s snap) brightnessOf(point mgl32.Vec3) int {
	c := s.colourOf(point)
	return (int(c.R) + int(c.G) + int(c.B)) / 3
}

func rgb(c color.RGBA) mgl32.Vec3 { return mgl32.Vec3{float32(c.R), float32(c.G), float32(c.B)} }
