package meshio

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	flagOBJ = `mtllib my flag.mtl
v 0 0 0
v 1 0 0
v 1 1 0
v 0 1 0
vt 0 0
vt 1 0
vt 1 0.75
vt 0.5
vn 0 3 4
usemtl printed silk
f 1/1/1 2/2/1 3/3/1
usemtl Hem
f -4/-1 -2/-2 -1/-4
`
	flagMTL = "newmtl printed silk\r\nKd 0.8 0.8 0.8\r\nmap_Kd -s 1 1 1 C:\\Work\\print.png\r\n\r\nnewmtl Hem\r\n\tKd 0 0.5 2\r\nmap_Kd lost.png\r\n"
)

func TestAnOBJKeepsItsTextureCoordinatesNormalsAndMaterials(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, data := range map[string]string{"flag.obj": flagOBJ, "my flag.mtl": flagMTL, "print.png": picture.String()} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	m, err := ReadModel(filepath.Join(dir, "flag.obj"))
	if err == nil {
		m, err = modelOf(t, "flag.glb", written(t, m, Animation{}, true))
	}
	if err != nil {
		t.Fatal(err)
	}
	var uvs []mgl32.Vec2
	for _, corners := range m.Triangles {
		uvs = append(uvs, m.UVs[corners[0]], m.UVs[corners[1]], m.UVs[corners[2]])
	}
	if want := []mgl32.Vec2{{0, 1}, {1, 1}, {1, 0.25}, {0.5, 1}, {1, 0.25}, {0, 1}}; !slices.Equal(uvs, want) {
		t.Errorf("the corners are at %v in the picture, want %v", uvs, want)
	}
	wantNear(t, "normals", []mgl32.Vec3{m.Normals[0], m.Normals[5]}, []mgl32.Vec3{{0, 0.6, 0.8}, {0, 0, 1}}, 1e-6)
	silk, hem := m.Paints.Materials[m.Parts[0].Material], m.Paints.Materials[m.Parts[1].Material]
	if silk.Name != "printed silk" || silk.PBRMetallicRoughness.BaseColorTexture == nil || !bytes.Equal(m.Paints.Buffers[0].Data, picture.Bytes()) {
		t.Errorf("the first material is %+v", silk)
	}
	if surface := hem.PBRMetallicRoughness; surface.BaseColorTexture != nil || *surface.BaseColorFactor != [4]float64{0, 0.5, 1, 1} {
		t.Errorf("the second material is %+v", surface)
	}
	looks := Looks("flag.obj", []byte(flagOBJ), func(string) ([]byte, error) { return []byte(flagMTL), nil })
	if !slices.Equal(looks, []string{"lost.png", "my flag.mtl", "print.png"}) {
		t.Errorf("it is said to need %q", looks)
	}
}

func TestAnOBJNeedsNoMaterialFileButItsNumbersMustBeRight(t *testing.T) {
	if m, err := modelOf(t, "flag.obj", []byte(flagOBJ)); err != nil || len(m.Paints.Materials) != 2 {
		t.Errorf("alone, it gave %v", err)
	}
	for want, text := range map[string]string{
		"line 12: the face uses texture coordinate 9": with(flagOBJ, "3/3/1", "3/9/1"),
		"line 12: the face uses normal -2":            with(flagOBJ, "3/3/1", "3/3/-2"),
		"line 9: the coordinate":                      with(flagOBJ, "vt 0.5", "vt half"),
		"points but no faces":                         "v 0 0 0\n",
	} {
		if _, err := modelOf(t, "flag.obj", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestMaterialsAndPicturesAreLookedForBesideTheOBJ(t *testing.T) {
	for _, c := range []struct{ library, picture string }{
		{"my flag.mtl", "red 花 2.png"},
		{`"my flag.mtl"`, `"red 花 2.png"`},
		{`C:\Work\my flag.mtl`, "/home/ann/red 花 2.png"},
		{"./my flag.mtl", "-s 2 2.5 1 -o -0.5 0 -clamp on -imfchan r red 花 2.png"},
	} {
		looks := Looks("flag.obj", []byte("mtllib "+c.library), func(string) ([]byte, error) { return []byte("newmtl a\nmap_Kd " + c.picture), nil })
		if !slices.Equal(looks, []string{"my flag.mtl", "red 花 2.png"}) {
			t.Errorf("%v is said to need %q", c, looks)
		}
	}
}
