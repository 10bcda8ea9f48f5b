package patternfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"
)

// element is one of an SVG file's, with its attributes by their local names.
type element struct {
	kind     string
	attrs    map[string]string
	children []*element
	text     []byte
	line     int
	bytes    int // of the file that it takes, with all that it holds
}

var statedEncoding = regexp.MustCompile(`<\?xml[^>]*encoding\s*=\s*["']([\w-]+)`)

// parseSVG returns the root, and the elements that have an id.
func parseSVG(text []byte) (root *element, byID map[string]*element, err error) {
	const deepest, mostElements = 64, 500_000
	var stated string
	if found := statedEncoding.FindSubmatch(text[:min(len(text), 200)]); found != nil {
		stated = string(found[1])
	}
	if !utf8.Valid(text) {
		text, _ = inUTF8(text, stated)
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.Strict = false // Illustrator declares entities of its own
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	open, byID := []*element{{}}, map[string]*element{}
	for elements := 0; ; {
		from := int(decoder.InputOffset())
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, nil, fmt.Errorf("line %d: is not valid XML: %s", syntax.Line, syntax.Msg)
		} else if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, nil, fmt.Errorf("line %d: %w", line, err)
		}
		switch parent := open[len(open)-1]; t := token.(type) {
		case xml.StartElement:
			if elements++; elements > mostElements {
				return nil, nil, fmt.Errorf("line %d: has over 500,000 elements, which is the limit", line)
			}
			e := &element{kind: t.Name.Local, attrs: map[string]string{}, line: line, bytes: -from}
			for _, a := range t.Attr {
				e.attrs[a.Name.Local] = a.Value
			}
			if parent.children, open, byID[e.attrs["id"]] = append(parent.children, e), append(open, e), e; len(open) > deepest+1 {
				return nil, nil, fmt.Errorf("line %d: is nested deeper than the limit of %d", line, deepest)
			}
		case xml.EndElement:
			parent.bytes += int(decoder.InputOffset())
			open = open[:max(len(open)-1, 1)]
		case xml.CharData:
			parent.text = append(parent.text, t...)
		}
	}
	if top := open[0].children; len(top) == 0 || top[0].kind != "svg" {
		return nil, nil, errors.New("is not an SVG drawing: it does not begin with <svg>")
	}
	return open[0].children[0], byID, nil
}

// words returns all the text within an element.
func (e *element) words() string {
	all := []string{string(e.text)}
	for _, child := range e.children {
		all = append(all, child.words())
	}
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

// length returns an attribute in CSS pixels, and its unit as it is written. It is 0 if it is missing or a share of something.
func (e *element) length(name string) (pixels float64, unit string) {
	n := numbers{text: []byte(strings.Replace(e.attrs[name], ",", ".", 1))} // a length is one number, so its comma is decimal
	if !n.more() {
		return 0, ""
	}
	value := n.next()
	unit = strings.ToLower(strings.TrimSpace(string(n.text)))
	return value * map[string]float64{"": 1, "px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96.0 / 72, "pc": 16}[unit], unit
}

func (e *element) number(name string) float64 {
	pixels, _ := e.length(name)
	return pixels
}

func (e *element) point(x, y string) point { return point{X: e.number(x), Y: e.number(y)} }

// pathData returns any shape as a path, and "" for an element that is none.
func (e *element) pathData() string {
	switch at, size := e.point("x", "y"), e.point("width", "height"); e.kind {
	case "path":
		return e.attrs["d"]
	case "polyline":
		return "M" + e.attrs["points"]
	case "polygon":
		return "M" + e.attrs["points"] + "z"
	case "line":
		return fmt.Sprintf("M%g %g %g %g", e.number("x1"), e.number("y1"), e.number("x2"), e.number("y2"))
	case "rect":
		rx, ry := e.number("rx"), e.number("ry")
		if rx*ry == 0 {
			rx, ry = rx+ry, rx+ry
		}
		return roundedBox(at, size, min(rx, size.X/2), min(ry, size.Y/2))
	case "circle", "ellipse":
		radii := e.point("rx", "ry").Add(e.point("r", "r"))
		return roundedBox(e.point("cx", "cy").Sub(radii), radii.Scale(2), radii.X, radii.Y)
	}
	return ""
}

func roundedBox(at, size point, rx, ry float64) string {
	corner := func(x, y float64) string { return fmt.Sprintf("a%g %g 0 0 1 %g %g", rx, ry, x*rx, y*ry) }
	across, down := size.X-2*rx, size.Y-2*ry
	return fmt.Sprintf("M%g %gh%g%sv%g%sh%g%sv%g%sz", at.X+rx, at.Y, across, corner(1, 1), down, corner(-1, 1), -across, corner(-1, -1), -down, corner(1, -1))
}
