// Package xlsx reads the values in an Excel workbook (ECMA-376), and none of its styles. A formula gives its last result.
//
// It is written here because a whole spreadsheet library would outweigh the packages of body, and the small ones panic on a damaged file.
package xlsx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

// Excel's own limits, and one that keeps a small file from standing for much text.
const (
	mostRows    = 1 << 20
	mostColumns = 1 << 14
	mostText    = 64 << 20 // bytes, in all the sheets
)

var errTooMuchText = errors.New("holds more than the limit of 64 MiB of text; save it as CSV")

// Sheet is one page of a workbook.
type Sheet struct {
	Name string
	Text []byte // a line for each row, from the first, with tabs between the cells and quotes as in CSV
}

type workbook struct {
	files   fs.FS
	strings []string
	room    int // bytes of text
}

// Sheets returns those that are not hidden, in order. Its errors go after the file's name.
func Sheets(data []byte) (sheets []Sheet, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("is damaged, has a password or is in an older format; save it again as .xlsx or CSV")
	}
	if sheets, err = (&workbook{files: archive, room: mostText}).sheets(); err != nil && !errors.Is(err, errTooMuchText) {
		err = fmt.Errorf("is damaged or is not an Excel workbook: %.200q", err.Error())
	}
	return sheets, err
}

type (
	link struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:"Type,attr"`
		Target string `xml:"Target,attr"`
	}
	tab struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		Link  string `xml:"id,attr"`
	}
	// richText is plain, or else in runs that each have a style.
	richText struct {
		Plain string   `xml:"t"`
		Runs  []string `xml:"r>t"`
	}
	row struct {
		Number int    `xml:"r,attr"`
		Cells  []cell `xml:"c"`
	}
	cell struct {
		Place  string   `xml:"r,attr"` // such as B7
		Type   string   `xml:"t,attr"`
		Value  string   `xml:"v"`
		Inline richText `xml:"is"`
	}
)

func (t richText) String() string { return t.Plain + strings.Join(t.Runs, "") }

func (w *workbook) sheets() (sheets []Sheet, err error) {
	parts, shared := map[string]string{}, ""
	err = each(w.files, "xl/_rels/workbook.xml.rels", "Relationship", func(l link) error {
		part, absolute := strings.CutPrefix(l.Target, "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		if parts[l.ID] = part; path.Base(l.Type) == "sharedStrings" {
			shared = part
		}
		return nil
	})
	if err == nil && shared != "" {
		err = each(w.files, shared, "si", func(text richText) error {
			w.strings = append(w.strings, text.String())
			return w.spend(len(text.String()) + 16)
		})
	}
	if err != nil {
		return nil, err
	}
	err = each(w.files, "xl/workbook.xml", "sheet", func(t tab) error {
		if t.State != "" && t.State != "visible" {
			return nil
		}
		text, err := w.text(parts[t.Link])
		delete(parts, t.Link) // or one sheet could be read without end
		sheets = append(sheets, Sheet{t.Name, text})
		return err
	})
	return sheets, err
}

func (w *workbook) spend(bytes int) error {
	if w.room -= bytes; w.room < 0 {
		return errTooMuchText
	}
	return nil
}

func (w *workbook) text(part string) ([]byte, error) {
	var text bytes.Buffer
	lines, written := csv.NewWriter(&text), 0
	lines.Comma = '\t'
	err := each(w.files, part, "row", func(r row) error {
		number := cmp.Or(r.Number, written+1)
		if number <= written || number > mostRows {
			return fmt.Errorf("row %d follows row %d", number, written)
		}
		values, err := w.values(r)
		if err != nil {
			return fmt.Errorf("row %d: %w", number, err)
		}
		for ; written < number-1; written++ {
			_ = lines.Write(nil) // into memory
		}
		written++
		return lines.Write(values)
	})
	lines.Flush()
	return text.Bytes(), cmp.Or(err, w.spend(written))
}

func (w *workbook) values(r row) (values []string, err error) {
	column := 0 // from 1
	for _, c := range r.Cells {
		if column = cmp.Or(columnOf(c.Place), column+1); column <= len(values) || column > mostColumns {
			return nil, fmt.Errorf("the cell %s is out of place", c.Place)
		}
		value := c.Value + c.Inline.String()
		if c.Type == "s" && value != "" {
			index, err := strconv.Atoi(value)
			if err != nil || index < 0 || index >= len(w.strings) {
				return nil, fmt.Errorf("the text of the cell %s is missing", c.Place)
			}
			value = w.strings[index]
		}
		if value == "" {
			continue
		}
		if err := w.spend(len(value) + column - len(values)); err != nil {
			return nil, err
		}
		values = append(append(values, make([]string, column-1-len(values))...), strings.Join(strings.Fields(value), " "))
	}
	return values, nil
}

// columnOf returns 1 for A7, and 0 if the place is not given.
func columnOf(place string) (column int) {
	for _, letter := range strings.ToUpper(strings.TrimRight(place, "0123456789")) {
		column = min(26*column+max(int(letter-'A'), 0)+1, mostColumns+1)
	}
	return column
}

// each decodes the elements of one name in a part, one at a time.
func each[T any](files fs.FS, part, element string, use func(T) error) error {
	file, err := files.Open(part)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it reads from memory
	for decoder := xml.NewDecoder(file); err == nil; {
		var token xml.Token
		if token, err = decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == element {
			var value T
			if err = decoder.DecodeElement(&value, &start); err == nil {
				err = use(value)
			}
		}
	}
	return err
}
