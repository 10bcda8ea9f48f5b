package drape

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
	"github.com/pintuck-cloth/pintuck/fabric/sew"
)

// Lengths along a closure, m.
const (
	topButton   = 0.012
	buttonPitch = 0.08
	shirtTail   = 0.07 // below the last button
	skirtVent   = 0.20 // of a seam that is opened for a fastening, from the waist
	dressVent   = 0.38 // and from anywhere else
)

// closure is the seam that a garment's buttons or zip fasten, from the top down.
type closure struct {
	rungs []rung
	drawn bool // the pattern has it, so it cannot be sewn up
}

// rung is a side of a triangle on each edge of a closure: first the one that laps over, and each from its upper end.
type rung struct {
	sides    [2][2]int32
	from, to float32 // along the closure, m
}

// Opens reports whether the garment is cut to be fastened, as a shirt is.
func (g Garment) Opens() bool { return g.closure.drawn }

func (c closure) length() float32 {
	if len(c.rungs) == 0 {
		return 0
	}
	return c.rungs[len(c.rungs)-1].to
}

// buttons returns how far along the closure each is.
func (c closure) buttons() (places []float32) {
	if len(c.rungs) == 0 {
		return nil
	}
	first := min(topButton, c.length()/2)
	span := c.length() - first - shirtTail
	gaps := int(span/buttonPitch + 0.5)
	for places = []float32{first}; len(places) <= gaps; {
		places = append(places, first+span*float32(len(places))/float32(gaps))
	}
	return places
}

// fasten finds a garment's closure, if it has one, and returns the mesh's stitches that its fastening leaves open.
// The mesh is the same however it is fastened, so that it keeps its drape. The closure's vertices count from first.
func fasten(p pattern.Pattern, mesh *sew.Mesh, choice scene.Garment, first int32) (c closure, open map[[2]int32]bool) {
	fastening, chosen := scene.PlainButtons(), slices.IndexFunc(choice.Accessories, scene.Accessory.Fastens)
	if chosen >= 0 {
		fastening = choice.Accessories[chosen]
	}
	if c.drawn = slices.ContainsFunc(p.Seams, func(s pattern.Seam) bool { return s.Closure }); !c.drawn && chosen < 0 {
		return c, nil
	}
	seams := hangSeams(p, mesh)
	if c.drawn {
		c.rungs = rungsOf(slices.DeleteFunc(slices.Clone(seams), func(s hungSeam) bool { return !s.Closure }), mesh)
	} else {
		c.rungs = vent(p, mesh, seams, fastening.At)
	}

	loose, buttons := map[[2][2]int32]bool{}, c.buttons()
	for i, r := range c.rungs {
		buttoned := slices.ContainsFunc(buttons, func(at float32) bool { return r.from <= at && at < r.to })
		loose[r.sides] = fastening.Undone || fastening.Kind == scene.Buttons && !buttoned
		c.rungs[i].sides = [2][2]int32{{r.sides[0][0] + first, r.sides[0][1] + first}, {r.sides[1][0] + first, r.sides[1][1] + first}}
	}
	return c, openStitches(seams, loose)
}

// openStitches returns, both ways round, the stitches that have only loose rungs beside them.
func openStitches(seams []hungSeam, loose map[[2][2]int32]bool) map[[2]int32]bool {
	open := map[[2]int32]bool{}
	for _, seam := range seams {
		for k := range seam.pairs[1:] {
			for _, pair := range seam.pairs[k : k+2] {
				wasOpen, met := open[pair]
				open[pair] = loose[seam.sides(k)] && (wasOpen || !met)
				open[[2]int32{pair[1], pair[0]}] = open[pair]
			}
		}
	}
	return open
}

// hungSeam is a seam's stitches from the top down as it hangs, each with the side that would lap over first.
type hungSeam struct {
	pattern.Seam
	pairs [][2]int32
}

func (s hungSeam) sides(k int) [2][2]int32 {
	return [2][2]int32{{s.pairs[k][0], s.pairs[k+1][0]}, {s.pairs[k][1], s.pairs[k+1][1]}}
}

// hangSeams returns the highest first. A front laps over a back, and the wearer's right over the left.
func hangSeams(p pattern.Pattern, mesh *sew.Mesh) (seams []hungSeam) {
	height := func(pair [2]int32) float32 { return mesh.Start[pair[0]].Y() + mesh.Start[pair[1]].Y() }
	sums, counts := make([]float32, len(p.Pieces)), make([]float32, len(p.Pieces))
	for v, piece := range mesh.Piece {
		sums[piece], counts[piece] = sums[piece]+mesh.Start[v].Dot(mgl32.Vec3{-1, 0, 1}), counts[piece]+1
	}
	for _, seam := range p.Seams {
		if sums[seam.B.Piece]/counts[seam.B.Piece] > sums[seam.A.Piece]/counts[seam.A.Piece] {
			seam.A, seam.B = seam.B, seam.A
		}
		if pairs := mesh.Pairs(seam); len(pairs) > 1 {
			if height(pairs[0]) < height(pairs[len(pairs)-1]) {
				slices.Reverse(pairs)
			}
			seams = append(seams, hungSeam{seam, pairs})
		}
	}
	slices.SortStableFunc(seams, func(a, b hungSeam) int { return cmp.Compare(height(b.pairs[0]), height(a.pairs[0])) })
	return seams
}

func rungsOf(seams []hungSeam, mesh *sew.Mesh) (rungs []rung) {
	var along float32
	for _, seam := range seams {
		for k := range seam.pairs[1:] {
			r := rung{sides: seam.sides(k), from: along}
			along += mesh.Flat[r.sides[0][0]].Sub(mesh.Flat[r.sides[0][1]]).Len()
			r.to = along
			rungs = append(rungs, r)
		}
	}
	return rungs
}
