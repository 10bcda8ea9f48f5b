//go:build cgo

package ui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/pintuck-cloth/pintuck/app/internal/version"
)

func (e *editor) helpMenu() menu {
	return menu{"Help", "First steps, and the keys", [][]action{{e.welcomeAction(), e.shortcutsAction()}, {e.aboutAction()}}}
}

func closeAnswer() []action {
	return []action{{name: "Close", tip: "Go back to the scene", run: func() {}}}
}

func (e *editor) aboutAction() action {
	return action{name: "About Pintuck", tip: "See its version, and where it keeps your library", run: func() {
		e.prompt = &prompt{title: "Pintuck " + version.String(), answers: closeAnswer(), text: fmt.Sprintf(
			"A garment studio that drapes on the CPU. Your library is in %s, and your settings and unsaved work are in %s.",
			filepath.Join(xdg.DataHome, "pintuck"), filepath.Dir(settingsPath()))}
	}}
}

// habit is something to press or do, and what comes of it.
type habit struct{ input, does string }

// habitList is habits under a heading.
type habitList struct {
	title  string
	habits []habit
}

var mouseHabits = habitList{"Mouse", []habit{
	{"Click", "Select a piece"}, {"Drag", "Pull the cloth"}, {"W + click", "Pin or unpin"},
	{"Right-drag", "Orbit"}, {"Alt + drag", "Orbit"}, {"Middle-drag", "Pan"}, {"Shift + drag", "Pan"}, {"Scroll", "Zoom"}, {"Drop a file", "Open it"},
}}

var plainKeys = habitList{"Anywhere", []habit{{"Tab", "Next field"}, {"Esc", "Close or cancel"}}}

// keyHabits lists the keys of the room that is open. They are taken from its menus, so the list cannot fall behind them.
func (e *editor) keyHabits() (lists []habitList) {
	for _, m := range e.menus() {
		list := habitList{title: m.name}
		for _, a := range slices.Concat(m.groups...) {
			if a.shortcut != (shortcut{}) {
				list.habits = append(list.habits, habit{a.shortcut.String(), strings.TrimSuffix(a.name, "…")})
			}
		}
		if list.habits != nil {
			lists = append(lists, list)
		}
	}
	return lists
}

func (e *editor) shortcutsAction() action {
	return action{name: "Keys and mouse", tip: "List every shortcut", shortcut: shortcut{key: glfw.KeyF1}, run: func() {
		const columnWidth = 224
		columns := inColumns(slices.Concat([]habitList{mouseHabits, plainKeys}, e.keyHabits()))
		e.prompt = &prompt{
			title: "Keys and mouse", text: "The status line, at the foot of the window, says what the mouse does with the tool in hand.", answers: closeAnswer(),
			sheet: &promptSheet{float32(len(columns)) * columnWidth, rowsInAColumn * habitHeight, func(b box) {
				for i, lists := range columns {
					e.habitColumn(b.column(i, len(columns), margin), lists)
				}
			}},
		}
	}}
}

// A column of the list of keys fits the smallest window.
const rowsInAColumn, habitHeight = 17, 21

// inColumns fills each column with as many whole lists as it holds. A heading takes a row, and so does the space above it.
func inColumns(lists []habitList) (columns [][]habitList) {
	used := rowsInAColumn
	for _, list := range lists {
		if used += len(list.habits) + 2; used > rowsInAColumn {
			columns, used = append(columns, nil), len(list.habits)+2
		}
		columns[len(columns)-1] = append(columns[len(columns)-1], list)
	}
	return columns
}

func (c *canvas) habitColumn(column box, lists []habitList) {
	const inputWidth = 88
	for _, list := range lists {
		column.cutTop(habitHeight / 2)
		c.text(column.cutTop(habitHeight+gap/2), strong, ink, flushLeft, list.title)
		for _, h := range list.habits {
			row := column.cutTop(habitHeight)
			c.controls["habit "+h.input] = row
			c.text(row.cutLeft(inputWidth), smallStrong, indigo, flushLeft, h.input)
			c.text(row, small, ink, flushLeft, h.does)
		}
	}
}
