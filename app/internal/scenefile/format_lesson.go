package scenefile

import (
	"encoding/json"
	"math"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// lesson describes the classroom. What is left out is as the lesson of that name opens, and everything is written,
// so that a saved scene does not change if the lesson does.
func (f *form) lesson(l *scene.Lesson) {
	f.text("name", &l.Name)
	if f.need("name", l.Name != ""); f.reading && f.err == nil {
		topic, err := classroom.TopicNamed(l.Name)
		if err != nil {
			f.refuse("name", "%w", err)
			return
		}
		*l = topic.Lesson
	}
	oneOf(f, "layout", &l.Layout, scene.Layouts())
	oneOf(f, "hold", &l.Hold, scene.Holds())
	oneOf(f, "integrator", &l.Integrator, scene.Integrators())
	oneOf(f, "colour_by", &l.Colouring, scene.Colourings())
	for _, d := range scene.Dials() {
		scale, value := d.Scale(), &l.Dials[d]
		if number(f, scale.Key, value, span{1, scale.Low, scale.High}); scale.Whole && *value != math.Trunc(*value) {
			f.refuse(scale.Key, "should be a whole number, not %v", *value)
		}
		f.always(scale.Key, json.Number("0"))
	}
	for _, s := range scene.Switches() {
		f.flag(s.Label().Key, &l.On[s])
		f.always(s.Label().Key, false)
	}
	each(f, "pins", "", &l.Pins, scene.MostMassPins, func(f *form, p *scene.MassPin) {
		f.node("mass", &p.At, f.grid(p.At, l))
		f.vector("shift_m", p.Shift[:], span{1, -scene.FurthestPin, scene.FurthestPin})
		f.flag("loose", &p.Loose)
	})
	each(f, "cuts", "", &l.Cuts, scene.MostCuts, func(f *form, c *scene.SpringCut) {
		grid := f.grid(c.From, l)
		f.node("from", &c.From, grid)
		if f.node("to", &c.To, grid); !c.Valid() {
			f.refuse("", "no spring joins those masses: they must be one or two apart in a row or a column, or at opposite corners of a cell")
		}
	})
}

// grid describes the size of the grid that a mass was chosen on. Left out, it is the lesson's.
func (f *form) grid(n scene.Node, l *scene.Lesson) int {
	if f.reading {
		n.Grid = l.Side()
	}
	integer(f, "grid", &n.Grid, 0, 2, scene.LargestGrid)
	return n.Grid
}

// node describes a mass as its column and row, which count from 1.
func (f *form) node(key string, n *scene.Node, grid int) {
	var place [2]float32
	if !f.reading {
		place = [2]float32{float32(n.Column + 1), float32(n.Row + 1)}
	}
	f.vector(key, place[:], span{1, 1, float64(grid)})
	f.need(key, place[0] != 0)
	if *n = (scene.Node{Column: int(place[0]) - 1, Row: int(place[1]) - 1, Grid: grid}); place != [2]float32{float32(n.Column + 1), float32(n.Row + 1)} {
		f.refuse(key, "should be a column and a row, which are whole numbers")
	}
}
