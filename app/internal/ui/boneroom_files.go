//go:build cgo

package ui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

func (e *editor) bonesMenu() menu {
	w := e.scene.Workrooms
	return menu{"Bones", "Put cloth on bones, for games and AR", [][]action{
		e.builtInRigActions(), {e.rigGarmentAction(), e.openRigAction()},
		{{
			name: "Back to the bone room", tip: "Return to the bone cloth, as you left it",
			disabled: !w.Furnished(scene.BoneRoom) || w.Open == scene.BoneRoom, run: func() { e.edit(scene.GoTo(scene.BoneRoom)) },
		}, e.backAction()},
	}}
}

func (e *editor) builtInRigActions() (actions []action) {
	w := e.scene.Workrooms
	for _, name := range scene.RigNames() {
		actions = append(actions, action{
			name: userfile.Capitalised(name), tip: "Make a " + name + " on bones for this figure, ready to pin",
			chosen: w.Open == scene.BoneRoom && w.Rig.BuiltIn() == name, run: func() { e.openRig(scene.NewRig(name)) },
		})
	}
	return actions
}

// openRig reads the source again if it is the one that is open, for it may have been changed since.
func (e *editor) openRig(rig scene.Rig) {
	before := e.scene.Workrooms
	if e.edit(scene.OpenRig(rig)); before.Open == scene.BoneRoom && before.Rig.Source == rig.Source {
		e.room.Reset()
	}
	if e.room != nil {
		e.paused = false
		e.room.SetPaused(false)
	}
}

// offerAsCloth asks what is meant by a mesh that was refused as a body, if that was for being open.
func (e *editor) offerAsCloth(path string, refusal error) {
	if !errors.Is(refusal, meshio.ErrNotClosed) || e.prompt != nil {
		return
	}
	e.prompt = &prompt{
		title: "Open " + filepath.Base(path) + " as cloth?", text: "Its surface is not closed, so it cannot be a body. It can hang on bones instead.",
		answers: []action{
			{name: "Open", tip: "Take it to the bone room", run: func() { e.openRig(scene.NewRig(path)) }}, cancelAnswer("Leave the scene as it is"),
		},
	}
}

func (e *editor) rigGarmentAction() action {
	a := action{name: "Rig this garment", tip: "Give the selected garment bones and skin weights, as it is draped now"}
	layer := e.selection.layer
	if _, cut := e.shownGarment(layer); !cut || e.cutting() || e.shown.Frame.Phase == drape.Sewing || e.shown.Frame.Readings.FellOff {
		a.tip, a.disabled = "Let a garment drape on the figure in the fitting first", true
	}
	a.run = func() {
		kept := e.shown.Clone()
		e.errands.start(func(context.Context) func() {
			rig, err := export.WornLayers(&kept.Frame, drape.Span{Start: layer, End: layer + 1})
			return func() {
				if err != nil {
					e.notice = problem(err)
				} else if e.scene.Body.Equal(kept.Scene.Body) { // else another scene has been opened
					e.openRig(rig)
				}
			}
		})
	}
	return a
}

func (e *editor) openRigAction() action {
	return action{
		name: "Open a rig or cloth mesh…", icon: "open", disabled: e.asking,
		tip: "Find the strands in a skinned glTF, or give bones to a plain mesh: OBJ, PLY, STL or glTF",
		run: func() {
			e.askForPath("Open a rig or cloth mesh", func(path string) { e.openRig(scene.NewRig(path)) }, filterFor("Rigs and meshes", meshio.Extensions))
		},
	}
}

// ownOpen stands in for the fitting's action.
func (r *boneRoom) ownOpen() action {
	return action{
		name: "Open file…", icon: "open", shortcut: shortcut{glfw.KeyO, command}, disabled: r.asking,
		tip: "Open a skinned glTF, a cloth mesh, strands as JSON, a BVH motion or a scene. Dropping it on the window does the same",
		run: func() {
			r.askForPath("Open a rig, cloth mesh, strands, motion or scene", func(path string) { r.openFiles(path) },
				filterFor("All that the bone room opens", slices.Concat(meshio.Extensions, motion.Extensions, []string{".json", scenefile.Extension})))
		},
	}
}

func (r *boneRoom) openFile(path string) bool {
	switch kind := scene.KindOfFile(path); {
	case slices.Contains(meshio.Extensions, strings.ToLower(filepath.Ext(path))):
		r.openRig(scene.NewRig(path))
	case kind == scene.JSONFile && !scenefile.IsScene(path):
		r.loadStrands(path)
	case kind == scene.PictureFile: // it would be printed on a garment that is not to be seen
		r.notice = problem(fmt.Errorf("%s: a picture is printed on a garment; go back to the fitting to open it", filepath.Base(path)))
	case kind == scene.MotionFile && !r.rig().Body:
		r.page = boneMotionPage
		r.notice = problem(fmt.Errorf("%s: a motion moves the figure; put the cloth on the figure first", filepath.Base(path)))
	default:
		return false
	}
	return true
}

func (r *boneRoom) loadStrands(path string) {
	if path == r.rig().Strands {
		r.notice = notice{}
		r.Reset()
	}
	r.edit(scene.SetStrands(path))
}

func (r *boneRoom) loadStrandsAction() action {
	return action{
		name: "Load strands", label: "Load strands…", icon: "open", disabled: r.asking,
		tip: "Take the strands from a JSON file, loose or strict. Dropping it on the window does the same",
		run: func() {
			r.askForPath("Load strands", r.loadStrands, filterFor("Strands", []string{".json"}))
		},
	}
}

func (r *boneRoom) saveStrandsAction(form, tip string, strict bool) action {
	s := r.cloth()
	return action{name: "Save " + form + "…", tip: tip, disabled: r.asking || s == nil, run: func() {
		cloth, encode := s.Cloth, s.Cloth.Skeleton.LooseJSON
		if strict {
			encode = cloth.Skeleton.StrictJSON
		}
		r.askWhereToWrite("Save the strands as "+form+" JSON", "Save", r.suggestedPath("-strands.json"), []string{".json"}, func(path string) {
			r.write(path, func(context.Context) error {
				text, err := encode(cloth.Strands)
				if err != nil {
					return err
				}
				return atomicfile.Write(path, text)
			})
		})
	}}
}

func (r *boneRoom) suggestedPath(ending string) string {
	name := filepath.Base(r.rig().Source)
	return filepath.Join(r.usualFolder(), strings.TrimSuffix(name, filepath.Ext(name))+ending)
}

func (r *boneRoom) ownExport() action {
	return action{
		name: "Export rig…", tip: "Write a skinned glTF, with the simulated motion baked in", shortcut: shortcut{glfw.KeyE, command},
		disabled: r.asking || r.baking != nil || r.cloth() == nil,
		run: func() {
			sc := r.scene.Clone()
			r.askWhereToWrite("Export the rig as .glb or .gltf", "Export", r.suggestedPath("-baked.glb"), []string{".glb", ".gltf"}, func(path string) { r.bake(sc, path) })
		},
	}
}

// bake exports the rig off the GL thread, and goes on if the room is left.
func (r *boneRoom) bake(sc scene.Scene, path string) {
	source, _ := os.Stat(sc.Workrooms.Rig.Source)
	if target, err := os.Stat(path); err == nil && os.SameFile(source, target) {
		r.notice = problem(fmt.Errorf("%s: is the source, and would be replaced; choose another name", path))
		return
	}
	ctx, cancel := context.WithCancel(r.errands.ctx)
	j, seconds := &job{cancel: cancel}, float64(r.seconds)
	r.baking, r.notice = j, notice{}
	r.errands.start(func(context.Context) func() {
		defer cancel()
		baked, err := bonecloth.Export(ctx, sc, path, seconds, func(share float64) {
			if percent := int32(100 * share); j.percent.Swap(percent) != percent {
				glfw.PostEmptyEvent()
			}
		})
		return func() {
			switch r.baking = nil; {
			case err == nil:
				r.notice = bakedNotice(sc, baked, path)
			case errors.Is(err, context.Canceled):
				r.notice = notice{"The export was cancelled, and nothing was written.", indigo}
			default:
				r.notice = problem(err)
			}
		}
	})
}

func bakedNotice(sc scene.Scene, baked *bonecloth.Baked, path string) notice {
	text := fmt.Sprintf("Exported %.1f s of %d bones to %s", baked.Seconds(), len(baked.Cloth.Skeleton), path)
	if figureMoves := sc.Workrooms.Rig.Body && (sc.Motion.Source != "" || sc.Pose != scene.Pose{}); !figureMoves && sc.Room.Wind == 0 {
		return notice{text + ". The cloth only falls and settles in it. For more, choose a motion or raise the wind, and export again.", ochre}
	}
	return notice{text, sage}
}
