package drape

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// vent opens the top of a seam for a fastening: of the one nearest to a spot, and at least down to there, or else of the left side.
func vent(p pattern.Pattern, mesh *sew.Mesh, seams []hungSeam, at scene.Spot) []rung {
	lines := seamLines(p, mesh, seams)
	if len(lines) == 0 {
		return nil
	}
	rungs, reach := nearestLine(p, mesh, lines, at)
	if rungs == nil {
		rungs = leftSide(p, mesh, lines)
	}
	length := float32(dressVent)
	if mesh.Role[rungs[0].sides[0][0]] == pattern.Waist {
		length = skirtVent
	}
	return slices.DeleteFunc(rungs, func(r rung) bool { return r.from > max(length, reach) })
}

// seamLines chains the seams that carry on from one another, between the same two pieces or straight over a crossing.
// It leaves out darts, a collar's roll and a belt.
func seamLines(p pattern.Pattern, mesh *sew.Mesh, seams []hungSeam) (lines [][]rung) {
	welds := groups.New[int32](len(mesh.Flat))
	for _, ends := range mesh.Stitches {
		welds.Join(ends[0], ends[1])
	}
	var chains [][]hungSeam
	for _, seam := range seams {
		if dart := slices.ContainsFunc(seam.pairs, func(ends [2]int32) bool { return ends[0] == ends[1] }); dart || seam.SameDirection ||
			p.Pieces[seam.A.Piece].Part == beltPart {
			continue
		}
		at := slices.IndexFunc(chains, func(chain []hungSeam) bool {
			last := chain[len(chain)-1]
			has := func(ref pattern.EdgeRef) bool { return ref.Piece == last.A.Piece || ref.Piece == last.B.Piece }
			return welds.Leader(last.pairs[len(last.pairs)-1][0]) == welds.Leader(seam.pairs[0][0]) && has(seam.A) == has(seam.B)
		})
		if at < 0 {
			at, chains = len(chains), append(chains, nil)
		}
		chains[at] = append(chains[at], seam)
	}
	for _, chain := range chains {
		lines = append(lines, rungsOf(chain, mesh))
	}
	return lines
}

// nearestLine also returns how far along it the spot is. It finds none if the spot's piece is not there.
func nearestLine(p pattern.Pattern, mesh *sew.Mesh, lines [][]rung, at scene.Spot) (nearest []rung, along float32) {
	least := float32(math.MaxFloat32)
	for _, line := range lines {
		for _, r := range line {
			for _, side := range r.sides {
				distance := mesh.Flat[side[0]].Add(mesh.Flat[side[1]]).Mul(0.5).Sub(at.Flat).Len()
				if at.Piece != "" && p.Pieces[mesh.Piece[side[0]]].Name == at.Piece && distance < least {
					nearest, along, least = line, r.from, distance
				}
			}
		}
	}
	return nearest, along
}

// leftSide prefers a line on the trunk, then one between front and back, then one on the wearer's left, and then the longest.
func leftSide(p pattern.Pattern, mesh *sew.Mesh, lines [][]rung) []rung {
	centre := geom.Centroid(mesh.Start)
	merit := func(line []rung) []float32 {
		middle := line[len(line)/2].sides
		a, b := p.Pieces[mesh.Piece[middle[0][0]]], p.Pieces[mesh.Piece[middle[1][0]]]
		over, under := mesh.Start[middle[0][0]].Sub(centre), mesh.Start[middle[1][0]].Sub(centre)
		merits := []float32{0, 0, 0, line[len(line)-1].to}
		for i, met := range []bool{onTrunk(a.Part, a.Name) && onTrunk(b.Part, b.Name), over.Z()*under.Z() < 0, over.X() > 0} {
			if met {
				merits[i] = 1
			}
		}
		return merits
	}
	return slices.MaxFunc(lines, func(a, b []rung) int { return slices.Compare(merit(a), merit(b)) })
}
