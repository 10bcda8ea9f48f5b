package sew

// groups partitions the numbers from 0 into sets, each known by its smallest member.
type groups []int

func newGroups(n int) groups {
	g := make(groups, n)
	for i := range g {
		g[i] = i
	}
	return g
}

func (g groups) of(i int) int {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

func (g groups) join(i, j int) {
	i, j = g.of(i), g.of(j)
	g[max(i, j)] = min(i, j)
}

// unordered names an edge whichever way it is walked.
func unordered[T int | int32](a, b T) [2]T { return [2]T{min(a, b), max(a, b)} }
