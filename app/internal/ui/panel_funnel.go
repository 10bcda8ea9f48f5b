//go:build cgo

package ui

import (
	"fmt"
	"math"

	"github.com/inkyblackness/imgui-go/v4"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/sim"
)

// search is one of the solver's three.
type search int

const (
	vertexSearch search = iota
	triangleSearch
	selfSearch
)

const cardPadding = 10 // points

var withCommas = message.NewPrinter(language.English)

// collisionCards lays the key to the collision views, and the funnel, over the 3D view.
func (e *editor) collisionCards(view box) {
	e.tendCollisions()
	if seen := e.seenCollisions(); seen != nil {
		e.collisionKey(view.inset(gap, gap))
		if e.collisions.funnel {
			e.funnelCard(view.inset(gap, gap), seen)
		}
	}
}

func (c *canvas) floatingCard(name string, b box, fill func(column *box)) {
	c.panel(name, b, imgui.WindowFlagsNoBackground|imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse|imgui.WindowFlagsNoFocusOnAppearing, func() {
		c.card(b, paper, hairline)
		fill(new(b.inset(cardPadding, cardPadding)))
	})
}

func (e *editor) collisionKey(view box) {
	const titleHeight, besideLabel = 24, 64 + 2*cardPadding
	key, width := e.collisions.key, float32(190)
	for _, entry := range key {
		width = max(width, e.width(small, entry.Label)+besideLabel)
	}
	b := box{view.x + view.w - width, view.y, width, titleHeight + float32(len(key))*lineHeight + 2*cardPadding}
	e.floatingCard("collision key", b, func(column *box) {
		title := column.cutTop(titleHeight)
		e.text(title, smallStrong, ink, flushLeft, "Collisions")
		if e.tab != collisionsTab {
			e.button(title.cutRight(76), action{name: "Collision controls", label: "Controls", tip: "Choose which collision views to see", run: e.showCollisionControls})
		}
		for _, entry := range key {
			row, count := column.cutTop(lineHeight), withCommas.Sprint(entry.Count)
			e.fill(row.cutLeft(10).centred(10, 10), entry.Colour, 3)
			row.cutLeft(6)
			e.text(row.cutRight(e.width(small, count)+gap/2), small, softInk, flushRight, count)
			e.text(row, small, ink, flushLeft, entry.Label)
		}
	})
}

func (e *editor) funnelCard(view box, seen *drape.Collisions) {
	const width, rowHeight, besideFigure = 272, 21, 200
	if view.w < 2*width+besideFigure { // better to cover the library than the figure
		view.x = gap
	}
	chosen := &e.collisions.search
	stages := [...][]sim.Stage{vertexSearch: seen.Vertices, triangleSearch: seen.Triangles, selfSearch: seen.Self}[*chosen]
	note := [...]string{
		vertexSearch:   withCommas.Sprintf("If every vertex searched. %d know that they are in empty space, and do not.", seen.Excused),
		triangleSearch: "If every triangle were examined. Each step takes a few of those near the body.",
		selfSearch:     "The latest search. Its candidates serve until the cloth has moved.",
	}[*chosen]
	notes := float32(len(e.wrap(small, width-2*cardPadding, note)))
	height := controlHeight + gap/2 + float32(len(stages)+1)*rowHeight + gap/2 + notes*lineHeight + 2*cardPadding
	e.floatingCard("funnel", box{view.x, view.y + view.h - height, width, height}, func(column *box) {
		choice := func(s search, label, tip string) action {
			return action{name: "funnel " + label, label: label, tip: tip, chosen: *chosen == s, run: func() { *chosen = s }}
		}
		e.segments(column.cutTop(controlHeight),
			choice(vertexSearch, "Vertices", "The cloth's vertices against the body's triangles: which is nearest?"),
			choice(triangleSearch, "Triangles", "The cloth's triangles against the body's: which cross?"),
			choice(selfSearch, "Cloth", "Cloth against cloth: vertices against triangles, and edges against edges"))
		column.cutTop(gap / 2)
		e.funnelRow(column.cutTop(rowHeight), smallStrong, "Stage", "Pairs left", "Saved")
		for i, stage := range stages {
			e.funnelStage(column.cutTop(rowHeight).inset(0, 1), stage, stages[max(i-1, 0)].Left, stages[0].Left, i == 0)
		}
		column.cutTop(gap / 2)
		e.paragraph(column, small, softInk, note)
	})
}

// funnelStage draws a row over a bar whose length goes as the logarithm of what is left.
func (c *canvas) funnelStage(row box, stage sim.Stage, before, all int64, first bool) {
	saved, tip := "", "What trying every pair would take. The bars are on a logarithmic scale"
	if !first {
		spared := max(0, before-stage.Left) // contacts outlast the search that found them
		saved = percentage(spared, before)
		tip = withCommas.Sprintf("%s. It spares %d of the %d pairs that reach it, and leaves 1 in %d of all", stageTips[stage.Name], spared, before, all/max(stage.Left, 1))
	}
	c.control(row, "stage "+stage.Name, tip)
	c.fill(box{row.x, row.y, row.w * float32(math.Log1p(float64(stage.Left))/math.Log1p(float64(max(all, 1)))), row.h}, paleIndigo, 3)
	c.funnelRow(row, small, stage.Name, withCommas.Sprint(stage.Left), saved)
}

func (c *canvas) funnelRow(row box, f face, name, left, saved string) {
	row = row.inset(gap/2, 0)
	c.text(row.cutRight(52), f, indigo, flushRight, saved)
	c.text(row.cutRight(c.width(f, left)+gap/2), f, ink, flushRight, left)
	c.text(row, f, ink, flushLeft, name)
}

// percentage rounds down, so that only all is 100 %.
func percentage(part, whole int64) string {
	if tenths := 1000 * part / max(whole, 1); tenths < 1000 {
		return fmt.Sprintf("%.1f %%", float64(tenths)/10)
	}
	return "100 %"
}

var stageTips = map[string]string{
	"Last triangle":    "A vertex that still lies on the patch that it lay on looks no further",
	"Ellipsoids":       "A part of the body whose ellipsoid is out of reach is not opened",
	"Equal cells":      "A vertex near the skin looks only in the cells round it",
	"Patch boxes":      "A patch of 8 triangles is passed over if its box is out of reach",
	"Triangle balls":   "A triangle is measured only if the ball round it is nearer than the best so far",
	"Candidates":       "The exact distance shows which pairs are near enough to touch soon",
	"Contacts":         "Only the pairs that touch push on the cloth",
	"Sweep and prune":  "Boxes are sorted along an axis, and only those that overlap are kept",
	"Triangle's plane": "A triangle that is all on one side of the other cannot cross it",
	"Separating axes":  "Two triangles cross unless their shadows are apart on some axis",
	"Normal cones":     "Neighbouring cloth that is nearly flat cannot touch itself",
	"Boxes":            "Each vertex, edge and triangle has a box of its own, and those that are joined never collide",
}
