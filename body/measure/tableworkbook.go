package measure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/body/measure/internal/xlsx"
)

const mostNotes = 4

// readWorkbook takes people from every sheet that has any, since a dressmaker may keep one for each client.
func (t *table) readWorkbook(data []byte) (people []Row, notes []string, err error) {
	sheets, err := xlsx.Sheets(data)
	if err != nil {
		return nil, nil, err
	}
	lack := errNoMeasurement
	alone := map[int]string{} // the sheet of each person who has one to themselves
	for _, sheet := range sheets {
		within := func(err error) error { return fmt.Errorf("sheet %.40q: %w", sheet.Name, err) }
		rows, said, err := (&table{lenient: t.lenient}).read(sheet.Text)
		switch {
		case errors.Is(err, errNoFigures):
			lack = errNoFigures
		case err != nil && !errors.Is(err, errNoMeasurement):
			return nil, nil, within(err)
		}
		if len(rows) == 1 {
			alone[len(people)] = oneLine(sheet.Name)
		}
		for _, row := range rows {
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
	for i, name := range alone {
		if len(people) > 1 {
			people[i].Name = cmp.Or(people[i].Name, name)
		}
	}
	return people, notes, nil
}
