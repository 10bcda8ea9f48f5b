package scenefile

import "github.com/pintuck-cloth/pintuck/app/internal/scene"

func (f *form) lesson(l *scene.Lesson) {
	f.text("name", &l.Name)
	f.need("name", l.Name != "")
}
