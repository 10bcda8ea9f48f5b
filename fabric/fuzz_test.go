package fabric

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/fabric/texture"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

// isSound checks that a fabric which was accepted can be written, and is then read as itself.
func isSound(t *testing.T, f Fabric) {
	again, err := parse("again.json", f.Encode())
	if err != nil {
		t.Fatalf("%v, in\n%.2000s", err, f.Encode())
	}
	for p := Weight; p <= Friction; p++ {
		if again.Text(p) != f.Text(p) || again.Estimates.Has(p) != f.Estimates.Has(p) {
			t.Errorf("%s was %s, and is read again as %s", p, f.Marked(p), again.Marked(p))
		}
	}
}

const pulled = `{"S2": {"length": 10, "width": 5, "samplesTree": [[9.9, 3, 10.2, 206]]}}`

const testerFile = `{"raw_data": {"M": 210, "L": ` + pulled + `, "W": ` + pulled + `, "B": ` + pulled + `}, "custom": {"browzwear": {"thickness": "0,4", "bend": {"length": 120}}}}`

func FuzzFabricFile(f *testing.F) {
	denim, _ := Builtin("denim")
	f.Add(denim.Encode())
	f.Add([]byte(testerFile))
	denim.Colourways = "Navy #1f2a48"
	f.Add(denim.Scanned(texture.FromColours(image.NewGray(image.Rect(0, 0, 4, 4)), mgl32.Vec2{0.01, 0.01})).Encode())
	f.Fuzz(func(t *testing.T, text []byte) {
		if read, err := parse("a.json", text); err == nil {
			isSound(t, read)
		}
	})
}

func FuzzU3M(f *testing.F) {
	f.Add([]byte(`{"schema": "1.1", "material": {"name": "a", "physics": {"weight": 90, "devices": {"fab": "b"}, "composition": {"parts": [{"ratio": 1, "type": "Wool"}]}},
		"back": {"basecolor": {"constant": {"r": 0.5}}}, "front": {"roughness": {"constant": 0.3}, "anisotropy_value": {"constant": 1},
		"alpha": {"texture": {"factor": 0.5, "offset": 0.2, "image": {"path": "a", "dpi": 12}}}, "normal": {"texture": {"image": {"path": "a", "dpi": {"x": 9, "y": 9}}}},
		"basecolor": {"texture": {"factor": {"r": 1, "g": 0.5}, "image": {"path": "a", "width": 80, "height": 40, "repeat": {"mode": "mirror_x", "rotation": 90}}}}}}}`), []byte(testerFile))
	tile := picture.PNG(image.NewGray(image.Rect(0, 0, 4, 2)), 1)
	f.Fuzz(func(t *testing.T, text, physics []byte) {
		im := u3mImport{path: "a.u3m", readFile: fstest.MapFS{"a": {Data: tile}, "b": {Data: physics}}.ReadFile}
		if read, err := im.parse(text); err == nil {
			isSound(t, read)
		}
	})
}

func FuzzTypedProperty(f *testing.F) {
	f.Add(uint8(Weight), "162,5")
	f.Add(uint8(ColourwayList), "Navy=1f2a48; #fff")
	f.Add(uint8(Weave), "2/1 twill")
	f.Add(uint8(BackColour), "#000")
	denim, _ := Builtin("denim")
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		if edited := denim; edited.Set(Properties()[int(which)%len(Properties())], text) == nil {
			isSound(t, edited)
		}
	})
}
