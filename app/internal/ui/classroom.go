//go:build cgo

package ui

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// lessonRoom is the classroom while it has the window.
type lessonRoom struct {
	*editor
	*live.Study[*classroom.Class, classroom.Snapshot]

	seen    *classroom.Snapshot // lent by the study; nil until the first
	settled bool
	figures view.Lesson
	drawn   outlook // that the figures' marks were made for
	framed  framing

	tool    lessonTool
	under   pointed
	chosen  *view.Part // whose equation is shown, or nil
	sheet   int        // of four side by side, the one that is plotted and explained
	stopped int        // how many of them have blown up
	heeded  bool       // the card that says so has been put away
	plotted int        // which plot is shown, where there is room for only one
}

// outlook is where the 3D view is seen from, and its size.
type outlook struct {
	camera render.Camera
	size   mgl32.Vec2
}

// framing is all that decides where the camera starts.
type framing struct {
	lesson    string
	hold      scene.Hold
	low, high mgl32.Vec3
}

func (e *editor) newClassroom() workroom {
	return &lessonRoom{editor: e, Study: live.Begin(e.scene, glfw.PostEmptyEvent, classroom.Open)}
}

func (e *editor) learnMenu() menu {
	rooms := e.scene.Workrooms
	return menu{"Learn", "See why cloth moves as it does, in lessons on masses and springs", [][]action{e.lessonActions(), {{
		name: "Back to the classroom", tip: "Return to the lesson, set up as you left it",
		disabled: !rooms.Furnished(scene.Classroom) || rooms.Open == scene.Classroom, run: func() { e.edit(scene.GoTo(scene.Classroom)) },
	}, e.backAction()}}}
}

func (e *editor) lessonActions() (actions []action) {
	rooms := e.scene.Workrooms
	for _, topic := range classroom.Topics() {
		actions = append(actions, action{
			name: topic.Title, tip: topic.About, chosen: rooms.Open == scene.Classroom && rooms.Lesson.Name == topic.Name,
			run: func() { e.openLesson(topic.Name) },
		})
	}
	return actions
}

// openLesson starts a built-in one afresh.
func (e *editor) openLesson(name string) {
	topic, _ := classroom.TopicNamed(name)
	room, there := e.room.(*lessonRoom)
	if e.edit(scene.OpenLesson(topic.Lesson)); there {
		room.chosen, room.tool, room.framed, e.paused = nil, dragTool, framing{}, false
		room.SetPaused(false)
		room.Reset()
	}
}

func (r *lessonRoom) lesson() *scene.Lesson { return &r.scene.Workrooms.Lesson }

// topic is the built-in lesson that the scene's began as. A file may name one that there is not.
func (r *lessonRoom) topic() classroom.Topic {
	topic, _ := classroom.TopicNamed(r.lesson().Name)
	return topic
}

// openFile refuses what would change the fitting unseen.
func (r *lessonRoom) openFile(path string) bool {
	r.notice = notice{"The classroom opens only scenes. Go back to the fitting to open " + filepath.Base(path) + ".", ochre}
	return true
}

func (r *lessonRoom) collect() {
	found := r.Latest()
	if found == nil {
		return
	}
	r.seen, r.settled, r.drawn = &found.View, found.Settled, outlook{}
	r.sheet = min(r.sheet, len(r.seen.Sheets)-1)
	r.noteBlowUps()
	r.figures.Take(r.seen)
	r.viewport.stage.setScenery(r.figures.Show)
}

func (r *lessonRoom) layOut(status, left, right box, middle *box) {
	const leastMiddle, mostExtra = 740, 64                   // points
	extra := mgl32.Clamp(middle.w-leastMiddle, 0, mostExtra) // for longer sliders
	right.x, right.w = middle.cutRight(extra).x, right.w+extra
	if r.now.pressed.key == glfw.KeyEscape && r.typed == (typing{}) && r.prompt == nil {
		r.chosen, r.heeded = nil, true
	}
	r.statusLine(status)
	r.lessonsPanel(left)
	r.settingsPanel(right)
	r.keyBar(middle.cutTop(sceneBarHeight))
	r.plotsPanel(middle.cutBottom(mgl32.Clamp(0.28*middle.h, 156, 260)))
	if r.seen != nil && r.framed.lesson == r.seen.Lesson.Name {
		r.sheetLabels(*middle)
		r.blowUpCard(*middle)
		r.equationCard(*middle)
	}
}

// look brings the marks up to date with the snapshot and the camera.
func (r *lessonRoom) look() {
	v := &r.viewport
	if wanted := (framing{r.seen.Lesson.Name, r.seen.Lesson.Hold, r.seen.Low, r.seen.High}); wanted != r.framed {
		r.framed = wanted
		r.frameLesson()
	}
	if now := (outlook{v.camera, v.box.size()}); now != r.drawn {
		r.drawn, r.under = now, pointed{}
		r.figures.Look(now.camera, now.size)
		v.stage.setMarks(r.figures.Marks...)
	}
}

func (r *lessonRoom) frameLesson() {
	const labelRoom = 0.25 // m
	lesson, low, high := r.seen.Lesson, r.seen.Low, r.seen.High
	topic, _ := classroom.TopicNamed(lesson.Name)
	yaw, pitch := topic.Yaw, topic.Pitch
	if lesson.Layout != topic.Lesson.Layout && lesson.Layout == scene.LevelSheet { // which is a line from the front
		yaw, pitch = 25, 20
	}
	if lesson.Layout == scene.LevelSheet && (lesson.Hold == scene.HoldCorners || lesson.Hold == scene.HoldEdge) { // it soon hangs at the back
		high[2] = low[2] + (high[2]-low[2])/5
	}
	if lesson.Hold == scene.HoldNothing && r.seen.Sphere != nil && len(r.seen.Sheets) == 1 { // it soon hangs close round it
		low[0], low[2], high[0], high[2] = low[0]/2, low[2]/2, high[0]/2, high[2]/2
		low[1], high[1] = low[1]-0.1, high[1]-0.08
	}
	if len(r.seen.Sheets) > 1 {
		yaw, high[1] = 0, high[1]+labelRoom
	}
	var corners []mgl32.Vec3
	for i := range 8 {
		ends := [2]mgl32.Vec3{low, high}
		corners = append(corners, mgl32.Vec3{ends[i&1][0], ends[i>>1&1][1], ends[i>>2][2]})
	}
	r.viewport.frameScenery(lesson.Name, yaw, pitch, corners)
}

func (r *lessonRoom) ownExport() action {
	return action{
		name: "Export CSV…", tip: "Write the energies in the plots as a table, a row for each frame",
		shortcut: shortcut{glfw.KeyE, command}, disabled: r.asking || r.seen == nil,
		run: func() {
			kept := &classroom.Snapshot{Lesson: r.seen.Lesson, Sheets: slices.Clone(r.seen.Sheets)} // a history is never written again
			r.askWhereToWrite("Export the energies", "Export", filepath.Join(r.usualFolder(), r.topic().Name+"-energy.csv"), []string{".csv"}, func(path string) {
				r.write(path, func(ctx context.Context) error { return export.Energies(ctx, path, kept) })
			})
		},
	}
}
