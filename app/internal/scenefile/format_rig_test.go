package scenefile

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// fullRig has a value in every field.
func fullRig(testing.TB) scene.Rig { return scene.Rig{Source: "cape"} }

// rigEdits is the bone room's share of everyEdit.
var rigEdits = map[string]func(hand) scene.Edit{
	"OpenRig": func(h hand) scene.Edit { return scene.OpenRig(scene.Rig{Source: pick(h, "cape", "skirt")}) },
}
