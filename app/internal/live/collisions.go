package live

import "github.com/pintuck-cloth/pintuck/app/internal/drape"

// WatchCollisions has every frame bring its Collisions from now on, or none. It takes effect even while paused or at rest.
func (w *Worker) WatchCollisions(on bool) {
	w.command(func(c *commands) { c.watching = on })
}

// watchCollisions returns what the next frame is to bring.
func (l *loop) watchCollisions(on bool) *drape.Collisions {
	if on {
		l.collisions = l.session.Collisions(l.collisions)
	} else {
		l.collisions = nil
	}
	return l.collisions
}
