//go:build cgo

package ui

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func (e *editor) libraryMenu() menu {
	var keeping []action
	for _, kind := range []library.Kind{library.Styles, library.Fabrics, library.Bodies} {
		keeping = append(keeping, e.keepAction(library.Module{Kind: kind}))
	}
	return menu{"Library", "Keep, bring in and browse modules", [][]action{
		{e.catalogueAction()}, e.forFitting(keeping...), e.forFitting(e.importAction(library.Module{}), e.restoreAction()),
	}}
}

// noun is what a module is called in a sentence: a part goes by its slot.
func noun(m library.Module) string {
	if m.Kind == library.Parts {
		return m.Group
	}
	return m.Kind.One()
}

// keepAction adds to the library whatever the figure has on in the place of such a module.
func (e *editor) keepAction(like library.Module) action {
	return action{
		name: "Keep this " + noun(like), icon: "plus", tip: "Keep the " + noun(like) + " on the figure, with your changes, in your own library",
		run: func() {
			sc, layer := e.asShown(like.Kind), e.selection.layer
			e.changeLibrary(func(store *library.Library) (library.Module, error) {
				return store.Keep(like.Kind, "My "+noun(like), sc, layer, like.Slot())
			})
		},
	}
}

// asShown returns the scene with what it leaves unsaid of the selection spelt out: a piece's fabric and colour, or a shirt's plain buttons.
func (e *editor) asShown(kind library.Kind) scene.Scene {
	sc := e.scene.Clone()
	g := &sc.Garments[e.selection.layer]
	switch shown, ok := e.shownGarment(e.selection.layer); {
	case ok && kind == library.Accessories && len(g.Accessories) == 0:
		g.Accessories = shown.Worn(*g)
	case ok && kind == library.Fabrics:
		selected, _ := e.selectedFabric()
		if pieces := e.selection.pieces; len(pieces) > 0 {
			g.Colour = cmp.Or(g.Finish(pieces[len(pieces)-1]).Colour, g.Colour)
		}
		if selected.source != shown.FabricSource || scene.KindOfFile(g.Source) == scene.JSONFile {
			g.Fabric = selected.source
		}
	}
	return sc
}

// importAction adds a file to the library as what it is or, beside a part, as a part for that slot.
func (e *editor) importAction(beside library.Module) action {
	a := action{
		name: "Import…", icon: "import", disabled: e.asking,
		tip: "Add a file to the library: an exported module, a pattern, a fabric, a picture or a body",
	}
	var hint library.Hint
	if beside.Kind == library.Parts {
		if a.name, a.tip = "Import "+noun(beside), "Import an exported part"; beside.Slot().TakesOwn() {
			a.tip, hint.Slot = "Make the "+noun(beside)+" from a pattern of your own, or import an exported part", new(beside.Slot())
		}
	}
	a.run = func() {
		e.askForPath("Add a file to the library", func(path string) { e.importFile(path, hint) }, filterFor("Modules", library.Extensions()))
	}
	return a
}

func (e *editor) importFile(path string, hint library.Hint) {
	e.changeLibrary(func(store *library.Library) (library.Module, error) { return store.Import(path, hint) })
}

// importMade adds to the library what was made in the window. The function stash, which writes its file, runs off the GL thread.
func (e *editor) importMade(tag string, stash func() (path string, err error)) {
	e.changeLibrary(func(store *library.Library) (library.Module, error) {
		path, err := stash()
		if err != nil {
			return library.Module{}, err
		}
		return store.Import(path, library.Hint{Tags: []string{tag}})
	})
}

func (e *editor) exportModuleAction(m library.Module) action {
	return action{
		name: "Export module", label: "Export…", tip: "Write it as one file, which any Pintuck can import", disabled: e.asking,
		run: func() {
			suggested := filepath.Join(e.usualFolder(), m.FileName())
			e.askWhereToWrite("Export the "+noun(m), "Export", suggested, []string{library.Extension}, func(path string) { e.exportModule(m.ID, path) })
		},
	}
}

func (e *editor) exportModule(id, path string) {
	store := e.library.store
	e.write(path, func(context.Context) error { return store.Export(id, path) })
}

func (e *editor) deleteAction(m library.Module) action {
	a := action{name: "Delete module", label: "Delete", tip: "Take it out of the library. Scenes that wear it keep their copy", disabled: !m.Own}
	if !m.Own {
		a.tip = "A built-in module cannot be deleted"
	}
	a.run = func() {
		store := e.library.store
		e.library.sheet = nil
		e.errands.start(func(context.Context) func() {
			news := notice{fmt.Sprintf("%s is deleted. Restore, in the Library menu, brings it back.", userfile.Capitalised(m.Name)), indigo}
			if err := store.Delete(m.ID); err != nil {
				news = problem(err)
			}
			return func() { e.notice, e.library.outdated = news, true }
		})
	}
	return a
}

func (e *editor) restoreAction() action {
	a := action{name: "Restore", tip: "Bring back the module that was deleted last", disabled: len(e.library.found.deleted) == 0}
	if a.disabled {
		return a
	}
	m := e.library.found.deleted[0]
	a.label, a.run = "Restore "+m.Name, func() {
		e.changeLibrary(func(store *library.Library) (library.Module, error) { return m, store.Restore(m.ID) })
	}
	return a
}

// changeLibrary writes to the store off the GL thread, and then shows the module that came of it on its shelf.
func (e *editor) changeLibrary(change func(*library.Library) (library.Module, error)) {
	l := &e.library
	store := l.store
	e.errands.start(func(context.Context) func() {
		m, err := change(store)
		return func() {
			if l.outdated, e.notice = true, (notice{}); err != nil {
				e.notice = problem(err)
				return
			}
			if l.sheet == nil || l.sheet.Kind != m.Kind || l.sheet.Group != m.Group { // else its fields stay, and Tab can go on to the next
				l.sheet = new(moduleForm)
			}
			if l.sheet.Module = m; l.asked.kind != m.Kind {
				l.browse(m.Kind)
			}
		}
	})
}
