//go:build cgo

package ui

import (
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/demo"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
)

// mapView is the map that is chosen in the 3D view, whether or not it is being shown.
type mapView struct {
	chosen   scene.Map
	mapper   drape.Mapper
	painting view.Painting
	current  bool // the painting is of the frame on the stage
}

// legendNow is the scene's legend, as the demo has it while that plays.
func (e *editor) legendNow() scene.Legend {
	if e.inDemo() {
		return demo.Legend(e.scene.Workrooms.Fit.Legend)
	}
	return e.scene.Workrooms.Fit.Legend
}

func (e *editor) words() fit.Words {
	return fit.Words{Legend: e.legendNow(), Inches: e.settings.Inches}
}

// painting returns the chosen map of the newest frame, which is only worked out when it is asked for.
func (e *editor) painting() view.Painting {
	m, frame, legend := &e.viewport.maps, e.frame(), e.legendNow()
	if before := m.painting.Gauge; !m.current || before.Map != m.chosen || before.Legend != legend {
		m.painting, m.current = view.Paint(&m.mapper, frame, m.chosen, legend), true
		m.painting.Gauge = m.painting.Gauge.Steady(before, frame.Phase)
		e.viewport.stage.painting, e.viewport.stage.fresh = m.painting, true
	}
	return m.painting
}

func (v *viewport) showMap(m scene.Map) { v.surface, v.maps.chosen = mapSurface, m }

func (v *viewport) showsMap(m scene.Map) bool { return v.surface == mapSurface && v.maps.chosen == m }

// showsCloth reports whether the garments are in the 3D view.
func (v *viewport) showsCloth() bool { return !v.surface.bare() && !v.showsMap(scene.SkinMap) }

// mapActions each show a map, or the fabric again.
func (e *editor) mapActions() (actions []action) {
	v := &e.viewport
	tips := [...]string{
		"Show how hard the cloth presses on the body", "Show the same pressure on the skin, with the cloth taken away",
		"Show how far the cloth is stretched along its grain", "Show how far the cloth is stretched across its grain",
		"Show how hard the fabric pulls, in the direction in which that is greatest", "Show how far the cloth stands off the body",
	}
	for _, m := range scene.Maps() {
		a := action{name: view.MapName(m) + " map", label: view.MapName(m), tip: tips[m], chosen: v.showsMap(m), disabled: e.room != nil || e.inLab() && m != scene.PressureMap}
		a.run = func() {
			if v.showMap(m); a.chosen {
				v.surface = fabricSurface
			}
		}
		actions = append(actions, a)
	}
	actions[scene.PressureMap].shortcut = shortcut{key: glfw.KeyP}
	return actions
}

// readMap writes the map's value beside the pointer.
func (e *editor) readMap(pointer mgl32.Vec2) {
	v, painting := &e.viewport, e.painting()
	if painting.Skin != nil {
		if vertex, ok := e.frame().Figure.PickSkin(v.rayThrough(pointer)); ok {
			e.remark(pointer, painting.Gauge.Unit().Write(float64(painting.Skin[vertex])))
		}
	} else if cloth, ok := v.clothUnder(e.frame(), pointer); ok {
		e.remark(pointer, painting.Gauge.Unit().Write(float64(painting.Values[cloth.Vertex])))
	}
}
