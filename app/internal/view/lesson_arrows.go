package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render"
)

// Arrows is the scale of one kind of arrow: one of this Length, in points, stands for this Worth, in SI units.
// The worth only grows until the lesson is changed or started again, so that arrows are seen to shrink as a motion dies away.
type Arrows struct {
	Colour color.NRGBA
	Length float32
	Worth  float64
}

func (l *Lesson) scaleArrows() {
	const slow, earthGravity = 0.2, 9.81 // m/s, m/s²
	lesson, length := l.seen.Lesson, float32(32)
	weight := lesson.SI(scene.MassDial) * earthGravity
	if lesson.Layout == scene.OneSpring {
		length = 80
	} else {
		weight /= float64(lesson.Side() * lesson.Side())
	}
	force, velocity := max(l.Force.Worth, weight/2), max(l.Velocity.Worth, slow)
	for i := range l.seen.Sheets {
		if sheet := &l.seen.Sheets[i]; sheet.BlownUp == "" && (lesson.SI(scene.StepDial) < sheet.StableStep || len(l.seen.Sheets) == 1) {
			force, velocity = max(force, usual(sheet, sheet.Forces)), max(velocity, usual(sheet, sheet.Velocities))
		}
	}
	l.Force = Arrows{color.NRGBA{0xd6, 0x24, 0x6e, 0xff}, length, RoundUp(force)}
	l.Velocity = Arrows{color.NRGBA{0x0b, 0x8f, 0x3f, 0xff}, length, RoundUp(velocity)}
}

// usual is the mean length of the free masses' vectors.
func usual(sheet *classroom.Sheet, vectors []mgl32.Vec3) float64 {
	sum, count := 0.0, 0.0
	for i, v := range vectors {
		if !sheet.Pinned[i] {
			sum, count = sum+float64(v.Len()), count+1
		}
	}
	return sum / max(count, 1)
}

// RoundUp returns the least of 1, 2 and 5 times a power of ten that reaches x, which must be above 0.
func RoundUp(x float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(x)))
	for _, digit := range []float64{1, 2, 5} {
		if digit*decade >= x*(1-1e-9) {
			return digit * decade
		}
	}
	return 10 * decade
}

// markArrows gives arrows to the free masses or, on a fine grid, to an even sample of them.
func (l *Lesson) markArrows(m *render.Marks, number int) {
	const apart = 24 // points
	lesson, sheet := l.seen.Lesson, &l.seen.Sheets[number]
	side, stride := lesson.Side(), int(apart/max(l.detail.span, 1))+1
	width, aside := float32(1.8), mgl32.Vec3{}
	if lesson.Layout == scene.OneSpring { // on either side of the ball, or they would lie along the coil
		width, aside = 4, l.lens.right.Mul(1.7*bobRadius)
	}
	for i, p := range sheet.Points {
		if sheet.Pinned[i] || i%side%stride != 0 || i/side%stride != 0 {
			continue
		}
		if lesson.On[scene.ForceArrowSwitch] {
			l.markArrow(m, l.Force, p.Sub(aside), sheet.Forces[i], width)
		}
		if lesson.On[scene.VelocityArrowSwitch] {
			l.markArrow(m, l.Velocity, p.Add(aside), sheet.Velocities[i], width)
		}
	}
}

func (l *Lesson) markArrow(m *render.Marks, scale Arrows, from, vector mgl32.Vec3, width float32) {
	const shortest, longest = 3, 400 // points
	length := vector.Len() * scale.Length / float32(scale.Worth)
	if !(length > shortest) {
		return
	}
	length = min(length, longest)
	along, head := vector.Normalize().Mul(1/l.lens.perMetre), min(2.5*width+3, length)
	neck := from.Add(along.Mul(length - head))
	barb := geom.Unit(vector.Cross(l.lens.forward)).Mul(0.48 * head / l.lens.perMetre)
	m.Lines = append(m.Lines, render.Line{From: from, To: neck, Colour: scale.Colour, Width: width})
	m.Panes = append(m.Panes, render.Pane{Corners: [3]mgl32.Vec3{neck.Add(barb), neck.Sub(barb), from.Add(along.Mul(length))}, Colour: scale.Colour})
}
