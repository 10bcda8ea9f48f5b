package view

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/render"
	"github.com/pintuck-cloth/pintuck/sim"
)

// CollisionLook is which of the collision pipeline's structures are drawn, and how.
type CollisionLook struct {
	Ellipsoids bool
	Level      int     // of the hierarchy, 0 for the root
	Apart      int     // steps between the two keyframes
	Share      float32 // of the way from the earlier one, for the interpolated ellipsoids

	Cells  bool
	Labels [drape.CellLabels]bool
	Slab   Slab
	SlabAt float32 // from 0 to 1, across all the cells

	BodyPairs, SelfPairs bool
	Contacts             bool

	Veiled bool // the cloth is drawn see-through, as part of the diagram
}

// Diagram is marks, and the key to their colours.
type Diagram struct {
	Marks []render.Marks
	Key   []KeyEntry
}

// KeyEntry says what a colour stands for.
type KeyEntry struct {
	Colour color.NRGBA
	Label  string
	Count  int
}

// Neighbours on the body differ in lightness as well as in hue, for those who confuse red and green.
var (
	earlierColour = color.NRGBA{0x5d, 0x6b, 0x85, 0xff}
	betweenColour = color.NRGBA{0xe0, 0x8a, 0x00, 0xff}
	newestColour  = color.NRGBA{0x00, 0x8f, 0x66, 0xff}

	cellColours = [drape.CellLabels]color.NRGBA{
		drape.BodyCell: {0x62, 0xb4, 0xe8, 0xff}, drape.ClothCell: {0xf5, 0xd7, 0x42, 0xff}, drape.SharedCell: {0xe8, 0x62, 0x3c, 0xff},
	}

	bodyPairColour    = color.NRGBA{0x1f, 0x6f, 0xc4, 0xff}
	selfPairColour    = color.NRGBA{0xe0, 0x6f, 0xb4, 0xff}
	bodyContactColour = color.NRGBA{0xc2, 0x14, 0x2e, 0xff}
	selfContactColour = color.NRGBA{0x4a, 0x1f, 0x8c, 0xff}
	veilColour        = color.NRGBA{0x3b, 0x40, 0x58, 0xff}
)

// Limits on what is drawn of each kind. Past them, an even sample stands for the whole.
const (
	mostPairs    = 6000
	mostContacts = 3000
	mostWired    = 20000 // triangles of see-through cloth. Finer cloth is drawn without its edges
)

// DrawCollisions draws a frame's Collisions, which must not be nil, as they look from an eye.
func DrawCollisions(frame *drape.Frame, look CollisionLook, eye mgl32.Vec3) (d Diagram) {
	c := frame.Collisions
	if look.Ellipsoids {
		d.addEllipsoids(c, look, eye)
	}
	if look.Cells {
		d.addCells(c, look, eye)
	}
	if look.Veiled { // after the tints, which its lines would speckle
		d.Marks = append(d.Marks, veil(frame))
	}
	if look.BodyPairs {
		d.addPairs(c.Pairs, false, bodyPairColour, "Candidate, with body")
	}
	if look.SelfPairs {
		d.addPairs(c.Pairs, true, selfPairColour, "Candidate, with cloth")
	}
	if look.Contacts {
		d.addContacts(c.Contacts, false, bodyContactColour, "Contact, with body")
		d.addContacts(c.Contacts, true, selfContactColour, "Contact, with cloth")
	}
	return d
}

// ShowUnderVeil puts a frame on the stage without its cloth, which a diagram draws instead.
func ShowUnderVeil(stage Stage, frame *drape.Frame) {
	var body render.Body
	if !frame.BodyHidden {
		body.Mesh = skin(frame.Figure)
	}
	stage.SetBody(body)
	stage.SetCloth(render.Cloth{})
}

func veil(frame *drape.Frame) (m render.Marks) {
	triangles := frame.Outfit.Triangles
	for _, garment := range frame.Outfit.Garments {
		for _, piece := range garment.Pieces {
			if piece.Hidden {
				continue
			}
			for _, t := range triangles[piece.Triangles.Start:piece.Triangles.End] {
				corners := [3]mgl32.Vec3{frame.Points[t[0]], frame.Points[t[1]], frame.Points[t[2]]}
				m.Panes = append(m.Panes, render.Pane{Corners: corners, Colour: faded(veilColour, 0.1)})
				for k := range t {
					if next := (k + 1) % 3; t[k] < t[next] && len(triangles) <= mostWired { // its neighbour draws the others
						m.Lines = append(m.Lines, render.Line{From: corners[k], To: corners[next], Colour: faded(veilColour, 0.16)})
					}
				}
			}
		}
	}
	return m
}

// overCloth lifts what lies within a centimetre of the cloth out of it, m.
const overCloth = 0.012

// addPairs tints each triangle and joins its vertex to it, and draws both of two edges.
func (d *Diagram) addPairs(pairs []sim.Pair, self bool, colour color.NRGBA, label string) {
	m, entry := render.Marks{Lift: overCloth}, KeyEntry{Colour: colour, Label: label}
	for _, pair := range sample(pairs, mostPairs, &entry, func(p *sim.Pair) bool { return p.Self == self }) {
		if c := &pair.Corners; pair.Edges {
			m.Lines = append(m.Lines, render.Line{From: c[0], To: c[1], Colour: colour}, render.Line{From: c[2], To: c[3], Colour: colour})
		} else {
			m.Lines = append(m.Lines, render.Line{From: c[0], To: c[1].Add(c[2]).Add(c[3]).Mul(1.0 / 3), Colour: colour})
			m.Panes = append(m.Panes, render.Pane{Corners: [3]mgl32.Vec3(c[1:]), Colour: faded(colour, 0.3)})
		}
	}
	d.Marks, d.Key = append(d.Marks, m), append(d.Key, entry)
}

func (d *Diagram) addContacts(contacts []sim.Contact, self bool, colour color.NRGBA, label string) {
	const normalLength = 0.02 // m
	m, entry := render.Marks{Lift: overCloth}, KeyEntry{Colour: colour, Label: label}
	for _, c := range sample(contacts, mostContacts, &entry, func(c *sim.Contact) bool { return c.Self == self }) {
		m.Dots = append(m.Dots, render.Dot{At: c.Point, Colour: colour, Radius: 2})
		m.Lines = append(m.Lines, render.Line{From: c.Point, To: c.Point.Add(c.Normal.Mul(normalLength)), Colour: colour})
	}
	d.Marks, d.Key = append(d.Marks, m), append(d.Key, entry)
}

// sample returns at most so many of the wanted things, evenly spread. It counts them all in the key, and says there if some are left out.
func sample[T any](all []T, most int, entry *KeyEntry, wanted func(*T) bool) (kept []*T) {
	for i := range all {
		if wanted(&all[i]) {
			kept = append(kept, &all[i])
		}
	}
	if entry.Count = len(kept); len(kept) <= most {
		return kept
	}
	every := (len(kept) + most - 1) / most
	entry.Label += fmt.Sprintf(" (1 in %d drawn)", every)
	for i := range len(kept) / every {
		kept[i] = kept[i*every]
	}
	return kept[:len(kept)/every]
}

func faded(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}
