package measure

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// TableExtensions are the endings of the files that ReadPeople reads.
var TableExtensions = []string{".csv", ".tsv", ".txt", ".xlsx", ".yaml", ".yml"}

// Person is one set of measurements from a file.
type Person struct {
	Name   string // from the file, or else made from the file's name
	Figure string // "woman", "man", or "" if neither the file nor its name says
	Values Values
}

// ReadPeople reads at least one person from a table in text, from an Excel workbook, or from a body file of GarmentCode.
// The notes, for people to read, say what was assumed and what was passed over. docs/reference/mannequins.md describes the formats.
func ReadPeople(path string) (people []Person, notes []string, err error) {
	rows, notes, err := readRows(path, false)
	for _, row := range rows {
		people = append(people, row.Person)
	}
	return people, notes, err
}

// Row is one person of a table, or the reason why they cannot be read.
type Row struct {
	Person
	Line int   // where their figures begin
	Err  error // which names the line
}

// ReadRows is ReadPeople for a survey, in which one bad row must not lose the others. Its error is for a file that is no use at all.
func ReadRows(path string) (rows []Row, notes []string, err error) { return readRows(path, true) }

func readRows(path string, lenient bool) (people []Row, notes []string, err error) {
	extension := filepath.Ext(path)
	load, parse := userfile.Read, (*table).read
	switch strings.ToLower(extension) {
	case ".yaml", ".yml":
		parse = (*table).readGarmentCode
	case ".xlsx":
		load, parse = userfile.ReadBytes, (*table).readWorkbook
	}
	data, err := load(path)
	if err != nil {
		return nil, nil, err
	}
	if people, notes, err = parse(&table{lenient: lenient}, data); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	stem := strings.TrimSuffix(filepath.Base(path), extension)
	figure := figureIn(stem, len(man))
	for i := range people {
		p := &people[i]
		if p.Figure == "" {
			p.Figure = figure
		}
		if p.Name == "" && len(people) == 1 {
			p.Name = stem
		} else if p.Name == "" {
			p.Name = fmt.Sprintf("%s %d", stem, i+1)
		}
	}
	return people, notes, nil
}

// table gathers people and their figures. Units are settled last, when all the figures are known.
type table struct {
	columns []heading
	ansur   bool
	spans   bool // one has been read
	lenient bool // a fault in a row is kept with it
	people  []Row
	entries []entry
	notes   []string
}

// entry is one figure of one person.
type entry struct {
	quantity
	kind         Kind
	person, line int
}

var errNoFigures = errors.New("names measurements but gives no figures for them")

func (t *table) read(text []byte) (people []Row, notes []string, err error) {
	if bytes.HasPrefix(text, []byte("PK\x03\x04")) || bytes.IndexByte(text, 0) >= 0 {
		return nil, nil, errors.New("is not a table in plain text; save it from the spreadsheet as CSV")
	}
	g, err := readGrid(text)
	if err == nil {
		people, notes, err = t.take(g)
	}
	const notUTF8 = `it is not in UTF-8, so accents, other scripts and signs such as ½ are lost; save it as "CSV UTF-8"`
	switch {
	case !utf8.Valid(text) && err == nil:
		notes = append(notes, notUTF8)
	case !utf8.Valid(text):
		err = fmt.Errorf("%w; %s", err, notUTF8)
	case err != nil && g.mayBeSplit:
		err = fmt.Errorf("%w; %s", err, decimalCommaAdvice)
	}
	return people, notes, err
}

func (t *table) take(g grid) ([]Row, []string, error) {
	if err := t.readHeadings(g.headings, g.unused); err != nil {
		return nil, nil, err
	}
	for r, err := range g.records {
		if err := t.add(r, err); err != nil {
			return nil, nil, err
		}
	}
	return t.finish()
}

func (t *table) readHeadings(cells []cell, unused []string) error {
	ansur := 0
	for _, c := range cells {
		t.columns = append(t.columns, parseHeading(c.text))
		ansur += countIf(slices.Contains([]string{"stature", "buttockcircumference", "waistcircumference"}, t.columns[len(t.columns)-1].key))
	}
	t.ansur = ansur == 3
	if len(cells) > 0 && cells[0].text == "" && !slices.ContainsFunc(t.columns, func(h heading) bool { return h.role == holdsName }) {
		t.columns[0].role = holdsName // the corner above the names is often left empty
	}
	var named [KindCount]string
	for i, c := range cells {
		h := &t.columns[i]
		if t.ansur && h.role == holdsValue && !slices.Contains(ansurColumns, h.key) {
			h.role = ignored
		}
		switch {
		case h.role == ignored:
			unused = append(unused, c.text)
		case h.role == holdsValue && named[h.kind] != "":
			return fmt.Errorf("line %d: %.40q and %.40q both give the %s; keep one", c.line, named[h.kind], c.text, h.kind)
		case h.role == holdsValue:
			named[h.kind] = c.text
		}
	}
	if t.ansur {
		t.notes = append(t.notes, "the columns are ANSUR's, whose waist is at the navel, so 4 cm are taken off it")
	}
	t.noteUnused(unused)
	return nil
}

func (t *table) noteUnused(names []string) {
	const listed = 8
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	if len(names) > listed {
		names = append(names[:listed:listed], fmt.Sprintf("and %d more", len(names)-listed))
	}
	if len(names) > 0 {
		t.notes = append(t.notes, fmt.Sprintf("not used: %.300s", strings.Join(names, ", ")))
	}
}

// blanks are what people write for a figure that they do not have.
var blanks = []string{"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "tbc", "tbd"}

func isBlank(c cell) bool { return slices.Contains(blanks, strings.ToLower(c.text)) }

// add takes a person from r, unless it holds no figure, as a subheading, a row of units or a repeated header does not.
// The record may come with a failure of its own.
func (t *table) add(r record, failure error) error {
	person, first := Row{Person: Person{Name: strings.ToValidUTF8(r.name, "?")}}, len(t.entries)
	for i, c := range r.cells[:min(len(r.cells), len(t.columns))] {
		h := &t.columns[i]
		if h.role == ignored || isBlank(c) {
			continue
		}
		switch person.Line = cmp.Or(person.Line, c.line); h.role {
		case holdsName:
			if person.Name == "" || h.isOwnName() {
				person.Name = strings.ToValidUTF8(c.text, "?")
			}
		case holdsFigure:
			person.Figure = figureIn(c.text, 1)
		case holdsUnit:
			r.unit = parseHeading(c.text).unit
		default:
			if err := t.addFigure(h, c); failure == nil {
				failure = err
			}
		}
	}
	if len(t.entries) == first && len(r.cells) == 1 && len(t.columns) > 1 {
		return nil
	}
	if failure != nil && t.lenient {
		t.entries, person.Err = t.entries[:first], failure
	} else if failure != nil || len(t.entries) == first {
		return failure
	}
	for i := range t.entries[first:] {
		if e := &t.entries[first+i]; e.unit == (scale{}) && e.kind != ShoulderSlope {
			e.unit = r.unit
		}
	}
	t.people = append(t.people, person)
	return nil
}

func (t *table) addFigure(h *heading, c cell) error {
	q, isSpan, err := parseSpan(c.text)
	if err == nil {
		if isSpan && !t.spans {
			t.spans, t.notes = true, append(t.notes, fmt.Sprintf("a span such as %.30s is read as its middle", c.text))
		}
		if q.unit == (scale{}) {
			q.unit = h.unit
		}
		t.entries = append(t.entries, entry{q, h.kind, len(t.people), c.line})
		return nil
	}
	switch again := parseHeading(c.text); {
	case again.key == "" && again.unit != scale{}:
		h.unit = again.unit
	case again.key != h.key:
		return fmt.Errorf("line %d: %s: %.30q %w", c.line, h.kind, c.text, err)
	}
	return nil
}

// On a dressmaker's form, "shoulder" is from the neck to the arm, m.
const shortestShoulderSeam, longestShoulderSeam = 0.08, 0.20

// finish settles the units and checks each figure.
func (t *table) finish() ([]Row, []string, error) {
	if len(t.people) == 0 {
		return nil, nil, errNoFigures
	}
	bare, height, err := t.settleUnits()
	if err != nil {
		return nil, nil, err
	}
	var unusual []entry
	for _, e := range t.entries {
		unit := bare
		if e.kind == Height {
			unit = height
		}
		value, ok := e.as(e.kind, unit)
		if e.kind == ShoulderWidth && value > shortestShoulderSeam && value < longestShoulderSeam {
			if note := "a shoulder of under 20 cm is one seam's length, not the width, and is not used"; !slices.Contains(t.notes, note) {
				t.notes = append(t.notes, note)
			}
			continue
		}
		if row := &t.people[e.person]; !ok && !e.kind.nearlyAdmits(value) {
			if row.Err = cmp.Or(row.Err, fmt.Errorf("line %d: %w", e.line, e.refusal(e.kind, unit))); !t.lenient {
				return nil, nil, row.Err
			}
			continue
		} else if !ok {
			unusual = append(unusual, e)
		}
		if t.ansur && e.kind == Waist {
			value -= navelToWaist
		}
		t.people[e.person].Values[e.kind] = float32(value)
	}
	if len(unusual) > 0 {
		note := fmt.Sprintf("the %s on line %d is outside the usual range", unusual[0].kind, unusual[0].line)
		if len(unusual) > 1 {
			note += fmt.Sprintf("; there are %d such figures", len(unusual))
		}
		t.notes = append(t.notes, note)
	}
	return t.people, t.notes, nil
}
