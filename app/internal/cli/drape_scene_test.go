package cli

import (
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestAScenesGarmentsKeepTheirCutAndTheirDrapeUnlessFlagsChangeThem(t *testing.T) {
	saved := scene.Default()
	saved.Garments[0].Source, saved.Garments[0].CutFor.Source, saved.Spacing, saved.Drape = "skirt", "160/68A", 0.06, new(scene.Drape)
	for flags, keepsDrape := range map[string]bool{"": true, "--wind 2 --fabric poplin": true, "--measure waist=72": false, "--pose t": false} {
		var all commands
		line, err := newParser(&all).Parse(strings.Fields("drape a.pintuck --out out " + flags))
		if err == nil {
			_, err = all.Drape.start(t.Context(), scene.NewHistory(saved), line)
		}
		if got := all.Drape.draped; err != nil || !got.Garments[0].SameCut(saved.Garments[0]) || (got.Drape != nil) != keepsDrape {
			t.Errorf("%q: got %+v, %v", flags, got, err)
		}
	}
}
