package draw

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// loops walks round every area that some lines bound, with that area on its left. A line with a loose end is walked both ways.
func (n *net) loops(lines []Line) (all [][]Way) {
	walked := map[Way]bool{}
	for _, l := range lines {
		for _, w := range []Way{l.Way, l.back()} {
			var loop []Way
			for ; !walked[w]; w = n.sharpestLeft(w, lines) {
				walked[w], loop = true, append(loop, w)
			}
			if loop != nil {
				all = append(all, loop)
			}
		}
	}
	return all
}

// sharpestLeft returns the way on from the end of another. Each has one way that leads to it, even where two set out alike, so every walk closes.
func (n *net) sharpestLeft(w Way, lines []Line) Way {
	ways := leaving(lines, w.To)
	first := n.setOuts[ways[0]]
	slices.SortStableFunc(ways, func(a, b Way) int {
		return cmp.Compare(angleAbout(n.places[w.To].Normal, first, n.setOuts[a]), angleAbout(n.places[w.To].Normal, first, n.setOuts[b]))
	})
	return ways[(slices.Index(ways, w.back())+len(ways)-1)%len(ways)]
}

// ring returns the places round a loop, each once.
func (n *net) ring(loop []Way) (ring []Place) {
	for _, w := range loop {
		ring = append(ring, n.curves[w][:len(n.curves[w])-1]...)
	}
	return ring
}

// encircles reports whether a ring goes round the neck, the trunk or a limb, as an opening does.
// Paths lead from the chest out through the head, the hands and the feet, and such a ring has some pass through it and not others.
func (f *Figure) encircles(ring []Place) bool {
	m := f.m
	chest, shoulder := mgl32.Vec3{m.Centre.X() + 1e-4, m.ArmpitHeight, m.Armpit.Z()}, towards(m.ShoulderTip, m.Armpit, 0.5)
	waist, hip := mgl32.Vec3{chest.X(), m.WaistHeight, m.Centre.Z()}, mgl32.Vec3{(m.Centre.X() + m.KneeCentre.X()) / 2, m.HipHeight, m.Crotch.Z()}
	neck := mgl32.Vec3{chest.X(), m.SideNeck.Y(), m.SideNeck.Z()}
	head := passages(ring, []mgl32.Vec3{chest, neck, neck.Add(up.Mul(10))})
	for _, limb := range [][]mgl32.Vec3{
		{chest, shoulder, m.ArmCentre, m.WristCentre, towards(m.ArmCentre, m.WristCentre, 20)},
		{chest, waist, hip, m.KneeCentre, m.AnkleCentre, m.AnkleCentre.Sub(up.Mul(10))},
	} {
		image := []mgl32.Vec3{chest}
		for _, p := range limb[1:] {
			image = append(image, f.m.Mirror(p))
		}
		if passages(ring, limb) != head || passages(ring, image) != head {
			return true
		}
	}
	return false
}

// passages counts how often a path passes through a ring one way, less the other.
func passages(ring []Place, path []mgl32.Vec3) (count int) {
	volume := func(a, b, c, d mgl32.Vec3) float32 { return b.Sub(a).Cross(c.Sub(a)).Dot(d.Sub(a)) }
	hub := ring[0].At.Add(mgl32.Vec3{0.0013, 0.0007, 0.0011}) // off any line of symmetry
	for k, to := range path[1:] {
		from := path[k]
		for i := range ring {
			a, b := ring[i].At, ring[(i+1)%len(ring)].At
			if before := volume(hub, a, b, from) > 0; before != (volume(hub, a, b, to) > 0) {
				if side := volume(from, to, a, b) > 0; side == (volume(from, to, hub, a) > 0) && side == (volume(from, to, b, hub) > 0) {
					count += map[bool]int{true: 1, false: -1}[before]
				}
			}
		}
	}
	return count
}
