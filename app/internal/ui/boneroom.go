//go:build cgo

package ui

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render"
)

// boneRoom is the scene's bone cloth while it has the window.
type boneRoom struct {
	*editor
	*live.Study[*bonecloth.Bench, bonecloth.Sight]
	found *live.Finding[bonecloth.Sight] // lent by the study; nil until the first

	page      bonePage
	attaching bool   // else the pin tool is in hand
	selected  string // a bone's name
	look      view.BoneLook
	framed    rigFraming
	drawn     bonePicture
	key       []view.KeyEntry // to what was drawn

	seconds float32 // of the motion to export; 0 leaves it to suit
	baking  *job    // nil unless that is under way
}

// rigFraming is what the camera was set up for.
type rigFraming struct {
	source, body string
	placed       bool
}

// bonePicture is all that the stage depends on.
type bonePicture struct {
	moment bonecloth.Moment
	look   view.BoneLook
	eye    mgl32.Vec3 // if ellipsoids are drawn
}

func (e *editor) newBoneRoom() workroom {
	return &boneRoom{editor: e, Study: live.Begin(e.scene, glfw.PostEmptyEvent, bonecloth.OpenBench), look: view.BoneLook{Bones: true}}
}

func (r *boneRoom) rig() scene.Rig { return r.scene.Workrooms.Rig }

// sight returns the newest of the scene's source, or nil while that is on its way.
func (r *boneRoom) sight() *bonecloth.Sight {
	if r.found == nil || r.found.Scene.Workrooms.Rig.Source != r.rig().Source {
		return nil
	}
	return &r.found.View
}

// cloth is sight, but nil also unless its bones are the scene's and make a cloth, so that they can be pinned.
func (r *boneRoom) cloth() *bonecloth.Sight {
	if s := r.sight(); s != nil && s.Trouble == nil && r.found.Scene.Workrooms.Rig.Grid == r.rig().Grid {
		return s
	}
	return nil
}

// SetPaused leaves it to the bench to stop, which first lets the figure reach its pose.
func (r *boneRoom) SetPaused(paused bool) { r.Do(func(b *bonecloth.Bench) { b.SetPaused(paused) }) }

// Reset reads the rig's files again, and hangs it afresh.
func (r *boneRoom) Reset() {
	r.Study.Reset()
	r.SetPaused(r.paused)
}

// Replay plays the scene's motion again.
func (r *boneRoom) Replay() { r.handle((*bonecloth.Session).Replay) }

func (r *boneRoom) handle(act func(*bonecloth.Session)) {
	r.Do(func(b *bonecloth.Bench) { b.Handle(act) })
}

func (r *boneRoom) collect() {
	found := r.Latest()
	if found == nil {
		return
	}
	if r.found == nil {
		r.viewport.stage.setScenery(func(stage view.Stage) { view.ShowBoneCloth(stage, &r.found.View) })
	}
	r.found = found
}

// tendStage keeps the camera and the diagram up with the cloth. Every other finding is like the one before, and is not drawn.
func (r *boneRoom) tendStage() {
	v, s := &r.viewport, &r.found.View
	if s.Moment != r.drawn.moment {
		r.followCloth()
	}
	now := bonePicture{moment: s.Moment, look: r.look}
	if now.look.Quality = r.found.Scene.Workrooms.Rig.Quality; r.look.Ellipsoids {
		now.eye = v.rayThrough(mgl32.Vec2{}).Origin
	}
	if now != r.drawn {
		diagram := view.DrawBones(s, now.look, now.eye)
		r.drawn, r.key = now, diagram.Key
		v.stage.setMarks(diagram.Marks...)
	}
}

// followCloth frames a cloth that is new on the stage, or newly on the figure, and then goes along with the figure as the fitting does.
func (r *boneRoom) followCloth() {
	v, s, sc := &r.viewport, &r.found.View, &r.found.Scene
	wanted := rigFraming{source: sc.Workrooms.Rig.Source, placed: sc.Workrooms.Rig.Placement != scene.Placement{}}
	if s.Figure != nil {
		wanted.body = sc.Body.Source
	}
	switch {
	case wanted.source != r.framed.source:
		v.keepUpWith(cmp.Or(s.Figure, new(drape.Figure))) // or the camera would set off after a figure that it is on already
		v.frameScenery(wanted.source, bestYaw(s), 7, roomTakenBy(s))
		if s.Figure == nil {
			v.camera.Frame(render.BoxAround(v.figure.Points), v.box.size())
		}
		r.selected = ""
	case wanted != r.framed && v.gesture == nil:
		v.keepUpWith(cmp.Or(s.Figure, new(drape.Figure)))
		v.figure = &drape.Figure{Points: roomTakenBy(s)}
		v.lookFrom(mgl32.DegToRad(bestYaw(s)), v.camera.Pitch)
	case s.Figure != nil && s.Carrier != scene.NoCarrier:
		v.followFigure(s.Figure)
	default:
		v.figure = &drape.Figure{Points: roomTakenBy(s)}
	}
	r.framed = wanted
}

// roomTakenBy returns points that span a sight: its figure, its cloth and its bones. Cloth that hangs by itself is given room to swing.
func roomTakenBy(s *bonecloth.Sight) []mgl32.Vec3 {
	const swing = 0.12 // of its size
	points := slices.Clone(s.Points)
	for _, bone := range s.Bones {
		points = append(points, bone.Position)
	}
	if s.Figure != nil {
		return append(points, s.Figure.Points...)
	}
	low, high := geom.Bounds(points)
	more := mgl32.Vec3{1, 0.5, 1}.Mul(swing * high.Sub(low).Len())
	return []mgl32.Vec3{low.Sub(more), high.Add(more)}
}

// bestYaw sees a cloth from three-quarters in front or, if the figure would hide it, behind. It is in degrees.
func bestYaw(s *bonecloth.Sight) float32 {
	const behind = 0.06 // m
	if s.Figure != nil {
		low, high := geom.Bounds(s.Points)
		back, front := geom.Bounds(s.Figure.Points)
		if low.Add(high).Sub(back.Add(front)).Z()/2 < -behind {
			return -148
		}
	}
	return -26
}

// troubleText is the model's message, with files called by their names alone.
func (r *boneRoom) troubleText(trouble error) string {
	text := trouble.Error()
	for _, path := range []string{r.rig().Source, r.rig().Strands} {
		if path != "" {
			text = strings.ReplaceAll(text, path, filepath.Base(path))
		}
	}
	return text + "."
}
