//go:build cgo

package ui

import (
	"cmp"
	"context"
	"errors"

	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

// moduleForm is one module, opened to be read or edited.
type moduleForm struct {
	library.Module
	fields    []library.Field
	thumbnail []byte
}

// showModule opens a module's form, or reads it again.
func (e *editor) showModule(id string) {
	l := &e.library
	if l.sheet == nil || l.sheet.ID != id {
		l.sheet = &moduleForm{Module: library.Module{ID: id}}
	}
	store := l.store
	e.errands.start(func(context.Context) func() {
		m, missing := store.Module(id)
		fields, err := store.Fields(id)
		thumbnail, _ := store.Thumbnail(id) // the form does without
		return func() {
			switch err = cmp.Or(missing, err); {
			case l.sheet == nil || l.sheet.ID != id:
			case errors.Is(err, library.ErrNoModule):
				l.sheet = nil
			case err != nil:
				l.sheet, e.notice = nil, problem(err)
			case m.Revision >= l.sheet.Revision:
				l.sheet = &moduleForm{m, fields, thumbnail}
			}
		}
	})
}

// moduleSheet floats the open module's form beside the library.
func (e *editor) moduleSheet(view box) {
	form := e.library.sheet
	if form == nil || form.fields == nil || e.inLab() {
		return
	}
	const width, headHeight, footHeight, pitch = 380, 96, controlHeight + 2*12, controlHeight + 4
	height := min(headHeight+float32(len(form.fields))*pitch+lineHeight+2*gap+footHeight, view.h-2*margin)
	b := box{view.x + margin, view.y + view.h - margin - height, width, height}
	e.panel("module", b, imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse, func() {
		e.card(b, white, faintInk)
		e.moduleHead(b.cutTop(headHeight).inset(margin, 12), form)
		e.moduleButtons(b.cutBottom(footHeight).inset(margin, 12), form.Module)
		e.scrollingPart("fields of "+form.ID, b.inset(1, 0), func(column *box) {
			estimates := false
			for _, f := range form.fields {
				e.moduleField(column.cutTop(pitch).inset(0, 2), form.Module, f)
				estimates = estimates || f.Estimated
			}
			if estimates {
				e.paragraph(column, small, softInk, "~ marks an estimate. Type a measured figure over it.")
			}
		})
	})
}

func (e *editor) moduleHead(b box, form *moduleForm) {
	e.modulePicture(b.cutLeft(b.h), form.thumbnail)
	b.cutLeft(12)
	row := b.cutTop(controlHeight)
	e.iconButton(row.cutRight(controlHeight), action{name: "Close module", icon: "close", tip: "Close this form", run: func() { e.library.sheet = nil }})
	e.text(row, large, ink, flushLeft, capitalised(form.Name))
	if form.Own {
		e.paragraph(&b, small, softInk, "Your own "+noun(form.Module)+". A change is kept as soon as you enter it.")
	} else {
		e.paragraph(&b, small, softInk, "A built-in "+noun(form.Module)+". Change anything, and you get a copy of your own.")
	}
}

func (e *editor) moduleButtons(row box, m library.Module) {
	e.mainButton(row.column(0, 4, gap), action{name: "Wear module", label: "Put on", tip: "Put it on the figure, as it is now", run: func() { e.wearModule(m.ID) }})
	e.button(row.column(1, 4, gap), action{name: "Copy module", label: "Copy", tip: "Make a copy of your own", run: func() {
		e.changeLibrary(func(store *library.Library) (library.Module, error) { return store.Copy(m.ID) })
	}})
	e.button(row.column(2, 4, gap), e.exportModuleAction(m))
	e.button(row.column(3, 4, gap), e.deleteAction(m))
}

func (e *editor) moduleField(row box, m library.Module, f library.Field) {
	set := func(value string) {
		e.changeLibrary(func(store *library.Library) (library.Module, error) {
			return store.Edit(m.ID, m.Revision, map[string]string{f.Key: value})
		})
	}
	name, label := "module "+f.Key, row.cutLeft(122)
	if f.Estimated {
		e.text(label.cutRight(14), plain, ochre, inMiddle, "~")
	}
	e.text(label, small, softInk, flushLeft, f.Label)
	if f.Unit != "" {
		e.text(row.cutRight(44).inset(gap/2, 0), small, softInk, flushLeft, f.Unit)
	}
	if f.Choices == nil {
		if text, entered := e.enter(row, field{name: name, tip: cmp.Or(f.Value, f.Label), text: f.Value, hint: f.Blank, ink: ink, edge: hairline}); entered {
			set(text)
		}
		return
	}
	var choices []action
	for _, choice := range f.Choices {
		choices = append(choices, action{name: name + " " + choice, label: cmp.Or(choice, f.Blank, "none"), tip: f.Label, chosen: choice == f.Value, run: func() { set(choice) }})
	}
	e.chooser(row, action{name: name, label: cmp.Or(f.Value, f.Blank, "none"), tip: f.Label}, choices)
}
