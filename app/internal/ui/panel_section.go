//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/fit"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/render"
)

// sectionView is where the figure is cut, and what was last found there.
type sectionView struct {
	place fit.Place // the zero value is the waist

	found fit.Section
	err   error
	of    sectionKey
}

type sectionKey struct {
	frame int
	place fit.Place
}

func (e *editor) sectionShown() bool {
	return e.inFitting() && e.shown != nil && e.tab == fitTab && e.fit.page == sectionPage && !e.fullScreen
}

// cutSection brings the section up to date, and returns where it is.
func (e *editor) cutSection() fit.Place {
	s, frame := &e.fit.section, e.frame()
	place := s.place
	if place == (fit.Place{}) {
		if place.At = render.BoxAround(frame.Figure.Points).Max.Y() / 2; frame.Figure.Measurements != nil && !frame.Figure.Posed {
			place.At = frame.Figure.Measurements.WaistHeight - 0.01 // clear of the edge of a waistband
		}
	}
	if key := (sectionKey{e.fit.frames, place}); key != s.of {
		s.of = key
		s.found, s.err = fit.CutAt(frame, place)
	}
	return place
}

func (e *editor) sectionPage(column *box) {
	s, w, place := &e.fit.section, e.words(), e.cutSection()
	name := func(l fit.Limb) string { return userfile.Capitalised(strings.ReplaceAll(l.String(), "-", " ")) }
	var limbs []action
	for _, limb := range fit.Limbs() {
		limbs = append(limbs, action{name: limb.String() + " section", label: name(limb), tip: "Cut square to this", chosen: limb == place.Limb, run: func() {
			if s.place = (fit.Place{Limb: limb}); limb != fit.Level {
				s.place.At = 0.3
			}
		}})
	}
	limbs[fit.Level].tip = "Cut through the whole figure at a height"
	column.cutTop(gap + gap/2)
	e.chooser(e.labelled(column, "Across"), action{name: "Section list", label: name(place.Limb), tip: "Cut at a height, or across a limb"}, limbs)
	at := slider{"section place", "Slide the cut down the limb", place.At, 0.05, 1}
	reading := quantity{"Along the limb", fmt.Sprintf("%.0f", 100*place.At), "%", at.tip}
	if place.Limb == fit.Level {
		at.tip, at.from, at.to = "Slide the cut up and down", 0.01, render.BoxAround(e.frame().Figure.Points).Max.Y()
		reading = quantity{"Height", w.Length(place.At), w.LengthUnit(), at.tip}
	}
	e.figure(column, reading)
	if value, held := e.slideWithin(column.cutTop(controlHeight-4), at, true); held {
		s.place.At = value
	}
	if s.err != nil {
		e.paragraph(column, small, softInk, userfile.Capitalised(s.err.Error())+".")
		return
	}
	e.sectionDiagram(column.cutTop(190).inset(0, gap/2), s.found)
	e.sectionFigures(column, s.found)
}

// sectionDiagram is seen from above, with the front at its foot, so its sides are as in the front view.
func (e *editor) sectionDiagram(b box, s fit.Section) {
	e.card(b, white, hairline)
	var all []mgl32.Vec3
	flatten := func(points []mgl32.Vec3) (flat []mgl32.Vec2) {
		for _, p := range points {
			flat = append(flat, s.Plane.Flat(p))
		}
		return flat
	}
	var lines [][]mgl32.Vec2
	for _, outline := range s.Skin {
		lines = append(lines, flatten(outline))
	}
	for _, outline := range s.Cloth {
		lines = append(lines, flatten(outline.Points))
	}
	// Bare arms would make the trunk small, so the drawing is of the cloth if there is any.
	framed := lines
	if len(s.Rings) > 0 {
		framed = lines[len(s.Skin):]
	}
	for _, line := range framed {
		for _, p := range line {
			all = append(all, p.Vec3(0))
		}
	}
	if all == nil {
		e.text(b, small, softInk, inMiddle, "The cut misses the figure")
		return
	}
	bounds, room := render.BoxAround(all), b.inset(margin, margin+gap/2)
	span, middle := bounds.Max.Sub(bounds.Min), bounds.Max.Add(bounds.Min).Mul(0.5).Vec2()
	scale := min(room.w/max(span.X(), 0.05), room.h/max(span.Y(), 0.05))
	e.list.PushClipRectV(e.pixel(b.inset(1, 1).corner()), e.pixel(b.corner().Add(b.inset(1, 1).size())), true)
	for i, line := range lines {
		for k, p := range line {
			line[k] = p.Sub(middle).Mul(scale)
		}
		if i < len(s.Skin) {
			e.polyline(b.middle(), line, rgb(0xb9a48c), 2.5)
		} else {
			e.polyline(b.middle(), line, probeColours[s.Cloth[i-len(s.Skin)].Layer%len(probeColours)], 1.4)
		}
	}
	e.list.PopClipRect()
	rule, foot := float32(0.05), b.inset(gap, 2)
	if e.settings.Inches {
		rule = 0.0508
	}
	foot = foot.cutBottom(lineHeight)
	e.fill(foot.cutLeft(rule*scale).centred(rule*scale, 2), softInk, 0)
	e.text(foot.inset(gap/2, 0), tiny, softInk, flushLeft, strings.TrimSuffix(e.words().Length(rule), ".0")+" "+e.words().LengthUnit())
	e.text(foot, tiny, softInk, flushRight, "front at the foot")
}

func (e *editor) sectionFigures(column *box, s fit.Section) {
	w := e.words()
	write := func(f face, name string, cells ...string) box {
		row := column.cutTop(20)
		e.tableRow(row, f, ink, name, cells...)
		return row
	}
	e.control(write(smallStrong, "Girth, "+w.LengthUnit(), "Body", "Cut", "Worn", "Ease"), "section girths",
		"A tape round the body, the cloth's length on the flat pattern, a tape round the cloth, and the second less the first")
	for i, r := range s.Rings {
		row := write(small, title(cmp.Or(e.frame().Outfit.Garments[r.Layer].Name, "cloth")), w.Length(r.Body), w.Length(r.Cut), w.Length(r.Worn), w.Ease(r.Ease()))
		e.control(row, fmt.Sprint("section ring ", i), "Its mean pressure is "+w.Pressure().Write(float64(r.Pressure)))
	}
	for _, girth := range s.Bare {
		write(small, "Bare", w.Length(girth), "–", "–", "–")
	}
}

// drawSection shows the cut in the 3D view, through whatever is in front of it.
func (e *editor) drawSection() {
	if !e.sectionShown() {
		return
	}
	e.cutSection()
	s := e.fit.section.found
	lines := s.Skin
	if len(s.Cloth) > 0 && e.viewport.showsCloth() {
		lines = nil
		for _, outline := range s.Cloth {
			lines = append(lines, outline.Points)
		}
	}
	for _, p := range e.viewport.panes() {
		for _, line := range lines {
			var seen []mgl32.Vec2
			for _, point := range line {
				if at, inSight := p.project(point); inSight {
					seen = append(seen, at)
				}
			}
			e.polyline(mgl32.Vec2{}, seen, white, 4)
			e.polyline(mgl32.Vec2{}, seen, indigo, 2)
		}
	}
}
