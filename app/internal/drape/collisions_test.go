package drape

import (
	"slices"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

func TestWatchingCollisionsKeepsKeyframesAndLeavesTheDrapeAlone(t *testing.T) {
	watched, alone := dress(t, scene.SetSpacing(0.05)), dress(t, scene.SetSpacing(0.05))
	c := watched.Collisions(nil)
	var moves []Keyframe
	step := func() {
		watched.Step()
		alone.Step()
		if c = watched.Collisions(c); len(moves) == 0 || !c.endsIn(moves[len(moves)-1]) {
			moves = append(moves, keyframeOf(c.To))
		}
	}
	for !watched.dressed() {
		step()
	}
	if _, _, apart := c.Span(5); apart != 0 {
		t.Errorf("a body that has not moved has keyframes %d steps apart", apart)
	}
	watched.edit(scene.SetMotion("turn"))
	alone.edit(scene.SetMotion("turn"))
	for len(moves) < MostKeyframes+4 {
		step()
	}
	if !slices.Equal(watched.frame().Points, alone.frame().Points) {
		t.Error("the drape that was watched differs")
	}

	c = watched.Collisions(c) // as in a pause
	for _, steps := range []int{1, 7, MostKeyframes, MostKeyframes + 1} {
		earlier, newest, apart := c.Span(steps)
		if last := len(moves) - 1; apart != min(steps, MostKeyframes) || !newest.equal(moves[last]) || !earlier.equal(moves[last-apart]) {
			t.Errorf("asked for keyframes %d steps apart, it gives others, and says %d", steps, apart)
		}
	}
	if earlier, _, apart := alone.Collisions(nil).Span(7); apart != 1 || !earlier.equal(moves[len(moves)-2]) {
		t.Errorf("a first look has keyframes %d steps apart, and not the solver's own two", apart)
	}
	if _, _, apart := dress(t, scene.SetSpacing(0.05)).Collisions(c).Span(7); apart != 0 {
		t.Error("keyframes outlive their body")
	}
}
