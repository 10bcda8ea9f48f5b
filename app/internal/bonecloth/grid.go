package bonecloth

import (
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/rigging"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// read returns a file's model. A plain mesh that is too large to be cloth in metres is taken to be in centimetres or millimetres.
func read(path string) (_ *meshio.Model, note string, err error) {
	const longestInMetres, longestInCentimetres = 15, 300
	model, err := meshio.ReadModel(path)
	if err != nil || model.Joints != nil {
		return model, "", err
	}
	low, high := geom.Bounds(model.Points)
	size := high.Sub(low)
	longest, unit, scale := slices.Max(size[:]), "centimetres", float32(0.01)
	if !(longest > longestInMetres) {
		return model, "", nil
	} else if longest > longestInCentimetres {
		unit, scale = "millimetres", 0.001
	}
	return model.Transformed(scale, meshio.Pose(unmoved)), fmt.Sprintf("it is %.0f long, so it was taken to be in %s", longest, unit), nil
}

// giveBones rigs the file's mesh with a grid. What does not hang of a garment rides on the joints of the figure that it was draped on.
func (c *Cloth) giveBones(rig scene.Rig, on *figure) error {
	forms := [...]rigging.Form{scene.SuitedGrid: rigging.Auto, scene.OpenGrid: rigging.Open, scene.RingGrid: rigging.Ring}
	options := rigging.Options{Columns: rig.Grid.Columns, Rows: rig.Grid.Rows, Form: forms[rig.Grid.Shape]}
	if rig.Worn && c.wearer.Rig != nil {
		options.Wearer = &rigging.Wearer{Points: on.skin, Skin: c.wearer.Rig.Skin}
		for j, joint := range on.bound {
			options.Wearer.Joints[j] = joint.Position
		}
	}
	rigged, err := rigging.Grid(c.file, options)
	if err != nil {
		return err
	}
	if c.takeUp(rigged); rig.Worn {
		c.letOut(on)
	}
	c.Grid = scene.BoneGrid{Columns: 1, Rows: len(c.columns[0]), Shape: scene.OpenGrid}
	if len(c.rows) > 0 {
		if top := c.rows[0]; top[0] == top[len(top)-1] {
			c.Grid.Columns, c.Grid.Shape = len(top)-1, scene.RingGrid
		} else {
			c.Grid.Columns = len(top)
		}
	}
	return nil
}

func (c *Cloth) takeUp(rigged *rigging.Rig) {
	c.Model, c.columns, c.rows = rigged.Model, rigged.Vertical, rigged.Horizontal
	if len(rigged.Riders) == 0 {
		return
	}
	c.carriers = make([]scene.Carrier, len(c.Model.Joints))
	for _, rider := range rigged.Riders {
		c.carriers[rider.Bone] = scene.CarriedBy(rider.Joint)
	}
	for bone, joint := range c.Model.Joints {
		if c.carriers[bone] == scene.NearestCarrier && joint.Parent >= 0 {
			c.carriers[bone] = c.carriers[joint.Parent]
		}
	}
}
