package texture

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"
)

// plane is one number for each texel, in rows from the top.
type plane struct {
	size   image.Point
	values []float32
}

func newPlane(size image.Point) plane { return plane{size, make([]float32, size.X*size.Y)} }

func (p plane) row(y int) []float32 { return p.values[y*p.size.X : (y+1)*p.size.X] }

func (p plane) moments() (mean, deviation float32) {
	var sum, squares float64
	for _, v := range p.values {
		sum, squares = sum+float64(v), squares+float64(v*v)
	}
	n := float64(len(p.values))
	return float32(sum / n), float32(math.Sqrt(max(squares/n-sum*sum/n/n, 0)))
}

// blurred averages the square that reaches so far from each texel, in a plane that tiles.
func (p plane) blurred(reach int) plane { return p.blurredAndTurned(reach).blurredAndTurned(reach) }

func (p plane) blurredAndTurned(reach int) plane {
	w, h := p.size.X, p.size.Y
	turned := newPlane(image.Pt(h, w))
	reach = min(reach, (w-1)/2)
	inBands(h, func(from, to int) {
		for y := from; y < to; y++ {
			row := p.row(y)
			var sum float64
			for x := -reach; x <= reach; x++ {
				sum += float64(row[(x+w)%w])
			}
			for x := range w {
				turned.values[x*h+y] = float32(sum) / float32(2*reach+1)
				ahead, behind := x+reach+1, x-reach
				if ahead >= w || behind < 0 {
					ahead, behind = ahead%w, (behind+w)%w
				}
				sum += float64(row[ahead] - row[behind])
			}
		}
	})
	return turned
}

// The sRGB curve, both ways.
var toLinear, toSRGB = func() (toLinear [256]float32, toSRGB [1 << 13]uint8) {
	for i := range toLinear {
		r, _, _ := colorful.Color{R: float64(i) / 255}.LinearRgb()
		toLinear[i] = float32(r)
	}
	var nearest int
	for i := range toSRGB {
		for nearest < 255 && float32(i)/float32(len(toSRGB)-1) > (toLinear[nearest]+toLinear[nearest+1])/2 {
			nearest++
		}
		toSRGB[i] = uint8(nearest)
	}
	return toLinear, toSRGB
}()

func encode(linear float32) uint8 {
	const top = len(toSRGB) - 1
	return toSRGB[min(max(int(linear*float32(top)+0.5), 0), top)]
}

func setColour(pixel []uint8, linear mgl32.Vec3, alpha uint8) {
	pixel[0], pixel[1], pixel[2], pixel[3] = encode(linear[0]), encode(linear[1]), encode(linear[2]), alpha
}

func luminance(r, g, b float32) float32 { return 0.2126*r + 0.7152*g + 0.0722*b }

// level stores a number from 0 to 1 in a byte, and signed one from -1 to 1.
func level(x float32) uint8  { return uint8(min(max(int(255*x+0.5), 0), 255)) }
func signed(x float32) uint8 { return level(0.5 + 0.5*x) }
