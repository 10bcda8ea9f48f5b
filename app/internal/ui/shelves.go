//go:build cgo

package ui

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// shelves is the library as the window shows it. Another Pintuck may be writing to the store, so errands do all the reading.
type shelves struct {
	opened
	store     *library.Library
	catalogue catalogue

	asked    browsing
	found    listing
	known    map[library.Kind]listing // the whole shelves, as they were last read
	outdated bool                     // the store has changed since it was read
	fresh    bool                     // found was read for the shelf that is open, and not taken from known
	reading  bool

	sitters sitters
	sheet   *moduleForm // nil unless a module is being looked at
	wearing []string    // the IDs of modules that were clicked, and are yet to be put on
}

// browsing is a shelf and what is sought on it.
type browsing struct {
	kind  library.Kind
	query string
}

// listing is what was found.
type listing struct {
	browsing
	modules    []library.Module
	thumbnails map[string][]byte // by ID
	tags       []string          // of the whole shelf
	deleted    []library.Module
}

func newLibrary() shelves {
	return shelves{opened: nothingOpened(), outdated: true, known: map[library.Kind]listing{}, sitters: sitters{tried: map[string]int{}}}
}

// browse turns to a shelf at once, so that the next click cannot land on a module of the one before.
func (l *shelves) browse(kind library.Kind) {
	deleted := l.found.deleted
	l.asked, l.found = browsing{kind: kind}, l.known[kind]
	l.found.browsing, l.found.deleted, l.fresh = l.asked, deleted, false
}

func (e *editor) openLibrary() {
	store, err := library.OpenUsual()
	if e.library.store = store; err != nil {
		e.notice = problem(err)
	}
	e.errands.running.Go(func() { e.watchStore(store) })
	e.library.catalogue.open(e)
}

func (e *editor) closeLibrary() {
	e.library.catalogue.close()
	e.errands.close() // they use the store
	e.library.store.Close()
}

// watchStore wakes the window only when somebody has written to the library.
func (e *editor) watchStore(store *library.Library) {
	seen, _ := store.Stamp()
	for tick := time.Tick(time.Second); ; {
		select {
		case <-e.errands.ctx.Done():
			return
		case <-tick:
		}
		if stamp, err := store.Stamp(); err == nil && stamp != seen {
			seen = stamp
			e.errands.post(func() { e.library.outdated = true })
		}
	}
}

// tendLibrary reads the shelf again if it has to, and has the missing thumbnails drawn.
func (e *editor) tendLibrary() {
	l := &e.library
	if g, ok := e.shownGarment(e.selection.layer); ok && !e.drafting() { // where pieces that are not worn can be selected too
		e.selection.keepTo(g)
	}
	if l.reading {
		return
	}
	if !l.outdated && l.fresh && l.found.browsing == l.asked {
		e.drawNextThumbnail()
		return
	}
	if l.outdated && l.sheet != nil {
		e.showModule(l.sheet.ID)
	}
	store, asked, wanted := l.store, l.asked, []library.Kind(nil)
	if l.outdated {
		wanted = library.Kinds()
	}
	l.reading, l.outdated = true, false
	e.errands.start(func(context.Context) func() {
		found, err := list(store, asked)
		known := map[library.Kind]listing{}
		for _, kind := range wanted {
			known[kind], _ = list(store, browsing{kind: kind}) // it would fail as that did
		}
		return func() {
			if maps.Copy(l.known, known); asked.kind == l.asked.kind {
				l.found, l.fresh = found, true
			}
			if l.reading = false; err != nil && store.Problem() == nil {
				e.notice = problem(err)
			}
		}
	})
}

func list(store *library.Library, asked browsing) (listing, error) {
	found := listing{browsing: asked, thumbnails: map[string][]byte{}}
	all, err := store.Find(asked.kind, "")
	for _, m := range all {
		found.tags = append(found.tags, m.Tags...)
	}
	slices.Sort(found.tags)
	found.tags = slices.Compact(found.tags)

	found.modules, _ = store.Find(asked.kind, asked.query) // it would fail as that did
	for _, m := range found.modules {
		found.thumbnails[m.ID], _ = store.Thumbnail(m.ID) // a tile does without
	}
	deleted, lost := store.Deleted()
	found.deleted = deleted
	return found, cmp.Or(err, lost)
}

// wearModule puts a module on the figure. Several go on in the order that they were asked for.
func (e *editor) wearModule(id string) {
	if e.library.wearing = append(e.library.wearing, id); len(e.library.wearing) == 1 {
		e.wearNext()
	}
}

func (e *editor) wearNext() {
	l := &e.library
	store, id := l.store, l.wearing[0]
	e.errands.start(func(context.Context) func() {
		m, missing := store.Module(id)
		edit, err := store.Wear(id)
		return func() {
			if err = cmp.Or(missing, err); err != nil {
				e.notice = problem(err)
			} else {
				e.putOn(m, edit)
			}
			if l.wearing = l.wearing[1:]; len(l.wearing) > 0 {
				e.wearNext()
			}
		}
	})
}

func (e *editor) putOn(m library.Module, edit func(library.Target) scene.Edit) {
	if l := &e.library; l.sheet != nil && l.sheet.ID != m.ID {
		l.sheet = nil
	}
	if layer := e.layerFor(m); layer != e.selection.layer {
		e.selection.choose(layer)
	}
	target := e.selection.target(m.Kind)
	switch err := e.library.store.Refusal(m, e.scene, target); {
	case err != nil:
		e.notice = problem(err)
	case m.Kind == library.Bodies && m.Own: // it may be a scan, which takes seconds
		e.editBody(edit(target), func() {})
	default:
		e.edit(edit(target))
	}
	if page, ok := map[library.Kind]garmentTab{library.Parts: partsTab, library.Accessories: trimsTab, library.Prints: trimsTab}[m.Kind]; ok {
		e.tab, e.selection.page = outfitTab, page
	}
}

// layerFor returns the selected layer, unless a module can only go on another, as a sleeve does while trousers are selected.
func (e *editor) layerFor(m library.Module) int {
	takes := func(layer int) bool {
		design, _ := e.scene.Garments[layer].Design()
		if m.Kind == library.Parts && m.Slot() > parts.Bodice && m.Slot() < parts.Skirt && design[parts.Bodice].Part == "" {
			return false // not even "none", which would do nothing there
		}
		return e.library.store.Refusal(m, e.scene, library.Target{Layer: layer}) == nil
	}
	for layer := range slices.Backward(e.scene.Garments) {
		if !takes(e.selection.layer) && takes(layer) {
			return layer
		}
	}
	return e.selection.layer
}
