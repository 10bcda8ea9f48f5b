package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/bonecloth"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/render"
	"github.com/pintuck-cloth/pintuck/sim"
	"github.com/pintuck-cloth/pintuck/sim/bones"
)

// ShowBoneCloth puts a skinned cloth and its figure on the stage.
func ShowBoneCloth(stage Stage, s *bonecloth.Sight) {
	var body render.Body
	if s.Figure != nil {
		body.Mesh = skin(s.Figure)
	}
	stage.SetBody(body)
	cloth := render.Cloth{
		Mesh: render.Mesh{Points: s.Points, Normals: s.Normals, Triangles: s.Cloth.Model.Triangles},
		Flat: s.Coats.Flat, Pressure: make([]float32, len(s.Points)),
	}
	for _, c := range s.Coats.Runs {
		cloth.Garments = append(cloth.Garments, render.Garment{
			First: c.Start, Count: c.End - c.Start, Look: c.Look, Print: c.Print, Stuff: c.Stuff,
			Trim: s.Cloth.Skinned(), // a modeller cuts a mesh to lay out its texture, and not to sew it
		})
	}
	stage.SetCloth(cloth)
}

// BoneLook is what is drawn over a bone cloth.
type BoneLook struct {
	Bones, Ellipsoids bool
	Quality           bones.Quality // the links that it does not solve are faint
}

// They differ in lightness as well as in hue, and a held bone is larger and has a rim, so that all show on any cloth.
var (
	verticalColour   = color.NRGBA{0xf2, 0xb7, 0x22, 0xff}
	horizontalColour = color.NRGBA{0x4f, 0xb0, 0xee, 0xff}
	freeColour       = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	pinnedColour     = color.NRGBA{0xe8, 0x2c, 0x1e, 0xff}
	attachedColour   = color.NRGBA{0x12, 0xb8, 0x6c, 0xff}
	followerColour   = color.NRGBA{0x9a, 0x96, 0xa2, 0xff}
	darkRimColour    = color.NRGBA{0x27, 0x25, 0x2b, 0xff}
)

// boneLift is how far under its cloth a bone may lie and still be seen, m.
const boneLift = 0.035

// DrawBones draws a sight's links, bones and ellipsoids as they look from an eye.
func DrawBones(s *bonecloth.Sight, look BoneLook, eye mgl32.Vec3) (d Diagram) {
	if look.Ellipsoids && len(s.Ellipsoids) > 0 {
		d.addObstacles(s.Ellipsoids, eye)
	}
	if !look.Bones {
		return d
	}
	ghost := float32(0.4) // the bones of a solid model are all inside it
	if s.Figure != nil {
		ghost = 0
	}
	size := mgl32.Clamp(float32(math.Sqrt(120/float64(len(s.Bones)+1))), 0.5, 1) // or a fine grid would hide its cloth
	links := render.Marks{Lift: boneLift, Ghost: ghost}
	add := func(some []bones.Link, colour color.NRGBA, label string) {
		for _, link := range some {
			links.Lines = append(links.Lines, render.Line{From: s.Bones[link.From].Position, To: s.Bones[link.To].Position, Colour: colour, Width: 1.7 * size})
		}
		d.Key = append(d.Key, KeyEntry{colour, label, len(some)})
	}
	switch {
	case s.Trouble != nil:
	case look.Quality == bones.High:
		add(s.Cloth.Vertical, verticalColour, "Vertical links")
		add(s.Cloth.Horizontal, horizontalColour, "Horizontal links")
	default:
		add(s.Cloth.Vertical, verticalColour, "Vertical links")
		add(s.Cloth.Horizontal, faded(horizontalColour, 0.35), "Horizontal, unsolved")
	}
	d.Marks = append(d.Marks, links)
	d.addBones(s, size, ghost)
	return d
}

// OfLinks reports whether an entry in the key to DrawBones is drawn as lines.
func OfLinks(entry KeyEntry) bool {
	entry.Colour.A = 0xff
	return entry.Colour == verticalColour || entry.Colour == horizontalColour || entry.Colour == newestColour
}

func (d *Diagram) addBones(s *bonecloth.Sight, size, ghost float32) {
	const free, pinned, attached, follower = 0, 1, 2, 3
	kinds := [...]KeyEntry{
		free: {freeColour, "Free bones", 0}, pinned: {pinnedColour, "Pinned", 0},
		attached: {attachedColour, "Attached to a joint", 0}, follower: {followerColour, "In no strand", 0},
	}
	rims, beads := render.Marks{Lift: boneLift + 0.014}, render.Marks{Lift: boneLift + 0.02, Ghost: ghost}
	for i, b := range s.Bones {
		kind, radius, rim := free, 3*size, darkRimColour
		switch {
		case s.Fastened(i):
			kind, radius, rim = attached, 5.5, freeColour
		case b.Hold != scene.Unpinned:
			kind, radius, rim = pinned, 1+3.5*size, freeColour
		case !b.InStrand || s.Trouble != nil:
			kind = follower
		}
		kinds[kind].Count++
		rims.Dots = append(rims.Dots, render.Dot{At: b.Position, Colour: rim, Radius: radius + size})
		beads.Dots = append(beads.Dots, render.Dot{At: b.Position, Colour: kinds[kind].Colour, Radius: radius})
	}
	d.Marks = append(d.Marks, rims, beads)
	for kind, entry := range kinds {
		if entry.Count > 0 || kind != follower && s.Trouble == nil {
			d.Key = append(d.Key, entry)
		}
	}
}

func (d *Diagram) addObstacles(ellipsoids []bones.Ellipsoid, eye mgl32.Vec3) {
	p := pen{eye: eye, sides: 28, width: 1.2}
	for _, e := range ellipsoids {
		axes := e.Rotation.Mat4().Mat3().Mul3(mgl32.Diag3(e.Radii))
		p.solid(sim.Ellipsoid{Centre: e.Position, Shape: axes.Mul3(axes.Transpose())}, newestColour)
	}
	d.Marks, d.Key = append(d.Marks, p.Marks), append(d.Key, KeyEntry{newestColour, "Ellipsoids", len(ellipsoids)})
}

// BoneAt returns the bone that is drawn nearest to a place in a view of this size, if one is within reach.
func BoneAt(s *bonecloth.Sight, camera render.Camera, size, at mgl32.Vec2) (found int, ok bool) {
	nearest := float32(11) // points
	for i, b := range s.Bones {
		seen, inFront := camera.Project(b.Position, size)
		distance := seen.Sub(at).Len()
		if !inFront || distance >= nearest {
			continue
		}
		if covered(s, camera, size, seen, b.Position) {
			if distance += 4; s.Figure != nil || distance >= nearest { // without a figure it shows through, and gives way to one in front
				continue
			}
		}
		found, ok, nearest = i, true, distance
	}
	return found, ok
}

func covered(s *bonecloth.Sight, camera render.Camera, size, seen mgl32.Vec2, point mgl32.Vec3) bool {
	var sight drape.Ray
	sight.Origin, sight.Direction = camera.Ray(seen, size)
	behind := func(points []mgl32.Vec3, triangles [][3]int32) bool {
		depth, met := sight.Reach(points, triangles)
		return met && depth < point.Sub(sight.Origin).Len()-boneLift-0.02
	}
	return behind(s.Points, s.Cloth.Model.Triangles) || s.Figure != nil && behind(s.Figure.Points, s.Figure.Triangles)
}
