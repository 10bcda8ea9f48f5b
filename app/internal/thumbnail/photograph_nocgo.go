//go:build !cgo

package thumbnail

import (
	"context"
	"fmt"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/render"
)

// Complete says why this build cannot draw.
func Complete(context.Context, *library.Library) error {
	return fmt.Errorf("%w: this copy of Pintuck was built without cgo", render.ErrNoOpenGL)
}
