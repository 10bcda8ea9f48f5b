//go:build cgo

package ui

import (
	"image"
	"reflect"
	"slices"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/inkyblackness/imgui-go/v4"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/draw"
	"github.com/pintuck-cloth/pintuck/app/internal/view"
	"github.com/pintuck-cloth/pintuck/render"
)

// surface is what the 3D view shows.
type surface int

const (
	fabricSurface surface = iota
	mapSurface
	tapeSurface // this and the rest are the body without its garments
	distanceSurface
	drawingSurface
)

func (s surface) bare() bool { return s >= tapeSurface }

// stage keeps the 3D picture in a texture, so that a change in a panel does not draw the scene again.
type stage struct {
	renderer    *render.Renderer
	quality     render.Quality
	framebuffer uint32
	texture     imgui.TextureID

	frame         *drape.Frame
	surface       surface
	painting      view.Painting    // of the frame, on the map surface
	scenery       func(view.Stage) // a workroom's, in place of the frame
	marks, chalk  []render.Marks   // of a workroom or a collision view; and of a design tool
	standing      *drape.Figure    // on the drawing surface
	drawing       *draw.Cut
	brush         view.HeldBrush // if it has sections
	lighting      render.Lighting
	fresh         bool          // any of them has changed since the picture was drawn
	wanted, drawn []render.Shot // one for each pane
	rough         time.Time     // when a picture was drawn that could be drawn better; zero if it is the best
}

func newStage(quality render.Quality) (*stage, error) {
	s := &stage{texture: newTexture(gl.RGB8, image.Pt(1, 1), nil)}
	gl.GenFramebuffers(1, &s.framebuffer)
	return s, s.setQuality(quality)
}

func (s *stage) setQuality(quality render.Quality) error {
	renderer, err := render.New(quality)
	if err != nil {
		return err
	}
	if s.renderer != nil {
		s.renderer.Close()
	}
	s.renderer, s.quality, s.fresh = renderer, quality, true
	return nil
}

// dress gives the stage its light, and the brush if one is in view.
func (s *stage) dress(lighting render.Lighting, brush view.HeldBrush) {
	same := lighting == s.lighting && brush.Bearing == s.brush.Bearing && brush.Brush == s.brush.Brush && slices.Equal(brush.Sections, s.brush.Sections)
	s.lighting, s.brush, s.fresh = lighting, brush, s.fresh || !same
}

// refiningDue returns how long it is until the picture is to be drawn better, if it is to be.
func (s *stage) refiningDue() (wait time.Duration, due bool) {
	const stillFor = 350 * time.Millisecond
	return stillFor - time.Since(s.rough), !s.rough.IsZero()
}

// show chooses the surface, or the fabric if the frame cannot have it, and returns which it was.
func (s *stage) show(wanted surface) surface {
	if b := s.frame.Figure.Body; wanted == distanceSurface && (b == nil || b.Fit == nil) {
		wanted = fabricSurface
	}
	s.surface, s.fresh = wanted, s.fresh || wanted != s.surface
	return wanted
}

// setScenery has a workroom put its meshes on the stage when that is next drawn or, with nil, the frame again.
func (s *stage) setScenery(scenery func(view.Stage), marks ...render.Marks) {
	s.scenery, s.marks, s.fresh = scenery, marks, true
}

// setMarks replaces the diagrams, which must stay as they are until the stage has been drawn.
func (s *stage) setMarks(marks ...render.Marks) { s.setScenery(s.scenery, marks...) }

func (s *stage) setChalk(marks []render.Marks) {
	s.chalk, s.fresh = marks, s.fresh || !reflect.DeepEqual(marks, s.chalk)
}

func (s *stage) setDrawing(standing *drape.Figure, cut *draw.Cut) {
	s.standing, s.drawing, s.fresh = standing, cut, s.fresh || standing != s.standing || cut != s.drawing
}

// redraw brings the picture up to date, and reports whether it had to. If all is calm, and has been for a moment, it takes more care.
func (s *stage) redraw(calm bool) bool {
	same := slices.EqualFunc(s.wanted, s.drawn, func(a, b render.Shot) bool {
		return a.Camera == b.Camera && a.Viewport == b.Viewport && a.Heat == b.Heat && slices.Equal(a.Pins, b.Pins)
	})
	size := extent(s.wanted)
	wait, due := s.refiningDue()
	still := same && !s.fresh
	if size == (image.Point{}) || still && (!calm || !due || wait > 0) || s.scenery == nil && s.frame == nil {
		return false
	}
	var stage view.Stage = s.renderer
	if s.brush.Sections != nil {
		stage = view.WithBrush(stage, s.brush)
	}
	s.renderer.SetLighting(s.lighting)
	if s.fresh {
		s.renderer.SetMarks(slices.Concat(s.marks, s.chalk)...)
	}
	switch {
	case !s.fresh:
	case s.scenery != nil:
		s.scenery(stage)
	case s.surface == tapeSurface:
		view.ShowTapes(s.renderer, s.frame.Figure)
	case s.surface == distanceSurface:
		view.ShowDistances(s.renderer, s.frame.Figure)
	case s.surface == drawingSurface && s.drawing != nil:
		view.ShowDrawing(s.renderer, s.standing, s.drawing.Surfaces)
	case s.surface == mapSurface:
		s.painting.Show(s.renderer, s.frame)
	default:
		view.Show(stage, s.frame)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	if size != extent(s.drawn) {
		gl.BindTexture(gl.TEXTURE_2D, uint32(s.texture))
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGB8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, uint32(s.texture), 0)
	}
	for _, shot := range s.wanted {
		shot.Still = still
		s.renderer.Draw(shot)
	}
	if s.rough = (time.Time{}); !still && s.renderer.Refines() {
		s.rough = time.Now()
	}
	s.fresh, s.drawn = false, s.wanted
	return true
}

// extent is the size of the picture that some shots make together.
func extent(shots []render.Shot) image.Point {
	var all image.Rectangle
	for _, shot := range shots {
		all = all.Union(shot.Viewport)
	}
	return all.Size()
}
