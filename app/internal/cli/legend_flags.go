package cli

import (
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// legendFlags are the flags that say how pressure is shown.
type legendFlags struct {
	Unit        *unitFlag  `placeholder:"kPa|mmHg" help:"The unit of pressure in pictures and on pages. Tables are always in kPa."`
	Scale       *scaleFlag `placeholder:"auto|log|KPA" help:"The pressure scale: one that follows the drape, a logarithmic one from 1 Pa to 5 kPa, or an even one up to a pressure, as in 2 or 15mmHg."`
	ColourBlind bool       `help:"Paint maps from navy to yellow, which reads alike with any kind of colour blindness."`
}

func (f legendFlags) apply(history *scene.History) {
	l := history.Scene().Workrooms.Fit.Legend
	if l.ColourBlind = l.ColourBlind || f.ColourBlind; f.Unit != nil {
		l.MmHg = bool(*f.Unit)
	}
	if f.Scale != nil {
		l.Logarithmic, l.Tops[scene.Pressure] = f.Scale.logarithmic, f.Scale.top
	}
	history.Do(scene.SetLegend(l))
}

// unitFlag is true for mmHg.
type unitFlag bool

// UnmarshalText reads the flag's value.
func (u *unitFlag) UnmarshalText(text []byte) error {
	unit, err := choose("unit", new(string(text)), []string{"kPa", "mmHg"}, strings.Clone)
	*u = err == nil && unit[0] == "mmHg"
	return err
}

type scaleFlag struct {
	logarithmic bool
	top         float32 // Pa
}

// UnmarshalText reads the flag's value.
func (s *scaleFlag) UnmarshalText(text []byte) (err error) {
	word := strings.ToLower(string(text))
	if s.logarithmic = word == "log"; word != "log" && word != "auto" {
		low, high := scene.Pressure.Range()
		s.top, err = view.ParsePressure(word, view.UnitOf(scene.Pressure, scene.Legend{}), low, high)
	}
	return err
}

type mapFlag scene.Map

// UnmarshalText reads the flag's value.
func (m *mapFlag) UnmarshalText(text []byte) error {
	found, err := choose("map", new(string(text)), scene.Maps(), scene.Map.String)
	if err == nil {
		*m = mapFlag(found[0])
	}
	return err
}
