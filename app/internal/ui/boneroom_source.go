//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// sourcePanel stands where the library does: what the cloth is, its bones and strands, and the way out of Pintuck.
func (r *boneRoom) sourcePanel(b box) {
	edge := b.cutRight(1)
	r.fixedPanel("rig edge", edge, func() { r.fill(edge, hairline, 0) })
	foot := b.cutBottom(inspectorFootHeight)
	r.fixedPanel("rig foot", foot, func() { r.exportFoot(foot) })
	r.scrollingPanel("rig source", b, func(column *box) {
		column.cutTop(gap)
		row := column.cutTop(controlHeight + gap/2)
		r.iconButton(row.cutRight(controlHeight), r.ownOpen())
		r.text(row, large, ink, flushLeft, title(r.rig().Source))
		s := r.sight()
		if s == nil {
			return
		}
		r.paragraph(column, small, softInk, r.aboutSource(s))
		r.gridSection(column, s.Cloth)
		r.strandsSection(column, s)
	})
}

func (r *boneRoom) aboutSource(s *bonecloth.Sight) string {
	kind := "Plain mesh"
	switch {
	case r.rig().BuiltIn() != "":
		kind = "Made to measure"
	case r.rig().Worn:
		kind = "As it was draped"
	case s.Cloth.Skinned():
		kind = "Skinned glTF"
	}
	about := withCommas.Sprintf("%s, %d vertices.", kind, len(s.Points))
	if s.Cloth.Note != "" {
		about += " " + userfile.Capitalised(s.Cloth.Note) + "."
	}
	return about
}

func (r *boneRoom) gridSection(column *box, c *bonecloth.Cloth) {
	grid, builtIn := r.rig().Grid, r.rig().BuiltIn() != ""
	choice := func(name, label, tip string, chosen bool, to scene.BoneGrid) action {
		return action{name: name, label: label, tip: tip, chosen: chosen, run: func() { r.edit(scene.SetBoneGrid(to)) }}
	}
	heading := r.heading(column, "Bones")
	if own := grid == (scene.BoneGrid{}); c.Skinned() {
		const usualRows = 8
		r.segments(column.cutTop(controlHeight+2),
			choice("Own bones", "Its own", "Use the bones and weights that are in the file", own, scene.BoneGrid{}),
			choice("New grid", "A new grid", "Give the mesh a grid of bones in their place", !own, cmp.Or(grid, scene.BoneGrid{Rows: usualRows})))
		if own {
			return
		}
		column.cutTop(gap)
	} else {
		r.iconButton(heading.cutRight(controlHeight), action{
			name: "Usual grid", icon: "reset", tip: "Choose the grid that suits the cloth", disabled: own, run: func() { r.edit(scene.SetBoneGrid(scene.BoneGrid{})) },
		})
	}
	fewestColumns, fewestRows := float32(scene.MinBoneColumns), float32(scene.MinBoneRows)
	if builtIn {
		fewestColumns, fewestRows = 3, 3
	}
	r.gauge(column, gauge{"Columns", "strands", "How many strands hang side by side. A change clears your pins", float32(cmp.Or(grid.Columns, c.Grid.Columns)), fewestColumns, 32, 0},
		fewestColumns, scene.MaxBoneColumns, func(n float32) scene.Edit {
			return scene.SetBoneGrid(scene.BoneGrid{Columns: int(whole(n)), Rows: grid.Rows, Shape: grid.Shape})
		})
	r.gauge(column, gauge{"Rows", "bones", "How many bones each strand has. A change clears your pins", float32(cmp.Or(grid.Rows, c.Grid.Rows)), fewestRows, 32, 0},
		fewestRows, scene.MaxBoneRows, func(n float32) scene.Edit {
			return scene.SetBoneGrid(scene.BoneGrid{Columns: grid.Columns, Rows: int(whole(n)), Shape: grid.Shape})
		})
	if builtIn {
		return
	}
	shape := func(s scene.GridShape, label, tip string) action {
		return choice(label+" grid", label, tip, cmp.Or(grid.Shape, c.Grid.Shape) == s, scene.BoneGrid{Columns: grid.Columns, Rows: grid.Rows, Shape: s})
	}
	r.segments(column.cutTop(controlHeight+2),
		shape(scene.OpenGrid, "Open", "The strands hang in a row, as in a cape or a flag"), shape(scene.RingGrid, "Ring", "The last strand is linked to the first, as in a skirt"))
}

func (r *boneRoom) strandsSection(column *box, s *bonecloth.Sight) {
	rig, c := r.rig(), s.Cloth
	r.headingWith(column, "Strands", action{
		name: "Usual strands", icon: "reset", tip: "Go back to the grid's own strands, or to the radius that suits the file",
		disabled: rig.Radius == 0 && rig.Strands == "", run: func() { r.edit(scene.SetSearchRadius(0)) },
	})
	suited := c.Suggested
	if suited == 0 {
		low, high := geom.Bounds(c.Model.Points)
		suited = max(high.Sub(low).Len()/4, 0.01)
	}
	const least = 0.001 // m
	radius := cmp.Or(rig.Radius, c.Radius, suited)
	r.gauge(column, gauge{"Search radius", "m", "Bones that are within this of each other are neighbours", radius, least, min(2.5*suited, scene.MaxRadius), 3},
		least, scene.MaxRadius, scene.SetSearchRadius)
	r.paragraph(new(column.cutTop(2*lineHeight)), small, softInk, r.aboutStrands(s))
	column.cutTop(gap)
	r.button(column.cutTop(controlHeight), r.loadStrandsAction())
	column.cutTop(gap / 2)
	row := column.cutTop(controlHeight)
	r.button(row.column(0, 2, gap/2), r.saveStrandsAction("loose", "Write the strands as JSON lists of bone names", false))
	r.button(row.column(1, 2, gap/2), r.saveStrandsAction("strict", "Write the strands as JSON, with their own pins and the length of each link", true))
}

func (r *boneRoom) aboutStrands(s *bonecloth.Sight) string {
	c, from := s.Cloth, "The search finds"
	switch {
	case s.Trouble != nil:
		return "There are no strands to hang."
	case r.rig().Strands != "":
		from = "The JSON lists"
	case c.Radius == 0:
		from = "The grid has"
	}
	return withCommas.Sprintf("%s %d vertical and %d horizontal, with %d links.", from, len(c.Strands.Vertical), len(c.Strands.Horizontal), len(c.Vertical)+len(c.Horizontal))
}

func (r *boneRoom) exportFoot(b box) {
	r.fill(b.cutTop(1), hairline, 0)
	column := b.inset(margin, 12)
	row, button := column.cutTop(controlHeight), column.cutBottom(controlHeight+2)
	if j := r.baking; j != nil {
		percent := j.percent.Load()
		r.text(row.cutTop(lineHeight+4), plain, ink, flushLeft, fmt.Sprintf("Baking, %d %%", percent))
		r.fill(row.centred(row.w, 6), wellDeep, 3)
		row.w *= float32(percent) / 100
		r.fill(row.centred(row.w, 6), indigo, 3)
		r.button(button, action{name: "Cancel export", tip: "Stop baking, and write nothing", run: j.cancel})
		return
	}
	f := field{
		name: "baked seconds", hint: "auto", ink: ink, edge: hairline,
		tip: "How long a motion to bake. Left empty, it is the figure's motion and a second more, or else 6 s",
	}
	if r.seconds > 0 {
		f.text = strconv.FormatFloat(float64(r.seconds), 'f', -1, 32)
	}
	if text, entered := r.labelledField(row, "Baked motion", "s", f); entered && (text == "" || strings.EqualFold(text, f.hint)) {
		r.seconds = 0
	} else if entered {
		if seconds, ok := r.typedNumber(text, "The baked motion's length, in seconds,", 0.1, bonecloth.MaxBakeSeconds); ok {
			r.seconds = seconds
		}
	}
	r.mainButton(button, r.ownExport())
}
