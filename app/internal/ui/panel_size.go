//go:build cgo

package ui

import (
	"fmt"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// sizeRow is a place for a size code.
type sizeRow struct {
	label, name string
	source      string                       // shown if it is a size code
	hint        string                       // shown if it is not
	near        measure.Size                 // where the choosing starts if it is not
	choose      func(code string) scene.Edit // the code is "" if the field was emptied
}

// sizeChooser takes a size code, typed or put together from a height, a bust and a build.
func (e *editor) sizeChooser(row box, s sizeRow) {
	e.text(row.cutLeft(nameWidth-controlHeight), strong, ink, flushLeft, s.label)
	f := field{name: s.name, hint: s.hint, ink: ink, edge: hairline, tip: "Type a size: height, bust or waist, and build, as in 160/68A or men 180/92A"}
	if size, err := measure.ParseSize(s.source); err == nil {
		f.text, s.near = s.source, measure.NearestSize(size.Values, size.Figure)
	}
	e.sizeSheet(row.cutRight(controlHeight), s)
	row.cutRight(gap / 2)
	if code, entered := e.enter(row, f); entered {
		if _, err := measure.ParseSize(code); err != nil && code != "" {
			e.notice = problem(err)
		} else {
			e.edit(s.choose(code))
		}
	}
}

// sizeParts returns a size's height, bust and build, as its code has them.
func sizeParts(s measure.Size) [3]string {
	code := s.String()
	return [3]string{fmt.Sprintf("%.0f", 100*s.Values[measure.Height]), fmt.Sprintf("%.0f", 100*s.Values[measure.Bust]), code[len(code)-1:]}
}

// sizeSheet offers, for each part of the code, the standard sizes that differ in that part alone.
func (e *editor) sizeSheet(b box, s sizeRow) {
	const columns, rows = 6, 8
	e.sheetButton(b, action{name: s.name + " list", tip: "Choose a size from the standard range"}, rows, func(sheet *box) {
		for part, heading := range []string{"Height, cm", "Bust, cm", "Build, from a small waist to a large one"} {
			var choices []action
			for _, size := range measure.Sizes(s.near.Figure) {
				parts, wanted := sizeParts(size), sizeParts(s.near)
				if wanted[part] = parts[part]; parts == wanted {
					choices = append(choices, e.sizeAction(s, size, part))
				}
			}
			e.text(sheet.cutTop(rowHeight).inset(gap, 0), smallStrong, ink, flushLeft, heading)
			e.grid(sheet, columns, choices)
		}
	})
}

func (e *editor) sizeAction(s sizeRow, size measure.Size, part int) action {
	figure := func(kind measure.Kind) string { return e.shownFigure(kind, size.Values[kind]) }
	label := sizeParts(size)[part]
	return action{
		name: s.name + " " + label, label: label, chosen: size.Values == s.near.Values, run: func() { e.edit(s.choose(size.String())) },
		tip: fmt.Sprintf("%s: bust %s, waist %s, hip %s %s", size, figure(measure.Bust), figure(measure.Waist), figure(measure.Hip), measure.Hip.Unit(e.settings.Inches)),
	}
}
