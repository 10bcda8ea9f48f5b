package library

import "embed"

// thumbnails holds the built-in modules' pictures, which make thumbnails draws.
//
//go:embed thumbnails
var thumbnails embed.FS

// Thumbnail returns a module's picture as a JPEG or a PNG, or nil if it has none yet.
func (l *Library) Thumbnail(id string) ([]byte, error) {
	if _, ok := builtin(id); ok {
		picture, _ := thumbnails.ReadFile("thumbnails/" + id + ".jpg")
		return picture, nil
	}
	return l.store.thumbnail(id)
}

// SetThumbnail stores the picture of one of the user's modules, until its content changes.
// One that was drawn of an earlier revision, or of a built-in module, is passed over.
func (l *Library) SetThumbnail(id string, revision int, png []byte) error {
	return l.store.setThumbnail(id, revision, png)
}
