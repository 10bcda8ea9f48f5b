package meshio

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// table reads the rows of a point cloud written as text.
type table struct {
	columns      [3]int // of x, y and z
	separator    byte   // a space stands for any run of blanks
	cells        [][]byte
	dots, commas bool // whether each has been seen as a decimal mark
}

// parseXYZ reads a point a line, from the columns headed x, y and z or else from the first three.
// Titles above the first point, comments, and the counts of a PTS file are allowed.
func parseXYZ(text []byte) (*Mesh, error) {
	var size xyzSize
	if err := size.add(text); err != nil {
		return nil, err
	}
	t, mesh, promised := table{columns: [3]int{0, 1, 2}}, &Mesh{Points: make([]mgl32.Vec3, 0, size.rows)}, 0
	var firstFault error
	headed := false
	for number, line := range lines(text) {
		if isRemark(line) && len(mesh.Points) > 0 {
			continue
		}
		if len(mesh.Points) == 0 {
			t.separator, t.dots, t.commas = separatorOf(line), false, false
		}
		t.split(line)
		if count, ok := t.count(); ok && (len(mesh.Points) == promised || len(mesh.Points) == 0) {
			promised = len(mesh.Points) + count
			continue
		}
		point, err := t.point()
		switch {
		case err == nil && len(mesh.Points) == maxPoints:
			return nil, fmt.Errorf("line %d: %w", number, errTooManyPoints)
		case err == nil:
			mesh.Points = append(mesh.Points, point)
		case t.readHeader():
			headed = true
		case len(mesh.Points) > 0, headed && !isRemark(line) && bytes.ContainsAny(line, digits):
			return nil, fmt.Errorf("line %d: %w", number, err)
		case firstFault == nil:
			firstFault = fmt.Errorf(" (line %d: %w)", number, err)
		}
	}
	switch {
	case len(mesh.Points) == 0 && firstFault != nil:
		return nil, fmt.Errorf("no line holds the x, y and z of a point%w", firstFault)
	case len(mesh.Points) < promised:
		return nil, fmt.Errorf("it is cut off: it promises %d points and has %d", promised, len(mesh.Points))
	}
	return mesh, mesh.dropUnreal()
}

func isRemark(line []byte) bool { return line[0] == '#' || bytes.HasPrefix(line, []byte("//")) }

// xyzSize is counted first, so that a cloud over the limit is refused before memory is taken for it.
type xyzSize struct{ rows int }

// add counts the rows of several cells that end in a digit, as a header or the count of a PTS file does not.
func (size *xyzSize) add(text []byte) error {
	for _, line := range lines(text) {
		line = bytes.TrimRight(line, `,;"`)
		if last := line[max(len(line)-1, 0):]; !bytes.ContainsAny(last, digits) || !bytes.ContainsAny(line, " \t,;|") || isRemark(line) {
			continue
		}
		if size.rows++; size.rows > maxPoints {
			return errTooManyPoints
		}
	}
	return nil
}

// partingComma matches a comma that cannot be a decimal mark: one that is not between digits, or the second in a word.
var partingComma = regexp.MustCompile(`(^|\D),|,(\D|$)|,\S*,`)

// separatorOf tells "1,5 2,5 3,5" from "1, 2, 3" and "1,2,3".
func separatorOf(line []byte) byte {
	if at := bytes.IndexAny(line, ";|\t"); at >= 0 && line[at] != '\t' {
		return line[at]
	}
	if len(bytes.Fields(line)) >= 3 && !partingComma.Match(line) || !bytes.Contains(line, []byte(",")) {
		return ' '
	}
	return ','
}

func (t *table) split(line []byte) {
	t.cells = t.cells[:0]
	start, quoted := 0, false
	for i := 0; i <= len(line); i++ {
		switch {
		case i < len(line) && line[i] == '"':
			quoted = !quoted
		case i == len(line) || !quoted && (line[i] == t.separator || t.separator == ' ' && line[i] == '\t'):
			if i > start || t.separator != ' ' {
				t.cells = append(t.cells, bytes.TrimSpace(bytes.Trim(bytes.TrimSpace(line[start:i]), `"`)))
			}
			start = i + 1
		}
	}
}

// count reads a row that is one whole number, as heads each block of a PTS file.
func (t *table) count() (int, bool) {
	if len(t.cells) != 1 {
		return 0, false
	}
	count, err := strconv.ParseUint(string(t.cells[0]), 10, 31)
	return int(count), err == nil
}

// readHeader takes the columns from a row such as "id, X (mm), Y (mm), Z (mm)" or "//X Y Z".
func (t *table) readHeader() bool {
	var names []string
	for _, cell := range t.cells {
		name := strings.ToLower(strings.TrimLeft(string(cell), "#/ "))
		if t.separator == ' ' && (name == "" || name[0] == '(' || name[0] == '[') {
			continue // a comment mark or a unit, which has no column under it
		}
		if end := strings.IndexAny(name, " ([_"); end >= 0 {
			name = name[:end]
		}
		names = append(names, name)
	}
	columns := [3]int{slices.Index(names, "x"), slices.Index(names, "y"), slices.Index(names, "z")}
	if slices.Contains(columns[:], -1) {
		return false
	}
	t.columns = columns
	return true
}

func (t *table) point() (point mgl32.Vec3, err error) {
	for axis, column := range t.columns {
		if column >= len(t.cells) {
			return point, fmt.Errorf("a point needs %d columns and this has %d; the file may be cut off", slices.Max(t.columns[:])+1, len(t.cells))
		}
		cell := t.cells[column]
		t.dots = t.dots || bytes.IndexByte(cell, '.') >= 0
		t.commas = t.commas || bytes.IndexByte(cell, ',') >= 0
		value, ok := parseNumber(cell, 32)
		if !ok {
			return point, fmt.Errorf("the coordinate %.30q is not a number", cell)
		}
		point[axis] = float32(value)
	}
	if t.dots && t.commas {
		return point, errors.New("both points and commas are used within numbers; save it without thousands separators")
	}
	return point, nil
}
