package parts

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"
)

// Figure is what a cutter needs to know of a standing person, in metres. Heights and landmarks
// are in the body's own coordinates; paired landmarks are those of its left side (+x).
// Its fields are those of the same names in body/measure's Measurements.
type Figure struct {
	Bust, Waist, Hip, Neck, UpperArm float32 // girths
	BackBust, BackWaist, BackHip     float32 // the part of each girth that is behind the side seams

	ArmpitHeight, BustHeight, WaistHeight, HipHeight, KneeHeight float32

	BackWaistLength  float32 // tape from the nape to the waist
	FrontWaistLength float32 // tape from the side of the neck over the bust to the waist
	ArmLength        float32 // from the shoulder's tip to the wrist

	SideNeck, ShoulderTip, BustApex, Nape mgl32.Vec3
	ArmDirection                          mgl32.Vec3 // unit vector along the upper arm, towards the elbow

	Height, CrotchHeight, Floor                                 float32
	Head, Underbust, Wrist, HighHip, Thigh, Knee, Calf, Ankle   float32 // girths
	Crown, Armpit, WristCentre, Crotch, KneeCentre, AnkleCentre mgl32.Vec3

	Centre        mgl32.Vec3 // the middle of the waist
	FrontZ, BackZ float32    // how far the trunk reaches forwards and backwards
}

func (f Figure) check() error {
	ascending := func(values ...float32) bool {
		for i := 1; i < len(values); i++ {
			if !(values[i] > values[i-1]) {
				return false
			}
		}
		return true
	}
	switch {
	case !ascending(0, f.BackBust, f.Bust) || !ascending(0, f.BackWaist, f.Waist) || !ascending(0, f.BackHip, f.Hip):
		return errors.New("its bust, waist and hip each need a front and a back")
	case !ascending(0, min(f.Neck, f.UpperArm, f.ArmLength, f.BackWaistLength, f.FrontWaistLength)):
		return errors.New("a measurement of its neck, arm or length is missing")
	case !ascending(f.KneeHeight, f.HipHeight, f.WaistHeight, min(f.BustHeight, f.ArmpitHeight), f.ShoulderTip.Y()):
		return errors.New("its knee, hip, waist, bust and shoulder are not one above another")
	case !ascending(f.Centre.X(), f.SideNeck.X(), f.ShoulderTip.X()):
		return errors.New("its shoulder does not reach out from its neck")
	}
	return nil
}

// sizes are the lengths that the drafts are laid out from, m.
type sizes struct {
	Figure // that they are taken from

	front, back quarter

	neckWidth                  float64 // from the centre to the side of the neck
	neck, upperArm, armLength  float64
	shoulderRun, shoulderDrop  float64 // from the side of the neck to the shoulder's tip
	armholeDepth               float64 // from the shoulder's tip to the armpit, with the cloth that goes round the arm
	apexWidth, neckToApex      float64 // from the centre, and from the side of the neck, to the point of the bust
	waistToArmpit, waistToBust float64
	waistToHip, waistToKnee    float64
}

// quarter is the front or the back of the trunk, from the centre to one side seam.
type quarter struct {
	bust, waist, hip float64
	length           float64 // over the body, from the side of the neck to the waist
}

func sizesOf(f Figure) sizes {
	half := func(length float32) float64 { return float64(length) / 2 }
	// The back's length is taken from the nape. From the side of the neck, the tape first has to go back over the shoulder.
	overShoulder := f.SideNeck.Y() - f.Nape.Y() + 0.5*(f.SideNeck.Z()-f.Nape.Z()) + 1*cm
	waistToKnee := float64(f.WaistHeight - f.KneeHeight)
	return sizes{
		Figure: f,

		front: quarter{half(f.Bust - f.BackBust), half(f.Waist - f.BackWaist), half(f.Hip - f.BackHip), float64(f.FrontWaistLength)},
		back:  quarter{half(f.BackBust), half(f.BackWaist), half(f.BackHip), float64(f.BackWaistLength + overShoulder)},

		neckWidth:     float64(f.SideNeck.X() - f.Centre.X()),
		neck:          float64(f.Neck),
		upperArm:      float64(f.UpperArm),
		armLength:     float64(f.ArmLength),
		shoulderRun:   float64(f.ShoulderTip.X() - f.SideNeck.X()),
		shoulderDrop:  float64(f.SideNeck.Y() - f.ShoulderTip.Y()),
		armholeDepth:  float64(f.ShoulderTip.Y() - f.ArmpitHeight + 0.09*f.UpperArm),
		apexWidth:     float64(f.BustApex.X() - f.Centre.X()),
		neckToApex:    float64(f.BustApex.Sub(f.SideNeck).Len()),
		waistToArmpit: float64(f.ArmpitHeight - f.WaistHeight),
		waistToBust:   float64(f.BustHeight - f.WaistHeight),
		waistToHip:    min(float64(f.WaistHeight-f.HipHeight), 0.36*waistToKnee),
		waistToKnee:   waistToKnee,
	}
}

func (s sizes) quarter(f facing) quarter {
	if f == front {
		return s.front
	}
	return s.back
}

// shared is a quarter with its girths taken partway to the other's, for cloth that hangs free and lends width across its side seam.
func (s sizes) shared(f facing) quarter {
	own, other := s.quarter(f), s.quarter(-f)
	mix := func(a, b float64) float64 { return 0.75*a + 0.25*b }
	return quarter{mix(own.bust, other.bust), mix(own.waist, other.waist), mix(own.hip, other.hip), own.length}
}

// bustProminence is the length that the bust adds to the front.
func (s sizes) bustProminence() float64 { return min(max(s.front.length-s.back.length, 0), 8*cm) }

// hipShelf is how much wider the hips are than the waist, as a share of the waist.
func (s sizes) hipShelf() float64 {
	return max((s.front.hip+s.back.hip)/(s.front.waist+s.back.waist)-1, 0)
}
