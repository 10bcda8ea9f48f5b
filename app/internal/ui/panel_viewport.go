//go:build cgo

package ui

import (
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/live"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/render"
)

// viewport is the state of the 3D view.
type viewport struct {
	stage *stage
	box   box

	camera render.Camera
	glide  *glide        // the camera's move to a chosen view, if it is making one
	body   string        // the source of the body that the camera was set up for
	figure *drape.Figure // that body as it is now
	leash  mgl32.Vec3    // the place on the floor that the camera has followed it to, m

	surface surface
	maps    mapView
	sides   fourSides

	pinTool, probeTool, brushTool bool           // with none, the pull tool
	held                          view.HeldBrush // the brush in this pass, if it has sections
	gesture                       gesture        // the drag in progress, if any
	litPin                        int            // the ID of the pin to highlight in this pass, or 0
	litTape                       *measure.Kind  // the same for a tape, or nil
	cursor                        glfw.StandardCursor
	hover                         hover
}

// hover is the cloth under the pointer. It is kept because picking takes longer than all the rest of a pass.
type hover struct {
	ray     drape.Ray
	cloth   drape.ClothHit
	onCloth bool
}

func (v *viewport) show(update *live.Update) {
	v.putOnStage(&update.Frame)
	v.followFigure(update.Frame.Figure)
}

func (v *viewport) putOnStage(frame *drape.Frame) {
	v.stage.frame, v.stage.fresh, v.hover, v.maps.current = frame, true, hover{}, false
}

func (v *viewport) rayThrough(pointer mgl32.Vec2) drape.Ray {
	p, within := v.paneAt(pointer)
	origin, direction := p.camera.Ray(within, p.size())
	return drape.Ray{Origin: origin, Direction: direction}
}

func (v *viewport) clothUnder(frame *drape.Frame, pointer mgl32.Vec2) (drape.ClothHit, bool) {
	if !v.showsCloth() {
		return drape.ClothHit{}, false
	}
	if ray := v.rayThrough(pointer); ray != v.hover.ray {
		v.hover.ray = ray
		v.hover.cloth, v.hover.onCloth = frame.PickCloth(ray)
	}
	return v.hover.cloth, v.hover.onCloth
}

func (e *editor) viewportPanel(b box) {
	v := &e.viewport
	v.box, v.cursor, v.held = b, glfw.ArrowCursor, view.HeldBrush{}
	e.fixedPanel("viewport", b, func() {
		switch {
		case e.room == nil && e.frame() == nil || e.room != nil && v.stage.scenery == nil:
			if e.fill(b, well, 0); e.room == nil && !e.inLab() {
				e.text(b, plain, softInk, inMiddle, "Dressing the figure…")
			}
			v.stage.wanted = nil
		case e.room != nil:
			v.stage.setChalk(nil)
			e.stagePicture()
			e.followMouse()
			e.room.overlay()
			v.stage.wanted = e.shots(render.Shot{Density: e.scale})
		default:
			e.frameView(b)
		}
	})
	v.litPin, v.litTape = 0, nil
}

// stagePicture fills the view with the stage's picture, and makes that the last item given to ImGui.
func (e *editor) stagePicture() {
	v := &e.viewport
	v.glideOn()
	from, to := e.corners(v.box)
	e.list.AddImageV(v.stage.texture, from, to, imgui.Vec2{Y: 1}, imgui.Vec2{X: 1}, imgui.Packed(white)) // GL's rows run upward
	imgui.SetCursorScreenPos(from)
	imgui.InvisibleButtonV("3D view", imgui.Vec2{X: max(to.X-from.X, 1), Y: max(to.Y-from.Y, 1)},
		imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight|imgui.ButtonFlagsMouseButtonMiddle)
}

// frameView shows the newest frame, with all that is drawn over it.
func (e *editor) frameView(b box) {
	v, shot := &e.viewport, render.Shot{Density: e.scale}
	if e.inFitting() {
		v.frameBody(e.shown.Scene.Body.Source)
	}
	if v.surface == drawingSurface && (!e.designing() || e.measurements() == nil || v.sides.on) {
		v.surface = fabricSurface
	}
	var key view.Key
	switch v.surface = v.stage.show(v.surface); v.surface {
	case mapSurface:
		key, shot = e.painting().Gauge.Key(), e.painting().Colour(shot)
	case distanceSurface:
		key, shot.Heat = view.DistanceKey(), view.DistanceScale
	case drawingSurface:
		if e.design.pen.distortion {
			key, shot.Heat = view.DistortionKey(), view.DistortionScale
		}
	}
	if v.sides.on && key.Ticks != nil { // the legend would hide a side
		v.box.cutRight(e.legendWidth(b, key) + 2*margin)
	}
	if e.stagePicture(); v.sides.on {
		v.sides.arrange(v.box, e.frame())
		e.labelPanes()
	} else {
		e.outlineSelection()
		e.drawPinThreads()
		e.drawLitTape()
		e.drawHandles()
		e.drawPatternOnFigure()
	}
	e.tendDesign()
	e.drawSection()
	e.drawProbes()
	e.demoRemark(b)
	if key.Ticks != nil {
		e.legend(b, key)
	}
	e.followMouse()
	shot.Pins = e.pins(v.litPin)
	v.stage.wanted = e.shots(shot)
}
