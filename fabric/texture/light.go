package texture

import (
	"image"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// blocks returns the means of so many squares across and down.
func (p plane) blocks(count int) plane {
	means, texels := newPlane(image.Pt(count, count)), make([]float32, count*count)
	for y := range p.size.Y {
		row := p.row(y)
		for column := range count {
			block, part := y*count/p.size.Y*count+column, row[column*p.size.X/count:(column+1)*p.size.X/count]
			var sum float32
			for _, v := range part {
				sum += v
			}
			means.values[block], texels[block] = means.values[block]+sum, texels[block]+float32(len(part))
		}
	}
	for i := range means.values {
		means.values[i] /= texels[i]
	}
	return means
}

func (s *swatch) lightnessInBlocks(count int) plane {
	light, green, blue := s[0].blocks(count), s[1].blocks(count), s[2].blocks(count)
	for i, red := range light.values {
		light.values[i] = luminance(red, green.values[i], blue.values[i])
	}
	return light
}

// The light is judged in so many blocks a side. A cloth is plain if their lightness deviates by less than a share.
const lightBlocks, plainCloth = 32, 0.06

// evenOut divides each colour by the light that fell on it. That is taken to be a smooth surface, which no stripe or check is.
// If the cloth then proves to be plain, whatever blotches are left are shadows, and go too. It returns how much the light varied.
func (s *swatch) evenOut() float32 {
	evened := s.lightnessInBlocks(lightBlocks)
	broad := smoothSurface(evened, 2)
	for i, light := range smoothSurface(evened, 4).values {
		evened.values[i] /= max(light, 1e-4)
	}
	_, left := evened.moments()
	for _, channel := range s {
		means := channel.blocks(lightBlocks)
		if left > plainCloth { // a stiffer surface, or it would bend to the pattern
			channel.divideBy(smoothSurface(means, 2))
			continue
		}
		channel.divideBy(smoothSurface(means, 4))
		channel.divideBy(channel.blocks(lightBlocks / 2))
	}
	mean, _ := broad.moments()
	return (slices.Max(broad.values) - slices.Min(broad.values)) / max(mean, 1e-4)
}

// smoothSurface fits a polynomial to the logarithms of some blocks, for light multiplies.
func smoothSurface(blocks plane, degree int) plane {
	const black = 1e-3
	n := len(blocks.values)
	terms, logs := mat.NewDense(n, (degree+1)*(degree+2)/2, nil), mat.NewVecDense(n, nil)
	for i, light := range blocks.values {
		x, y := 2*float64(i%blocks.size.X)/float64(blocks.size.X)-1, 2*float64(i/blocks.size.X)/float64(blocks.size.Y)-1
		logs.SetVec(i, math.Log(float64(light)+black))
		term := 0
		for a := range degree + 1 {
			for b := range degree + 1 - a {
				terms.Set(i, term, math.Pow(x, float64(a))*math.Pow(y, float64(b)))
				term++
			}
		}
	}
	var weights mat.VecDense
	_ = weights.SolveVec(terms, logs) // the terms are independent on any grid of more blocks a side than the degree
	logs.MulVec(terms, &weights)
	surface := newPlane(blocks.size)
	for i := range surface.values {
		surface.values[i] = float32(max(math.Exp(logs.AtVec(i))-black, 0))
	}
	return surface
}

// divideBy keeps the mean. Between the blocks' middles the light is interpolated, and beyond the outermost it goes straight on.
func (p plane) divideBy(light plane) {
	const black = 1e-3
	mean, _ := light.moments()
	between := func(texel, texels, blocks int) (int, float32) {
		at := (float32(texel)+0.5)*float32(blocks)/float32(texels) - 0.5
		first := min(max(int(at), 0), blocks-2)
		return first, at - float32(first)
	}
	inBands(p.size.Y, func(from, to int) {
		for y := from; y < to; y++ {
			top, down := between(y, p.size.Y, light.size.Y)
			upper, lower, row := light.row(top), light.row(top+1), p.row(y)
			for x := range row {
				left, across := between(x, p.size.X, light.size.X)
				a, b := upper[left]+down*(lower[left]-upper[left]), upper[left+1]+down*(lower[left+1]-upper[left+1])
				row[x] *= (mean + black) / (max(a+across*(b-a), 0) + black)
			}
		}
	})
}
