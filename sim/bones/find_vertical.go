package bones

import (
	"cmp"
	"slices"
)

// level is the drop per length below which a link or a chain does not count as hanging.
const level = 0.3

// hanging returns the vertical strands, each from the top down. The hierarchy gives them if its chains hang.
// Where it has none, or they run across the cloth, they are found from where the bones are.
func (s Skeleton) hanging(reach float32) [][]int {
	children := s.children()
	var upright, lying [][]int
	for _, run := range s.lineages(children) {
		switch drop := s.drop(run); {
		case s.medianLink(run) > reach:
		case drop < -level:
			slices.Reverse(run)
			fallthrough
		case drop > level:
			upright = append(upright, run)
		default:
			lying = append(lying, run)
		}
	}
	if len(slices.Concat(lying...)) > len(slices.Concat(upright...)) {
		if runs := s.stacked(reach, func(bone int) bool { return len(children[bone]) < 3 }); len(slices.Concat(runs...)) >= len(slices.Concat(lying...)) {
			return runs
		}
	}
	runs := slices.Concat(upright, lying)
	taken := make([]bool, len(s))
	for _, bone := range slices.Concat(runs...) {
		taken[bone] = true
	}
	// The lone children of one parent may be a cloth. The tip of a chain that is out of reach is not.
	return append(runs, s.stacked(reach, func(bone int) bool {
		parent := s[bone].Parent
		return !taken[bone] && len(children[bone]) == 0 && (parent < 0 || len(children[parent]) > 1)
	})...)
}

// lineages returns the chains of parent and child that end in a tip. One that ends in a fork is a spine, and carries the cloth.
func (s Skeleton) lineages(children [][]int) [][]int {
	next := noSuccessors(len(s))
	for bone := range s {
		next[bone] = s.heir(bone, children)
	}
	var runs [][]int
	for _, run := range follow(next) {
		tip := run[len(run)-1]
		if run = slices.CompactFunc(run, func(a, b int) bool { return s.distance(a, b) < 2*shortest }); len(run) > 1 && len(children[tip]) == 0 {
			runs = append(runs, run)
		}
	}
	return runs
}

// heir returns the child that carries on a bone's chain, or -1. At a fork it is the one child that hangs like the link after it,
// as where the top row is a chain too. A root above the whole cloth has none.
func (s Skeleton) heir(bone int, children [][]int) int {
	own := children[bone]
	if len(own) == 1 {
		return own[0]
	}
	below := slices.DeleteFunc(slices.Clone(own), func(child int) bool { return s.drop([]int{bone, child}) <= level })
	if len(own) > 3 || len(below) != 1 {
		return -1
	}
	if after := children[below[0]]; len(after) > 0 && s.distance(bone, below[0]) < s.distance(below[0], after[0])/2 {
		return -1
	}
	return below[0]
}

// drop is how far a run of bones falls, as a share of its length.
func (s Skeleton) drop(run []int) float32 {
	length := float32(shortest)
	for i := 1; i < len(run); i++ {
		length += s.distance(run[i-1], run[i])
	}
	return (s[run[0]].Rest.Position.Y() - s[run[len(run)-1]].Rest.Position.Y()) / length
}

func (s Skeleton) medianLink(run []int) float32 {
	lengths := make([]float32, len(run)-1)
	for i := range lengths {
		lengths[i] = s.distance(run[i], run[i+1])
	}
	slices.Sort(lengths)
	return lengths[(len(lengths)-1)/2]
}

// stacked finds strands among the chosen bones by their places alone: next-door neighbours are linked, the steepest first.
func (s Skeleton) stacked(reach float32, chosen func(bone int) bool) [][]int {
	const searched = 48 // enough for rows that are twenty times as far apart as the bones in them
	var members []int
	for bone := range s {
		if chosen(bone) {
			members = append(members, bone)
		}
	}
	type step struct {
		from, to int
		drop     float32
	}
	var steps []step
	all := s.among(members)
	for _, bone := range members {
		near := all.around(bone, reach, searched)
		for i, other := range near {
			if drop := s.drop([]int{bone, other}); drop > level/2 && s.nextDoor(bone, other, near[:i]) {
				steps = append(steps, step{bone, other, drop})
			}
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(b.drop, a.drop) })
	next, hung := noSuccessors(len(s)), make([]bool, len(s))
	for _, step := range steps {
		if next[step.from] < 0 && !hung[step.to] {
			next[step.from], hung[step.to] = step.to, true
		}
	}
	return follow(next)
}
