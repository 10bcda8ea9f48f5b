package export

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

const pascalsPerKPa = 1000

func writePressureCSV(w io.Writer, frame *drape.Frame) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "x,y,z,kPa")
	for i, p := range frame.Points {
		fmt.Fprintf(out, "%s,%s,%s,%s\n", number(p[0]), number(p[1]), number(p[2]), number(frame.Pressure[i]/pascalsPerKPa))
	}
	return out.Flush()
}

// report is report.json. Other people's scripts read it, so fields may be added, but never changed or removed.
// Its figures are float32, which is all the precision that the solver has.
type report struct {
	Vertices  int     `json:"vertices"`
	Triangles int     `json:"triangles"`
	Settled   bool    `json:"settled"`
	FellOff   bool    `json:"fell_off"`
	Simulated float32 `json:"simulated_s"`
	Wall      float32 `json:"wall_s"`
	Step      float32 `json:"step_ms_median"`
	Solver    string  `json:"solver"`
	Kernels   string  `json:"kernels"`
	Rollbacks int     `json:"rollbacks"`
	Crossed   int     `json:"crossed_edges"`
	Pressure  struct {
		Max           float32 `json:"max"`
		P99           float32 `json:"p99"`
		MeanInContact float32 `json:"mean_in_contact"`
	} `json:"pressure_kpa"`
	Weight  float32 `json:"weight_n"`
	Support float32 `json:"support_n"`
	Floor   float32 `json:"floor_n"`
}

func writeReport(w io.Writer, frame *drape.Frame, outcome drape.Outcome) error {
	readings := frame.Readings
	r := report{
		Vertices:  len(frame.Points),
		Triangles: len(frame.Outfit.Triangles),
		Settled:   outcome.Settled,
		FellOff:   readings.FellOff,
		Simulated: float32(outcome.Simulated),
		Wall:      float32(outcome.Wall.Seconds()),
		Step:      float32(frame.StepMs),
		Solver:    frame.Solver.String(),
		Kernels:   frame.Kernels,
		Rollbacks: frame.Rollbacks,
		Crossed:   frame.Crossings,
		Weight:    float32(readings.Weight),
		Support:   float32(readings.Support),
		Floor:     float32(readings.Floor),
	}
	r.Pressure.Max = float32(readings.MaxPressure / pascalsPerKPa)
	r.Pressure.P99 = float32(readings.P99Pressure / pascalsPerKPa)
	r.Pressure.MeanInContact = float32(readings.MeanPressure / pascalsPerKPa)
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// KPa writes a pressure in pascals for people: in kPa, to the pascal if it is light.
func KPa(pascals float64) string {
	if pascals < pascalsPerKPa {
		return fmt.Sprintf("%.3f kPa", pascals/pascalsPerKPa)
	}
	return fmt.Sprintf("%.2f kPa", pascals/pascalsPerKPa)
}
