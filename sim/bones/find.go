package bones

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/geom"
)

// anywhere is a search radius that leaves nothing out, m.
const anywhere = 4 * farthest

// Find groups the bones into strands, linking neighbours that are within a radius of each other, in metres.
// Only next-door neighbours are linked, so a radius that also reaches diagonal or farther ones finds the same strands.
func (s Skeleton) Find(radius float32) (Strands, error) {
	if _, err := s.descent(); err != nil {
		return Strands{}, err
	}
	if !(radius > 0) {
		return Strands{}, fmt.Errorf("the search radius must be above 0 m, not %g", radius)
	}
	reach := min(radius, anywhere) * (1 + 1e-4) // a radius of just the spacing is not lost to rounding
	if vertical := s.hanging(reach); len(vertical) > 0 {
		return s.Join(s.weave(vertical, reach))
	}
	better, err := s.SuggestRadius()
	if err != nil {
		return Strands{}, err
	}
	return Strands{}, fmt.Errorf("a search radius of %g m finds no neighbours to hang in a strand; raise it to %g m", radius, better)
}

// SuggestRadius returns a round search radius that is just enough for the whole cloth, in metres.
func (s Skeleton) SuggestRadius() (float32, error) {
	if _, err := s.descent(); err != nil {
		return 0, err
	}
	if len(s) < 2 {
		return 0, errors.New("the rig has no usable strands, for a strand takes two bones or more; add bones to it, or give its mesh a grid of them")
	}
	vertical := s.hanging(anywhere)
	if len(vertical) == 0 {
		return 0, fmt.Errorf("the rig has no usable strands: of its %d bones, none is chained to another or hangs below one; "+
			"stand it upright with y up, parent each bone to the one above it, or list the strands in a JSON file", len(s))
	}
	vertical, horizontal := s.weave(vertical, anywhere)
	needed := 1.03 * float64(max(s.longestUsual(vertical), s.longestUsual(horizontal)))
	digit := math.Pow(10, math.Floor(math.Log10(needed))-1)
	return float32(math.Ceil(needed/digit) * digit), nil
}

// longestUsual returns the length of the longest link, short of any that leap to another piece of cloth.
func (s Skeleton) longestUsual(runs [][]int) float32 {
	const leap = 2.5 // times the next shorter link
	var lengths []float32
	for _, run := range runs {
		for i := 1; i < len(run); i++ {
			lengths = append(lengths, s.distance(run[i-1], run[i]))
		}
	}
	if len(lengths) == 0 {
		return 0
	}
	slices.Sort(lengths)
	at := len(lengths) / 2
	for at+1 < len(lengths) && lengths[at+1] < leap*lengths[at] {
		at++
	}
	return lengths[at]
}

// neighbourhood searches among some of a skeleton's bones.
type neighbourhood struct {
	Skeleton
	members []int
	tree    *geom.PointTree
}

func (s Skeleton) among(members []int) neighbourhood {
	points := make([]mgl32.Vec3, len(members))
	for i, bone := range members {
		points[i] = s[bone].Rest.Position
	}
	return neighbourhood{s, members, geom.NewPointTree(points)}
}

// around returns up to so many bones within reach of one, nearest first, without any that are in its very place.
func (n neighbourhood) around(bone int, reach float32, most int) []int {
	near := n.tree.Nearest(n.Skeleton[bone].Rest.Position, reach, make([]geom.Near, 0, most))
	bones := make([]int, 0, len(near))
	for _, found := range near {
		if found.Squared > 2*shortest*shortest {
			bones = append(bones, n.members[found.Index])
		}
	}
	return bones
}

// nextDoor reports whether no other bone is nearer to both a and b than they are to each other.
// In a grid of any proportions that holds for a cell's sides, and for neither its diagonals nor anything longer.
func (s Skeleton) nextDoor(a, b int, others []int) bool {
	apart := 0.999 * s.distance(a, b)
	return !slices.ContainsFunc(others, func(c int) bool { return s.distance(a, c) < apart && s.distance(b, c) < apart })
}

// follow returns the runs of two bones or more that a table of successors makes, in which -1 is none.
func follow(next []int) (runs [][]int) {
	led := make([]bool, len(next))
	for _, to := range next {
		if to >= 0 {
			led[to] = true
		}
	}
	for _, rings := range []bool{false, true} {
		for first := range next {
			if next[first] < 0 || led[first] && !rings {
				continue
			}
			run := []int{first}
			for at := first; next[at] >= 0; {
				run = append(run, next[at])
				at, next[at] = next[at], -1
			}
			runs = append(runs, run)
		}
	}
	return runs
}

func noSuccessors(count int) []int { return slices.Repeat([]int{-1}, count) }
