package scenefile

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/fabric/pattern"
)

// TestMain keeps the tests out of the user's own folders.
func TestMain(m *testing.M) {
	if first, err := strconv.Atoi(os.Getenv(saverVariable)); err == nil {
		fmt.Fprintln(os.Stderr, saveForEver(os.Args[1], first))
		os.Exit(saverFailed)
	}
	home, err := os.MkdirTemp("", "pintuck-home-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	xdg.CacheHome, xdg.StateHome = filepath.Join(home, "cache"), filepath.Join(home, "state")
	m.Run()
}

// must returns a function that gives the value, or ends the test.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// write makes a file, and its folder.
func write(t testing.TB, path, text string) string {
	t.Helper()
	if err := atomicfile.WriteOwn(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func scrap(height float32) *scene.Drape {
	return &scene.Drape{Pieces: []scene.DrapedPiece{{
		Name: "front", Flat: []mgl32.Vec2{{0, 0}, {0.1, 0}, {0, 0.1}},
		Points: []mgl32.Vec3{{0, height, 0.2}, {0.1, height, 0.2}, {0, height + 0.1, 0.21}}, Triangles: [][3]int32{{0, 1, 2}},
	}}}
}

// firstRelease is the scene of testdata/version1.pintuck. Its files are in the stash already, so they are read back under the same paths.
func firstRelease(t testing.TB) scene.Scene {
	stash := func(name string) string { return must(Stash(name, []byte("the contents of "+name)))(t) }
	wearer := scene.Body{
		Source: stash("people.csv"), Row: 2, Fitted: true, Betas: []float32{0, -0.8}, Mass: 61.5,
		Asked:    measure.Values{measure.Waist: 0.7234567, measure.ShoulderSlope: 0.3},
		Segments: []scene.SegmentChange{{Name: "head", Scale: 1.2, Mass: 5}},
	}
	at := scene.Spot{Piece: "front", Flat: mgl32.Vec2{0.1, -1.0 / 3}}
	sc := scene.Scene{
		Body: wearer, BodyHidden: true, Spacing: 0.0125, Room: scene.Room{Wind: 2.5, WindFrom: -90},
		Pose:   scene.Pose{Name: "t", Dragged: true, Joints: body.Pose{body.LeftElbow: {0, -1.1, 1e-9}}},
		Motion: scene.Motion{Source: stash("dance.bvh"), At: 1.0 / 3, Held: true},
		Garments: []scene.Garment{{Source: stash("vest.json"), CutFor: wearer}, {
			Source: "dress", Fabric: stash("tweed.json"), CutFor: scene.Body{Source: "160/84A"}, HasSize: true, FoldAngle: 150, Colour: "#3b4a8c",
			Parts:       parts.Design{parts.Bodice: {Part: "darted", Sliders: [3]float32{0.1, -1, 1}}, parts.Skirt: {Part: stash("vest.json")}},
			Pieces:      []scene.PieceFabric{{Name: "sleeve", Fabric: "denim"}},
			Elastics:    [4]scene.Elastic{scene.Waist: {Chosen: true, Shorter: 0.15}, scene.Hem: {Chosen: true}},
			Finishes:    []scene.Finish{{Piece: "front", Colour: "#b23a2e", Interfaced: true, Frozen: true, Hidden: true}},
			Accessories: []scene.Accessory{{Name: `"Brass" <zip>`, Kind: scene.Zip, Width: 0.006, Colour: "#d09a2c", At: at, Undone: true}},
			Prints:      []scene.Print{{Source: stash("rose.png"), Width: 0.12, Placed: true, Embroidered: true, At: at}},
		}},
		Pins: []scene.Pin{{
			ID: 7, Cloth: scene.ClothPoint{Garment: 1, Piece: "front", Flat: at.Flat}, Point: mgl32.Vec3{0.1, 1.2, 0.3},
			OnBody: true, Skin: scene.BodyPoint{Triangle: 812, Weights: mgl32.Vec3{0.2, 0.3, 0.5}},
		}},
		Drape: scrap(1), Current: "Plain, 夏", Versions: []scene.Version{{Name: "Plain, 夏", Design: scene.Default()}},
	}
	sc.Drape.Pieces[0].Garment, sc.Versions[0].Design.Drape = 1, scrap(0.5)
	return sc
}

// everything is a scene in which every field has a value somewhere.
func everything(t testing.TB) scene.Scene { return sixthRelease(t) }

func sculpted() *scene.Sculpt {
	grain := scene.Grain{Held: 0.5, Kept: 1, Rest: mgl32.Vec3{0.1, 1.2, 0.3}, Stiff: 0.25, Frozen: 0.75}
	return &scene.Sculpt{Pieces: []scene.SculptedPiece{{DrapedPiece: scrap(1).Pieces[0], Grains: []scene.Grain{grain, {}, grain}}}, Figure: mgl32.Vec3{0, 1, 0.01}}
}

func drawn() *draw.Drawing {
	return &draw.Drawing{
		Points: []draw.Point{{Landmark: draw.Mastoid}, {Landmark: draw.Armpit, Offset: mgl32.Vec3{0, -0.1, 1.0 / 3}, Scales: true, Out: 0.012, Round: true}, {Landmark: draw.Navel}},
		Lines: []draw.Line{
			{Way: draw.Way{From: 1, To: -2}, Mirrored: true}, {Way: draw.Way{From: 2, To: 3}, Kind: draw.Pleat, Value: 0.02},
			{Way: draw.Way{From: 1, To: 3}, Kind: draw.Fold}, {Way: draw.Way{From: -1, To: 3}, Kind: draw.Dart},
		},
		Openings: []draw.Way{{From: -2, To: 1}},
	}
}

// sixthRelease is the scene in version6.pintuck, so it never changes.
func sixthRelease(t testing.TB) scene.Scene {
	sc := fifthRelease(t)
	toile := sc.Garments[len(sc.Garments)-1]
	toile.Source, toile.Sculpt = scene.Toile, sculpted()
	sc.Garments = append(sc.Garments, toile, scene.Garment{Source: scene.Drawn, CutFor: sc.Body, Drawing: drawn()}, scene.Garment{Source: draw.BodiceName, CutFor: sc.Body})
	sc.Form, sc.Workrooms.Sketch = true, &draw.Drawing{}
	sc.Pins = append(sc.Pins, scene.Pin{ID: 9, Cloth: sc.Pins[0].Cloth, Other: scene.Spot{Piece: "back", Flat: mgl32.Vec2{0.2, 0.1}}})
	return sc
}

// fifthRelease is the scene in version5.pintuck, so it never changes.
func fifthRelease(t testing.TB) scene.Scene {
	sc, corners := fourthRelease(t), drafttest.Points(0, 0, 30, 0, 10, 40.123456789, 0, 0)
	front := draft.Piece{
		Name: `"front" <前>`, Part: "collar", Notches: corners[1:2], Drills: drafttest.Points(10, 10), Grain: 0.7, At: corners[2], LeftOut: true, CutFrom: "back",
		Lines:  []draft.Line{{ID: 9, Curve: draft.Straight(drafttest.Points(10, 5, 10, 20)...), Kind: draft.Pleat, Value: 0.02}},
		Origin: draft.Origin{Name: "11", Checksum: 77, Turn: 1.5, Mirrored: true, Unfolded: true, NoGrain: true}, Grades: [][]draft.Point{corners, drafttest.Points(0, 0, 32, 0, 11, 41, 0, 0)},
		Place: draft.Place{
			Zone: draft.Chest, Back: true, Side: -1, Rolled: true, Frame: [2]draft.Point(corners[1:]), Shift: corners[2], Out: 0.01, Turn: 0.2, Suggested: true,
			Hung: pattern.Placement{Origin: mgl32.Vec3{0, 1, 0.2}, X: mgl32.Vec3{1, 0, 0}, Y: mgl32.Vec3{0, 1, 0}, Roll: pattern.Roll{Radius: 0.1, Across: mgl32.Vec2{1, 0}, Touching: 0.15}},
		},
	}
	for i, to := range corners[1:] {
		front.Edges = append(front.Edges, draft.Edge{ID: i + 1, Curve: draft.Straight(corners[i], to), Allowance: 0.01, Role: pattern.Waist, Elastic: pattern.WaistElastic(), Gap: i == 2})
	}
	sc.Garments = append(sc.Garments, scene.Garment{Source: scene.Drawn, CutFor: sc.Body, Draft: &draft.Draft{
		Name: "vest", Pieces: []draft.Piece{front}, Sizes: []string{"S", "M"}, Size: 1, Reading: draft.Reading{Unit: "cm", Why: "you chose it", Chosen: true, Strip: 0.01, Notes: "none"},
		Seams: []draft.Seam{{A: []draft.Ref{front.Ref(0)}, B: []draft.Ref{front.Ref(1)}, Turned: true, Fold: -2, Closure: true, Suggested: true}},
	}})
	sc.Workrooms.Fit.Sizes = append(sc.Workrooms.Fit.Sizes, "M")
	return sc
}

// fourthRelease is the scene in version4.pintuck, so it never changes.
func fourthRelease(t testing.TB) scene.Scene {
	sc := thirdRelease(t)
	sc.Garments[1].Topstitch, sc.Garments[2].Topstitch = "#c98f3e", scene.NoTopstitch
	sc.Garments[1].Strokes = []scene.Stroke{paintedStroke("front", "back")}
	sc.Garments[1].Strokes[0].Wetness = 0.8
	sc.Garments[2].Prints = []scene.Print{{Source: "dots", Width: 0.04, Repeat: scene.HalfDrop, Ink: "#ffffff", Ground: "#5d2a4d", Share: 0.1}}
	sc.Workrooms.Open, sc.Workrooms.Swatch = scene.PaintingTable, paintedSwatch()
	sc.Workrooms.Light = scene.Light{Source: must(Stash("dusk.hdr", []byte("light")))(t), Turn: -35, Exposure: 0.7}
	return sc
}

// thirdRelease is the scene in version3.pintuck, so it never changes.
func thirdRelease(t testing.TB) scene.Scene {
	sc := secondRelease(t)
	sc.Garments = append(sc.Garments, scene.Garment{Source: "leggings", CutFor: sc.Body, Parts: parts.Design{
		parts.Trousers: {Part: "leggings", Sliders: [3]float32{parts.Ease: -2.35}}, parts.Waistband: {Part: "elastic"},
	}})
	sc.Workrooms.Fit = scene.Fit{
		Legend: scene.Legend{MmHg: true, ColourBlind: true, Logarithmic: true, Tops: [4]float32{2500, 0.3, 40, 0.08}},
		Probes: []scene.ClothPoint{{Garment: 1, Piece: "front", Flat: mgl32.Vec2{0.1, -0.2}}},
		Band:   scene.Shapewear, Target: scene.Compression{Region: scene.AtUpperArm, Pressure: 500},
		Sizes: []string{"160/84A", "men 180/92A"}, Bodies: []scene.Body{{Source: "man"}, sc.Body}, Poses: []string{"sit", "arms-up"}, Against: sc.Current,
	}
	return sc
}

// secondRelease is the scene in version2.pintuck, so it never changes.
func secondRelease(t testing.TB) scene.Scene {
	sc := firstRelease(t)
	sc.Solver, sc.Workrooms = scene.SpringSolver, scene.Workrooms{Open: scene.BoneRoom, Lesson: fullLesson(), Rig: fullRig(t)}
	return sc
}

// noteFields records, for each field of each struct within v, whether it is ever other than zero.
func noteFields(v reflect.Value, used map[string]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		noteFields(v.Elem(), used)
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			noteFields(v.Index(i), used)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			name := fmt.Sprintf("%v.%s", v.Type(), v.Type().Field(i).Name)
			used[name] = used[name] || !v.Field(i).IsZero()
			noteFields(v.Field(i), used)
		}
	}
}

func TestEveryFieldOfASceneIsStoredExactly(t *testing.T) {
	sc, used := everything(t), map[string]bool{}
	noteFields(reflect.ValueOf(sc), used)
	for name, given := range used {
		if !given {
			t.Errorf("%s is new: give it a value in everything, and a key in the format", name)
		}
	}
	data := must(Encode(sc))(t)
	if got := must(Decode("all.pintuck", data))(t); !reflect.DeepEqual(got, sc) {
		t.Errorf("it came back as\n%+v, not\n%+v", got, sc)
	}
	if !reflect.DeepEqual(sc, everything(t)) || !bytes.Equal(data, must(Encode(sc))(t)) {
		t.Error("writing the scene changed it, or gave another file the second time")
	}
}

// The files are never written again: they stand for those that people have.
func TestAFileOfEachVersionOpens(t *testing.T) {
	for name, want := range map[string]scene.Scene{"version1": firstRelease(t), "version2": secondRelease(t), "version3": thirdRelease(t), "version4": fourthRelease(t), "version5": fifthRelease(t), "version6": sixthRelease(t)} {
		if got := must(Open("testdata/" + name + ".pintuck"))(t); !reflect.DeepEqual(got, want) {
			t.Errorf("%s opened as\n%+v, not\n%+v", name, got, want)
		}
	}
}

func edited(edits ...scene.Edit) scene.Scene {
	history := scene.NewHistory(scene.Default())
	for _, edit := range edits {
		history.Do(edit)
	}
	return history.Scene()
}

func TestABareSceneOpensAsPeopleTypeIt(t *testing.T) {
	dir := t.TempDir()
	fabric := write(t, filepath.Join(dir, "cloth", "tweed.json"), "{}")
	tall := []scene.Edit{scene.SetBody("man"), scene.SetMeasure(measure.Height, 1.9), scene.Recut()}
	buttons, _ := trims.AccessoryNamed("shirt-buttons")
	tartan, _ := trims.PrintNamed("tartan")
	utf16 := "\xff\xfe" + strings.Join(strings.Split(`{"spacing_mm": 10}`, ""), "\x00") + "\x00"
	for text, want := range map[string]scene.Scene{
		`{}`:                       scene.Default(),
		`{"garments": "t-shirt "}`: edited(scene.Wear("t-shirt")),
		`{"body": "160/68A"}`:      edited(scene.SetBody("160/68A"), scene.Recut()),
		`{"pose": "t", "room": {"wind_m_per_s": 2}, "pins": null}`:                                          edited(scene.SetPose("t"), scene.SetWind(2)),
		`{"garments": ["t-shirt", "skirt"], "body": {"source": "man", "measurements_cm": {"height": 190}}}`: edited(append(tall, scene.Wear("t-shirt", "skirt"))...),
		`{"garments": [{"source": "dress", "fabric": "cloth\\tweed.json"}]}`:                                edited(scene.SetFabric(0, fabric)),
		`{"garments": [{"source": "t-shirt", "parts": {"sleeve": "puff"}}]}`:                                edited(scene.Wear("t-shirt"), scene.SetPart(0, parts.Sleeve, parts.Choice{Part: "puff"})),
		`{"garments": [{"source": "t-shirt", "parts": {"sleeve": "none"}}]}`:                                edited(scene.Wear("t-shirt"), scene.SetPart(0, parts.Sleeve, parts.Choice{})),
		"\ufeff{\r\n\"spacingMM\": \"10\", \"Garments\": {\"source\": \"dress\", \"Color\": \"#FF0000\"}}":  edited(scene.SetSpacing(0.01), scene.SetColour(0, "#FF0000")),
		`{"garments": {"source": "dress", "accessories": "Shirt-Buttons", "prints": ["tartan"]}}`:           edited(scene.AddAccessory(0, buttons), scene.AddPrint(0, tartan)),
		`{"garments": {"source": "Drawn", "drawing": {"points": ["Side Neck", {"landmark": "armpit", "offset_cm": [0, -10, 0]}], "lines": {"from": 1, "to": -2}}}}`: edited(scene.Redraw("", 0, &draw.Drawing{
			Points: []draw.Point{{Landmark: draw.SideNeck}, {Landmark: draw.Armpit, Offset: mgl32.Vec3{0, -0.1, 0}}}, Lines: []draw.Line{{Way: draw.Way{From: 1, To: -2}}},
		})),
		utf16: edited(scene.SetSpacing(0.01)),
	} {
		if got, err := Open(write(t, filepath.Join(dir, "scene.json"), text)); err != nil || !got.Equal(want) {
			t.Errorf("%s opened as %+v, %v", text, got, err)
		}
	}
}

func TestScenesAreToldFromOtherFiles(t *testing.T) {
	dir := t.TempDir()
	for name, c := range map[string]struct {
		text  string
		scene bool
	}{
		"a.PINTUCK": {"damaged", true}, "Scene.json": {"{", true}, "summer.json": {`{"garments": []}`, true},
		"shirt.json": {`{"pattern": {}, "body": {}}`, false}, "tweed.json": {`{"weight_gsm": 1}`, false}, "me.obj": {`{"body": 1}`, false},
	} {
		if IsScene(write(t, filepath.Join(dir, name), c.text)) != c.scene {
			t.Errorf("%s: IsScene is not %v", name, c.scene)
		}
	}
}
