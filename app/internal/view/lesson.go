package view

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/classroom"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/geom"
	"github.com/pintuck-cloth/pintuck/render"
	"github.com/pintuck-cloth/pintuck/sim/springs"
)

// Lesson is the picture of a lesson: lit solids, with its masses, springs and arrows marked on them. It reuses its memory.
type Lesson struct {
	Marks           []render.Marks
	Force, Velocity Arrows
	BendsLeftOut    bool // the cells look too small for bend springs to be told from the rest

	seen    *classroom.Snapshot
	cloth   render.Cloth
	normals [][]mgl32.Vec3 // of each sheet

	strainUnit float32
	strains    []float32 // of one sheet's masses: that of each one's most strained spring

	lesson scene.Lesson // and the time of the snapshot, to compare with the next
	time   float64

	lens    lens
	spots   [][]mgl32.Vec3 // of each sheet's masses, as the lens sees them
	corners []mgl32.Vec3   // the same for the solids, while something is being found
	detail  detail
}

// The hues differ in lightness too, for those who confuse red and green.
var (
	kindColours = [...]color.NRGBA{
		springs.Tensile: {0x2f, 0x45, 0x9c, 0xff}, springs.Shear: {0xe8, 0x8a, 0x1a, 0xff}, springs.Bend: {0x1f, 0xa5, 0x8c, 0xff},
	}
	massColour = color.NRGBA{0x23, 0x26, 0x3f, 0xff}

	// PinColour is that of a pinned mass.
	PinColour = color.NRGBA{0xd0, 0x2b, 0x3a, 0xff}

	// It is brighter than any real cloth, so that springs stand out in its shadows too.
	calico = fabric.Look{Colour: mgl32.Vec3{1.08, 1.07, 1.06}, Sheen: mgl32.Vec3{0.3, 0.3, 0.3}, Roughness: 0.8}

	// A sheet is stopped before it flies apart, so its shape does not tell that it blew up.
	scorched = fabric.Look{Colour: mgl32.Vec3{1.1, 0.5, 0.45}, Roughness: 0.8}
)

// KindColour is that of a kind of spring.
func KindColour(kind springs.Kind) color.NRGBA { return kindColours[kind] }

// Take builds the solids of a snapshot, which must stay as it is until the next is taken. Look must follow.
func (l *Lesson) Take(s *classroom.Snapshot) {
	if !s.Lesson.Equal(l.lesson) || s.Time < l.time {
		l.Force.Worth, l.Velocity.Worth = 0, 0
	}
	l.lesson, l.time = s.Lesson, s.Time
	l.seen, l.normals, l.strainUnit = s, resized(l.normals, len(s.Sheets)), StrainUnit(s.Lesson)
	l.cloth.Mesh, l.cloth.Garments = emptied(l.cloth.Mesh), l.cloth.Garments[:0]
	for i := range s.Sheets {
		sheet := &s.Sheets[i]
		if s.Lesson.Layout == scene.OneSpring {
			l.addOscillator(sheet)
			continue
		}
		l.normals[i] = normalsOf(sheet, l.normals[i])
		l.wear(lookOf(sheet, calico), fabric.Woven, func(m *render.Mesh) {
			addMesh(m, render.Mesh{Points: sheet.Points, Normals: l.normals[i], Triangles: sheet.Triangles}, mgl32.Vec3{})
		})
		l.addProps(sheet)
	}
	l.cloth.Flat, l.cloth.Pressure = resized(l.cloth.Flat, len(l.cloth.Points)), resized(l.cloth.Pressure, len(l.cloth.Points))
	l.scaleArrows()
}

func lookOf(sheet *classroom.Sheet, usual fabric.Look) fabric.Look {
	if sheet.BlownUp != "" {
		return scorched
	}
	return usual
}

// wear gives a look to what add puts in the cloth's mesh.
func (l *Lesson) wear(look fabric.Look, stuff fabric.Stuff, add func(*render.Mesh)) {
	first := len(l.cloth.Triangles)
	add(&l.cloth.Mesh)
	l.cloth.Garments = append(l.cloth.Garments, render.Garment{First: first, Count: len(l.cloth.Triangles) - first, Look: look, Stuff: stuff, Trim: true})
}

// Show puts the solids on the stage.
func (l *Lesson) Show(stage Stage) {
	stage.SetBody(render.Body{})
	stage.SetCloth(l.cloth)
}

// Look makes the Marks for a camera and a view of this size, in points.
func (l *Lesson) Look(camera render.Camera, size mgl32.Vec2) {
	sheets := l.seen.Sheets
	l.lens, l.spots = lensOf(camera, size), resized(l.spots, len(sheets))
	for i := range sheets {
		l.spots[i] = l.lens.seeAll(sheets[i].Points, l.spots[i])
	}
	l.detail = detailFor(classroom.Cell(l.seen.Lesson), l.lens, l.seen.Lesson)
	l.BendsLeftOut = !l.detail.bends && l.seen.Lesson.On[scene.BendSwitch]

	l.Marks = resized(l.Marks, 2)
	net, arrows := &l.Marks[0], &l.Marks[1]
	*net = render.Marks{Lines: net.Lines[:0], Dots: net.Dots[:0], Lift: 0.2 * l.detail.cell}
	*arrows = render.Marks{Lines: arrows.Lines[:0], Panes: arrows.Panes[:0], Lift: 0.15, Ghost: 0.3}
	for i := range sheets {
		if l.seen.Lesson.Layout != scene.OneSpring {
			l.markSprings(net, i)
			l.markMasses(net, i)
		}
		l.markArrows(arrows, i)
	}
}

func normalsOf(sheet *classroom.Sheet, normals []mgl32.Vec3) []mgl32.Vec3 {
	normals = resized(normals, len(sheet.Points))
	for i := range normals {
		normals[i] = mgl32.Vec3{0, 0, 1e-9} // for a mass that has been cut out of the cloth
	}
	geom.AddFaceNormals(normals, sheet.Points, sheet.Triangles)
	geom.Normalise(normals)
	return normals
}

func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }
