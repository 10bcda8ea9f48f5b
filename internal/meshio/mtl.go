package meshio

import (
	"bytes"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// folderReader reads a file by its path, with slashes, within a model's folder.
type folderReader func(name string) ([]byte, error)

// mtlMaterial is as much of an OBJ's material as cloth needs.
type mtlMaterial struct {
	colour  *mgl32.Vec3 // linear
	picture string      // within the model's folder
}

// mostLibraries is how many of an OBJ's material files are read.
const mostLibraries = 16

// readMaterials returns those of an OBJ by name, and the files that they are in. A mesh is often passed on without them, so that is no error.
func readMaterials(obj []byte, read folderReader) (materials map[string]mtlMaterial, libraries []string) {
	materials = map[string]mtlMaterial{}
	var tried []string
	for line := range statements(obj) {
		if !line.is("mtllib") {
			continue
		}
		name, local := fileBeside(".", string(line.rest))
		if !local || slices.Contains(tried, name) || len(tried) == mostLibraries {
			continue
		}
		tried = append(tried, name)
		if text, err := read(name); err == nil {
			libraries = append(libraries, name)
			parseMTL(userfile.Text(text), path.Dir(name), materials)
		}
	}
	return materials, libraries
}

// fileBeside returns the path within the model's folder of a file that is named from one of its folders.
// Of a path that leads elsewhere, as to its maker's disk, only the last part is kept.
func fileBeside(folder, written string) (name string, ok bool) {
	name, local := bufferFile(strings.Trim(written, " \t\""))
	if !local || strings.Contains(name, ":") {
		name = path.Base(name)
	}
	return bufferFile(path.Join(folder, name))
}

// mapOptions come before the name of a picture, as in "-s 2 2 1 -clamp on".
var mapOptions = regexp.MustCompile(`^(-(imfchan|type|colorspace)\s+\S+\s+|-[a-z]+\s+((on|off|[-+.,\d]+(e[-+]?\d+)?)\s+)*)+`)

func parseMTL(text []byte, folder string, into map[string]mtlMaterial) {
	name := ""
	for line := range statements(text) {
		m, value := into[name], string(bytes.TrimSpace(line.rest))
		switch {
		case line.is("newmtl"):
			name, m = value, mtlMaterial{}
		case line.is("Kd"):
			if colour, err := parsePoint(line.rest); err == nil {
				m.colour = &colour
			}
		case line.is("map_Kd"):
			if file, local := fileBeside(folder, mapOptions.ReplaceAllString(value, "")); local {
				m.picture = file
			}
		}
		into[name] = m
	}
}

// paint gives the model's parts the materials that they number among names. Those that cannot be found become plain cloth.
func (m *Model) paint(names []string, obj []byte, read folderReader) (err error) {
	materials, _ := readMaterials(obj, read)
	m.Paints = &gltf.Document{}
	textures := map[string]*gltf.TextureInfo{"": nil}
	for i, part := range m.Parts {
		name, material := names[part.Material], plainCloth()
		found, surface := materials[name], material.PBRMetallicRoughness
		if name != "" {
			material.Name = name
		}
		if c := found.colour; c != nil {
			for k, value := range c {
				surface.BaseColorFactor[k] = float64(mgl32.Clamp(value, 0, 1))
			}
		}
		if _, tried := textures[found.picture]; !tried && m.UVs != nil {
			if textures[found.picture], err = m.addTexture(found.picture, read); err != nil {
				return err
			}
		}
		if surface.BaseColorTexture = textures[found.picture]; surface.BaseColorTexture != nil {
			surface.BaseColorFactor = nil
		}
		m.Parts[i].Material, m.Paints.Materials = i, append(m.Paints.Materials, material)
	}
	return nil
}

// addTexture returns nil unless the file is a picture of a kind that glTF takes.
func (m *Model) addTexture(name string, read folderReader) (*gltf.TextureInfo, error) {
	data, err := read(name)
	kind := http.DetectContentType(data)
	if err != nil || kind != "image/png" && kind != "image/jpeg" || len(m.Paints.Buffers) > 0 && m.Paints.Buffers[0].ByteLength+len(data) > userfile.MaxBytes {
		return nil, nil //nolint:nilerr // a mesh is often passed on without its pictures
	}
	if err := picture.CheckLimit(data); err != nil {
		return nil, fmt.Errorf("%.120s %w", name, err)
	}
	image, _ := modeler.WriteImage(m.Paints, path.Base(name), kind, bytes.NewBuffer(data)) // a buffer cannot fail
	m.Paints.Textures = append(m.Paints.Textures, &gltf.Texture{Source: new(image)})
	return &gltf.TextureInfo{Index: len(m.Paints.Textures) - 1}, nil
}

// libraryLines returns the lines of an OBJ that name material files, without a copy of all its text.
func libraryLines(obj []byte) (kept []byte) {
	for text := range userfile.Passages(bytes.NewReader(obj)) {
		for line := range statements(text) {
			if line.is("mtllib") {
				kept = fmt.Appendf(kept, "mtllib%s\n", line.rest)
			}
		}
	}
	return kept
}

// Looks lists the files that ReadModel reads besides Read's Companions: materials and pictures. Some may be missing.
// Their paths, like those that read is given, have slashes and lie within the model's folder.
func Looks(file string, data []byte, read func(name string) ([]byte, error)) (names []string) {
	if strings.EqualFold(path.Ext(file), ".obj") {
		var materials map[string]mtlMaterial
		materials, names = readMaterials(libraryLines(data), read)
		for _, m := range materials {
			if m.picture != "" {
				names = append(names, m.picture)
			}
		}
	}
	slices.Sort(names)
	return append(slices.Compact(names), localFiles(linksOf(file, data).Images)...)
}
