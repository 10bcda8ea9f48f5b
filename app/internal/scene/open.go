package scene

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// Target says where in a scene an opened pattern, fabric or picture goes.
type Target interface {
	Garment(source string) Edit
	Fabric(source string) Edit
	Print(picture string) Edit
}

// Layer is the Target that stands for one whole garment.
type Layer int

// Garment replaces the layer.
func (l Layer) Garment(source string) Edit { return ChangeGarment(int(l), source) }

// Fabric makes the layer of a fabric.
func (l Layer) Fabric(source string) Edit { return SetFabric(int(l), source) }

// Print puts a picture on the layer.
func (l Layer) Print(path string) Edit { return AddPrint(int(l), PrintOf(path)) }

// UsualPrintWidth suits most pictures that do not say how large they are, m.
const UsualPrintWidth = 0.2

// PrintOf returns a user's picture as a print that repeats, at its true size if it states one.
func PrintOf(path string) Print {
	data, _ := picture.ReadBytes(path) // whatever reads the picture will say what is wrong
	if width, stated := picture.StatedWidth(data); stated {
		return Print{Source: path, Width: min(max(float32(math.Round(1e4*float64(width))/1e4), NarrowestPrint), WidestPrint)}
	}
	return Print{Source: path, Width: UsualPrintWidth}
}

// Open finds out what a file is meant to be, and returns how to put it into a scene. Reading it as that may still fail.
func Open(path string) (func(Target) Edit, error) {
	switch kind := KindOfFile(path); {
	case kind.HoldsBody():
		return func(Target) Edit { return SetBody(path) }, nil
	case kind == MotionFile:
		return func(Target) Edit { return SetMotion(path) }, nil
	case kind == PictureFile:
		return func(t Target) Edit { return t.Print(path) }, nil
	case kind == MaterialFile:
		return func(t Target) Edit { return t.Fabric(path) }, nil
	case kind == LightFile:
		return func(Target) Edit { return SetStudio(path) }, nil
	case kind == PatternFile:
		d, _, err := patternfile.Open(path, patternfile.Options{})
		return func(t Target) Edit { return WithDraft(t.Garment(path), path, d) }, err
	case kind == JSONFile:
		return openJSON(path)
	}
	return nil, fmt.Errorf("%s: not a kind of file that Pintuck opens: a scene (.pintuck), a pattern (.dxf .svg .json), a fabric (.json), a U3M material (.u3m .u3ma), a picture (.png .jpg), a light (.hdr), brush strokes (.strokes), a motion (.bvh) or a body (%s)",
		path, strings.Join(BodyExtensions(), " "))
}

func openJSON(path string) (func(Target) Edit, error) {
	data, err := userfile.Read(path)
	if err != nil {
		return nil, err
	}
	var keys struct {
		Pattern json.RawMessage `json:"pattern"`
		Weight  json.RawMessage `json:"weight_gsm"`
		Tester  json.RawMessage `json:"raw_data"`
	}
	switch err := userfile.DecodeJSON(path, data, &keys); {
	case err != nil:
		return nil, err
	case keys.Pattern != nil:
		return func(t Target) Edit { return t.Garment(path) }, nil
	case keys.Weight != nil || keys.Tester != nil:
		return func(t Target) Edit { return t.Fabric(path) }, nil
	}
	return nil, fmt.Errorf(`%s: neither a GarmentCode pattern, which has a "pattern", nor a fabric, which has a "weight_gsm"`, path)
}
