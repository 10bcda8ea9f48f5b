//go:build cgo && linux

package ui

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/app/internal/scenefile"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/render"
)

var (
	soakEdits = flag.Int("edits", 20, "how many random edits to make through the window")
	soakSeed  = flag.Uint64("seed", 1, "which ones")
)

// monkey works whatever is on the screen, at random.
type monkey struct {
	*desk
	random *rand.Rand
	moves  []string       // the latest, for when something goes wrong
	idle   map[string]int // by control, how many clicks in a row have edited nothing
}

const (
	editsInASitting = 250 // to one scene
	movesInAFrame   = 5   // on average, as on a machine that draws more slowly than its user clicks
)

// TestRandomEditsInTheRealWindow makes 5,000 with `make soak`, which is enough to tell growth from caches that fill.
func TestRandomEditsInTheRealWindow(t *testing.T) {
	t.Chdir(t.TempDir())
	m := &monkey{desk: sitDown(t, coarseDress()), random: rand.New(rand.NewPCG(*soakSeed, 0)), idle: map[string]int{}}
	m.withoutDialogs()
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%v, after %q\n%s", cause, m.moves, debug.Stack())
		}
	}()
	var after []holdings
	for edits, moves := 0, 0; edits < *soakEdits; {
		for end := min(edits+editsInASitting, *soakEdits); edits < end; moves++ {
			if m.move() {
				edits++
			}
		}
		after = append(after, m.startAfresh())
		fmt.Printf("%5d edits, %5d moves: %+v\n", edits, moves, after[len(after)-1])
	}
	if quarter := len(after) / 4; quarter >= 2 { // caches fill in the first
		early, late := most(after[quarter:2*quarter]), least(after[3*quarter:])
		if late.GLObjects > early.GLObjects || late.Goroutines > early.Goroutines || late.HeapMB > 1.1*early.HeapMB || late.ResidentMB > 1.1*early.ResidentMB {
			t.Errorf("it held at most %+v in the second quarter, and at least %+v in the last", early, late)
		}
	}
}

// coarseDress leaves the machine's time to the editing.
func coarseDress() scene.Scene { return scene.Default().With(scene.SetSpacing(0.04)) }

// move does one thing, and reports whether that edited the scene.
func (m *monkey) move() (edited bool) {
	before := m.scene
	move := m.nextMove()
	m.moves = append(m.moves[max(len(m.moves)-20, 0):], move)
	events, control, _ := strings.Cut(move, " # ")
	m.do("%s", events)
	glfw.WaitEventsTimeout(0.01)
	if m.random.IntN(movesInAFrame) == 0 {
		m.turn()
	} else {
		m.takeIn()
	}
	if strings.Contains(m.notice.text, "fault in Pintuck") {
		m.t.Errorf("%s, after %q", m.notice.text, m.moves)
		m.notice = notice{}
	}
	if code := gl.GetError(); code != gl.NO_ERROR {
		m.t.Errorf("OpenGL error %#x, after %q", code, m.moves)
	}
	m.leaving = false // it may have chosen Quit
	if m.viewport.stage.quality != render.Light && m.random.IntN(10) == 0 {
		_ = m.viewport.stage.setQuality(render.Light)
	}
	if m.idle[control]++; m.scene.Equal(before) {
		return false
	}
	m.idle[control] = 0
	return true
}

func pickOne[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// nextMove returns words for xdotool, and after a # what they are aimed at.
func (m *monkey) nextMove() string {
	const finest = 0.019 // m; anything finer is only slower
	switch chance := m.random.IntN(100); {
	case m.prompt != nil && m.prompt.field != nil && m.prompt.field.name == "path": // it has no files to open, and is to write none
		return "key Escape"
	case m.prompt != nil:
		return m.clickIn(m.controls["answer "+pickOne(m.random, m.prompt.answers...).name]) + " # an answer"
	case m.typing != typing{}:
		return "key --delay 1 " + pickOne(m.random, "1", "5", "4 0", "9 6", "1 7 2", "0", "minus 3", "2 comma 5", "9 9 9 9 9 9", "1 e 9", "n a n", "BackSpace", "eacute slash") +
			pickOne(m.random, " Return", " Return", " Tab", " Escape")
	case m.scene.Spacing < finest:
		m.edit(scene.SetSpacing(0.03))
		return "key Escape"
	case m.visiting() && chance < 30, m.room != nil && chance < 2:
		return m.clickIn(m.controls["Back to the fitting"]) + " key Escape # Back to the fitting"
	case chance < 20:
		return "key " + pickOne(m.random, "ctrl+z", "ctrl+z", "ctrl+shift+z")
	case chance < 26:
		return "key " + pickOne(m.random, strings.Fields("space r q p t b e g i c v f x n a 2 5 8 Delete Return Escape Escape ctrl+k")...)
	case chance < 28:
		return m.pointIn(m.whole()) + " click --delay 1 --repeat 4 " + pickOne(m.random, "4", "5", "5")
	case chance < 36:
		return m.handle()
	}
	return m.workAControl()
}

func (m *monkey) pointIn(b box) string {
	x, y := m.onScreen(mgl32.Vec2{b.x + m.random.Float32()*b.w, b.y + m.random.Float32()*b.h})
	return fmt.Sprintf("mousemove %d %d", max(x, 0), max(y, 0))
}

func (m *monkey) clickIn(b box) string { return m.pointIn(b.inset(1, 1)) + " mousedown 1 mouseup 1" }

// handle clicks or drags on the figure, or on the pattern.
func (m *monkey) handle() string {
	b := m.viewport.box.centred(m.viewport.box.w/4, 0.7*m.viewport.box.h)
	if m.drafting() && m.random.IntN(3) > 0 {
		b = m.pattern.table.box
	}
	return pickOne(m.random, m.clickIn(b), "keydown w "+m.clickIn(b)+" keyup w", m.pointIn(b)+" mousedown 1 "+m.pointIn(b)+" "+m.pointIn(b)+" mouseup 1")
}

func (m *monkey) workAControl() string {
	const barsShare = 8 // one move in so many is for the bars, which have many controls and few edits
	names, inBars := slices.Sorted(maps.Keys(m.controls)), m.random.IntN(barsShare) == 0
	item := func(name string) bool { return strings.HasPrefix(name, "menu item") }
	menuOpen := slices.ContainsFunc(names, item)
	names = slices.DeleteFunc(names, func(name string) bool {
		b := m.controls[name]
		switch {
		case !m.whole().holds(b.middle()), strings.HasPrefix(name, "figure "), strings.HasPrefix(name, "details of"), strings.Contains(name, "browser"):
			return true
		case menuOpen:
			return !item(name) || name == "menu item New"
		}
		return (b.y < toolbarHeight+sceneBarHeight) != inBars
	})
	if len(names) == 0 {
		return "key Escape"
	}
	name := pickOne(m.random, names...)
	for range m.random.IntN(4) { // it favours what is new to it, and what edits
		if other := pickOne(m.random, names...); m.idle[other] < m.idle[name] {
			name = other
		}
	}
	return m.clickIn(m.controls[name]) + " # " + name
}

// holdings is what the editor has in use.
type holdings struct {
	GLObjects          int // but for the panels' pictures
	Goroutines         int
	HeapMB, ResidentMB float64
}

func most(all []holdings) (h holdings) {
	for _, o := range all {
		h = holdings{max(h.GLObjects, o.GLObjects), max(h.Goroutines, o.Goroutines), max(h.HeapMB, o.HeapMB), max(h.ResidentMB, o.ResidentMB)}
	}
	return h
}

func least(all []holdings) holdings {
	h := all[0]
	for _, o := range all {
		h = holdings{min(h.GLObjects, o.GLObjects), min(h.Goroutines, o.Goroutines), min(h.HeapMB, o.HeapMB), min(h.ResidentMB, o.ResidentMB)}
	}
	return h
}

// startAfresh saves and reopens whatever the scene has come to, returns to the first one, and takes stock.
func (m *monkey) startAfresh() holdings {
	m.do("key Escape Escape")
	m.prompt = nil
	if m.fit.chore != nil {
		m.fit.chore.cancel()
	}
	m.until("the last edit is taken or refused", func() bool { return m.caughtUp() && m.job == nil && m.fit.chore == nil && len(m.library.wearing) == 0 })
	if err := m.document.copies.Save("sitting.pintuck", m.scene.Draped(m.lying())); err != nil {
		m.t.Errorf("it cannot be saved: %v", err)
	} else if sc, err := scenefile.Open("sitting.pintuck"); err != nil {
		m.t.Errorf("it cannot be reopened: %v", err)
	} else if !sc.Equal(m.scene) {
		m.t.Logf("it reopens as\n%+v\nand was\n%+v", sc, m.scene)
	}

	for height := range 8 { // these take the places of the remembered bodies, whose size depends on what was last drawn on them
		asked := scene.Default().With(scene.SetMeasure(measure.Height, 1.5+0.01*float32(height))).Body
		if _, err := bodies.Load(m.t.Context(), asked, nil); err != nil {
			m.t.Fatal(err)
		}
	}
	sc := coarseDress()
	m.takeUp(sc, newDocument("", &sc))
	m.takeUpPull()
	m.setCollisionViews(false, m.collisions.switches()...)
	m.pattern.on, m.viewport.surface, m.viewport.sides.on, m.tab, m.library.sheet = false, fabricSurface, false, bodyTab, nil
	m.until("the first scene is at rest", func() bool { return m.caughtUp() && m.frame().Phase == drape.Settled && !m.library.sitters.busy })
	if inSight := len(m.controls); len(m.pictures) > sparePictures+inSight { // the rest is a cache, which is emptied now and then
		m.t.Errorf("the panels keep %d pictures", len(m.pictures))
	}
	debug.FreeOSMemory()
	if folder := os.Getenv("PINTUCK_KEEP"); folder != "" { // to find what has grown
		_ = atomicfile.WriteOwn(filepath.Join(folder, "heap.prof"), heapProfile())
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	var pages, resident int
	statm, _ := os.ReadFile("/proc/self/statm")
	if _, err := fmt.Sscan(string(statm), &pages, &resident); err != nil {
		m.t.Fatal(err)
	}
	return holdings{countGLObjects() - len(m.pictures), runtime.NumGoroutine(), float64(memory.HeapAlloc >> 20), float64(resident * os.Getpagesize() >> 20)}
}

func heapProfile() []byte {
	var profile bytes.Buffer
	_ = pprof.WriteHeapProfile(&profile) // a buffer cannot fail
	return profile.Bytes()
}

// countGLObjects asks after every name that could have been given out.
func countGLObjects() (count int) {
	const mostNames = 200_000
	for name := range uint32(mostNames) {
		for _, is := range []func(uint32) bool{gl.IsTexture, gl.IsBuffer, gl.IsFramebuffer, gl.IsRenderbuffer, gl.IsVertexArray, gl.IsProgram, gl.IsShader, gl.IsSampler} {
			if is(name) {
				count++
			}
		}
	}
	return count
}
