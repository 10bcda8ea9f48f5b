package meshio

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// readPaints takes a document's materials and textures, and gathers their images from wherever they are.
func readPaints(doc *gltf.Document, folder string) (*gltf.Document, error) {
	paints := &gltf.Document{Materials: doc.Materials, Textures: doc.Textures, Samplers: doc.Samplers}
	if slices.Contains(doc.Materials, nil) || slices.Contains(doc.Textures, nil) || slices.Contains(doc.Samplers, nil) {
		return nil, errors.New("it is damaged: a material or a texture is empty")
	}
	paints.ExtensionsUsed = slices.DeleteFunc(slices.Clone(doc.ExtensionsUsed), notOfPaints)
	paints.ExtensionsRequired = slices.DeleteFunc(slices.Clone(doc.ExtensionsRequired), notOfPaints)
	total := 0
	for i, image := range doc.Images {
		data, err := readImage(doc, image, folder)
		if err != nil {
			return nil, fmt.Errorf("image %d: %w", i, err)
		}
		if err := picture.CheckLimit(data); err != nil {
			return nil, fmt.Errorf("image %d %w", i, err)
		}
		if total += len(data); total > userfile.MaxBytes {
			return nil, errors.New("its images are larger than the limit of 1 GiB")
		}
		kind := http.DetectContentType(data)
		if bytes.HasPrefix(data, []byte("\xabKTX 20")) {
			kind = "image/ktx2"
		} else if !strings.HasPrefix(kind, "image/") {
			kind = image.MimeType
		}
		if _, err := modeler.WriteImage(paints, image.Name, kind, bytes.NewBuffer(data)); err != nil {
			return nil, err
		}
	}
	return paints, nil
}

// notOfPaints tells the extensions that are used on something other than a material or a texture.
func notOfPaints(extension string) bool {
	return extension == "KHR_materials_variants" || !strings.Contains(extension, "_materials_") && !strings.Contains(extension, "_texture_")
}

func readImage(doc *gltf.Document, image *gltf.Image, folder string) ([]byte, error) {
	switch {
	case image.BufferView != nil:
		return modeler.ReadBufferView(doc, doc.BufferViews[*image.BufferView])
	case image.URI == "":
		return nil, errors.New("it has no data")
	}
	return readBuffer(image.URI, nil, folder)
}

// withPaints starts a document from a model's materials, and shares nothing with them that adding to it would change.
func withPaints(paints *gltf.Document) *gltf.Document {
	doc := gltf.NewDocument()
	if paints == nil {
		return doc
	}
	doc.Materials, doc.Textures, doc.Samplers, doc.Images = slices.Clip(paints.Materials), paints.Textures, paints.Samplers, paints.Images
	doc.ExtensionsUsed, doc.ExtensionsRequired, doc.BufferViews = paints.ExtensionsUsed, paints.ExtensionsRequired, slices.Clip(paints.BufferViews)
	if len(paints.Images) > 0 {
		data := slices.Clip(paints.Buffers[0].Data)
		doc.Buffers = []*gltf.Buffer{{Data: data, ByteLength: len(data)}}
	}
	return doc
}

// plainCloth is the material of a part that has none.
func plainCloth() *gltf.Material {
	return &gltf.Material{Name: "Cloth", DoubleSided: true, PBRMetallicRoughness: &gltf.PBRMetallicRoughness{
		BaseColorFactor: &[4]float64{0.42, 0.06, 0.07, 1}, MetallicFactor: new(0.0), RoughnessFactor: new(0.9),
	}}
}
