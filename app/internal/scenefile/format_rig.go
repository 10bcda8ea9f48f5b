package scenefile

import "github.com/pintuck-cloth/pintuck/app/internal/scene"

func (f *form) rig(r *scene.Rig) {
	f.text("source", &r.Source)
	f.need("source", r.Source != "")
}
