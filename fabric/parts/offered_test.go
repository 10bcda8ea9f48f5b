package parts_test

import (
	"reflect"
	"testing"

	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func TestEverySliderThatAReadyGarmentOffersChangesIt(t *testing.T) {
	for _, style := range parts.Styles() {
		for _, slot := range parts.Slots() {
			for _, slider := range style.Design.Sliders(slot) {
				least, most := style.Design, style.Design
				least[slot].Sliders[slider], most[slot].Sliders[slider] = -1, 1
				a, err := parts.Draft(style.Name, least, woman, woman)
				if b, _ := parts.Draft(style.Name, most, woman, woman); err != nil || reflect.DeepEqual(a, b) {
					t.Errorf("the %s of the %s's %s does nothing (%v)", slider, style.Name, slot, err)
				}
			}
		}
	}
}
