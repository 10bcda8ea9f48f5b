package view

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/paint"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render"
	"github.com/pintuck-cloth/pintuck/sim/brush"
)

// HeldBrush is a brush over a place in the room.
type HeldBrush struct {
	paint.Pose
	drape.Bearing
}

// WithBrush returns a stage that shows the brush along with whatever cloth is put on it.
func WithBrush(stage Stage, b HeldBrush) Stage { return brushStage{stage, b} }

type brushStage struct {
	Stage
	brush HeldBrush
}

var (
	bamboo = fabric.Look{Colour: mgl32.Vec3{0.55, 0.36, 0.14}, Roughness: 0.4}
	horn   = fabric.Look{Colour: mgl32.Vec3{0.03, 0.02, 0.018}, Roughness: 0.3}
)

// SetCloth adds the brush to a copy.
func (s brushStage) SetCloth(c render.Cloth) {
	c.Points, c.Normals, c.Triangles = slices.Clip(c.Points), slices.Clip(c.Normals), slices.Clip(c.Triangles)
	c.Flat, c.Pressure, c.Garments = slices.Clip(c.Flat), slices.Clip(c.Pressure), slices.Clip(c.Garments)
	b := s.brush
	ferrule := b.Sections[0]
	up := func(by, scale float32) brush.Section {
		at := ferrule
		at.Middle, at.Wide, at.Deep = ferrule.Middle.Sub(ferrule.Way.Mul(by)), scale*ferrule.Wide, scale*ferrule.Deep
		return at
	}
	collar, length := 1.3*b.Width, 0.09+4*b.Width
	b.addTube(&c, render.Garment{Look: bamboo, Stuff: fabric.Polished}, up(length, 0.01), up(length, 0.72), up(length-0.002, 0.8), up(collar, 0.8))
	b.addTube(&c, render.Garment{Look: horn, Stuff: fabric.Polished}, up(collar, 0.8), up(0.8*collar, 1.05), up(0, 1.15), up(0, 0.5))

	// The tuft is solid as far as it can never part, so that it casts a shadow.
	const solid = 3
	hair := render.Garment{Look: fabric.Look{Roughness: 0.6 - 0.25*b.Wetness, Gloss: 0.6}, Print: fabric.Print{Picture: b.hair(), Size: mgl32.Vec2{1, 1}}}
	hair.Look.Colour = mgl32.Vec3{0.3, 0.3, 0.3}
	b.addTube(&c, hair, b.Sections[:solid]...)
	hair.Print.Placed = true
	b.addTube(&c, hair, b.Sections[solid-1:]...)
	s.Stage.SetCloth(c)
}

// addTube joins ellipses. What would be under the cloth lies on it.
func (b HeldBrush) addTube(c *render.Cloth, g render.Garment, sections ...brush.Section) {
	const sides, clearance = 16, 0.0012 // m
	g.First, g.Trim, g.Fleeting = len(c.Triangles), true, true
	mirrored := b.Axes.Det() < 0
	for i, s := range sections {
		aside := geom.Unit(s.Aside.Sub(s.Way.Mul(s.Way.Dot(s.Aside))))
		over := s.Way.Cross(aside)
		for k := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(k) / sides)
			point := s.Middle.Add(aside.Mul(s.Wide * float32(cos))).Add(over.Mul(s.Deep * float32(sin)))
			point[2] = max(point[2], 0) + clearance
			normal := geom.Unit(aside.Mul(s.Deep * float32(cos)).Add(over.Mul(s.Wide * float32(sin))))
			c.Points, c.Normals = append(c.Points, b.Point.Add(b.Axes.Mul3x1(point))), append(c.Normals, b.Axes.Mul3x1(normal))
			c.Flat, c.Pressure = append(c.Flat, mgl32.Vec2{0.49 * float32(cos), 0.49 - 0.98*s.Along}), append(c.Pressure, 0)
			if here := int32(len(c.Points) - 1); i > 0 {
				next := here - int32(k) + int32(k+1)%sides
				if mirrored {
					here, next = next, here
				}
				c.Triangles = append(c.Triangles, [3]int32{here - sides, next - sides, next}, [3]int32{here - sides, next, here})
			}
		}
	}
	g.Count = len(c.Triangles) - g.First
	c.Garments = append(c.Garments, g)
}

// hairLook is a tuft's, in steps coarse enough that it seldom changes.
type hairLook struct {
	colour     string
	split, ink float32
}

var hairs, _ = lru.New[hairLook, *image.RGBA](32)

// hair is the tuft's picture, from the ferrule down. It is clear where the hair has parted, and pale where the ink has run out.
func (b HeldBrush) hair() *image.RGBA {
	const side, steps = 96, 8
	look := hairLook{colour: b.Colour, ink: float32(math.Round(float64(steps*b.Ink))) / steps}
	for _, s := range b.Sections {
		look.split = max(look.split, float32(math.Round(float64(steps*s.Split)))/steps)
	}
	if picture, drawn := hairs.Get(look); drawn {
		return picture
	}
	goat := colorful.Color{R: 0.86, G: 0.8, B: 0.68}
	ink, _ := colorful.Hex(look.colour)
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		along, thin := float32(i/side)/side, brush.Hair(float32(i%side)/side, 0, 0)
		dipped := mgl32.Clamp(5*(along-0.12-0.2*thin), 0, 1) * mgl32.Clamp(0.6+2*(look.ink-thin), 0.25, 1)
		c := goat.BlendRgb(ink, float64(dipped)).BlendRgb(colorful.Color{}, 0.3*float64(thin))
		parted := (look.split + 0.4*(1-look.ink)) * mgl32.Clamp(3*(along-0.42), 0, 1)
		r, g, blue := c.RGB255()
		picture.Set(i%side, i/side, color.NRGBA{r, g, blue, uint8(255 * mgl32.Clamp(8*(1.15-thin-1.2*parted), 0, 1))})
	}
	hairs.Add(look, picture)
	return picture
}
