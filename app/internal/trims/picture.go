package trims

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"strings"

	"github.com/disintegration/imaging"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

const longestSide = 16384 // pixels

// Picture draws the built-in print of that name, or else reads a PNG or JPEG file. Where it is clear, the cloth shows.
func Picture(source string) (image.Image, error) {
	if p, ok := findPrint(source); ok {
		return p.draw(), nil
	}
	if _, err := os.Stat(source); err != nil && !strings.ContainsAny(source, `./\`) {
		var names []string
		for _, p := range Prints() {
			names = append(names, p.Source)
		}
		return nil, fmt.Errorf("there is no print or file named %q; the built-in ones are %s", source, strings.Join(names, ", "))
	}
	data, err := userfile.ReadBytes(source)
	if err != nil {
		return nil, err
	}
	picture, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return picture, nil
}

// Texture reads a picture that was inside another file, at a size that suits a print.
func Texture(data []byte) (*image.RGBA, error) {
	picture, err := decode(data)
	if err != nil {
		return nil, err
	}
	return shrunk(picture, finestPrint), nil
}

// decode goes by what the data holds, whatever its file is called, and turns a photograph the way that it was taken.
func decode(data []byte) (image.Image, error) {
	readSize := jpeg.DecodeConfig
	if bytes.HasPrefix(data, []byte("\x89PNG")) {
		readSize = png.DecodeConfig
	}
	size, err := readSize(bytes.NewReader(data))
	switch {
	case err != nil:
		return nil, fmt.Errorf("is not a PNG or JPEG picture that can be read: %w", err)
	case max(size.Width, size.Height) > longestSide:
		return nil, fmt.Errorf("is %d × %d pixels, over the limit of 16,384 a side", size.Width, size.Height)
	case min(size.Width, size.Height) < 1:
		return nil, fmt.Errorf("is %d × %d pixels, and so holds no picture", size.Width, size.Height)
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("is damaged or cut short: %w", err)
	}
	return picture, nil
}
