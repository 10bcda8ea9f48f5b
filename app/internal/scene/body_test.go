package scene

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

func TestAGarmentOfItsOwnSizeIsTriedOnOnePersonAfterAnother(t *testing.T) {
	sized := []Edit{Wear("t-shirt", "skirt"), CutFor(1, "165/88A"), SetBody("clients.csv"), SetRow(3), SetMeasure(measure.Waist, 1)}
	s := edited(sized...)
	if shirt, skirt := s.Garments[0].CutFor, s.Garments[1].CutFor; !shirt.Equal(s.Body.Unchanged()) || skirt.Source != "165/88A" {
		t.Errorf("the shirt is cut for %+v and the skirt for %+v, want the fourth client and 165/88A", shirt, skirt)
	}
	if s := edited(append(sized, CutFor(1, ""))...); !s.Garments[1].CutFor.Equal(s.Body) {
		t.Errorf("with no size the skirt is cut for %+v, want its wearer", s.Garments[1].CutFor)
	}
}

func TestPoseAndMotionPassToAnotherBodyThatHasJoints(t *testing.T) {
	for source, passes := range map[string]bool{"man": true, "160/68A": true, "model.npz": true, "mesh.obj": false} {
		var pose Pose
		var motion Motion
		if passes {
			pose.Name, motion.Source = "sit", "walk"
		}
		if s := edited(SetPose("sit"), SetJoints(body.Pose{}), SetMotion("walk"), SetBody(source)); s.Pose != pose || s.Motion != motion {
			t.Errorf("%s has the pose %q, dragged %v, and the motion %q", source, s.Pose.Name, s.Pose.Dragged, s.Motion.Source)
		}
	}
}

func TestPinsComeLooseFromASkinThatIsMadeAnew(t *testing.T) {
	for _, c := range []struct {
		edit Edit
		want BodyPoint
	}{
		{ChangeSegment(SegmentChange{Name: "head", Scale: 1.2, Mass: 6}), BodyPoint{}},
		{ChangeSegment(SegmentChange{Name: "head", Scale: 1.3}), UnderItsCloth()},
		{SetMeasure(measure.Height, 1.7), UnderItsCloth()},
		{ResetShape(), UnderItsCloth()},
		{SetBody("woman"), UnderItsCloth()},
	} {
		s := edited(SetBody("man.mbdef"), ChangeSegment(SegmentChange{Name: "head", Scale: 1.2}), AddPin(Pin{OnBody: true}), AddPin(Pin{}), c.edit)
		if len(s.Pins) != 2 || s.Pins[0].Skin != c.want || s.Pins[1] != (Pin{ID: 2}) {
			t.Errorf("with the segments %+v the pins are %+v, want one at %+v and one in the air", s.Body.Segments, s.Pins, c.want)
		}
	}
}
