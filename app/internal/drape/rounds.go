package drape

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/sim"
)

// A mesh that is finer and larger than this is first draped at twice its spacing, or at the working one.
const (
	fineSpacing  = 0.015 // m
	manyVertices = 3000
)

// A coarse mesh hands over to a finer one once it is this slow, m/s, or has draped for so many steps.
const (
	calmSpeed   = 0.003
	longestCalm = 240
)

// planRounds cuts the outfit once for each round of dressing. The garments go on one by one, innermost first,
// and then the mesh is refined. The last cut is the one that the scene asks for.
func planRounds(sc scene.Scene, patterns []pattern.Pattern, usual []string) (rounds []*cut, err error) {
	for {
		c, err := cutOutfit(sc, patterns, usual)
		if err != nil {
			return nil, err
		}
		rounds = slices.Insert(rounds, 0, c)
		switch {
		case sc.Spacing < fineSpacing && len(c.outfit.Flat) > manyVertices && !foldsToKeep(&sc):
			sc.Spacing = min(2*sc.Spacing, scene.DefaultSpacing)
		case len(patterns) > 1:
			patterns = patterns[:len(patterns)-1]
		default:
			return rounds, nil
		}
	}
}

// roundIsOver reports whether there is another round, and the cloth is ready for it.
func (s *Session) roundIsOver() bool {
	if len(s.rounds) == 0 || !s.dresser.done() {
		return false
	}
	return len(s.rounds[0].outfit.Garments) > len(s.outfit.Garments) || s.solver.Speed() < calmSpeed || s.dresser.steps > longestCalm
}

// firstRound lays the cloth that is worn in the earliest round that can take it all, and returns the rounds from that one on.
// Cloth that is on its final mesh stays on it, unless most of it has to find a new place.
func firstRound(rounds []*cut, worn []lyingPiece, w *wearer, refined bool) (laying, []*cut) {
	last := len(rounds) - 1
	layers := len(rounds[last].outfit.Garments)
	if c := rounds[last]; refined && len(rounds) > layers {
		l := lay(c, worn, w).clearTheWay(c)
		if len(l) == layers && 2*len(slices.DeleteFunc(l.marks(c.outfit, progress.loose), func(loose bool) bool { return loose })) > len(c.roles) {
			return l, rounds[last:]
		}
	}
	c := rounds[layers-1]
	l := lay(c, worn, w).clearTheWay(c)
	return l, rounds[len(l)-1:]
}

// nextRound carries over what is worn so far, and hangs up the next garment if there is one.
func (s *Session) nextRound() error {
	worn := s.lying()
	for i := range worn {
		worn[i].seams = nil
	}
	return s.begin(lay(s.rounds[0], worn, s.wearer))
}

// begin starts the next round, with its pieces laid so.
func (s *Session) begin(l laying) error {
	d := newDresser(s.rounds[0], s.wearer, l)
	if err := s.takeUp(d.cut); err != nil {
		return err
	}
	if d.on = s.dresser.on && d.welded(); !d.on {
		s.wearer.mover.pause()
	}
	if !d.welded() {
		s.blown = 0 // the wind waits again
	}
	s.dresser, s.rounds, s.stepTimes, s.frozen = d, s.rounds[1:], s.stepTimes[:0], nil
	s.pins = s.placePins(s.scene.Pins)
	s.followSculpts()
	s.freeze()
	s.rest.disturb()
	if pull := s.pull; pull != nil {
		s.pull = nil
		s.Pull(s.pulled, pull.Target)
	}
	return nil
}

// takeUp gives the cut to a new solver.
func (s *Session) takeUp(c *cut) error {
	c.cloth.Folds = c.outfit.folds()
	solver, err := sim.New(c.cloth)
	if err != nil {
		return err
	}
	solver.SetThreads(s.threads)
	solver.SetObstacle(s.wearer.obstacle)
	must(solver.SetElastics(c.outfit.elastics()))
	if s.solver != nil {
		s.rollbacks += s.solver.Rollbacks()
	}
	s.solver, s.outfit, s.seams = solver, c.outfit, c.outfit.Seams()
	return nil
}

// sewn reports whether the whole outfit is welded, at the scene's spacing.
func (s *Session) sewn() bool { return s.waiting == nil && len(s.rounds) == 0 && s.dresser.welded() }
