package export

import (
	"context"
	"io"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
)

// FitSheet is the name of the page that Fit writes.
const FitSheet = "fit.html"

// Fit writes a job's sheet and tables into dir. If it fails or is cancelled, what dir held before is still whole.
// It returns their summary, in those words.
func Fit(ctx context.Context, dir string, results *fit.Results, words fit.Words) (fit.Summary, error) {
	summary, err := results.Summarise(words)
	if err != nil {
		return summary, err
	}
	r := fitReport{results, summary.Tallies}
	err = atomicfile.Replace(ctx, dir, []atomicfile.File{
		{Name: FitSheet, Write: r.writeHTML}, {Name: "fit.json", Write: r.writeJSON},
		{Name: "fit.csv", Write: func(w io.Writer) error { return r.writeCSV(w, regionColumns, regionRows) }},
		{Name: "bodies.csv", Write: func(w io.Writer) error { return r.writeCSV(w, bodyColumns, bodyRows) }},
	})
	if err == nil {
		results.Tidy(dir)
	}
	return summary, err
}

// fitReport is written one wearer at a time, so that its size in memory does not grow with theirs.
type fitReport struct {
	*fit.Results
	tallies []fit.Tally
}

// basis says where a trial's figures come from.
func basis(t fit.Trial) string {
	switch {
	case t.Failure != "":
		return "failed"
	case t.Draped():
		return "draped"
	}
	return "estimated"
}

// reasons says why a trial does not fit, and is empty if it does.
func reasons(t fit.Trial, w fit.Words) []string {
	if t.Failure != "" {
		return []string{t.Failure}
	}
	_, sentences := t.Faults(w)
	return append([]string{}, sentences...)
}

func notices(r fit.Report, w fit.Words) []string {
	sentences := []string{}
	for _, n := range r.Notices {
		sentences = append(sentences, w.Notice(r, n))
	}
	return sentences
}
