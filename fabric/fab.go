package fabric

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

// fabFile is the physics file of a U3M material, from Browzwear's FAB tester. The zero value has measured nothing.
type fabFile struct {
	Raw struct {
		M       float64  // g/m²
		L, W, B fabStrip // along the warp, the weft and the bias
	} `json:"raw_data"`
	Custom struct {
		Browzwear struct { // some files have its numbers as text
			Name, Category, Thickness wording
			Bend                      struct{ Length, Width wording }
			Composition               []struct {
				Fibre      wording `json:"fiber_name"` //nolint:misspell // as the format has it
				Percentage wording // from 0 to 1
			}
		}
	}
}

type fabStrip struct{ S1, S2 fabTest } // stretched from a short gap and from a long one

type fabTest struct {
	Length, Width float64     // cm
	Runs          [][]float64 `json:"samplesTree"` // each is distance in cm, force in grams, distance, force and so on
}

// stiffness is the tension at the end of the first pull, over the strain there, in N/m. It is 0 if there is no such pull.
func (s fabStrip) stiffness() float64 {
	const gramsPerCm = 0.980665 // N/m
	for _, t := range []fabTest{s.S2, s.S1} {
		if len(t.Runs) == 0 || len(t.Runs[0]) < 4 || t.Length <= 0 || t.Width <= 0 {
			continue
		}
		run := t.Runs[0]
		last := run[len(run)/2*2-2:]
		strain, tension := last[0]/t.Length-1, (last[1]-run[1])*gramsPerCm/t.Width // a run starts slack, so its first force is the gauge's zero
		if strain > 0 && tension > 0 {
			return tension / strain
		}
	}
	return 0
}

// shear follows from the bias, for which 4/E₄₅ = 1/G + 1/E₁ + 1/E₂ where pulling one yarn does not shorten the other, as in the solver.
func (m fabFile) shear() float64 {
	warp, weft, bias := m.Raw.L.stiffness(), m.Raw.W.stiffness(), m.Raw.B.stiffness()
	if min(warp, weft, bias) == 0 {
		return 0
	}
	return 1 / max(4/bias-1/warp-1/weft, 1/(4*bias))
}

func (w wording) number() float64 {
	x, _ := decimal.Parse(string(w))
	return x
}

// fabric takes what was not measured from a built-in fabric of the weave that is said, as estimates.
// The weight in g/m² and the thickness in mm are used in place of the file's, unless they are 0.
func (m fabFile) fabric(said string, weight, thickness float64) (Fabric, error) {
	const dyneCm = 0.1 // µN·m
	summary := m.Custom.Browzwear
	weave, _ := weaveIn(said + " " + string(summary.Category+" "+summary.Name))
	like, _ := Builtin(cmp.Or(map[texture.Weave]string{
		texture.Twill: "suiting", texture.Satin: "satin", texture.Jersey: "jersey", texture.Rib: "rib", texture.Net: "tulle",
		texture.Pile: "velvet", texture.Felt: "melton", texture.Hide: "leather",
	}[weave], "poplin"))
	f := like
	f.Name, f.About, f.Tags, f.YarnCount, f.Estimates = string(summary.Name), "", "", "", 1<<Friction|1<<WarpBending|1<<WeftBending
	measured := [Friction]float64{
		Weight: cmp.Or(weight, m.Raw.M), Thickness: cmp.Or(thickness, summary.Thickness.number()),
		WarpStretch: m.Raw.L.stiffness(), WeftStretch: m.Raw.W.stiffness(), Shear: m.shear(),
		WarpBending: dyneCm * summary.Bend.Length.number(), WeftBending: dyneCm * summary.Bend.Width.number(), // whose unit is not published
	}
	for p := Weight; p < Friction; p++ {
		value := measured[p]
		if value == 0 {
			f.Estimates |= 1 << p
			value = min(max(like.inLabUnits(p)*float64(f.Density/like.Density), properties[p].least), properties[p].most)
		}
		if err := f.setFigure(p, threeFigures(value)); err != nil {
			return f, fmt.Errorf("its measured %w", err)
		}
	}
	var fibres []string
	for _, part := range summary.Composition {
		fibres = append(fibres, share(part.Percentage.number(), string(part.Fibre)))
	}
	f.Look, _ = f.Look.Dyed(undyed)
	f.Look.Weave, f.Look.WeftColour, f.Look.BackColour = weave, mgl32.Vec3{}, mgl32.Vec3{}
	f.Fibre, f.Look.Yarns = strings.Join(fibres, ", "), f.guessYarns()
	return f, nil
}

const undyed = "#cfc8ba"

// threeFigures keeps a decimal too, for a weight.
func threeFigures(x float64) float64 {
	scale := max(math.Pow(10, 2-math.Floor(math.Log10(math.Abs(x)))), 10)
	return math.Round(x*scale) / scale
}
