//go:build cgo

package ui

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func (e *editor) roomPage(column *box) {
	room := e.scene.Room
	// dial is a figure over the slider that sets it, in so many steps to the unit.
	dial := func(name string, q quantity, value, from, to, steps float32, set func(float32) scene.Edit) {
		e.figure(column, q)
		if value, held := e.slide(column.cutTop(controlHeight), slider{name, q.tip, value, from, to}); held {
			e.dragEdit(set(whole(value*steps) / steps))
		}
		column.cutTop(gap / 2)
	}
	e.lightControls(column)
	e.pictureControls(column)
	e.heading(column, "Wind")
	dial("wind speed", quantity{"Speed", fmt.Sprintf("%.1f", room.Wind), "m/s", "The mean speed of a gusty wind. A light breeze is 2 m/s"},
		room.Wind, 0, scene.MaxWind, 10, scene.SetWind)
	dial("wind direction", quantity{"From the " + sideAt(room.WindFrom), fmt.Sprintf("%.0f", mgl32.Abs(room.WindFrom)), "°", "Where the wind comes from, round the figure from its front"},
		room.WindFrom, -180, 180, 0.2, scene.TurnWind)
	e.paragraph(column, small, softInk, "Cloth in wind never comes to rest. Pause it with Space to read its pressure.")

	column.cutTop(gap / 2)
	e.heading(column, "Air")
	dial("air drag", quantity{"Drag", fmt.Sprintf("%.1f", room.Drag), "1/s", "How fast the air takes speed from swinging cloth. It is usually 2"},
		room.Drag, 0, scene.MaxDrag, 2, scene.SetDrag)

	e.heading(column, "Floor")
	e.segments(column.cutTop(controlHeight+2),
		action{name: "Solid floor", label: "Solid", tip: "Cloth lies on the floor", chosen: room.Floor, run: func() { e.edit(scene.SetFloor(true)) }},
		action{name: "No floor", label: "None", tip: "Cloth may hang or fall below the feet", chosen: !room.Floor, run: func() { e.edit(scene.SetFloor(false)) }},
	)
}

// sideAt names the side of the figure that is nearest to a bearing from -180 to 180 degrees.
func sideAt(degrees float32) string {
	return [...]string{"back", "right", "front", "left", "back"}[int(whole(degrees/90))+2]
}
