//go:build cgo

package ui

import (
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// collisionViews is how the fitting's collision pipeline is being looked at. It is no part of the scene.
type collisionViews struct {
	look   view.CollisionLook
	funnel bool
	search search

	watched *live.Worker // that has been asked for collisions, if any
	before  inspectorTab // to go back to
	drawn   collisionPicture
	key     []view.KeyEntry // to what was drawn
}

// collisionPicture is all that a diagram depends on. The zero value is none.
type collisionPicture struct {
	of   *drape.Collisions
	look view.CollisionLook
	eye  mgl32.Vec3
}

func newCollisionViews() collisionViews {
	return collisionViews{look: view.CollisionLook{
		Level: 3, Apart: drape.MostKeyframes / 2, Share: 0.5,
		Labels: [...]bool{true, true, true}, Slab: view.FrontSlab, SlabAt: 0.5, Veiled: true,
	}}
}

func (c *collisionViews) switches() []*bool {
	l := &c.look
	return []*bool{&l.Ellipsoids, &l.Cells, &l.BodyPairs, &l.SelfPairs, &l.Contacts, &c.funnel}
}

func (c *collisionViews) on() bool {
	for _, on := range c.switches() {
		if *on {
			return true
		}
	}
	return false
}

// collisionActions are the View menu's: all the views at once, and then each.
func (e *editor) collisionActions() []action {
	c := &e.collisions
	all := action{
		name: "Collisions", tip: "Show how the solver finds what the cloth touches, or put all of that away",
		shortcut: shortcut{key: glfw.KeyC}, chosen: c.on(),
	}
	all.run = func() {
		if e.setCollisionViews(!all.chosen, c.switches()...); all.chosen && e.tab == collisionsTab {
			e.tab = c.before
		}
	}
	return e.forFitting(all, e.ellipsoidsAction(), e.cellsAction(), e.pairsAction(), e.contactsAction(), e.funnelAction())
}

// setCollisionViews turns some on, with their controls, or off.
func (e *editor) setCollisionViews(on bool, switches ...*bool) {
	for _, s := range switches {
		*s = on
	}
	if on {
		e.showCollisionControls()
	}
}

func (e *editor) showCollisionControls() {
	if !e.viewport.showsCloth() {
		e.viewport.surface = fabricSurface
	}
	if e.tab != collisionsTab {
		e.collisions.before, e.tab = e.tab, collisionsTab
	}
}

// collisionSwitch returns an action that turns some views off if any of them is on, and else on.
func (e *editor) collisionSwitch(name, tip string, switches ...*bool) action {
	a := action{name: name, tip: tip}
	for _, on := range switches {
		a.chosen = a.chosen || *on
	}
	a.run = func() { e.setCollisionViews(!a.chosen, switches...) }
	return a
}

func (e *editor) ellipsoidsAction() action {
	return e.collisionSwitch("Ellipsoids", "Show the tree of ellipsoids that rules out the parts of the body that are far off", &e.collisions.look.Ellipsoids)
}

func (e *editor) cellsAction() action {
	return e.collisionSwitch("Cells", "Show the equal cells in which the nearest triangle is looked up, coloured by what they hold", &e.collisions.look.Cells)
}

func (e *editor) pairsAction() action {
	l := &e.collisions.look
	return e.collisionSwitch("Candidate pairs", "Show the vertices, edges and triangles that are near enough to touch soon", &l.BodyPairs, &l.SelfPairs)
}

func (e *editor) contactsAction() action {
	return e.collisionSwitch("Contacts", "Show where the cloth is pushed, and along which normal", &e.collisions.look.Contacts)
}

func (e *editor) funnelAction() action {
	return e.collisionSwitch("Tests saved", "Show how many pairs are left after each stage of the search", &e.collisions.funnel)
}

// seenCollisions returns what the 3D view has to show, or nil.
func (e *editor) seenCollisions() *drape.Collisions {
	if e.shown == nil || !e.collisions.on() || !e.inFitting() || !e.viewport.showsCloth() {
		return nil
	}
	return e.shown.Frame.Collisions
}

// tendCollisions asks the worker for what the views need, and keeps their diagram on the stage up to date.
func (e *editor) tendCollisions() {
	c, v := &e.collisions, &e.viewport
	if wanted := c.on(); wanted != (c.watched == e.worker) { // opening a scene starts another worker
		e.worker.WatchCollisions(wanted)
		if c.watched = nil; wanted {
			c.watched = e.worker
		}
	}
	var now collisionPicture
	if now.of = e.seenCollisions(); now.of != nil {
		now.look, now.eye = c.look, v.rayThrough(mgl32.Vec2{}).Origin
		now.look.Veiled = c.look.Veiled && v.surface == fabricSurface
	}
	if now == c.drawn {
		return
	}
	if c.drawn, c.key = now, nil; !e.inFitting() { // the stage is another's
		return
	}
	if v.stage.setScenery(nil); now.of == nil {
		return
	}
	frame := &e.shown.Frame
	if now.look.Veiled {
		v.stage.setScenery(func(stage view.Stage) { view.ShowUnderVeil(stage, frame) })
	}
	diagram := view.DrawCollisions(frame, now.look, now.eye)
	c.key = diagram.Key
	v.stage.setMarks(diagram.Marks...)
}
