package patternfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/units"
)

// metresIn gives each unit that a user may choose. The last three are an SVG's: CSS's pixel, Inkscape's before 0.92, and Illustrator's.
var metresIn = map[string]float64{"mm": 0.001, "cm": 0.01, "in": inch, "m": 1, "96dpi": inch / 96, "90dpi": inch / 90, "72dpi": inch / 72}

const inch = units.Inch

// Units lists those that a file's numbers can be taken in.
func Units() []string { return []string{"mm", "cm", "in", "m", "96dpi", "90dpi", "72dpi"} }

func chosenUnit(unit string) draft.Reading {
	return draft.Reading{Unit: unit, Why: "you chose it", Chosen: true}
}

// evidence is what a DXF file tells of its unit.
type evidence struct {
	stated, says string  // the unit, and the file's words for it
	largest      float64 // the longest side of any piece, in the file's numbers
	pieces       int
	writer       string // "clo", "pintuck" or ""
}

func (e evidence) unit() draft.Reading {
	const usual = 0.75 // m, of a garment's largest piece
	likeliest := slices.MinFunc([]string{"mm", "cm", "in", "m"}, func(a, b string) int {
		miss := func(unit string) float64 { return math.Abs(math.Log(e.largest * metresIn[unit] / usual)) }
		return cmp.Compare(miss(a), miss(b))
	})
	size := func(unit string) string { return fmt.Sprintf("%.4g cm", 100*e.largest*metresIn[unit]) }
	// CLO writes METRIC for centimetres too. From any other program, only a whole garment that is doll-sized is doubted.
	tiny := e.writer == "clo" && e.largest < 250 || e.writer == "" && e.pieces >= 3 && e.largest < 130
	switch {
	case e.stated == "":
		return draft.Reading{Unit: likeliest, Why: "the file names no unit, and this one makes its largest piece " + size(likeliest) + " long"}
	case e.stated == "mm" && tiny:
		return draft.Reading{Unit: "cm", Why: fmt.Sprintf("the file says %s, but in mm its largest piece would be only %s long", e.says, size("mm"))}
	}
	return draft.Reading{Unit: e.stated, Why: fmt.Sprintf("the file says %s, which makes its largest piece %s long", e.says, size(e.stated))}
}
