package scene

import "github.com/pintuck-cloth/pintuck/fabric/parts"

// Restyle is like ChangeGarment, but gives a layer that is that garment already its usual parts again.
func Restyle(layer int, source string) Edit {
	change := ChangeGarment(layer, source)
	return Edit{change.name, func(s *Scene) {
		if change.change(s); s.wears(layer) {
			s.Garments[layer].Parts = parts.Design{}
		}
	}}
}
