package classroom

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// Working is the equation of a spring or a mass, written out with its numbers.
type Working struct {
	Title   string
	Symbols []string // the equation
	Numbers []string // the same with numbers and units; each result is worked out from the figures as they are shown
	Note    string   // what else acts, or empty
}

// KindTitle names a kind of spring.
func KindTitle(kind springs.Kind) string { return [...]string{"Tensile", "Shear", "Bend"}[kind] }

// SpringWorking writes out the tension in one of the sheet's Springs.
func (v *Sheet) SpringWorking(spring int) Working {
	const digits = 4
	s, n := v.Springs[spring], &v.state
	span := r3.Sub(n.Position[s.B], n.Position[s.A])
	length, parting := r3.Norm(span), 0.0
	if length > 0 {
		parting = r3.Dot(r3.Sub(n.Velocity[s.B], n.Velocity[s.A]), span) / length
	}
	k, c := significant(s.Stiffness, digits), significant(s.Damping, digits)
	long, rest, rate := decimal(length, 5), decimal(s.Rest, 5), decimal(parting, 4)
	places := placesFor(max(math.Abs(k*(long-rest)), math.Abs(c*rate)), digits)
	hooke, damping := decimal(k*(long-rest), places), decimal(c*rate, places)
	w := Working{
		Title:   fmt.Sprintf("%s spring, strain %s %%", KindTitle(s.Kind), fixed(100*(length/s.Rest-1), 1)),
		Symbols: []string{"T = k × (L − Lo) + c × dL/dt"},
		Numbers: []string{
			fmt.Sprintf("T = %s N/m × (%s m − %s m)", figure(k, digits), fixed(long, 5), fixed(rest, 5)),
			fmt.Sprintf("   + %s N·s/m × %s m/s", figure(c, digits), fixed(rate, 4)),
			fmt.Sprintf("   = %s N + %s N", fixed(hooke, places), fixed(damping, places)),
			fmt.Sprintf("   = %s N", fixed(hooke+damping, places)),
		},
		Note: "Lo is its rest length. A tension above 0 pulls its ends together.",
	}
	if v.atLimit(s) {
		w.Note = "It is at the stretch limit, where the correction carries the rest of its load."
	}
	return w
}

func (v *Sheet) atLimit(s springs.Spring) bool {
	const nearly = 0.999
	n := &v.state
	return n.Correct && s.Longest > 0 && r3.Norm(r3.Sub(n.Position[s.A], n.Position[s.B])) > nearly*s.Longest
}

// MassWorking writes out Newton's second law for a mass. Each vector is (x, y, z), with y up.
func (v *Sheet) MassWorking(mass int) Working {
	const digits = 4
	n := &v.state
	touching := slices.DeleteFunc(slices.Clone(n.Springs), func(s springs.Spring) bool { return int(s.A) != mass && int(s.B) != mass })
	undamped := slices.Clone(touching)
	for i := range undamped {
		undamped[i].Damping = 0
	}
	// alone is the force on the mass in a network that has only some of the causes.
	force := make([]r3.Vec, len(n.Position))
	alone := func(part springs.Network) r3.Vec {
		part.Position, part.Velocity, part.Mass, part.Wind = n.Position, n.Velocity, n.Mass, n.Wind
		part.Forces(force)
		return force[mass]
	}
	hooke := alone(springs.Network{Springs: undamped})
	terms := []struct {
		name  string
		force r3.Vec
	}{
		{"springs", hooke},
		{"damping", r3.Sub(alone(springs.Network{Springs: touching}), hooke)},
		{"gravity", alone(springs.Network{Gravity: n.Gravity})},
		{"wind", alone(springs.Network{Triangles: n.Triangles, AirDensity: n.AirDensity})},
		{"drag", alone(springs.Network{Drag: n.Drag})},
	}
	largest := 0.0
	for _, term := range terms {
		largest = max(largest, r3.Norm(term.force))
	}
	unit, perSI := [2]string{"N", "kg"}, 1.0
	if largest < 1 {
		unit, perSI = [2]string{"mN", "g"}, 1000
	}
	places, m := placesFor(largest*perSI, digits), significant(n.Mass[mass]*perSI, digits)
	w := Working{
		Title:   fmt.Sprintf("Mass of %s g, moving at %s m/s", figure(1000*n.Mass[mass], digits), fixed(r3.Norm(n.Velocity[mass]), 3)),
		Symbols: []string{"F = springs + damping + gravity + wind + drag", "a = F / m"},
		Note:    v.alsoActing(mass, touching),
	}
	var sum r3.Vec
	for _, term := range terms {
		f := r3.Scale(perSI, term.force)
		f = r3.Vec{X: decimal(f.X, places), Y: decimal(f.Y, places), Z: decimal(f.Z, places)}
		sum, w.Numbers = r3.Add(sum, f), append(w.Numbers, fmt.Sprintf("%s = %s %s", term.name, vector(f, places), unit[0]))
	}
	w.Numbers = append(w.Numbers,
		fmt.Sprintf("F = %s %s", vector(sum, places), unit[0]),
		fmt.Sprintf("a = F / %s %s = %s m/s²", figure(m, digits), unit[1], vector(r3.Scale(1/m, sum), 2)))
	return w
}

func (v *Sheet) alsoActing(mass int, touching []springs.Spring) string {
	n := &v.state
	p := n.Position[mass]
	switch {
	case n.Pinned[mass]:
		return "It is held, so its pin pushes back with −F and it does not accelerate."
	case p.Y < 1.01*floorGap:
		return "It lies on the floor, which pushes back after each step."
	case r3.Norm(r3.Sub(p, r3.Vec{Y: sphereHeight})) < v.sphereReach:
		return "It lies on the sphere, which pushes back after each step."
	case slices.ContainsFunc(touching, v.atLimit):
		return "One of its springs is at the stretch limit, so the correction also moves it after each step."
	}
	return ""
}

// placesFor returns the decimal places that show so many digits of x, but no more than are worth reading.
func placesFor(x float64, digits int) int {
	const most = 7
	if x == 0 {
		return digits - 1
	}
	return min(max(digits-1-int(math.Floor(math.Log10(math.Abs(x)))), 0), most)
}

func decimal(x float64, places int) float64 {
	return math.Round(x*math.Pow10(places)) / math.Pow10(places)
}

func significant(x float64, digits int) float64 { return decimal(x, placesFor(x, digits)) }

// fixed writes a number with a true minus sign, and none before 0.
func fixed(x float64, places int) string {
	if x = decimal(x, places); x < 0 {
		return "−" + strconv.FormatFloat(-x, 'f', places, 64)
	}
	return strconv.FormatFloat(math.Abs(x), 'f', places, 64)
}

// figure writes up to so many digits of a number.
func figure(x float64, digits int) string {
	text := fixed(x, placesFor(x, digits))
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

func vector(v r3.Vec, places int) string {
	return fmt.Sprintf("(%s, %s, %s)", fixed(v.X, places), fixed(v.Y, places), fixed(v.Z, places))
}
