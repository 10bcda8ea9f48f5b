// Package trims lists the built-in accessories and prints, and draws or reads the prints' pictures.
package trims

import (
	"image"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// entry is what a catalogue says of a built-in trim.
type entry struct {
	about string
	tags  string // between spaces
}

type builtinAccessory struct {
	scene.Accessory
	entry
}

type builtinPrint struct {
	scene.Print
	entry
	draw  func(scene.Print) image.Image
	share float32 // of a stripe, a check or a dot, which can be drawn otherwise; else 0
}

func builtinAccessories() []builtinAccessory {
	made := func(name string, kind scene.AccessoryKind, mm float32, colour, about, tags string) builtinAccessory {
		return builtinAccessory{scene.Accessory{Name: name, Kind: kind, Width: mm / 1000, Colour: colour}, entry{about, tags}}
	}
	return []builtinAccessory{
		{scene.PlainButtons(), entry{"Small pearl buttons with four holes", "buttons fastening shirt pearl"}},
		made("horn-buttons", scene.Buttons, 20, "#4a3121", "Large dark buttons for a coat or a cardigan", "buttons fastening coat horn"),
		made("covered-buttons", scene.Buttons, 13, "", "Buttons in the colour of the cloth", "buttons fastening blouse matching"),
		made("zip", scene.Zip, 4, "", "A fine coil zip in the colour of the cloth", "zip zipper fastening dress matching"),
		made("brass-zip", scene.Zip, 7, "#c9a24d", "An exposed zip with brass teeth", "zip zipper fastening jacket metal"),
		made("belt", scene.Belt, 30, "#6b3f22", "A tan leather belt with a buckle", "belt leather waist buckle"),
		made("wide-belt", scene.Belt, 60, "#1d1b1c", "A wide black belt that cinches the waist", "belt leather waist buckle cinch"),
		made("bow", scene.Bow, 90, "#a3192e", "A red ribbon bow", "bow ribbon satin"),
		made("large-bow", scene.Bow, 180, "", "A large bow in the colour of the cloth", "bow sash matching"),
		made("patch-pocket", scene.Pocket, 105, "", "A breast pocket cut from the garment's own cloth", "pocket patch shirt"),
	}
}

func builtinPrints() []builtinPrint {
	repeat := func(name string, mm float32, draw func() image.Image, about, tags string) builtinPrint {
		return builtinPrint{scene.Print{Source: name, Width: mm / 1000}, entry{about, "print all-over " + tags}, func(scene.Print) image.Image { return draw() }, 0}
	}
	ruled := func(name string, mm float32, g geometric, about, tags string) builtinPrint {
		p := repeat(name, mm, nil, about, tags)
		p.draw, p.share = g.draw, float32(g.share)
		return p
	}
	motif := func(name string, mm float32, draw func() image.Image, about, tags string) builtinPrint {
		return builtinPrint{scene.Print{Source: name, Width: mm / 1000, Placed: true, Embroidered: true}, entry{about, "embroidery motif " + tags}, func(scene.Print) image.Image { return draw() }, 0}
	}
	return []builtinPrint{
		ruled("stripes", 20, geometric{stripes, cornblue, 0xfafafa, 0.5}, "Blue and white shirting stripes along the grain", "stripe shirting"),
		ruled("breton", 32, geometric{bands, navy, ivory, 0.375}, "Navy bands across ecru", "stripe nautical"),
		ruled("gingham", 30, geometric{gingham, scarlet, 0xfbf8f3, 0.5}, "A red and white check", "check summer"),
		ruled("check", 100, geometric{chequer, soot, ivory, 0.5}, "Black and ivory squares, each half as wide as the repeat", "check squares chequer"),
		ruled("dots", 50, geometric{dots, ivory, navy, 0.26}, "Ivory polka dots on navy", "spot polka"),
		repeat("floral", 180, floral, "Scattered flowers on the colour of the cloth", "flower summer"),
		repeat("tartan", 140, tartan, "A green and navy check with red and gold lines", "check plaid winter"),
		motif("daisies", 120, daisies, "A spray of three daisies", "flower"),
		motif("anchor", 70, anchor, "A gold anchor", "nautical"),
		motif("cherries", 70, cherries, "Two cherries and a leaf", "fruit"),
	}
}

// Accessories lists the built-in ones.
func Accessories() (all []scene.Accessory) {
	for _, a := range builtinAccessories() {
		all = append(all, a.Accessory)
	}
	return all
}

// Prints lists the built-in prints and embroideries. Each one's Source is its name.
func Prints() (all []scene.Print) {
	for _, p := range builtinPrints() {
		all = append(all, p.Print)
	}
	return all
}

// AccessoryNamed returns the built-in accessory of that name, in any letter case.
func AccessoryNamed(name string) (scene.Accessory, bool) {
	a, ok := findAccessory(name)
	return a.Accessory, ok
}

// PrintNamed returns the built-in print of that name, in any letter case.
func PrintNamed(name string) (scene.Print, bool) {
	p, ok := findPrint(name)
	return p.Print, ok
}

// UsualShare returns that of a built-in stripe, check or dot, and false for a print whose colours and share cannot be chosen.
func UsualShare(name string) (float32, bool) {
	p, _ := findPrint(name)
	return p.share, p.share > 0
}

// About returns a line on the built-in accessory or print of that name, and tags to find it by.
func About(name string) (about string, tags []string) {
	if a, ok := findAccessory(name); ok {
		return a.about, strings.Fields(a.tags)
	}
	p, _ := findPrint(name)
	return p.about, strings.Fields(p.tags)
}

func findAccessory(name string) (builtinAccessory, bool) {
	return find(builtinAccessories(), func(a builtinAccessory) bool { return strings.EqualFold(a.Name, name) })
}

func findPrint(name string) (builtinPrint, bool) {
	return find(builtinPrints(), func(p builtinPrint) bool { return strings.EqualFold(p.Source, name) })
}

func find[T any](all []T, wanted func(T) bool) (found T, ok bool) {
	if at := slices.IndexFunc(all, wanted); at >= 0 {
		return all[at], true
	}
	return found, false
}
