// Package cache keeps the latest results of slow work, within a budget of memory.
package cache

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Recent forgets what was used longest ago, once its values weigh more than its budget. Goroutines may share one.
type Recent[K comparable, V any] struct {
	mu           sync.Mutex
	values       *simplelru.LRU[K, V]
	weigh        func(V) int
	held, budget int // bytes
}

// New takes the budget in bytes, and how to weigh a value, which must not change afterwards.
func New[K comparable, V any](budget int, weigh func(V) int) *Recent[K, V] {
	r := &Recent[K, V]{weigh: weigh, budget: budget}
	r.values, _ = simplelru.NewLRU(math.MaxInt, func(_ K, v V) { r.held -= weigh(v) }) // it fails only for a size of 0
	return r
}

// Get returns a value, if it is still there.
func (r *Recent[K, V]) Get(key K) (V, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.values.Get(key)
}

// Add keeps a value. The newest stays however much it weighs, for it is in use.
func (r *Recent[K, V]) Add(key K, value V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.values.Remove(key)
	r.values.Add(key, value)
	for r.held += r.weigh(value); r.held > r.budget && r.values.Len() > 1; {
		r.values.RemoveOldest()
	}
}
