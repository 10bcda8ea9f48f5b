//go:build sweep

package drape

import (
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/reference"
)

// A change on the body should end as the same scene does when it is sewn afresh.
func TestSweepOfSwaps(t *testing.T) {
	type edits = []scene.Edit
	drag := func(slot parts.Slot, slider parts.Slider, to float32) (frames edits) {
		for i := range 20 {
			frames = append(frames, scene.SetSlider(0, slot, slider, to*float32(i+1)/20))
		}
		return frames
	}
	for name, c := range map[string]struct {
		worn    []string
		changes edits
	}{
		"sleeves":       {[]string{"dress"}, edits{part(0, parts.Sleeve, "puff")}},
		"bodice":        {[]string{"tea-dress"}, edits{part(0, parts.Bodice, "princess")}},
		"neckline":      {[]string{"dress"}, edits{part(0, parts.Neckline, "crew")}},
		"hood":          {[]string{"blouse"}, edits{part(0, parts.Collar, "hood")}},
		"skirt":         {[]string{"strapless"}, edits{part(0, parts.Skirt, "pencil")}},
		"trousers":      {[]string{"dress"}, edits{part(0, parts.Trousers, "wide")}},
		"waistband":     {[]string{"skirt"}, edits{part(0, parts.Waistband, "elastic")}},
		"belt":          {[]string{"t-shirt"}, edits{scene.AddAccessory(0, scene.Accessory{Kind: scene.Belt, Width: 0.04})}},
		"inner sleeves": {[]string{"t-shirt", "skirt"}, edits{part(0, parts.Sleeve, "long")}},
		"ease":          {[]string{"t-shirt"}, drag(parts.Bodice, parts.Ease, 1)},
		"sleeve length": {[]string{"shirt"}, drag(parts.Sleeve, parts.Length, -1)},
		"pleats":        {[]string{"pleated"}, drag(parts.Skirt, parts.Flare, -1)},
		"size":          {[]string{"tea-dress"}, edits{scene.CutFor(0, "175/96A")}},
		"a small body":  {[]string{"gown"}, edits{scene.SetBody("150/76A")}},
		"the man":       {[]string{"t-shirt", "trousers"}, edits{scene.SetBody("man")}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantAsIfFresh(t, edits{scene.Wear(c.worn...)}, c.changes...)
		})
	}
	t.Run("a scan", func(t *testing.T) {
		wantAsIfFresh(t, edits{scene.Wear("shirt-dress")}, scene.SetBody(reference.Path(t, "data/bodies/mean_all.obj")))
	})
	t.Run("in a walk", func(t *testing.T) {
		wantAsIfFresh(t, edits{scene.Wear("skirt"), scene.SetMotion("walk"), scene.HoldMotion(2)}, part(0, parts.Skirt, "pencil"))
	})
}

func wantAsIfFresh(t *testing.T, before []scene.Edit, changes ...scene.Edit) {
	f := dress(t, before...)
	f.worn()
	for _, change := range changes {
		f.edit(change).Step()
	}
	swapped, fresh := f.worn(), dress(t, slices.Concat(before, changes)...).worn()
	off, ratio := meanApart(swapped.Points, fresh.Points), swapped.Readings.P99Pressure/fresh.Readings.P99Pressure
	t.Logf("%.0f mm from a fresh drape, pressing %.2f times as hard, with %d creases against %d", 1000*off, ratio, swapped.creases(), fresh.creases())
	if off > 0.03 || ratio > 1.6 || ratio < 1/1.6 || swapped.creases() > 3*fresh.creases()/2+20 || swapped.Crossings > 0 || swapped.Outfit.Unsewn > 0 {
		t.Errorf("it is not as good, with %d crossings and %d stitches left open", swapped.Crossings, swapped.Outfit.Unsewn)
	}
}

func TestSweepOfSavedDrapes(t *testing.T) {
	for name, edits := range map[string][]scene.Edit{
		"a dress":            {},
		"two layers":         {scene.Wear("t-shirt", "skirt")},
		"strapless":          {scene.Wear("strapless")},
		"held in a motion":   {scene.Wear("skirt"), scene.SetMotion("walk"), scene.HoldMotion(2)},
		"after a whole clip": {scene.Wear("skirt"), scene.SetMotion("walk"), scene.PlayMotion(3.5)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dress(t, edits...).wantToReopenAsItIs()
		})
	}
}
