//go:build cgo && linux

package ui

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/adrg/xdg"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/export"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// TestMain keeps the tests out of the user's own folders.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "pintuck-home-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	for _, name := range []string{"XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"} {
		_ = os.Setenv(name, filepath.Join(home, name))
	}
	xdg.Reload()
	m.Run()
}

// patience is how long any one thing may take. Only a failing test waits that long.
const patience = 2 * time.Minute

// desk is the real editor on an X server of its own, with a user's hands and eyes: input goes in through the server,
// and pixels are read from its screen. The test's goroutine is the GL thread, so it may also look inside the editor.
type desk struct {
	*editor
	t      *testing.T
	screen string // the file that the server keeps its pixels in
}

// The screens that are tested on: the smallest that the window is meant for, and a laptop's.
var smallScreen, laptopScreen = image.Pt(leastWidth, leastHeight), image.Pt(firstWidth, firstHeight)

// startX starts an X server, and points DISPLAY at it.
func startX(t *testing.T, pixels image.Point, options ...string) (screen string) {
	t.Helper()
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is not installed", program)
		}
	}
	dir := t.TempDir()
	size := fmt.Sprintf("%dx%dx24", pixels.X, pixels.Y)
	server := exec.Command("Xvfb", append(options, "-displayfd", "1", "-screen", "0", size, "-fbdir", dir, "-nolisten", "tcp", "-noreset")...)
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} // in case the test crashes
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	return filepath.Join(dir, "Xvfb_screen0")
}

// sitDown is for someone who has used Pintuck before, at the smallest screen.
func sitDown(t *testing.T, sc scene.Scene) *desk {
	t.Helper()
	d := emptyDesk(t, smallScreen)
	d.start(Opening{History: scene.NewHistory(sc)})
	d.settings.Welcomed = true
	return d
}

// emptyDesk has a screen, and a library, settings and autosaves of its own.
func emptyDesk(t *testing.T, pixels image.Point) *desk {
	t.Helper()
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	xdg.Reload()
	d := &desk{t: t, screen: startX(t, pixels)}
	t.Cleanup(d.shut)
	return d
}

func (d *desk) start(o Opening) {
	d.t.Helper()
	var err error
	if d.editor, err = openEditor(o); err != nil {
		d.t.Fatal(err)
	}
	d.until("the first frame is drawn", func() bool { return d.shown != nil })
}

func (d *desk) shut() {
	if d.editor != nil {
		d.close()
		d.editor = nil
	}
}

// whole is the window, in points.
func (d *desk) whole() box {
	return box{w: d.window.pixels().X() / d.scale, h: d.window.pixels().Y() / d.scale}
}

// until runs the editor until the condition holds.
func (d *desk) until(what string, holds func() bool) {
	d.t.Helper()
	began := time.Now()
	for {
		glfw.WaitEventsTimeout(0.05)
		if d.turn(); holds() {
			d.t.Logf("%s: %.1f s", what, time.Since(began).Seconds())
			return
		}
		if time.Since(began) > patience {
			d.t.Fatalf("gave up waiting until %s; the notice says %q", what, d.notice.text)
		}
	}
}

// do has xdotool make real input events.
func (d *desk) do(format string, args ...any) {
	d.t.Helper()
	if out, err := exec.Command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool: %v: %s", err, out)
	}
}

func (d *desk) onScreen(p mgl32.Vec2) (x, y int) {
	left, top := d.window.GetPos()
	pixel := d.pixel(p)
	return left + int(pixel.X), top + int(pixel.Y)
}

func (d *desk) moveTo(p mgl32.Vec2) {
	d.t.Helper()
	x, y := d.onScreen(p)
	d.do("mousemove %d %d", x, y)
}

func (d *desk) find(control string) box {
	d.t.Helper()
	d.until("there is a control called "+control, func() bool { return d.controls[control] != box{} })
	return d.controls[control]
}

func (d *desk) click(control string) {
	d.t.Helper()
	d.moveTo(d.find(control).middle())
	d.do("click 1")
}

// scrollTo turns the wheel over a side panel until a control is clear of its foot. The smallest window has to.
func (d *desk) scrollTo(control string) {
	d.t.Helper()
	lowest := d.whole().h - statusHeight - inspectorFootHeight
	if d.find(control).x < libraryWidth {
		lowest = d.find("Open file…").y - gap
	}
	for at := d.find(control); at.y+at.h > lowest; at = d.controls[control] {
		d.moveTo(mgl32.Vec2{at.middle().X(), lowest - margin})
		d.do("click 5")
		d.until("the page has scrolled", func() bool { return d.controls[control].y < at.y })
	}
}

// drag presses an X button, moves through the places, and lets go. The editor sees the pointer at each place.
func (d *desk) drag(button int, from mgl32.Vec2, through ...mgl32.Vec2) {
	d.t.Helper()
	d.moveTo(from)
	d.do("mousedown %d", button)
	for _, p := range through {
		d.moveTo(p)
		d.until("the pointer has moved", func() bool { return d.now.pointer.Sub(p).Len() < 1 })
	}
	d.do("mouseup %d", button)
	d.until("the button is up", func() bool { return d.now.buttons == [buttonCount]bool{} })
}

// seen returns where a point of the scene is in the window.
func (d *desk) seen(point mgl32.Vec3) mgl32.Vec2 {
	at, _ := d.viewport.camera.Project(point, d.viewport.box.size())
	return at.Add(d.viewport.box.corner())
}

// look reads the X server's screen, which is an XWD file.
func (d *desk) look() *image.RGBA {
	d.t.Helper()
	xwd, err := os.ReadFile(d.screen)
	if err != nil {
		d.t.Fatal(err)
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(xwd[4*i:])) }
	headerSize, width, height, bytesPerRow, paletteSize := field(0), field(4), field(5), field(12), 12*field(19)
	screen := &image.RGBA{Pix: xwd[headerSize+paletteSize:], Stride: bytesPerRow, Rect: image.Rect(0, 0, width, height)}
	for bgr := range slices.Chunk(screen.Pix[:height*bytesPerRow], 4) {
		bgr[0], bgr[2], bgr[3] = bgr[2], bgr[0], 0xff
	}
	return screen
}

// colours returns those of the screen at places in the window.
func (d *desk) colours(places []mgl32.Vec2) []color.RGBA {
	d.t.Helper()
	screen, colours := d.look(), make([]color.RGBA, len(places))
	for i, p := range places {
		colours[i] = screen.RGBAAt(d.onScreen(p))
	}
	return colours
}

// keepPicture writes the screen into the folder that PINTUCK_KEEP names, if it names one, as it is drawn at rest.
func (d *desk) keepPicture(name string) {
	d.t.Helper()
	folder := os.Getenv("PINTUCK_KEEP")
	if folder == "" {
		return
	}
	d.moveTo(d.whole().size().Sub(mgl32.Vec2{1, 1})) // where it lights nothing up
	d.until("the picture is at its best", func() bool {
		_, due := d.viewport.stage.refiningDue()
		return d.now.pointer.Y() > d.whole().h-statusHeight && d.viewport.glide == nil && (!due || !d.calm())
	})
	if err := export.PNG(d.t.Context(), filepath.Join(folder, name+".png"), d.look()); err != nil {
		d.t.Fatal(err)
	}
}
