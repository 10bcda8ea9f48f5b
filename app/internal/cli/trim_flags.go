package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// trimFlags are the flags that colour and trim a garment.
type trimFlags struct {
	Colour    []colourFlag    `sep:"none" aliases:"color" placeholder:"HEX" help:"Dye the garment, as in '#1f2a48'. It goes with a --garment as --fabric does."`
	Accessory []accessoryFlag `sep:"none" placeholder:"NAME[,undone]" help:"Add buttons, a zip, a belt, a bow or a pocket, as in belt or shirt-buttons,undone. It may have ,width=MM and ,colour=HEX. It goes with a --garment as --fabric does."`
	Print     []printFlag     `sep:"none" placeholder:"NAME|FILE" help:"Print the garment with a built-in picture, such as gingham or daisies, or a PNG or JPEG. It may have ,width=MM and ,placed or ,all-over and ,embroidered or ,flat. It goes with a --garment as --fabric does."`
}

// apply makes the edit of the nth use of a flag, if it is one of these.
func (f *trimFlags) apply(history *scene.History, flag string, nth, garment int) {
	switch flag {
	case "colour":
		history.Do(scene.SetColour(garment, string(f.Colour[nth])))
	case "accessory":
		history.Do(scene.AddAccessory(garment, scene.Accessory(f.Accessory[nth])))
	case "print":
		history.Do(scene.AddPrint(garment, scene.Print(f.Print[nth])))
	}
}

type colourFlag string

// UnmarshalText reads the flag's value.
func (c *colourFlag) UnmarshalText(text []byte) error {
	*c = colourFlag("#" + strings.ToLower(strings.TrimPrefix(strings.TrimSpace(string(text)), "#")))
	_, err := fabric.Look{}.Dyed(string(text))
	return err
}

type accessoryFlag scene.Accessory

// UnmarshalText reads the flag's value.
func (f *accessoryFlag) UnmarshalText(text []byte) (err error) {
	words := strings.Split(string(text), ",")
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
	words, options := strings.Split(string(text), ","), map[string]string{}
	for ; len(words) > 1; words = words[:len(words)-1] {
		option, value, _ := strings.Cut(strings.ToLower(strings.TrimSpace(words[len(words)-1])), "=")
		if !slices.Contains([]string{"width", "placed", "all-over", "embroidered", "flat"}, option) {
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
	*f = printFlag(p)
	_, err = trims.Load(p)
	return err
}

// millimetres reads a width, and returns it in metres.
func millimetres(text string) (float32, error) {
	mm, err := strconv.ParseFloat(strings.TrimSuffix(text, "mm"), 32)
	if err != nil {
		return 0, fmt.Errorf("a width is a number of millimetres, not %q", text)
	}
	return float32(mm / 1000), nil
}
