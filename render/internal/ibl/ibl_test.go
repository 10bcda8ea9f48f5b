package ibl

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestLampsAndGlowAddUpToThePanorama(t *testing.T) {
	sun := mgl32.Vec3{0.6, 0.64, -0.48}
	p := Paint(func(way mgl32.Vec3) mgl32.Vec3 {
		if way.Dot(sun) > 0.98 { // 0.2 radians
			return mgl32.Vec3{40, 30, 20}
		}
		return mgl32.Vec3{0.4, 0.5, 0.6 + 0.2*way.Y()}
	})
	l := Split(*p)
	if key := l.Lamps[0]; key.Way.Dot(sun) < 0.999 || mgl32.Abs(key.Radius-0.2) > 0.02 || Luminance(l.Lamps[1].Light) > 0.01*Luminance(key.Light) {
		t.Errorf("the lamps are %+v", l.Lamps)
	}
	for _, n := range []mgl32.Vec3{sun, sun.Mul(-1), {0, 1, 0}, {1, 0, 0}, {0, -0.6, 0.8}} {
		x, y, z := n.Elem()
		var sum mgl32.Vec3
		for k, term := range []float32{1, x, y, z, x * y, y * z, z * x, x*x - y*y, 3*z*z - 1} {
			sum = sum.Add(l.Glow[k].Mul(term))
		}
		for _, lamp := range l.Lamps {
			sum = sum.Add(lamp.Light.Mul(max(lamp.Way.Dot(n), 0) / 3.14159))
		}
		if want := p.Matt(n); sum.Sub(want).Len() > 0.06*want.Len() {
			t.Errorf("facing %v, the parts give %v and the whole %v", n, sum, want)
		}
	}
	if up, down := l.Mirrored[0][2*CubeSide*CubeSide+136], l.Mirrored[0][3*CubeSide*CubeSide+136]; mgl32.Abs(up.Z()-0.8) > 0.02 || mgl32.Abs(down.Z()-0.4) > 0.02 {
		t.Errorf("the cube is %v above and %v below", up, down)
	}
}

// sky is 16 × 8 pixels: 2, 1, 0.5 in its first four rows, and 0.25 in the rest.
func sky(down string, packed bool) []byte {
	file := fmt.Appendf(nil, "#?RADIANCE\n# made up\nFORMAT=32-bit_rle_rgbe\n\n%sY 8 +X 16\n", down)
	for y := range 8 {
		pixel := []byte{128, 64, 32, 130}
		if y >= 4 {
			pixel = []byte{128, 128, 128, 127}
		}
		if !packed {
			file = append(file, bytes.Repeat(pixel, 16)...)
			continue
		}
		file = append(file, 2, 2, 0, 16)
		for _, v := range pixel {
			file = append(file, 128+13, v, 3, v, v, v)
		}
	}
	return file
}

func TestDecodeReadsEachLayout(t *testing.T) {
	bright, dim := mgl32.Vec3{2, 1, 0.5}, mgl32.Vec3{0.25, 0.25, 0.25}
	for name, c := range map[string]struct {
		file        []byte
		top, bottom mgl32.Vec3
	}{
		"flat": {sky("-", false), bright, dim}, "packed": {sky("-", true), bright, dim}, "from the bottom": {sky("+", true), dim, bright},
		"with Windows line ends": {bytes.ReplaceAll(sky("-", true), []byte("\n"), []byte("\r\n")), bright, dim},
	} {
		if p, err := decode(c.file); err != nil || p[0] != c.top || p[len(p)/2-1] != c.top || p[len(p)/2] != c.bottom {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestDecodeRefusesWithTheCause(t *testing.T) {
	whole := string(sky("-", true))
	for text, want := range map[string]string{
		"\x89PNG": "is not a Radiance", strings.Replace(whole, "rgbe", "xyze", 1): "XYZ", strings.Replace(whole, "+X 16", "+X 8", 1): "twice as wide",
		strings.Replace(whole, "8 +X 16", "20000 +X 40000", 1): "over the limit", whole[:len(whole)-5]: "cut short in row 8 of 8",
	} {
		if _, err := decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for end := range whole {
		if _, err := decode([]byte(whole[:end])); err == nil {
			t.Errorf("its first %d bytes were taken", end)
		}
	}
}

func FuzzRadiance(f *testing.F) {
	f.Add(sky("-", true))
	f.Add(sky("+", false))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := decode(data)
		if err != nil {
			return
		}
		for _, light := range p {
			if l := Luminance(light); !(l >= 0 && l < 1e12) {
				t.Fatalf("a texel is %v", light)
			}
		}
	})
}
