package patternfile

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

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

// drawing is a DXF file as it is read.
type drawing struct {
	blocks   []*block
	waiting  map[string][]*block // for their INSERT, by name, which may repeat
	loose    *block
	current  *block
	insUnits int
	isUTF8   bool
	codePage string          // if it is not
	garbled  bool            // some text is in neither that nor UTF-8
	points   int             // so far
	unread   map[string]bool // the kinds of curve that were passed over

	polyline record // that vertices are being added to
}

func readDXF(text []byte, unit string) (*File, error) {
	d := &drawing{isUTF8: utf8.Valid(text), loose: newBlock("", point{}), waiting: map[string][]*block{}, unread: map[string]bool{}}
	d.current = d.loose
	if err := scanRecords(text, d.take); err != nil {
		return nil, err
	}
	f := &File{}
	for _, kind := range slices.Sorted(maps.Keys(d.unread)) {
		f.Notes = append(f.Notes, "its "+kind+" entities were not read; export curves as polylines")
	}
	if d.garbled {
		f.Notes = append(f.Notes, "some of its names are not in UTF-8, nor in a code page that its header states, so they have ? for letters")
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
	r.name, r.text = d.decoded(r.name), d.decoded(r.text)
	if d.polyline.kind != "" && r.kind != "VERTEX" {
		d.addLine(d.polyline.layer, polyline(d.polyline.points, d.polyline.bulges, d.polyline.flags&1 != 0))
		d.polyline = record{}
	}
	switch b := d.current; r.kind {
	case "SECTION":
		d.insUnits, d.codePage = cmp.Or(d.insUnits, r.flags), cmp.Or(d.codePage, r.codePage)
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
			b.points[r.layer], d.points = append(b.points[r.layer], r.at()), d.points+1
		}
	case "TEXT", "MTEXT":
		b.addText(r)
	case "SPLINE", "ELLIPSE":
		d.unread[r.kind] = true
	}
	if d.points+len(d.polyline.points) > mostPoints {
		return errTooManyPoints
	}
	return nil
}

func (d *drawing) addLine(layer string, chain []point) {
	d.points += len(chain)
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
