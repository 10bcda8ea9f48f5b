package measure

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/pintuck-cloth/pintuck/body/measure/internal/xlsx"
)

const mostNotes = 4

// unnamedSheet is what a spreadsheet calls a new one in any language, such as Sheet1.
var unnamedSheet = regexp.MustCompile(`^\pL+ ?\d+$`)

// readWorkbook takes people from every sheet that has any, since a dressmaker may keep one for each client.
func (t *table) readWorkbook(data []byte) (people []Row, notes []string, err error) {
	sheets, err := xlsx.Sheets(data)
	if err != nil {
		return nil, nil, err
	}
	lack := errNoMeasurement
	for _, sheet := range sheets {
		within := func(err error) error { return fmt.Errorf("sheet %.40q: %w", sheet.Name, err) }
		rows, said, err := (&table{lenient: t.lenient}).read(sheet.Text)
		switch {
		case errors.Is(err, errNoFigures):
			lack = errNoFigures
		case err != nil && !errors.Is(err, errNoMeasurement):
			return nil, nil, within(err)
		}
		for _, row := range rows {
			if len(rows) == 1 && !unnamedSheet.MatchString(sheet.Name) && len(sheets) > 1 {
				row.Name = cmp.Or(row.Name, oneLine(sheet.Name))
			}
			if row.Err != nil {
				row.Err = within(row.Err)
			}
			people = append(people, row)
		}
		for _, note := range said {
			if !slices.Contains(notes, note) && len(notes) < mostNotes {
				notes = append(notes, note)
			}
		}
	}
	if people == nil {
		return nil, nil, lack
	}
	return people, notes, nil
}
