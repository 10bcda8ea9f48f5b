// Package fit says whether garments fit, and whom: sections, a report by region, advice on sizes, and sliders that put a fit right.
package fit

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Report is how an outfit fits one body in one pose.
type Report struct {
	Pose      string // as poseName has it
	Estimated bool   // from another body's drape
	Garments  []GarmentFit
	Notices   []Notice
}

// GarmentFit is one garment's share of a Report.
type GarmentFit struct {
	Name     string
	Readings []Reading // of the regions that it covers, in order
	Drafted  bool      // it was cut for a known body, so its readings have a Meant ease
	Taller   float32   // by which that body is than the wearer, m
	Length   float32   // of its cloth, from its top to its hem, m
	Levels   levels
}

// Reading is how one garment fits one region.
type Reading struct {
	Region scene.Region
	Tape
	Meant float32 // the ease that it has on the body that it was cut for, m

	Mean   float32 // pressure round the tape, or over the whole of the shoulders or the crotch, Pa
	Peak   float32 // the pressure that is reached over peakArea of the region, Pa
	Load   float32 // with which it presses on the whole region, N
	Strain float32 // round the tape, along whichever yarn is stretched more

	Verdict Verdict
	By      float32 // how much too small or too big, m; 0 if that cannot be told
}

// girthed reports whether its ease is that of a tape which goes all round.
func (r Reading) girthed() bool { return r.Taken() && hasGirth(r.Region) }

// Read reports on a frame of a scene. Ease is a tape's, and a tape is laid on a standing figure,
// so a frame in any other pose needs the report on the same scene as it stands.
func Read(frame *drape.Frame, sc scene.Scene, standing *Report) (Report, error) {
	figure := frame.Figure
	if figure.Measurements == nil {
		return Report{}, fmt.Errorf("%s: has no regions to report on: %w", sc.Body.Source, figure.Body.Unmeasured)
	}
	if n := len(frame.Outfit.Garments); n != len(sc.Garments) || standing != nil && n != len(standing.Garments) {
		return Report{}, errors.New("the garments are still being put on")
	}
	r, k, a := Report{Pose: poseName(sc), Notices: mishaps(frame)}, newKnife(frame), newAtlas(figure.Measurements)
	beneath := findBeneath(frame, a)
	for layer, g := range frame.Outfit.Garments {
		var stood GarmentFit
		if standing != nil {
			stood = standing.Garments[layer]
		} else if err := (tailor{k, a, layer}).measure(&stood, sc.Garments[layer]); err != nil {
			return Report{}, err
		}
		fit := GarmentFit{Name: g.Name, Drafted: stood.Drafted, Taller: stood.Taller, Length: stood.Length}
		if !frame.Readings.FellOff { // or its figures would be those of a heap round the ankles
			fit.Readings, fit.Levels = beneath.readings(&g, stood), beneath.levels(&g)
			r.Notices = append(r.Notices, fit.Levels.slips(stood.Levels, layer, standing == nil)...)
		}
		r.Garments = append(r.Garments, fit)
	}
	r.judge(sc.Workrooms.Fit.Band)
	return r, nil
}

// At returns the reading at a region, which has no figures if the garment does not cover that.
func (g GarmentFit) At(region scene.Region) Reading {
	if at := slices.IndexFunc(g.Readings, func(r Reading) bool { return r.Region == region }); at >= 0 {
		return g.Readings[at]
	}
	return Reading{Region: region}
}

// measure lays every tape, and compares the wearer with the body that the garment was cut for.
func (t tailor) measure(fit *GarmentFit, g scene.Garment) error {
	wearer, cutFor := t.atlas.Values(), t.atlas.Values()
	if _, fit.Drafted = g.Design(); fit.Drafted {
		b, err := bodies.Load(context.Background(), g.CutFor, nil)
		if err != nil {
			return err
		}
		cutFor, fit.Taller = b.Measurements.Values(), b.Measurements.Height-t.atlas.Height
	}
	for _, region := range scene.Regions() {
		r := Reading{Region: region, Tape: t.tape(region)}
		if r.Taken() && fit.Drafted {
			r.Meant = r.Cut - r.Body*cutFor[tapes[region]]/wearer[tapes[region]]
		}
		fit.Readings = append(fit.Readings, r)
	}
	fit.Length = t.length()
	fit.Levels = meantLevels(t.Frame, t.garment(), t.atlas, fit.Drafted)
	return nil
}
