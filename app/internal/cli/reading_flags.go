package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// readingFlags say how a DXF or an SVG pattern is to be read.
type readingFlags struct {
	Unit     []lengthUnitFlag `name:"pattern-unit" sep:"none" placeholder:"UNIT" help:"Take a DXF's or an SVG's numbers in one of ${units}, whatever it says."`
	Strip    []float64        `sep:"none" placeholder:"MM" help:"Take this much unmarked seam allowance off the pieces that have no sewing line."`
	LeaveOut []string         `sep:"none" placeholder:"A,B,…" help:"Leave out the pieces of these names, or all that have one in theirs."`
}

const widestAllowance = 100 // mm

func (f *readingFlags) check() error {
	for _, mm := range f.Strip {
		if !(mm >= 0 && mm <= widestAllowance) {
			return fmt.Errorf("--strip must be from 0 to %d mm, not %v", widestAllowance, mm)
		}
	}
	return nil
}

type lengthUnitFlag string

// UnmarshalText reads the flag's value.
func (u *lengthUnitFlag) UnmarshalText(text []byte) error {
	name := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(string(text)), "es"), "ch")
	found, err := choose("unit", &name, patternfile.Units(), func(unit string) string { return unit })
	if err == nil {
		*u = lengthUnitFlag(found[0])
	}
	return err
}

// reading is the flags that go with one garment.
type reading struct {
	patternfile.Options
	leaveOut []string
	given    bool
}

func (f *readingFlags) perGarment(line *kong.Context, garments int) []reading {
	all := make([]reading, garments)
	eachForGarment(line, garments, func(name string, nth, garment int) {
		r := &all[garment]
		switch name {
		case "pattern-unit":
			r.Unit = string(f.Unit[nth])
		case "strip":
			r.Strip = f.Strip[nth] / 1000
		case "leave-out":
			for piece := range strings.SplitSeq(f.LeaveOut[nth], ",") {
				if piece = strings.TrimSpace(piece); piece != "" {
					r.leaveOut = append(r.leaveOut, piece)
				}
			}
		default:
			return
		}
		r.given = true
	})
	return all
}

// apply reads the patterns that have not been read yet, and says how.
func (f *readingFlags) apply(history *scene.History, line *kong.Context) error {
	garments := history.Scene().Garments
	readings, used := f.perGarment(line, len(garments)), false
	for layer, g := range garments {
		if scene.KindOfFile(g.Source) != scene.PatternFile || g.Draft != nil {
			continue
		}
		d, notes, err := patternfile.Open(g.Source, readings[layer].Options, readings[layer].leaveOut...)
		if err != nil {
			return err
		}
		var spare []string
		for i, worn := range d.Worn() {
			if p := d.Pieces[i]; !worn && !p.LeftOut && p.Fault() == nil {
				spare = append(spare, p.Name)
			}
		}
		if notes = append(notes, fmt.Sprintf("it has no seams, so %d were suggested", len(d.Seams))); spare != nil {
			notes = append(notes, fmt.Sprintf("no place was found for %.300s", strings.Join(spare, ", ")))
		}
		tell(g.Source + ": " + strings.Join(notes, "; "))
		history.Do(scene.Redraft("", layer, nil, d))
		used = used || readings[layer].given
	}
	if !used && slices.ContainsFunc(readings, func(r reading) bool { return r.given }) {
		return errNothingToRead
	}
	return nil
}

var errNothingToRead = errors.New("--pattern-unit, --strip and --leave-out are for a DXF or an SVG file that is named on the command line")
