package bonecloth

import (
	"encoding/json"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/disintegration/imaging"

	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/meshio"
)

// Coats is a model's materials as the fabrics that come nearest to them. It is never changed.
type Coats struct {
	Runs []Coat
	Flat []mgl32.Vec2 // per point, where it is in the prints

	model    *meshio.Model
	pictures map[int]*image.RGBA // by the paints' images; nil for one that cannot be read
}

// Coat is a run of triangles that look alike.
type Coat struct {
	Start, End int
	Look       fabric.Look
	Print      fabric.Print
	Stuff      fabric.Stuff
}

// coatsOf reuses the pictures of the coats that the model had before it was given other bones. Those may be nil.
func coatsOf(m *meshio.Model, before *Coats) *Coats {
	c := &Coats{Flat: make([]mgl32.Vec2, len(m.Points)), model: m, pictures: map[int]*image.RGBA{}}
	if before != nil && before.model.Paints == m.Paints {
		c.pictures = before.pictures
	}
	for v, uv := range m.UVs {
		c.Flat[v] = mgl32.Vec2{uv.X() - 0.5, 0.5 - uv.Y()}
	}
	parts := m.Parts
	if len(parts) == 0 {
		parts = []meshio.Part{{End: len(m.Triangles), Material: -1}}
	}
	for _, part := range parts {
		coat := Coat{Start: part.Start, End: part.End, Look: matt(mgl32.Vec3{0.42, 0.06, 0.07})}
		if m.Paints != nil && part.Material >= 0 && part.Material < len(m.Paints.Materials) {
			c.paint(&coat, m.Paints.Materials[part.Material])
		}
		c.Runs = append(c.Runs, coat)
	}
	return c
}

func matt(colour mgl32.Vec3) fabric.Look {
	look := fabric.Look{Colour: colour, Roughness: 0.8}
	for k, c := range colour {
		look.Sheen[k] = 0.7 * float32(math.Sqrt(float64(c)))
	}
	return look
}

func (c *Coats) paint(coat *Coat, m *gltf.Material) {
	surface := m.PBRMetallicRoughness
	if surface == nil {
		return
	}
	var colour mgl32.Vec3
	for k := range colour {
		colour[k] = mgl32.Clamp(float32(surface.BaseColorFactorOrDefault()[k]), 0, 0.85) // pure white would show no folds
	}
	coat.Look = matt(colour)
	var sheen struct {
		Colour    mgl32.Vec3 `json:"sheenColorFactor"`
		Roughness float32    `json:"sheenRoughnessFactor"`
	}
	text, _ := m.Extensions["KHR_materials_sheen"].(json.RawMessage)
	switch roughness := mgl32.Clamp(float32(surface.RoughnessFactorOrDefault()), 0.1, 1); {
	case surface.BaseColorTexture != nil && surface.BaseColorTexture.TexCoord > 0: // a weave, which from here is one colour
		if picture := c.picture(surface.BaseColorTexture.Index); picture != nil {
			mean, _ := texture.Maps{Colour: imaging.Clone(picture)}.Mean()
			coat.Look = matt(mean)
		}
	case surface.BaseColorTexture != nil:
		if picture := c.picture(surface.BaseColorTexture.Index); picture != nil && c.model.UVs != nil {
			coat.Print = fabric.Print{Picture: picture, Size: mgl32.Vec2{1, 1}, Placed: m.AlphaMode == gltf.AlphaBlend}
		}
	case json.Unmarshal(text, &sheen) == nil:
		coat.Look.Sheen, coat.Look.Roughness = sheen.Colour, mgl32.Clamp(sheen.Roughness, 0.1, 0.99)
		coat.Look.Gloss = min((1-roughness)/(1-coat.Look.Roughness), 1)
	case surface.MetallicFactor != nil && *surface.MetallicFactor > 0.5:
		coat.Stuff, coat.Look.Roughness = fabric.Metal, roughness
	case roughness < 0.45:
		coat.Stuff, coat.Look.Roughness = fabric.Polished, roughness
	}
}

// picture returns a texture's, or nil. One that cannot be shown is exported all the same.
func (c *Coats) picture(nth int) *image.RGBA {
	paints := c.model.Paints
	if nth < 0 || nth >= len(paints.Textures) || paints.Textures[nth].Source == nil {
		return nil
	}
	source := *paints.Textures[nth].Source
	if _, tried := c.pictures[source]; !tried && source >= 0 && source < len(paints.Images) {
		data, _ := modeler.ReadBufferView(paints, paints.BufferViews[*paints.Images[source].BufferView])
		c.pictures[source], _ = trims.Texture(data)
	}
	return c.pictures[source]
}
