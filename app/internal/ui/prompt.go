//go:build cgo

package ui

import (
	"cmp"
	"image/color"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/inkyblackness/imgui-go/v4"
)

// prompt is a question that has the window to itself until it is answered.
type prompt struct {
	title, text string
	field       *field       // nil unless something is to be typed
	answers     []action     // Enter gives the first, and Esc the last
	sheet       *promptSheet // nil unless there is more to read
	shown       bool
	focused     bool // the field has had the keyboard
}

// promptSheet is what a prompt shows under its text.
type promptSheet struct {
	width, height float32 // points
	draw          func(box)
}

func cancelAnswer(tip string) action { return action{name: "Cancel", tip: tip, run: func() {}} }

// typePath asks for a path where there is no file dialog.
func (e *editor) typePath(title, verb, suggested string, use func(path string)) {
	f := &field{name: "path", tip: "A path, which may begin with ~", text: suggested, hint: "Path", ink: ink, edge: hairline}
	folder := e.usualFolder()
	if suggested != "" {
		folder = filepath.Dir(suggested)
	}
	e.prompt = &prompt{title: title, text: "Type a path, or a name in " + folder + ".", field: f, answers: []action{
		{name: verb, tip: "Use this path", run: func() {
			path := typedPath(f.text, folder)
			e.settings.Folder = filepath.Dir(path)
			use(path)
		}}, cancelAnswer("Go back to the scene"),
	}}
}

// typedPath makes an absolute path of what was typed or pasted.
func typedPath(text, folder string) string {
	path := strings.Trim(text, ` "'`)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path)+"/", "~/") {
		return filepath.Join(home, path[1:])
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// promptPanel dims the window, and takes the mouse from all of it.
func (e *editor) promptPanel(all box) {
	p := e.prompt
	if p == nil {
		return
	}
	const leastWidth, padding, titleHeight = 460, 20, 30
	sheet := cmp.Or(p.sheet, &promptSheet{draw: func(box) {}})
	width := min(max(leastWidth, sheet.width+2*padding), all.w-2*gap)
	height := 2*padding + titleHeight + sheet.height + float32(len(e.wrap(plain, width-2*padding, p.text)))*lineHeight + padding + controlHeight
	if p.field != nil {
		height += gap + controlHeight
	}
	imgui.SetNextWindowFocus()
	e.panel("prompt", all, imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoScrollbar, func() {
		e.fill(all, color.NRGBA{ink.R, ink.G, ink.B, 0x60}, 0)
		b := all.centred(width, height)
		b.y *= 0.7
		e.card(b, white, hairline)
		column := b.inset(padding, padding)
		e.text(column.cutTop(titleHeight).inset(0, 2), large, ink, flushLeft, p.title)
		e.paragraph(&column, plain, softInk, p.text)
		sheet.draw(column.cutTop(sheet.height))
		if p.field != nil {
			column.cutTop(gap)
			e.promptField(column.cutTop(controlHeight), p)
		}
		e.answers(column.cutBottom(controlHeight), p)
	})
	p.shown = true
}

func (e *editor) promptField(b box, p *prompt) {
	if !p.focused { // it is asked until it has, for a menu that closes in the same pass can take the keyboard back
		e.tabs.next = p.field.name
	}
	if e.enter(b, *p.field); e.typing.name == p.field.name {
		p.field.text, p.focused = e.typing.text, true
	}
	p.answers[0].disabled = strings.TrimSpace(p.field.text) == ""
}

// answers puts the first on the right with the last beside it, and any other, which gives something up, well away from them.
func (e *editor) answers(row box, p *prompt) {
	const width = 104
	main := row.cutRight(width)
	row.cutRight(gap)
	for i, a := range p.answers {
		answer := a.run
		a.name, a.label, a.run = "answer "+a.name, a.text(), func() {
			e.prompt = nil
			answer()
		}
		key := e.now.pressed.key
		var struck bool
		switch i {
		case 0:
			e.mainButton(main, a)
			struck = key == glfw.KeyEnter || key == glfw.KeyKPEnter || key == glfw.KeyEscape && len(p.answers) == 1
		case len(p.answers) - 1:
			e.button(row.cutRight(width), a)
			struck = key == glfw.KeyEscape
		default:
			e.button(row.cutLeft(width), a)
		}
		if struck && p.shown && !a.disabled && e.prompt == p {
			a.run()
		}
	}
}
