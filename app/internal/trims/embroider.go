package trims

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/draw"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// Satin stitch, as shares of a picture's longer side. On a motif of 5 cm, the threads are as fine as in life.
const (
	threadPitch  = 1.0 / 110
	stitchLength = 1.0 / 9
	shoulder     = 1.0 / 40 // over which a patch of one colour rounds off to its edge
)

// embroider works each patch of colour in satin stitch, padded, with its threads at an angle of its own. The picture holds so many motifs across.
func embroider(flat *image.RGBA, motifs int) fabric.Print {
	size := flat.Rect.Size().Mul(max(finestEmbroidery/max(flat.Rect.Dx(), flat.Rect.Dy()), 1)) // a small one has no room for threads
	stitched, side := image.NewRGBA(image.Rectangle{Max: size}), float64(max(size.X/motifs, size.Y/motifs, 1))
	threads := image.NewRGBA(stitched.Rect)
	draw.NearestNeighbor.Scale(stitched, stitched.Rect, flat, flat.Rect, draw.Src, nil)
	heights := depthsInPatches(stitched)
	for i, depth := range heights {
		x, y := i%size.X, i/size.X
		c := stitched.RGBAAt(x, y)
		edge := 1 - min(depth/(shoulder*side), 1)
		sin, cos := math.Sincos(angleFor(c))
		padding, thread := math.Sqrt(1-edge*edge), threadAt(float64(x)/side, float64(y)/side, sin, cos)
		threads.SetRGBA(x, y, color.RGBA{uint8(128 + 127*sin), uint8(128 - 127*cos), c.A, math.MaxUint8})
		heights[i] = side * (0.6*shoulder*padding + 0.22*threadPitch*thread)
		light := (0.7 + 0.3*padding) * (0.72 + 0.28*thread) // little reaches between threads
		stitched.SetRGBA(x, y, color.RGBA{uint8(light * float64(c.R)), uint8(light * float64(c.G)), uint8(light * float64(c.B)), c.A})
	}
	return fabric.Print{Picture: stitched, Relief: normalsOf(heights, size), Threads: threads}
}

// angleFor is the way that a colour's threads run, in radians.
func angleFor(c color.RGBA) float64 {
	switch {
	case min(c.R, c.G, c.B) > c.A/3*2:
		return 1.9
	case c.G > c.R:
		return -0.5
	}
	return 0.8
}

// threadAt is 1 on top of a thread, and 0 between two and where the needle went in.
func threadAt(x, y, sin, cos float64) float64 {
	across := (x*sin + y*cos) / threadPitch
	along := (x*cos-y*sin)/stitchLength + math.Floor(across)*math.Phi
	return math.Sqrt(math.Abs(math.Sin(math.Pi*across)) * min(1, 5*math.Abs(math.Sin(math.Pi*along))))
}

// depthsInPatches returns how many pixels each is from another colour, by a sweep down the picture and one back up.
func depthsInPatches(picture *image.RGBA) []float64 {
	width := picture.Rect.Dx()
	depths := make([]float64, width*picture.Rect.Dy())
	for i := range depths {
		depths[i] = math.Inf(1)
	}
	for _, way := range []int{1, -1} {
		for n := range depths {
			i := n
			if way < 0 {
				i = len(depths) - 1 - n
			}
			at := image.Pt(i%width, i/width)
			for _, step := range [...]image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}} {
				from, beyond := at.Sub(step.Mul(way)), 0.0
				if from.In(picture.Rect) && alike(picture.RGBAAt(at.X, at.Y), picture.RGBAAt(from.X, from.Y)) {
					beyond = depths[from.Y*width+from.X]
				}
				depths[i] = min(depths[i], beyond+math.Sqrt(float64(step.X*step.X+step.Y*step.Y)))
			}
		}
	}
	return depths
}

func alike(a, b color.RGBA) bool {
	apart := func(p, q uint8) uint8 { return max(p, q) - min(p, q) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) < 24
}

func normalsOf(heights []float64, size image.Point) *image.RGBA {
	height := func(x, y int) float32 {
		return float32(heights[min(max(y, 0), size.Y-1)*size.X+min(max(x, 0), size.X-1)])
	}
	normals := image.NewRGBA(image.Rectangle{Max: size})
	for i := range heights {
		x, y := i%size.X, i/size.X
		n := mgl32.Vec3{height(x-1, y) - height(x+1, y), height(x, y+1) - height(x, y-1), 2}.Normalize().Mul(127)
		normals.SetRGBA(x, y, color.RGBA{uint8(128 + n[0]), uint8(128 + n[1]), uint8(128 + n[2]), math.MaxUint8})
	}
	return normals
}
