package export

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/lucasb-eyer/go-colorful"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/fabric"
)

const sheenExtension = "KHR_materials_sheen"

type sheen struct {
	Colour    mgl32.Vec3 `json:"sheenColorFactor"`
	Roughness float32    `json:"sheenRoughnessFactor"`
}

// paintbox adds materials to a glTF document, and each of their pictures once.
type paintbox struct {
	doc      *gltf.Document
	textures map[texture]int
	err      error // the first
}

// texture is a picture that is placed, or else repeats on a ground of some colour.
type texture struct {
	picture *image.RGBA
	placed  bool
	ground  mgl32.Vec3 // linear RGB
}

func (p *paintbox) addMaterial(coat drape.Coat) int {
	look := coat.Look
	surface := &gltf.PBRMetallicRoughness{
		BaseColorFactor: &[4]float64{float64(look.Colour[0]), float64(look.Colour[1]), float64(look.Colour[2]), 1},
		MetallicFactor:  new(0.0),
		RoughnessFactor: new(float64(look.Roughness)),
	}
	m := &gltf.Material{Name: coat.Name, DoubleSided: true, PBRMetallicRoughness: surface}
	switch coat.Stuff {
	case fabric.Woven:
		// glTF's roughness is that of a highlight, which matt cloth does not have.
		surface.RoughnessFactor = new(float64(1 + look.Gloss*(look.Roughness-1)))
		m.Extensions = gltf.Extensions{sheenExtension: sheen{look.Sheen.Mul(1 - look.Gloss), look.Roughness}}
	case fabric.Metal:
		surface.MetallicFactor = new(1.0)
	case fabric.Polished:
	}
	if printed := coat.Print; printed.Picture != nil {
		surface.BaseColorFactor = nil
		surface.BaseColorTexture = &gltf.TextureInfo{Index: p.texture(texture{printed.Picture, printed.Placed, look.Colour})}
		if m.Extensions = nil; printed.Placed { // the ground's sheen would tint the print
			m.AlphaMode = gltf.AlphaBlend
		}
		if printed.Relief != nil {
			m.NormalTexture = &gltf.NormalTexture{Index: new(p.texture(texture{picture: printed.Relief, placed: printed.Placed}))}
		}
	}
	p.doc.Materials = append(p.doc.Materials, m)
	return len(p.doc.Materials) - 1
}

func (p *paintbox) texture(t texture) int {
	if index, added := p.textures[t]; added {
		return index
	}
	picture, sampler := t.picture, &gltf.Sampler{WrapS: gltf.WrapClampToEdge, WrapT: gltf.WrapClampToEdge}
	if !t.placed {
		picture, sampler = image.NewRGBA(t.picture.Rect), &gltf.Sampler{WrapS: gltf.WrapRepeat, WrapT: gltf.WrapRepeat}
		ground := colorful.LinearRgb(float64(t.ground[0]), float64(t.ground[1]), float64(t.ground[2]))
		draw.Draw(picture, picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
		draw.Draw(picture, picture.Rect, t.picture, image.Point{}, draw.Over)
	}
	var file bytes.Buffer
	encodeErr := asPNG(picture)(&file)
	source, err := modeler.WriteImage(p.doc, "", "image/png", &file)
	p.err = cmp.Or(p.err, encodeErr, err)
	p.textures[t] = len(p.doc.Textures)
	p.doc.Textures = append(p.doc.Textures, &gltf.Texture{Source: new(source), Sampler: new(len(p.doc.Samplers))})
	p.doc.Samplers = append(p.doc.Samplers, sampler)
	return p.textures[t]
}
