//go:build cgo

package ui

import (
	"image/color"
	"maps"
	"slices"
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

const (
	probeSeconds    = 8   // that are plotted
	probePlotHeight = 150 // points
)

var probeColours = [scene.MaxProbes]color.NRGBA{rgb(0xa8327f), rgb(0x00845f), ink, rgb(0xd55e00), rgb(0x3c9fd6), indigo}

// traces is what the probes have read lately.
type traces struct {
	of       scene.Map
	readings map[scene.ClothPoint][]reading
}

type reading struct{ time, value float64 }

func (e *editor) probes() []scene.ClothPoint {
	if !e.inFitting() || e.shown == nil {
		return nil
	}
	return e.scene.Workrooms.Fit.Probes
}

// readProbes takes their readings from the newest frame. Another map, or cloth that is sewn again, starts them afresh.
func (e *editor) readProbes() {
	t, probes := &e.fit.traces, e.probes()
	if len(probes) == 0 {
		return
	}
	frame, painting := e.frame(), e.painting()
	if t.readings == nil || t.of != painting.Gauge.Map {
		*t = traces{painting.Gauge.Map, map[scene.ClothPoint][]reading{}}
	}
	maps.DeleteFunc(t.readings, func(at scene.ClothPoint, _ []reading) bool { return !slices.Contains(probes, at) })
	for _, at := range probes {
		kept := slices.DeleteFunc(t.readings[at], func(r reading) bool { return r.time >= frame.Simulated || r.time < frame.Simulated-probeSeconds })
		if vertex, found := frame.Outfit.VertexAt(at); found {
			kept = append(kept, reading{frame.Simulated, float64(painting.Values[vertex])})
		}
		t.readings[at] = kept
	}
}

// probePanel plots them under the 3D view.
func (e *editor) probePanel(b box) {
	e.readProbes()
	t, now := e.fit.traces, e.frame().Simulated
	unit := view.UnitOf(t.of.Quantity(), e.legendNow())
	p := plot{title: view.MapName(t.of), unit: unit.Name, from: max(0, now-probeSeconds), to: max(now, probeSeconds), fromZero: true}
	for i, at := range e.probes() {
		readings := t.readings[at]
		line := curve{
			name: strconv.Itoa(i+1) + ":", tip: "The probe on the " + at.Piece, colour: probeColours[i], count: len(readings),
			at: func(i int) (float64, float64) { return readings[i].time, readings[i].value / unit.SI },
		}
		if len(readings) > 0 {
			line.reading = unit.Number(readings[len(readings)-1].value)
		}
		p.curves = append(p.curves, line)
	}
	e.fixedPanel("probes", b, func() {
		e.fill(b.cutTop(1), hairline, 0)
		remove := e.removeProbesAction()
		remove.name, remove.icon = "Close probes", "close"
		e.iconButton(box{b.x + b.w - controlHeight - 2, b.y + 2, controlHeight, controlHeight}, remove)
		b.cutRight(controlHeight - gap)
		e.plot(b.inset(margin, gap), p)
	})
}

// eachProbe visits them wherever they are in a pane. One that faces away from its camera is behind.
func (e *editor) eachProbe(visit func(i int, seen mgl32.Vec2, behind bool)) {
	for i, at := range e.probes() {
		frame := e.frame()
		vertex, found := frame.Outfit.VertexAt(at)
		for _, p := range e.viewport.panes() {
			eye, _ := p.camera.Ray(mgl32.Vec2{}, p.size())
			if seen, inSight := p.project(frame.Points[vertex]); found && inSight && !e.viewport.surface.bare() {
				visit(i, seen, frame.Normals[vertex].Dot(eye.Sub(frame.Points[vertex])) < 0)
			}
		}
	}
}

const probeRadius = 9 // points

func (e *editor) drawProbes() {
	e.eachProbe(func(i int, seen mgl32.Vec2, behind bool) {
		if behind {
			e.ring(seen, probeRadius/2, probeColours[i], 1.5)
			return
		}
		e.disc(seen, probeRadius+1.5, white)
		e.disc(seen, probeRadius, probeColours[i])
		e.text(box{seen.X() - probeRadius, seen.Y(), 2 * probeRadius, 1}, smallStrong, white, inMiddle, strconv.Itoa(i+1))
	})
}

// clickWithProbe takes off the probe under the pointer, or else puts one on the cloth there.
func (e *editor) clickWithProbe(pointer mgl32.Vec2) {
	v := &e.viewport
	var under []scene.ClothPoint
	e.eachProbe(func(i int, seen mgl32.Vec2, behind bool) {
		if !behind && seen.Sub(v.box.corner().Add(pointer)).Len() <= probeRadius {
			under = append(under, e.probes()[i])
		}
	})
	if under != nil {
		e.edit(scene.RemoveProbes(under...))
	} else if cloth, onCloth := e.frame().PickCloth(v.rayThrough(pointer)); onCloth && !e.cutting() {
		e.edit(scene.AddProbe(cloth.At))
	}
}

func (e *editor) probing() bool {
	return e.viewport.probeTool && e.inFitting() && !e.viewport.surface.bare()
}

func (e *editor) probeAction() action {
	v := &e.viewport
	return action{
		name: "Probe", icon: "probe", tip: "Click the cloth to plot the map's value there as it moves, or a probe to take it off",
		shortcut: shortcut{key: glfw.KeyB}, chosen: v.probeTool, disabled: !e.inFitting(), run: func() {
			on := !v.probeTool
			e.takeUpPull()
			if v.probeTool = on; on {
				v.surface = mapSurface
			}
		},
	}
}

func (e *editor) removeProbesAction() action {
	return action{name: "Remove probes", tip: "Take every probe off", disabled: len(e.probes()) == 0, run: func() { e.edit(scene.RemoveProbes(e.probes()...)) }}
}
