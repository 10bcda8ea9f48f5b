package classroom

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

const (
	airDensity = 1.204 // kg/m³, at 20 °C

	// The sheet does not stir the air, so a flag in a steady wind would only shiver. Eddies swing the wind behind a pole.
	eddySwing   = 0.45 // to each side, rad
	eddySpacing = 1.7  // m
)

// breeze is the air that blows on every sheet.
type breeze struct {
	gone float64 // m of it so far
}

// blow moves the air on by a time, and returns its velocity.
func (b *breeze) blow(l scene.Lesson, seconds float64) r3.Vec {
	speed := switched(l, scene.WindSwitch, scene.WindDial)
	b.gone += speed * seconds
	switch {
	case l.Layout == scene.OneSpring:
		return r3.Vec{X: speed}
	case l.Hold == scene.HoldPole:
		across, along := math.Sincos(eddySwing * math.Sin(2*math.Pi*b.gone/eddySpacing))
		return r3.Vec{X: speed * along, Z: speed * across}
	}
	return r3.Vec{Z: speed}
}
