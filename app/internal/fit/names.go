package fit

import (
	"fmt"
	"math"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// Stem is scene.Stem for a source that may be empty or a size, whose slash parts no folder.
func Stem(source string) string {
	if source == "" || measure.LooksLikeSize(source) {
		return source
	}
	return scene.Stem(source)
}

// BodyName tells a body by its source, and by what was asked of it.
func BodyName(b scene.Body) string {
	name := Stem(b.Source)
	if b.Row > 0 {
		name += fmt.Sprintf(", row %d", b.Row+1)
	}
	for _, kind := range measure.Kinds() {
		if value := b.Asked[kind]; value != 0 {
			name += fmt.Sprintf(", %s %.4g", strings.ToLower(kind.Label()), math.Round(10*float64(kind.Shown(value, false)))/10)
		}
	}
	return name
}
