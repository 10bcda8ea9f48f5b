package springs

import (
	"cmp"
	"container/heap"
	"math"
	"slices"
)

// arrange finds the ties, links, tethers and bridges of a network.
func (l *limiter) arrange(n *Network) {
	count := len(n.Position)
	l.before, l.queued, l.firstLink = sized(l.before, count), sized(l.queued, count), sized(l.firstLink[:0], count+1)
	l.queue, l.next = sized(l.queue, count), sized(l.next, count)
	limited := slices.DeleteFunc(slices.Clone(n.Springs), func(s Spring) bool { return s.Longest <= 0 || n.Pinned[s.A] && n.Pinned[s.B] })
	l.link(limited)
	nearest := l.nearestPins(n.Pinned)
	l.ties, l.bridges = l.ties[:0], l.bridges[:0]
	for _, s := range limited {
		a, b := nearest[s.A], nearest[s.B]
		if a.longest > b.longest {
			s.A, s.B = s.B, s.A
		}
		if l.ties = append(l.ties, tie{s.A, s.B, s.Longest}); a.near != b.near {
			l.bridges = append(l.bridges, tie{min(a.near, b.near), max(a.near, b.near), a.longest + s.Longest + b.longest})
		}
	}
	slices.SortStableFunc(l.ties, func(a, b tie) int { return cmp.Compare(nearest[a.far].longest, nearest[b.far].longest) })
	slices.SortFunc(l.bridges, func(a, b tie) int {
		return cmp.Or(cmp.Compare(a.near, b.near), cmp.Compare(a.far, b.far), cmp.Compare(a.longest, b.longest))
	})
	l.bridges = slices.CompactFunc(l.bridges, func(a, b tie) bool { return a.near == b.near && a.far == b.far })
}

func (l *limiter) link(limited []Spring) {
	for _, s := range limited {
		l.firstLink[s.A]++
		l.firstLink[s.B]++
	}
	for i := 1; i < len(l.firstLink); i++ {
		l.firstLink[i] += l.firstLink[i-1]
	}
	l.links = sized(l.links, 2*len(limited))
	for _, s := range limited {
		tolerable := s.Longest + leeway*max(s.Rest, s.Longest/2)
		for _, ends := range [2][2]int32{{s.A, s.B}, {s.B, s.A}} {
			l.firstLink[ends[0]]--
			l.links[l.firstLink[ends[0]]] = link{ends[1], float32(s.Longest), float32(tolerable * tolerable)}
		}
	}
}

// nearestPins spreads from all the pins at once, by Dijkstra's method, and lays the tethers. It returns each mass's own,
// which is endless where no pin can be reached.
func (l *limiter) nearestPins(pinned []bool) []tie {
	nearest := slices.Repeat([]tie{{longest: math.Inf(1)}}, len(pinned))
	var front frontier
	for i := range int32(len(pinned)) {
		if pinned[i] {
			nearest[i] = tie{near: i, far: i}
			front = append(front, nearest[i])
		}
	}
	l.tethers = l.tethers[:0]
	for len(front) > 0 {
		t := heap.Pop(&front).(tie)
		if t != nearest[t.far] { // a shorter way has been found since
			continue
		}
		for _, k := range l.links[l.firstLink[t.far]:l.firstLink[t.far+1]] {
			if onward := (tie{t.near, k.other, t.longest + float64(k.longest)}); onward.longest < nearest[k.other].longest {
				nearest[k.other] = onward
				heap.Push(&front, onward)
			}
		}
	}
	for i, t := range nearest {
		if !pinned[i] && !math.IsInf(t.longest, 1) {
			l.tethers = append(l.tethers, t)
		}
	}
	return nearest
}

// frontier is a heap of tethers, the shortest first.
type frontier []tie

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].longest < f[j].longest }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(t any)        { *f = append(*f, t.(tie)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
