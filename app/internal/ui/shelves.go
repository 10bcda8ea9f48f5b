//go:build cgo

package ui

import "github.com/pintuck-cloth/pintuck/app/internal/scene"

func (e *editor) openLibrary()      {}
func (e *editor) closeLibrary()     {}
func (e *editor) tendLibrary()      {}
func (e *editor) moduleSheet(_ box) {}
func (e *editor) libraryMenu() menu {
	return menu{"Library", "Keep, bring in and browse modules", nil}
}

func (e *editor) hideBodyAction() action {
	return action{
		name: "Hide body", tip: "Show the garments alone", chosen: e.scene.BodyHidden,
		run: func() { e.edit(scene.HideBody(!e.scene.BodyHidden)) },
	}
}
