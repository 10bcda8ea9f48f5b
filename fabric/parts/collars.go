package parts

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// collarNecklines lists the necklines that each collar can be set on.
var collarNecklines = map[string][]string{
	"peter-pan": {"crew", "scoop", "v"},
	"shirt":     {"crew"},
	"stand":     {"crew"},
	"hood":      {"crew", "v"},
}

const (
	collarAngle = -150 * math.Pi / 180 // from flat
	// collarRoll is how far a flat collar's shoulder seam is swung down from the body's, in radians.
	// That shortens its outer edge, which then rides up and lifts it off the shoulder.
	collarRoll = 0.08
)

func draftCollar(w *workroom, s sizes, b bodice, c Choice) {
	w.cutAs(Collar, c.Part)
	switch {
	case c.is("peter-pan"):
		draftFlatCollar(w, s, b, c)
	case c.is("hood"):
		draftHood(w, s, b, c)
	default:
		draftStandingCollar(w, s, b, c)
	}
}

// roundNeck adds a piece that goes round the back of the neck, or the two that meet at the front.
// Their origin hangs so far above the side of the neck, and so far outside the bodice.
func (w *workroom) roundNeck(name string, half *outline, f facing, above, outside float64) panel {
	place := w.fromShoulder(f)
	place.Origin = place.Origin.Add(mgl32.Vec3{0, float32(above), float32(f) * float32(outside)})
	if f == back {
		return w.onFold(name, half, f, place)
	}
	return w.pair(name, half, f, both(place))
}

// draftFlatCollar lays a Peter Pan collar on the bodice's face.
func draftFlatCollar(w *workroom, s sizes, b bodice, c Choice) {
	width := min(c.ranging(Length, 0.13, 0.19, 0.23)*s.neck, max(0.75*b.halves[0].length(shoulder), 0.1*s.neck))
	var collars [2]panel
	for i, f := range facings {
		collars[i] = w.roundNeck("collar", flatCollarHalf(b.halves[i], width, f), f, 1*cm, 1*cm)
		w.turnOver(b.necks[i], collars[i], neckline, collarAngle)
	}
	w.join(collars[0], collars[1], shoulder)
}

// flatCollarHalf traces a body's neckline, and draws a collar of that width outside it, with a rounded leaf at the front.
func flatCollarHalf(body *outline, width float64, f facing) *outline {
	neck, centre := body.edge(neckline)
	tip, side := body.edge(shoulder)
	along := plane.Of(tip.From).Sub(side).Turn(-collarRoll)
	outer := side.Add(along.Scale(width / along.Len()))

	var o *outline
	if f == front {
		o = startAt(centre)
		leaf := centre.Add(at(0.8*width, -0.95*width))
		o.curve(free, centre.Add(at(0.1*width, -0.5*width)), leaf.Sub(at(0.5*width, 0.1*width)), leaf)
		o.curve(free, leaf.Add(at(0.4*(side.X+width), 0.18*width)), outer.Add(at(0, 0.55*(leaf.Y-outer.Y))), outer)
	} else {
		o = startAt(centre.Sub(at(0, width)))
		o.curve(free, o.end.Add(at(0.55*outer.X, 0)), outer.Add(at(-0.15*width, 0.6*(o.end.Y-outer.Y))), outer)
	}
	o.straight(shoulder, side)
	o.draw(neckline, neck.Curve, centre)
	return o
}

// draftStandingCollar sews a band upright on the neckline. That is a mandarin collar, and a shirt's has a fall turned down over it.
func draftStandingCollar(w *workroom, s sizes, b bodice, c Choice) {
	name, height := "collar", c.ranging(Length, 0.08, 0.11, 0.14)*s.neck
	if c.is("shirt") {
		name, height = "collar stand", c.ranging(Length, 0.065, 0.075, 0.09)*s.neck
	}
	var stands, falls [2]panel
	for i, f := range facings {
		stand := standHalf(b.halves[i].length(neckline), height, f, c.is("stand"))
		stands[i] = w.roundNeck(name, stand, f, 0, 0)
		w.join(b.necks[i], stands[i], neckline)
		if c.is("shirt") {
			falls[i] = w.roundNeck("collar", fallHalf(stand.length(standTop), height+c.ranging(Length, 0.03, 0.045, 0.07)*s.neck, f, c), f, height, 1*cm)
			w.turnOver(stands[i], falls[i], standTop, collarAngle)
		}
	}
	w.join(stands[0], stands[1], shoulder)
	if c.is("shirt") {
		w.join(falls[0], falls[1], shoulder)
	}
}

// standHalf curves up from the centre, so that its top is the shorter edge and leans in to the neck.
func standHalf(length, height float64, f facing, rounded bool) *outline {
	angle := 0.3
	if f == front {
		angle = 0.5
	}
	centre := at(0, length/angle)
	o := startAt(at(0, 0))
	o.swing(neckline, centre, angle)
	o.straight(shoulder, o.end.Towards(centre, height/centre.Y))
	switch {
	case f == back:
		o.swing(standTop, centre, -angle)
	case rounded:
		o.swing(standTop, centre, height/centre.Y-angle)
		o.round(free, at(0.1*height, height), 0.6, o.start())
	default:
		o.swing(standTop, centre, 0.5*cm/centre.Y-angle)
		o.straight(free, o.start())
	}
	return o
}

// fallHalf hangs from an edge of that length through the origin, and curves more than a stand so that it spreads over the shoulders.
func fallHalf(length, depth float64, f facing, c Choice) *outline {
	angle := 0.6
	if f == front {
		angle = 0.85
	}
	centre := at(0, length/angle)
	side, outer := centre.Add(at(0, -centre.Y).Turn(angle)), centre.Add(at(0, -centre.Y-depth).Turn(angle))
	o := startAt(at(0, -depth))
	if f == front {
		o = startAt(at(0.5*cm, 0))
		tip := at(0, -1.55*depth).Turn(c.ranging(Flare, 0.3, 0.5, 0.75)).Add(o.end)
		o.straight(free, tip)
		o.round(free, outer.Sub(at(0.4*tip.To(outer), 0).Turn(angle-0.1)), 0.66, outer)
		o.straight(shoulder, side)
		o.draw(standTop, pattern.Arc(-angle), o.start())
		return o
	}
	o.swing(free, centre, angle)
	o.straight(shoulder, side)
	o.swing(standTop, centre, -angle)
	return o
}
