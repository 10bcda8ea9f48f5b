package scan

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/f32"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/units"
)

// The heights that a scanned person may have, m. They are close enough for each to fit only one unit, or nearly.
const shortest, typical, tallest = 0.9, 1.65, 2.3

// squareWithin is how far a person may face off an axis of the file and be taken to face along it, degrees.
const squareWithin = 5

// straightFrom is the cosine of the angle between legs and trunk, 25 degrees, beyond which a person stoops.
const straightFrom = 0.906

type unit struct {
	name   string
	metres float32
}

var fileUnits = []unit{{"metres", 1}, {"decimetres", 0.1}, {"centimetres", 0.01}, {"millimetres", 0.001}, {"inches", units.Inch}, {"feet", 0.3048}}

// person is who was found in a file. Their own frame is in metres, with them standing at the origin and facing +z.
type person struct {
	sketch   *sketch
	unit     unit
	fromFile mgl32.Mat4 // into their own frame
	points   cloud      // in it, without the clutter
	floor    *plane     // in it; nil if none was scanned
	clutter  float32    // the share of the file's surface that is not theirs
	up       mgl32.Vec3 // in the file
	facing   mgl32.Vec3 // in the file
	stoops   bool
}

// findPerson says why, if there is none.
func findPerson(all cloud) (*person, error) {
	own, s, err := isolate(all)
	if err != nil {
		return nil, fmt.Errorf("it is not a standing person: %w", err)
	}
	k, err := sketchOf(s)
	if err != nil {
		return nil, fmt.Errorf("it is not a standing person: %w", err)
	}
	toFile, figure := k.fromFile.Inv(), k.stencil.pose(k.figure)
	between := func(j body.Joint) mgl32.Vec3 { return figure.joints[j].Add(figure.joints[j.Twin()]).Mul(0.5) }
	width := func(j body.Joint) mgl32.Vec3 { return figure.joints[j].Sub(figure.joints[j.Twin()]) }

	// A person leans a little, so an axis of the file that is nearly upright is believed before them. A floor is believed first.
	legs, trunk := between(body.LeftHip).Sub(between(body.LeftAnkle)), between(body.LeftShoulder).Sub(between(body.LeftHip))
	p := &person{sketch: k, stoops: geom.Unit(legs).Dot(geom.Unit(trunk)) < straightFrom}
	if p.up = snapped(f32.Turn(&toFile, legs.Add(trunk)), 8); p.stoops {
		p.up = snapped(f32.Turn(&toFile, legs), 20) // the hips go back to balance the trunk
	}
	floor, hasFloor := findFloor(all.first(60_000).moved(k.fromFile), figure.points, geom.Unit(f32.Turn(&k.fromFile, p.up)))
	if hasFloor {
		p.up = snapped(f32.Turn(&toFile, floor.normal), 1)
		own = own.where(func(at mgl32.Vec3) bool { return floor.above(f32.Move(&k.fromFile, at)) > floor.thickness })
	}
	p.facing = snapped(f32.Turn(&toFile, width(body.LeftShoulder).Add(width(body.LeftHip))).Cross(p.up), squareWithin)

	low, high := s.points.span(p.up, 0)
	if hasFloor {
		low = f32.Move(&toFile, floor.at).Dot(p.up)
	} else if soles := own.first(60_000).where(func(at mgl32.Vec3) bool { return at.Dot(p.up) > low-s.spacing/2 }); len(soles) > 0 {
		low, _ = soles.span(p.up, 0.002)
	}
	if p.unit, err = unitOf(high - low); err != nil {
		return nil, err
	}
	pelvis := f32.Move(&toFile, figure.joints[body.Pelvis])
	p.fromFile = frame(pelvis.Add(p.up.Mul(low-pelvis.Dot(p.up))), p.up.Cross(p.facing), p.up, p.unit.metres)
	p.points, p.clutter = own.moved(p.fromFile), 1-float32(len(own))/float32(len(all))
	if m := p.fromSketch(); hasFloor {
		p.floor = &plane{f32.Move(&m, floor.at), geom.Unit(f32.Turn(&m, floor.normal)), floor.thickness * f32.Turn(&m, up).Len()}
	}
	return p, nil
}

func (p *person) fromSketch() mgl32.Mat4 { return p.fromFile.Mul4(p.sketch.fromFile.Inv()) }

// snapped returns the direction of v, or an axis if one is within so many degrees of it.
func snapped(v mgl32.Vec3, degrees float64) mgl32.Vec3 {
	if v = geom.Unit(v); float64(v.Dot(nearestAxis(v))) > math.Cos(degrees*math.Pi/180) {
		return nearestAxis(v)
	}
	return v
}

func unitOf(height float32) (unit, error) {
	best := fileUnits[0]
	oddness := func(u unit) float64 { return math.Abs(math.Log(float64(height * u.metres / typical))) }
	for _, u := range fileUnits {
		if metres := height * u.metres; metres >= shortest && metres <= tallest && oddness(u) <= oddness(best) {
			best = u
		}
	}
	if metres := height * best.metres; metres < shortest || metres > tallest {
		return best, fmt.Errorf("the person is %.4g units tall, which is no height in metres, centimetres, millimetres, inches or feet; export it at its true size", height)
	}
	return best, nil
}

// findFloor looks for a plane among the points that are level with the figure's soles but clear of its feet.
func findFloor(all, figure cloud, upright mgl32.Vec3) (floor plane, found bool) {
	const fewest, band, aside = 50, 0.08, 0.06 // points, m, m
	sole, _ := figure.span(upright, 0)
	tree := geom.NewPointTree(figure)
	around := all.where(func(p mgl32.Vec3) bool {
		if mgl32.Abs(p.Dot(upright)-sole) > band {
			return false
		}
		_, onFoot := tree.Closest(p, aside)
		_, near := tree.Closest(p, 1)
		return near && !onFoot
	})
	if len(around) < fewest {
		return floor, false
	}
	level, _ := around.span(upright, 0.499)
	floor = plane{upright.Mul(level), upright, band / 2}.settled(around, 0.002)
	// Strays lie at every height, and make a plane as thick as the band that they were taken from.
	return floor, floor.thickness < band/2 && floor.normal.Dot(upright) > 0.97 && len(around.where(floor.holds)) >= fewest
}
