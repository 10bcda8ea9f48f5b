package export

import (
	"cmp"
	_ "embed" // the sheet
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

//go:embed fit.html.tmpl
var fitTemplate string

// fitPage is what the sheet's template reads.
type fitPage struct {
	fitReport
	Words   fit.Words
	Tallies []fit.Tally
	Key     view.Key
	Survey  survey // of a population

	failure error // of a pass over the outcomes
}

func (r fitReport) writeHTML(w io.Writer) (err error) {
	page := &fitPage{fitReport: r, Words: fit.Words{Legend: r.Legend}, Tallies: r.tallies, Key: view.NewGauge(scene.PressureMap, r.Legend, &drape.Frame{}, nil).Key()}
	if r.Population != "" {
		page.Survey = page.survey()
	}
	sheet, err := template.New(FitSheet).Funcs(template.FuncMap{
		"join":     strings.Join,
		"percent":  func(share float64) string { return fmt.Sprintf("%.1f", 100*share) },
		"along":    func(share float32) string { return fmt.Sprintf("%.1f", 100*share) },
		"minus":    func(a, b int) int { return a - b },
		"width":    func(b view.KeyBand) float32 { return b.To - b.From },
		"pressure": func(pascals float32) string { return page.Words.Pressure().Number(float64(pascals)) },
		"length":   page.Words.Length,
		"colour":   sizeColour,
	}).Parse(fitTemplate)
	if err != nil {
		return err
	}
	return cmp.Or(sheet.Execute(w, page), page.failure)
}

// Ramp is the legend's colours.
func (p *fitPage) Ramp() (colours []string) {
	const stops = 24
	for i := range stops + 1 {
		c := p.Key.Palette.Colour(float32(i) / stops)
		colours = append(colours, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	}
	return colours
}

// SpacingMM is the mesh's.
func (p *fitPage) SpacingMM() float64 { return scaled(p.Spacing, 1000, 1) }

func (p *fitPage) outcomes(yield func(fit.Outcome) bool) {
	for o, err := range p.Outcomes() {
		if p.failure = cmp.Or(p.failure, err); err != nil || !yield(o) {
			return
		}
	}
}

// fitting is one wearer's part of the sheet.
type fitting struct {
	fit.Wearer
	Answers []answer // by design
	Cards   [][]card // by size, and then by design
}

type answer struct {
	Design, Recommended, Nearest string
	Faults                       []string
}

type card struct {
	Design, Size      string
	Fits, Recommended bool
	Remarks           []string
	Pictures          []posePicture
	Rows              []regionRow
}

type posePicture struct {
	Pose string
	Data template.URL
}

// regionRow is a region in the pose in which it fits worst.
type regionRow struct {
	fit.Reading
	Name, Pose string
}

func (p *fitPage) answer(design int, advice fit.Advice) answer {
	best, found := advice.Best()
	a := answer{Design: p.Designs[design], Faults: reasons(advice[best], p.Words)}
	if a.Recommended, _ = advice.Recommended(); found {
		a.Nearest = advice[best].Size
	}
	return a
}

// Fittings yields each wearer's.
func (p *fitPage) Fittings() iter.Seq[fitting] {
	return func(yield func(fitting) bool) {
		for o := range p.outcomes {
			f := fitting{Wearer: o.Wearer, Cards: make([][]card, len(p.Sizes))}
			for d, advice := range o.Advice {
				f.Answers = append(f.Answers, p.answer(d, advice))
				for s, trial := range advice {
					c := p.card(trial)
					c.Design, c.Recommended = p.Designs[d], trial.Size == f.Answers[d].Recommended
					f.Cards[s] = append(f.Cards[s], c)
				}
			}
			if !yield(f) {
				return
			}
		}
	}
}

func (p *fitPage) card(t fit.Trial) card {
	c := card{Size: t.Size, Fits: t.Fits(), Remarks: reasons(t, p.Words)}
	for i, report := range t.Reports {
		for _, n := range report.Notices {
			if !n.Fault {
				c.Remarks = append(c.Remarks, p.Words.Notice(report, n))
			}
		}
		if t.Pictures != nil {
			c.Pictures = append(c.Pictures, posePicture{report.Pose, template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(t.Pictures[i]))})
		}
	}
	if t.Reports == nil {
		return c
	}
	for layer, g := range t.Reports[0].Garments {
		for _, region := range scene.Regions() {
			worst := slices.MaxFunc(t.Reports, func(a, b fit.Report) int {
				return cmp.Compare(a.Garments[layer].At(region).Peak, b.Garments[layer].At(region).Peak)
			})
			row := regionRow{worst.Garments[layer].At(region), region.Label(), worst.Pose}
			if len(worst.Garments) > 1 {
				row.Name += ", " + g.Name
			}
			if row.Taken() || row.Peak > 0 {
				c.Rows = append(c.Rows, row)
			}
		}
	}
	return c
}
