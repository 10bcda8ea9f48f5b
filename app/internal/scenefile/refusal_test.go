package scenefile

import (
	"archive/zip"
	"bytes"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// refused checks that a file does not open, that one line names it and the cause, and that it stays as it was.
func refused(t *testing.T, name, contents, want string) {
	t.Helper()
	path := write(t, filepath.Join(t.TempDir(), name), contents)
	_, err := Open(path)
	if err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("%.70q: got %v, want %q", contents, err, want)
	}
	if after, _ := os.ReadFile(path); string(after) != contents {
		t.Errorf("%.70q was changed", contents)
	}
}

func TestAFaultInTheTextIsNamedWithItsPlace(t *testing.T) {
	garment := func(keys string) string { return `{"garments": [{"source": "dress", ` + keys + `}]}` }
	for text, want := range map[string]string{
		`{"hats": [], "version": 999}`:                                 "saved by a newer Pintuck, in format version 999",
		`{"version": 1.5}`:                                             "version: should be a whole number",
		"{\n\"room\": {\n\"wind\": 2}}":                                `line 3: room: has an unknown key "wind"; the keys are wind_m_per_s, wind_from_deg`,
		`{"spacing_mm": 10, "Spacing_MM": 20}`:                         "is given twice",
		"{\n\"spacing_mm\": 0.02}":                                     "line 2: spacing_mm: must be from 2 to 100, not 0.02",
		`{"spacing_mm": "NaN"}`:                                        `should be a number, not "NaN"`,
		`{"spacing_mm": 1e999}`:                                        "should be a number",
		`{"spacing_mm": "1,250"}`:                                      `should be a number, not "1,250"`,
		`{"body_hidden": "maybe"}`:                                     "should be true or false",
		`{"garments": []}`:                                             "needs at least one garment",
		`{"garments": [null]}`:                                         "garments[0]: should be an object",
		`{"garments": [{"fabric": "denim"}]}`:                          `garments[0]: needs a "source"`,
		`{"garments": "frock"}`:                                        `no garment named "frock"; the built-in ones are`,
		`{"garments": "gone.json"}`:                                    "gone.json: no such file",
		`{"body": "160/68Q"}`:                                          `body.source: size "160/68Q"`,
		`{"body": "/models/female.npz"}`:                               "the SMPL model /models/female.npz is missing",
		`{"body": {"row": 0}}`:                                         "body.row: must be from 1",
		`{"body": {"measurements_cm": {"waist": 0.7}}}`:                "body.measurements_cm.waist: must be from 25",
		`{"body": {"betas": [0, 111]}}`:                                "must be from -100 to 100",
		`{"pose": "flying"}`:                                           `no pose called "flying"`,
		`{"pose": {"joints_deg": {"neck": [1, 2]}}}`:                   "has 2 numbers, and needs 3",
		`{"pose": {"joints_deg": {"neck": []}}}`:                       "has 0 numbers, and needs 3",
		`{"pins": [{"layer": 2, "piece": "front"}]}`:                   "pins[0].layer: must be from 1 to 1, not 2",
		`{"pins": [{"piece": "front", "on_body": true}]}`:              "must add up to 1",
		`{"pins": [{"piece": "a"}, {"piece": "b", "id": 1}]}`:          "an earlier pin also has the id 1",
		`{"current_version": "B", "versions": [{"name": "A"}]}`:        `no version is called "B"`,
		`{"versions": [{"name": "A"}, {"name": "A"}]}`:                 "versions[1].name: an earlier version",
		`{"versions": [{"name": "A", "versions": []}]}`:                `versions[0]: has an unknown key "versions"`,
		garment(`"colour": "red"`):                                     `garments[0].colour: should be a colour such as`,
		garment(`"parts": {"sleeve": "wing"}`):                         `garments[0].parts.sleeve.source: there is no sleeve named "wing"`,
		garment(`"accessories": [{"kind": "hat"}]`):                    "it is one of buttons, zip",
		garment(`"accessories": ["hat"]`):                              `needs a "kind", or the name of a built-in accessory`,
		garment(`"elastic_percent": {"waist": 70}`):                    "must be from 0 to 60",
		`{"garments": [` + strings.Repeat(`"dress",`, 8) + `"dress"]}`: "has 9, which is over the limit of 8",
		strings.Repeat("[", 65):                                        "nested deeper than the limit",
		"{\"body\":\n":                                                 "is cut off",
		`[]`:                                                           "the scene: should be an object",
		"":                                                             "is empty",
	} {
		refused(t, "scene.json", text, want)
	}
}

func TestADamagedArchiveIsRefusedAndNothingOfItIsStashed(t *testing.T) {
	cache := xdg.CacheHome
	xdg.CacheHome = t.TempDir()
	defer func() { xdg.CacheHome = cache }()
	outside := write(t, filepath.Join(t.TempDir(), "mine.json"), "{}")
	zipOf := func(text string, more ...entry) string {
		return string(must(pack(append(more, entry{textName, []byte(text)}, entry{"tweed.json", []byte("{}")})))(t))
	}
	draped := func(spoil func(*scene.DrapedPiece), cut int) string {
		d := scrap(1)
		spoil(&d.Pieces[0])
		data := encodeDrape(d)
		return zipOf(`{"garments": {"source": "dress", "fabric": "tweed.json"}, "drape": "d"}`, entry{"d", data[:len(data)-cut]})
	}
	var bomb bytes.Buffer
	promising := zip.NewWriter(&bomb)
	for _, name := range []string{"a", "b"} {
		must(promising.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: 600 << 20}))(t)
	}
	if err := promising.Close(); err != nil {
		t.Fatal(err)
	}
	for contents, want := range map[string]string{
		"\x89PNG":                             "is damaged or is not a scene",
		zipOf("{}")[:100]:                     "is damaged or cut off",
		string(must(pack(nil))(t)):            `does not hold "scene.json"`,
		zipOf("{}", entry{textName, nil}):     "twice",
		bomb.String():                         "limit of 1 GiB",
		zipOf(strings.Repeat(" ", 17<<20)):    "limit of 16 MiB",
		zipOf(`{"version": 7}`):               ".pintuck: was saved by a newer Pintuck",
		zipOf(`{"garments": "files/a.json"}`): `scene.json: line 1: garments[0].source: the scene does not hold "files/a.json"`,
		zipOf(`{"garments": "` + filepath.ToSlash(outside) + `"}`):                     "the scene does not hold",
		zipOf(`{"body": "me.obj"}`, entry{"me.obj", nil}):                              `"me.obj" is empty`,
		zipOf(`{"drape": "tweed.json"}`):                                               "is not a drape",
		draped(func(*scene.DrapedPiece) {}, 1):                                         "is cut off in piece 1",
		draped(func(p *scene.DrapedPiece) { p.Garment = 1 }, 0):                        "is of layer 2",
		draped(func(p *scene.DrapedPiece) { p.Triangles[0][2] = 3 }, 0):                "a corner that is not there",
		draped(func(p *scene.DrapedPiece) { p.Points[1][0] = float32(math.NaN()) }, 0): "not a number",
	} {
		refused(t, "summer.pintuck", contents, want)
	}
	if stashed, _ := os.ReadDir(xdg.CacheHome); len(stashed) > 0 {
		t.Errorf("the cache holds %v", stashed)
	}
}

func TestNoChangedByteOpensAsAnotherScene(t *testing.T) {
	sc := edited(scene.SetFabric(0, must(Stash("tweed.json", []byte("{}")))(t))).Draped(scrap(1))
	data := must(Encode(sc))(t)
	for at := range data {
		damaged := bytes.Clone(data)
		damaged[at] ^= 1 << (at % 8)
		for _, damaged := range [][]byte{damaged, data[:at]} {
			if got, err := Decode("a.pintuck", damaged); err == nil && !reflect.DeepEqual(got, sc) {
				t.Fatalf("with damage at byte %d it opened as %+v", at, got)
			}
		}
	}
}

func TestASceneThatCouldNotBeOpenedIsNotWritten(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "a.pintuck"), "earlier")
	err := new(Copies).Save(path, edited(scene.SetWind(float32(math.NaN()))))
	if text, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "room.wind_m_per_s") || string(text) != "earlier" {
		t.Errorf("got %v, and the file holds %.20q", err, text)
	}
}
