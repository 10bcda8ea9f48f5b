package drape

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/sim"
)

const (
	windRises = 1.0 // s from calm to full strength
	// windyRun is how long a run with no set time lasts in wind, where cloth never comes to rest, s.
	windyRun = 5
)

// applyRoom adds the scene's air and floor to the conditions of the next step. Wind waits until the garments are on.
func (s *Session) applyRoom(c *sim.Conditions) {
	room := s.scene.Room
	c.Floor = c.Floor && room.Floor
	if s.dresser.done() {
		c.Drag += room.Drag - sim.StillAir().Drag
	}
	if room.Wind == 0 || s.blown == 0 && (!s.sewn() || !s.dresser.done()) {
		s.blown = 0
		return
	}
	s.blown += StepSeconds
	s.rest.disturb()
	sin, cos := math.Sincos(float64(mgl32.DegToRad(room.WindFrom)))
	c.Wind = mgl32.Vec3{float32(-sin), 0, float32(-cos)}.Mul(room.Wind * Gust(s.blown))
}

// Gust is the wind's speed as a share of its mean, so many seconds after it began.
func Gust(seconds float64) float32 {
	wave := func(period float64) float64 { return math.Sin(2 * math.Pi * seconds / period) }
	return float32(min(seconds/windRises, 1) * (1 + 0.15*wave(2.5) + 0.1*wave(1.1)))
}
