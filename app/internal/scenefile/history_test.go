package scenefile

import (
	"flag"
	"go/ast"
	"go/doc"
	goparser "go/parser"
	"go/token"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/pintuck-cloth/pintuck/app/internal/draft"
	"github.com/pintuck-cloth/pintuck/app/internal/draft/drafttest"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/trims"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

// hand draws the arguments of edits. Its indices and names often miss, as those of a stale click do.
type hand struct{ *rapid.T }

func pick[T any](h hand, from ...T) T { return rapid.SampledFrom(from).Draw(h.T, "choice") }

// shuffled favours no order, as rapid's own permutations do.
func shuffled(h hand, names []string) []string {
	names = slices.Clone(names)
	rand.New(rand.NewPCG(rapid.Uint64().Draw(h.T, "order"), 0)).Shuffle(len(names), reflect.Swapper(names))
	return names
}

func (h hand) between(low, high float32) float32 {
	return rapid.Float32Range(low, high).Draw(h.T, "number")
}
func (h hand) index() int          { return pick(h, 0, 0, 1, 2, -1) }
func (h hand) yes() bool           { return pick(h, true, false) }
func (h hand) piece() string       { return pick(h, "front", "skirt back", `"odd" <名>`) }
func (h hand) colour() string      { return pick(h, "#b23a2e", "#FFFFFF", "") }
func (h hand) version() string     { return pick(h, "A", "B", "A, changed", "Version 1", " \tlong\n", "") }
func (h hand) lying() *scene.Drape { return pick(h, scrap(h.between(0, 2)), nil) }
func (h hand) garment() string     { return pick(h, append(scene.GarmentNames(), h.file("vest.json"))...) }
func (h hand) fabric() string      { return pick(h, "denim", h.file("tweed.json"), "") }
func (h hand) point() mgl32.Vec3 {
	return mgl32.Vec3{h.between(-2, 2), h.between(-2, 2), h.between(-2, 2)}
}

func (h hand) body() string {
	return pick(h, "man", "woman", "160/68A", h.file("me.ply"), h.file("me.mbdef"), h.file("people.csv"))
}

func (h hand) file(name string) string {
	path, err := Stash(name, []byte(name))
	if err != nil {
		h.Fatal(err)
	}
	return path
}

func (h hand) pin() scene.Pin {
	w := h.between(0, 1)
	return scene.Pin{
		ID: pick(h, 1, 2), Cloth: scene.ClothPoint{Garment: h.index(), Piece: h.piece(), Flat: h.point().Vec2()},
		OnBody: h.yes(), Skin: scene.BodyPoint{Triangle: 9, Weights: mgl32.Vec3{w, 1 - w}}, Point: h.point(),
	}
}

func (h hand) accessory() scene.Accessory {
	a := pick(h, trims.Accessories()...)
	a.Undone, a.At = h.yes(), pick(h, scene.Spot{}, scene.Spot{Piece: h.piece(), Flat: h.point().Vec2()})
	return a
}

func (h hand) print() scene.Print {
	return pick(h, append(trims.Prints(), scene.Print{Source: h.file("rose.png"), Width: h.between(0.01, 1), Placed: true})...)
}

func (h hand) draft() *draft.Draft {
	d, err := new(draft.Draft).Change(false, func(c *draft.Cutter) {
		c.Rename(c.AddPiece(drafttest.Points(0, 0, 30, 0, 0, float64(h.between(10, 50))), make([]bool, 3)), h.piece())
		c.Pieces[0].Grain = pick(h, 0, 0.5)
	})
	if err != nil {
		h.Fatal(err)
	}
	return d
}

func (h hand) whole() scene.Garment {
	return scene.Garment{Source: h.garment(), Fabric: h.fabric(), Accessories: []scene.Accessory{h.accessory()}, Prints: []scene.Print{h.print()}}
}

// everyEdit has an entry for each function of package scene that returns an Edit.
var everyEdit = map[string]func(hand) scene.Edit{
	"SetBody":   func(h hand) scene.Edit { return scene.SetBody(h.body()) },
	"SetSolver": func(h hand) scene.Edit { return scene.SetSolver(pick(h, scene.Solvers()...)) },
	"GoTo":      func(h hand) scene.Edit { return scene.GoTo(pick(h, scene.AllWorkrooms()...)) },
	"SetRow":    func(h hand) scene.Edit { return scene.SetRow(pick(h, 0, 3)) },
	"SetFitted": func(h hand) scene.Edit { return scene.SetFitted(h.yes()) },
	"SetMeasure": func(h hand) scene.Edit {
		kind := pick(h, measure.Kinds()...)
		return scene.SetMeasure(kind, pick(h, h.between(kind.Range()), 0))
	},
	"SetBetas": func(h hand) scene.Edit { return scene.SetBetas([]float32{h.between(-10, 10), h.between(0, 1)}) },
	"SetMass":  func(h hand) scene.Edit { return scene.SetMass(h.between(scene.MinMass, scene.MaxMass)) },
	"ChangeSegment": func(h hand) scene.Edit {
		return scene.ChangeSegment(scene.SegmentChange{Name: h.piece(), Scale: h.between(scene.MinScale, scene.MaxScale), Mass: h.between(0, 9)})
	},
	"ResetShape":  func(hand) scene.Edit { return scene.ResetShape() },
	"ReplaceBody": func(h hand) scene.Edit { return scene.ReplaceBody(scene.Body{Source: h.body(), Betas: []float32{1}}) },
	"HideBody":    func(h hand) scene.Edit { return scene.HideBody(h.yes()) },

	"Wear": func(h hand) scene.Edit { return scene.Wear(h.garment(), h.garment()) },
	"WithDraft": func(h hand) scene.Edit {
		return scene.WithDraft(scene.ChangeGarment(h.index(), scene.Drawn), scene.Drawn, h.draft())
	},
	"Redraft": func(h hand) scene.Edit {
		return scene.Redraft("Edit", h.index(), h.draft(), pick(h, h.draft(), h.draft(), nil))
	},
	"Together": func(h hand) scene.Edit {
		return scene.Together("Both", scene.HideBody(h.yes()), scene.ShowForm(h.yes()))
	},
	"ShowForm": func(h hand) scene.Edit { return scene.ShowForm(h.yes()) },
	"Sketch":   func(h hand) scene.Edit { return scene.Sketch("Draw", pick(h, drawn(), &draw.Drawing{}, nil)) },
	"Redraw":   func(h hand) scene.Edit { return scene.Redraw("Draw", h.index(), pick(h, drawn(), draw.Bodice())) },
	"Resculpt": func(h hand) scene.Edit {
		return scene.Resculpt("Sculpt", h.index(), pick(h, sculpted(), sculpted(), nil))
	},
	"Reload":        func(h hand) scene.Edit { return scene.Reload(h.index(), h.file("top.dxf"), h.draft()) },
	"Recut":         func(hand) scene.Edit { return scene.Recut() },
	"CutFor":        func(h hand) scene.Edit { return scene.CutFor(h.index(), pick(h, "men 180/92A", "")) },
	"ChangeGarment": func(h hand) scene.Edit { return scene.ChangeGarment(h.index(), h.garment()) },
	"Restyle":       func(h hand) scene.Edit { return scene.Restyle(h.index(), h.garment()) },
	"SetGarment":    func(h hand) scene.Edit { return scene.SetGarment(h.index(), h.whole()) },
	"AddGarment":    func(h hand) scene.Edit { return scene.AddGarment(h.index(), h.whole()) },
	"AddLayer":      func(h hand) scene.Edit { return scene.AddLayer(h.index(), h.garment()) },
	"RemoveLayer":   func(h hand) scene.Edit { return scene.RemoveLayer(h.index()) },
	"MoveLayer":     func(h hand) scene.Edit { return scene.MoveLayer(h.index(), h.index()) },
	"SetPart": func(h hand) scene.Edit {
		slot := pick(h, parts.Slots()...)
		part := pick(h, append(slot.Parts(), parts.Part{}, parts.Part{Name: h.file("vest.json")})...)
		return scene.SetPart(h.index(), slot, parts.Choice{Part: part.Name})
	},
	"SetSlider": func(h hand) scene.Edit {
		return scene.SetSlider(h.index(), pick(h, parts.Slots()...), pick(h, parts.Sliders()...), h.between(-1, 1))
	},

	"SetFabric":      func(h hand) scene.Edit { return scene.SetFabric(h.index(), h.fabric()) },
	"SetPieceFabric": func(h hand) scene.Edit { return scene.SetPieceFabric(h.index(), h.fabric(), h.piece()) },
	"SetElastic": func(h hand) scene.Edit {
		return scene.SetElastic(h.index(), pick(h, scene.Openings()...), pick(h, scene.Elastic{Chosen: true, Shorter: h.between(0, scene.MaxElastic)}, scene.Elastic{}))
	},
	"PressFolds": func(h hand) scene.Edit { return scene.PressFolds(h.index(), h.between(0, 180)) },
	"SetColour": func(h hand) scene.Edit {
		return scene.SetColour(h.index(), h.colour(), pick(h, nil, []string{h.piece()})...)
	},
	"Interface":       func(h hand) scene.Edit { return scene.Interface(h.index(), h.yes(), h.piece()) },
	"Freeze":          func(h hand) scene.Edit { return scene.Freeze(h.index(), h.yes(), h.piece()) },
	"Hide":            func(h hand) scene.Edit { return scene.Hide(h.index(), h.yes(), h.piece()) },
	"AddAccessory":    func(h hand) scene.Edit { return scene.AddAccessory(h.index(), h.accessory()) },
	"ChangeAccessory": func(h hand) scene.Edit { return scene.ChangeAccessory(h.index(), h.index(), h.accessory()) },
	"RemoveAccessory": func(h hand) scene.Edit { return scene.RemoveAccessory(h.index(), h.index()) },
	"AddPrint":        func(h hand) scene.Edit { return scene.AddPrint(h.index(), h.print()) },
	"ChangePrint":     func(h hand) scene.Edit { return scene.ChangePrint(h.index(), h.index(), h.print()) },
	"RemovePrint":     func(h hand) scene.Edit { return scene.RemovePrint(h.index(), h.index()) },

	"SetTopstitch": func(h hand) scene.Edit { return scene.SetTopstitch(h.index(), pick(h, h.colour(), scene.NoTopstitch)) },
	"Paint": func(h hand) scene.Edit {
		if on := h.index(); on != scene.OnSwatch {
			return scene.Paint(on, h.index(), paintedStroke(h.piece(), h.piece()))
		}
		return scene.Paint(scene.OnSwatch, h.index(), paintedStroke("", ""))
	},
	"WashOff":   func(h hand) scene.Edit { return scene.WashOff(h.index()) },
	"LaySwatch": func(h hand) scene.Edit { return scene.LaySwatch(pick(h, scene.BlankSwatch(), paintedSwatch())) },
	"SetStudio": func(h hand) scene.Edit { return scene.SetStudio(pick(h, "evening", h.file("dusk.hdr"), "")) },
	"SetLight": func(h hand) scene.Edit {
		return scene.SetLight(scene.Light{Turn: h.between(-180, 180), Exposure: h.between(-3, 3)})
	},

	"AddPin":        func(h hand) scene.Edit { return scene.AddPin(h.pin()) },
	"MovePin":       func(h hand) scene.Edit { return scene.MovePin(h.pin()) },
	"RemovePin":     func(h hand) scene.Edit { return scene.RemovePin(pick(h, 1, 2)) },
	"RemoveAllPins": func(hand) scene.Edit { return scene.RemoveAllPins() },

	"SetPose":    func(h hand) scene.Edit { return scene.SetPose(pick(h, append(motion.PoseNames(), "")...)) },
	"SetJoints":  func(h hand) scene.Edit { return scene.SetJoints(body.Pose{body.LeftKnee: h.point()}) },
	"SetMotion":  func(h hand) scene.Edit { return scene.SetMotion(pick(h, "walk", h.file("dance.bvh"), "")) },
	"HoldMotion": func(h hand) scene.Edit { return scene.HoldMotion(rapid.Float64Range(0, 60).Draw(h.T, "time")) },
	"PlayMotion": func(h hand) scene.Edit { return scene.PlayMotion(float64(h.between(0, 60))) },

	"SetSpacing": func(h hand) scene.Edit { return scene.SetSpacing(h.between(scene.MinSpacing, scene.MaxSpacing)) },
	"SetWind":    func(h hand) scene.Edit { return scene.SetWind(h.between(0, scene.MaxWind)) },
	"TurnWind":   func(h hand) scene.Edit { return scene.TurnWind(h.between(-180, 180)) },
	"SetDrag":    func(h hand) scene.Edit { return scene.SetDrag(h.between(0, scene.MaxDrag)) },
	"SetFloor":   func(h hand) scene.Edit { return scene.SetFloor(h.yes()) },

	"SetLegend": func(h hand) scene.Edit {
		return scene.SetLegend(scene.Legend{MmHg: h.yes(), Logarithmic: h.yes(), Tops: [4]float32{scene.Tension: h.between(scene.Tension.Range())}})
	},
	"AddProbe": func(h hand) scene.Edit { return scene.AddProbe(scene.ClothPoint{Garment: h.index(), Piece: "front"}) },
	"RemoveProbes": func(h hand) scene.Edit {
		return scene.RemoveProbes(scene.ClothPoint{Garment: h.index(), Piece: "front"})
	},
	"SetBand": func(h hand) scene.Edit { return scene.SetBand(pick(h, scene.Bands()...)) },
	"SetTarget": func(h hand) scene.Edit {
		return scene.SetTarget(scene.Compression{Region: pick(h, scene.Regions()...), Pressure: h.between(scene.MinTarget, scene.MaxTarget)})
	},
	"TrySizes":    func(h hand) scene.Edit { return scene.TrySizes(pick(h, nil, []string{"160/68A", "men 180/92A"})...) },
	"TryBodies":   func(h hand) scene.Edit { return scene.TryBodies(scene.Body{Source: h.body()}) },
	"TryPoses":    func(h hand) scene.Edit { return scene.TryPoses(pick(h, motion.PoseNames()...)) },
	"CompareWith": func(h hand) scene.Edit { return scene.CompareWith(pick(h, "A", "")) },
	"Refit": func(h hand) scene.Edit {
		design := pick(h, parts.Styles()[:2]...).Design
		design[parts.Bodice].Sliders[parts.Ease] = h.between(-1, 1)
		return scene.Refit(h.index(), design)
	},

	"AddVersion":    func(h hand) scene.Edit { return scene.AddVersion(h.version(), h.lying()) },
	"UpdateVersion": func(h hand) scene.Edit { return scene.UpdateVersion(h.version(), h.lying()) },
	"RenameVersion": func(h hand) scene.Edit { return scene.RenameVersion(h.version(), h.version()) },
	"DeleteVersion": func(h hand) scene.Edit { return scene.DeleteVersion(h.version()) },
	"FlipTo":        func(h hand) scene.Edit { return scene.FlipTo(h.version(), h.lying()) },
}

// editNames reads them from the source of package scene, in order.
func editNames(t *testing.T) (names []string) {
	places := token.NewFileSet()
	var files []*ast.File
	for _, path := range must(filepath.Glob("../scene/*.go"))(t) {
		files = append(files, must(goparser.ParseFile(places, path, nil, 0))(t))
	}
	types := must(doc.NewFromFiles(places, files, "scene"))(t).Types
	for _, maker := range types[slices.IndexFunc(types, func(t *doc.Type) bool { return t.Name == "Edit" })].Funcs {
		if names = append(names, maker.Name); everyEdit[maker.Name] == nil {
			t.Fatalf("scene.%s is new: add it to everyEdit", maker.Name)
		}
	}
	return names
}

func TestAnyEditsAllUndoneGiveTheFirstSceneAndEachSceneCanBeSaved(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("5")
	}
	maps.Copy(everyEdit, lessonEdits)
	maps.Copy(everyEdit, rigEdits)
	names, made := editNames(t), map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		h, history := hand{t}, scene.NewHistory(scene.Default())
		groundwork := []string{"AddVersion", "AddLayer", "SetBetas", "AddAccessory", "AddPrint", "AddPin", "AddProbe", "Paint", "SetMotion", "OpenLesson", "OpenRig"} // for the edits that change those
		for _, name := range slices.Concat(groundwork, shuffled(h, names)[:len(names)/3]) {
			before := history.Scene()
			for tries := 0; tries < 8 && history.Scene().Equal(before); tries++ {
				pick(h, history.Do, history.Do, history.Drag)(everyEdit[name](h))
			}
			sc := history.Scene()
			made[name] = made[name] || !sc.Equal(before)
			pick(h, func() {}, func() {}, history.EndDrag, func() {}, history.Undo, history.Redo)()
			data, err := Encode(sc)
			if err != nil {
				t.Fatalf("after %s: %v", name, err)
			}
			if got, err := Decode("a.pintuck", data); err != nil || !got.Equal(sc) || !reflect.DeepEqual(got.Drape, sc.Drape) {
				t.Fatalf("after %s,\n%+v came back as\n%+v, %v", name, sc, got, err)
			}
		}

		var undone []scene.Scene
		for ; history.UndoName() != ""; history.Undo() {
			undone = append(undone, history.Scene())
		}
		if got := history.Scene(); !reflect.DeepEqual(got, scene.Default()) {
			t.Fatalf("all undone, the scene is %+v", got)
		}
		for _, want := range slices.Backward(undone) {
			if history.Redo(); !reflect.DeepEqual(history.Scene(), want) {
				t.Fatalf("redone, the scene is\n%+v, not\n%+v", history.Scene(), want)
			}
		}
	})
	for _, name := range names {
		if !made[name] && !t.Failed() {
			t.Errorf("%s never changed anything", name)
		}
	}
}
