package mannequin

import "github.com/go-gl/mathgl/mgl32"

// figure is the drawing of one mannequin in the A-pose, in thousandths of its stature.
// Limbs are those of the left side, and their hoops run from the trunk outward.
type figure struct {
	stature float32 // m

	groin  row           // where the legs start
	gusset [3]mgl32.Vec3 // the left edge of the strip between the legs, from front to back
	torso  [torsoHoops]hoop
	yoke   [yokeRows]row // round the armhole and over the shoulder, where no hoop would fit
	head   [headHoops]hoop
	crown  float32 // the height of the cage's top

	leg [legHoops]hoop

	// The arm is drawn as if it hung straight down from the shoulder with the back of the hand
	// in front: y is the distance from the shoulder and x is towards the thumb.
	shoulder mgl32.Vec3
	arm      [armHoops]hoop
	thumb    [3]thumbRing

	breast swell
	relief []swell
}

// thumbRing is a cross-section of the thumb, drawn as the arm is.
type thumbRing struct {
	x, y, z, radius float32
}

// Vertices round each part of the cage.
const (
	trunkSides = 16
	legSides   = 10
	armSides   = 8
	thumbSides = 6
)

// Places along a row.
const (
	centreFront = 0
	sideFront   = 3
	side        = 4
	sideBack    = 5
	centreBack  = 8
)

// The hoops of the torso, from below.
const (
	seat = iota
	hip
	highHip
	navel
	waist
	ribs
	underbust
	lowBust
	highBust
	torsoHoops
)

// The rows of the yoke, from below. The armhole lies between sideFront and sideBack in the first three.
const (
	armpit = iota
	chest
	collarbone
	trapezius
	yokeRows
)

// The hoops of the neck and head, from below.
const (
	neckBase = iota
	midNeck
	throat
	jaw
	chin
	mouth
	eyes
	brow
	scalp
	headHoops
)

// The hoops of the leg and foot.
const (
	topThigh = iota
	midThigh
	lowThigh
	knee
	belowKnee
	calf
	shin
	ankle
	ankleBone
	heel
	instep
	ball
	toes
	legHoops
)

// The hoops of the arm and hand.
const (
	deltoid = iota
	topArm
	biceps
	elbow
	forearm
	lowForearm
	wrist
	thumbRoot
	thumbWeb
	knuckles
	fingers
	fingertips
	armHoops
)
