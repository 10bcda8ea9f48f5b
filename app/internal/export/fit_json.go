package export

import (
	"bytes"
	"encoding/json"
	"io"
	"math"

	"github.com/pintuck-cloth/pintuck/app/internal/fit"
)

// These are fit.json. Other people's scripts read it, so fields may be added, but never changed or removed.
type (
	jobJSON struct {
		Band       string      `json:"band"`
		Limit      float64     `json:"limit_kpa"`
		Spacing    float64     `json:"spacing_mm"`
		Sizes      []string    `json:"sizes"`
		Poses      []string    `json:"poses"`
		Population string      `json:"population,omitempty"`
		Notes      []string    `json:"notes,omitempty"`
		Designs    []tallyJSON `json:"designs"`
	}
	tallyJSON struct {
		Name    string         `json:"name"`
		Tried   int            `json:"tried"`
		Covered int            `json:"covered"`
		Sizes   []shareJSON    `json:"sizes"`
		LeftOut map[string]int `json:"left_out_by_cause"`
	}
	shareJSON struct {
		Size      string  `json:"size"`
		Fits      int     `json:"fits"`
		Share     float64 `json:"share"`
		Estimated int     `json:"fits_estimated"`
		Best      int     `json:"best"`
	}
	wearerJSON struct {
		Name    string       `json:"name"`
		Line    int          `json:"line,omitempty"`
		Error   string       `json:"error,omitempty"`
		Note    string       `json:"note,omitempty"`
		Height  float64      `json:"height_cm,omitempty"`
		Bust    float64      `json:"bust_cm,omitempty"`
		Waist   float64      `json:"waist_cm,omitempty"`
		Hip     float64      `json:"hip_cm,omitempty"`
		Designs []adviceJSON `json:"designs,omitempty"`
	}
	adviceJSON struct {
		Name        string      `json:"name"`
		Recommended *string     `json:"recommended"`
		Nearest     *string     `json:"nearest"`
		Sizes       []trialJSON `json:"sizes"`
	}
	trialJSON struct {
		Size   string     `json:"size"`
		Basis  string     `json:"basis"`
		Fits   bool       `json:"fits"`
		Faults []string   `json:"faults"`
		Poses  []poseJSON `json:"poses,omitempty"`
	}
	poseJSON struct {
		Pose    string       `json:"pose"`
		Fits    bool         `json:"fits"`
		Notices []string     `json:"notices"`
		Regions []regionJSON `json:"regions"`
	}
	regionJSON struct {
		Garment string   `json:"garment"`
		Region  string   `json:"region"`
		Body    *float64 `json:"body_cm"`
		Cut     *float64 `json:"cut_cm"`
		Ease    *float64 `json:"ease_cm"`
		Mean    float64  `json:"mean_kpa"`
		Peak    float64  `json:"peak_kpa"`
		Load    *float64 `json:"load_n"`
		Strain  float64  `json:"strain_percent"`
		Verdict string   `json:"verdict"`
		By      *float64 `json:"by_cm"`
		Words   string   `json:"words"`
	}
)

// scaled converts a figure, and rounds it to so many decimals.
func scaled(x float32, times float64, decimals int) float64 {
	return math.Round(float64(x)*times*math.Pow10(decimals))/math.Pow10(decimals) + 0
}

func cm(metres float32) float64 { return scaled(metres, 100, 1) }

func given[T float64 | string](value T, known bool) *T {
	if !known {
		return nil
	}
	return &value
}

func (r fitReport) writeJSON(w io.Writer) error {
	job := jobJSON{
		Band: r.Band.String(), Limit: scaled(r.Band.Limit(), 1e-3, 1), Spacing: scaled(r.Spacing, 1000, 1),
		Sizes: r.Sizes, Poses: r.Poses, Population: r.Population, Notes: r.Notes,
	}
	for _, t := range r.tallies {
		tally := tallyJSON{Name: t.Design, Tried: t.Tried, Covered: t.Covered, LeftOut: map[string]int{}}
		for _, s := range t.Sizes {
			tally.Sizes = append(tally.Sizes, shareJSON{s.Size, s.Fits, scaled(float32(t.Share(s.Fits)), 1, 4), s.Estimated, s.Best})
		}
		for _, cause := range t.Causes {
			tally.LeftOut[cause.Name] = cause.Count
		}
		job.Designs = append(job.Designs, tally)
	}
	text, err := json.MarshalIndent(job, "", "  ")
	if err != nil {
		return err
	}
	before := append(bytes.TrimSuffix(text, []byte("\n}")), ",\n  \"bodies\": [\n    "...)
	for o, err := range r.Outcomes() {
		if err == nil {
			text, err = json.MarshalIndent(r.wearerJSON(o), "    ", "  ")
		}
		if err == nil {
			_, err = w.Write(append(before, text...))
		}
		if before = []byte(",\n    "); err != nil {
			return err
		}
	}
	_, err = io.WriteString(w, "\n  ]\n}\n")
	return err
}

func (r fitReport) wearerJSON(o fit.Outcome) wearerJSON {
	wearer := wearerJSON{o.Name, o.Line, o.Failure, o.Note, cm(o.Height), cm(o.Bust), cm(o.Waist), cm(o.Hip), nil}
	for d, advice := range o.Advice {
		best, found := advice.Best()
		design := adviceJSON{Name: r.Designs[d], Recommended: given(advice.Recommended()), Nearest: given(advice[best].Size, found)}
		for _, t := range advice {
			trial := trialJSON{Size: t.Size, Basis: basis(t), Fits: t.Fits(), Faults: reasons(t, fit.Words{})}
			for _, report := range t.Reports {
				trial.Poses = append(trial.Poses, poseJSON{report.Pose, report.Fits(), notices(report, fit.Words{}), regionsJSON(report)})
			}
			design.Sizes = append(design.Sizes, trial)
		}
		wearer.Designs = append(wearer.Designs, design)
	}
	return wearer
}

func regionsJSON(report fit.Report) []regionJSON {
	regions := []regionJSON{}
	for _, g := range report.Garments {
		for _, r := range g.Readings {
			regions = append(regions, regionJSON{
				Garment: g.Name, Region: r.Region.String(),
				Body: given(cm(r.Body), r.Taken()), Cut: given(cm(r.Cut), r.Taken()), Ease: given(cm(r.Ease()), r.Taken()),
				Mean: scaled(r.Mean, 1e-3, 4), Peak: scaled(r.Peak, 1e-3, 4), Load: given(scaled(r.Load, 1, 3), !report.Estimated), Strain: scaled(r.Strain, 100, 2),
				Verdict: r.Verdict.String(), By: given(cm(r.By), r.By > 0), Words: fit.Words{}.Sentence(r, report.Pose),
			})
		}
	}
	return regions
}
