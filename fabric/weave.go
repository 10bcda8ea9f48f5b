package fabric

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// weaveWords are the cloths whose names tell how they are made. The more particular come first.
var weaveWords = []struct {
	weave texture.Weave
	words string
}{
	{texture.Hide, "hide leather nappa"},
	{texture.Net, "net tulle mesh"},
	{texture.Felt, "felt melton fleece suede flannel nonwoven"},
	{texture.Pile, "pile velvet velour"},
	{texture.Rib, "rib ribbed"},
	{texture.Satin, "satin sateen charmeuse"},
	{texture.Twill, "twill denim gabardine serge drill herringbone"},
	{texture.Jersey, "jersey knit knits knitted interlock ponte tricot"},
	{texture.Plain, "plain woven weaves poplin"},
	{texture.Smooth, "smooth"},
}

func weaveIn(text string) (texture.Weave, bool) {
	said := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, known := range weaveWords {
		if slices.ContainsFunc(strings.Fields(known.words), func(word string) bool { return slices.Contains(said, word) }) {
			return known.weave, true
		}
	}
	return texture.Plain, false
}

// guessWeave goes by what is said of the fabric, or else by its figures.
func (f Fabric) guessWeave(said string) texture.Weave {
	const knitStretch = 300 // N/m; no woven gives so easily both ways
	for _, text := range []string{said, f.Name, f.Tags} {
		if weave, found := weaveIn(text); found {
			return weave
		}
	}
	switch {
	case max(f.Warp, f.Weft) < knitStretch:
		return texture.Jersey
	case f.Look.Gloss > 0.6:
		return texture.Satin
	}
	return texture.Plain
}

// guessYarns is how closely a cloth of the fabric's weight is usually set. Heavier yarn is thicker by the root of its weight.
func (f Fabric) guessYarns() mgl32.Vec2 {
	atPoplinWeight := [...]mgl32.Vec2{ // per cm
		texture.Smooth: {25, 25}, texture.Plain: {25, 25}, texture.Twill: {34, 26}, texture.Satin: {60, 40}, texture.Jersey: {14, 20}, texture.Rib: {14, 20},
		texture.Net: {3, 3}, texture.Pile: {35, 35}, texture.Felt: {22, 22}, texture.Hide: {14, 14},
	}[f.Look.Weave]
	return atPoplinWeight.Mul(100 * mgl32.Clamp(f32.Sqrt(0.175/f.Density), 0.4, 2.5))
}
