package classroom

import (
	"context"
	"math"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// Run takes the scene's lesson through so many seconds, to the nearest step, or until every sheet has blown up.
// It goes frame by frame as the window does at full speed, and keeps the whole history.
func Run(ctx context.Context, sc scene.Scene, seconds float64) (*Snapshot, error) {
	c, err := Open(sc)
	if err != nil {
		return nil, err
	}
	c.kept = math.MaxInt
	h := c.lesson.SI(scene.StepDial)
	last := max(1, int(math.Round(seconds/h)))
	for frame, taken := 1, 0; taken < last && len(c.running()) > 0; frame++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		due := min(stepsIn(float64(frame)*frameSeconds, h), last)
		c.advance(due-taken, always)
		taken = due
	}
	end := new(Snapshot)
	c.Snapshot(end)
	return end, nil
}

// stepsIn is how many whole steps fit in a time, rounding errors apart.
func stepsIn(seconds, step float64) int { return int(seconds/step + 1e-6) }
