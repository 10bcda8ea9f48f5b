package export

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/render"
)

// Shoot says how a drape is to be photographed. The zero value is as usual.
type Shoot struct {
	Lighting render.Lighting
	Size     image.Point   // of the portrait, pixels
	Clear    bool          // the portrait has no backdrop
	Camera   render.Camera // for the portrait, if it is not to be the whole figure

	Legend scene.Legend
	Maps   []scene.Map // besides the pressure
}

// UsualSize is a portrait's.
var UsualSize = image.Pt(1200, 1600)

// ParseSize reads a picture's, as in "2400x3200".
func ParseSize(text string) (size image.Point, err error) {
	sides := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("xX×* ", r) })
	for i, side := range []*int{&size.X, &size.Y} {
		if len(sides) == 2 {
			*side, err = strconv.Atoi(sides[i])
		}
		if len(sides) != 2 || err != nil {
			return size, fmt.Errorf("a picture's size is its width and height in pixels, as in 2400x3200, not %.40q", text)
		}
	}
	if err := picture.CheckSize(size); err != nil {
		return size, fmt.Errorf("the picture %w", err)
	}
	return size, nil
}
