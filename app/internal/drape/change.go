package drape

import (
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// change is all that a changed scene needs and that could fail to be made.
type change struct {
	scene  scene.Scene
	shape  *bodies.Body
	course course
	wearer *wearer // if it is another

	patterns []pattern.Pattern
	usual    []string
	faults   []string
	outfit   *Outfit // if the cloth keeps its mesh
	rounds   []*cut  // still to come
}

// Apply brings the session in line with a changed scene, and keeps as much of the drape as it can: only new pieces are sewn on.
// A scene that brings another saved drape starts from that. On an error nothing has changed.
func (s *Session) Apply(sc scene.Scene) error {
	if sc.Drape != nil && sc.Drape != s.saved {
		return s.restart(sc)
	}
	c, err := s.prepare(sc.Clone())
	if err == nil {
		s.carryOut(c)
	}
	return err
}

// prepare changes nothing.
func (s *Session) prepare(sc scene.Scene) (c *change, err error) {
	c = &change{scene: sc, patterns: s.patterns, usual: s.usual, faults: s.faults}
	if err = checkLayers(sc); err != nil {
		return nil, err
	}
	same := sc.Body.SameSource(s.scene.Body) && (s.wearer.body.Kind != bodies.Scan || placedByFile(sc) == placedByFile(s.scene)) &&
		sc.OnForm() == s.scene.OnForm() && (!sc.OnForm() || sc.Body.Equal(s.scene.Body)) // a form is made afresh for each shape
	if same {
		if c.shape, c.course, err = s.wearer.prepare(sc); err != nil {
			return nil, err
		}
	}
	if !same || !slices.Equal(c.shape.Mesh.Triangles, s.wearer.body.Mesh.Triangles) {
		if c.wearer, err = newWearer(sc); err != nil {
			return nil, err
		}
	}
	recut := c.wearer != nil || !s.sameGarments(sc, scene.Garment.SameCut)
	if recut {
		if c.patterns, c.usual, err = loadPatterns(sc, c.cutFor(s.wearer)); err != nil {
			return nil, err
		}
		c.faults = drawingFaults(sc)
	}
	if recut || sc.Spacing != s.scene.Spacing {
		c.rounds, err = planRounds(sc, c.patterns, c.usual)
		return c, err
	}
	c.outfit, c.rounds = s.outfit, s.rounds
	if s.sameGarments(sc, scene.Garment.SameMake) && s.sameGarments(sc, scene.Garment.SameLook) {
		return c, nil
	}
	if len(c.rounds) > 0 {
		if c.rounds, err = planRounds(sc, c.patterns, c.usual); err != nil {
			return nil, err
		}
		c.rounds = c.rounds[len(c.rounds)-len(s.rounds):]
	}
	c.outfit, err = s.outfit.in(sc.Garments, c.usual)
	return c, err
}

func (s *Session) sameGarments(sc scene.Scene, same func(g, h scene.Garment) bool) bool {
	return slices.EqualFunc(sc.Garments, s.scene.Garments, same)
}

// cutFor returns the wearer round whom the pieces are to hang, given the present one.
func (c *change) cutFor(present *wearer) *wearer {
	if c.wearer != nil {
		return c.wearer
	}
	reshaped := *present
	reshaped.reshape(c.shape)
	return &reshaped
}

// carryOut makes a change, or leaves it waiting while a posed figure stands up for flat pieces to be hung round it.
func (s *Session) carryOut(c *change) {
	var l laying
	if c.outfit == nil {
		if l = s.relay(c); l == nil {
			s.waiting = c
			s.wearer.mover.call(true)
			return
		}
	}
	s.waiting = nil
	s.wearer.mover.call(false)
	if c.wearer == nil {
		s.wearer.takeUp(c.shape, c.course)
	}

	sc, before := c.scene, s.scene
	remade, unsculpted := false, false
	for layer, old := range whichWere(sc.Garments, before.Garments) {
		remade = remade || old >= 0 && !sc.Garments[layer].SameMake(before.Garments[old])
		unsculpted = unsculpted || old >= 0 && sc.Garments[layer].Sculpt == nil && before.Garments[old].Sculpt != nil
	}
	handled := remade || unsculpted || pinsLetGo(before, sc) || s.blown > 0 && sc.Room.Wind == 0
	s.scene, s.patterns, s.usual, s.faults, s.rounds = sc, c.patterns, c.usual, c.faults, c.rounds
	if l != nil {
		if must(s.begin(l)); handled {
			s.dresser.freshen(s.solver)
		}
		return
	}
	s.outfit, s.dresser.cut.outfit, s.pins = c.outfit, c.outfit, s.placePins(sc.Pins)
	if remade {
		must(s.solver.SetElastics(s.outfit.elastics()))
		must(s.solver.SetFolds(s.outfit.folds()))
	}
	if handled {
		s.dresser.freshen(s.solver)
	}
	sculpted := s.followSculpts()
	thawed := s.freeze()
	before.Garments, before.BodyHidden, before.Workrooms = sc.Garments, sc.BodyHidden, sc.Workrooms
	switch {
	case handled || sculpted || thawed || len(sc.Pins) < len(before.Pins) || sc.Solver != before.Solver || !slices.Equal(sc.Pins[:len(before.Pins)], before.Pins):
		s.rest.disturb()
	case !before.Equal(sc): // in more than its looks
		s.rest.wake()
	}
}

// relay lays the cloth that can stay on in the change's first round, and drops the rounds before that.
// It returns nil, having changed nothing, if the figure must first stand up.
func (s *Session) relay(c *change) laying {
	w, worn := s.wearer, s.relayered(c)
	if w.figure.Posed && w.mover.stood() { // somewhere else, where a motion left it
		for _, piece := range worn {
			shift(piece.Points, w.mover.away.Mul(-1))
		}
		w = w.standing()
	}
	if c.wearer != nil {
		if w.figure.Posed {
			return nil
		}
		if w.body != c.wearer.body { // and not only to or from its form
			worn = changeBodies(worn, w, c.wearer)
		}
		w = c.wearer
	}
	if g := c.scene.Garments[0]; g.Drawn() != nil && (g.Draft == nil && !g.SameCut(s.scene.Garments[0]) || len(worn) == 0) {
		worn = asDrawn(g, c.patterns[0], w)
	}
	l, rounds := firstRound(c.rounds, worn, w, len(s.rounds) == 0)
	if w.figure.Posed && !l.sewsNothing() {
		return nil
	}
	if s.wearer, c.rounds = w, rounds; c.wearer != nil {
		s.pins, s.dresser.on = nil, false // the pins held another skin, and this figure is dressed before it moves
	}
	return l
}
