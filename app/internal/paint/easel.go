package paint

import (
	"image"
	"image/draw"
	"maps"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/parallel"
)

// Sheet is ink on one piece, as a placed print.
type Sheet struct {
	fabric.Print
	Middle scene.Spot
}

// Painting is some strokes as pictures. The last stroke has sheets of its own, after the rest, so that little changes while it is drawn.
type Painting struct {
	Sheets          []Sheet
	Pressed, Lifted Pose // the brush at the end of the last stroke, if there is one
}

// Easel paints one cloth again and again, and does only the work that is new. Goroutines may share one.
type Easel struct {
	cloth Cloth
	texel float32 // m

	mu       sync.Mutex
	strokes  []scene.Stroke // as last asked for
	painting Painting
	last     *run
	earlier  map[string]layer // by piece
}

// NewEasel returns one whose pictures have texels of this size, in metres.
func NewEasel(c Cloth, texel float32) *Easel { return &Easel{cloth: c, texel: texel} }

// runKey names a finished stroke on one kind of cloth.
type runKey struct {
	first   *scene.Touch
	touches int
	brush   scene.Brush
	cloth   string
	texel   float32
}

// finished lets an undo, or a garment that is cut again, reuse the strokes. Those in it are never changed.
var finished, _ = lru.New[runKey, *run](2 * scene.MostStrokes)

func (e *Easel) keyOf(s scene.Stroke) runKey {
	return runKey{&s.Touches[0], len(s.Touches), s.Brush, e.cloth.Name(), e.texel}
}

// Paint returns the strokes as pictures, which are never changed.
func (e *Easel) Paint(strokes []scene.Stroke) Painting {
	e.mu.Lock()
	defer e.mu.Unlock()
	if slices.EqualFunc(strokes, e.strokes, scene.Stroke.Equal) {
		return e.painting
	}
	if e.strokes, e.painting = slices.Clone(strokes), (Painting{}); len(strokes) == 0 {
		return e.painting
	}
	last := e.draw(strokes[len(strokes)-1], strokes[:len(strokes)-1])
	onPiece := map[string][]*run{}
	for _, r := range e.finishAll(strokes[:len(strokes)-1]) {
		for piece := range r.papers {
			onPiece[piece] = append(onPiece[piece], r)
		}
	}
	earlier := map[string]layer{}
	for _, piece := range slices.Sorted(maps.Keys(onPiece)) {
		earlier[piece] = e.earlier[piece].with(onPiece[piece], piece)
		e.addSheet(piece, earlier[piece].picture)
	}
	for _, piece := range slices.Sorted(maps.Keys(last.papers)) {
		e.addSheet(piece, layer{}.with([]*run{last}, piece).picture)
	}
	e.earlier = earlier
	e.painting.Pressed, e.painting.Lifted = last.poses()
	return e.painting
}

// draw goes on with the run of the last stroke, if this is more of it. Otherwise it finishes that, if it is among those before.
func (e *Easel) draw(stroke scene.Stroke, before []scene.Stroke) *run {
	beginsWith := func(s scene.Stroke, r *run) bool {
		return r != nil && len(r.Touches) > 1 && // the second tells how the brush lands
			s.Brush == r.Brush && len(s.Touches) >= len(r.Touches) && slices.Equal(s.Touches[:len(r.Touches)], r.Touches)
	}
	if n := len(before); n > 0 && beginsWith(before[n-1], e.last) {
		e.finish(e.last, before[n-1])
		e.last = nil
	}
	if r, found := finished.Get(e.keyOf(stroke)); found {
		return r
	}
	if !beginsWith(stroke, e.last) {
		e.last = newRun(stroke.Brush)
	}
	e.last.drawTo(stroke, e.cloth, e.texel)
	return e.last
}

// finishAll draws, on every processor, those strokes that have not been drawn before.
func (e *Easel) finishAll(strokes []scene.Stroke) []*run {
	runs := make([]*run, len(strokes))
	parallel.For(len(strokes), func(i int) {
		if runs[i], _ = finished.Get(e.keyOf(strokes[i])); runs[i] == nil {
			runs[i] = e.finish(newRun(strokes[i].Brush), strokes[i])
		}
	})
	return runs
}

func (e *Easel) finish(r *run, stroke scene.Stroke) *run {
	r.drawTo(stroke, e.cloth, e.texel)
	for _, paper := range r.papers {
		paper.Dry()
	}
	finished.Add(e.keyOf(stroke), r)
	return r
}

func (e *Easel) addSheet(piece string, picture *image.RGBA) {
	if box := picture.Rect; !box.Empty() {
		middle := mgl32.Vec2{float32(box.Min.X + box.Max.X), -float32(box.Min.Y + box.Max.Y)}.Mul(e.texel / 2)
		e.painting.Sheets = append(e.painting.Sheets, Sheet{
			fabric.Print{Picture: picture, Size: mgl32.Vec2{float32(box.Dx()), float32(box.Dy())}.Mul(e.texel), Placed: true},
			scene.Spot{Piece: piece, Flat: middle},
		})
	}
}

// layer is some runs' ink on one piece. Its picture's bounds are in the piece's texels.
type layer struct {
	runs    []*run
	picture *image.RGBA
}

// with returns the layer of some runs, and starts from this one if they begin with its own.
func (l layer) with(runs []*run, piece string) layer {
	const block = 64 // texels that a picture grows by, so that the mesh under it seldom changes
	if len(runs) < len(l.runs) || !slices.Equal(runs[:len(l.runs)], l.runs) || l.picture == nil {
		l = layer{picture: &image.RGBA{}}
	}
	if len(runs) == len(l.runs) {
		return l
	}
	box, marks := l.picture.Rect, make([][]*image.Alpha, len(runs))
	for i := len(l.runs); i < len(runs); i++ {
		marks[i] = slices.Collect(runs[i].papers[piece].Marks())
		for _, mark := range marks[i] {
			low, high := mark.Rect.Min.Sub(image.Pt(1, 1)), mark.Rect.Max.Add(image.Pt(block, block))
			box = box.Union(image.Rect(low.X&^(block-1), low.Y&^(block-1), high.X&^(block-1), high.Y&^(block-1)))
		}
	}
	picture := image.NewRGBA(box)
	draw.Draw(picture, l.picture.Rect, l.picture, l.picture.Rect.Min, draw.Src)
	for i, r := range runs {
		colour, _ := colorful.Hex(r.Colour)
		for _, mark := range marks[i] {
			draw.DrawMask(picture, mark.Rect, image.NewUniform(colour), image.Point{}, mark, mark.Rect.Min, draw.Over)
		}
	}
	return layer{runs, picture}
}

// Flatten returns all the ink on one piece as one picture, with nothing round it, and its width in metres. It is nil if there is none.
func (p Painting) Flatten(piece string) (_ *image.RGBA, width float32) {
	var box image.Rectangle
	var texel float32
	for _, s := range p.Sheets {
		if s.Middle.Piece == piece {
			box, texel = box.Union(s.Picture.Rect), s.Size.X()/float32(s.Picture.Rect.Dx())
		}
	}
	whole, inked := image.NewRGBA(box), image.Rectangle{}
	p.drawOn(whole, piece)
	for i := range box.Dx() * box.Dy() {
		if at := box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx())); whole.Pix[4*i+3] > 0 {
			inked = inked.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
	}
	if inked.Empty() {
		return nil, 0
	}
	cropped := image.NewRGBA(inked)
	draw.Draw(cropped, inked, whole, inked.Min, draw.Src)
	return cropped, texel * float32(inked.Dx())
}

func (p Painting) drawOn(to *image.RGBA, piece string) {
	for _, s := range p.Sheets {
		if s.Middle.Piece == piece {
			draw.Draw(to, s.Picture.Rect, s.Picture, s.Picture.Rect.Min, draw.Over)
		}
	}
}
