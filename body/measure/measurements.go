// Package measure takes a tailor's measurements from the mesh of a standing person.
//
// It needs no joints and no vertex numbers, only the surface, which it cuts with planes.
// A girth is what a taut tape reads: the perimeter of the cut's convex hull.
//
// [Take] measures a mesh. [ParseSize] and [ReadPeople] give the [Values] to which a body can be shaped.
package measure

import "github.com/go-gl/mathgl/mgl32"

// Measurements holds lengths in metres and angles in radians.
// Levels and landmarks are in the mesh's own coordinates.
// Paired landmarks are those of the body's left (+x); the right ones mirror them about Centre.
type Measurements struct {
	Height float32 // sole to crown

	Bust      float32 // girth level with the chest's most forward point
	Underbust float32
	Waist     float32 // girth at the narrowing between ribs and hips
	Hip       float32 // the largest girth round the seat
	Neck      float32 // the least girth of the neck
	UpperArm  float32 // girth just clear of the armpit

	Head, HighHip, Thigh, Knee, Calf, Ankle, Wrist float32 // girths

	// The rear part of each girth, from side seam to side seam. The front part is the rest.
	BackBust, BackWaist, BackHip float32

	NapeHeight, ArmpitHeight, BustHeight, WaistHeight, HipHeight, CrotchHeight, KneeHeight float32

	ShoulderWidth    float32 // tip to tip, straight
	ShoulderSlope    float32 // fall from the side neck point to the shoulder tip, seen from the front
	AcrossBack       float32 // over the back, between the creases where the arms join it
	BustPoints       float32 // apex to apex
	BackWaistLength  float32 // tape from the nape to the waist
	FrontWaistLength float32 // tape from the side neck point over the bust apex to the waist
	ArmLength        float32 // shoulder tip to wrist

	SideNeck     mgl32.Vec3 // where the shoulder line meets the neck
	ShoulderTip  mgl32.Vec3
	Armpit       mgl32.Vec3 // the top of the gap between arm and trunk
	BustApex     mgl32.Vec3
	Nape         mgl32.Vec3
	Crown        mgl32.Vec3
	Crotch       mgl32.Vec3
	KneeCentre   mgl32.Vec3 // on the leg's axis, where Knee is taken
	AnkleCentre  mgl32.Vec3
	WristCentre  mgl32.Vec3
	ArmCentre    mgl32.Vec3 // on the arm's axis, where UpperArm is taken
	ArmDirection mgl32.Vec3 // unit vector along the upper arm, towards the elbow

	Centre        mgl32.Vec3 // the middle of the waist
	FrontZ, BackZ float32    // the trunk's extent between crotch and nape

	// Tapes holds a path to draw for each kind. That of a girth ends where it began. A height or a straight
	// distance would pass through the body, so its path steps out from the landmarks, as calipers do.
	Tapes [KindCount][]mgl32.Vec3

	Floor float32 // the level of the soles
}

// Mirror returns a point's image on the other side of the body.
func (m *Measurements) Mirror(p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{2*m.Centre.X() - p[0], p[1], p[2]}
}

// Values returns the measurements by Kind. Its heights are from the soles.
func (m *Measurements) Values() Values {
	return Values{
		Height: m.Height, BustHeight: m.BustHeight - m.Floor, WaistHeight: m.WaistHeight - m.Floor,
		HipHeight: m.HipHeight - m.Floor, Inseam: m.CrotchHeight - m.Floor,
		Head: m.Head, Neck: m.Neck, Bust: m.Bust, Underbust: m.Underbust, Waist: m.Waist, HighHip: m.HighHip, Hip: m.Hip,
		Thigh: m.Thigh, Knee: m.Knee, Calf: m.Calf, Ankle: m.Ankle, UpperArm: m.UpperArm, Wrist: m.Wrist,
		ShoulderWidth: m.ShoulderWidth, AcrossBack: m.AcrossBack, BustPoints: m.BustPoints, BackWaistLength: m.BackWaistLength,
		ArmLength: m.ArmLength, ShoulderSlope: m.ShoulderSlope,
	}
}
