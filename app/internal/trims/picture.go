package trims

import (
	"fmt"
	"image"
	"os"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

// Picture draws the built-in print of that name, or else reads a PNG or JPEG file. Where it is clear, the cloth shows.
func Picture(source string) (image.Image, error) { return pictureOf(scene.Print{Source: source}) }

func pictureOf(wanted scene.Print) (image.Image, error) {
	source := wanted.Source
	if p, ok := findPrint(source); ok {
		return p.draw(wanted), nil
	}
	if _, err := os.Stat(source); err != nil && !strings.ContainsAny(source, `./\`) {
		var names []string
		for _, p := range Prints() {
			names = append(names, p.Source)
		}
		return nil, fmt.Errorf("there is no print or file named %q; the built-in ones are %s", source, strings.Join(names, ", "))
	}
	return picture.Read(source)
}

// Texture reads a picture that was inside another file, at a size that suits a print.
func Texture(data []byte) (*image.RGBA, error) {
	whole, err := picture.Decode(data)
	if err != nil {
		return nil, err
	}
	return picture.Shrunk(whole, finestPrint), nil
}
