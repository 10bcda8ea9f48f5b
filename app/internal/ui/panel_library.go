//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// libraryPanel is the column on the left: a choice of shelf and a search, over the modules that they find.
func (e *editor) libraryPanel(b box) {
	e.fixedPanel("library edge", b.cutRight(1), func() { e.fill(box{b.x + b.w, b.y, 1, b.h}, hairline, 0) })
	head, foot := b.cutTop(3*controlHeight+30), b.cutBottom(controlHeight+2*12)
	e.fixedPanel("library head", head, func() { e.libraryHead(head) })
	e.fixedPanel("library foot", foot, func() {
		e.fill(box{foot.x, foot.y, foot.w, 1}, hairline, 0)
		e.button(foot.inset(margin, 12), e.openAction())
	})
	found := e.library.found
	// A search has a page of its own, so that the shelf is afterwards where it was scrolled to.
	e.scrollingPanel(fmt.Sprint("library ", found.kind, found.query == ""), b, func(column *box) {
		for rest := found.modules; len(rest) > 0; {
			count := 1
			for count < len(rest) && groupTitle(rest[count]) == groupTitle(rest[0]) {
				count++
			}
			e.moduleGroup(column, rest[:count])
			rest = rest[count:]
		}
		if len(found.modules) == 0 && found.query != "" {
			column.cutTop(margin)
			e.paragraph(column, small, softInk, "None of the "+found.kind.String()+" matches. Try fewer words, or another shelf.")
		}
		if found.query == "" {
			e.openedFiles(column, found.kind)
		}
	})
}

func (e *editor) libraryHead(b box) {
	l := &e.library
	e.fill(b.cutBottom(1), hairline, 0)
	column := b.inset(margin, 10)
	e.fill(box{column.x, column.y, column.w, 2 * controlHeight}, well, rounding)
	for three := range slices.Chunk(library.Kinds(), 3) {
		var choices []action
		for _, kind := range three {
			choices = append(choices, action{
				name: kind.String() + " shelf", label: userfile.Capitalised(kind.String()), tip: "Browse the " + kind.String(),
				chosen: kind == l.asked.kind, run: func() { l.browse(kind) },
			})
		}
		e.segments(column.cutTop(controlHeight), choices...)
	}
	column.cutTop(gap)
	row := column.cutTop(controlHeight)
	tags := []action{{name: "no tag", label: "All", tip: "Show the whole shelf", chosen: l.asked.query == "", run: func() { l.asked.query = "" }}}
	for _, tag := range l.found.tags {
		query := library.TagQuery(tag)
		tags = append(tags, action{name: "tag " + tag, label: tag, tip: "Show those with this tag", chosen: l.asked.query == query, run: func() { l.asked.query = query }})
	}
	e.chooser(row.cutRight(controlHeight), action{name: "Tags", tip: "Choose a tag"}, tags)
	row.cutRight(gap / 2)
	search := field{name: "Search", tip: "Type words from a name, a tag or a description", text: l.asked.query, hint: "Search, or choose a tag", ink: ink, edge: hairline}
	if text, entered := e.enter(row, search); entered {
		l.asked.query = text
	} else if e.typing.name == search.name && e.typing.edited {
		l.asked.query = e.typing.text
	}
}

// groupTitle is the heading that a module stands under.
func groupTitle(m library.Module) string {
	if m.Kind == library.Parts {
		return userfile.Capitalised(m.Group)
	}
	return userfile.Capitalised(m.Kind.String())
}

func (e *editor) moduleGroup(column *box, modules []library.Module) {
	first := modules[0]
	heading := e.heading(column, groupTitle(first))
	e.iconButton(heading.cutRight(26), e.importAction(first))
	e.iconButton(heading.cutRight(26), e.keepAction(first))
	if first.Kind == library.Fabrics {
		heading.cutLeft(56)
		e.text(heading, small, indigo, flushRight, e.fabricTarget())
	}
	columns := 3
	if first.Kind == library.Styles {
		columns = 2
	}
	ownFirst := slices.DeleteFunc(slices.Clone(modules), func(m library.Module) bool { return !m.Own })
	ownFirst = append(ownFirst, slices.DeleteFunc(slices.Clone(modules), func(m library.Module) bool { return m.Own })...)
	for some := range slices.Chunk(ownFirst, columns) {
		row := column.cutTop(column.column(0, columns, gap).w + lineHeight + gap)
		for i, m := range some {
			e.moduleTile(row.column(i, columns, gap), m)
		}
	}
}

func (e *editor) moduleTile(tile box, m library.Module) {
	l, target := &e.library, library.Target{Layer: e.layerFor(m), Pieces: e.selection.pieces}
	a := action{
		name: m.ID, label: userfile.Capitalised(m.Name), chosen: l.store.Worn(m, e.scene, target), run: func() { e.wearModule(m.ID) },
		tip: userfile.Capitalised(m.Name) + ": " + strings.TrimSpace(cmp.Or(strings.TrimSuffix(m.About, "."), "one of your own")+". "+m.Detail),
	}
	picture := box{tile.x, tile.y, tile.w, tile.w}
	corner := box{tile.x + tile.w - 25, tile.y + 3, 22, 22}
	details := e.trigger(corner, action{name: "details of " + m.ID, tip: "See, edit, copy or export it (right click)", run: func() { e.showModule(m.ID) }})
	hovered := details.hovered || details.held
	if !hovered {
		if hovered = e.trigger(tile, a).hovered; hovered && imgui.IsMouseClicked(rightButton) {
			e.showModule(m.ID)
		}
	}

	if a.chosen {
		e.fill(picture.inset(-2, -2), indigo, rounding+2)
	} else if hovered {
		e.fill(picture.inset(-2, -2), faintInk, rounding+2)
	}
	e.modulePicture(picture, l.found.thumbnails[m.ID])
	if m.Own {
		e.disc(box{tile.x, tile.y, 18, 18}.middle(), 4, ochre)
	}
	if hovered {
		e.card(corner, white, hairline)
		e.icon(corner, "pencil", 14, ink)
	}
	colour := a.ink()
	if l.store.Refusal(m, e.scene, target) != nil {
		colour = faintInk
	}
	e.text(box{tile.x - 3, tile.y + tile.w + 2, tile.w + 6, lineHeight}, small, colour, inMiddle, a.label)
}

func (e *editor) modulePicture(b box, thumbnail []byte) {
	if e.fill(b, well, rounding); thumbnail == nil {
		e.icon(b, "file", b.w/2, faintInk)
	} else {
		e.thumbnail(b, thumbnail)
	}
}

// openedFiles lists the files of a kind that have been worn since the window opened.
func (e *editor) openedFiles(column *box, kind library.Kind) {
	var files []action
	add := func(path, worn string, wear func()) {
		files = append(files, action{name: "file " + path, label: title(path), tip: "Use " + path + " again", chosen: path == worn, run: wear})
	}
	switch kind {
	case library.Styles:
		for _, path := range e.library.patterns {
			add(path, e.selection.source, func() { e.edit(e.selection.Garment(path)) })
		}
	case library.Bodies:
		for _, path := range e.library.bodies {
			add(path, e.scene.Body.Source, func() { e.editBody(scene.SetBody(path), func() {}) })
		}
	case library.Fabrics:
		worn, _ := e.selectedFabric()
		for _, b := range e.library.fabrics {
			if scene.KindOfFile(b.source) == scene.JSONFile {
				add(b.source, worn.source, func() { e.edit(e.selection.Fabric(b.source)) })
			}
		}
	}
	if len(files) > 0 {
		e.heading(column, "Files worn lately")
	}
	for _, a := range files {
		e.text(e.choice(column.cutTop(controlHeight), a).inset(gap/2, 0), plain, a.ink(), flushLeft, a.label)
	}
}
