package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// importOneOfEach imports a file for each kind that has one, and then removes the files.
func importOneOfEach(t *testing.T, l *Library) (all []Module) {
	t.Helper()
	skirt := must(os.ReadFile("testdata/straight_skirt.json"))(t)
	for _, file := range []struct {
		name string
		data []byte
		as   Hint
		want Kind
	}{
		{"straight_skirt_specification.json", skirt, Hint{}, Styles},
		{"skirt.json", skirt, Hint{Name: "Straight", Slot: new(parts.Skirt), Tags: []string{"mine"}}, Parts},
		{"cloth.JSON", must(os.ReadFile("testdata/twill.json"))(t), Hint{}, Fabrics},
		{"Ana.csv", []byte("height,bust,waist,hip\n168,90,72,98\n"), Hint{}, Bodies},
		{"logo.png", smallPNG(t), Hint{}, Prints},
	} {
		path := write(t, file.name, file.data)
		m := must(l.Import(path, file.as))(t)
		if succeed(t, os.Remove(path)); m.Kind != file.want {
			t.Errorf("%s became one of the %s", file.name, m.Kind)
		}
		all = append(all, m)
	}
	return all
}

func TestAnExportCarriesAllThatItNeeds(t *testing.T) {
	from, to := open(t, t.TempDir()), open(t, t.TempDir())
	modules := importOneOfEach(t, from)
	for _, id := range []string{"style-blouse", "sleeve-puff", "sleeve-none", "body-tall-man", "accessory-belt", "print-anchor"} {
		modules = append(modules, must(from.Module(id))(t))
	}
	for _, m := range modules {
		path := filepath.Join(t.TempDir(), m.FileName())
		succeed(t, from.Export(m.ID, path))
		succeed(t, os.RemoveAll(filepath.Join(xdg.CacheHome, "pintuck")))
		got := must(to.Import(path, Hint{}))(t)
		sc := wearing(t, to, got.ID)
		succeed(t, must(to.entry(got.ID))(t).content.check())
		if !strings.HasPrefix(got.Name, m.Name) || got.Kind != m.Kind || got.Group != m.Group || got.About != m.About || got.Detail != m.Detail ||
			!slices.Equal(got.Tags, m.Tags) || !to.Worn(got, sc, Target{}) {
			t.Errorf("got %+v\nwant %+v", got, m)
		}
		if want := wearing(t, from, m.ID); m.Kind != Accessories && !sc.Equal(want) { // which carries its new name
			t.Errorf("%s: got %+v\nwant %+v", m.Name, sc, want)
		}
	}
}

func TestAnotherPintuckKnowsWhatIsWorn(t *testing.T) {
	dir := t.TempDir()
	one, other := open(t, dir), open(t, dir)
	importOneOfEach(t, one)
	for _, m := range own(t, other) {
		if !other.Worn(m, wearing(t, one, m.ID), Target{}) || other.Worn(m, scene.Default(), Target{}) {
			t.Errorf("%+v", m)
		}
	}
}

func TestAPartAndAPrintAreWornUnderTheirModulesNames(t *testing.T) {
	l := open(t, t.TempDir())
	for _, m := range importOneOfEach(t, l) {
		m = must(l.Edit(m.ID, m.Revision, map[string]string{"name": "Spring / tulip"}))(t)
		g := wearing(t, l, m.ID).Garments[0]
		if m.Kind == Parts && scene.Stem(g.Parts[parts.Skirt].Part) != "Spring_tulip" || m.Kind == Prints && scene.Stem(g.Prints[0].Source) != "Spring_tulip" {
			t.Errorf("the %s is worn as %+v", m.Kind.One(), g)
		}
	}
}

func TestBadFilesAreRefusedByName(t *testing.T) {
	l := open(t, t.TempDir())
	sound := must(l.Exported("sleeve-puff"))(t)
	withCard := func(text string) []byte {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		succeed(t, pack(archive, cardFile, []byte(text)))
		succeed(t, archive.Close())
		return out.Bytes()
	}
	for _, bad := range []struct {
		name, data, reason string
	}{
		{"a" + Extension, string(sound[:len(sound)/2]), "is damaged or cut off"},
		{"b" + Extension, strings.Replace(string(sound), "Puff", "Huff", 1), `"module.json" is damaged`},
		{"c" + Extension, string(withCard(`{"version": 2, "kind": 7}`)), "is from a newer Pintuck"},
		{"d" + Extension, string(withCard(`{"version": 1, "kind": "hats"}`)), `module.json: there is no kind of module named "hats"`},
		{"e" + Extension, string(withCard(`{"version": 1, "kind": "parts", "group": "tail"}`)), `module.json: there is no slot named "tail"`},
		{"f" + Extension, string(withCard(`{"version": 1, "kind": "prints"}`)), "is not an exported module: it has no content.pintuck"},
		{"g" + Extension, string(withCard(strings.Repeat(" ", 2<<20))), "module.json is over the limit"},
		{"notes.doc", "x", "not a kind of file that the library takes"},
		{"a b.json", `{"a": 1}`, "is not a fabric file"},
		{"pattern.json", `{"pattern": {}}`, ""},
		{"empty.png", "", "is empty"},
		{"text.jpg", "text", "is not a PNG or JPEG"},
		{"model.npz", "text", ""},
		{"scan.obj", "v 1 2", ""},
	} {
		_, err := l.Import(write(t, bad.name, []byte(bad.data)), Hint{})
		refused(t, err, bad.name+": "+bad.reason)
		if _, err = l.ImportFrom(bad.name, strings.NewReader(bad.data), Hint{}); err == nil || !strings.HasPrefix(err.Error(), bad.name+": "+bad.reason) {
			t.Errorf("as an upload, got %v", err)
		}
	}
	_, err := l.Import("testdata/twill.json", Hint{Slot: new(parts.Sleeve)})
	refused(t, err, "is not a pattern")
	if left := must(filepath.Glob(filepath.Join(l.Dir(), "upload-*")))(t); len(own(t, l)) > 0 || len(left) > 0 {
		t.Errorf("something was kept: %v", left)
	}
}

func moduleOf(t testing.TB, folder string, card, content []byte) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	succeed(t, errors.Join(pack(archive, folder+cardFile, card), pack(archive, folder+sceneFile, content), archive.Close()))
	return out.Bytes()
}

func TestAModuleThatWasEditedAndZippedAgainIsImported(t *testing.T) {
	card := "\ufeff{\"version\": 1,\r\n\"kind\": \"fabrics\", \"name\": \"斜纹 é\"}\r\n"
	l := open(t, t.TempDir())
	m := must(l.Import(write(t, "斜 1.PINTUCK-MODULE", moduleOf(t, "My cloth/", []byte(card), []byte(`{"garments": {"source": "dress", "fabric": "denim"}}`))), Hint{}))(t)
	denim, _ := fabric.Builtin("denim")
	if got := must(fabric.Read(wearing(t, l, m.ID).Garments[0].Fabric))(t); got.Name != "斜纹 é" || got.Density != denim.Density {
		t.Errorf("got %+v", got)
	}
}

func FuzzExportedModule(f *testing.F) {
	for _, kind := range Kinds() {
		f.Add([]byte(`{"version": 1, "kind": "`+kind.String()+`", "group": "sleeve", "name": "a", "tags": ["b"]}`),
			[]byte(`{"body": "man", "garments": {"source": "dress", "fabric": "denim", "parts": {"sleeve": "puff"}, "prints": "dots"}}`))
	}
	f.Fuzz(func(t *testing.T, card, content []byte) {
		e, err := decodeExported("a"+Extension, moduleOf(t, "", card, content))
		if err == nil && e.tidy() == nil {
			e.fields()
			must(decode(e.Module, e.Name, must(encode(e.content))(t)))(t)
		}
	})
}
