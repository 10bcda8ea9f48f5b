package bonecloth

import (
	"errors"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func (c *Cloth) giveBones(scene.Rig) error { return errors.New("has no bones") }
