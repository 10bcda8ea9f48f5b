//go:build cgo

package ui

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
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

// modulePanel stands where the inspector's pages do, so that the figure stays in sight.
func (e *editor) modulePanel(b box, form *moduleForm) {
	head, foot := b.cutTop(100), b.cutBottom(2*controlHeight+gap+2*12)
	e.fixedPanel("module head", head, func() {
		e.fill(head.cutBottom(1), hairline, 0)
		e.moduleHead(head.inset(margin, 12), form)
	})
	e.fixedPanel("module foot", foot, func() {
		e.fill(foot.cutTop(1), hairline, 0)
		e.moduleButtons(foot.inset(margin, 12), form.Module)
	})
	e.scrollingPanel("module fields", b, func(column *box) {
		column.cutTop(gap)
		for _, f := range form.fields {
			e.moduleField(column, form.Module, f)
		}
		if slices.ContainsFunc(form.fields, func(f library.Field) bool { return f.Estimated }) {
			e.paragraph(column, small, softInk, "~ marks an estimate. Type a measured figure over it.")
		}
	})
}

func (e *editor) moduleHead(b box, form *moduleForm) {
	e.modulePicture(b.cutLeft(b.h), form.thumbnail)
	b.cutLeft(12)
	row := b.cutTop(controlHeight)
	e.iconButton(row.cutRight(controlHeight), action{name: "Close module", icon: "close", tip: "Back to the inspector (Esc)", run: func() { e.library.sheet = nil }})
	e.text(row, large, ink, flushLeft, userfile.Capitalised(form.Name))
	if form.Own {
		e.paragraph(&b, small, softInk, "Your own. Each change is kept as you enter it.")
	} else {
		e.paragraph(&b, small, softInk, "Built in. Change anything, and you get a copy of your own.")
	}
}

func (e *editor) moduleButtons(b box, m library.Module) {
	row := b.cutBottom(controlHeight)
	e.mainButton(b.cutTop(controlHeight), action{name: "Wear module", label: "Put on", tip: "Put it on the figure, as it is now", run: func() { e.wearModule(m.ID) }})
	e.button(row.column(0, 3, gap), action{name: "Copy module", label: "Copy", tip: "Make a copy of your own", run: func() {
		e.changeLibrary(func(store *library.Library) (library.Module, error) { return store.Copy(m.ID) })
	}})
	e.button(row.column(1, 3, gap), e.exportModuleAction(m))
	e.button(row.column(2, 3, gap), e.deleteAction(m))
}

func (e *editor) moduleField(column *box, m library.Module, f library.Field) {
	set := func(value string) {
		e.changeLibrary(func(store *library.Library) (library.Module, error) {
			return store.Edit(m.ID, m.Revision, map[string]string{f.Key: value})
		})
	}
	name, row := "module "+f.Key, column.cutTop(controlHeight+4).inset(0, 2)
	label := row.cutLeft(max(e.width(small, f.Label)+2*gap, 48))
	if _, err := strconv.ParseFloat(f.Value, 64); err == nil || f.Unit != "" { // figures stand in a column
		label.w += row.cutLeft(max(row.w-124, 0)).w
		e.text(row.cutRight(42).inset(gap/2, 0), small, softInk, flushLeft, f.Unit)
	}
	if f.Estimated {
		e.text(label.cutRight(14), strong, indigo, inMiddle, "~")
	}
	e.text(label, small, softInk, flushLeft, f.Label)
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
