package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

// trimFlags are the flags that colour and trim a garment.
type trimFlags struct {
	Colour    []colourFlag    `sep:"none" aliases:"color" placeholder:"HEX" help:"Dye the garment, as in '#1f2a48'. It goes with a --garment as --fabric does."`
	Colourway []string        `sep:"none" aliases:"colorway" placeholder:"NAME" help:"Dye it in one of its fabric's own colourways. It goes with a --garment as --fabric does."`
	Topstitch []threadFlag    `sep:"none" placeholder:"HEX|none" help:"Topstitch its seams in this colour, or leave them plain whatever the fabric. It goes with a --garment as --fabric does."`
	Accessory []accessoryFlag `sep:"none" placeholder:"NAME[,undone]" help:"Add buttons, a zip, a belt, a bow or a pocket, as in belt or shirt-buttons,undone. It may have ,width=MM and ,colour=HEX. It goes with a --garment as --fabric does."`
	Print     []printFlag     `sep:"none" placeholder:"NAME|FILE" help:"Print the garment with a built-in picture, such as gingham or daisies, or a PNG or JPEG. It may have ,width=MM and ,placed or ,all-over and ,embroidered or ,flat and ,block or ,half-drop or ,mirror. A stripe, check or dot may have ,ink=HEX and ,ground=HEX and ,share=PERCENT. It goes with a --garment as --fabric does."`

	colourways map[int]string // by garment; they wait until its fabric is known
}

// apply makes the edit of the nth use of a flag, if it is one of these.
func (f *trimFlags) apply(history *scene.History, flag string, nth, garment int) {
	switch flag {
	case "colour":
		history.Do(scene.SetColour(garment, string(f.Colour[nth])))
	case "colourway":
		if f.colourways == nil {
			f.colourways = map[int]string{}
		}
		f.colourways[garment] = f.Colourway[nth]
	case "topstitch":
		history.Do(scene.SetTopstitch(garment, string(f.Topstitch[nth])))
	case "accessory":
		history.Do(scene.AddAccessory(garment, scene.Accessory(f.Accessory[nth])))
	case "print":
		history.Do(scene.AddPrint(garment, scene.Print(f.Print[nth])))
	}
}

func (f *trimFlags) chooseColourways(history *scene.History) error {
	for layer, g := range history.Scene().Garments {
		name, asked := f.colourways[layer]
		if !asked {
			continue
		}
		var cloth fabric.Fabric
		if g.Fabric != "" {
			cloth, _ = drape.LoadFabric(g.Fabric) // it is refused when the garment is cut
		}
		way, found := cloth.Colourways.Named(name)
		if !found && (cloth.Name != "" || g.Fabric == "") {
			return fmt.Errorf("--colourway: the fabric of %s has none named %q; it has %s", g.Source, name, cmp.Or(string(cloth.Colourways), "none at all"))
		}
		history.Do(scene.SetColour(layer, way.Colour))
	}
	return nil
}

type threadFlag string

// UnmarshalText reads the flag's value.
func (f *threadFlag) UnmarshalText(text []byte) error {
	if *f = scene.NoTopstitch; strings.EqualFold(string(text), scene.NoTopstitch) {
		return nil
	}
	return (*colourFlag)(f).UnmarshalText(text)
}

type colourFlag string

// UnmarshalText reads the flag's value.
func (c *colourFlag) UnmarshalText(text []byte) error {
	var sample fabric.Fabric
	err := sample.Set(fabric.Colour, string(text))
	*c = colourFlag(sample.Text(fabric.Colour)) // in six digits, as a scene has it
	return err
}

type accessoryFlag scene.Accessory

// UnmarshalText reads the flag's value.
func (f *accessoryFlag) UnmarshalText(text []byte) (err error) {
	words := splitOptions(string(text))
	a, known := trims.AccessoryNamed(strings.TrimSpace(words[0]))
	if !known {
		return fmt.Errorf("there is no accessory named %q; they are %s", words[0], listed(trims.Accessories(), func(a scene.Accessory) string { return a.Name }))
	}
	for _, word := range words[1:] {
		switch option, value, _ := strings.Cut(strings.ToLower(strings.TrimSpace(word)), "="); {
		case option == "undone" && value == "" && a.Kind.Holds():
			a.Undone = true
		case option == "width":
			a.Width, err = millimetres(value)
		case option == "colour", option == "color":
			err = (*colourFlag)(&a.Colour).UnmarshalText([]byte(value))
		default:
			err = fmt.Errorf("%s cannot be %q; it takes width=MM and colour=HEX, and what holds cloth takes undone", a.Name, word)
		}
		if err != nil {
			return err
		}
	}
	*f = accessoryFlag(a)
	return a.Check()
}

type printFlag scene.Print

// UnmarshalText reads the flag's value. Options are taken from its end, so that a file's name may hold a comma.
func (f *printFlag) UnmarshalText(text []byte) (err error) {
	words, options := splitOptions(string(text)), map[string]string{}
	for ; len(words) > 1; words = words[:len(words)-1] {
		option, value, _ := strings.Cut(strings.ToLower(strings.TrimSpace(words[len(words)-1])), "=")
		if !slices.Contains([]string{"width", "placed", "all-over", "embroidered", "flat", "block", "half-drop", "mirror", "ink", "ground", "share"}, option) {
			break
		}
		options[option] = value
	}
	source := strings.Join(words, ",")
	p, builtin := trims.PrintNamed(source)
	if !builtin {
		p = scene.PrintOf(source)
	}
	has := func(option string) bool { _, given := options[option]; return given }
	p.Placed, p.Embroidered = has("placed") || p.Placed && !has("all-over"), has("embroidered") || p.Embroidered && !has("flat")
	if has("width") {
		if p.Width, err = millimetres(options["width"]); err != nil {
			return err
		}
	}
	for _, repeat := range scene.Repeats() {
		if has(repeat.String()) {
			p.Repeat, p.Placed = repeat, has("placed")
		}
	}
	if err := redraw(&p, options); err != nil {
		return err
	}
	*f = printFlag(p)
	_, err = trims.Load(p)
	return err
}

// redraw takes the options of a built-in stripe, check or dot.
func redraw(p *scene.Print, options map[string]string) (err error) {
	for _, option := range []string{"ink", "ground", "share"} {
		value, given := options[option]
		_, ruled := trims.UsualShare(p.Source)
		switch {
		case !given:
		case !ruled:
			err = fmt.Errorf("only a built-in stripe, check or dot takes %s, and %.200q is none", option, p.Source)
		case option == "ink":
			err = (*colourFlag)(&p.Ink).UnmarshalText([]byte(value))
		case option == "ground":
			err = (*colourFlag)(&p.Ground).UnmarshalText([]byte(value))
		default:
			percent, notNumber := decimal.Parse(strings.TrimSuffix(value, "%"))
			if p.Share = float32(percent / 100); notNumber != nil || percent == 0 {
				err = fmt.Errorf("a share is a percentage above 0, not %q", value)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// millimetres reads a width, and returns it in metres.
func millimetres(text string) (float32, error) {
	mm, err := decimal.Parse(strings.TrimSuffix(text, "mm"))
	if err != nil {
		return 0, fmt.Errorf("a width is a number of millimetres, not %q", text)
	}
	return float32(mm / 1000), nil
}
