//go:build !cgo

package export

import (
	"errors"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

// DrawOffscreen says why this build cannot draw.
func DrawOffscreen(*drape.Frame) (Pictures, error) {
	return Pictures{}, errors.New("this copy of Pintuck was built without cgo, so it has no OpenGL")
}
