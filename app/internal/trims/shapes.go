package trims

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// Shape is a small mesh that lies on cloth: x runs to the right and y up as its face is seen, and z out of it. Lengths are in metres.
type Shape struct {
	Points, Normals []mgl32.Vec3
	Triangles       [][3]int32
}

// addSheet adds a surface of so many cells each way. Seen from outside, u runs to the right and v up, each from 0 to 1.
func (s *Shape) addSheet(columns, rows int32, at func(u, v float32) mgl32.Vec3) {
	first := int32(len(s.Points))
	for row := range rows + 1 {
		for column := range columns + 1 {
			u, v := float32(column)/float32(columns), float32(row)/float32(rows)
			// The slopes are taken just within the sheet, since a row may shrink to a point.
			const step = 0.01
			within := mgl32.Clamp(v, step, 1-step)
			normal := at(u+step, within).Sub(at(u-step, within)).Cross(at(u, within+step).Sub(at(u, within-step)))
			s.Points, s.Normals = append(s.Points, at(u, v)), append(s.Normals, geom.Unit(normal))
			if here := first + row*(columns+1) + column; row > 0 && column > 0 {
				below := here - columns - 1
				s.Triangles = append(s.Triangles, [3]int32{below - 1, below, here}, [3]int32{below - 1, here, here - 1})
			}
		}
	}
}

// addTurned adds a form made on a lathe. Its profile is radii and heights, from the outside in.
func (s *Shape) addTurned(centre mgl32.Vec3, scale float32, sides int32, profile ...mgl32.Vec2) {
	last := len(profile) - 1
	s.addSheet(sides, int32(last), func(u, v float32) mgl32.Vec3 {
		i := min(int(v*float32(last)), last-1)
		p := profile[i].Add(profile[i+1].Sub(profile[i]).Mul(v*float32(last) - float32(i))).Mul(scale)
		return centre.Add(round(u).Mul(p.X()).Vec3(p.Y()))
	})
}

// addWire adds a round bar along a path that lies level.
func (s *Shape) addWire(radius float32, steps int32, path func(t float32) mgl32.Vec3) {
	s.addSheet(6, steps, func(u, v float32) mgl32.Vec3 {
		aside, section := geom.Unit(path(v+0.001).Sub(path(v-0.001))).Cross(mgl32.Vec3{0, 0, 1}), round(-u).Mul(radius)
		return path(v).Add(aside.Mul(section.X())).Add(mgl32.Vec3{0, 0, section.Y()})
	})
}

// addBlock adds a block with rounded shoulders, which stands on its centre.
func (s *Shape) addBlock(centre, size mgl32.Vec3) {
	first := int32(len(s.Points))
	for k, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		reach := mgl32.Vec2{corner[0] * size[0] / 2, corner[1] * size[1] / 2}
		s.Points = append(s.Points, centre.Add(reach.Vec3(0)), centre.Add(reach.Mul(0.8).Vec3(size[2])))
		s.Normals = append(s.Normals, corner.Vec3(0.3).Normalize(), corner.Vec3(3).Normalize())
		foot, next := first+2*int32(k), first+2*int32((k+1)%4)
		s.Triangles = append(s.Triangles, [3]int32{foot, next, next + 1}, [3]int32{foot, next + 1, foot + 1})
	}
	s.Triangles = append(s.Triangles, [3]int32{first + 1, first + 3, first + 5}, [3]int32{first + 1, first + 5, first + 7})
}

// round is the point of the unit circle at so many turns.
func round(turns float32) mgl32.Vec2 {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return mgl32.Vec2{float32(cos), float32(sin)}
}

// squarish is the same for a square with rounded corners.
func squarish(turns float32) mgl32.Vec2 {
	p := round(turns)
	return p.Mul(float32(math.Pow(math.Pow(float64(p[0]), 6)+math.Pow(float64(p[1]), 6), -1.0/6)))
}

// Button has a raised rim round a dish.
func Button(width float32) (s Shape) {
	s.addTurned(mgl32.Vec3{}, width/2, 16, mgl32.Vec2{0.92, 0}, mgl32.Vec2{1, 0.2}, mgl32.Vec2{0.86, 0.36}, mgl32.Vec2{0.66, 0.24}, mgl32.Vec2{0, 0.2})
	return s
}

// ButtonEyes are the four holes in a Button.
func ButtonEyes(width float32) (s Shape) {
	for k := range 4 {
		s.addTurned(round(float32(2*k+1)/8).Mul(0.16*width).Vec3(0.122*width), 0.065*width, 6, mgl32.Vec2{1, 0}, mgl32.Vec2{})
	}
	return s
}

// Buttonhole is the slit that takes a Button.
func Buttonhole(width float32) (s Shape) {
	s.addBlock(mgl32.Vec3{}, mgl32.Vec3{0.16 * width, 1.25 * width, 0.0004})
	return s
}

// Tooth is one of a zip's. Those of its two sides take turns along the y axis.
func Tooth(width, pitch float32) (s Shape) {
	s.addBlock(mgl32.Vec3{}, mgl32.Vec3{0.8 * width, 0.5 * pitch, 0.3 * width})
	return s
}

// Slider is a zip's, with its pull hanging down.
func Slider(width float32) (s Shape) {
	size := 0.003 + width
	s.addBlock(mgl32.Vec3{}, mgl32.Vec3{1.1, 1.4, 0.45}.Mul(size))
	s.addWire(0.12*size, 16, func(t float32) mgl32.Vec3 {
		p := squarish(t)
		return mgl32.Vec3{0.28 * p[0], 1.3*p[1] - 1.2, 0.52}.Mul(size)
	})
	return s
}

// Buckle is a frame and a prong, for a belt that runs along x.
func Buckle(width float32) (s Shape) {
	wire := 0.0012 + 0.035*width
	half := mgl32.Vec3{0.01 + 0.25*width, width/2 + wire, wire}
	s.addWire(wire, 32, func(t float32) mgl32.Vec3 {
		return mgl32.Vec3{half[0] * squarish(t)[0], half[1] * squarish(t)[1], wire}
	})
	s.addWire(0.6*wire, 2, func(t float32) mgl32.Vec3 { return mgl32.Vec3{half[0] * (1.05 - 1.2*t), 0, wire * (2.2 - 1.6*t)} })
	return s
}

// Bow is two loops and two tails of ribbon, and the knot between them.
func Bow(width float32) (s Shape) {
	for _, side := range []float32{-1, 1} {
		s.addSheet(16, 6, func(u, v float32) mgl32.Vec3 {
			turn, across := round(side*u), 2*v-1
			out := (1 - turn.X()) / 2
			pucker := 0.035 * (1 - out) * round(across).X() // where the knot gathers it
			return mgl32.Vec3{
				side * 0.5 * out * (1 - 0.08*across*across), across*(0.035+0.17*out*(1.6-0.6*out)) + 0.05*out,
				0.075 + out*(0.085*turn.Y()-0.03*across*across-pucker),
			}.Mul(width)
		})
		s.addSheet(4, 8, func(u, v float32) mgl32.Vec3 {
			across := 2*u - 1
			down := (1 - v) * (0.86 + 0.14*mgl32.Abs(across)) // cut in a swallow's tail
			return mgl32.Vec3{
				side*down*(0.42-0.12*down) + across*(0.03+0.08*down), -0.62*down + 0.05*side*across*down,
				0.05 + 0.018*round(1.2*down).Y() - 0.02*across*across*(1-down),
			}.Mul(width)
		})
	}
	s.addSheet(4, 8, func(u, v float32) mgl32.Vec3 {
		across := 2*u - 1
		turn := round(0.8*v - 0.4).Mul(1 - 0.2*across*across)
		return mgl32.Vec3{0.065 * across, 0.08 * turn.Y(), 0.075 + 0.065*turn.X()}.Mul(width)
	})
	return s
}

// Pocket returns the outline of a patch pocket, counter-clockwise from its top left corner.
func Pocket(width float32) []mgl32.Vec2 {
	outline := []mgl32.Vec2{{-0.5, 0.55}, {-0.5, -0.42}, {0, -0.6}, {0.5, -0.42}, {0.5, 0.55}}
	for i := range outline {
		outline[i] = outline[i].Mul(width)
	}
	return outline
}

// BeltTip returns the outline of a belt's pointed end, counter-clockwise from the buckle.
func BeltTip(width, length float32) []mgl32.Vec2 {
	half, shoulder := width/2, length-0.4*width
	return []mgl32.Vec2{{0, -half}, {shoulder, -half}, {length, 0}, {shoulder, half}, {0, half}}
}
