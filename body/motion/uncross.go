package motion

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// uncross draws the legs apart sideways round each moment at which a recording takes one through the other.
// No nudge could mend that, since the legs come out on the wrong sides. Legs that cross with room to spare stay crossed.
func (c *Clip) uncross() {
	const notice = 0.13 // s, in which the legs part and close again
	window := int(notice/c.interval) + 1
	near, overlap := make([]float32, len(c.keys)), make([]float32, len(c.keys))
	for i := range c.keys {
		near[i], overlap[i] = c.keys[i].turns.crossing()
	}
	for i := range overlap {
		overlap[i] *= envelope(i, window, held(near))
	}
	for i := range c.keys {
		apart := envelope(i, window/2, held(overlap))
		if apart == 0 {
			continue
		}
		t := &c.keys[i].turns
		at, side := t.place(&walker), t[body.Pelvis].Rotate(leftward)
		share := freeShare(at[body.LeftAnkle][1] - at[body.RightAnkle][1])
		for i, move := range [2]float32{share * apart, (share - 1) * apart} {
			l := &legs[i]
			span := at[l.end].Sub(at[l.root])
			swing := arc(span, span.Add(side.Mul(move)))
			t[l.root], t[l.middle] = swing.Mul(t[l.root]), swing.Mul(t[l.middle])
		}
	}
}

// freeShare returns how much of the giving way falls to a leg whose ankle is so many leg's lengths above the other.
// The one that is stood on does least.
func freeShare(higher float32) float32 { return 0.1 + 0.8*f32.Ramp(-0.15, 0.15, higher) }

// held returns the values as a function that keeps its first and last beyond the ends.
func held(values []float32) func(int) float32 {
	return func(i int) float32 { return values[min(max(i, 0), len(values)-1)] }
}

// crossing returns how nearly the bones of the two legs meet, from 0 to 1, and how far the ankles would
// have to part for each leg to be wholly on its own side, as a share of the leg's length.
func (t *turns) crossing() (near, overlap float32) {
	const (
		meeting, passing = 0.04, 0.075 // from bone to bone
		beside           = 0.12
		spacing          = 0.06
		from, count      = 0.36, 14
	)
	at, back := t.place(&walker), t[body.Pelvis].Conjugate()
	var points [2][count]mgl32.Vec3
	for side, l := range legs {
		for i := range count {
			along := from + spacing*float32(i)
			p := f32.Mix(at[l.root], at[l.middle], 2*along)
			if along > 1 {
				p = at[l.end].Add(t[l.end].Rotate(ballOfFoot.Mul((along - 1) / ballOfFoot.Len())))
			} else if along > 0.5 {
				p = f32.Mix(at[l.middle], at[l.end], 2*along-1)
			}
			points[side][i] = back.Rotate(p)
		}
	}
	nearest := float32(math.MaxFloat32)
	for _, a := range &points[left] {
		for _, b := range &points[right] {
			x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
			nearest = min(nearest, x*x+y*y+z*z)
			if x < beside && y*y < beside*beside {
				overlap = max(overlap, f32.Sqrt(beside*beside-y*y)-x)
			}
		}
	}
	return 1 - f32.Ramp(meeting, passing, f32.Sqrt(nearest)), overlap
}
