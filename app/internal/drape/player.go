package drape

import (
	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
)

// Player leads a scene's figure into its pose and through its motion, with nothing on. It belongs to one goroutine.
type Player struct{ wearer *wearer }

// NewPlayer starts the figure from a stance or, with nil, from the one in which it is dressed.
func NewPlayer(sc scene.Scene, from *body.Stance) (*Player, error) {
	sc.Form = false // which could not move
	w, err := newWearer(sc)
	if err != nil {
		return nil, err
	}
	if from != nil && w.body.Rig != nil {
		w.mover.stance, w.mover.due = *from, true
	}
	return &Player{w}, nil
}

// Follow takes up a scene's pose and motion, but not its body. On an error nothing has changed.
func (p *Player) Follow(sc scene.Scene) error {
	c, err := courseOf(sc, p.wearer.body, p.wearer.mover.course)
	if err == nil {
		p.wearer.mover.follow(c)
	}
	return err
}

// Step advances the figure by StepSeconds, and reports whether it has moved.
func (p *Player) Step() bool { return p.wearer.mover.step() }

// Replay takes the motion back to the time that it plays from.
func (p *Player) Replay() { p.wearer.mover.cue() }

// Easing reports whether the figure is on its way to its pose, or to the start of its motion.
func (p *Player) Easing() bool { return p.wearer.mover.easing() }

// Clock tells how far it is through its motion.
func (p *Player) Clock() Clock { return p.wearer.mover.clock() }

// Body returns the body that is moved.
func (p *Player) Body() *bodies.Body { return p.wearer.body }

// Stance returns how it stands now.
func (p *Player) Stance() body.Stance { return p.wearer.mover.stance }

// Figure returns its skin as it stands now, which is only worked out when it is asked for.
func (p *Player) Figure() *Figure {
	if w := p.wearer; w.figure.Stance != w.mover.stance {
		w.show(w.body.Rig.Mesh(w.mover.stance).Points)
	}
	return p.wearer.figure
}
