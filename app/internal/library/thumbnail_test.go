package library

import (
	"bytes"
	"image/jpeg"
	"testing"
)

func TestEveryBuiltInModuleHasAThumbnailAndNoneIsLeftOver(t *testing.T) {
	for _, e := range builtins() {
		picture, _ := new(Library).Thumbnail(e.ID)
		if _, err := jpeg.DecodeConfig(bytes.NewReader(picture)); err != nil {
			t.Errorf("%s has no picture; make thumbnails draws it: %v", e.ID, err)
		}
	}
	if files, _ := thumbnails.ReadDir("thumbnails"); len(files) != len(builtins()) {
		t.Errorf("there are %d thumbnails of %d modules", len(files), len(builtins()))
	}
}
