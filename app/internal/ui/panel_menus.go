//go:build cgo

package ui

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/inkyblackness/imgui-go/v4"
)

// menu is groups of actions, with a rule between groups.
type menu struct {
	name, tip string
	groups    [][]action
}

func (e *editor) menus() []menu {
	return []menu{
		{"File", "Open, save and export", [][]action{
			append([]action{e.newAction(), e.openAction()}, e.forFitting(e.newPatternAction())...), e.recentActions(), {e.saveAction(), e.saveAsAction()},
			e.exportActions(), {e.quitAction()},
		}},
		{"Edit", "Undo, redo, start afresh and keep versions", [][]action{
			disabledIf(e.visiting(), e.undoAction(), e.redoAction()), e.forFitting(e.recutAction(), e.resetShapeAction(), e.removePinsAction()),
			e.forFitting(e.versionActions()...),
		}},
		{"View", "Choose what to see, and from where", [][]action{e.sideActions(), {e.fourSidesAction(), e.frameAction(), e.fullScreenAction()}, e.forFitting(e.patternAction()), e.forFitting(e.tapesAction(), e.distanceAction()), e.forFitting(e.hideBodyAction()), e.collisionActions()}},
		{"Cloth", "Run, pull, pin, design and paint the cloth", [][]action{{e.pauseAction(), e.resetAction()}, disabledIf(e.visiting(), e.toolActions()...), e.designMenuActions(), {e.brushAction(), e.tableAction()}, e.forFitting(e.scanAction())}},
		e.fitMenu(),
		e.libraryMenu(),
		{"Lab", "Watch a fabric go through bench tests", [][]action{e.testActions(), {e.backAction()}}},
		e.learnMenu(),
		e.bonesMenu(),
		e.helpMenu(),
	}
}

const menuWidth, menuPadding = 280, 5 // points

func (e *editor) menuBar(row *box, between float32) {
	for _, m := range e.menus() {
		title := row.cutLeft(e.width(plain, m.name) + between)
		t := e.control(title, m.name+" menu", m.tip)
		open := imgui.IsPopupOpen(m.name)
		browsing := imgui.IsPopupOpenV("", imgui.PopupFlagsAnyPopupID) && imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenBlockedByPopup)
		if t.clicked || browsing && !open {
			imgui.OpenPopup(m.name)
		}
		if t.hovered || open {
			e.fill(title, wellDeep, rounding)
		}
		e.text(title, plain, ink, inMiddle, m.name)
		e.dropDown(m, title)
	}
}

func (e *editor) dropDown(m menu, title box) {
	b := box{title.x, title.y + title.h + 2, menuWidth, 0}
	m.groups = slices.DeleteFunc(m.groups, func(group []action) bool { return len(group) == 0 })
	for _, group := range m.groups {
		b.h += float32(len(group))*controlHeight + 2*menuPadding
	}
	e.placeNextWindow(b)
	if !imgui.BeginPopupV(m.name, panelFlags|imgui.WindowFlagsNoScrollbar) {
		return
	}
	bar := e.list
	e.list = imgui.WindowDrawList()
	for i, group := range m.groups {
		if rule := b.cutTop(menuPadding); i > 0 {
			e.fill(rule.cutTop(1), hairline, 0)
		}
		for _, a := range group {
			e.menuItem(b.cutTop(controlHeight).inset(menuPadding, 0), a)
		}
		b.cutTop(menuPadding)
	}
	if e.now.pressed.key == glfw.KeyEscape {
		imgui.CloseCurrentPopup()
	}
	imgui.EndPopup()
	e.list = bar
}

func (e *editor) menuItem(row box, a action) {
	a.name, a.label = "menu item "+a.name, a.text()
	t := e.trigger(row, a)
	e.tip.beside = e.tip.beside || e.tip.name == a.name
	if t.hovered {
		e.fill(row, well, rounding)
	}
	if t.clicked {
		imgui.CloseCurrentPopup()
	}
	if tick := row.cutLeft(26); a.chosen {
		e.icon(tick, "tick", iconSize, indigo)
	}
	row.cutRight(gap)
	e.text(row, plain, a.ink(), flushLeft, a.label)
	e.text(row, small, softInk, flushRight, a.shortcut.String())
}
