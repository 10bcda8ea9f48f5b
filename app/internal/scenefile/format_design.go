package scenefile

import (
	"math"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// drawing describes one on the body, if there is one.
func (f *form) drawing(key string, shared **draw.Drawing) {
	d := new(draw.Drawing)
	if *shared != nil { // others may be reading it
		d = (*shared).Changed(func(*draw.Drawing) {})
	}
	if f.object(key, "", *shared != nil, func(f *form) {
		each(f, "points", "landmark", &d.Points, draw.MostPoints, (*form).point)
		each(f, "lines", "", &d.Lines, draw.MostLines, (*form).drawnLine)
		each(f, "openings", "", &d.Openings, 2*draw.MostLines, (*form).way)
		if err := d.Check(); err != nil {
			f.refuse("", "%w", err)
		}
	}) && f.reading {
		*shared = d
	}
}

func (f *form) point(p *draw.Point) {
	f.need("landmark", oneOf(f, "landmark", &p.Landmark, draw.Landmarks()))
	f.vector("offset_cm", p.Offset[:], span{centimetres, -draw.MostOffset, draw.MostOffset})
	f.flag("scales", &p.Scales)
	number(f, "from_skin_cm", &p.Out, span{centimetres, 0, draw.MostOut})
	f.flag("round", &p.Round)
}

func (f *form) way(w *draw.Way) {
	for i, end := range []*draw.Node{&w.From, &w.To} {
		node := int(*end)
		integer(f, [...]string{"from", "to"}[i], &node, 0, -draw.MostPoints, draw.MostPoints)
		*end = draw.Node(node)
	}
}

func (f *form) drawnLine(l *draw.Line) {
	if f.way(&l.Way); l.Kind != draw.Outline || f.reading {
		oneOf(f, "kind", &l.Kind, draw.Kinds())
	}
	f.flag("mirrored", &l.Mirrored)
	usual, least, most := l.Kind.InPattern().Range()
	if f.reading {
		l.Value = usual
	}
	switch l.Kind {
	case draw.Fold:
		number(f, "angle_deg", &l.Value, span{degrees, -math.Pi, math.Pi})
		f.always("angle_deg", 0)
	case draw.Pleat:
		number(f, "depth_cm", &l.Value, span{centimetres, least, most})
	}
}

// sculpt describes the name of the file that holds a garment's sculpting.
func (f *form) sculpt(key string, s **scene.Sculpt) {
	var name string
	if f.reading {
		f.text(key, &name)
	}
	if f.err != nil || name == "" && *s == nil {
		return
	}
	err := f.files.sculpt(s, &name)
	if err == nil && slices.ContainsFunc((*s).Pieces, isDamaged) {
		err = errDamagedSculpt
	}
	if err != nil {
		f.refuse(key, "%w", err)
	}
	f.put(key, name, true)
}
