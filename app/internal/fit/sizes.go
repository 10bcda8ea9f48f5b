package fit

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// SizeName returns the usual spelling of a size: one of a graded nest that the scene has, or else a size code.
func SizeName(sc scene.Scene, code string) (string, error) {
	var notInNest error
	for _, g := range sc.Garments {
		if at := g.Draft.SizeIndex(code); at >= 0 {
			return g.Draft.Sizes[at], nil
		} else if isNest(g) {
			_, err := g.Draft.InSize(code)
			notInNest = fmt.Errorf("%s: %w", filepath.Base(g.Source), err)
		}
	}
	size, err := measure.ParseSize(code)
	if notInNest != nil && (err != nil || !slices.ContainsFunc(sc.Garments, scene.Garment.MadeToMeasure)) {
		return "", notInNest
	}
	return size.String(), err
}

func isNest(g scene.Garment) bool { return g.Draft != nil && g.Draft.Sizes != nil }

// takesSize reports whether a garment can be cut in a size.
func takesSize(g scene.Garment, size string) bool {
	_, err := measure.ParseSize(size)
	return g.Draft.SizeIndex(size) >= 0 || g.MadeToMeasure() && err == nil
}

// SizesRound returns the codes of a size and of the two on either side of it, as a range is graded: by 5 cm of height and 4 of bust.
func SizesRound(middle measure.Size) (codes []string) {
	for step := float32(-2); step <= 2; step++ {
		values := middle.Values
		values[measure.Height] += 0.05 * step
		for _, girth := range []measure.Kind{measure.Bust, measure.Waist, measure.Hip} {
			values[girth] += 0.04 * step
		}
		codes = append(codes, measure.NearestSize(values, middle.Figure).String())
	}
	return slices.Compact(codes)
}

// sized cuts in a size all the garments that can be.
func sized(sc scene.Scene, size string) scene.Scene {
	for layer, g := range sc.Garments {
		if takesSize(g, size) {
			sc = sc.With(scene.CutFor(layer, size))
		}
	}
	return sc
}
