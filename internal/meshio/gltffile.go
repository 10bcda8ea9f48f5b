package meshio

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// The sizes of the headers in a .glb file, bytes.
const glbHeader, chunkHeader = 12, 8

// base64Mark comes before the data that is embedded in a URI.
const base64Mark = ";base64,"

var errLargeBuffers = errors.New("its buffers are larger than the limit of 1 GiB")

// compressions names the extensions that hide a mesh from this reader.
var compressions = map[string]string{
	"KHR_draco_mesh_compression": "Draco", "EXT_meshopt_compression": "meshopt", "KHR_meshopt_compression": "meshopt",
}

// readGLTF unpacks the file itself, because gltf.Decoder takes whatever memory a file asks for.
// parse keeps in place the name of what it is reading.
func readGLTF[T Mesh | Model](path string, parse func(doc *gltf.Document, place *string) (*T, error)) (*T, error) {
	text, err := readTextOrBytes(path, checkGLTF)
	if err != nil {
		return nil, err
	}
	return decodeGLTF(path, text, parse)
}

func decodeGLTF[T Mesh | Model](path string, text []byte, parse func(*gltf.Document, *string) (*T, error)) (_ *T, err error) {
	var packed []byte
	if isGLB(text) {
		if text, packed, err = splitGLB(text); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	var doc gltf.Document
	if err := userfile.DecodeJSON(path, text, &doc); err != nil {
		return nil, err
	}
	mesh, err := parseGLTF(&doc, packed, filepath.Dir(path), parse)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return mesh, nil
}

func isGLB(data []byte) bool { return bytes.HasPrefix(data, []byte("glTF")) }

// splitGLB returns the first two chunks: the JSON, and the binary data if there is any.
func splitGLB(data []byte) (text, packed []byte, err error) {
	if len(data) < glbHeader+chunkHeader {
		return nil, nil, errors.New("it is cut off")
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("it is glTF %d, and only glTF 2 is read", version)
	}
	data = data[glbHeader:]
	var chunks [2][]byte
	for i := 0; i < len(chunks) && len(data) >= chunkHeader; i++ {
		length := int64(binary.LittleEndian.Uint32(data))
		if data = data[chunkHeader:]; length > int64(len(data)) {
			return nil, nil, fmt.Errorf("it is cut off: a chunk promises %d bytes and has %d", length, len(data))
		}
		chunks[i], data = data[:length], data[length:]
	}
	return bytes.TrimRight(chunks[0], "\x00"), chunks[1], nil
}

func parseGLTF[T Mesh | Model](doc *gltf.Document, packed []byte, folder string, parse func(*gltf.Document, *string) (*T, error)) (mesh *T, err error) {
	// A document is a web of indices and offsets, most of which the library follows unchecked.
	place := "the scene"
	defer func() {
		if recover() != nil {
			mesh, err = nil, fmt.Errorf("it is damaged: %s refers to something that is not there", place)
		}
	}()
	for _, extension := range doc.ExtensionsRequired {
		if name, ok := compressions[extension]; ok {
			return nil, fmt.Errorf("it is compressed with %s (%s); export it without compression", name, extension)
		}
	}
	if err := checkDocument(doc); err != nil {
		return nil, err
	}
	total := 0
	for i, buffer := range doc.Buffers {
		if buffer.Data, err = readBuffer(buffer.URI, packed, folder); err != nil {
			return nil, fmt.Errorf("buffer %d: %w", i, err)
		}
		if len(buffer.Data) < buffer.ByteLength {
			return nil, fmt.Errorf("buffer %d is cut off: it promises %d bytes and has %d", i, buffer.ByteLength, len(buffer.Data))
		}
		if total += len(buffer.Data); total > userfile.MaxBytes {
			return nil, errLargeBuffers
		}
	}
	return parse(doc, &place)
}

func parseGLTFMesh(doc *gltf.Document, place *string) (*Mesh, error) {
	scene := newGLTFScene(doc)
	if err := scene.gather(); err != nil {
		return nil, err
	}
	mesh := &Mesh{placeName: "face"}
	for _, part := range scene.parts {
		*place = fmt.Sprintf("mesh %d", part.mesh)
		if err := mesh.addPrimitive(doc, part); err != nil {
			return nil, fmt.Errorf("%s: %w", *place, err)
		}
	}
	return mesh, mesh.dropUnreal()
}

func readBuffer(uri string, packed []byte, folder string) ([]byte, error) {
	if uri == "" {
		return packed, nil
	}
	if _, encoded, ok := strings.Cut(uri, base64Mark); ok && strings.HasPrefix(uri, "data:") {
		return base64.StdEncoding.DecodeString(encoded)
	}
	name, ok := bufferFile(uri)
	if !ok {
		return nil, fmt.Errorf("%.60q is not a file in the model's folder; export it as one .glb", uri)
	}
	return userfile.ReadBytes(filepath.Join(folder, name))
}

// bufferFile returns the path, with slashes, that a URI has within the model's folder.
func bufferFile(uri string) (name string, ok bool) {
	name = strings.ReplaceAll(uri, `\`, "/")
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	return filepath.ToSlash(filepath.Clean(name)), !strings.Contains(name, "://") && filepath.IsLocal(name)
}

// Companions lists the other files that Read needs for the file at path, which holds data.
// Their paths have slashes, and lie within its folder.
func Companions(path string, data []byte) []string { return localFiles(linksOf(path, data).Buffers) }

type gltfLink struct{ URI string }

// linksOf returns none for a file that is not glTF.
func linksOf(path string, data []byte) (links struct{ Buffers, Images []gltfLink }) {
	if extension := strings.ToLower(filepath.Ext(path)); extension != ".gltf" && extension != ".glb" {
		return links
	}
	if isGLB(data) {
		data, _, _ = splitGLB(data)
	}
	_ = userfile.DecodeJSON(path, withoutEmbedded(bytes.NewReader(data)), &links) // Read will say what is wrong
	return links
}

func localFiles(links []gltfLink) (names []string) {
	for _, link := range links {
		if name, ok := bufferFile(link.URI); ok && !strings.HasPrefix(link.URI, "data:") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
