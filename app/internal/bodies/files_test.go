package bodies

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/mannequin"
)

func TestAModelOfNoPersonStillHasItsSliders(t *testing.T) {
	lying := *mannequin.Model()
	lying.Template.Points = slices.Clone(lying.Template.Points)
	for v, p := range lying.Template.Points {
		lying.Template.Points[v] = mgl32.Vec3{p[0], -p[2], p[1]}
	}
	if m := newModel(&lying); m.unmeasured == nil || len(m.effects) != 10 || m.effects[9].Label != "Not measured" {
		t.Errorf("it has the effects %v, and the error %v", m.effects, m.unmeasured)
	}
}
