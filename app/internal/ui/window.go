//go:build cgo

package ui

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"log"
	"runtime"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/disintegration/imaging"

	"github.com/pintuck-cloth/pintuck/assets"
	"github.com/pintuck-cloth/pintuck/render"
)

// errNoDisplay means that there is no screen to open a window on.
var errNoDisplay = errors.New("there is no display to open the window on")

// The window's first and least size, in points.
const (
	firstWidth, firstHeight = 1366, 768
	leastWidth, leastHeight = 1100, 600
)

// window is a GLFW window whose OpenGL context is current. There is one at a time.
type window struct {
	*glfw.Window
	cursors map[glfw.StandardCursor]*glfw.Cursor
	cursor  glfw.StandardCursor
	title   string
	resized bool            // since its shape was last asked for
	framed  image.Rectangle // where it was before it filled the screen
}

// windowShape is how large the user has made the window, in points.
type windowShape struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximised bool `json:"maximised"` // and the size is the one that it goes back to
}

func openWindow(shape windowShape) (*window, error) {
	if err := startGLFW(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True) // macOS has no other kind
	glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0) // the renderer has its own
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHintString(glfw.X11ClassName, "pintuck") // as in the desktop entry
	glfw.WindowHintString(glfw.X11InstanceName, "pintuck")
	shape.Width, shape.Height = max(shape.Width, leastWidth), max(shape.Height, leastHeight)
	created, err := glfw.CreateWindow(shape.Width, shape.Height, "Pintuck", nil, nil)
	if created != nil { // it can be nil with no error
		created.MakeContextCurrent()
		err = gl.Init()
	}
	if created == nil || err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("%w on this display, and the window needs it; a newer graphics driver may have it", render.ErrNoOpenGL)
	}
	glfw.SwapInterval(1)
	w := &window{Window: created, cursors: map[glfw.StandardCursor]*glfw.Cursor{}}
	w.SetSizeCallback(func(*glfw.Window, int, int) { w.resized = true })
	if w.fitScreen(); shape.Maximised {
		w.Maximize()
	}
	w.showIcon()
	return w, nil
}

// showIcon gives the title bar and the task bar the program's icon. On macOS the bundle does.
func (w *window) showIcon() {
	file, _ := assets.Files.ReadFile("icon.png")
	if icon, err := png.Decode(bytes.NewReader(file)); err == nil && runtime.GOOS != "darwin" {
		w.SetIcon([]image.Image{icon, imaging.Resize(icon, 48, 48, imaging.Box), imaging.Resize(icon, 32, 32, imaging.Box)})
	}
}

// shape returns the window's, which keeps its size from before while it is maximised or minimised.
func (w *window) shape(before windowShape) windowShape {
	if w.resized { // asking is a round trip to the display
		w.resized, before.Maximised = false, w.GetAttrib(glfw.Maximized) == glfw.True
		if size := w.pixels().Mul(1 / w.scale()); !before.Maximised && size.Y() > 0 {
			before.Width, before.Height = int(whole(size.X())), int(whole(size.Y()))
		}
	}
	return before
}

// startGLFW makes up for glfw.Init, which returns nil with no display and leaves the next call to panic.
func startGLFW() (err error) {
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard) // it also logs the cause, in X11's words
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("%w: %w", errNoDisplay, err)
	}
	glfw.DefaultWindowHints()
	return nil
}

// fitScreen puts the window in the middle of the work area, and keeps it and its title bar inside that of a small screen.
func (w *window) fitScreen() {
	width, height := w.GetSize()
	perPoint := w.scale() * float32(width) / max(w.pixels().X(), 1)
	leastW, leastH := int(leastWidth*perPoint), int(leastHeight*perPoint)
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		x, y, roomW, roomH := monitor.GetWorkarea()
		left, top, right, bottom := w.GetFrameSize()
		if roomW, roomH = roomW-left-right, roomH-top-bottom; roomW > 0 && roomH > 0 {
			width, height = min(width, roomW), min(height, roomH)
			w.SetSize(width, height)
			w.SetPos(x+left+(roomW-width)/2, y+top+(roomH-height)/2)
		}
	}
	w.SetSizeLimits(min(leastW, width), min(leastH, height), glfw.DontCare, glfw.DontCare)
}

func (w *window) close() {
	glfw.Terminate()
}

// scale returns the pixels in a point.
func (w *window) scale() float32 {
	scale, _ := w.GetContentScale()
	return max(scale, 1)
}

func (w *window) pixels() mgl32.Vec2 {
	width, height := w.GetFramebufferSize()
	return mgl32.Vec2{float32(width), float32(height)}
}

func (w *window) showTitle(title string) {
	if title != w.title {
		w.title = title
		w.SetTitle(title)
	}
}

// comeForward is for a question, which a minimised window would hide.
func (w *window) comeForward() {
	if w.GetAttrib(glfw.Iconified) == glfw.True {
		w.Restore()
	}
	glfw.PostEmptyEvent() // so that it is drawn
}

func (w *window) showCursor(shape glfw.StandardCursor) {
	if shape == w.cursor {
		return
	}
	if w.cursors[shape] == nil {
		w.cursors[shape] = glfw.CreateStandardCursor(shape)
	}
	w.cursor = shape
	w.SetCursor(w.cursors[shape])
}
