package rigging

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// The bones' names hold the whole layout, because names are all that survives a trip through another program.
const rootName = "Root_PIN"

var gridName = regexp.MustCompile(`^(Sheet|Ring)(\d{1,2})_(\d{1,2})_(\d{1,2})(?:[_ .-]?PIN)?$`)

func boneName(ring bool, panel, column, row int) string {
	kind := "Sheet"
	if ring {
		kind = "Ring"
	}
	return fmt.Sprintf("%s%d_%d_%d", kind, panel+1, column, row)
}

func riderName(joint body.Joint) string { return "Body_" + joint.String() + "_PIN" }

// Recall returns the strands of a model that Grid rigged, and false for any other, or one that has since gained or lost a strand's bones.
func Recall(model *meshio.Model) (*Rig, bool) {
	riders := map[string]body.Joint{}
	for joint := range body.Joint(body.JointCount) {
		riders[riderName(joint)] = joint
	}
	type extent struct {
		columns, rows int
		ring          bool
	}
	rig, bones := &Rig{Model: model}, map[[3]int]int{}
	var panels [100]extent
	for bone, joint := range model.Joints {
		if rides, ok := riders[joint.Name]; ok {
			rig.Riders = append(rig.Riders, Rider{bone, rides})
		} else if parts := gridName.FindStringSubmatch(joint.Name); parts != nil {
			var at [3]int
			for k := range at {
				at[k], _ = strconv.Atoi(parts[2+k]) // the pattern lets only digits through
			}
			p := &panels[at[0]]
			bones[at], *p = bone, extent{max(p.columns, at[1]+1), max(p.rows, at[2]+1), parts[1] == "Ring"}
		} else if joint.Name != rootName {
			return nil, false
		}
	}
	for panel, p := range panels {
		across := make([][]int, p.rows)
		for column := range p.columns {
			var down []int
			for row := range p.rows {
				bone, found := bones[[3]int{panel, column, row}]
				if !found || p.rows < minRows {
					return nil, false
				}
				down, across[row] = append(down, bone), append(across[row], bone)
			}
			rig.Vertical = append(rig.Vertical, down)
		}
		for _, row := range across {
			if p.ring && p.columns >= 3 {
				row = append(row, row[0])
			}
			if p.columns > 1 {
				rig.Horizontal = append(rig.Horizontal, row)
			}
		}
	}
	return rig, len(rig.Vertical) > 0
}
