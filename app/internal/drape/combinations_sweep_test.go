//go:build sweep

package drape

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
)

// Pick cases by number with -run 'SweepOfCombinations/all/(007|15.)'. Of those that run, 98 % must pass.
func TestSweepOfCombinations(t *testing.T) {
	var ran, passed atomic.Int32
	t.Run("all", func(t *testing.T) {
		for n := range 200 {
			t.Run(fmt.Sprintf("%03d", n), func(t *testing.T) {
				t.Parallel()
				c := combinationNumber(n)
				ran.Add(1)
				if _, faults := c.drape(t.Context()); faults != nil {
					t.Logf("FAULT on the %s: %s\n%s", c.name, strings.Join(faults, "; "), c)
					return
				}
				passed.Add(1)
			})
		}
	})
	if t.Logf("%d of %d pass", passed.Load(), ran.Load()); 100*passed.Load() < 98*ran.Load() {
		t.Error("that is under 98 %")
	}
}

func TestSweepOfDrafts(t *testing.T) { checkDrafts(t, 5000, 1) }
