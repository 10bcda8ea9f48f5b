package bonecloth

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// MaxBakeSeconds is the longest motion that can be exported.
const MaxBakeSeconds = 600

const (
	usualSeconds  = 6         // without a clip
	afterClip     = 1         // s, in which the cloth swings out
	longestRunUp  = 4         // s that cloth is given to settle before a clip
	maxBakedPoses = 5_000_000 // 140 MB of them
)

// Baked is a simulated motion, and the cloth that made it.
type Baked struct {
	Cloth     *Cloth
	Animation meshio.Animation
	Pinned    int     // bones that are held in any way
	Strain    float32 // the worst in any frame, as in Frame
}

// Seconds is the time of the last frame.
func (b *Baked) Seconds() float64 { return float64(len(b.Animation.Frames)-1) * bones.StepSeconds }

// CheckExportPath tells why a rig could not be exported to a path, so that nobody waits to find out.
func CheckExportPath(path string) error {
	if extension := strings.ToLower(filepath.Ext(path)); extension != ".glb" && extension != ".gltf" {
		return fmt.Errorf("%s: a rig is written as glTF, so its name must end in .glb or .gltf", path)
	}
	return atomicfile.Check(path)
}

// Export bakes a scene's bone cloth, and writes it as a skinned .glb or .gltf. If it fails or is cancelled, what was at path is still whole.
// It shares nothing with a running Session, so any goroutine may call it.
func Export(ctx context.Context, sc scene.Scene, path string, seconds float64, progress func(share float64)) (*Baked, error) {
	if err := CheckExportPath(path); err != nil {
		return nil, err
	}
	baked, err := Bake(ctx, sc, seconds, progress)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := baked.Cloth.Model.WriteGLTF(&file, baked.Animation, strings.EqualFold(filepath.Ext(path), ".glb")); err != nil {
		return nil, atomicfile.CannotWrite(path, err)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return baked, atomicfile.Write(path, file.Bytes())
}

// Bake simulates a scene's bone cloth from the start, and keeps every frame. With 0 seconds it lasts as long as the figure's clip and
// a second more, or else 6 s. A clip is played from its beginning, once the cloth has settled there. progress may be nil.
func Bake(ctx context.Context, sc scene.Scene, seconds float64, progress func(share float64)) (*Baked, error) {
	if !(seconds >= 0 && seconds <= MaxBakeSeconds) {
		return nil, fmt.Errorf("a baked motion can last up to %d s, not %v", MaxBakeSeconds, seconds)
	}
	s, err := cued(ctx, sc)
	if err != nil {
		return nil, err
	}
	if clip := s.clock(); seconds == 0 && clip.Playing {
		seconds = min(clip.Seconds+afterClip, MaxBakeSeconds)
	} else if seconds == 0 {
		seconds = usualSeconds
	}
	steps, count := max(1, int(math.Round(seconds/bones.StepSeconds))), len(s.cloth.Skeleton)
	if steps*count > maxBakedPoses {
		return nil, fmt.Errorf("%d bones can be baked for up to %d s, not %.4g; shorten the motion, or use fewer bones",
			count, int(float64(maxBakedPoses/count)*bones.StepSeconds), seconds)
	}
	b := &Baked{Cloth: s.cloth, Animation: meshio.Animation{Name: "Cloth", Rate: 1 / bones.StepSeconds}}
	for _, h := range s.holds {
		if h.Hold != scene.Unpinned {
			b.Pinned++
		}
	}
	b.keep(s)
	for step := range steps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.advance()
		if b.keep(s); progress != nil {
			progress(float64(step+1) / float64(steps))
		}
	}
	return b, nil
}

// cued opens a session and, if its figure has a clip, leads it to the start of that.
func cued(ctx context.Context, sc scene.Scene) (*Session, error) {
	if sc.Motion.Source == "" || !sc.Workrooms.Rig.Body {
		return Open(sc)
	}
	sc.Motion.At, sc.Motion.Held = 0, true
	s, err := Open(sc)
	if err != nil {
		return nil, err
	}
	for waited := 0.0; s.easing() || !s.Settled() && waited < longestRunUp; waited += bones.StepSeconds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.advance()
	}
	sc.Motion.Held = false
	return s, s.Apply(sc)
}

func (b *Baked) keep(s *Session) {
	poses := s.Poses()
	b.Animation.Frames = append(b.Animation.Frames, poses)
	solved := [][]bones.Link{s.cloth.Vertical}
	if s.scene.Workrooms.Rig.Quality == bones.High {
		solved = append(solved, s.cloth.Horizontal)
	}
	for _, links := range solved {
		for _, link := range links {
			b.Strain = max(b.Strain, float32(math.Abs(float64(poses[link.From].Position.Sub(poses[link.To].Position).Len()/link.Length-1))))
		}
	}
}
