package texture

import (
	"image"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// removeSpecks covers each with the cloth from near by that fits there best, and returns how many there were.
// A speck is a small place that is unlike all that lies round it, which no part of a stripe or a check is.
func (s *swatch) removeSpecks(texel float32) int {
	const largest, yarn = 0.0025, 0.0002 // a speck's radius, and half the width of a yarn, m
	reach := min(max(int(largest/texel), s.size().X/100, 5), min(s.size().X, s.size().Y)/8)
	var specks []image.Rectangle
	// Dust stands out from the yarn only before that is blurred, and a faint stain only after.
	for _, blur := range []int{0, max(int(yarn/texel), 1)} {
		soft := s
		if blur > 0 {
			soft = &swatch{s[0].blurred(blur), s[1].blurred(blur), s[2].blurred(blur)}
		}
		found := soft.oddPlaces(reach)
		if isPattern(found, s.size()) {
			break
		}
		for _, speck := range found {
			s.patch(speck.Inset(-max(2, blur, max(speck.Dx(), speck.Dy())/5)), reach)
		}
		specks = append(specks, found...)
	}
	return len(specks)
}

// oddPlaces returns the box round each.
func (s *swatch) oddPlaces(reach int) (boxes []image.Rectangle) {
	const faintest = 0.004 // in the units of apart
	all := image.Rectangle{Max: s.size()}
	var ring [16]image.Point
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i*7) / float64(len(ring)))
		ring[i] = image.Pt(int(cos*float64(reach-i%3)), int(sin*float64(reach-i%3))) // not all in step with the weave
	}
	fromRing := func(at image.Point, enough float32) (least float32) {
		least = math.MaxFloat32
		for k := 0; k < len(ring) && least > enough; k++ {
			if to := at.Add(ring[k]); to.In(all) {
				least = min(least, s.apart(s.index(at), s.index(to)))
			}
		}
		return least
	}
	var usual []float32
	for i := 0; i < len(s[0].values); i += len(s[0].values)/20_000 | 1 {
		usual = append(usual, fromRing(image.Pt(i%all.Dx(), i/all.Dx()), 0))
	}
	slices.Sort(usual)
	limit := max(10*usual[len(usual)*19/20], faintest)

	odd := make([]bool, len(s[0].values))
	inBands(len(odd), func(from, to int) {
		for i := from; i < to; i++ {
			odd[i] = fromRing(image.Pt(i%all.Dx(), i/all.Dx()), limit) > limit
		}
	})
	s.clearOwnColours(odd)
	for i := range odd {
		if odd[i] {
			boxes = append(boxes, s.grown(takeIsland(odd, all, image.Pt(i%all.Dx(), i/all.Dx())), reach, limit/2))
		}
	}
	return boxes
}

// grown takes in the rim of a large speck, which is not unlike all round it because some of that is the speck itself.
func (s *swatch) grown(core image.Rectangle, reach int, alike float32) image.Rectangle {
	middle, all := s.index(core.Min.Add(core.Max).Div(2)), image.Rectangle{Max: s.size()}
	if min(core.Dx(), core.Dy()) < 3 && reach > 8 { // a fleck
		return core
	}
	around := core.Inset(-reach).Intersect(all)
	marks := make([]bool, around.Dx()*around.Dy())
	for i := range marks {
		marks[i] = s.apart(middle, s.index(around.Min.Add(image.Pt(i%around.Dx(), i/around.Dx())))) < alike
	}
	whole := takeIsland(marks, around.Sub(around.Min), core.Min.Add(core.Max).Div(2).Sub(around.Min)).Add(around.Min)
	if max(whole.Dx(), whole.Dy()) > 2*reach { // it has run into the cloth
		return core
	}
	return whole.Union(core)
}

// clearOwnColours takes the marks off the colours that are mostly found unmarked. Those are the cloth's own, as a lone yarn of a tartan is.
func (s *swatch) clearOwnColours(odd []bool) {
	const levels = 16
	binOf := func(i int) (bin int) {
		for k := range s {
			bin = bin*levels + int(encode(s[k].values[i]))*levels/256
		}
		return bin
	}
	var all, marked [levels * levels * levels]int
	for i, isOdd := range odd {
		bin := binOf(i)
		if all[bin]++; isOdd {
			marked[bin]++
		}
	}
	for i, isOdd := range odd {
		odd[i] = isOdd && 2*marked[binOf(i)] > all[binOf(i)]
	}
}

func (s *swatch) index(at image.Point) int { return at.Y*s.size().X + at.X }

// takeIsland clears the marks that hang together with one, and returns their box.
func takeIsland(marks []bool, all image.Rectangle, first image.Point) (box image.Rectangle) {
	for waiting := []image.Point{first}; len(waiting) > 0; {
		at := waiting[len(waiting)-1]
		if waiting = waiting[:len(waiting)-1]; at.In(all) && marks[at.Y*all.Dx()+at.X] {
			marks[at.Y*all.Dx()+at.X], box = false, box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			for i := range 25 {
				waiting = append(waiting, at.Add(image.Pt(i%5-2, i/5-2)))
			}
		}
	}
	return box
}

// isPattern tells spots that were printed, which are many or evenly spaced, from dust, which falls anywhere.
func isPattern(spots []image.Rectangle, size image.Point) bool {
	const mostSpecks, mostCover, even = 2000, 0.03, 0.2 // the gaps of dust deviate by half their mean
	var area int
	for _, spot := range spots {
		area += spot.Dx() * spot.Dy()
	}
	if len(spots) > mostSpecks || float64(area) > mostCover*float64(size.X*size.Y) {
		return true
	}
	gaps := newPlane(image.Pt(len(spots), 1))
	for i, spot := range spots {
		gaps.values[i] = math.MaxFloat32
		for j, other := range spots {
			if step := other.Min.Sub(spot.Min); j != i {
				gaps.values[i] = min(gaps.values[i], f32.Sqrt(float32(step.X*step.X+step.Y*step.Y)))
			}
		}
	}
	mean, deviation := gaps.moments()
	return len(spots) >= 12 && deviation < even*mean
}

// patch fills a hole from the place whose rim is most like the hole's, so that the yarns run on through it.
func (s *swatch) patch(hole image.Rectangle, reach int) {
	const rimWidth, rimSamples, tries = 3, 96, 24
	all := image.Rectangle{Max: s.size()}
	hole = hole.Intersect(all)
	outer := hole.Inset(-rimWidth).Intersect(all)
	var rim []int
	for i := range outer.Dx() * outer.Dy() {
		if at := outer.Min.Add(image.Pt(i%outer.Dx(), i/outer.Dx())); !at.In(hole) {
			rim = append(rim, s.index(at))
		}
	}
	var best int
	least := float32(math.MaxFloat32)
	for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		for i := range tries * tries {
			beyond, aside := max(outer.Dx(), outer.Dy(), reach)+i%tries, i/tries-tries/2
			shift := side.Mul(beyond).Add(image.Pt(side.Y, side.X).Mul(aside))
			if !outer.Add(shift).In(all) {
				continue
			}
			var misfit float32
			for k := 0; k < len(rim) && misfit < least; k += len(rim)/rimSamples | 1 {
				misfit += s.apart(rim[k], rim[k]+s.index(shift))
			}
			if misfit < least {
				best, least = s.index(shift), misfit
			}
		}
	}
	for _, channel := range s {
		for y := hole.Min.Y; y < hole.Max.Y; y++ {
			first := s.index(image.Pt(hole.Min.X, y))
			copy(channel.values[first:first+hole.Dx()], channel.values[first+best:])
		}
	}
}
