//go:build !cgo

package cli

import (
	"context"
	"errors"
)

func openWindow(context.Context, opening) error {
	return errors.New("this copy of Pintuck was built without cgo, so it has no editor")
}
