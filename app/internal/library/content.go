package library

import (
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	pictures "github.com/pintuck-cloth/pintuck/internal/picture"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

// content is what a module puts on the figure. There is one type for each Kind, and none is changed once made.
type content interface {
	wear(Target) scene.Edit
	worn(scene.Scene, Target) bool

	describe() (group, detail string)
	fields() []Field
	with(key, value string) (content, error) // key is that of one of its fields
	check() error                            // reads the files that it names
}

// labelled is content that carries its module's name into a scene.
type labelled interface {
	label(name string) (content, error)
}

// copyNamed returns the path of a copy of a file that goes by a module's name, for the window calls a file by its own.
func copyNamed(path, name string) (string, error) {
	data, err := pictures.ReadBytes(path)
	if err != nil {
		return "", err
	}
	return scenefile.Stash(strings.ReplaceAll(fileName(name), "-", "_")+filepath.Ext(path), data)
}

// Target is where on the figure a module goes.
type Target struct {
	Layer  int
	Pieces []string // that a fabric is for; none for the whole garment
	Add    int      // of a style: 0 in place of the layer, +1 as a new layer over it, -1 under it
}

// garment returns the layer, which is the zero Garment if the scene lacks it.
func (t Target) garment(sc scene.Scene) scene.Garment {
	if t.Layer < 0 || t.Layer >= len(sc.Garments) {
		return scene.Garment{}
	}
	return sc.Garments[t.Layer]
}

// take returns content from what a scene has on.
func take(kind Kind, sc scene.Scene, layer int, slot parts.Slot) (content, error) {
	g := Target{Layer: layer}.garment(sc.Clone())
	switch {
	case kind == Bodies:
		return figure{sc.Clone().Body}, nil
	case g.Source == "":
		return nil, fmt.Errorf("there is no garment in layer %d", layer+1)
	case kind == Styles:
		return outfit{garment: g}, nil
	case kind == Parts:
		return partOf(g, slot)
	case kind == Fabrics:
		return clothOf(g)
	case kind == Accessories:
		return lastAccessory(g)
	}
	return lastPrint(g)
}

// encode writes content as the file of a scene that wears it, which serves every kind and carries the files that it names.
func encode(c content) ([]byte, error) {
	return scenefile.Encode(scene.Default().With(c.wear(Target{})))
}

// decode reads what encode wrote. Its errors begin with name.
func decode(m Module, name string, data []byte) (content, error) {
	sc, err := scenefile.Decode(name, data)
	if err != nil {
		return nil, err
	}
	c, err := take(m.Kind, sc, 0, m.Slot())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return c, nil
}

// shown writes a figure that is held in other units, such as millimetres from metres with a scale of 1000.
func shown(value, scale float32) string {
	return strconv.FormatFloat(math.Round(float64(value*scale)*100)/100, 'f', -1, 64)
}

// number reads what shown writes.
func number(key, text string, least, most, scale float32) (float32, error) {
	value, err := decimal.Parse(text)
	if err != nil || float32(value) < least || float32(value) > most {
		return 0, fmt.Errorf("%s is %.40q, and must be a number from %v to %v", key, text, least, most)
	}
	return float32(value) / scale, nil
}

// dye reads a colour that may be left empty.
func dye(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	c, err := colorful.Hex("#" + strings.TrimPrefix(text, "#"))
	if err != nil {
		return "", fmt.Errorf(`colour is %.40q, and must be a hex colour such as "#3b4a8c", or empty for the cloth's own`, text)
	}
	return c.Hex(), nil
}
