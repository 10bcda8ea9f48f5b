// Package texture makes the pictures of a cloth's surface: from its construction, or from a scan.
//
// [Construction.Maps] weaves them, and [FromScan] takes them from a picture.
package texture

import (
	"image"
	"runtime"

	"github.com/disintegration/imaging"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/parallel"
)

// Maps is one side of a cloth, as pictures that tile. The warp runs up them. They are never changed, so they may be shared.
type Maps struct {
	Size   mgl32.Vec2   // of one tile, m
	Colour *image.NRGBA // sRGB, and clear where the cloth has holes
	// Relief has the normal's lean to the right in red, and upwards in green. Blue is how much rougher a place is than the cloth
	// as a whole, and alpha is its height. Each is 128 on average.
	Relief *image.NRGBA
}

// Normals returns a tangent-space normal map, with green up as in OpenGL and glTF.
func (m Maps) Normals() *image.RGBA {
	normals := image.NewRGBA(m.Relief.Rect)
	for i := 0; i < len(normals.Pix); i += 4 {
		right, up := m.Relief.Pix[i], m.Relief.Pix[i+1]
		x, y := float32(right)/127.5-1, float32(up)/127.5-1
		normals.Pix[i], normals.Pix[i+1], normals.Pix[i+2], normals.Pix[i+3] = right, up, signed(f32.Sqrt(max(1-x*x-y*y, 0))), 0xff
	}
	return normals
}

// Heights returns a height map, white at the top.
func (m Maps) Heights() *image.Gray { return m.channel(3, 0) }

// Roughness returns a roughness map for a cloth that is so rough as a whole, from 0 to 1.
func (m Maps) Roughness(whole float32) *image.Gray { return m.channel(2, whole-0.5) }

func (m Maps) channel(nth int, plus float32) *image.Gray {
	grey := image.NewGray(m.Relief.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = level(float32(m.Relief.Pix[4*i+nth])/255 + plus)
	}
	return grey
}

// Mean returns the colour as it is seen from afar, in linear RGB, and the share of the tile that is not holes.
func (m Maps) Mean() (colour mgl32.Vec3, cover float32) {
	var sum [4]float64
	for i := 0; i < len(m.Colour.Pix); i += 4 {
		alpha := float64(m.Colour.Pix[i+3]) / 255
		for k := range 3 {
			sum[k] += alpha * float64(toLinear[m.Colour.Pix[i+k]])
		}
		sum[3] += alpha
	}
	for k := range colour {
		colour[k] = float32(sum[k] / max(sum[3], 1e-9))
	}
	return colour, float32(4 * sum[3] / float64(len(m.Colour.Pix)))
}

// Dyed returns the cloth in another colour, given in linear RGB. Each yarn stays as much lighter or darker than the rest as it was,
// unless the new colour is too pale to leave room for that.
func (m Maps) Dyed(colour mgl32.Vec3) Maps {
	const deviations = 2 // of the lightness, that must fit below white
	lightness := m.lightness()
	mean, spread := lightness.moments()
	brightest := max(colour[0], colour[1], colour[2], 1e-3)
	contrast := min(1, max(1/brightest-1, 0.1)*mean/max(deviations*spread, 1e-6)) / max(mean, 1e-4)
	dyed := image.NewNRGBA(m.Colour.Rect)
	inBands(len(lightness.values), func(from, to int) {
		for i := from; i < to; i++ {
			setColour(dyed.Pix[4*i:], colour.Mul(1+contrast*(lightness.values[i]-mean)), m.Colour.Pix[4*i+3])
		}
	})
	m.Colour = dyed
	return m
}

// Thinned returns the cloth with its cover multiplied.
func (m Maps) Thinned(by float32) Maps {
	m.Colour = imaging.Clone(m.Colour)
	for i := 3; i < len(m.Colour.Pix); i += 4 {
		m.Colour.Pix[i] = level(by * float32(m.Colour.Pix[i]) / 255)
	}
	return m
}

// WithNormals returns the maps with the normals of a picture of any size, whose green is up.
func (m Maps) WithNormals(normals image.Image) Maps {
	given := m.takeRelief(normals)
	for i := 0; i < len(given.Pix); i += 4 {
		copy(m.Relief.Pix[i:i+2], given.Pix[i:])
	}
	return m
}

// WithRoughness returns the maps with the rougher and smoother places of a grey picture of any size.
func (m Maps) WithRoughness(greys image.Image) Maps {
	given := m.takeRelief(greys)
	mean := float32(imaging.Resize(given, 1, 1, imaging.Box).Pix[0])
	for i := 0; i < len(given.Pix); i += 4 {
		m.Relief.Pix[i+2] = level(0.5 + (float32(given.Pix[i])-mean)/255)
	}
	return m
}

// takeRelief gives the maps a relief of their own to change, and returns a picture at its size.
func (m *Maps) takeRelief(picture image.Image) *image.NRGBA {
	m.Relief = imaging.Clone(m.Relief)
	return imaging.Resize(picture, m.Relief.Rect.Dx(), m.Relief.Rect.Dy(), imaging.Linear)
}

func (m Maps) lightness() plane {
	p := newPlane(m.Colour.Rect.Size())
	for i := range p.values {
		pixel := m.Colour.Pix[4*i:]
		p.values[i] = luminance(toLinear[pixel[0]], toLinear[pixel[1]], toLinear[pixel[2]])
	}
	return p
}

// reliefOf takes heights that are 0 on average and mostly within ±1, and how many texels high 1 is.
// Hollows are rougher, for loose fibres gather there and wear does not polish them.
func reliefOf(heights plane, depth float32) *image.NRGBA {
	relief, w, h := image.NewNRGBA(image.Rectangle{Max: heights.size}), heights.size.X, heights.size.Y
	inBands(h, func(from, to int) {
		for y := from; y < to; y++ {
			above, row, below := heights.row((y+h-1)%h), heights.row(y), heights.row((y+1)%h)
			left := row[w-1]
			for x, here := range row {
				right := row[0]
				if x+1 < w {
					right = row[x+1]
				}
				dx, dy := depth/2*(left-right), depth/2*(below[x]-above[x])
				unit, pixel := 1/f32.Sqrt(1+dx*dx+dy*dy), relief.Pix[4*(y*w+x):]
				pixel[0], pixel[1], pixel[2], pixel[3] = signed(dx*unit), signed(dy*unit), signed(-0.2*here), signed(here)
				left = here
			}
		}
	})
	return relief
}

// inBands shares a count out among the processors.
func inBands(count int, work func(from, to int)) {
	bands := runtime.GOMAXPROCS(0)
	parallel.For(bands, func(i int) { work(i*count/bands, (i+1)*count/bands) })
}
