package bonecloth

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	bearings = 64   // round the figure
	rung     = 0.01 // m between the heights of an outline
)

// outline is the shape that cloth takes in falling from a height on a body: at each height it lies round all that is above.
type outline struct {
	centre mgl32.Vec3
	slopes [bearings][]mgl32.Vec2 // at each bearing and each rung of the way down the cloth, the distance from the centre and the height
}

// heading is the level direction at an angle from the figure's back, towards its left.
func heading(angle float64) mgl32.Vec3 {
	sin, cos := math.Sincos(angle)
	return mgl32.Vec3{float32(sin), 0, float32(-cos)}
}

func bearing(k int) float64 { return 2 * math.Pi * float64(k) / bearings }

// outlineOf lets cloth fall so far from a centre, round the points and some ease from them, m.
// It clings for the first of the way, and from there on spans the hollows.
func outlineOf(points []mgl32.Vec3, centre mgl32.Vec3, fall, clings, ease float32) *outline {
	slices.SortFunc(points, func(a, b mgl32.Vec3) int { return cmp.Compare(b.Y(), a.Y()) })
	var headings [bearings]mgl32.Vec3
	for k := range headings {
		headings[k] = heading(bearing(k))
	}
	o := &outline{centre: centre}
	var reach [bearings]float32 // of the points so far, along each heading
	for y := centre.Y(); y > centre.Y()-fall-3*rung; y -= rung {
		for ; len(points) > 0 && points[0].Y() > y-ease-rung/2; points = points[1:] {
			for k, way := range &headings {
				reach[k] = max(reach[k], points[0].Sub(centre).Dot(way))
			}
		}
		for k := range o.slopes {
			radius := float32(math.MaxFloat32)
			for side := -bearings / 5; side <= bearings/5; side++ {
				other := (k + side + bearings) % bearings
				radius = min(radius, (reach[other]+ease)/headings[other].Dot(headings[k]))
			}
			o.slopes[k] = append(o.slopes[k], mgl32.Vec2{radius, y})
		}
	}
	for k, slope := range o.slopes {
		span(slope[int(clings/rung):])
		o.slopes[k] = paced(smoothed(slope))
	}
	return o
}

// span draws a slope taut over its hollows.
func span(slope []mgl32.Vec2) {
	for i := 1; i < len(slope); i++ {
		from := slope[i-1].X()
		for steps, to := range slope[i:] {
			slope[i][0] = max(slope[i][0], from+(to.X()-from)/float32(steps+1))
		}
	}
}

// smoothed takes out the steps that the skin's vertices leave.
func smoothed(path []mgl32.Vec2) []mgl32.Vec2 {
	for range 4 {
		before := slices.Clone(path)
		for i := 1; i < len(path)-1; i++ {
			path[i] = before[i-1].Add(before[i+1]).Mul(0.25).Add(before[i].Mul(0.5))
		}
	}
	return path
}

// paced returns points along a path that are a rung apart.
func paced(path []mgl32.Vec2) (even []mgl32.Vec2) {
	var ahead float32
	for i := 1; i < len(path); i++ {
		way := path[i].Sub(path[i-1])
		for ; ahead < way.Len(); ahead += rung {
			even = append(even, path[i-1].Add(way.Mul(ahead/way.Len())))
		}
		ahead -= way.Len()
	}
	return even
}

// at returns the point at an angle from the figure's back and so far down the cloth, moved out from the body by some metres.
func (o *outline) at(angle float64, down, out float32) mgl32.Vec3 {
	along := func(k int) mgl32.Vec2 {
		slope := o.slopes[k%bearings]
		i := min(int(down/rung), len(slope)-2)
		return slope[i].Add(slope[i+1].Sub(slope[i]).Mul(down/rung - float32(i)))
	}
	k, share := math.Modf((angle/(2*math.Pi) + 1) * bearings)
	p := along(int(k)).Mul(float32(1 - share)).Add(along(int(k) + 1).Mul(float32(share)))
	return mgl32.Vec3{o.centre.X(), p.Y(), o.centre.Z()}.Add(heading(angle).Mul(p.X() + out))
}
