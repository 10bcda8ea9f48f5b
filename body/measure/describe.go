package measure

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/units"
)

// descriptions gives each kind's span among adults, in cm or degrees, and its definition.
var descriptions = [KindCount]struct {
	low, high  float32
	definition string
}{
	Height:          {135, 210, "From the floor to the crown."},
	BustHeight:      {90, 160, "From the floor to the level of the chest's most forward point."},
	WaistHeight:     {78, 140, "From the floor to the level of the waist."},
	HipHeight:       {62, 118, "From the floor to the level of the hip."},
	Inseam:          {55, 105, "From the floor to the crotch."},
	Head:            {48, 66, "The largest girth of the head, above the ears."},
	Neck:            {26, 56, "The least girth of the neck, with the tape dipping to the front."},
	Bust:            {66, 160, "The girth level with the chest's most forward point."},
	Underbust:       {56, 150, "The girth at the hollow just below the bust."},
	Waist:           {50, 160, "The girth at the narrowing between ribs and hips."},
	HighHip:         {60, 165, "The girth half-way between the waist and the hip."},
	Hip:             {70, 165, "The largest girth round the seat, below the waist."},
	Thigh:           {38, 95, "The girth of one thigh, just below the crotch."},
	Knee:            {27, 58, "The girth round the middle of the kneecap."},
	Calf:            {25, 58, "The largest girth of the lower leg."},
	Ankle:           {16, 32, "The least girth of the leg, above the ankle bones."},
	UpperArm:        {19, 55, "The girth square to the arm, just clear of the armpit."},
	Wrist:           {12, 23, "The least girth between forearm and hand."},
	ShoulderWidth:   {28, 54, "Straight from one shoulder tip to the other."},
	AcrossBack:      {25, 56, "Over the shoulder blades, between the creases where the arms join the back."},
	BustPoints:      {11, 30, "Straight from one apex of the bust to the other."},
	BackWaistLength: {28, 56, "Down the spine, from the nape to the waist."},
	ArmLength:       {40, 74, "Straight from the shoulder tip to the wrist."},
	ShoulderSlope:   {10, 34, "The fall from the side of the neck to the shoulder tip, seen from the front."},
}

// otherNames are what people also call some kinds, as ParseKind squeezes them.
var otherNames = map[string]Kind{
	"stature": Height, "crotchheight": Inseam, "insideleg": Inseam, "chest": Bust, "hips": Hip, "seat": Hip,
	"highhips": HighHip, "biceps": UpperArm, "bicep": UpperArm, "shoulders": ShoulderWidth,
}

// Kinds lists all the kinds, in order.
func Kinds() []Kind {
	kinds := make([]Kind, KindCount)
	for k := range kinds {
		kinds[k] = Kind(k)
	}
	return kinds
}

// ParseKind returns the kind with this name, whatever its letter case, spaces, hyphens and underscores.
// It also knows a few other usual names, such as "chest" and "hips".
func ParseKind(name string) (Kind, error) {
	squeeze := strings.NewReplacer("_", "", "-", "").Replace
	wanted := squeeze(strings.ToLower(strings.Join(strings.Fields(name), "")))
	for _, k := range Kinds() {
		if squeeze(k.String()) == wanted {
			return k, nil
		}
	}
	if k, known := otherNames[wanted]; known {
		return k, nil
	}
	return 0, fmt.Errorf("there is no measurement called %q; there are %s", name, strings.Join(kindNames[:], ", "))
}

// Label returns the kind's name for people, such as "High hip".
func (k Kind) Label() string {
	name := strings.ReplaceAll(k.String(), "_", " ")
	return strings.ToUpper(name[:1]) + name[1:]
}

// Definition says in one sentence how the kind is measured.
func (k Kind) Definition() string { return descriptions[k].definition }

// Range returns the least and the most that an adult measures, in metres or radians.
func (k Kind) Range() (low, high float32) {
	return k.FromShown(descriptions[k].low, false), k.FromShown(descriptions[k].high, false)
}

// Unit returns the unit in which the kind is shown: "cm", "in" or "°".
func (k Kind) Unit(inches bool) string {
	symbol, _ := k.unit(inches)
	return symbol
}

// Shown turns metres or radians into the kind's Unit.
func (k Kind) Shown(si float32, inches bool) float32 {
	_, perSI := k.unit(inches)
	return si * perSI
}

// FromShown turns a figure in the kind's Unit into metres or radians.
func (k Kind) FromShown(shown float32, inches bool) float32 {
	_, perSI := k.unit(inches)
	return shown / perSI
}

func (k Kind) unit(inches bool) (symbol string, perSI float32) {
	switch {
	case k == ShoulderSlope:
		return "°", mgl32.RadToDeg(1)
	case inches:
		return "in", 1 / units.Inch
	}
	return "cm", 100
}
