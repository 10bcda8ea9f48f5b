//go:build !cgo

package export

import (
	"errors"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

func drawPictures(*drape.Frame) (pictures, error) {
	return pictures{}, errors.New("this copy of Pintuck was built without cgo, so it has no OpenGL")
}
