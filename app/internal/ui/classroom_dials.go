//go:build cgo

package ui

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

func dialTip(scale scene.Scale) string { return scale.Title + ". " + scale.Tip }

// dialField cuts a field and its unit off the right of a row.
func (r *lessonRoom) dialField(row *box, d scene.Dial, live bool) {
	const unitWidth = 36
	scale, value := d.Scale(), r.lesson().Dials[d]
	unit := scale.Unit
	if d == scene.GridDial {
		unit = "× " + trimmed(value, 2)
	}
	cell := row.cutRight(unitWidth)
	cell.cutLeft(gap / 2)
	cell.w += gap // into the margin
	r.text(cell, small, softInk, flushLeft, unit)
	f := field{name: "type " + scale.Key, tip: dialTip(scale), text: trimmed(value, 4), ink: ink, edge: hairline}
	if !live {
		f.ink = softInk
	}
	if text, entered := r.enter(row.cutRight(fieldWidth).inset(0, 2), f); entered {
		if value, err := typedDial(scale, text); err != nil {
			r.notice = problem(err)
		} else {
			r.edit(scene.SetDial(d, value))
		}
	}
	row.cutRight(2)
}

// typedDial reads a number, which may have a decimal comma and the dial's unit.
func typedDial(scale scene.Scale, text string) (float64, error) {
	figure := strings.TrimSuffix(strings.ToLower(strings.Join(strings.Fields(text), "")), strings.ToLower(scale.Unit))
	if before, after, _ := strings.Cut(figure, ","); len(after) == 3 && strings.Trim(before, "-−0") != "" && scale.High >= 1000 {
		figure = before + after // the comma of 1,500
	}
	value, err := decimal.Parse(figure)
	if err != nil || !(value >= scale.Low && value <= scale.High) {
		return 0, fmt.Errorf("%s takes a number from %v to %v %s, not “%.40s”", scale.Title, scale.Low, scale.High, scale.Unit, text)
	}
	return value, nil
}

// shareOf is how far along its slider a value lies.
func shareOf(scale scene.Scale, value float64) float32 {
	if scale.Logarithmic {
		return float32(math.Log(value/scale.Low) / math.Log(scale.High/scale.Low))
	}
	return float32((value - scale.Low) / (scale.High - scale.Low))
}

// valueAt is the round figure that lies so far along a slider.
func valueAt(scale scene.Scale, share float32) float64 {
	if scale.Logarithmic {
		value, _ := strconv.ParseFloat(trimmed(scale.Low*math.Pow(scale.High/scale.Low, float64(share)), 2), 64)
		return value
	}
	value := scale.Low + float64(share)*(scale.High-scale.Low)
	if scale.High > 100 {
		return 5 * math.Round(value/5)
	}
	return math.Round(10*value) / 10
}

// dialSlider catches at the value that the lesson opened with.
func (r *lessonRoom) dialSlider(b box, d scene.Dial, live bool) {
	const detent = 1.5 // points
	scale := d.Scale()
	share, held := r.slideWithin(b, slider{scale.Key, dialTip(scale), shareOf(scale, r.lesson().Dials[d]), 0, 1}, live && scale.Low >= 0)
	if !held {
		return
	}
	value := valueAt(scale, share)
	if topic := r.topic(); topic.Name != "" && math.Abs(float64((share-shareOf(scale, topic.Lesson.Dials[d]))*b.w)) < detent {
		value = topic.Lesson.Dials[d]
	}
	r.dragEdit(scene.SetDial(d, value))
}

// trimmed writes a number to so many significant digits, with no exponent and no idle zeros.
func trimmed(x float64, digits int) string {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64)
	return strconv.FormatFloat(x+0, 'f', -1, 64)
}

// signed writes a number to so many decimal places, with a true minus sign and none before 0.
func signed(x float64, places int) string {
	text := strconv.FormatFloat(math.Abs(x), 'f', places, 64)
	if x < 0 && strings.Trim(text, "0.") != "" {
		return "−" + text
	}
	return text
}
