//go:build cgo

package ui

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/render"
)

const glideTime = 300 * time.Millisecond

// glide is a move of the camera that the eye can follow.
type glide struct {
	from, to render.Camera
	began    time.Time
}

func (v *viewport) cameraGesture(last mgl32.Vec2, move func(c *render.Camera, drag, size mgl32.Vec2)) gesture {
	return func(pointer mgl32.Vec2, _ bool) {
		if pointer != last {
			v.glide = nil
			move(&v.camera, pointer.Sub(last), v.box.size())
			last = pointer
		}
	}
}

// lookFrom glides to where the whole figure is seen from these angles, the shorter way round.
func (v *viewport) lookFrom(yaw, pitch float32) {
	if v.body == "" {
		return
	}
	to := render.Camera{Yaw: yaw, Pitch: pitch}
	to.Frame(render.BoxAround(v.figure.Points), v.box.size())
	v.glideTo(to)
}

func (v *viewport) glideTo(to render.Camera) {
	from := v.camera
	from.Yaw = to.Yaw + float32(math.Remainder(float64(from.Yaw-to.Yaw), 2*math.Pi))
	v.glide = &glide{from, to, time.Now()}
}

// turnTo glides round to a level view, no nearer and no further.
func (v *viewport) turnTo(yaw float32) {
	to := v.destination()
	to.Yaw, to.Pitch = yaw, 0
	v.glideTo(to)
}

// closeIn glides in until some points fill the view, unless it is nearer already.
func (v *viewport) closeIn(points []mgl32.Vec3) {
	to := v.destination()
	if to.Fit(v.box.size(), points); v.body != "" && to.Distance < v.destination().Distance {
		v.glideTo(to)
	}
}

// destination is the camera as it will be once any glide is over.
func (v *viewport) destination() render.Camera {
	if v.glide != nil {
		return v.glide.to
	}
	return v.camera
}

// followFigure takes the figure as it is now, and steps back if it has grown out of the view. A close-up is left alone.
func (v *viewport) followFigure(figure *drape.Figure) {
	before := v.figure
	v.figure = figure
	if before == nil || before == figure {
		return
	}
	wasInSight := view.InSight(v.destination(), v.box.size(), before.Points)
	v.keepUpWith(figure)
	if camera := v.destination(); wasInSight && v.gesture == nil && !view.InSight(camera, v.box.size(), figure.Points) {
		v.lookFrom(camera.Yaw, camera.Pitch)
	}
}

// keepUpWith moves the camera along with a figure that walks off. There is slack in the leash, so the view does not sway with its hips.
func (v *viewport) keepUpWith(figure *drape.Figure) {
	const slack = 0.12 // m
	way := figure.Stance.Shift.Sub(v.leash)
	if way[1] = 0; figure.Posed {
		way = way.Mul(max(0, 1-slack/way.Len()))
	}
	v.leash, v.camera.Target = v.leash.Add(way), v.camera.Target.Add(way)
	if g := v.glide; g != nil {
		g.from.Target, g.to.Target = g.from.Target.Add(way), g.to.Target.Add(way)
	}
}

func (v *viewport) looksFrom(yaw float32) bool {
	camera := v.destination()
	return v.body != "" && !v.sides.on && camera.Yaw == yaw && camera.Pitch == 0
}

// frameBody brings a body into view if it is new on the stage. From one size to the next the camera stays, so that they can be compared.
func (v *viewport) frameBody(body string) {
	if v.body == "" {
		v.camera = view.ThreeQuarter(render.BoxAround(v.figure.Points), v.box.size())
	} else if sizes := measure.LooksLikeSize(v.body) && measure.LooksLikeSize(body); v.body != body && !sizes {
		v.lookFrom(v.camera.Yaw, v.camera.Pitch)
	}
	v.body = body
}

// frameScenery brings a workroom's points into view from these angles, in degrees. The side views then frame them too.
func (v *viewport) frameScenery(name string, yaw, pitch float32, points []mgl32.Vec3) {
	v.body, v.glide, v.figure = name, nil, &drape.Figure{Points: points}
	v.camera = render.Camera{Yaw: mgl32.DegToRad(yaw), Pitch: mgl32.DegToRad(pitch)}
	v.camera.Fit(v.box.size(), points)
}

func (v *viewport) glideOn() {
	g := v.glide
	if g == nil {
		return
	}
	t := float32(time.Since(g.began).Seconds() / glideTime.Seconds())
	if t >= 1 {
		v.camera, v.glide = g.to, nil
		return
	}
	t = t * t * (3 - 2*t) // gently off and gently to a stop
	mix := func(a, b float32) float32 { return a + t*(b-a) }
	v.camera = render.Camera{
		Target:   g.from.Target.Add(g.to.Target.Sub(g.from.Target).Mul(t)),
		Distance: mix(g.from.Distance, g.to.Distance),
		Yaw:      mix(g.from.Yaw, g.to.Yaw),
		Pitch:    mix(g.from.Pitch, g.to.Pitch),
	}
}

// carry returns where a point goes when the pointer that took hold of it at start has moved to pointer.
// The point keeps its depth, and does not jump to the pointer.
func (v *viewport) carry(point mgl32.Vec3, start, pointer mgl32.Vec2) mgl32.Vec3 {
	size := v.box.size()
	return point.Add(v.camera.Unproject(pointer, size, point).Sub(v.camera.Unproject(start, size, point)))
}
