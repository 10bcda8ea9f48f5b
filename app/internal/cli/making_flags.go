package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

type pieceFlag scene.PieceFabric

// UnmarshalText reads the flag's value.
func (p *pieceFlag) UnmarshalText(text []byte) error {
	name, fabric, _ := strings.Cut(string(text), "=")
	if p.Name, p.Fabric = strings.TrimSpace(name), strings.TrimSpace(fabric); p.Name == "" || p.Fabric == "" {
		return fmt.Errorf("needs a piece and a fabric, as in sleeve=denim, not %q", text)
	}
	return nil
}

type elasticFlag struct {
	opening scene.Opening
	scene.Elastic
}

// UnmarshalText reads the flag's value.
func (e *elasticFlag) UnmarshalText(text []byte) error {
	name, amount, named := strings.Cut(strings.ToLower(string(text)), "=")
	if !named {
		name, amount = scene.Waist.String(), name
	}
	at := slices.IndexFunc(scene.Openings(), func(o scene.Opening) bool { return o.String() == name })
	if at < 0 {
		return fmt.Errorf("there is no opening named %q; they are %s", name, listed(scene.Openings(), scene.Opening.String))
	}
	if e.opening, e.Chosen = scene.Openings()[at], true; amount == "none" {
		return nil
	}
	// Under 1 it is most likely a share, and meant to be a hundred times more.
	percent, err := decimal.Parse(strings.TrimRight(amount, " %"))
	if err != nil || percent != 0 && !(percent >= 1 && percent <= 100*scene.MaxElastic) {
		return fmt.Errorf("must be none or a percentage from 1 to %v, not %q", 100*scene.MaxElastic, amount)
	}
	e.Shorter = float32(percent / 100)
	return nil
}

type foldFlag float32

// UnmarshalText reads the flag's value.
func (f *foldFlag) UnmarshalText(text []byte) error {
	degrees, err := decimal.Parse(strings.TrimSuffix(string(text), "°"))
	if err != nil || !(degrees >= 1 && degrees <= 180) {
		return fmt.Errorf("must be from 1 to 180 degrees, not %q", text)
	}
	*f = foldFlag(degrees)
	return nil
}

// making says how a garment was made up, so that an elastic or an angle that found no place does not pass unseen.
func making(g drape.Garment) string {
	var text strings.Builder
	for _, opening := range scene.Openings() {
		if shorter, _ := g.Elastic(opening); shorter > 0 {
			fmt.Fprintf(&text, ", elastic %.0f %% shorter at the %s", 100*shorter, opening)
		}
	}
	if angle := g.FoldAngle(); angle > 0 {
		fmt.Fprintf(&text, ", folds of %.0f°", angle)
	}
	return text.String()
}
