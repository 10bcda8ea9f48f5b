package fabric

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/cache"
	"github.com/pintuck-cloth/pintuck/internal/f32"
)

// Look is how a fabric takes the light. Its colours are in linear RGB.
type Look struct {
	Colour    mgl32.Vec3 // of its face, from afar
	Sheen     mgl32.Vec3 // the glow of its fibres at a glancing angle
	Roughness float32    // 0 to 1
	Gloss     float32    // from 0, matt, to 1, a satin highlight along the grain, or a hide's polish
	Sheer     float32    // the share of it that is holes, seen square on

	Weave      texture.Weave
	Yarns      mgl32.Vec2 // per metre: ends and picks, or wales and courses
	Unevenness float32    // of its yarn, from 0 to 1
	Scan       *Scan      // if not nil, it is shown in place of the weave

	// These are zero where there is none.
	WeftColour mgl32.Vec3 // if the weft was dyed apart, as denim's is
	BackColour mgl32.Vec3
	Topstitch  mgl32.Vec3 // the thread along its seams

	reversed bool
}

// Dyed returns the look in another colour, given as "#rrggbb". Its sheen takes the dye too, and is as strong for it as before.
func (l Look) Dyed(hex string) (Look, error) {
	colour, err := parseColour(Colour, hex)
	if err != nil {
		return l, err
	}
	return l.in(colour), nil
}

func (l Look) in(colour mgl32.Vec3) Look {
	strength := l.SheenStrength()
	l.Colour = colour
	for i, c := range l.Colour {
		l.Sheen[i] = min(strength*f32.Sqrt(c), 1)
	}
	return l
}

// SheenStrength is 1 if the sheen is the usual paler form of the colour, more for a pile, and less for a dull cloth.
func (l Look) SheenStrength() float32 {
	const most = 2 // or a black cloth's sheen would bleach any other colour
	usual := f32.Sqrt(l.Colour[0]) + f32.Sqrt(l.Colour[1]) + f32.Sqrt(l.Colour[2])
	return min((l.Sheen[0]+l.Sheen[1]+l.Sheen[2])/max(usual, 1e-3), most)
}

// Back returns the look of the wrong side.
func (l Look) Back() Look {
	const weftShown = 0.3 // more than on the face
	back := l
	switch none := (mgl32.Vec3{}); {
	case l.BackColour != none:
		back = l.in(l.BackColour)
	case l.Scan != nil && l.Scan.back != nil && l.Scan.face.shows(l.Colour):
		back = l.in(l.Scan.back.colour)
	case l.WeftColour != none && l.Scan == nil && l.Weave != texture.Plain:
		back = l.in(l.Colour.Add(l.WeftColour.Sub(l.Colour).Mul(weftShown)))
	}
	switch l.Weave {
	case texture.Hide:
		back.Gloss, back.Roughness = 0, 0.9
	case texture.Pile:
		back.Sheen = back.Sheen.Mul(0.3)
	case texture.Satin, texture.Smooth: // its long threads lie on one side
		back.Gloss *= 0.3
	}
	back.reversed = true
	return back
}

// Nap is 1 for a pile that stands upright, less for a brushed cloth, and 0 for most.
func (l Look) Nap() float32 {
	switch {
	case l.Weave == texture.Pile && !l.reversed:
		return 1
	case l.Weave == texture.Felt:
		return 0.2
	}
	return 0
}

// HasMaps reports whether the look has a weave or a scan to show.
func (l Look) HasMaps() bool {
	return l.Scan != nil || l.Weave != texture.Smooth && min(l.Yarns[0], l.Yarns[1]) > 0
}

// mapsKey is all that a look's maps depend on.
type mapsKey struct {
	texture.Construction
	scan *scanSide
}

// madeMaps holds the latest, for each takes a tenth of a second. A renderer keeps its own for as long as it draws them.
var madeMaps = cache.New[mapsKey](32<<20, func(m texture.Maps) int { return len(m.Colour.Pix) + len(m.Relief.Pix) })

// Maps returns the pictures of a look that HasMaps. Their mean is its Colour.
func (l Look) Maps() texture.Maps {
	key := mapsKey{Construction: texture.Construction{Colour: l.Colour, Cover: 1 - l.Sheer}}
	if l.Scan != nil {
		key.scan = l.Scan.side(l.reversed)
	} else {
		key.Weave, key.Yarns, key.Unevenness, key.Weft = l.Weave, l.Yarns, l.Unevenness, l.WeftColour
		key.Back = l.reversed && !l.Weave.Reversible()
	}
	maps, made := madeMaps.Get(key)
	if !made {
		if key.scan != nil {
			maps = key.scan.mapsIn(key.Colour, key.Cover)
		} else {
			maps = key.Maps()
		}
		madeMaps.Add(key, maps)
	}
	return maps
}
