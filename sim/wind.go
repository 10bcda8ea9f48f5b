package sim

import (
	"github.com/pintuck-cloth/pintuck/sim/internal/vec"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

const airDensity = 1.204 // kg/m³, at 20 °C

// addWind presses on each triangle along its normal with ½·density·coefficient·u², where u is the speed
// at which the air comes through it. Nothing gives shelter.
func (s *Solver) addWind() {
	wind := vec.From(s.Conditions.Wind)
	if wind == (vec.V{}) {
		return
	}
	for _, t := range s.corners {
		origin := s.predicted[t[0]].V
		doubled := s.predicted[t[1]].Sub(origin).Cross(s.predicted[t[2]].Sub(origin))
		normal := doubled.Unit()
		perSpeedSquared := airDensity * springs.PlateDrag / 2 * doubled.Len() / 6 // for each corner
		for _, row := range t {
			through := wind.Along(s.predicted[row].Sub(s.position[row].V), -s.rate).Dot(normal)
			perSpeed := perSpeedSquared * vec.Abs(through)
			s.tie(int(row), normal.Scale(perSpeed*through), 0)
			s.stiffen(int(row), normal, 2*perSpeed/s.h) // the cloth gives way within the step, or a gale would shake it apart
		}
	}
}
