package ibl

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Lamp is a disc of light, far away.
type Lamp struct {
	Way    mgl32.Vec3 // towards it
	Light  mgl32.Vec3 // on a surface that faces it
	Radius float32    // radians
}

// Light is a panorama in parts that add up to it.
type Light struct {
	Lamps [3]Lamp // the strongest first
	// Glow gives what the rest does to a white, matt surface, as factors of 1, x, y, z, xy, yz, zx, x²−y² and 3z²−1 of its normal.
	Glow [9]mgl32.Vec3
	// Mirrored is the rest as surfaces mirror it whose alpha is SharpestAlpha, twice that, and so on:
	// the levels of a cube map, each with its six faces in OpenGL's order.
	Mirrored [cubeLevels][]mgl32.Vec3
}

// The cube map.
const (
	CubeSide      = 16
	cubeLevels    = 5
	SharpestAlpha = 0.08
)

// Split takes the lamps out of a panorama.
func Split(p Panorama) (l Light) {
	brightness := make([]float32, len(p))
	for i, light := range p {
		brightness[i] = Luminance(light)
	}
	ceiling := 1.5 * slices.Sorted(slices.Values(brightness))[len(p)/2]
	for i := range l.Lamps {
		l.Lamps[i] = p.takeLamp(ceiling)
	}
	slices.SortStableFunc(l.Lamps[:], func(a, b Lamp) int { return cmp.Compare(Luminance(b.Light), Luminance(a.Light)) })
	l.Glow = p.harmonics()
	coarse := p.coarse()
	for level := range l.Mirrored {
		l.Mirrored[level] = mirrored(coarse, CubeSide>>level, SharpestAlpha*float32(int(1)<<level))
	}
	return l
}

// takeLamp removes what is above a ceiling round the place that has most of it.
func (p *Panorama) takeLamp(ceiling float32) Lamp {
	const within = 0.88 // the cosine of 28°
	excess := func(i int) float32 { return max(Luminance(p[i])-ceiling, 0) * solidAngles[i] }
	var blocks [len(p) / 64]float32
	var sums [len(blocks)]mgl32.Vec3
	for i := range p {
		block := i/columns/8*(columns/8) + i%columns/8
		blocks[block], sums[block] = blocks[block]+excess(i), sums[block].Add(ways[i].Mul(excess(i)))
	}
	best := slices.Index(blocks[:], slices.Max(blocks[:]))
	if blocks[best] == 0 {
		return Lamp{Way: mgl32.Vec3{0, 0.8, 0.6}, Radius: 0.5}
	}
	lamp, power := Lamp{Way: sums[best].Normalize()}, float32(0)
	for range 4 { // it climbs to the middle of the light
		var sum mgl32.Vec3
		power = 0
		for i := range p {
			if ways[i].Dot(lamp.Way) > within {
				sum, power = sum.Add(ways[i].Mul(excess(i))), power+excess(i)
			}
		}
		// The directions to a disc add up to less than their number, by a quarter of its radius squared.
		lamp.Way, lamp.Radius = sum.Normalize(), 2*float32(math.Sqrt(max(float64(1-sum.Len()/power), 1e-4)))
	}
	for i := range p {
		if share := excess(i) / solidAngles[i]; ways[i].Dot(lamp.Way) > within && share > 0 {
			taken := p[i].Mul(share / Luminance(p[i]))
			p[i], lamp.Light = p[i].Sub(taken), lamp.Light.Add(taken.Mul(solidAngles[i]))
		}
	}
	return lamp
}

// harmonics are after Ramamoorthi and Hanrahan 2001. Each factor is the square of its function's constant, times its band's share of the cosine.
func (p *Panorama) harmonics() (glow [9]mgl32.Vec3) {
	factors := [...]float32{1.0 / 4, 1.0 / 2, 1.0 / 2, 1.0 / 2, 15.0 / 16, 15.0 / 16, 15.0 / 16, 15.0 / 64, 5.0 / 64}
	for i, light := range p {
		x, y, z := ways[i].Elem()
		for k, term := range [...]float32{1, x, y, z, x * y, y * z, z * x, x*x - y*y, 3*z*z - 1} {
			glow[k] = glow[k].Add(light.Mul(term * factors[k] * solidAngles[i] / math.Pi))
		}
	}
	return glow
}

// patch is a few texels as one.
type patch struct {
	way, light mgl32.Vec3 // the light is times the solid angle
	solidAngle float32
}

func (p *Panorama) coarse() []patch {
	patches := make([]patch, len(p)/4)
	for i, light := range p {
		to := &patches[i/columns/2*(columns/2)+i%columns/2]
		to.way, to.light, to.solidAngle = to.way.Add(ways[i]), to.light.Add(light.Mul(solidAngles[i])), to.solidAngle+solidAngles[i]
	}
	for i := range patches {
		patches[i].way = patches[i].way.Normalize()
	}
	return patches
}

// mirrored blurs the light by a lobe as wide as GGX's, onto the faces of a cube.
func mirrored(patches []patch, side int, alpha float32) []mgl32.Vec3 {
	cube, reach := make([]mgl32.Vec3, 6*side*side), min(8*alpha*alpha, 1)
	for i := range cube {
		s, t := (2*float32(i%side)+1)/float32(side)-1, (2*float32(i/side%side)+1)/float32(side)-1
		way := [...]mgl32.Vec3{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}[i/side/side].Normalize()
		var total float32
		for k := range patches {
			p := &patches[k]
			if near := 1 - (1-p.way[0]*way[0]-p.way[1]*way[1]-p.way[2]*way[2])/reach; near > 0 {
				weight := near * near * near
				cube[i], total = cube[i].Add(p.light.Mul(weight)), total+weight*p.solidAngle
			}
		}
		cube[i] = cube[i].Mul(1 / total)
	}
	return cube
}
