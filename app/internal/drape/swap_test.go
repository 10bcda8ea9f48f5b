package drape

import (
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func part(garment int, slot parts.Slot, name string) scene.Edit {
	return scene.SetPart(garment, slot, parts.Choice{Part: name})
}
