package export

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

const sheenExtension, anisotropyExtension = "KHR_materials_sheen", "KHR_materials_anisotropy"

type sheen struct {
	Colour    mgl32.Vec3        `json:"sheenColorFactor"`
	Texture   *gltf.TextureInfo `json:"sheenColorTexture,omitempty"`
	Roughness float32           `json:"sheenRoughnessFactor"`
}

// anisotropy draws a highlight out along the tangent, which runs across the grain.
type anisotropy struct {
	Strength float32           `json:"anisotropyStrength"`
	Texture  *gltf.TextureInfo `json:"anisotropyTexture,omitempty"`
}

// tileCoordinates is the set of texture coordinates that counts a weave's tiles. Set 0 is the flat pattern's, or a print's.
const tileCoordinates = 1

// paintbox adds materials to a glTF document, and each of their pictures once.
type paintbox struct {
	doc      *gltf.Document
	weaves   bool // else a cloth is one flat colour, under any print
	textures map[textureKey]int
	err      error // the first
}

// textureKey names a texture by the picture that it is made from, and what for.
type textureKey struct {
	from   image.Image
	use    string
	placed bool
	ground mgl32.Vec3 // under a repeat, linear RGB
}

// mapsOf returns false for a coat that is written without any.
func (p *paintbox) mapsOf(coat drape.Coat) (texture.Maps, bool) {
	if !p.weaves || coat.Stuff != fabric.Woven || !coat.Look.HasMaps() {
		return texture.Maps{}, false
	}
	return coat.Look.Maps(), true
}

func (p *paintbox) addMaterial(coat drape.Coat) int {
	look := coat.Look
	surface := &gltf.PBRMetallicRoughness{
		BaseColorFactor: &[4]float64{float64(look.Colour[0]), float64(look.Colour[1]), float64(look.Colour[2]), float64(1 - look.Sheer)},
		MetallicFactor:  new(0.0),
		RoughnessFactor: new(float64(look.Roughness)),
	}
	m := &gltf.Material{Name: coat.Name, DoubleSided: true, PBRMetallicRoughness: surface}
	if look.Sheer > 0 || coat.Print.Placed {
		m.AlphaMode = gltf.AlphaBlend
	}
	switch coat.Stuff {
	case fabric.Woven:
		p.addShine(m, coat)
		p.addWeave(m, coat)
	case fabric.Metal:
		surface.MetallicFactor = new(1.0)
	case fabric.Polished:
	}
	if coat.Print.Picture != nil {
		p.addPrint(m, coat)
	}
	for name := range m.Extensions {
		p.doc.ExtensionsUsed = slices.Compact(slices.Sorted(slices.Values(append(p.doc.ExtensionsUsed, name))))
	}
	p.doc.Materials = append(p.doc.Materials, m)
	return len(p.doc.Materials) - 1
}

// drawnOut is the anisotropy of a full gloss.
const drawnOut = 0.55

// fibreShare is less for a sheer cloth, because readers lay the sheen over its holes too.
func fibreShare(l fabric.Look) float32 { return (1 - l.Gloss) * (1 - l.Sheer) * (1 - l.Sheer) }

func (p *paintbox) addShine(m *gltf.Material, coat drape.Coat) {
	look, surface := coat.Look, m.PBRMetallicRoughness
	if look.Weave == texture.Hide && look.Gloss > 0 {
		return
	}
	// glTF's roughness is that of a highlight, which matt cloth does not have.
	surface.RoughnessFactor = new(float64(1 + look.Gloss*(look.Roughness-1)))
	m.Extensions = gltf.Extensions{sheenExtension: sheen{Colour: look.Sheen.Mul(fibreShare(look)), Roughness: look.Roughness}}
	if look.Gloss > 0 && p.weaves {
		m.Extensions[anisotropyExtension] = anisotropy{Strength: drawnOut * look.Gloss}
		surface.MetallicFactor = new(0.5 * float64(look.Gloss)) // which is how glTF gives a highlight the dye's colour
	}
}

func (p *paintbox) addWeave(m *gltf.Material, coat drape.Coat) {
	maps, woven := p.mapsOf(coat)
	if !woven {
		return
	}
	surface := m.PBRMetallicRoughness
	if coat.Print.Picture == nil {
		surface.BaseColorFactor = nil
		surface.BaseColorTexture = &gltf.TextureInfo{Index: p.texture(textureKey{from: maps.Colour, use: "colour"}, nil), TexCoord: tileCoordinates}
	}
	if coat.Print.Relief == nil {
		normals := p.texture(textureKey{from: maps.Relief, use: "normal"}, func() image.Image { return maps.Normals() })
		m.NormalTexture = &gltf.NormalTexture{Index: new(normals), TexCoord: tileCoordinates}
	}
}

func (p *paintbox) addPrint(m *gltf.Material, coat drape.Coat) {
	printed, surface := coat.Print, m.PBRMetallicRoughness
	key := textureKey{from: printed.Picture, use: "print", placed: printed.Placed}
	var onGround func() image.Image
	if !printed.Placed {
		key.ground = coat.Look.Colour
		onGround = func() image.Image {
			whole := image.NewRGBA(printed.Picture.Rect)
			draw.Draw(whole, whole.Rect, image.NewUniform(colorful.LinearRgb(float64(key.ground[0]), float64(key.ground[1]), float64(key.ground[2]))), image.Point{}, draw.Src)
			draw.Draw(whole, whole.Rect, printed.Picture, whole.Rect.Min, draw.Over)
			return whole
		}
	}
	surface.BaseColorFactor, surface.BaseColorTexture = &[4]float64{1, 1, 1, float64(1 - coat.Look.Sheer)}, &gltf.TextureInfo{Index: p.texture(key, onGround)}
	if fibres, has := m.Extensions[sheenExtension].(sheen); has { // the ground's sheen would tint the print
		fibres.Colour, fibres.Texture = mgl32.Vec3{1, 1, 1}.Mul(fibreShare(coat.Look)), surface.BaseColorTexture
		m.Extensions[sheenExtension] = fibres
	}
	if printed.Relief == nil {
		return
	}
	m.NormalTexture = &gltf.NormalTexture{Index: new(p.texture(textureKey{from: printed.Relief, use: "normal", placed: printed.Placed}, nil))}
	if printed.Placed && printed.Threads != nil && p.weaves {
		threads := &gltf.TextureInfo{Index: p.texture(textureKey{from: printed.Threads, use: "threads", placed: true}, nil)}
		m.Extensions = gltf.Extensions{anisotropyExtension: anisotropy{drawnOut, threads}}
		surface.BaseColorFactor, surface.RoughnessFactor, surface.MetallicFactor = nil, new(fabric.ThreadRoughness), new(0.5*fabric.ThreadGloss)
	}
}

// texture adds the picture that is made or, with nil, the key's own. A weave's colours are a JPEG, for as a PNG they would be several times as large.
func (p *paintbox) texture(key textureKey, made func() image.Image) int {
	if index, added := p.textures[key]; added {
		return index
	}
	pixels, sampler := key.from, &gltf.Sampler{WrapS: gltf.WrapRepeat, WrapT: gltf.WrapRepeat}
	if made != nil {
		pixels = made()
	}
	if key.placed {
		sampler.WrapS, sampler.WrapT = gltf.WrapClampToEdge, gltf.WrapClampToEdge
	}
	file, mediaType := new(bytes.Buffer), "image/png"
	if key.use == "colour" {
		var data []byte
		data, mediaType = picture.Compact(pixels)
		file.Write(data)
	} else {
		p.err = cmp.Or(p.err, asPNG(pixels)(file))
	}
	source, err := modeler.WriteImage(p.doc, key.use, mediaType, file)
	p.err, p.textures[key] = cmp.Or(p.err, err), len(p.doc.Textures)
	p.doc.Textures = append(p.doc.Textures, &gltf.Texture{Source: new(source), Sampler: new(len(p.doc.Samplers))})
	p.doc.Samplers = append(p.doc.Samplers, sampler)
	return p.textures[key]
}
