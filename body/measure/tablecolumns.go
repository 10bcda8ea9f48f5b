package measure

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// besideValues are the titles of columns that hold numbers but no person.
var besideValues = []string{
	"note", "notes", "comment", "comments", "description", "remarks", "tolerance", "tol", "ease", "grade", "unit", "units",
	"half", "quarter", "1/2", "1/4", "½", "¼",
}

// columns gathers a table that has the names in one column, and a column for each person beside it.
type columns struct {
	grid
	titles   []cell
	names    []cell   // of the people, if a row above the figures gives them
	guessed  bool     // the titles may as well be a measurement that is not known
	rows     [][]cell // one for each heading
	measured []bool   // by column, whether it holds a figure
}

func gridDown(rows iter.Seq[[]cell], l layout) grid {
	var t columns
	for row := range rows {
		switch {
		case l.mirrored && len(row) > l.at:
			t.add(row[l.at], row[:l.at])
		case l.mirrored && t.measured == nil: // titles, with none above the names
			t.add(cell{}, row)
		case !l.mirrored && len(row) > l.at+1:
			for list := range sideBySide(row[l.at:]) {
				t.add(list[0], withFeetJoined(list[1:]))
			}
		}
	}
	t.mayBeSplit = l.separator == ',' && t.titles == nil && t.countMeasured() > 1
	t.records = t.people
	return t.grid
}

// sideBySide parts a row of a form that has several lists, as in "Bust,92,Wrist,15".
func sideBySide(row []cell) iter.Seq[[]cell] {
	return func(yield func([]cell) bool) {
		start := 0
		for c := 2; c < len(row); c++ {
			if !hasDigit(row[c]) && row[c].text != "" && parseHeading(row[c].text).role == holdsValue {
				if !yield(row[start:c:c]) {
					return
				}
				start = c
			}
		}
		yield(row[start:])
	}
}

// withFeetJoined makes one cell of the four in "5,ft,6,in".
func withFeetJoined(row []cell) []cell {
	if len(row) >= 3 && scaleWords[strings.ToLower(row[1].text)] == foot && isFigure(row[2]) {
		return []cell{{row[0].text + " ft " + row[2].text, row[0].line}}
	}
	return row
}

func (t *columns) countMeasured() (count int) {
	for _, measured := range t.measured {
		count += countIf(measured)
	}
	return count
}

func (t *columns) add(name cell, row []cell) {
	h := parseHeading(name.text)
	role, above := h.role, t.measured == nil
	switch {
	case above && role == ignored && t.titles != nil && !slices.ContainsFunc(row, func(c cell) bool { return !isUnit(c) && !isBlank(c) }):
		t.addUnits(row)
	case above && (role == holdsName || role == ignored && (t.titles == nil || name.text == "" || !slices.ContainsFunc(row, hasDigit))):
		if t.titles, t.guessed = row, role == ignored && slices.ContainsFunc(row, isFigure); t.guessed {
			t.unused = append(t.unused, name.text)
		}
		if role == holdsName && h.isOwnName() {
			t.names = slices.Clone(row)
		}
	case role == ignored || role != holdsValue && len(t.rows) > 2*KindCount: // each row that is kept is visited for every person
		t.unused = append(t.unused, name.text)
	default:
		if role == holdsValue {
			t.findFigures(row)
			if at := slices.IndexFunc(row, isUnit); at >= 0 {
				name.text += " " + row[at].text
			}
		}
		t.headings, t.rows = append(t.headings, name), append(t.rows, row)
	}
}

func isUnit(c cell) bool { return scaleWords[strings.ToLower(c.text)] != scale{} }

func isFigure(c cell) bool {
	_, _, err := parseSpan(c.text)
	return err == nil
}

// addUnits joins a row of units to the titles above it.
func (t *columns) addUnits(row []cell) {
	for c, unit := range row {
		if c == len(t.titles) {
			t.titles = append(t.titles, cell{})
		}
		if isUnit(unit) {
			t.titles[c].text += " (" + unit.text + ")"
		}
	}
}

func (t *columns) findFigures(row []cell) {
	for c := range row {
		if c == len(t.measured) {
			t.measured = append(t.measured, false)
		}
		t.measured[c] = t.measured[c] || isFigure(row[c])
	}
}

// people holds each record back by one, since the next column may be the same person in another unit.
func (t *columns) people(yield func(record, error) bool) {
	if t.guessed && t.countMeasured() == 1 {
		t.titles = nil
	}
	var last record
	for c, measured := range t.measured {
		r := titled(cellAt(t.titles, c).text)
		if !measured || slices.Contains(besideValues, strings.ToLower(r.name)) {
			continue
		}
		for _, row := range t.rows {
			r.cells = append(r.cells, cellAt(row, c))
		}
		name := titled(cellAt(t.names, c).text).name
		if last.cells != nil && name == "" && r.name == "" && r.unit != (scale{}) {
			last.fillGaps(r)
			continue
		}
		if last.cells != nil && !yield(last, nil) {
			return
		}
		last = record{r.cells, cmp.Or(name, r.name), r.unit}
	}
	if last.cells != nil {
		yield(last, nil)
	}
}

// fillGaps takes the figures that were only written in the other unit.
func (r *record) fillGaps(other record) {
	for i, c := range other.cells {
		if q, _, err := parseSpan(c.text); err == nil && isBlank(r.cells[i]) {
			if r.cells[i] = c; q.unit == (scale{}) {
				r.cells[i].text += " " + other.unit.name
			}
		}
	}
}

// titled starts the record of a column from its title, such as "Ann", "Ann (cm)" or "value".
func titled(title string) record {
	h := parseHeading(title)
	switch {
	case strings.EqualFold(title, "m"): // a size, far more often than metres
		return record{name: title}
	case slices.Contains([]string{"", "value", "values", "measurement", "measurements", "size", "actual"}, h.key):
		return record{unit: h.unit}
	}
	name, _, _ := strings.Cut(title, "(")
	return record{name: strings.TrimSpace(name), unit: h.unit}
}

func cellAt(row []cell, i int) cell {
	if i < len(row) {
		return row[i]
	}
	return cell{}
}
