package patternfile

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// block is one piece in one size, or all that a file has outside its blocks.
type block struct {
	name   string
	base   point
	lines  map[string][][]point // by layer
	points map[string][]point
	texts  map[string]string // by key, in lower case
	labels []label           // the texts that have no key
}

// label is a free text.
type label struct {
	text, layer string
	at          point
	group       int // as in a stroke
}

func newBlock(name string, base point) *block {
	return &block{name: name, base: base, lines: map[string][][]point{}, points: map[string][]point{}, texts: map[string]string{}}
}

func (b *block) transform(move func(point) point) {
	all := slices.Collect(maps.Values(b.points))
	for _, lines := range b.lines {
		all = append(all, lines...)
	}
	for _, points := range all {
		for i, p := range points {
			points[i] = move(p)
		}
	}
	for i, l := range b.labels {
		b.labels[i].at = move(l.at)
	}
}

func (b *block) addText(r *record) {
	if strings.HasPrefix(r.text, "#") { // a grade rule's number
		return
	}
	if key, value, keyed := strings.Cut(strings.Replace(r.text, "：", ":", 1), ":"); keyed {
		b.texts[strings.ToLower(strings.Join(strings.Fields(key), " "))] = strings.TrimSpace(value)
	} else {
		b.labels = append(b.labels, label{text: r.text, layer: r.layer, at: r.at()})
	}
}

// strokes returns the lines of a drawing that has no blocks, as a general CAD program writes it.
func (b *block) strokes() (strokes []stroke) {
	for _, layer := range slices.Sorted(maps.Keys(b.lines)) {
		role := map[string]role{grainLayer: grainLine, foldLayer: foldLine, holeLayer: holeLine, innerLayer: innerLine}[layer]
		for _, line := range join(b.lines[layer]) {
			strokes = append(strokes, stroke{points: line, role: role})
		}
	}
	for layer, role := range [...]role{4: notchMark, 13: drillMark} {
		for _, at := range b.points[strconv.Itoa(layer)] {
			if role != unknown {
				strokes = append(strokes, stroke{points: []point{at}, role: role})
			}
		}
	}
	return strokes
}

var (
	quantityPattern = regexp.MustCompile(`^(\d{1,3})(?:\s*[,;]\s*(\d{1,3}))?`)
	cutPattern      = regexp.MustCompile(`(?i)\bcut\W*x?(\d{1,2})\b`)
)

// quantity reads one number or a pair, as drawn and mirrored, or else a label such as "Cut 2". It is 1 if there is neither.
func quantity(keyed string, labels []label) (sum int, unstated bool) {
	found := quantityPattern.FindStringSubmatch(keyed)
	for i := 0; found == nil && i < len(labels); i++ {
		found = cutPattern.FindStringSubmatch(labels[i].text)
	}
	if found == nil {
		return 1, true
	}
	for _, digits := range found[1:] {
		n, _ := strconv.Atoi(digits)
		sum += n
	}
	return sum, false
}

func (b *block) size() string {
	return cmp.Or(b.texts["size"], b.texts["size name"])
}

func (b *block) pieceName() string {
	if at := slices.IndexFunc(b.labels, func(l label) bool { return l.layer == noteLayer && strings.EqualFold(l.text, b.name) }); at >= 0 {
		return cmp.Or(b.texts["piece name"], b.labels[at].text)
	}
	return cmp.Or(b.texts["piece name"], strings.TrimSuffix(strings.TrimSuffix(b.name, "_"+b.size()), "-"+b.size()))
}

// piece returns false if the block's outline has no area to speak of.
func (b *block) piece() (Piece, bool) {
	p := Piece{Corners: b.points[cornerLayer], Drills: b.points[drillLayer]}
	p.Quantity, p.Unstated = quantity(b.texts["quantity"], b.labels)
	for layer, ends := range map[string]*[]point{grainLayer: &p.Grain, foldLayer: &p.Fold} {
		if lines := b.lines[layer]; lines != nil {
			*ends = endsOf(lines[0])
		}
	}
	var rest [][]point
	if p.Cut, p.Open, rest = outlineOf(b.lines[cutLayer]); len(p.Cut) < 3 {
		return p, false
	}
	p.Open = p.Open && (!p.onFold(p.Cut[0]) || !p.onFold(p.Cut[len(p.Cut)-1]))
	cut := newFence(p.Cut)
	for _, line := range slices.Concat(rest, join(b.lines[holeLayer])) {
		p.addCutOut(line, cut)
	}
	if lines := b.lines[sewLayer]; lines != nil {
		if sew, _, _ := outlineOf(lines); len(sew) >= 3 && cut.isHuggedBy(sew) {
			p.Sew = sew
		} else {
			p.Inner = append(p.Inner, lines...)
		}
	}
	for _, line := range slices.Concat(b.lines[innerLayer], b.lines["9"], b.lines["10"]) {
		p.addInner(line, cut)
	}
	for _, layer := range []string{notchLayer, "80", "81", "82", "83"} {
		for _, at := range b.points[layer] {
			p.addNotch(at)
		}
		for _, line := range b.lines[layer] {
			p.addNotch(line[0])
		}
	}
	return p, true
}

func endsOf(line []point) []point {
	if first, last := line[0], line[len(line)-1]; first.To(last) > samePoint {
		return []point{first, last}
	}
	return nil
}
