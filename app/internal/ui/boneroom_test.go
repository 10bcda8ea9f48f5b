//go:build cgo && linux

package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// rigger is someone at the desk who is in the bone room.
type rigger struct {
	*desk
	folder string // for their files
}

// TestACapeInTheRealWindow is one sitting. Each part starts from what the one before left, with the cloth paused.
func TestACapeInTheRealWindow(t *testing.T) {
	fitting := scene.Default()
	fitting.Garments[0].Source, fitting.Spacing = "skirt", 0.05
	g := rigger{sitDown(t, fitting), t.TempDir()}
	g.withoutDialogs()
	camera := g.viewport.camera

	g.click("Bones menu")
	g.click("menu item Cape")
	g.untilRigged("the cape is on the figure", func(s *bonecloth.Sight) bool { return s.Figure != nil })
	g.freeze()
	g.pinABoneInTheWind()
	g.dragABone()
	g.attachABoneToAHand()
	g.exportTheRig()
	g.saveAndLoadStrands()

	g.do("key ctrl+s")
	path := g.answerWith("cape.pintuck")
	g.until("the scene is saved", func() bool { return g.document.path == path })
	saved := g.scene
	g.click("Back to the fitting")
	g.until("the fitting is back", g.inFitting)
	fitting.Workrooms.Rig, fitting.Pose = saved.Workrooms.Rig, saved.Pose // the two rooms have one figure
	if !g.scene.Equal(fitting) || g.viewport.camera != camera || g.paused {
		t.Errorf("the visit changed the fitting, or the view of it: %+v", g.scene)
	}
	g.dropABanner()

	g.input.dropped = []string{path}
	g.click("answer Don't save")
	g.untilRigged("the saved scene opens in its cape", func(*bonecloth.Sight) bool { return g.scene.Workrooms.Rig.BuiltIn() == scene.CapeRig })
	if got, want := g.scene.Workrooms.Rig, saved.Workrooms.Rig; !slices.Equal(got.Pins, want.Pins) || filepath.Base(got.Strands) != filepath.Base(want.Strands) {
		t.Errorf("the rig was saved as %+v, and came back as %+v", want, got)
	}
}

// sight is the bone room's, or nil until that is of the scene as it is.
func (g rigger) sight() *bonecloth.Sight {
	if r, ok := g.room.(*boneRoom); ok && r.found != nil && r.found.Scene.Equal(g.scene) {
		return &r.found.View
	}
	return nil
}

func (g rigger) untilRigged(what string, holds func(*bonecloth.Sight) bool) {
	g.t.Helper()
	g.until(what, func() bool { return g.sight() != nil && holds(g.sight()) })
}

// freeze pauses the cloth, so that a click lands on the bone it was aimed at however slow the machine is.
func (g rigger) freeze() {
	g.t.Helper()
	g.do("key space")
	g.untilRigged("the bones are still", func(*bonecloth.Sight) bool {
		return g.paused && g.room.(*boneRoom).found.Settled && g.viewport.glide == nil
	})
}

// hemBone returns the free bone that a click can reach which is nearest to the lower right of the view, and where it is in the window.
func (g rigger) hemBone() (bone int, at mgl32.Vec2) {
	g.t.Helper()
	s, v := g.sight(), &g.viewport
	for i, b := range s.Bones {
		if seen := g.seen(b.Position); b.Hold == scene.Unpinned && seen.X()+seen.Y() > at.X()+at.Y() {
			_, onJoint := g.room.(*boneRoom).jointUnder(seen.Sub(v.box.corner()), 2*dotReach)
			if under, ok := view.BoneAt(s, v.camera, v.box.size(), seen.Sub(v.box.corner())); ok && under == i && !onJoint {
				bone, at = i, seen
			}
		}
	}
	if at == (mgl32.Vec2{}) {
		g.t.Fatal("no free bone can be clicked")
	}
	return bone, at
}

func (g rigger) pinABoneInTheWind() {
	g.typeInto("type Speed", "9")
	g.untilRigged("the wind is up", func(*bonecloth.Sight) bool { return g.scene.Room.Wind == 9 })
	bone, at := g.hemBone()
	before := slices.Clone(g.sight().Bones)
	moved := func(s *bonecloth.Sight, bone int) float32 {
		return s.Bones[bone].Position.Sub(before[bone].Position).Len()
	}
	g.moveTo(at)
	g.do("click 1")
	g.untilRigged("the bone is pinned", func(s *bonecloth.Sight) bool { return s.Bones[bone].Hold != scene.Unpinned })
	g.moveTo(at.Add(mgl32.Vec2{60, 0})) // the screen has the pointer drawn on it
	g.until("it is drawn red", func() bool {
		c := g.colours([]mgl32.Vec2{at.Add(mgl32.Vec2{1, 1})})[0] // clear of the bead's highlight
		return c.R > 180 && int(c.R) > 3*int(c.B)/2
	})

	g.do("key space")
	g.untilRigged("the rest of the cape blows out", func(s *bonecloth.Sight) bool {
		if moved(s, bone) > 1e-4 {
			g.t.Fatalf("the pinned bone has moved %v m", moved(s, bone))
		}
		var most float32
		for other := range s.Bones {
			most = max(most, moved(s, other))
		}
		return most > 0.1
	})
	g.do("key ctrl+z")
	g.untilRigged("undo lets the bone blow away", func(s *bonecloth.Sight) bool { return moved(s, bone) > 0.05 })
	if pins := g.scene.Workrooms.Rig.Pins; len(pins) > 0 || g.scene.Room.Wind != 9 {
		g.t.Errorf("one undo left the pins %+v and a wind of %v m/s", pins, g.scene.Room.Wind)
	}
	g.do("key ctrl+z r")
	g.untilRigged("the wind has dropped", func(s *bonecloth.Sight) bool { return g.scene.Room.Wind == 0 && moved(s, bone) < 0.1 })
	g.freeze()
}

func (g rigger) dragABone() {
	before := g.scene
	bone, from := g.hemBone()
	to := from.Add(mgl32.Vec2{60, -50})
	left := func(s *bonecloth.Sight) float32 { return g.seen(s.Bones[bone].Position).Sub(to).Len() }
	g.moveTo(from)
	g.do("mousedown 1")
	g.moveTo(to)
	g.do("key space")
	g.untilRigged("the bone comes to the pointer", func(s *bonecloth.Sight) bool { return s.Bones[bone].Dragged && left(s) < 10 })
	g.do("mouseup 1")
	g.untilRigged("it falls back", func(s *bonecloth.Sight) bool { return !s.Bones[bone].Dragged && left(s) > 30 })
	if !g.scene.Equal(before) {
		g.t.Errorf("a pull changed the scene: %+v", g.scene.Workrooms.Rig)
	}
	g.freeze()
}

func (g rigger) attachABoneToAHand() {
	hand := func(s *bonecloth.Sight) mgl32.Vec3 {
		joints, _ := s.Figure.Joints()
		return joints[body.RightHand]
	}
	g.do("key a")
	g.until("the joints are shown", func() bool { return len(g.room.(*boneRoom).jointDots()) > 0 })
	bone, from := g.hemBone()
	inHand := func(s *bonecloth.Sight) bool { return s.Bones[bone].Position.Sub(hand(s)).Len() < 0.12 }
	low := hand(g.sight())
	g.drag(1, from, g.seen(low))
	g.untilRigged("the bone is attached to the hand", func(s *bonecloth.Sight) bool {
		return s.Bones[bone].Hold == scene.Attached && s.Bones[bone].Joint == body.RightHand
	})
	g.click("Motion tab")
	g.click("pose t")
	g.do("key space")
	g.untilRigged("it rises with the hand", func(s *bonecloth.Sight) bool { return hand(s).Y() > low.Y()+0.3 && inHand(s) })
	g.freeze()
}

// answerWith types a file's name where a path is asked for, and returns the path.
func (g rigger) answerWith(name string) string {
	g.t.Helper()
	path := filepath.Join(g.folder, name)
	g.typeAnswer("path", path)
	return path
}

func (g rigger) exportTheRig() {
	g.typeInto("baked seconds", "0.5")
	g.click("Export rig…")
	path := g.answerWith("cape.glb")
	g.until("the rig is exported", func() bool { return strings.HasPrefix(g.notice.text, "Exported 0.5 s") })
	model, err := meshio.ReadModel(path)
	if err != nil || len(model.Joints) != len(g.sight().Bones) || len(model.Points) != len(g.sight().Points) {
		g.t.Fatalf("the export is not the cape on the screen: %v", err)
	}
	commands := filepath.Join(g.t.TempDir(), "cape.glb")
	if _, err := bonecloth.Export(g.t.Context(), g.scene, commands, 0.5, nil); err != nil {
		g.t.Fatal(err)
	}
	got, _ := os.ReadFile(path)
	if want, _ := os.ReadFile(commands); !bytes.Equal(got, want) {
		g.t.Error("the window exported another file than the command does for its scene")
	}
}

// dropText hands a file over as GLFW does, since xdotool cannot drag one.
func (g rigger) dropText(name, text string) {
	path := filepath.Join(g.folder, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		g.t.Fatal(err)
	}
	g.input.dropped = []string{path}
}

func (g rigger) saveAndLoadStrands() {
	before, links := g.scene, len(g.sight().Cloth.Vertical)
	g.dropText("misspelt.json", `{"vertical": [["cape_0_0", "cpae_0_1"]]}`)
	g.until("an unknown bone is named, with the nearest", func() bool {
		return strings.Contains(g.notice.text, `"cpae_0_1"`) && strings.Contains(g.notice.text, `"cape_0_1_PIN"`)
	})
	if !g.scene.Equal(before) || g.history.RedoName() != "" {
		g.t.Errorf("the refused strands stayed in the history: %+v", g.scene.Workrooms.Rig)
	}

	g.typeInto("type Search radius", "0,001")
	g.untilRigged("too small a radius is to be raised", func(s *bonecloth.Sight) bool {
		return s.Trouble != nil && strings.Contains(s.Trouble.Error(), "raise it")
	})
	g.do("key ctrl+z")
	g.untilRigged("undo brings the cloth back", func(s *bonecloth.Sight) bool { return s.Trouble == nil && g.scene.Equal(before) })

	g.click("Save strict…")
	path := g.answerWith("strands.json")
	g.until("the strands are saved", func() bool { return g.notice.text == "Exported to "+path })
	g.input.dropped = []string{path}
	g.untilRigged("they are read back", func(s *bonecloth.Sight) bool {
		return g.scene.Workrooms.Rig.Strands == path && s.Trouble == nil && len(s.Cloth.Vertical) == links
	})
}

// dropABanner drops an open mesh on the fitting, where a mesh is taken for a body.
func (g rigger) dropABanner() {
	g.dropText("banner.obj", "v 0 1 0\nv 0.5 1 0\nv 1 1 0\nv 0 1.5 0\nv 0.5 1.5 0\nv 1 1.5 0\nv 0 2 0\nv 0.5 2 0\nv 1 2 0\n"+
		"f 1 2 5 4\nf 2 3 6 5\nf 4 5 8 7\nf 5 6 9 8\n")
	g.click("answer Open")
	g.untilRigged("the banner has bones", func(s *bonecloth.Sight) bool { return s.Figure == nil && s.Trouble == nil })
	g.typeInto("type Columns", "3")
	g.untilRigged("it has three strands", func(s *bonecloth.Sight) bool { return len(s.Cloth.Strands.Vertical) == 3 })
}
