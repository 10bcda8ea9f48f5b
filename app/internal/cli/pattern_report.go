package cli

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// patternReport is what `pintuck pattern --json` prints. Fields are only ever added.
type patternReport struct {
	Name       string        `json:"name"`
	Pieces     []pieceReport `json:"pieces"`
	Seams      int           `json:"seams"`
	Suggested  int           `json:"suggested_seams"`
	Area       float64       `json:"area_cm2"`
	SewnArea   float64       `json:"sewn_area_cm2,omitzero"`
	Size       string        `json:"size,omitzero"`
	Sizes      []string      `json:"sizes,omitzero"`
	Unit       string        `json:"unit,omitzero"`
	UnitReason string        `json:"unit_reason,omitzero"`
	Width      float64       `json:"fabric_width_cm"`
	Length     float64       `json:"fabric_length_cm,omitzero"`
	TooNarrow  string        `json:"fabric_problem,omitzero"`
	Pages      int           `json:"pages,omitzero"`

	worn    *draft.Draft // as a file with no seams was suggested to be
	remarks []string
}

type pieceReport struct {
	Name     string  `json:"name"`
	Area     float64 `json:"area_cm2"`
	SewnArea float64 `json:"sewn_area_cm2,omitzero"`
	Quantity int     `json:"quantity"`
	OnFold   bool    `json:"on_fold"`
	Notches  int     `json:"notches"`
	Fault    string  `json:"fault,omitzero"`
}

func squareCentimetres(area float64) float64 { return math.Round(1e6*area) / 100 }

// measure fills in the figures of the sample size, for cloth so many centimetres wide.
func (r *patternReport) measure(f *patternfile.File, width float64) {
	size := f.Sizes[f.Sample]
	var area, sewn float64
	for _, p := range size.Pieces {
		r.Pieces = append(r.Pieces, pieceReport{p.Name, squareCentimetres(p.Area()), squareCentimetres(p.SewnArea()), p.Quantity, p.Fold != nil, len(p.Notches), p.Fault()})
		area, sewn = area+p.Area(), sewn+p.SewnArea()
	}
	r.Name, r.Size, r.Area, r.SewnArea, r.Width = f.Name, size.Name, squareCentimetres(area), squareCentimetres(sewn), width
	length, err := size.CutAs(cmp.Or(r.worn, new(draft.Draft))).FabricLength(width / 100)
	if r.Length = math.Round(100 * length); err != nil {
		r.TooNarrow = err.Error()
	}
}

func (r *patternReport) print() {
	const row = "%-32s %12s %12s  %s"
	printRow(row, "piece", "cut, cm²", "sewn, cm²", "")
	sewn := func(area float64) string { return strings.Replace(" "+fixed(area, 1), " 0.0", "", 1) }
	for _, p := range r.Pieces {
		cutting := fmt.Sprint("cut ", p.Quantity)
		if p.OnFold {
			cutting += " on the fold"
		}
		printRow(row, printable(p.Name), fixed(p.Area, 1), sewn(p.SewnArea), cutting)
	}
	printRow(row, userfile.Counted(len(r.Pieces), "piece"), fixed(r.Area, 1), sewn(r.SewnArea), "")
	if r.Unit == "" {
		fmt.Println("Seams:", r.Seams)
	} else {
		fmt.Printf("Unit: %s, because %s\nSeams: none in the file, and %d suggested\n", r.Unit, printable(r.UnitReason), r.Suggested)
	}
	if r.Sizes != nil {
		fmt.Println(printable(fmt.Sprintf("Size: %s, of %s", r.Size, strings.Join(r.Sizes, ", "))))
	}
	if r.TooNarrow != "" {
		fmt.Println("Fabric:", printable(r.TooNarrow))
	} else {
		fmt.Printf("Fabric: %.2f m of %g cm\n", r.Length/100, r.Width)
	}
	if r.Pages > 0 {
		fmt.Println("Pages:", r.Pages)
	}
}
