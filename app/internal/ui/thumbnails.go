//go:build cgo

package ui

import (
	"context"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/thumbnail"
	"github.com/pintuck-cloth/pintuck/render"
)

// sitters keeps track of the user's modules as they have their thumbnails drawn, one at a time.
type sitters struct {
	busy  bool
	tried map[string]int // by ID, the revision, so that one which cannot be draped is not tried for ever
}

// drawNextThumbnail drapes a module of the shelf that has none, and photographs it with the 3D view's renderer.
func (e *editor) drawNextThumbnail() {
	l := &e.library
	for _, m := range l.found.modules {
		if revision, tried := l.sitters.tried[m.ID]; l.sitters.busy || !m.Own || l.found.thumbnails[m.ID] != nil || tried && revision == m.Revision {
			continue
		}
		l.sitters.busy, l.sitters.tried[m.ID] = true, m.Revision
		store := l.store
		e.errands.start(func(ctx context.Context) func() {
			sitting, err := arrange(ctx, store, m)
			return func() {
				if l.sitters.busy = false; err == nil {
					e.keepThumbnail(m, sitting)
				}
			}
		})
	}
}

// arrange drapes a module for its picture.
func arrange(ctx context.Context, store *library.Library, m library.Module) (sitting *thumbnail.Sitting, err error) {
	err = shield(func() error { sitting, err = thumbnail.Arrange(ctx, store, m); return err })
	return sitting, err
}

func (e *editor) keepThumbnail(m library.Module, sitting *thumbnail.Sitting) {
	stage, store := e.viewport.stage, e.library.store
	picture, err := sitting.Photograph(render.Darkroom{Renderer: stage.renderer})
	if stage.fresh = true; err != nil {
		return
	}
	e.errands.start(func(context.Context) func() {
		err := store.SetThumbnail(m.ID, m.Revision, picture)
		return func() { e.library.outdated = e.library.outdated || err == nil }
	})
}
