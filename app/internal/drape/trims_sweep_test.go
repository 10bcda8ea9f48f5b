//go:build sweep

package drape

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestEveryReadyGarmentTakesABelt(t *testing.T) {
	for i, garment := range scene.GarmentNames() {
		t.Run(garment, func(t *testing.T) {
			t.Parallel()
			f := dress(t, scene.Wear(garment))
			f.worn()
			for _, undone := range []bool{false, true} {
				frame := f.edit(trimmedWith([]string{"belt", "wide-belt"}[i%2], undone)).worn()
				t.Logf("undone %v: %d crossings", undone, frame.Crossings)
				if frame.Readings.FellOff || frame.Readings.Floor > 0 || frame.Outfit.Unsewn > 0 {
					t.Errorf("undone %v: %d stitches are open, and %+v", undone, frame.Outfit.Unsewn, frame.Readings)
				}
			}
		})
	}
}
