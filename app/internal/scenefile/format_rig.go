package scenefile

import (
	"encoding/json"
	"math"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

var (
	rigSource     = sourceKind{"rig", scene.RigNames}
	strandsSource = sourceKind{"strands file", func() []string { return nil }}
)

// rig describes the bone room. What is left out is as usual for its source.
func (f *form) rig(r *scene.Rig) {
	f.source("source", &r.Source, rigSource)
	if f.need("source", r.Source != ""); f.reading {
		*r = scene.NewRig(r.Source)
	}
	f.object("grid", "", r.Grid != scene.BoneGrid{}, func(f *form) { f.boneGrid(&r.Grid) })
	r.Worn = f.object("worn", "", r.Worn, func(f *form) {
		f.vector("shift_m", r.Stance.Shift[:], inRoom)
		for j := range r.Stance.Pose {
			f.vector(body.Joint(j).String()+"_deg", r.Stance.Pose[j][:], span{degrees, -2 * math.Pi, 2 * math.Pi})
		}
	})
	number(f, "radius_m", &r.Radius, span{1, 0, scene.MaxRadius})
	f.source("strands", &r.Strands, strandsSource)
	number(f, "gravity_m_per_s2", &r.Gravity, span{1, 0, scene.MaxRigGravity})
	f.always("gravity_m_per_s2", json.Number("0"))
	number(f, "vertical_elasticity", &r.VerticalElasticity, span{1, 0, 1})
	number(f, "horizontal_elasticity", &r.HorizontalElasticity, span{1, 0, 1})
	oneOf(f, "quality", &r.Quality, scene.Qualities())
	f.bonePins(&r.Pins)
	f.vector("shift_m", r.Placement.Shift[:], inRoom)
	number(f, "turn_deg", &r.Placement.Turn, span{1, -360, 360})
	oneOf(f, "carrier", &r.Carrier, scene.Carriers())
	f.flag("body", &r.Body)
	f.always("body", false)
	f.flag("collide", &r.Collide)
	f.always("collide", false)
}

func (f *form) boneGrid(g *scene.BoneGrid) {
	integer(f, "columns", &g.Columns, 0, 0, scene.MaxBoneColumns)
	if integer(f, "rows", &g.Rows, 0, 0, scene.MaxBoneRows); g.Rows == 1 {
		f.refuse("rows", "must be %d or more, for a strand to hang", scene.MinBoneRows)
	}
	oneOf(f, "shape", &g.Shape, scene.GridShapes())
}

func (f *form) bonePins(pins *[]scene.BonePin) {
	var joints []body.Joint
	for j := range body.Joint(body.JointCount) {
		joints = append(joints, j)
	}
	pinned := map[string]bool{}
	each(f, "pins", "bone", pins, bones.MaxBones, func(f *form, p *scene.BonePin) {
		f.text("bone", &p.Bone)
		if f.need("bone", p.Bone != ""); pinned[p.Bone] {
			f.refuse("bone", "an earlier pin is also on %.60q", p.Bone)
		}
		pinned[p.Bone] = true
		_, jointGiven := f.find("joint")
		if _, pointGiven := f.find("point_m"); jointGiven {
			p.Hold = scene.Attached
		} else if pointGiven {
			p.Hold = scene.Held
		}
		oneOf(f, "hold", &p.Hold, scene.BoneHolds())
		if f.reading || p.Hold == scene.Attached || p.Joint != 0 {
			f.need("joint", oneOf(f, "joint", &p.Joint, joints) || p.Hold != scene.Attached)
		}
		f.vector("point_m", p.Point[:], inRoom)
	})
}
