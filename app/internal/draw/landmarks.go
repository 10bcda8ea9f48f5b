package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/body/measure"
)

// Landmark is a place that every person has.
type Landmark int

// The landmarks, from the head down. Those that come in pairs are the left ones.
const (
	Mastoid Landmark = iota
	Nape
	SideNeck
	NeckCentre
	ShoulderTip
	FrontArmhole
	BackArmhole
	Armpit
	BustPoint
	CentreBust
	CentreBack
	FrontWaist
	SideWaist
	BackWaist
	Navel
	FrontHip
	SideHip
	BackHip
	Elbow
	Wrist
	Knee
	Ankle
	landmarkCount
)

var landmarks = [landmarkCount]struct {
	name    string // as scenes store it
	central bool
	girth   measure.Kind // that the body round it grows with
}{
	Mastoid: {"mastoid", false, measure.Head}, Nape: {"nape", true, measure.Neck}, SideNeck: {"side neck", false, measure.Neck},
	NeckCentre: {"neck centre", true, measure.Neck}, ShoulderTip: {"shoulder tip", false, measure.Bust},
	FrontArmhole: {"front armhole", false, measure.Bust}, BackArmhole: {"back armhole", false, measure.Bust}, Armpit: {"armpit", false, measure.Bust},
	BustPoint: {"bust point", false, measure.Bust}, CentreBust: {"centre bust", true, measure.Bust}, CentreBack: {"centre back", true, measure.Bust},
	FrontWaist: {"front waist", true, measure.Waist}, SideWaist: {"side waist", false, measure.Waist}, BackWaist: {"back waist", true, measure.Waist},
	Navel: {"navel", true, measure.Waist}, FrontHip: {"front hip", true, measure.Hip}, SideHip: {"side hip", false, measure.Hip},
	BackHip: {"back hip", true, measure.Hip}, Elbow: {"elbow", false, measure.UpperArm}, Wrist: {"wrist", false, measure.Wrist},
	Knee: {"knee", false, measure.Knee}, Ankle: {"ankle", false, measure.Ankle},
}

// Landmarks lists them all.
func Landmarks() []Landmark {
	all := make([]Landmark, landmarkCount)
	for i := range all {
		all[i] = Landmark(i)
	}
	return all
}

func (l Landmark) String() string { return landmarks[l].name }

// OnTrunk reports whether a dress form has the landmark.
func (l Landmark) OnTrunk() bool { return l != Mastoid && l != Elbow && l != Wrist }

// Mark is a landmark on one side of a figure.
type Mark struct {
	Spot
	Place
}

// Marks returns them all. They must not be changed.
func (f *Figure) Marks() []Mark { return f.marks }

// findLandmarks takes those that the tape measure has found, and finds the others from them.
func (f *Figure) findLandmarks() {
	const (
		mastoidDrop = 0.088 // below the crown, as a share of the height
		navelDrop   = 0.22  // as a share of the way from the waist to the hip
	)
	m, at := f.m, &f.landmarks
	centre := func(height, facing float32) mgl32.Vec3 {
		return mgl32.Vec3{m.Centre.X(), height, f.centreZ(height, facing)}
	}
	side := func(girth measure.Kind) (furthest mgl32.Vec3) {
		low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
		for _, p := range m.Tapes[girth] {
			furthest, low, high = mgl32.Vec3{max(furthest.X(), p.X()-m.Centre.X()), p.Y()}, min(low, p.Z()), max(high, p.Z())
		}
		return furthest.Add(mgl32.Vec3{m.Centre.X(), 0, (low + high + 2*m.Armpit.Z()) / 4}) // a side seam hangs from the armpit
	}
	at[Nape], at[SideNeck], at[ShoulderTip], at[Armpit], at[BustPoint] = m.Nape, m.SideNeck, m.ShoulderTip, m.Armpit, m.BustApex
	at[Nape][0] = m.Centre.X()
	at[Mastoid] = f.inSection(m.Crown.Y()-mastoidDrop*m.Height, mgl32.Vec3{1, 0, -0.4}, 0, m.Head/4)
	at[NeckCentre] = centre(m.SideNeck.Y()-m.Neck/7, 1)
	at[CentreBust], at[CentreBack] = centre(m.BustHeight, 1), centre(m.BustHeight, -1)
	at[FrontWaist], at[BackWaist], at[SideWaist] = centre(m.WaistHeight, 1), centre(m.WaistHeight, -1), side(measure.Waist)
	at[FrontHip], at[BackHip], at[SideHip] = centre(m.HipHeight, 1), centre(m.HipHeight, -1), side(measure.Hip)
	at[Navel] = centre(m.WaistHeight-navelDrop*(m.WaistHeight-m.HipHeight), 1)

	level, aside := (m.ShoulderTip.Y()+m.Armpit.Y())/2, min(m.Armpit.X(), m.ShoulderTip.X())-m.Centre.X()
	at[FrontArmhole], at[BackArmhole] = f.inSection(level, forward, 0.88*aside, 0.94*aside), f.inSection(level, forward.Mul(-1), 0.92*aside, 0.98*aside)

	outward := mgl32.Vec3{-m.ArmDirection.Y(), m.ArmDirection.X(), 0}
	at[Wrist] = m.WristCentre.Add(outward.Mul(m.Wrist / 6))
	at[Elbow] = m.ShoulderTip.Add(at[Wrist].Sub(m.ShoulderTip).Mul(0.56)).Add(outward.Mul(m.UpperArm / 12))
	at[Knee], at[Ankle] = m.KneeCentre.Add(mgl32.Vec3{m.Knee / 6, 0, 0}), m.AnkleCentre.Add(mgl32.Vec3{m.Ankle / 6, 0, 0})
	for _, l := range []Landmark{Wrist, Elbow, Knee, Ankle} {
		at[l] = f.under(at[l]).foot
	}
	for _, l := range Landmarks() {
		for _, right := range []bool{false, true} {
			if spot := (Spot{Point{Landmark: l}, right}); !right || !spot.central() {
				f.marks = append(f.marks, Mark{spot, f.locate(spot)})
			}
		}
	}
}
