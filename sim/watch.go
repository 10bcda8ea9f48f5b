package sim

import "github.com/pintuck-cloth/pintuck/sim/internal/vec"

// Cloth near the obstacle needs searches that are too dear for every step. Its rows take turns.
const (
	turnSteps  = 16
	turnRun    = 32   // neighbours share a turn, and so the cache
	stirring   = 2e-4 // m; cloth that has moved less since its last turn is still
	openTravel = 1e-3 // m; cloth in the open is taken to stay so for this far
	fastMove   = 5e-4 // m in a step, past the obstacle
)

// rowState is all that most triangles need to know of their corners.
type rowState uint8

const (
	rowNear    rowState = 1 << iota // the obstacle may be within one of its triangles
	rowFast                         // it moves by more than fastMove
	rowStirred                      // it had moved when it last had its turn
	rowCovered                      // in an overlap of the obstacle, where cuts cannot be helped
)

// watched is a row as it was at its last turn.
type watched struct {
	at, lift vec.V
	looked   vec.V // where it last looked for a second wall
	buriedAt vec.V // where its wall was last a buried one
	known    bool  // it has been slow since then, and the obstacle still
	open     bool  // no second wall was near
}

func (c *cuts) hasTurn(i int) bool { return c.hurried || (i/turnRun+c.step)%turnSteps == 0 }

func (s *Solver) watchRows(part int) {
	for row, end := s.parts[part].rows(); row < end; row++ {
		c, p, state := &s.contacts[row], s.predicted[row].V, &s.cuts.states[row]
		move := p.Sub(s.position[row].V)
		if s.obstacle.moved {
			move = move.Sub(c.swept)
		}
		fast, turn := move.Dot(move) > fastMove*fastMove, s.cuts.hasTurn(row)
		if !fast && !turn && !s.obstacle.moved && *state&(rowFast|rowCovered) == 0 {
			continue
		}
		*state &= rowStirred
		w, area := &s.cuts.watched[row], s.particles[row].area
		if room := c.free.Room(p); area == 0 || !c.buried && room > liftReach && room*room > area {
			*state, *w = 0, watched{}
			c.uncover()
			continue
		}
		if *state |= rowNear; fast {
			*state |= rowFast
		}
		w.known = w.known && !fast && !s.obstacle.moved
		if turn {
			s.takeTurn(c, w, p, state)
		}
		if s.watchCover(c, w, p, turn && *state&rowStirred != 0); c.covered {
			*state |= rowCovered
		}
	}
}

func (s *Solver) takeTurn(c *contact, w *watched, p vec.V, state *rowState) {
	if w.known && p.Sub(w.at).Len() < stirring {
		*state &^= rowStirred
		return
	}
	stillOpen := w.known && w.open && p.Sub(w.looked).Len() < openTravel
	if w.lift, w.open = s.obstacle.lift(c, p, stillOpen); !stillOpen {
		w.looked = p
	}
	w.at, w.known = p, *state&rowFast == 0 && !s.obstacle.moved
	*state |= rowStirred
}
