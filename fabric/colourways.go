package fabric

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Colourways is the other colours that a fabric comes in, as in "Navy #1f2a48, Old rose #c98a8f".
type Colourways string

// Colourway is one of them.
type Colourway struct {
	Name   string
	Colour string // as "#rrggbb"
}

const mostColourways = 24

// List returns them in order.
func (c Colourways) List() []Colourway {
	list, _ := parseColourways(string(c))
	return list
}

// Named returns the colourway of that name, in any letter case.
func (c Colourways) Named(name string) (Colourway, bool) {
	list := c.List()
	if at := slices.IndexFunc(list, func(way Colourway) bool { return strings.EqualFold(way.Name, strings.TrimSpace(name)) }); at >= 0 {
		return list[at], true
	}
	return Colourway{}, false
}

// parseColourways takes semicolons or lines between them too, and "=" or ":" between a name and its colour. One with no name is called by its colour.
func parseColourways(text string) (list []Colourway, err error) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;\n，；", r) }) {
		words := strings.FieldsFunc(item, func(r rune) bool { return r == '=' || r == ':' || unicode.IsSpace(r) })
		if len(words) == 0 {
			continue
		}
		colour, err := parseColour(Colour, words[len(words)-1])
		if err != nil {
			return nil, fmt.Errorf("%s has %.40q, and each must be a name and a hex colour, as in \"Navy #1f2a48\"", ColourwayList, strings.TrimSpace(item))
		}
		way := Colourway{strings.Join(words[:len(words)-1], " "), hexOf(colour)}
		if way.Name == "" {
			way.Name = way.Colour
		}
		if list = append(slices.DeleteFunc(list, func(old Colourway) bool { return strings.EqualFold(old.Name, way.Name) }), way); len(list) > mostColourways {
			return nil, fmt.Errorf("%s has over %d, which is the limit", ColourwayList, mostColourways)
		}
	}
	return list, nil
}

func (c *Colourways) set(text string) error {
	list, err := parseColourways(text)
	if err != nil {
		return err
	}
	var items []string
	for _, way := range list {
		items = append(items, strings.TrimPrefix(way.Name+" "+way.Colour, way.Colour+" "))
	}
	*c = Colourways(strings.Join(items, ", "))
	return nil
}
