package patternfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/internal/plane"
)

// The layers of AAMA and of ASTM D6673.
const (
	cutLayer    = "1"
	cornerLayer = "2"
	curveLayer  = "3"
	notchLayer  = "4"
	foldLayer   = "6"
	grainLayer  = "7"
	innerLayer  = "8"
	holeLayer   = "11"
	drillLayer  = "13"
	sewLayer    = "14"
	noteLayer   = "15"
)

const mostSizes = 100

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

// drawing is a DXF file as it is read.
type drawing struct {
	blocks   []*block
	waiting  map[string][]*block // for their INSERT, by name, which may repeat
	loose    *block
	current  *block
	insUnits int
	unread   map[string]bool // the kinds of curve that were passed over

	polyline record // that vertices are being added to
}

func readDXF(text []byte, unit string) (*File, error) {
	d := &drawing{loose: newBlock("", point{}), waiting: map[string][]*block{}, unread: map[string]bool{}}
	d.current = d.loose
	if err := scanRecords(text, d.take); err != nil {
		return nil, err
	}
	f := &File{}
	for _, kind := range slices.Sorted(maps.Keys(d.unread)) {
		f.Notes = append(f.Notes, "its "+kind+" entities were not read; export curves as polylines")
	}
	if f.Reading = d.evidence().unit(); unit != "" {
		f.Reading = chosenUnit(unit)
	}
	for _, b := range append(d.blocks, d.loose) {
		b.transform(func(p point) point { return p.Scale(metresIn[f.Reading.Unit]) })
	}
	var err error
	if len(d.blocks) == 0 {
		f.Sizes = make([]Size, 1)
		f.Sizes[0].Pieces, err = findPieces(d.loose.strokes(), d.loose.labels)
	} else {
		err = d.nest(f)
	}
	if err == nil && len(f.Sizes[0].Pieces) == 0 {
		err = errors.New(strings.Join(append([]string{"has no pieces: no block has an outline on layer 1, and no other line is closed"}, f.Notes...), "; "))
	}
	return f, err
}

func (d *drawing) take(r *record) error {
	if d.polyline.kind != "" && r.kind != "VERTEX" {
		d.addLine(d.polyline.layer, polyline(d.polyline.points, d.polyline.bulges, d.polyline.flags&1 != 0))
		d.polyline = record{}
	}
	switch b := d.current; r.kind {
	case "SECTION":
		d.insUnits = cmp.Or(d.insUnits, r.flags)
	case "BLOCK":
		d.current = newBlock(r.name, r.at())
	case "ENDBLK":
		if d.current = d.loose; b != d.loose && b.lines[cutLayer] != nil {
			d.blocks, d.waiting[b.name] = append(d.blocks, b), append(d.waiting[b.name], b)
		}
		if len(d.blocks) > draft.MostPieces*mostSizes {
			return errTooManyPieces
		}
	case "INSERT":
		d.insert(r)
	case "POLYLINE":
		d.polyline = record{kind: r.kind, layer: r.layer, flags: r.flags}
	case "VERTEX":
		const splineFrame = 16
		if len(r.points) > 0 && r.flags&splineFrame == 0 && d.polyline.kind != "" {
			d.polyline.points, d.polyline.bulges = append(d.polyline.points, r.at()), append(d.polyline.bulges, r.bulges[0])
		}
	case "LWPOLYLINE", "LINE":
		d.addLine(r.layer, polyline(r.points, r.bulges, r.flags&1 != 0))
	case "ARC", "CIRCLE":
		d.addArc(r)
	case "POINT":
		if r.layer != curveLayer {
			b.points[r.layer] = append(b.points[r.layer], r.at())
		}
	case "TEXT", "MTEXT":
		b.addText(r)
	case "SPLINE", "ELLIPSE":
		d.unread[r.kind] = true
	}
	return nil
}

func (d *drawing) addLine(layer string, chain []point) {
	if validation := len(layer) == 2 && layer >= "84" && layer <= "87"; len(chain) > 1 && !validation {
		d.current.lines[layer] = append(d.current.lines[layer], chain)
	}
}

func (d *drawing) addArc(r *record) {
	sweep := 360 - math.Mod(math.Mod(r.angles[0]-r.angles[1], 360)+360, 360)
	if r.layer == drillLayer {
		d.current.points[drillLayer] = append(d.current.points[drillLayer], r.at())
	} else {
		d.addLine(r.layer, arc(r.at(), point{X: r.radius}, point{Y: r.radius}, r.angles[0]*math.Pi/180, sweep*math.Pi/180))
	}
}

func (d *drawing) insert(r *record) {
	waiting := d.waiting[r.name]
	if len(waiting) == 0 || d.current != d.loose {
		return
	}
	b := waiting[0]
	d.waiting[r.name] = waiting[1:]
	b.transform(func(p point) point {
		p = p.Sub(b.base)
		return point{X: p.X * r.scale.X, Y: p.Y * r.scale.Y}.Turn(r.angles[0] * math.Pi / 180).Add(r.at())
	})
}

var escapedRune = regexp.MustCompile(`\\U\+[[:xdigit:]]{4}`)

// runeOf returns the character that up to four hexadecimal digits stand for.
func runeOf(digits string) string {
	code, _ := strconv.ParseUint(digits, 16, 16)
	return string(rune(code))
}

func (b *block) addText(r *record) {
	if strings.HasPrefix(r.text, "#") { // a grade rule's number
		return
	}
	text := escapedRune.ReplaceAllStringFunc(r.text, func(escape string) string { return runeOf(escape[3:]) })
	if key, value, keyed := strings.Cut(text, ":"); keyed {
		b.texts[strings.ToLower(strings.Join(strings.Fields(key), " "))] = strings.TrimSpace(value)
	} else {
		b.labels = append(b.labels, label{text: text, layer: r.layer, at: r.at()})
	}
}

func (d *drawing) evidence() (e evidence) {
	units := cmp.Or(d.loose.texts["units"], d.loose.texts["unit"])
	outlines := [][][]point{}
	for _, b := range d.blocks {
		outlines, units = append(outlines, b.lines[cutLayer]), cmp.Or(units, b.texts["units"])
	}
	if len(outlines) == 0 {
		for _, line := range join(slices.Concat(slices.Collect(maps.Values(d.loose.lines))...)) {
			outlines = append(outlines, [][]point{line})
		}
	}
	for _, lines := range outlines {
		across := plane.Extent(slices.Concat(lines...))
		e.largest, e.pieces = max(e.largest, across.X, across.Y), e.pieces+1
	}
	e.stated, e.says = map[string]string{"metric": "mm", "mm": "mm", "cm": "cm", "english": "in", "imperial": "in", "inch": "in", "inches": "in"}[strings.ToLower(units)], strings.ToUpper(units)
	if header := map[int]string{1: "in", 4: "mm", 5: "cm", 6: "m"}[d.insUnits]; e.stated == "" && header != "" && e.largest*metresIn[header] <= draft.LargestPiece {
		e.stated, e.says = header, header+" in its header"
	}
	for _, writer := range []string{"clo", "pintuck"} {
		if slices.Contains(strings.Fields(strings.ToLower(d.loose.texts["author"]+" "+d.loose.texts["product"])), writer) {
			e.writer = writer
		}
	}
	return e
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
	return strings.ToValidUTF8(cmp.Or(b.texts["size"], b.texts["size name"]), "?")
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
	for _, line := range slices.Concat(rest, join(b.lines[holeLayer])) {
		p.addCutOut(line)
	}
	if lines := b.lines[sewLayer]; lines != nil {
		if sew, _, _ := outlineOf(lines); len(sew) >= 3 && hugs(sew, p.Cut) {
			p.Sew = sew
		} else {
			p.Inner = append(p.Inner, lines...)
		}
	}
	for _, line := range slices.Concat(b.lines[innerLayer], b.lines["9"], b.lines["10"]) {
		p.addInner(line)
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

// nest sorts the blocks into sizes. A piece that is not drawn in some size is as in the sample.
func (d *drawing) nest(f *File) error {
	var order []string
	var drawnIn []map[string]Piece // per size, by name
	var taken []names
	for _, b := range d.blocks {
		p, ok := b.piece()
		if !ok {
			f.Notes = append(f.Notes, fmt.Sprintf("block %.60q has too few points on layer 1 to be a piece", b.name))
			continue
		}
		size := slices.IndexFunc(f.Sizes, func(s Size) bool { return strings.EqualFold(s.Name, b.size()) })
		if size < 0 {
			size, f.Sizes, drawnIn, taken = len(f.Sizes), append(f.Sizes, Size{Name: b.size()}), append(drawnIn, map[string]Piece{}), append(taken, names{})
		}
		if p.Name = taken[size].free(b.pieceName()); !slices.ContainsFunc(drawnIn, func(size map[string]Piece) bool { return size[p.Name].Cut != nil }) {
			order = append(order, p.Name)
		}
		if drawnIn[size][p.Name] = p; len(order) > draft.MostPieces {
			return errTooManyPieces
		} else if len(f.Sizes) > mostSizes {
			return fmt.Errorf("has over %d sizes, which is the limit", mostSizes)
		}
	}
	if len(f.Sizes) == 0 {
		f.Sizes = make([]Size, 1)
		return nil
	}
	f.Sample = max(0, slices.IndexFunc(f.Sizes, func(s Size) bool { return strings.EqualFold(s.Name, d.loose.texts["sample size"]) }))
	for _, name := range order {
		sample, found := drawnIn[f.Sample][name]
		for size := 0; !found; size++ {
			sample, found = drawnIn[size][name]
		}
		for size := range f.Sizes {
			p, found := drawnIn[size][name]
			if !found {
				p = sample
			} else if size != f.Sample {
				p.markLike(&sample)
			}
			f.Sizes[size].Pieces = append(f.Sizes[size].Pieces, p)
		}
	}
	if unnamed := slices.IndexFunc(f.Sizes, func(s Size) bool { return s.Name == "" }); unnamed >= 0 && len(f.Sizes) > 1 { // pieces that serve every size
		sample := f.Sizes[f.Sample].Name
		f.Sizes = slices.Delete(f.Sizes, unnamed, unnamed+1)
		f.Sample, _ = f.SizeNamed(sample)
	}
	return nil
}

// markLike gives a piece the marks that a nest has only in its sample size.
func (p *Piece) markLike(sample *Piece) {
	if p.Quantity, p.Unstated = sample.Quantity, sample.Unstated; p.Grain == nil {
		p.Grain = sample.Grain
	}
	if (p.Notches != nil || sample.Notches == nil) && (p.Fold != nil || sample.Fold == nil) {
		return
	}
	like := draft.Liken(counterClockwise(sample.Cut), counterClockwise(p.Cut))
	if p.Notches == nil {
		p.Notches = plane.Map(sample.Notches, like.Of)
	}
	if p.Fold == nil && sample.Fold != nil {
		p.Fold = endsOf(plane.Map(sample.Fold, like.Of))
	}
}

func counterClockwise(polygon []point) []point {
	if plane.Area(polygon) < 0 {
		return plane.Reversed(polygon)
	}
	return polygon
}
