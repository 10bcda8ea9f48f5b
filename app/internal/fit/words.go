package fit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// The names that a Report's pose may have, besides those of the named poses.
const (
	upright  = "standing"
	ownPose  = "own pose"
	inMotion = "motion"
)

func poseName(sc scene.Scene) string {
	name, _ := motion.ParsePose(sc.Pose.Name)
	switch {
	case sc.Motion.Source != "":
		return inMotion
	case sc.Pose.Dragged:
		return ownPose
	case name == "" || name == motion.PoseNames()[0]:
		return upright
	}
	return name
}

// when ends a sentence about a pose.
func when(pose string) string {
	return map[string]string{
		"t": " with arms level", "relaxed": " with arms hanging", "arms-up": " with arms up", "reach": " when reaching",
		"stride": " in a stride", "sit": " when sitting", "bend": " when bending", ownPose: " in this pose", inMotion: " in the motion",
	}[pose]
}

// Words puts reports into words, in a user's units.
type Words struct {
	Legend scene.Legend
	Inches bool
}

// LengthUnit is "cm" or "in".
func (w Words) LengthUnit() string { return measure.Hip.Unit(w.Inches) }

// Length writes one that is given in m, without its unit.
func (w Words) Length(metres float32) string {
	return fmt.Sprintf("%.1f", measure.Hip.Shown(metres, w.Inches))
}

// Ease is Length with a sign.
func (w Words) Ease(metres float32) string {
	text := w.Length(metres)
	switch size := strings.TrimPrefix(text, "-"); {
	case size == "0.0":
		return size
	case size != text:
		return "−" + size
	}
	return "+" + text
}

func (w Words) length(metres float32) string { return w.Length(metres) + " " + w.LengthUnit() }

// Pressure is the unit of pressures.
func (w Words) Pressure() view.Unit { return view.UnitOf(scene.Pressure, w.Legend) }

// Verdict is a reading's, with any length: "3.1 cm too small".
func (w Words) Verdict(r Reading) string {
	if r.By > 0 {
		return w.length(r.By) + " " + r.Verdict.String()
	}
	return r.Verdict.String()
}

// Sentence is as in "Hip: 3.1 cm too small, 2.6 kPa when sitting".
func (w Words) Sentence(r Reading, pose string) string {
	text := r.Region.Label() + ": " + w.Verdict(r)
	switch easy := r.Verdict == Fits || r.Verdict == Loose; {
	case easy && r.Taken():
		return text + ", with " + w.Ease(r.Ease()) + " " + w.LengthUnit() + " of ease"
	case easy, r.Verdict == TooBig, r.Peak < felt:
		return text
	}
	return text + ", " + w.Pressure().Write(float64(r.Peak)) + when(pose)
}

// Notice is as in "Skirt: slid down 6.0 cm".
func (w Words) Notice(r Report, n Notice) string {
	subject := "outfit"
	if n.Layer != wholeOutfit || len(r.Garments) == 1 {
		subject = cmp.Or(r.Garments[max(n.Layer, 0)].Name, "garment")
	}
	text := userfile.Capitalised(subject) + ": "
	switch n.Mishap {
	case TooLong:
		return text + "cut for someone " + w.length(n.By) + " taller"
	case TooShort:
		return text + "cut for someone " + w.length(n.By) + " shorter"
	case SlidDown, RodeUp:
		return text + n.Mishap.String() + " " + w.length(n.By) + when(r.Pose)
	case FellOff, Restless:
		return text + n.Mishap.String() + when(r.Pose)
	}
	return text + n.Mishap.String()
}

// Fault puts one into a sentence, which names its garment if there are several.
func (w Words) Fault(r Report, f Fault) string {
	if f.Notice != nil {
		return w.Notice(r, *f.Notice)
	}
	text := w.Sentence(*f.Reading, r.Pose)
	if len(r.Garments) > 1 {
		text += " (" + r.Garments[f.Layer].Name + ")"
	}
	return text
}

// cause is what faults of one kind have in common, as in "hip too small".
func (f Fault) cause() string {
	if f.Notice != nil {
		return f.Notice.Mishap.String()
	}
	return strings.ToLower(f.Reading.Region.Label()) + " " + f.Reading.Verdict.String()
}
