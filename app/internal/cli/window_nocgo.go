//go:build !cgo

package cli

import (
	"errors"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func openWindow(*scene.History, string) error {
	return errors.New("this copy of Pintuck was built without cgo, so it has no editor")
}
