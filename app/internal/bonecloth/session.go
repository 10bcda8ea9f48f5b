// Package bonecloth is the one path from a scene's rig to moving bones and a skinned mesh, shared by the window and the command line.
package bonecloth

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// The cloth is at rest once every bone has stayed within restReach of one place for restFrames. A bone that is caught between
// two parts of the body trembles for ever, so once the cloth has been left alone for a while, the reach doubles each second.
const (
	restReach, widestRestReach = 0.001, 0.016 // m
	restFrames                 = 15
	patience                   = 3 // s
)

// Session is a scene's bone cloth in motion. It belongs to one goroutine, and is a model for live.Study.
type Session struct {
	scene  scene.Scene
	cloth  *Cloth
	solver *bones.Cloth
	figure *figure // nil until one is needed
	stage  stage
	holds  []hold // per bone
	hand   *hand  // while a bone is dragged

	between bool         // the last Step was the first half of a frame
	frames  int          // since the start
	blown   float64      // s for which there has been wind
	calm    int          // frames for which nothing has moved
	idle    float64      // s for which nothing has driven the cloth
	last    []bones.Pose // when something last did
	stepMs  float64
}

// Open reads the scene's rig and hangs it in its rest pose.
func Open(sc scene.Scene) (*Session, error) {
	s := new(Session)
	if err := s.Apply(sc); err != nil {
		return nil, err
	}
	return s, nil
}

// Apply takes up a changed scene. The cloth moves on from where it is, unless it has other bones or strands, another place or
// another figure. On an error nothing has changed.
func (s *Session) Apply(sc scene.Scene) (err error) {
	rig, before := sc.Workrooms.Rig, s.scene.Workrooms.Rig
	if rig.Source == "" {
		return errors.New("no bone cloth has been opened")
	}
	next := *s
	if next.scene = sc.Clone(); rig.Source != before.Source || rig.Worn != before.Worn || rig.Stance != before.Stance || !sc.Body.Equal(s.scene.Body) {
		next.figure = nil
	}
	if next.figure == nil && (rig.Body || madeOnFigure(rig)) {
		if next.figure, err = newFigure(sc); err != nil {
			return err
		}
	}
	if next.cloth, err = s.cloth.remade(rig, next.figure); err != nil {
		return err
	}
	holds, err := next.cloth.holds(rig.Pins)
	if err != nil {
		return err
	}
	afresh := next.cloth != s.cloth || next.figure != s.figure || rig.Body != before.Body || rig.Placement != before.Placement || rig.Carrier != before.Carrier
	if afresh {
		if next.solver, err = bones.New(next.cloth.Skeleton, next.cloth.Strands); err != nil {
			return err
		}
	}
	if next.figure != nil {
		if err := next.figure.player.Follow(sc); err != nil {
			return err
		}
	}
	*s = next
	if s.wake(); afresh {
		s.holds = holds
		s.hang()
	} else {
		s.rehold(holds)
	}
	return nil
}

// Reset starts the figure and the cloth again.
func (s *Session) Reset() error {
	fresh, err := Open(s.scene)
	if err == nil {
		*s = *fresh
	}
	return err
}

// Replay takes the scene's motion back to the time that it plays from.
func (s *Session) Replay() {
	if s.wake(); s.figure != nil {
		s.figure.player.Replay()
	}
}

// hang puts a new solver's cloth in its rest pose, wherever the figure has got to.
func (s *Session) hang() {
	s.stage, s.hand = newStage(s.scene.Workrooms.Rig, s.cloth, s.figure), nil
	s.stage.fit(s.solver, s.cloth)
	s.solver.Carry(s.stage.motion)
	s.solver.Collide(s.obstacles())
	for bone, h := range s.holds {
		if h.Hold == scene.Pinned {
			s.solver.Hold(bone, s.goal(bone, h))
		}
	}
	s.solver.Reset()
	for bone, h := range s.holds {
		s.holds[bone].lag = s.lagBehind(bone, h)
	}
}

// Step advances the session by a sixtieth of a second. Bones move at 30 Hz, so it is every other call that does the work.
func (s *Session) Step() {
	if s.between = !s.between; s.between {
		s.advance()
	}
}

// advance moves the figure and the cloth on by one frame, of bones.StepSeconds. Cloth that has settled stays as it is.
func (s *Session) advance() {
	driven := s.stage.step()
	s.solver.Settings = s.settings()
	s.solver.Carry(s.stage.motion)
	s.solver.Collide(s.obstacles())
	driven = s.moveHolds() || driven || s.blown > 0
	if s.frames++; driven {
		s.wake()
	} else if s.Settled() {
		return
	}

	began := time.Now()
	s.solver.Step()
	s.stepMs += (float64(time.Since(began))/float64(time.Millisecond) - s.stepMs) / float64(min(s.frames, 30))

	s.idle += bones.StepSeconds
	reach := float32(min(restReach*math.Exp2(max(0, s.idle-patience)), widestRestReach))
	still := func(a, b bones.Pose) bool { return a.Position.Sub(b.Position).Len() < reach }
	if s.calm++; driven || !slices.EqualFunc(s.last, s.solver.Poses(), still) {
		s.calm, s.last = 0, append(s.last[:0], s.solver.Poses()...)
	}
}

func (s *Session) wake() { s.calm, s.idle = 0, 0 }

func (s *Session) settings() bones.Settings {
	rig, room, settings := &s.scene.Workrooms.Rig, s.scene.Room, bones.DefaultSettings()
	settings.Quality, settings.Gravity = rig.Quality, rig.Gravity
	settings.VerticalElasticity, settings.HorizontalElasticity = rig.VerticalElasticity, rig.HorizontalElasticity
	settings.Drag, settings.Floor = room.Drag, room.Floor && s.stage.aboveFloor
	if s.blown += bones.StepSeconds; room.Wind == 0 {
		s.blown = 0
	}
	sin, cos := math.Sincos(float64(mgl32.DegToRad(room.WindFrom)))
	settings.Wind = mgl32.Vec3{float32(-sin), 0, float32(-cos)}.Mul(room.Wind * drape.Gust(s.blown))
	return settings
}

func (s *Session) obstacles() []bones.Ellipsoid {
	if !s.scene.Workrooms.Rig.Collide {
		return nil
	}
	return s.stage.obstacles
}

// Settled reports whether the cloth has been at rest for half a second, with no wind, hand or figure moving it.
func (s *Session) Settled() bool { return s.calm >= restFrames }

// easing reports whether the figure is on its way to its pose, or to the start of its motion.
func (s *Session) easing() bool { return s.stage.figure != nil && s.stage.figure.player.Easing() }

// clock tells how far the figure is through its motion. It is zero without either.
func (s *Session) clock() drape.Clock {
	if s.stage.figure == nil {
		return drape.Clock{}
	}
	return s.stage.figure.player.Clock()
}

// Cloth returns the mesh, its bones and their strands.
func (s *Session) Cloth() *Cloth { return s.cloth }

// Poses returns a copy of every bone's pose in the room, in the order of the model's joints.
func (s *Session) Poses() []meshio.Pose {
	poses := make([]meshio.Pose, len(s.holds))
	for i, pose := range s.solver.Poses() {
		poses[i] = meshio.Pose(pose)
	}
	return poses
}
