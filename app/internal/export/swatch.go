package export

import (
	"context"
	"image"
	"strings"
	"unicode"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// FabricFile is the name of the one file, among a swatch's, that Pintuck needs.
const FabricFile = "fabric.json"

// Swatch writes a fabric file into dir, with its maps and those of its colourways as pictures for other programs.
// If it fails or is cancelled, what dir held before is still whole.
func Swatch(ctx context.Context, dir string, f fabric.Fabric) error {
	files := []atomicfile.File{{Name: FabricFile, Write: atomicfile.Bytes(f.Encode())}}
	add := func(name string, picture image.Image) {
		files = append(files, atomicfile.File{Name: name + ".png", Write: asPNG(picture)})
	}
	if f.Look.HasMaps() {
		maps := f.Look.Maps()
		add("colour", maps.Colour)
		add("height", maps.Heights())
		add("normal", maps.Normals())
		add("roughness", maps.Roughness(f.Look.Roughness))
		taken := map[string]bool{}
		for _, way := range f.Colourways.List() {
			name := "colour-" + strings.Join(strings.FieldsFunc(strings.ToLower(way.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
			for taken[name] {
				name += "_"
			}
			dyed, _ := f.Look.Dyed(way.Colour) // which was read as a colour
			taken[name] = true
			add(name, dyed.Maps().Colour)
		}
	}
	return atomicfile.Replace(ctx, dir, files)
}
