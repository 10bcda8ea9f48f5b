package drape

import (
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
)

const beltPart = "belt"

func belting(f fabric.Fabric, _ scene.Garment) (fabric.Fabric, error) { return f, nil }

func (t trimmer) buckle(scene.Accessory) {}
