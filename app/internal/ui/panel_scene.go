//go:build cgo

package ui

import (
	"cmp"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

const sceneBarHeight = 38

// sceneBar is the strip over the 3D view: the scene's name, whether it is saved, and its versions.
func (e *editor) sceneBar(b box) {
	e.fixedPanel("scene bar", b, func() {
		e.fill(b.cutBottom(1), hairline, 0)
		row := b.inset(gap, 0).centred(b.w-2*gap, controlHeight-2)
		e.button(row.cutLeft(96), e.patternAction())
		row.cutLeft(gap / 2)
		e.button(row.cutLeft(90), e.designAction())
		e.sceneState(&row)
		e.sheetButton(row.cutRight(row.h), e.versionsAction(), len(e.scene.Versions), e.versionRows)
		if keep := e.keepVersionAction(); len(e.scene.Versions) == 0 {
			e.button(row.cutRight(e.width(plain, keep.text())+iconSize+3*gap), keep)
		} else {
			e.iconButton(row.cutRight(row.h), keep)
		}
		row.cutRight(gap / 2)
		e.versionTabs(row)
	})
}

func (e *editor) sceneState(row *box) {
	name, state, colour := sceneName(e.document.path), "Saved", softInk
	switch {
	case e.saving > 0:
		state = "Saving…"
	case e.unsaved():
		state, colour = "Unsaved", madder
	case e.document.path == "":
		state = ""
	}
	row.cutLeft(gap)
	nameCell := row.cutLeft(min(e.width(strong, name), row.w/4) + gap)
	e.control(nameCell, "scene name", cmp.Or(e.document.path, "This scene has no file yet")+". "+e.saveAction().shortcut.String()+" saves it")
	e.text(nameCell, strong, ink, flushLeft, name)
	e.text(row.cutLeft(e.width(small, "Unsaved")+gap), small, colour, flushLeft, state)
}

// versionTabs has a tab for as many versions as fit, the current one among them.
func (e *editor) versionTabs(row box) {
	const leastWidth, mostWidth = 72, 150
	versions := e.scene.Versions
	count := min(len(versions), int(row.w/leastWidth))
	if count <= 0 {
		return
	}
	first := max(0, e.currentVersion()+1-count)
	var widths []float32
	var sum float32
	for _, v := range versions[first : first+count] {
		width := min(max(e.width(smallStrong, v.Name)+3*gap, leastWidth), mostWidth)
		widths, sum = append(widths, width), sum+width
	}
	track := row.cutRight(min(sum+2, row.w))
	e.fill(track, well, rounding)
	track = track.inset(1, 1)
	squeeze := track.w / sum
	for i, v := range versions[first : first+count] {
		tab, a, f := track.cutLeft(squeeze*widths[i]), e.flipAction(v.Name), small
		if t := e.trigger(tab, a); a.chosen {
			e.card(tab, white, hairline)
			f = smallStrong
		} else if t.hovered {
			e.fill(tab, wellDeep, rounding)
		}
		if a.chosen && e.scene.Departed() {
			e.disc(box{tab.x + tab.w - 10, tab.y, 4, 16}.middle(), 3, ochre)
		}
		e.text(tab.inset(gap, 0), f, a.ink(), inMiddle, v.Name)
	}
}

// versionRows lets each version be chosen, renamed, updated and deleted.
func (e *editor) versionRows(sheet *box) {
	for _, v := range e.scene.Versions {
		row := sheet.cutTop(rowHeight).inset(0, 1)
		flip, mark := e.flipAction(v.Name), row.cutLeft(row.h)
		flip.name = "choose " + flip.name
		if e.trigger(mark, flip).hovered {
			e.fill(mark, well, rounding)
		}
		e.disc(mark.middle(), 7, faintInk)
		if e.disc(mark.middle(), 6, white); flip.chosen {
			e.disc(mark.middle(), 4, indigo)
		}
		e.iconButton(row.cutRight(row.h), action{
			name: "delete version " + v.Name, icon: "close", tip: "Delete this version. The design on the figure stays",
			run: func() { e.edit(scene.DeleteVersion(v.Name)) },
		})
		e.button(row.cutRight(64), e.updateVersionAction("update version "+v.Name, "Update", v.Name))
		row.cutRight(gap / 2)
		if typed, entered := e.enter(row, field{name: "name of version " + v.Name, tip: "Type to rename it", text: v.Name, ink: ink, edge: hairline}); entered {
			e.edit(scene.RenameVersion(v.Name, typed))
		}
	}
}

func (e *editor) currentVersion() int {
	return slices.IndexFunc(e.scene.Versions, func(v scene.Version) bool { return v.Name == e.scene.Current })
}

func (e *editor) versionsAction() action {
	return action{name: "Versions", tip: "Rename, update and delete versions", disabled: len(e.scene.Versions) == 0}
}

// versionActions are those of the Edit menu.
func (e *editor) versionActions() []action {
	versions := e.scene.Versions
	return []action{e.keepVersionAction(), e.updateVersionAction("Update version", "", e.scene.Current), {
		name: "Next version", tip: "Flip to the next version", shortcut: shortcut{key: glfw.KeyV}, disabled: len(versions) == 0,
		run: func() { e.flipAction(versions[(e.currentVersion()+1)%len(versions)].Name).run() },
	}}
}

func (e *editor) keepVersionAction() action {
	return action{
		name: "Keep as version…", icon: "plus", tip: "Keep the design as it is now under a name, to flip back to",
		shortcut: shortcut{glfw.KeyK, command}, disabled: len(e.scene.Versions) >= scene.MaxVersions,
		run: func() {
			name := &field{name: "version name", tip: "What to call it", text: e.scene.UsualVersionName(), ink: ink, edge: hairline}
			e.prompt = &prompt{title: "Keep this version", text: "It is saved with the scene, and its tab brings it back, draped.", field: name, answers: []action{
				{name: "Keep", tip: "Keep it under this name", run: func() { e.edit(scene.AddVersion(name.text, e.lying())) }}, cancelAnswer("Keep no version"),
			}}
		},
	}
}

func (e *editor) updateVersionAction(name, label, version string) action {
	v, ok := e.scene.Version(version)
	return action{
		name: name, label: label, tip: "Make the version the design as it is now", disabled: !ok || v.Design.SameDesign(e.scene),
		run: func() { e.edit(scene.UpdateVersion(version, e.lying())) },
	}
}

func (e *editor) flipAction(name string) action {
	a := action{name: "version " + name, tip: "Flip to " + name, chosen: name == e.scene.Current, run: func() {
		lying := e.lying()
		e.history.NoteDrape(lying) // so that undoing the flip is instant too
		e.edit(scene.FlipTo(name, lying))
	}}
	if e.scene.Departed() {
		a.tip += ". The changes on the figure are kept as a version of their own"
	}
	return a
}
