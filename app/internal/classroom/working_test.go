package classroom

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/sim/springs"
)

var numeral = regexp.MustCompile(`−?\d+(\.\d+)?`)

// read returns the numbers in a line, as a student would read them.
func read(line string) (numbers []float64) {
	for _, text := range numeral.FindAllString(line, -1) {
		x, _ := strconv.ParseFloat(strings.ReplaceAll(text, "−", "-"), 64)
		numbers = append(numbers, x)
	}
	return numbers
}

// readVector returns the vector at the end of a line, in SI units.
func readVector(line string) r3.Vec {
	_, vector, _ := strings.Cut(line, "(")
	n := read(vector)
	if strings.HasSuffix(line, "mN") {
		return r3.Vec{X: n[0] / 1000, Y: n[1] / 1000, Z: n[2] / 1000}
	}
	return r3.Vec{X: n[0], Y: n[1], Z: n[2]}
}

// flying is a flag on which every force acts, and that the next step moves by those forces alone.
func flying(t *testing.T) student {
	return attend(t, "flag", "grid=6 correction=off integrator=semi-implicit-euler").wait(0.5)
}

// nextAcceleration takes a step, and returns how it changed each velocity.
func (s student) nextAcceleration() []r3.Vec {
	sheet := s.sheets[0]
	change := slices.Clone(sheet.Velocity)
	sheet.Step(1e-3)
	for i, v := range sheet.Velocity {
		change[i] = r3.Scale(1e3, r3.Sub(v, change[i]))
	}
	return change
}

func TestTheNumbersOfAMassAddUpToWhatMovesIt(t *testing.T) {
	s := flying(t)
	sheet, moved := s.sheet(), s.nextAcceleration()
	for mass := range sheet.Points {
		lines, sum := sheet.MassWorking(mass).Numbers, r3.Vec{}
		for _, line := range lines[:5] {
			sum = r3.Add(sum, readVector(line))
		}
		wantWithin(t, "the terms less F", r3.Norm(r3.Sub(sum, readVector(lines[5]))), 0, 1e-12)
		wantWithin(t, "F less its arrow", r3.Norm(r3.Sub(sum, precise(sheet.Forces[mass]))), 0, 4e-3) // five terms, each rounded to 1 mN at worst
		if !sheet.Pinned[mass] {
			wantWithin(t, "a less the step's", r3.Norm(r3.Sub(moved[mass], readVector(lines[6]))), 0, 0.05)
		}
	}
}

func TestTheTensionsOfTheSpringsAddUpToTheForcesOnTheMasses(t *testing.T) {
	sheet := flying(t).set("gravity=off wind=off drag=off").sheet()
	pulls := make([]r3.Vec, len(sheet.Points))
	for i, spring := range sheet.Springs {
		n := read(strings.Join(sheet.SpringWorking(i).Numbers, " "))
		k, length, rest, c, rate, hooke, damping, tension := n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]
		rounding := max(math.Abs(hooke), math.Abs(damping))/1000 + 1e-7
		wantWithin(t, "Hooke's term", hooke, k*(length-rest)-rounding, k*(length-rest)+rounding)
		wantWithin(t, "the damping term", damping, c*rate-rounding, c*rate+rounding)
		wantWithin(t, "the terms less T", hooke+damping-tension, -1e-12, 1e-12)
		pull := r3.Scale(tension, r3.Unit(precise(sheet.Points[spring.B].Sub(sheet.Points[spring.A]))))
		pulls[spring.A], pulls[spring.B] = r3.Add(pulls[spring.A], pull), r3.Sub(pulls[spring.B], pull)
	}
	for mass, pull := range pulls {
		wantWithin(t, "the tensions less the force", r3.Norm(r3.Sub(pull, precise(sheet.Forces[mass]))), 0, 5e-4)
	}
}

func TestEachSwitchTakesAwayItsOwnForce(t *testing.T) {
	const mass = 15
	// In still air, for otherwise the wind would also change the drag.
	for term, key := range map[int]string{1: "damping", 2: "gravity", 3: "wind", 4: "drag"} {
		s := flying(t).set("wind_m_per_s=0")
		on := s.sheet().MassWorking(mass).Numbers
		off := s.set(key + "=off").sheet().MassWorking(mass).Numbers
		if r3.Norm(readVector(on[term])) < 1e-4 || readVector(off[term]) != (r3.Vec{}) {
			t.Errorf("%s, and when off, %s", on[term], off[term])
		}
		rest := r3.Scale(1/s.sheets[0].Mass[mass], r3.Sub(readVector(on[5]), readVector(on[term])))
		wantWithin(t, "the step's acceleration without "+key+", less that of the other forces", r3.Norm(r3.Sub(s.nextAcceleration()[mass], rest)), 0, 0.02)
	}
	counts := map[string]int{"tensile": 60, "shear": 50, "bend": 48}
	for key, count := range counts {
		left := flying(t).set(key + "_springs=off").sheet().Springs
		if len(left) != 158-count || slices.ContainsFunc(left, func(s springs.Spring) bool { return strings.EqualFold(KindTitle(s.Kind), key) }) {
			t.Errorf("%d springs are left without the %s ones", len(left), key)
		}
	}
	bare := flying(t).set("tensile_springs=off shear_springs=off bend_springs=off gravity=off wind=off drag=off")
	wantWithin(t, "the acceleration with everything off", r3.Norm(bare.nextAcceleration()[mass]), 0, 0)
}
