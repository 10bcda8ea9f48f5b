package fit

import (
	"container/heap"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// length is the shortest way over the cloth as it is cut, from the top of its highest seam on the trunk to its hem. It is 0 if there is none.
func (t tailor) length() float32 {
	g, flat := t.garment(), t.Outfit.Flat
	neighbours, sewn := map[int32][]int32{}, map[int32][]int32{}
	top, lowest := int32(-1), float32(math.MaxFloat32)
	for _, piece := range g.Pieces {
		if !piece.OnTrunk() || piece.Is("pocket") {
			continue
		}
		for _, corners := range t.Outfit.Triangles[piece.Triangles.Start:piece.Triangles.End] {
			for k, v := range corners {
				neighbours[v], lowest = append(neighbours[v], corners[(k+1)%3], corners[(k+2)%3]), min(lowest, t.Unlifted[v].Y())
			}
		}
	}
	for _, ends := range t.Outfit.Stitches {
		if a, b := ends[0], ends[1]; neighbours[a] != nil && neighbours[b] != nil {
			if sewn[a], sewn[b] = append(sewn[a], b), append(sewn[b], a); top < 0 || t.Unlifted[a].Y() > t.Unlifted[top].Y() {
				top = a
			}
		}
	}
	hem := map[int32]bool{}
	for _, side := range slices.Concat(g.Edge(scene.Hem), g.Edge(scene.Cuffs)) { // and not a slit, or an open front
		from, to := t.Unlifted[side[0]], t.Unlifted[side[1]]
		hem[side[0]] = top >= 0 && mgl32.Abs(from.Y()-to.Y()) < 0.7*from.Sub(to).Len() && from.Y()-lowest < (t.Unlifted[top].Y()-lowest)/3
	}
	// Dijkstra's search, in which the way runs straight across each piece from where it came onto it.
	reached, ways := map[int32]bool{}, &wayHeap{{at: top, entry: top}}
	for ways.Len() > 0 {
		w, _ := heap.Pop(ways).(way)
		if hem[w.at] {
			return w.length
		} else if reached[w.at] {
			continue
		}
		reached[w.at] = true
		for _, v := range neighbours[w.at] {
			heap.Push(ways, way{v, w.entry, w.before, w.before + flat[v].Sub(flat[w.entry]).Len()})
		}
		for _, v := range sewn[w.at] {
			heap.Push(ways, way{v, v, w.length, w.length})
		}
	}
	return 0
}

// way leads to a vertex, from another where it entered the piece after so long a walk.
type way struct {
	at, entry      int32
	before, length float32 // m
}

type wayHeap []way

func (h wayHeap) Len() int           { return len(h) }
func (h wayHeap) Less(i, j int) bool { return h[i].length < h[j].length }
func (h wayHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *wayHeap) Push(w any)        { *h = append(*h, w.(way)) }

func (h *wayHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
