//go:build cgo

package cli

import (
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/ui"
)

func openWindow(history *scene.History, path string) error { return ui.Run(history, path) }
