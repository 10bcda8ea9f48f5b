package scene

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Dial is one of a lesson's numbers.
type Dial int

// The dials.
const (
	TensileDial Dial = iota
	ShearDial
	BendDial
	MassDial
	DampingDial
	GravityDial
	WindDial
	DragDial
	StepDial
	LimitDial
	GridDial
	TwistDial
	SpeedDial
	dialCount
)

// Switch is something in a lesson that is on or off.
type Switch int

// The switches.
const (
	TensileSwitch Switch = iota
	ShearSwitch
	BendSwitch
	DampingSwitch
	GravitySwitch
	WindSwitch
	DragSwitch
	CorrectionSwitch
	SphereSwitch
	ForceArrowSwitch
	VelocityArrowSwitch
	switchCount
)

// Label names a dial or a switch.
type Label struct {
	Key   string // in scene.json and on the command line
	Title string
	Tip   string
}

// Scale describes a dial for the file, the command line and the window alike.
type Scale struct {
	Label
	Unit        string
	PerSI       float64 // so many of Unit make the SI unit
	Low, High   float64
	Logarithmic bool // a slider should give each power of ten the same room
	Whole       bool
}

var scales = [dialCount]Scale{
	TensileDial: {Label{"tensile_n_per_m", "Tensile stiffness", "How hard a spring along a thread pulls for each metre that it is stretched."}, "N/m", 1, 0.1, 2000, true, false},
	ShearDial:   {Label{"shear_n_per_m", "Shear stiffness", "The stiffness of the diagonal springs, which keep the cells square."}, "N/m", 1, 0.01, 2000, true, false},
	BendDial:    {Label{"bend_n_per_m", "Bend stiffness", "The stiffness of the springs that skip a mass, which resist folding."}, "N/m", 1, 0.01, 2000, true, false},
	MassDial:    {Label{"mass_g", "Mass", "Of the whole sheet, shared equally among its masses; or of the one mass on its spring."}, "g", 1000, 20, 5000, true, false},
	DampingDial: {Label{"damping_n_s_per_m", "Damping", "How hard a tensile spring resists a change of length. The others are damped in proportion to their stiffness."}, "N·s/m", 1, 0.0001, 10, true, false},
	GravityDial: {Label{"gravity_m_per_s2", "Gravity", "9.81 on Earth, and 1.62 on the Moon."}, "m/s²", 1, 0, 30, false, false},
	WindDial:    {Label{"wind_m_per_s", "Wind", "It blows away from a pole, whose eddies swing it from side to side, and otherwise from behind the sheet."}, "m/s", 1, 0, 12, false, false},
	DragDial:    {Label{"drag_per_s", "Air drag", "The rate at which the air brings each mass to its own speed."}, "1/s", 1, 0, 10, false, false},
	StepDial:    {Label{"step_ms", "Time step", "The time from one worked-out state to the next. Past the largest stable step, errors grow without end."}, "ms", 1000, 0.01, 100, true, false},
	LimitDial:   {Label{"stretch_limit_percent", "Stretch limit", "How much longer than at rest the correction lets a spring be."}, "%", 100, 2, 100, true, false},
	GridDial:    {Label{"grid", "Grid size", "The masses along each side of the sheet. Changing it starts the sheet again."}, "masses", 1, 3, LargestGrid, false, true},
	TwistDial:   {Label{"twist_deg", "Twist", "Turns the held edge about the middle of the sheet. Pins on the far edge stay still."}, "°", 180 / math.Pi, -360, 360, false, false},
	SpeedDial:   {Label{"speed_percent", "Playback speed", "Slows down what you see, and leaves the time step as it is."}, "%", 100, 1, 100, true, false},
}

var switchLabels = [switchCount]Label{
	TensileSwitch:       {"tensile_springs", "Tensile springs", "They join each mass to the next along a thread."},
	ShearSwitch:         {"shear_springs", "Shear springs", "They join the opposite corners of each cell."},
	BendSwitch:          {"bend_springs", "Bend springs", "They join each mass to the next but one along a thread."},
	DampingSwitch:       {"damping", "Damping", "A force along each spring, against its change of length."},
	GravitySwitch:       {"gravity", "Gravity", "The weight of each mass."},
	WindSwitch:          {"wind", "Wind", "The air presses on each triangle that moves through it, even at a wind of 0."},
	DragSwitch:          {"drag", "Air drag", "A force on each mass, against its motion through the air."},
	CorrectionSwitch:    {"correction", "Correction", "After each step, shortens every spring that is past the stretch limit, and stops its ends from parting."},
	SphereSwitch:        {"sphere", "Sphere", "A ball for the sheet to rest on."},
	ForceArrowSwitch:    {"force_arrows", "Force arrows", "Shows the sum of the forces on each mass."},
	VelocityArrowSwitch: {"velocity_arrows", "Velocity arrows", "Shows how each mass is moving."},
}

// Dials lists them in order.
func Dials() []Dial { return upTo(dialCount) }

// Switches lists them in order.
func Switches() []Switch { return upTo(switchCount) }

func upTo[T ~int](count T) (all []T) {
	for one := range count {
		all = append(all, one)
	}
	return all
}

// Scale describes the dial.
func (d Dial) Scale() Scale { return scales[d] }

// Label names the switch.
func (s Switch) Label() Label { return switchLabels[s] }

func (s Scale) nearest(value float64) float64 {
	if s.Whole {
		value = math.Round(value)
	}
	if !(value > s.Low) {
		return s.Low
	}
	return min(value, s.High)
}

// SI returns a dial's number in SI units.
func (l Lesson) SI(d Dial) float64 { return l.Dials[d] / scales[d].PerSI }

// LessonKeys lists what Set takes.
func LessonKeys() []string {
	keys := []string{"layout", "hold", "integrator", "colour_by"}
	for _, s := range scales {
		keys = append(keys, s.Key)
	}
	for _, s := range switchLabels {
		keys = append(keys, s.Key)
	}
	return keys
}

// Set gives one of the LessonKeys a value, as typed. On an error nothing has changed.
func (l *Lesson) Set(key, value string) error {
	key, value = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(key)), "-", "_"), strings.ToLower(strings.TrimSpace(value))
	if d := slices.IndexFunc(scales[:], func(s Scale) bool { return s.Key == key }); d >= 0 {
		s := scales[d]
		number, err := strconv.ParseFloat(value, 64)
		if err != nil || s.nearest(number) != number {
			return fmt.Errorf("%s must be a %s from %v to %v, not %.40q", key, map[bool]string{false: "number", true: "whole number"}[s.Whole], s.Low, s.High, value)
		}
		l.Dials[d] = number
		return nil
	}
	if s := slices.IndexFunc(switchLabels[:], func(s Label) bool { return s.Key == key }); s >= 0 {
		at := slices.Index([]string{"off", "on", "false", "true", "no", "yes"}, value)
		if at < 0 {
			return fmt.Errorf("%s is on or off, not %.40q", key, value)
		}
		l.On[s] = at%2 == 1
		return nil
	}
	switch key {
	case "layout":
		return setNamed(&l.Layout, Layouts(), key, value)
	case "hold":
		return setNamed(&l.Hold, Holds(), key, value)
	case "integrator":
		return setNamed(&l.Integrator, Integrators(), key, value)
	case "colour_by", "color_by":
		return setNamed(&l.Colouring, Colourings(), key, value)
	}
	return fmt.Errorf("there is no setting named %.40q; the settings are %s", key, strings.Join(LessonKeys(), ", "))
}

func setNamed[T fmt.Stringer](choice *T, all []T, key, name string) error {
	var names []string
	for _, one := range all {
		if names = append(names, one.String()); one.String() == strings.NewReplacer("_", "-", " ", "-").Replace(name) {
			*choice = one
			return nil
		}
	}
	return fmt.Errorf("%s cannot be %.40q; it is one of %s", key, name, strings.Join(names, ", "))
}
