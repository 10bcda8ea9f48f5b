package scenefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// fullRig has a value in every field.
func fullRig(t testing.TB) scene.Rig {
	return scene.Rig{
		Source: must(Stash("cloak.obj", []byte("v")))(t), Grid: scene.BoneGrid{Columns: 9, Rows: 4, Shape: scene.RingGrid},
		Worn: true, Stance: body.Stance{Pose: body.Pose{body.LeftKnee: {0.3, 0, -1e-3}}, Shift: mgl32.Vec3{0, 0.01, 2}},
		Radius: 0.16, Strands: must(Stash("strands.json", []byte("[]")))(t),
		Gravity: 1.62, VerticalElasticity: 0.1, HorizontalElasticity: 1.0 / 3, Quality: bones.Low,
		Pins:      []scene.BonePin{{Bone: "hem", Hold: scene.Attached, Joint: body.LeftHand, Point: mgl32.Vec3{0.1, 0, 0}}, {Bone: "top", Hold: scene.Unpinned}},
		Placement: scene.Placement{Turn: 180, Shift: mgl32.Vec3{0, -0.1, -0.2}}, Carrier: scene.CarriedBy(body.Head), Body: true, Collide: true,
	}
}

// rigEdits is the bone room's share of everyEdit.
var rigEdits = map[string]func(hand) scene.Edit{
	"OpenRig": func(h hand) scene.Edit {
		r := scene.NewRig(pick(h, "cape", "skirt", h.file("cloak.obj")))
		r.Pins = []scene.BonePin{{Bone: "front"}}
		return scene.OpenRig(r)
	},
	"SetBoneGrid": func(h hand) scene.Edit {
		return scene.SetBoneGrid(scene.BoneGrid{Columns: pick(h, 0, 5), Rows: pick(h, 0, 7), Shape: pick(h, scene.GridShapes()...)})
	},
	"SetSearchRadius": func(h hand) scene.Edit { return scene.SetSearchRadius(h.between(0, 1)) },
	"SetStrands":      func(h hand) scene.Edit { return scene.SetStrands(pick(h, h.file("strands.json"), "")) },
	"SetRigGravity":   func(h hand) scene.Edit { return scene.SetRigGravity(h.between(0, scene.MaxRigGravity)) },
	"SetElasticity":   func(h hand) scene.Edit { return scene.SetElasticity(h.between(0, 1), h.between(0, 1)) },
	"SetQuality":      func(h hand) scene.Edit { return scene.SetQuality(pick(h, scene.Qualities()...)) },
	"PinBone": func(h hand) scene.Edit {
		return scene.PinBone(scene.BonePin{Bone: h.piece(), Hold: pick(h, scene.BoneHolds()...), Joint: pick(h, body.Pelvis, body.Head), Point: h.point()})
	},
	"RestoreBone":     func(h hand) scene.Edit { return scene.RestoreBone(h.piece()) },
	"RestoreAllBones": func(hand) scene.Edit { return scene.RestoreAllBones() },
	"PlaceRig": func(h hand) scene.Edit {
		return scene.PlaceRig(scene.Placement{Turn: h.between(-180, 180), Shift: h.point()})
	},
	"PutRigOn":        func(h hand) scene.Edit { return scene.PutRigOn(scene.Placement{Shift: h.point()}) },
	"SetCarrier":      func(h hand) scene.Edit { return scene.SetCarrier(pick(h, scene.Carriers()...)) },
	"SetRigBody":      func(h hand) scene.Edit { return scene.SetRigBody(h.yes()) },
	"SetRigCollision": func(h hand) scene.Edit { return scene.SetRigCollision(h.yes()) },
}

func TestARigOpensAsPeopleTypeIt(t *testing.T) {
	open := func(text string) (scene.Scene, error) {
		return Open(write(t, filepath.Join(t.TempDir(), "scene.json"), `{"workroom": "bones", "rig": `+text+`}`))
	}
	cape := scene.OpenRig(scene.NewRig("cape"))
	for text, want := range map[string]scene.Scene{
		`"cape"`: edited(cape),
		`{"source": "cape", "quality": "LOW", "pins": ["a", {"bone": "b", "joint": "left hand"}, {"bone": "c", "point_m": [0, 1, 0]}]}`: edited(
			cape, scene.SetQuality(bones.Low), scene.PinBone(scene.BonePin{Bone: "a"}),
			scene.PinBone(scene.BonePin{Bone: "b", Hold: scene.Attached, Joint: body.LeftHand}),
			scene.PinBone(scene.BonePin{Bone: "c", Hold: scene.Held, Point: mgl32.Vec3{0, 1, 0}})),
	} {
		if got, err := open(text); err != nil || !got.Equal(want) {
			t.Errorf("%s opened as %+v, %v", text, got.Workrooms, err)
		}
	}
	for text, want := range map[string]string{
		`"cloak"`:                                 "the built-in ones are cape, skirt",
		`{"source": "cape", "pins": ["a", "a"]}`:  `also on "a"`,
		`{"source": "cape", "grid": {"rows": 1}}`: "must be 2 or more",
		`{"source": "cape", "pins": {"bone": "a", "hold": "attached"}}`: `needs a "joint"`,
	} {
		if _, err := open(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, not %q", text, err, want)
		}
	}
}

func TestARigTravelsWithItsBuffers(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "data", "cape.bin"), "bones")
	data := must(Encode(edited(scene.OpenRig(scene.NewRig(write(t, filepath.Join(dir, "cape.gltf"), `{"buffers": [{"uri": "data/cape.bin"}]}`))))))(t)
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	source := must(Decode("a.pintuck", data))(t).Workrooms.Rig.Source
	if got := must(os.ReadFile(filepath.Join(filepath.Dir(source), "data", "cape.bin")))(t); string(got) != "bones" {
		t.Errorf("its buffer came back as %q", got)
	}
}
