package patternfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// sketch gathers the lines and the texts of an SVG drawing.
type sketch struct {
	byID           map[string]*element
	hidden         map[string]bool // classes
	strokes        []stroke
	labels         []label
	groups, shapes int
	work           int // the elements and points so far, which clones can multiply
}

// setting is what an element takes from those round it.
type setting struct {
	to    matrix
	role  role
	name  string
	group int
	depth int
}

func readSVG(text []byte, unit string) (*File, error) {
	root, byID, err := parseSVG(text)
	if err != nil {
		return nil, err
	}
	if box := root.attrs["viewBox"]; len(strings.Fields(strings.ReplaceAll(box, ",", " "))) > 4 {
		return nil, fmt.Errorf("line %d: its viewBox %.60q has over four numbers; SVG takes decimal points, and no decimal commas", root.line, box)
	}
	metres, page, reading := scaleOf(root, bytes.Contains(text[:min(len(text), 1000)], []byte("Adobe Illustrator")))
	if unit != "" {
		metres, reading = metresIn[unit], chosenUnit(unit)
	}
	s := &sketch{byID: byID, hidden: map[string]bool{}}
	for _, class := range hiddenClasses(root) {
		s.hidden[class] = true
	}
	for _, child := range root.children {
		if err := s.draw(child, setting{to: scaling(metres, -metres)}); err != nil {
			return nil, err
		}
	}
	pieces, err := findPieces(s.joined(page.Scale(metres)), s.labels)
	if err == nil && len(pieces) == 0 {
		err = fmt.Errorf("has no pieces: no line goes round %g cm² or more, with the unit taken to be %s", 1e4*smallestPiece, reading.Unit)
	}
	return &File{Sizes: []Size{{Pieces: pieces}}, Reading: reading}, err
}

// scaleOf returns the metres in one of a drawing's own units, and the size of its page in those.
func scaleOf(root *element, illustrator bool) (metres float64, page point, reading draft.Reading) {
	box := numbers{text: []byte(root.attrs["viewBox"])}
	box.point()
	page = box.point()
	width, unit := root.length("width")
	height, _ := root.length("height")
	pixels := 1.0
	switch {
	case box.err != nil || page.X <= 0 || page.Y <= 0:
		page = point{X: width, Y: height}
	case width > 0 && height > 0:
		pixels = min(width/page.X, height/page.Y)
	case width > 0 || height > 0:
		pixels = max(width/page.X, height/page.Y)
	}
	sized := unit != "" && unit != "px" && width > 0
	if metres = pixels * metresIn["96dpi"]; illustrator && !sized {
		metres = pixels * metresIn["72dpi"]
	}
	reading = draft.Reading{Unit: fmt.Sprintf("%.4g mm", 1000*metres), Why: fmt.Sprintf("the page is %.20s wide, and has %.6g units across it", root.attrs["width"], page.X)}
	if at := slices.IndexFunc(Units(), func(u string) bool { return math.Abs(metresIn[u]/metres-1) < 1e-4 }); at >= 0 {
		reading.Unit = Units()[at]
	}
	if illustrator && !sized {
		reading.Why = "the file gives no real size, and is Illustrator's, whose pixel is 1/72 inch"
	} else if !sized {
		reading.Why = "the file gives no real size, so a pixel is taken as 1/96 inch; not every program keeps to that, so check a length"
	}
	return metres, page, reading
}

// FreeSewing has a group for each part, and so do Pintuck's own files.
var (
	partGroup = regexp.MustCompile(`^fs-stack-.*-part-(?:.*\.)?(.+)$`)
	madeUpID  = regexp.MustCompile(`(?i)^(g|path|rect|polygon|polyline|layer|svg|use|circle|ellipse|fs-|xmlid|ebene|calque)?[\d_ -]*$`)
)

// roleWords are looked for in an element's class, id, label and marker, in this order.
var roleWords = []struct {
	pattern *regexp.Regexp
	role    role
}{
	{regexp.MustCompile(`cutonfold|(^|\W)(fold|fold.?line|mirror.?line)\b`), foldLine},
	{regexp.MustCompile(`grain.?line|\bgrain\b`), grainLine},
	{regexp.MustCompile(`\b(hidden|help|note|scalebox|logo|grid|gridline|test.?square|arrow)\b`), ignored},
	{regexp.MustCompile(`\bb?notch`), notchMark},
	{regexp.MustCompile(`\b(drill|button|buttonhole)\b`), drillMark},
	{regexp.MustCompile(`\b(hole|cut.?out)\b`), holeLine},
	{regexp.MustCompile(`\b(inner.?line|mark|dashed|dotted|lashed)\b`), innerLine},
	{regexp.MustCompile(`\b(sa|cut.?line|allowance)\b`), cutLine},
	{regexp.MustCompile(`\b(sew.?line|seam.?line)\b`), sewLine},
}

func (e *element) role(inPart bool) role {
	called := strings.ToLower(e.attrs["class"] + " " + e.attrs["marker-start"] + " " + e.attrs["href"])
	if !inPart && e.attrs["data-piece"] == "" && !strings.HasPrefix(e.attrs["id"], "fs-") {
		called += strings.ToLower(strings.ReplaceAll(" "+e.attrs["id"]+" "+e.attrs["label"], "_", " "))
	}
	classes := strings.Fields(e.attrs["class"])
	switch {
	case slices.Contains(classes, "sa"):
		return cutLine
	case inPart && len(classes) == 1 && slices.Contains([]string{"fabric", "lining", "interfacing", "canvas", "various", "contrast"}, classes[0]):
		return sewLine
	}
	for _, words := range roleWords {
		if words.pattern.MatchString(called) {
			return words.role
		}
	}
	return unknown
}

var (
	hidingRule  = regexp.MustCompile(`([^{}]*)\{[^{}]*display\s*:\s*none`)
	escapedInID = regexp.MustCompile(`_x[[:xdigit:]]{2,4}_`) // as Illustrator writes what an id cannot hold
)

// hiddenClasses returns those that a drawing's style sheets hide wherever they are.
func hiddenClasses(e *element) (classes []string) {
	for _, child := range e.children {
		if child.kind == "defs" {
			classes = append(classes, hiddenClasses(child)...)
		} else if child.kind != "style" {
			continue
		}
		for _, rule := range hidingRule.FindAllStringSubmatch(string(child.text), 1000) {
			for selector := range strings.SplitSeq(rule[1], ",") {
				classes = append(classes, strings.TrimPrefix(strings.TrimSpace(selector), "."))
			}
		}
	}
	return classes
}

var undrawn = []string{"defs", "clipPath", "mask", "marker", "pattern", "metadata", "style", "namedview", "title", "desc"}

func (s *sketch) draw(e *element, in setting) (err error) {
	const deepest = 64
	if s.work, in.depth = s.work+10, in.depth+1; s.work > mostPoints || in.depth > deepest {
		return fmt.Errorf("line %d: has over 10 million points, or clones nested over %d deep, which are the limits", e.line, deepest)
	}
	if slices.Contains(undrawn, e.kind) || e.kind == "symbol" && in.depth == 1 || e.attrs["display"] == "none" ||
		strings.Contains(strings.ReplaceAll(e.attrs["style"], " ", ""), "display:none") ||
		slices.ContainsFunc(strings.Fields(e.attrs["class"]), func(class string) bool { return s.hidden[class] }) {
		return nil
	}
	if in.to, err = in.to.transformed(e.attrs["transform"]); err != nil {
		return fmt.Errorf("line %d: <%s>: %w", e.line, e.kind, err)
	}
	if e.kind == "text" {
		s.labels = append(s.labels, label{text: e.words(), at: in.to.of(e.point("x", "y")), group: in.group})
		return nil
	}
	if in = s.within(e, in); in.role == ignored {
		return nil
	}
	if e.kind == "use" {
		return s.clone(e, in)
	}
	if err := s.addShape(e, in); err != nil {
		return fmt.Errorf("line %d: <%s>: %w", e.line, e.kind, err)
	}
	for _, child := range e.children {
		if err := s.draw(child, in); err != nil {
			return err
		}
	}
	return nil
}

func (s *sketch) within(e *element, in setting) setting {
	in.role = cmp.Or(e.role(in.group != 0), in.role)
	name := cmp.Or(e.attrs["label"], e.attrs["data-name"], escapedInID.ReplaceAllStringFunc(e.attrs["id"], func(escape string) string { return runeOf(strings.Trim(escape, "_x")) }))
	switch part := partGroup.FindStringSubmatch(e.attrs["id"]); {
	case part != nil || e.attrs["data-piece"] != "":
		s.groups++
		if in.group, in.name = s.groups, e.attrs["data-piece"]; part != nil {
			in.name = part[1]
		}
	case in.group == 0 && in.role == unknown && e.attrs["groupmode"] != "layer" && !madeUpID.MatchString(name):
		in.name = name
	}
	return in
}

func (s *sketch) clone(e *element, in setting) error {
	in.to = in.to.after(shifting(e.point("x", "y")))
	if in.role == notchMark || in.role == drillMark {
		s.strokes = append(s.strokes, stroke{points: []point{in.to.origin}, role: in.role, group: in.group})
	} else if original := s.byID[strings.TrimPrefix(e.attrs["href"], "#")]; original != nil && e.attrs["href"] != "" && in.group == 0 {
		s.work += max(original.bytes, 0) / 8 // which are all read again
		return s.draw(original, in)
	}
	return nil
}

func (s *sketch) addShape(e *element, in setting) error {
	chains, err := tracePath(e.pathData(), in.to, mostPoints-s.work)
	s.shapes++
	for _, chain := range chains {
		if slices.ContainsFunc(chain, func(p point) bool { return !(p.Len() < 1e6) }) {
			return errors.New("lies too far from the page")
		}
		if s.work += len(chain); len(chain) > 1 {
			s.strokes = append(s.strokes, stroke{chain, in.role, in.name, in.group, s.shapes})
		}
	}
	return err
}

// joined returns the strokes with the unnamed open ones joined end to end, and without a rectangle that fills the page behind them.
func (s *sketch) joined(page point) (strokes []stroke) {
	var loose [][]point
	for _, own := range s.strokes {
		across := plane.Extent(own.points)
		switch {
		case len(s.strokes) > 1 && across.To(page) < 0.01*page.Len() && math.Abs(plane.Area(own.points)) > 0.99*across.X*across.Y && own.role == unknown:
		case own.role == unknown && own.group == 0 && !own.couldBeOutline() && !closed(own.points):
			loose = append(loose, own.points)
		default:
			strokes = append(strokes, own)
		}
	}
	for _, chain := range join(loose) {
		strokes = append(strokes, stroke{points: chain})
	}
	return strokes
}
