package library

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// TestMain keeps the tests out of the user's own folders.
func TestMain(m *testing.M) {
	if dir := os.Getenv(writerVariable); dir != "" {
		writeUntilKilled(dir)
	}
	cache, err := os.MkdirTemp("", "pintuck-cache-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	xdg.CacheHome = cache
	m.Run()
}

// must returns a function that gives the value, or ends the test.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		succeed(t, err)
		return value
	}
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want an error that says %q", err, reason)
	}
}

func open(t testing.TB, dir string) *Library {
	t.Helper()
	l := must(Open(dir))(t)
	t.Cleanup(func() { _ = l.Close() })
	return l
}

func write(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	succeed(t, os.WriteFile(path, data, 0o600))
	return path
}

func smallPNG(t *testing.T) []byte {
	var data bytes.Buffer
	succeed(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 4, 4))))
	return data.Bytes()
}

func after(sc scene.Scene, edits ...scene.Edit) scene.Scene {
	history := scene.NewHistory(sc)
	for _, edit := range edits {
		history.Do(edit)
	}
	return history.Scene()
}

func wearing(t *testing.T, l *Library, id string) scene.Scene {
	t.Helper()
	return after(scene.Default(), must(l.Wear(id))(t)(Target{}))
}

func ids(modules []Module) (ids []string) {
	for _, m := range modules {
		ids = append(ids, m.ID)
	}
	return ids
}

func own(t *testing.T, l *Library) (all []Module) {
	t.Helper()
	for _, kind := range Kinds() {
		all = append(all, slices.DeleteFunc(must(l.Find(kind, ""))(t), func(m Module) bool { return !m.Own })...)
	}
	return all
}

func fieldOf(t *testing.T, l *Library, id, key string) Field {
	t.Helper()
	fields := must(l.Fields(id))(t)
	return fields[slices.IndexFunc(fields, func(f Field) bool { return f.Key == key })]
}

func TestEveryBuiltInModuleIsWornOnceItIsPutOn(t *testing.T) {
	l, seen := open(t, t.TempDir()), map[string]bool{}
	for _, e := range builtins() {
		if seen[e.ID] || !regexp.MustCompile(`^[a-z0-9-]+$`).MatchString(e.ID) || e.About == "" {
			t.Errorf("%+v has no ID of its own, or no description", e.Module)
		}
		if seen[e.ID] = true; !l.Worn(e.Module, wearing(t, l, e.ID), Target{}) {
			t.Errorf("%s is not worn", e.ID)
		}
		if back := must(decode(e.Module, e.ID, must(encode(e.content))(t)))(t); !back.worn(wearing(t, l, e.ID), Target{}) {
			t.Errorf("%s is stored as %+v", e.ID, back)
		}
	}
	var worn []string
	for _, e := range builtins() {
		if e.Kind != Parts && l.Worn(e.Module, scene.Default(), Target{}) {
			worn = append(worn, e.ID)
		}
	}
	if want := []string{"style-dress", "fabric-poplin", "body-woman"}; !slices.Equal(worn, want) {
		t.Errorf("the default scene wears %v, want %v", worn, want)
	}
}

func TestTargetsChooseTheLayerAndThePieces(t *testing.T) {
	l := open(t, t.TempDir())
	under := after(scene.Default(), must(l.Wear("style-t-shirt"))(t)(Target{Add: -1}))
	over := after(under, must(l.Wear("style-skirt"))(t)(Target{Layer: 1, Add: 1}))
	if g := over.Garments; len(g) != 3 || g[0].Source != "t-shirt" || g[1].Source != "dress" || g[2].Source != "skirt" {
		t.Errorf("got %+v", g)
	}
	sleeves, denim := Target{Pieces: []string{"left sleeve"}}, must(l.Module("fabric-denim"))(t)
	sc := after(under, must(l.Wear(denim.ID))(t)(sleeves))
	if !l.Worn(denim, sc, sleeves) || l.Worn(denim, sc, Target{}) || l.Worn(denim, sc, Target{Layer: 7}) {
		t.Errorf("got %+v", sc.Garments[0])
	}
	if again := after(wearing(t, l, "sleeve-puff"), must(l.Wear("style-dress"))(t)(Target{})); !again.Equal(scene.Default()) {
		t.Errorf("the dress kept the sleeve: %+v", again.Garments[0])
	}
}

func TestFindWantsEveryWordInAnyCase(t *testing.T) {
	l := open(t, t.TempDir())
	odd := must(l.Edit("fabric-tulle", 0, map[string]string{"name": `Crêpe "50%_'); DROP TABLE modules;--`, "tags": "Spring 27, spring 27,, net"}))(t)
	for query, want := range map[string][]string{
		"COTTON knit": {"fabric-jersey", "fabric-rib"},
		"#twill":      {"fabric-denim"},
		"#twil":       nil,
		"crepe drop":  {odd.ID},
		"%_'":         {odd.ID},
		"#spring-27":  {odd.ID},
	} {
		if got := ids(must(l.Find(Fabrics, query))(t)); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
	if len(odd.Tags) != 2 {
		t.Errorf("got the tags %q", odd.Tags)
	}
}

func TestEditingAFabricMakesACopyAndClearsOnlyThatEstimate(t *testing.T) {
	l := open(t, t.TempDir())
	values := map[string]string{}
	for _, f := range must(l.Fields("fabric-velvet"))(t) { // as a form sends them all
		values[f.Key] = f.Value
	}
	values["weight_gsm"] = "310"
	m := must(l.Edit("fabric-velvet", 0, values))(t)
	want, _ := fabric.Builtin("velvet")
	want.Name, want.About, want.Tags, want.Density, want.Estimates = "Velvet copy", "", "", 0.31, want.Estimates&^(1<<fabric.Weight)
	if got := must(fabric.Read(wearing(t, l, m.ID).Garments[0].Fabric))(t); got != want || !m.Own || m.Name != want.Name {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if f := fieldOf(t, l, "fabric-velvet", "weight_gsm"); f.Value != "260" || !f.Estimated {
		t.Errorf("the built-in one has become %+v", f)
	}
}

func TestTheSheenFollowsANewColourUnlessItIsGiven(t *testing.T) {
	l := open(t, t.TempDir())
	follows := must(l.Edit("fabric-poplin", 0, map[string]string{"colour": "#0000ff", "sheen": fieldOf(t, l, "fabric-poplin", "sheen").Value}))(t)
	given := must(l.Edit("fabric-poplin", 0, map[string]string{"colour": "#0000ff", "sheen": "#ffffff"}))(t)
	if a, b := fieldOf(t, l, follows.ID, "sheen").Value, fieldOf(t, l, given.ID, "sheen").Value; !strings.HasPrefix(a, "#0000") || b != "#ffffff" {
		t.Errorf("got %s and %s", a, b)
	}
}

func TestAnotherPersonOfATableCanBeChosen(t *testing.T) {
	l := open(t, t.TempDir())
	m := must(l.Import(write(t, "clients.csv", []byte("height,bust\n160,84\n172,96\n")), Hint{}))(t)
	_, err := l.Edit(m.ID, m.Revision, map[string]string{"row": "3"})
	refused(t, err, "has no person number 3")
	if must(l.Edit(m.ID, m.Revision, map[string]string{"row": "2"}))(t); wearing(t, l, m.ID).Body.Row != 1 {
		t.Error("the first is still worn")
	}
}

func TestEveryKindCanBeEdited(t *testing.T) {
	l := open(t, t.TempDir())
	for id, edit := range map[string]struct {
		key, value string
		holds      func(scene.Scene, scene.Garment) bool
	}{
		"style-t-shirt":  {"sleeve", "puff", func(_ scene.Scene, g scene.Garment) bool { return g.Parts[parts.Sleeve].Part == "puff" }},
		"sleeve-puff":    {"ease", "50", func(_ scene.Scene, g scene.Garment) bool { return g.Parts[parts.Sleeve].Sliders[parts.Ease] == 0.5 }},
		"body-man":       {"waist", "90", func(s scene.Scene, _ scene.Garment) bool { return s.Body.Asked[measure.Waist] == 0.9 }},
		"accessory-belt": {"width", "45", func(_ scene.Scene, g scene.Garment) bool { return g.Accessories[0].Width == 0.045 }},
		"print-dots":     {"layout", "placed once", func(_ scene.Scene, g scene.Garment) bool { return g.Prints[0].Placed }},
	} {
		m := must(l.Copy(id))(t)
		m = must(l.Edit(m.ID, m.Revision, map[string]string{edit.key: edit.value}))(t)
		if sc := wearing(t, l, m.ID); !edit.holds(sc, sc.Garments[0]) || !l.Worn(m, sc, Target{}) || fieldOf(t, l, m.ID, edit.key).Value != edit.value {
			t.Errorf("%s: got %+v", id, sc)
		}
	}
}

func TestAnAccessoryCanBecomeAnyOtherKind(t *testing.T) {
	l := open(t, t.TempDir())
	m := must(l.Copy("accessory-large-bow"))(t)
	for _, kind := range scene.AccessoryKinds() {
		m = must(l.Edit(m.ID, m.Revision, map[string]string{"kind": kind.String()}))(t)
		least, most := kind.Widths()
		for _, width := range []float32{most, least} {
			m = must(l.Edit(m.ID, m.Revision, map[string]string{"width": shown(width, 1000)}))(t)
			if got := wearing(t, l, m.ID).Garments[0].Accessories[0]; got.Kind != kind || got.Check() != nil {
				t.Errorf("a %s of %v m is %+v", kind, width, got)
			}
		}
	}
}

func TestAReadyGarmentsFabricIsKeptInTheColourThatItShows(t *testing.T) {
	l := open(t, t.TempDir())
	shirt, _ := parts.StyleNamed("shirt")
	sc := after(scene.Default(), scene.Wear(shirt.Name))
	if got := fieldOf(t, l, must(l.Keep(Fabrics, "Shirting", sc, 0, 0))(t).ID, "colour").Value; got != shirt.Colour {
		t.Errorf("the shirt is %s, and its fabric was kept as %s", shirt.Colour, got)
	}
	denim := must(l.Keep(Fabrics, "Other", after(sc, scene.SetFabric(0, "denim")), 0, 0))(t)
	if got, want := fieldOf(t, l, denim.ID, "colour").Value, fieldOf(t, l, "fabric-denim", "colour").Value; got != want {
		t.Errorf("denim is %s, and was kept as %s", want, got)
	}
}

func TestBadEditsAreRefusedAndChangeNothing(t *testing.T) {
	l := open(t, t.TempDir())
	m := must(l.Copy("fabric-denim"))(t)
	before := must(l.Stamp())(t)
	for _, bad := range []struct{ id, key, value, reason string }{
		{m.ID, "weight_gsm", "0.3", "weight_gsm is 0.3, and must be between"},
		{m.ID, "name", " \n", "needs a name"},
		{m.ID, "name", "POPLIN", `another fabric is named "POPLIN"`},
		{m.ID, "name", strings.Repeat("é", 101), "over the limit of 100"},
		{m.ID, "wieght", "3", `has no field "wieght"`},
		{"style-dress", "sleeve", "../x.json", "must be one of"},
		{"sleeve-puff", "ease", "NaN", "from -100 to 100"},
		{"body-man", "waist", "9000", "waist"},
		{"body-man", "size", "/etc/x.obj", "a size is"},
		{"accessory-bow", "colour", "red", "hex colour"},
		{"accessory-zip", "width", "90", "from 2 to 15"},
		{"nothing", "name", "x", "no such module"},
	} {
		_, err := l.Edit(bad.id, m.Revision, map[string]string{bad.key: bad.value})
		refused(t, err, bad.reason)
	}
	refused(t, l.Delete("fabric-denim"), "built in")
	if must(l.Stamp())(t) != before {
		t.Error("something was written")
	}
}

func TestAStaleEditFromAnotherPintuckIsRefused(t *testing.T) {
	dir := t.TempDir()
	one, other := open(t, dir), open(t, dir)
	m := must(one.Copy("accessory-bow"))(t)
	stamp := must(one.Stamp())(t)
	late := must(one.entry(m.ID))(t)
	must(other.Edit(m.ID, m.Revision, map[string]string{"name": "First"}))(t)
	_, err := one.Edit(m.ID, m.Revision, map[string]string{"name": "Second"})
	_, overtaken := one.put(late, nil) // between its reading and its writing
	if now := must(one.Module(m.ID))(t); !errors.Is(err, ErrStale) || !errors.Is(overtaken, ErrStale) || now.Name != "First" || must(one.Stamp())(t) == stamp {
		t.Errorf("got %+v, %v, %v", now, err, overtaken)
	}
}

func TestKeepTakesEachKindFromTheFigure(t *testing.T) {
	l := open(t, t.TempDir())
	cloth := write(t, "twill.json", must(os.ReadFile("testdata/twill.json"))(t))
	sc := after(scene.Default(), scene.SetPart(0, parts.Sleeve, parts.Choice{Part: "puff"}), scene.SetSlider(0, parts.Sleeve, parts.Ease, 0.3),
		scene.SetFabric(0, cloth), scene.SetColour(0, "#102030"), scene.SetMeasure(measure.Hip, 1.01),
		scene.AddAccessory(0, scene.Accessory{Kind: scene.Bow, Width: 0.1}), scene.AddPrint(0, scene.Print{Source: "dots", Width: 0.07}))
	kept := map[Kind]Module{}
	for _, kind := range Kinds() {
		kept[kind] = must(l.Keep(kind, "Mine", sc, 0, parts.Sleeve))(t)
	}
	succeed(t, os.Remove(cloth))
	g, on := sc.Garments[0], func(kind Kind) scene.Garment { return wearing(t, l, kept[kind].ID).Garments[0] }
	if style := on(Styles); style.Parts != g.Parts || !style.SameLook(g) || must(fabric.Read(style.Fabric))(t).Density != 0.262 {
		t.Errorf("the style is %+v", style)
	}
	if on(Parts).Parts != g.Parts || fieldOf(t, l, kept[Fabrics].ID, "colour").Value != "#102030" || !wearing(t, l, kept[Bodies].ID).Body.Equal(sc.Body) ||
		on(Accessories).Accessories[0].Width != 0.1 || on(Prints).Prints[0] != g.Prints[0] {
		t.Errorf("got %+v", kept)
	}
	if again := must(l.Keep(Prints, "mine", sc, 0, 0))(t); again.Name != "mine 2" {
		t.Errorf("a second of that name is %q", again.Name)
	}
	if m, ok := l.Named(Bodies, "MINE"); !ok || m.ID != kept[Bodies].ID {
		t.Errorf("got %+v", m)
	}
	_, err := l.Keep(Parts, "Mine", sc, 0, parts.Trousers)
	refused(t, err, "has no trousers")
}

func TestAThumbnailLastsUntilTheContentChanges(t *testing.T) {
	l, picture := open(t, t.TempDir()), smallPNG(t)
	first := must(l.Import("testdata/twill.json", Hint{}))(t)
	succeed(t, l.SetThumbnail(first.ID, first.Revision, picture))
	m := must(l.Edit(first.ID, first.Revision, map[string]string{"name": "Serge"}))(t)
	if !bytes.Equal(must(l.Thumbnail(m.ID))(t), picture) {
		t.Error("a new name lost the picture")
	}
	must(l.Edit(m.ID, m.Revision, map[string]string{"colour": "#000000"}))(t)
	succeed(t, l.SetThumbnail(m.ID, m.Revision, picture))
	if must(l.Thumbnail(m.ID))(t) != nil {
		t.Error("the picture is of the old colour")
	}
}

func TestADeletionCanBeTakenBackForAMonth(t *testing.T) {
	l := open(t, t.TempDir())
	old, m := must(l.Copy("print-anchor"))(t), must(l.Copy("print-dots"))(t)
	succeed(t, l.store.delete(old.ID, time.Now().Add(-KeptFor-time.Hour)))
	succeed(t, l.Delete(m.ID))
	if _, err := l.Wear(m.ID); !errors.Is(err, ErrNoModule) || len(own(t, l)) > 0 || !slices.Equal(ids(must(l.Deleted())(t)), []string{m.ID}) {
		t.Errorf("it is still there: %v", err)
	}
	must(l.Copy("print-dots"))(t)
	succeed(t, l.Restore(m.ID))
	if name := must(l.Module(m.ID))(t).Name; name != "Dots copy 2" || wearing(t, l, m.ID).Garments[0].Prints[0].Source != "dots" {
		t.Errorf("it came back as %q", name)
	}
	refused(t, l.Restore(old.ID), "not among the deleted")
}
