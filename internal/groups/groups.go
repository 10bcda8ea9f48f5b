// Package groups keeps track of which things have been joined, directly or through others (union-find).
package groups

// Of partitions the numbers from 0 into groups, each led by its smallest member.
type Of[N int | int32] []N

// New puts each of count numbers in a group of its own.
func New[N int | int32](count int) Of[N] {
	g := make(Of[N], count)
	for i := range g {
		g[i] = N(i)
	}
	return g
}

// Leader returns the smallest member of i's group.
func (g Of[N]) Leader(i N) N {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

// Join makes one group of i's and j's.
func (g Of[N]) Join(i, j N) {
	i, j = g.Leader(i), g.Leader(j)
	g[max(i, j)] = min(i, j)
}
