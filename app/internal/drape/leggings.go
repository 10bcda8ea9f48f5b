package drape

import (
	"fmt"
	"slices"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// stretches reports whether a fabric gives as a knit does.
func stretches(f fabric.Fabric) bool { return min(f.Warp, f.Weft) < firmEnough }

// unsuited tells of leggings in a fabric that cannot stretch to the legs, and is empty if there are none.
func (o *Outfit) unsuited() string {
	for _, g := range o.Garments {
		if at := slices.IndexFunc(g.Pieces, func(p Piece) bool { return p.Part == "trousers=leggings" && !stretches(p.Fabric) }); at >= 0 {
			return fmt.Sprintf("leggings are cut smaller than the legs, and %s hardly stretches, so they press hard and may be dragged down; "+
				"choose a knit such as spandex, or more ease", g.Pieces[at].Fabric.Name)
		}
	}
	return ""
}
