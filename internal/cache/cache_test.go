package cache

import "testing"

func TestWhatWasUsedLongestAgoIsForgottenOverTheBudget(t *testing.T) {
	r := New[string](10, func(weight int) int { return weight })
	holds := func(want string) {
		t.Helper()
		got := ""
		for _, key := range r.values.Keys() {
			got += key
		}
		if got != want {
			t.Errorf("it holds %q, want %q", got, want)
		}
	}
	r.Add("a", 4)
	r.Add("b", 4)
	r.Add("b", 4)
	holds("ab")
	if weight, ok := r.Get("a"); !ok || weight != 4 {
		t.Errorf("a is %v, %v", weight, ok)
	}
	r.Add("c", 4)
	holds("ac")
	r.Add("d", 99)
	holds("d")
	r.Add("e", 1)
	r.Add("f", 9)
	holds("ef")
}
