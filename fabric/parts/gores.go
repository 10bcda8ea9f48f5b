package parts

import (
	"maps"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// goredSkirt is the style of a skirt in six gores.
type goredSkirt struct {
	eased  float64 // its waistline, as a share of the seam that it meets
	flare  float64 // radians in each quarter
	lean   float64 // of its gores before they are sewn: outwards for each metre down
	pleats int     // in each gore
}

// bellLean stands a flared skirt's gores clear of the hips and of each other.
const bellLean = 0.65

func (w *workroom) goredSkirt(s sizes, to waistSeam, length float64, style goredSkirt) quarterRuns {
	var skirts [2]panel
	for i, f := range facings {
		top := style.eased * to.length[i]
		q := skirtQuarter{goredSkirt: style, inner: to.inner[i] * top, outer: (1 - to.inner[i]) * top, length: length}
		q.flare = max(style.flare, s.flareForHips(f, to.grip*style.eased))
		skirts[i] = w.gores(f, to.height[i], q)
	}
	w.join(skirts[0], skirts[1], sideSeam)
	if style.pleats > 0 {
		w.pressLastJoin(-pleatAngle)
	}
	return runsOf(skirts, innerWaist, outerWaist)
}

// skirtQuarter is a six-gore skirt between the centre and one side seam: half a middle gore and a side gore.
type skirtQuarter struct {
	goredSkirt
	inner, outer float64 // the waistline of each, m
	length       float64 // m
}

// flareForHips returns the least flare with which a skirt falls clear of the hips, if its top is so many times the waist.
func (s sizes) flareForHips(f facing, fullness float64) float64 {
	const ease = 1.5 * cm
	q := s.shared(f)
	// The body has most of its hip girth well above the level where that is taken.
	return (q.hip + ease - fullness*q.waist) / (0.8 * s.waistToHip)
}

// gores adds the three gores of a skirt's front or back, sewn to each other, with their waistline at a height.
func (w *workroom) gores(f facing, height float64, q skirtQuarter) panel {
	// To hang level, the hem is let down where the cloth first has to go out over the hips and the seat.
	centre, between, side := q.length, q.length+0.3*cm, q.length+1.5*cm
	if f == back {
		centre, between = q.length+1.8*cm, q.length+1.8*cm
	}
	radius := (q.inner + q.outer) / q.flare

	half := ringSector(radius, 0, q.inner/radius, centre, between, goreSeam, innerWaist)
	middle := w.onFold("skirt", half, f, w.onCone(f, q, height, 0))

	angle := q.outer / radius / 2
	whole := ringSector(radius, -angle, angle, between, side, sideSeam, outerWaist)
	whole.straight(goreSeam, whole.start())
	bearing := math.Pi / 2 * (q.inner + q.outer/2) / (q.inner + q.outer)
	sides := w.pair("skirt", whole, f, func(outwards float32) pattern.Placement { return w.onCone(f, q, height, float64(outwards)*bearing) })

	w.join(middle, sides, goreSeam)
	if q.pleats > 0 {
		w.pressLastJoin(-pleatAngle)
		gores := w.pattern.Pieces[len(w.pattern.Pieces)-3:]
		pressSunrays(&gores[0], at(0, radius), q.inner/radius, q.pleats)
		pressSunrays(&gores[1], at(0, radius), angle, q.pleats)
		pressSunrays(&gores[2], at(0, radius), angle, q.pleats)
	}
	for i := range sides {
		maps.Insert(middle[i], maps.All(sides[i]))
	}
	return middle
}

// ringSector draws the hem, the right side and the waistline of a gore that lies between two angles from
// the vertical and has a length at each. The waistline is an arc of that radius through the origin.
func ringSector(radius, from, to, fromLength, toLength float64, side, waistline line) *outline {
	centre := at(0, radius)
	start, end := centre.Add(at(0, -radius-fromLength).Turn(from)), centre.Add(at(0, -radius-toLength).Turn(to))
	reach := at(start.To(end)/3, 0)
	o := startAt(start)
	o.curve(free, start.Add(reach.Turn(from)), end.Sub(reach.Turn(to)), end)
	o.straight(side, centre.Add(at(0, -radius).Turn(to)))
	o.swing(waistline, centre, from-to)
	return o
}

// onCone leans a gore against a cone round the wearer's hips, turned towards +x by bearing radians, so that
// the skirt closes into a bell. Hung straight, its front and back would close flat on each other beside the legs.
func (w *workroom) onCone(f facing, q skirtQuarter, height, bearing float64) pattern.Placement {
	sin, cos := math.Sincos(bearing)
	outwards := mgl32.Vec3{float32(sin), 0, float32(f) * float32(cos)}
	depth := math.Abs(float64(w.hang(f, height).Origin.Z() - w.wearer.Centre.Z()))
	breadth := float64(max(0.19*w.wearer.Waist, 0.15*w.wearer.Hip)) + clearance
	away := float32(max(math.Hypot(breadth*sin, depth*cos), (q.inner+q.outer)/(math.Pi/2))) // gathers need room side by side

	up := mgl32.Vec3{0, 1, 0}.Sub(outwards.Mul(float32(q.lean))).Normalize()
	origin := mgl32.Vec3{w.wearer.Centre.X(), float32(height), w.wearer.Centre.Z()}.Add(outwards.Mul(away))
	return pattern.Placement{Origin: origin, X: up.Cross(outwards).Normalize(), Y: up}
}
