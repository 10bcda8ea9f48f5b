package view

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// detail is how much is drawn, which goes by how large a cell of the grid looks.
type detail struct {
	cell, span float32 // the side of a cell, in metres and in points
	bends      bool
	zigzags    bool
	bead       float32    // a mass's radius, points, or 0 if only pins are drawn
	widths     [3]float32 // of each kind of spring, points
	opacities  [3]float32
}

func detailFor(cell float32, through lens, lesson scene.Lesson) detail {
	d := detail{cell: cell, span: cell * through.perMetre}
	d.bends = d.span >= 12 || !lesson.On[scene.TensileSwitch] && !lesson.On[scene.ShearSwitch] || lesson.Layout == scene.OneSpring
	d.zigzags = d.span >= 44
	if d.span >= 9 {
		d.bead = min(0.7+0.095*d.span, 8)
	}
	if d.span >= 15 {
		d.widths[springs.Tensile] = min(0.9+d.span/35, 2.2)
	}
	if d.zigzags {
		d.widths[springs.Shear], d.widths[springs.Bend] = 1.3, 1.3
	}
	strength := mgl32.Clamp(d.span/30, 0.35, 1)
	if lesson.Colouring == scene.ByStrain { // the colours must match their key
		strength = 1
	}
	d.opacities = [3]float32{springs.Tensile: min(1, 2*strength), springs.Shear: strength, springs.Bend: strength}
	return d
}

// StrainStops are the colours of strains from −1 to 3 times StrainUnit, evenly spaced.
var StrainStops = [...]color.NRGBA{
	{0x24, 0x6b, 0xd6, 0xff}, {0x9a, 0xa0, 0xab, 0xff}, {0xf2, 0xa9, 0x0c, 0xff}, {0xe0, 0x45, 0x1b, 0xff}, {0x7d, 0x0b, 0x3c, 0xff},
}

// StrainUnit is the strain from one of the StrainStops to the next. On a sheet it is the stretch limit.
func StrainUnit(l scene.Lesson) float32 {
	if l.Layout == scene.OneSpring && !l.On[scene.CorrectionSwitch] {
		return 0.2
	}
	return float32(l.SI(scene.LimitDial))
}

func strainColour(units float32) color.NRGBA {
	if !(units > -1) {
		return StrainStops[0]
	}
	along := min(units+1, float32(len(StrainStops)-1))
	below := min(int(along), len(StrainStops)-2)
	a, b, share := StrainStops[below], StrainStops[below+1], along-float32(below)
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + share*(float32(b)-float32(a)) + 0.5) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

func (l *Lesson) springColour(sheet *classroom.Sheet, spring int) color.NRGBA {
	if l.seen.Lesson.Colouring == scene.ByStrain {
		return strainColour(sheet.Strains[spring] / l.strainUnit)
	}
	return kindColours[sheet.Springs[spring].Kind]
}

// drawn reports whether a spring of a sheet is in the picture.
func (l *Lesson) drawn(sheet int, s *springs.Spring) bool {
	return (s.Kind != springs.Bend || l.detail.bends) && !l.lens.misses(l.spots[sheet][s.A], l.spots[sheet][s.B], l.detail.span)
}

func (l *Lesson) markSprings(m *render.Marks, number int) {
	sheet := &l.seen.Sheets[number]
	var path []mgl32.Vec3
	for i := range sheet.Springs {
		s := &sheet.Springs[i]
		if !l.drawn(number, s) {
			continue
		}
		colour := faded(l.springColour(sheet, i), l.detail.opacities[s.Kind])
		path = l.trace(path[:0], number, s)
		for k := 1; k < len(path); k++ {
			m.Lines = append(m.Lines, render.Line{From: path[k-1], To: path[k], Colour: colour, Width: l.detail.widths[s.Kind]})
		}
	}
}

// trace appends the corners of a spring as it is drawn.
func (l *Lesson) trace(path []mgl32.Vec3, sheet int, s *springs.Spring) []mgl32.Vec3 {
	points := l.seen.Sheets[sheet].Points
	a, b := points[s.A], points[s.B]
	path = append(path, a)
	switch {
	case l.seen.Lesson.Layout == scene.OneSpring:
	case s.Kind == springs.Bend: // it would lie along two tensile springs, so it bows round the mass that it skips
		skipped := (s.A + s.B) / 2
		bow := geom.Unit(l.normals[sheet][skipped].Cross(b.Sub(a))).Mul(0.2 * l.detail.cell)
		if stride := skipped - s.A; skipped/stride%2 == 0 {
			bow = bow.Mul(-1)
		}
		rise, steps := points[skipped].Add(bow).Sub(a.Add(b).Mul(0.5)), 4
		if l.detail.zigzags {
			steps = 10
		}
		for i := 1; i < steps; i++ {
			t := float32(i) / float32(steps)
			path = append(path, a.Add(b.Sub(a).Mul(t)).Add(rise.Mul(4*t*(1-t))))
		}
	case l.detail.zigzags:
		const teeth = 6
		from, to, height := float32(0.3), float32(0.7), 0.055*l.detail.cell
		if s.Kind == springs.Shear { // clear of the middle of the cell, where two cross
			from, to, height = 0.2, 0.42, 0.04*l.detail.cell
		}
		at := func(t float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(from + t*(to-from))) }
		tooth := geom.Unit(l.normals[sheet][s.A].Add(l.normals[sheet][s.B]).Cross(b.Sub(a))).Mul(height)
		path = append(path, at(0))
		for i := range teeth {
			path, tooth = append(path, at((float32(i)+0.5)/teeth).Add(tooth)), tooth.Mul(-1)
		}
		path = append(path, at(1))
	}
	return append(path, b)
}

func (l *Lesson) markMasses(m *render.Marks, number int) {
	sheet, bead := &l.seen.Sheets[number], l.detail.bead
	byStrain := bead > 0 && l.seen.Lesson.Colouring == scene.ByStrain
	if byStrain {
		l.strains = strainsAtMasses(sheet, l.strains)
	}
	for i, p := range sheet.Points {
		switch {
		case sheet.Pinned[i]:
			m.Dots = append(m.Dots, render.Dot{At: p, Colour: PinColour, Radius: max(bead+2, 3.5)})
		case byStrain:
			m.Dots = append(m.Dots, render.Dot{At: p, Colour: strainColour(l.strains[i] / l.strainUnit), Radius: bead})
		case bead > 0:
			m.Dots = append(m.Dots, render.Dot{At: p, Colour: massColour, Radius: bead})
		}
	}
}

// strainsAtMasses gives each mass the strain of its spring that is furthest from its rest length, either way.
func strainsAtMasses(sheet *classroom.Sheet, strains []float32) []float32 {
	strains = resized(strains, len(sheet.Points))
	clear(strains)
	for i, strain := range sheet.Strains {
		for _, end := range [2]int32{sheet.Springs[i].A, sheet.Springs[i].B} {
			if mgl32.Abs(strain) > mgl32.Abs(strains[end]) {
				strains[end] = strain
			}
		}
	}
	return strains
}
