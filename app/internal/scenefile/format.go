package scenefile

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
)

// formatVersion goes up whenever a key is added. Keys, units and names that have been released never change their meaning.
const formatVersion = 6

// Limits that only a file could reach.
const (
	mostGarments = 8
	mostItems    = 10_000 // in any other list
	farthest     = 1000   // m, from the origin of the room or of a piece
)

// Places in the room and on a flat piece.
var (
	inRoom  = span{1, -farthest, farthest}
	onPiece = span{centimetres, -farthest, farthest}
)

// document describes the whole of scene.json.
func (f *form) document(sc *scene.Scene) {
	version := formatVersion
	if integer(f, "version", &version, 0, 1, math.MaxInt32); version > formatVersion && f.err == nil {
		f.err = newerError(version)
	}
	f.design(sc)
	f.workrooms(&sc.Workrooms)
	f.text("current_version", &sc.Current)
	named := map[string]bool{}
	each(f, "versions", "", &sc.Versions, scene.MaxVersions, func(f *form, v *scene.Version) {
		f.text("name", &v.Name)
		if f.need("name", v.Name != ""); named[v.Name] {
			f.refuse("name", "an earlier version is also called %.40q", v.Name)
		}
		named[v.Name] = true
		f.design(&v.Design)
	})
	if sc.Current != "" && !named[sc.Current] {
		f.refuse("current_version", "no version is called %.40q", sc.Current)
	}
}

func (f *form) workrooms(w *scene.Workrooms) {
	f.object("lesson", "name", w.Furnished(scene.Classroom), func(f *form) { f.lesson(&w.Lesson) })
	f.object("rig", "source", w.Furnished(scene.BoneRoom), func(f *form) { f.rig(&w.Rig) })
	f.object("fit", "", !w.Fit.Equal(scene.Fit{}), func(f *form) { f.fit(&w.Fit) })
	f.object("swatch", "", w.Furnished(scene.PaintingTable), func(f *form) { f.swatch(&w.Swatch) })
	f.object("light", "source", w.Light != scene.Light{}, func(f *form) {
		f.source("source", &w.Light.Source, lightSource)
		number(f, "turn_deg", &w.Light.Turn, span{1, -360, 360})
		number(f, "exposure_stops", &w.Light.Exposure, span{1, -scene.MostExposure, scene.MostExposure})
	})
	f.drawing("sketch", &w.Sketch)
	if w.Open != scene.FittingRoom || f.reading {
		oneOf(f, "workroom", &w.Open, scene.AllWorkrooms())
	}
	if !w.Furnished(w.Open) {
		f.refuse("workroom", `cannot be %q, for nothing is set up there: the classroom needs a "lesson", bones a "rig", and painting a "swatch"`, w.Open)
	}
}

// design describes a scene without its versions. What is left out is as in the scene that Pintuck opens on.
func (f *form) design(sc *scene.Scene) {
	if f.reading {
		*sc = scene.Default()
	}
	f.object("body", "source", true, func(f *form) { f.body(&sc.Body) })
	f.flag("body_hidden", &sc.BodyHidden)
	f.flag("dress_form", &sc.Form)
	f.object("pose", "name", sc.Pose != scene.Pose{}, func(f *form) { f.pose(&sc.Pose) })
	f.object("motion", "source", sc.Motion != scene.Motion{}, func(f *form) { f.motion(&sc.Motion) })
	if f.reading {
		sc.Garments[0].CutFor = sc.Body
	}
	each(f, "garments", "source", &sc.Garments, mostGarments, func(f *form, g *scene.Garment) { f.garment(g, sc.Body) })
	if len(sc.Garments) == 0 {
		f.refuse("garments", "needs at least one garment")
	}
	f.pins(sc)
	f.object("room", "", true, func(f *form) { f.room(&sc.Room) })
	number(f, "spacing_mm", &sc.Spacing, span{millimetres, scene.MinSpacing, scene.MaxSpacing})
	oneOf(f, "solver", &sc.Solver, scene.Solvers())
	f.drape("drape", sc)
}

func (f *form) body(b *scene.Body) {
	const mostBetas, largestBeta = 1000, 10 * scene.MaxBeta // a fit to measurements can go further than a slider
	f.source("source", &b.Source, bodySource)
	f.need("source", b.Source != "")
	if b.Row != 0 || f.reading {
		integer(f, "row", &b.Row, 1, 0, math.MaxInt32-1)
	}
	f.flag("fitted", &b.Fitted)
	lengths := b.Asked
	lengths[measure.ShoulderSlope] = 0
	f.object("measurements_cm", "", lengths != measure.Values{}, func(f *form) {
		for _, kind := range measure.Kinds() {
			if kind != measure.ShoulderSlope {
				f.optional(kind.String(), &b.Asked[kind], measurement(kind, centimetres))
			}
		}
	})
	f.optional("shoulder_slope_deg", &b.Asked[measure.ShoulderSlope], measurement(measure.ShoulderSlope, degrees))
	f.numbers("betas", &b.Betas, mostBetas, span{1, -largestBeta, largestBeta})
	f.optional("mass_kg", &b.Mass, span{1, scene.MinMass, scene.MaxMass})
	each(f, "segments", "", &b.Segments, mostItems, func(f *form, s *scene.SegmentChange) {
		f.text("name", &s.Name)
		f.need("name", s.Name != "")
		f.optional("scale", &s.Scale, span{1, scene.MinScale, scene.MaxScale})
		number(f, "mass_kg", &s.Mass, span{1, 0, scene.MaxMass})
	})
}

// measurement reaches well past what adults measure, because a figure that was read from a file may start outside that.
// What it refuses is a slip of the unit.
func measurement(kind measure.Kind, unit float64) span {
	low, high := kind.Range()
	return span{unit, float64(low) / 2, float64(high) * 2}
}

func (f *form) pose(p *scene.Pose) {
	if f.text("name", &p.Name); p.Name != "" {
		if _, err := motion.ParsePose(p.Name); err != nil {
			f.refuse("name", "%w", err)
		}
	}
	p.Dragged = f.object("joints_deg", "", p.Dragged, func(f *form) {
		for j := range p.Joints {
			f.vector(body.Joint(j).String(), p.Joints[j][:], span{degrees, -2 * math.Pi, 2 * math.Pi})
		}
	})
}

func (f *form) motion(m *scene.Motion) {
	const longest = 1e9 // s
	f.source("source", &m.Source, motionSource)
	f.need("source", m.Source != "")
	number(f, "at_s", &m.At, span{1, 0, longest})
	f.flag("held", &m.Held)
}

func (f *form) room(r *scene.Room) {
	number(f, "wind_m_per_s", &r.Wind, span{1, 0, scene.MaxWind})
	number(f, "wind_from_deg", &r.WindFrom, span{1, -360, 360})
	number(f, "drag_per_s", &r.Drag, span{1, 0, scene.MaxDrag})
	f.always("drag_per_s", json.Number("0"))
	f.flag("floor", &r.Floor)
	f.always("floor", false)
}

func (f *form) pins(sc *scene.Scene) {
	var ids []int
	each(f, "pins", "", &sc.Pins, mostItems, func(f *form, p *scene.Pin) {
		if f.reading {
			p.ID = len(ids) + 1
		}
		if integer(f, "id", &p.ID, 0, 1, 1e9); slices.Contains(ids, p.ID) {
			f.refuse("id", "an earlier pin also has the id %d", p.ID)
		}
		ids = append(ids, p.ID)
		f.clothPoint(&p.Cloth, len(sc.Garments))
		f.vector("point_m", p.Point[:], inRoom)
		f.object("to_cloth", "", p.Other != scene.Spot{}, func(f *form) {
			f.spot(&p.Other)
			f.need("piece", p.Other.Piece != "")
		})
		f.flag("on_body", &p.OnBody)
		integer(f, "skin_triangle", &p.Skin.Triangle, 0, 0, math.MaxInt32)
		f.vector("skin_weights", p.Skin.Weights[:], span{1, -0.5, 1.5})
		if w := p.Skin.Weights; p.OnBody && math.Abs(float64(w[0]+w[1]+w[2])-1) > 0.01 {
			f.refuse("skin_weights", "must add up to 1 for a pin on the body")
		}
	})
}

// clothPoint describes a place on one of so many layers.
func (f *form) clothPoint(at *scene.ClothPoint, layers int) {
	integer(f, "layer", &at.Garment, 1, 0, layers-1)
	f.text("piece", &at.Piece)
	f.need("piece", at.Piece != "")
	f.vector("flat_cm", at.Flat[:], onPiece)
}
