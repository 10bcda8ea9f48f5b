package fabric_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/assets"
	"github.com/pintuck-cloth/pintuck/fabric"
)

const twill = `{"weight_gsm": 162, "thickness_mm": 0.6, "stretch_n_per_m": {"warp": 70, "weft": 35},
 "shear_n_per_m": 44, "bending_un_m": {"warp": 2.6, "weft": 1.5}}`

func read(t *testing.T, text string) (fabric.Fabric, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "Twill.JSON")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return fabric.Read(path)
}

func with(keys string) string { return "{" + keys + ", " + twill[1:] }

func TestReadConvertsToSI(t *testing.T) {
	got, err := read(t, twill)
	want := fabric.Fabric{Name: "Twill", Density: 0.162, Thickness: 0.0006, Warp: 70, Weft: 35, Shear: 44,
		BendWarp: 2.6e-6, BendWeft: 1.5e-6, Friction: 0.4, Look: got.Look, Estimates: 1 << fabric.Friction}
	if err != nil || got != want {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestAFabricIsReadHoweverItIsSaved(t *testing.T) {
	text := with(`"name": "Sergé 斜纹"`)
	want, _ := read(t, text)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{"\ufeff" + text, wide, "\r\n" + strings.ReplaceAll(text, "\n", "\r\n\r\n"), strings.ReplaceAll(text, "weight_gsm", "Weight_GSM")} {
		if got, err := read(t, saved); err != nil || got != want || got.Name != "Sergé 斜纹" {
			t.Errorf("%.40q is read as %+v, %v", saved, got, err)
		}
	}
	if err := want.Set(fabric.Thickness, "0,8"); err != nil || want.Thickness != 0.0008 {
		t.Errorf("a decimal comma gives %v m, %v", want.Thickness, err)
	}
	if err := want.Set(fabric.WarpStretch, "1,200"); err == nil || !strings.Contains(err.Error(), "thousands or decimals") {
		t.Errorf("a comma that is ambiguous gives %v N/m, %v", want.Warp, err)
	}
}

func TestReadTakesOptionalKeys(t *testing.T) {
	for _, colour := range []string{`"colour": "#ff8000"`, `"Color": "FF8000"`} {
		got, err := read(t, with(colour+`, "name": "Crêpe <1>", "friction": 0, "sheen": "#fff", "roughness": 0.25, "gloss": 1, "mill": "x"`))
		if err != nil || got.Name != "Crêpe <1>" || got.Friction != 0 || got.Look.Roughness != 0.25 || got.Look.Gloss != 1 ||
			got.Look.Colour.Sub(mgl32.Vec3{1, 0.2159, 0}).Len() > 1e-3 || got.Look.Sheen != (mgl32.Vec3{1, 1, 1}) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestReadRefusesByFieldName(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(twill, `"weft": 35`, `"wfet": 35`, 1): "stretch_n_per_m.weft is missing",
		strings.Replace(twill, "44", "null", 1):               "shear_n_per_m is missing",
		strings.Replace(twill, "162", "0.162", 1):             "weight_gsm is 0.162, and must be between 1 and 10000",
		strings.Replace(twill, "2.6", "-2.6", 1):              "bending_un_m.warp is -2.6",
		strings.Replace(twill, "44", `"44"`, 1):               "line 2: shear_n_per_m should be a number, not text",
		with(`"friction": -1`):                                "friction is -1",
		with(`"colour": "red"`):                               `colour is "red"`,
		with(`"estimated": ["wieght"]`):                       `estimated names "wieght"`,
		twill[:60]:                                            "line 1: is cut off",
		`{"pattern": {}}`:                                     "is not a fabric file",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), "Twill.JSON: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryEmbeddedFabricIsListedAndLoads(t *testing.T) {
	files, err := fs.Glob(assets.Files, "fabrics/*.json")
	if err != nil || len(files) != len(fabric.Names()) {
		t.Errorf("files %v, %v; names %v", files, err, fabric.Names())
	}
	for _, name := range fabric.Names() {
		if f, ok := fabric.Builtin(strings.ToUpper(name)); !ok || f.Name != name {
			t.Errorf("%s: got %+v, %t", name, f, ok)
		}
	}
	if _, ok := fabric.Builtin("tweed"); ok {
		t.Error("found a fabric that is not built in")
	}
}

func TestEstimatesAreMarkedUntilTheyAreSet(t *testing.T) {
	f, err := read(t, with(`"friction": 0.3, "yarn_count": 30, "tags": "twill, wool", "estimated": ["Bending_un_m", "yarn_count", "stretch_n_per_m.weft"]`))
	if want := fabric.Estimates(1<<fabric.WarpBending | 1<<fabric.WeftBending | 1<<fabric.YarnCount | 1<<fabric.WeftStretch); err != nil ||
		f.Estimates != want || f.YarnCount != "30" || f.Tags != "twill, wool" {
		t.Fatalf("got %+v, %v", f, err)
	}
	if err := f.Set(fabric.WarpBending, "3.5"); err != nil || f.BendWarp != 3.5e-6 || f.Estimates.Has(fabric.WarpBending) || !f.Estimates.Has(fabric.WeftBending) {
		t.Errorf("got %+v, %v", f, err)
	}
	for _, text := range []string{"NaN", "-1", "1e99", "soft", ""} {
		if before := f; f.Set(fabric.WeftBending, text) == nil || f != before {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestAnEncodedFabricReadsBackTheSame(t *testing.T) {
	for _, name := range fabric.Names() {
		f, _ := fabric.Builtin(name)
		if f.Fibre == "" || f.About == "" || f.Tags == "" || !f.Estimates.Has(fabric.Friction) {
			t.Errorf("%s is not fully described: %+v", name, f)
		}
		if got, err := read(t, string(f.Encode())); err != nil || got != f {
			t.Errorf("got %+v, %v\nwant %+v", got, err, f)
		}
	}
}
