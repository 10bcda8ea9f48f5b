package cli

import (
	"fmt"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

type sectionFlag struct {
	fit.Place
	name string
}

// UnmarshalText reads the flag's value.
func (s *sectionFlag) UnmarshalText(text []byte) error {
	name, amount, acrossLimb := strings.Cut(string(text), "=")
	if !acrossLimb {
		name, amount = fit.Level.String(), name
	}
	limb, err := choose("place", new(strings.NewReplacer("_", "-", " ", "-").Replace(strings.TrimSpace(name))), fit.Limbs(), fit.Limb.String)
	if err != nil {
		return err
	}
	at, err := decimal.Parse(strings.TrimRight(amount, " %cm"))
	if err != nil || at < 0 || limb[0] != fit.Level && at > 100 {
		return fmt.Errorf("needs a height in cm, or a limb and a percentage of the way down it, as in 95 or left-leg=70, not %q", text)
	}
	s.Place, s.name = fit.Place{Limb: limb[0], At: float32(at) / 100}, fmt.Sprintf("%g cm from the floor", at)
	if s.Limb != fit.Level {
		s.name = fmt.Sprintf("%g %% down the %s", at, strings.ReplaceAll(s.Limb.String(), "-", " "))
	}
	return nil
}

func (s sectionFlag) print(frame *drape.Frame) {
	section, err := fit.CutAt(frame, s.Place)
	if err != nil {
		tell(err.Error())
		return
	}
	var w fit.Words
	fmt.Printf("Section %s:\n", s.name)
	for _, r := range section.Rings {
		fmt.Printf("  %s: body %s cm, cut %s, worn %s, ease %s, mean %s\n", printable(frame.Outfit.Garments[r.Layer].Name),
			w.Length(r.Body), w.Length(r.Cut), w.Length(r.Worn), w.Ease(r.Ease()), export.KPa(float64(r.Pressure)))
	}
	for _, girth := range section.Bare {
		fmt.Printf("  no cloth all round: body %s cm\n", w.Length(girth))
	}
	if section.Skin == nil {
		fmt.Println("  it misses the body")
	}
}
