package bones

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pintuck-cloth/pintuck/internal/groups"
)

// ladder is two vertical strands that hang side by side, and the rungs between them.
type ladder struct {
	strands [2]int
	rungs   [][2]int // rows
	width   float32  // the rungs' mean length, m
}

// weave returns vertical strands with the horizontal ones that cross them.
func (s Skeleton) weave(vertical [][]int, reach float32) (kept, horizontal [][]int) {
	ladders := s.sideBySide(vertical, reach)
	if s.dropHandles(vertical, ladders) {
		ladders = s.sideBySide(vertical, reach)
	}
	next := noSuccessors(len(s))
	for _, l := range ladders {
		left, right := vertical[l.strands[0]], vertical[l.strands[1]]
		for _, rung := range l.evened(len(left), len(right)) {
			if a, b := left[rung[0]], right[rung[1]]; s.distance(a, b) <= reach && s.distance(a, b) >= shortest {
				next[a] = b
			}
		}
	}
	horizontal = follow(next)
	for i, run := range horizontal {
		if len(run) == 3 && run[0] == run[2] {
			horizontal[i] = run[:2]
		}
	}
	return vertical, horizontal
}

// dropHandles takes a PIN bone off the top of a strand if it stands above the top row, for it carries the cloth and is no part of it.
func (s Skeleton) dropHandles(vertical [][]int, ladders []ladder) (dropped bool) {
	handles := map[int]bool{}
	for _, l := range ladders {
		for side, strand := range l.strands {
			if run, top := vertical[strand], l.rungs[0]; top[side] == 1 && top[1-side] == 0 && len(run) > 2 && s[run[0]].marked() {
				handles[strand] = true
			}
		}
	}
	for strand := range handles {
		vertical[strand] = vertical[strand][1:]
	}
	return len(handles) > 0
}

// evened returns a rung for every row if the two strands' rows mostly match, since a fold can bring the wrong bones nearest.
func (l ladder) evened(leftRows, rightRows int) [][2]int {
	matching := 0
	for _, rung := range l.rungs {
		if rung[0] == rung[1] {
			matching++
		}
	}
	if 2*matching <= len(l.rungs) && (leftRows != rightRows || matching == 0) {
		return l.rungs
	}
	rungs := make([][2]int, min(leftRows, rightRows))
	for row := range rungs {
		rungs[row] = [2]int{row, row}
	}
	return rungs
}

// sideBySide gives each strand up to two neighbours, and turns the ladders to run one way round the cloth.
func (s Skeleton) sideBySide(vertical [][]int, reach float32) (chosen []ladder) {
	const opening = 1.8 // times the widest other gap: such a gap is the front of a cloak, and no ring closes over it
	beside, panels := make([][]ladder, len(vertical)), groups.New[int32](len(vertical))
	widest := make([]float32, len(vertical)) // by a panel's leader
	for _, l := range s.ladders(vertical, reach) {
		a, b := int32(l.strands[0]), int32(l.strands[1])
		wide := max(widest[panels.Leader(a)], widest[panels.Leader(b)])
		if len(beside[a]) == 2 || len(beside[b]) == 2 || panels.Leader(a) == panels.Leader(b) && l.width > opening*wide {
			continue
		}
		panels.Join(a, b)
		beside[a], beside[b], widest[panels.Leader(a)] = append(beside[a], l), append(beside[b], l.turned()), max(wide, l.width)
	}
	for _, neighbours := range []int{1, 2} { // from an edge, or else round a ring
		for at := range beside {
			if len(beside[at]) != neighbours {
				continue
			}
			for len(beside[at]) > 0 {
				l := beside[at][0]
				chosen, beside[at], at = append(chosen, l), beside[at][1:], l.strands[1]
				beside[at] = slices.DeleteFunc(beside[at], func(back ladder) bool { return back.strands[1] == l.strands[0] })
			}
		}
	}
	return chosen
}

func (l ladder) turned() ladder {
	turned := ladder{strands: [2]int{l.strands[1], l.strands[0]}, width: l.width}
	for _, rung := range l.rungs {
		turned.rungs = append(turned.rungs, [2]int{rung[1], rung[0]})
	}
	return turned
}

// ladders returns every pair of strands in which some bones are next door to each other, those with the most first.
func (s Skeleton) ladders(vertical [][]int, reach float32) []ladder {
	strandOf, rowOf := make([]int, len(s)), make([]int, len(s))
	for strand, run := range vertical {
		for row, bone := range run {
			strandOf[bone], rowOf[bone] = strand, row
		}
	}
	all, facing := s.among(slices.Concat(vertical...)), make([][]int, len(s)) // the nearest bone of each strand nearby
	for _, bone := range all.members {
		for _, other := range all.around(bone, reach, 32+min(len(vertical[strandOf[bone]]), 96)) {
			known := func(b int) bool { return strandOf[b] == strandOf[other] }
			if !known(bone) && !slices.ContainsFunc(facing[bone], known) {
				facing[bone] = append(facing[bone], other)
			}
		}
	}
	found := map[[2]int]ladder{}
	for _, bone := range all.members {
		for i, other := range facing[bone] {
			pair := [2]int{strandOf[bone], strandOf[other]}
			if pair[0] < pair[1] && slices.Contains(facing[other], bone) && s.nextDoor(bone, other, facing[bone][:i]) {
				l := found[pair]
				l.strands, l.rungs = pair, append(l.rungs, [2]int{rowOf[bone], rowOf[other]})
				found[pair] = l
			}
		}
	}
	for pair, l := range found {
		left, right := vertical[pair[0]], vertical[pair[1]]
		rungs := l.evened(len(left), len(right))
		for _, rung := range rungs {
			l.width += s.distance(left[rung[0]], right[rung[1]]) / float32(len(rungs))
		}
		found[pair] = l
	}
	return slices.SortedFunc(maps.Values(found), func(a, b ladder) int {
		return cmp.Or(len(b.rungs)-len(a.rungs), cmp.Compare(a.width, b.width), slices.Compare(a.strands[:], b.strands[:]))
	})
}
