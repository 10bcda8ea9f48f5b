package draw

import "github.com/go-gl/mathgl/mgl32"

// BodiceName is the garment that Bodice draws.
const BodiceName = "drawn-bodice"

// Bodice returns a sleeveless one of four surfaces, with a bust dart from 10 cm below each armpit.
func Bodice() *Drawing { return bodice }

var bodice = new(Drawing).Changed(func(d *Drawing) {
	const corner, round = false, true
	at := func(l Landmark, aside, up, forward, out float32, isRound bool) Node { // cm
		return d.Add(Spot{Point: Point{Landmark: l, Offset: mgl32.Vec3{aside, up, forward}.Mul(0.01), Out: out / 100, Round: isRound}})
	}
	line := func(kind Kind, nodes ...Node) {
		for i, to := range nodes[1:] {
			d.Join(Line{Way: Way{nodes[i], to}, Kind: kind, Mirrored: true})
		}
	}
	throat, sideNeck, nape := at(NeckCentre, 0, -4, 0, 0.3, round), at(SideNeck, 2.5, -1, 0, 0.3, corner), at(Nape, 0, -4.5, 0, 0.3, round)
	shoulder, underarm := at(ShoulderTip, -2, 0.5, 0, 0.3, corner), at(Armpit, 0, -3.5, 1, 1, corner)
	dartMouth, waist := at(Armpit, 0, -10, 1, 1, round), at(SideWaist, 0, -2, 0, 0.8, round)
	navel, backWaist := at(Navel, 0, 0, 0, 0.8, round), at(BackWaist, 0, -2, 0, 0.8, round)
	line(Outline, throat, sideNeck, nape)
	line(Outline, sideNeck, shoulder, at(FrontArmhole, 0, 0, 0, 0.3, round), underarm, at(BackArmhole, 0, 0, 0, 0.3, round), shoulder)
	line(Outline, underarm, dartMouth, waist)
	line(Outline, throat, navel, waist, backWaist, nape)
	line(Dart, dartMouth, at(BustPoint, 0.5, 1.5, 0, 0.5, corner))
})
