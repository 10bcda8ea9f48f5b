package export

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The headers of bodies.csv and fit.csv. Columns may be added at the end, but never changed or removed.
var (
	bodyColumns = []string{
		"body", "line", "height_cm", "bust_cm", "waist_cm", "hip_cm", "design", "recommended", "nearest", "basis", "fits", "sizes_that_fit", "faults", "note",
	}
	regionColumns = []string{
		"body", "line", "design", "size", "basis", "recommended", "size_fits", "pose", "garment", "region",
		"body_cm", "cut_cm", "ease_cm", "mean_kpa", "peak_kpa", "load_n", "strain_percent", "verdict", "by_cm", "notices",
	}
)

// formulaStart finds where a spreadsheet would begin a formula, even one that parts cells at semicolons or tabs.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@])`)

// text is a cell that stays text.
func text(s string) string { return formulaStart.ReplaceAllString(s, "$1'$2") }

func orBlank[T float64 | string](value *T, write func(T) string) string {
	if value == nil {
		return ""
	}
	return write(*value)
}

func figure(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func ifKnown(x float64) string { return orBlank(given(x, x != 0), figure) }

func yesOrNo(yes bool) string { return map[bool]string{true: "yes", false: "no"}[yes] }

// writeCSV takes its rows from what fit.json has, so that the two cannot disagree.
func (r fitReport) writeCSV(w io.Writer, columns []string, rows func(wearerJSON) [][]string) error {
	table := csv.NewWriter(w)
	if err := table.Write(columns); err != nil {
		return err
	}
	for o, err := range r.Outcomes() {
		if err != nil {
			return err
		}
		for _, row := range rows(r.wearerJSON(o)) {
			if err := table.Write(append(row, make([]string, len(columns)-len(row))...)); err != nil {
				return err
			}
		}
	}
	table.Flush()
	return table.Error()
}

func bodyRows(w wearerJSON) (rows [][]string) {
	who := []string{text(w.Name), ifKnown(float64(w.Line)), ifKnown(w.Height), ifKnown(w.Bust), ifKnown(w.Waist), ifKnown(w.Hip)}
	if w.Error != "" {
		return [][]string{append(who, "", "", "", "failed", "", "", text(w.Error))}
	}
	for _, d := range w.Designs {
		nearest, fitting := d.Sizes[0], []string{}
		for _, t := range d.Sizes {
			if d.Nearest != nil && t.Size == *d.Nearest {
				nearest = t
			}
			if t.Fits {
				fitting = append(fitting, t.Size+" ("+t.Basis+")")
			}
		}
		rows = append(rows, slices.Concat(who, []string{
			text(d.Name), orBlank(d.Recommended, text), orBlank(d.Nearest, text), nearest.Basis, yesOrNo(nearest.Fits),
			text(strings.Join(fitting, " | ")), text(strings.Join(nearest.Faults, " | ")), text(w.Note),
		}))
	}
	return rows
}

func regionRows(w wearerJSON) (rows [][]string) {
	who := []string{text(w.Name), ifKnown(float64(w.Line))}
	failed := func(start []string, why string) []string {
		return slices.Concat(start, make([]string, len(regionColumns)-len(start)-1), []string{text(why)})
	}
	if w.Error != "" {
		return [][]string{failed(append(who, "", "", "failed"), w.Error)}
	}
	for _, d := range w.Designs {
		for _, t := range d.Sizes {
			trial := slices.Concat(who, []string{text(d.Name), text(t.Size), t.Basis, yesOrNo(d.Recommended != nil && *d.Recommended == t.Size), yesOrNo(t.Fits)})
			if t.Poses == nil {
				rows = append(rows, failed(trial, strings.Join(t.Faults, " | ")))
			}
			for _, p := range t.Poses {
				if len(p.Regions) == 0 { // it lies on the floor
					rows = append(rows, failed(slices.Concat(trial, []string{text(p.Pose)}), strings.Join(p.Notices, " | ")))
				}
				for _, r := range p.Regions {
					rows = append(rows, slices.Concat(trial, []string{
						text(p.Pose), text(r.Garment), r.Region, orBlank(r.Body, figure), orBlank(r.Cut, figure), orBlank(r.Ease, figure),
						figure(r.Mean), figure(r.Peak), orBlank(r.Load, figure), figure(r.Strain), r.Verdict, orBlank(r.By, figure), text(strings.Join(p.Notices, " | ")),
					}))
				}
			}
		}
	}
	return rows
}
