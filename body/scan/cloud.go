package scan

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// How many points are drawn from a file. A cloud may be mostly floor, so more of it is kept.
const (
	drawnFromCloud = 300_000
	drawnFromMesh  = 100_000
)

var (
	left, up, forward = mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}
	anyDistance       = float32(math.Inf(1))
)

// cloud is points in random order, so that the first so many are a fair sample of them all.
type cloud []mgl32.Vec3

// draw samples a file: a mesh evenly by area, and a cloud without repeats.
func draw(file *meshio.Mesh) (c cloud) {
	random := rand.New(rand.NewPCG(1, 1))
	if len(file.Triangles) == 0 {
		all, seen := slices.Clone(file.Points), make(map[mgl32.Vec3]bool, min(len(file.Points), drawnFromCloud))
		for i := 0; i < len(all) && len(c) < drawnFromCloud; i++ {
			j := i + random.IntN(len(all)-i)
			if all[i], all[j] = all[j], all[i]; !seen[all[i]] {
				seen[all[i]], c = true, append(c, all[i])
			}
		}
		return c
	}
	each, owed := geom.Area(file.Points, file.Triangles)/drawnFromMesh, 0.0
	if !(each > 0 && each < math.MaxFloat32) {
		return nil
	}
	for _, t := range file.Triangles {
		a := file.Points[t[0]]
		for owed += float64(geom.AreaVector(file.Points, t).Len()) / each; owed >= 1; owed-- {
			u, v := random.Float32(), random.Float32()
			if u+v > 1 {
				u, v = 1-u, 1-v
			}
			c = append(c, a.Add(file.Points[t[1]].Sub(a).Mul(u)).Add(file.Points[t[2]].Sub(a).Mul(v)))
		}
	}
	random.Shuffle(len(c), func(i, j int) { c[i], c[j] = c[j], c[i] })
	return c
}

func (c cloud) first(count int) cloud { return c[:min(count, len(c))] }

func (c cloud) where(keep func(mgl32.Vec3) bool) (kept cloud) {
	for _, p := range c {
		if keep(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

func (c cloud) moved(by mgl32.Mat4) cloud {
	moved := make(cloud, len(c))
	for i, p := range c {
		moved[i] = f32.Move(&by, p)
	}
	return moved
}

// span returns the range of the points along a direction, without this share of them at either end.
func (c cloud) span(direction mgl32.Vec3, share float32) (low, high float32) {
	along := make([]float32, len(c))
	for i, p := range c {
		along[i] = p.Dot(direction)
	}
	slices.Sort(along)
	skipped := int(share * float32(len(c)))
	return along[skipped], along[len(c)-1-skipped]
}

// size is the length of the bulk of the points. For a person it is near their height, whatever strays there are.
func (c cloud) size() float32 {
	var sides mgl32.Vec3
	for axis, direction := range []mgl32.Vec3{left, up, forward} {
		low, high := c.first(2000).span(direction, 0.1)
		sides[axis] = high - low
	}
	return 1.25 * sides.Len()
}

// blurred tells points that lie so far out, as map coordinates do, that 32-bit numbers are too coarse for a person of their size.
func (c cloud) blurred() bool {
	const step, finest = 1.0 / (1 << 23), 0.002 // between numbers, as a share of them; and as a share of a person's height
	return len(c) > 0 && step*c[0].Len() > finest*c.size() && c.size() > 0
}

type cell [3]int32

func cellOf(p mgl32.Vec3, side float32) (c cell) {
	for axis, x := range p {
		c[axis] = int32(max(-1e9, min(1e9, math.Floor(float64(x/side)))))
	}
	return c
}

func median(values []float32) float32 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// trust is Geman and McClure's weight: 1 for a miss of nothing, and a quarter for a miss of scale.
func trust(squaredMiss, scale float32) float32 {
	w := 1 / (1 + squaredMiss/(scale*scale))
	return w * w
}
