//go:build sweep

package drape

import (
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func TestSweepOfReadyGarments(t *testing.T) {
	for _, s := range sitters {
		for _, style := range parts.Styles() {
			t.Run(style.Name+" on the "+s.name, func(t *testing.T) {
				t.Parallel()
				c := combination{sitter: s, design: style.Design, fabric: style.Fabric}
				if _, faults := c.drape(t.Context()); faults != nil {
					t.Errorf("%s\n%s", strings.Join(faults, "; "), c)
				}
			})
		}
	}
}
