package measure

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// cell is a piece of a table's text, on one line and without the spaces around it.
type cell struct {
	text string
	line int
}

// grid is a table turned, if need be, so that each record is one person and has a cell for each heading.
type grid struct {
	headings []cell
	records  iter.Seq2[record, error]
	unused   []string // the names of rows that were left out

	mayBeSplit bool // commas part its cells, and it has several columns of figures with no titles
}

const decimalCommaAdvice = "a decimal comma needs quotes, or semicolons between cells"

type record struct {
	cells []cell
	name  string // the person's, and the unit of their figures, where the top of their column gives them
	unit  scale
}

// rowsOf yields the rows of text that hold anything, without the empty cells at their ends.
func rowsOf(text []byte, separator rune) iter.Seq[[]cell] {
	return func(yield func([]cell) bool) {
		reader := csv.NewReader(bytes.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
		reader.LazyQuotes = true // for the mark of inches; no text is then an error
		reader.TrimLeadingSpace = separator != '\t'
		for {
			fields, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			for len(fields) > 0 && oneLine(fields[len(fields)-1]) == "" {
				fields = fields[:len(fields)-1]
			}
			row := make([]cell, len(fields))
			for i, field := range fields {
				row[i].text = oneLine(field)
				row[i].line, _ = reader.FieldPos(i)
			}
			if len(row) > 0 && !strings.HasPrefix(row[0].text, "# ") && !yield(row) {
				return
			}
		}
	}
}

// oneLine returns text with a single space for each run of spaces, line breaks and other control characters.
func oneLine(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	if !strings.ContainsFunc(text, isGap) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, isGap), " ")
}

// layout says where the names of the measurements are in a table.
type layout struct {
	separator rune
	down      bool // the names run down a column, not along a row
	mirrored  bool // and their figures are to the left of them
	at        int  // which column, or which row
	score     int
}

const layoutSample = 1 << 16 // bytes

// findLayout tries each separator on the start of the text, and keeps the row or column that names most measurements.
func findLayout(text []byte) (best layout) {
	for _, separator := range ",;\t|:=" {
		rows := slices.Collect(rowsOf(text[:min(len(text), layoutSample)], separator))
		consider := func(l layout) {
			if l.score > best.score {
				best = l
			}
		}
		var down, mirrored []int // scores, by column
		for r, row := range rows {
			along := 0
			for c := range row {
				if c == len(down) {
					down, mirrored = append(down, 0), append(mirrored, 0)
				}
				if parseHeading(row[c].text).role != holdsValue {
					continue
				}
				// A number beside or below a name tells the direction when there is only one name.
				along += 2 + countIf(r+1 < len(rows) && c < len(rows[r+1]) && hasDigit(rows[r+1][c]))
				down[c] += 3 * countIf(slices.ContainsFunc(row[c+1:min(c+4, len(row))], hasDigit))
				mirrored[c] += 3 * countIf(c > 0 && c == len(row)-1 && hasDigit(row[c-1]))
			}
			consider(layout{separator: separator, at: r, score: along})
		}
		for c, score := range down {
			if score > 0 { // numbers to the left then only count the rows
				consider(layout{separator: separator, down: true, at: c, score: score})
			} else {
				consider(layout{separator: separator, down: true, mirrored: true, at: c, score: mirrored[c]})
			}
		}
	}
	return best
}

func countIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func hasDigit(c cell) bool { return strings.ContainsAny(c.text, "0123456789") }

var (
	errNoMeasurement = errors.New("names no measurement; it needs a header such as height,bust,waist,hip, or lines such as bust,88")

	// jotted is a line of a note or a message, such as "Inside leg - 76 cm".
	jotted = regexp.MustCompile(`(?m)^([^\d\n]*?[\pL)])[ –—-]+(\d.*)$`)
)

func readGrid(text []byte) (grid, error) {
	l := findLayout(text)
	if l.score == 0 && len(text) < layoutSample {
		text = jotted.ReplaceAll(text, []byte("$1\t$2"))
		l = findLayout(text)
	}
	switch {
	case l.score == 0:
		return grid{}, errNoMeasurement
	case l.down:
		return gridDown(rowsOf(text, l.separator), l), nil
	}
	return gridAcross(rowsOf(text, l.separator), l.at), nil
}

// gridAcross reads a table with a row for each person below the row of names.
func gridAcross(rows iter.Seq[[]cell], header int) (g grid) {
	from := func(first int) iter.Seq[[]cell] {
		return func(yield func([]cell) bool) {
			skip := first
			for row := range rows {
				if skip--; skip < 0 && !yield(row) {
					return
				}
			}
		}
	}
	for g.headings = range from(header) {
		break
	}
	g.records = func(yield func(record, error) bool) {
		for row := range from(header + 1) {
			var err error
			if len(row) > len(g.headings) {
				err = fmt.Errorf("line %d: has %d cells but the header has %d; %s", row[0].line, len(row), len(g.headings), decimalCommaAdvice)
			}
			if !yield(record{cells: row}, err) {
				return
			}
		}
	}
	return g
}
