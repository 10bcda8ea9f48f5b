//go:build sweep && linux

package main

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pintuck-cloth/pintuck/body"
)

// mostGrowth allows for sorting, and for data that no longer fit the processor's caches.
const mostGrowth = 15

// grow runs a command on inputs that are each ten times the last, and reports how many times the time and the memory each takes.
// The program's own start and size hide much of the first step, so the readers take a second.
func grow(b *testing.B, sizes []int, run func(dir string, size int) (command string)) {
	for b.Loop() {
		var last runCost
		for i, size := range sizes {
			dir := b.TempDir()
			command := run(dir, size)
			cost := costOf(b, dir, command, 10*time.Minute)
			if cost.status != 0 {
				b.Fatalf("%s: %s", command, cost.stderr)
			}
			b.Logf("%8d: %6.2f s of CPU, %4.0f MB", size, cost.cpu.Seconds(), cost.megabytes)
			if i > 0 {
				slower, larger := cost.cpu.Seconds()/last.cpu.Seconds(), cost.megabytes/last.megabytes
				step := fmt.Sprintf("-%d/%d", size/sizes[0], sizes[i-1]/sizes[0])
				b.ReportMetric(slower, "time"+step)
				b.ReportMetric(larger, "memory"+step)
				if max(slower, larger) > mostGrowth {
					b.Errorf("from %d to %d takes %.1f times the time and %.1f times the memory", sizes[i-1], size, slower, larger)
				}
			}
			last = cost
		}
	}
	b.ReportMetric(0, "ns/op")
}

func BenchmarkGrowthOfReaders(b *testing.B) {
	for _, c := range []struct {
		file    string
		usual   int
		of      func(size int) contents
		command string
	}{
		{"points.obj", 10_000, func(n int) contents { return ringOf(n).obj() }, "body FILE --out out.obj"},
		{"points.ply", 10_000, func(n int) contents { return ringOf(n).ply() }, "body FILE --out out.obj"},
		{"points.stl", 10_000, func(n int) contents { return ringOf(n).stl() }, "body FILE --out out.obj"},
		{"points.glb", 10_000, func(n int) contents { return ringOf(n).glb() }, "body FILE --out out.obj"},
		{"points.xyz", 20_000, cloudOfTheWoman(b), "body FILE"},
		{"frames.bvh", 1000, bvhOf, "body --motion FILE"},
		{"people.csv", 1000, tableOf, "body FILE"},
		{"pieces.json", 20, func(n int) contents { return garmentCodeOf(n, 100) }, "pattern FILE"},
		{"pieces.svg", 20, func(n int) contents { return svgOf(n, 100) }, "pattern FILE"},
		{"pieces.dxf", 20, func(n int) contents { return dxfOf(n, 100, true) }, "pattern FILE"},
		{"pixels.png", 250_000, scanOf, "swatch FILE --width 10 --out out"},
		{"pixels.hdr", 500_000, skyOf, "drape --garment skirt --spacing 60 --seconds 0.02 --light FILE --out out"},
	} {
		b.Run(c.file, func(b *testing.B) {
			grow(b, []int{c.usual, 10 * c.usual, 100 * c.usual}, func(dir string, size int) string {
				c.of(size).save(b, filepath.Join(dir, c.file))
				return strings.ReplaceAll(c.command, "FILE", c.file)
			})
		})
	}
}

// The time that is simulated is fixed, since a finer mesh may come to rest sooner or later.
func BenchmarkGrowthOfADrape(b *testing.B) {
	b.Run("vertices", func(b *testing.B) {
		grow(b, []int{1, 10}, func(_ string, times int) string {
			return fmt.Sprintf("drape --spacing %.2f --seconds 2 --threads 1 --out out", 20/math.Sqrt(float64(times)))
		})
	})
	b.Run("seconds", func(b *testing.B) {
		grow(b, []int{2, 20}, func(_ string, seconds int) string {
			return fmt.Sprintf("drape --wind 2 --seconds %d --threads 1 --out out", seconds)
		})
	})
}

func tableOf(people int) contents {
	return inTurn(verbatim("name,sex,height,bust,waist,hip\n"), forEach(people, func(w io.Writer, i int) {
		fmt.Fprintf(w, "Client %d,f,%d.5,%d,%d,%d\n", i, 160+i%15, 84+i%11, 68+i%7, 92+i%13)
	}))
}

// speckled is grey cloth that is made as it is looked at, so that the test holds none of it.
type speckled struct{ image.Rectangle }

func (speckled) ColorModel() color.Model { return color.GrayModel }

func (speckled) At(x, y int) color.Color {
	return color.Gray{Y: uint8(100 + 40*((x/4+y/4)%2) + (x*7919+y*y*31)%17)}
}

func scanOf(pixels int) contents {
	side := int(math.Sqrt(float64(pixels)))
	return func(w io.Writer) {
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, speckled{image.Rect(0, 0, side, side)})
	}
}

func skyOf(pixels int) contents {
	rows := int(math.Sqrt(float64(pixels) / 2))
	return inTurn(verbatim(fmt.Sprintf("#?RADIANCE\n\n-Y %d +X %d\n", rows, 2*rows)), repeating("\x80\x70\x60\x80", 2*rows*rows))
}

// cloudOfTheWoman scatters points over the built-in figure's triangles.
func cloudOfTheWoman(b *testing.B) func(points int) contents {
	dir := b.TempDir()
	costOf(b, dir, "body --out woman.obj", time.Minute)
	mesh, err := body.ReadOBJ(filepath.Join(dir, "woman.obj"))
	if err != nil {
		b.Fatal(err)
	}
	return func(points int) contents {
		random := rand.New(rand.NewPCG(1, 2))
		return forEach(points, func(w io.Writer, _ int) {
			t, u, v := mesh.Triangles[random.IntN(len(mesh.Triangles))], float32(math.Sqrt(random.Float64())), random.Float32()
			p := mesh.Points[t[0]].Mul(1 - u).Add(mesh.Points[t[1]].Mul(u * (1 - v))).Add(mesh.Points[t[2]].Mul(u * v))
			fmt.Fprintf(w, "%.5f %.5f %.5f\n", p[0], p[1], p[2])
		})
	}
}

// ring is a closed surface in metres, with so many points each way round.
type ring int

func ringOf(points int) ring { return ring(math.Sqrt(float64(points))) }

func (r ring) points() int { return int(r * r) }

func (r ring) point(i int) [3]float32 {
	round, through := 2*math.Pi*float64(i/int(r))/float64(r), 2*math.Pi*float64(i%int(r))/float64(r)
	radius := 0.5 + 0.2*math.Cos(through)
	return [3]float32{float32(radius * math.Cos(round)), float32(0.2 + 0.2*math.Sin(through)), float32(radius * math.Sin(round))}
}

func (r ring) triangle(i int) [3]int32 {
	at := func(round, through int) int32 { return int32((i/2/int(r)+round)%int(r)*int(r) + (i/2+through)%int(r)) }
	return [2][3]int32{{at(0, 0), at(0, 1), at(1, 1)}, {at(0, 0), at(1, 1), at(1, 0)}}[i%2]
}

func (r ring) obj() contents {
	return inTurn(forEach(r.points(), func(w io.Writer, i int) {
		p := r.point(i)
		fmt.Fprintf(w, "v %f %f %f\n", p[0], p[1], p[2])
	}), forEach(2*r.points(), func(w io.Writer, i int) {
		t := r.triangle(i)
		fmt.Fprintf(w, "f %d %d %d\n", t[0]+1, t[1]+1, t[2]+1)
	}))
}

func (r ring) packedPoints() contents {
	return forEach(r.points(), func(w io.Writer, i int) { littleEndian(r.point(i))(w) })
}

func (r ring) ply() contents {
	header := fmt.Sprintf("ply\nformat binary_little_endian 1.0\nelement vertex %d\nproperty float x\nproperty float y\nproperty float z\n"+
		"element face %d\nproperty list uchar int vertex_indices\nend_header\n", r.points(), 2*r.points())
	return inTurn(verbatim(header), r.packedPoints(), forEach(2*r.points(), func(w io.Writer, i int) { littleEndian(uint8(3), r.triangle(i))(w) }))
}

func (r ring) stl() contents {
	return inTurn(zeros(80), littleEndian(uint32(2*r.points())), forEach(2*r.points(), func(w io.Writer, i int) {
		t := r.triangle(i)
		littleEndian([4][3]float32{{}, r.point(int(t[0])), r.point(int(t[1])), r.point(int(t[2]))}, uint16(0))(w)
	}))
}

func (r ring) glb() contents {
	n := r.points()
	text := fmt.Sprintf(`{"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": %d, "type": "VEC3"},
 {"bufferView": 0, "byteOffset": %d, "componentType": 5125, "count": %d, "type": "SCALAR"}],
"bufferViews": [{"buffer": 0, "byteLength": %d}], "buffers": [{"byteLength": %[4]d}]}`, n, 12*n, 6*n, 36*n)
	return inTurn(glbHead(text, 36*n), r.packedPoints(), forEach(2*n, func(w io.Writer, i int) { littleEndian(r.triangle(i))(w) }))
}
