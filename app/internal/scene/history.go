package scene

import "slices"

// Edit is one change to a scene, with a name for the Undo menu.
type Edit struct {
	name   string
	change func(*Scene)
}

// With returns the scene as some edits would leave it.
func (s Scene) With(edits ...Edit) Scene {
	history := NewHistory(s)
	for _, e := range edits {
		history.Do(e)
	}
	return history.Scene()
}

// mostUndos is how many edits can be taken back. Older ones are forgotten, so that a long day takes no more memory than a short one.
const mostUndos = 1000

// History holds a scene and the ones that came before it. It is not safe for concurrent use.
type History struct {
	steps    []step // oldest first; neighbours always differ
	current  int    // steps after it can be redone
	dragging bool   // the current step is a drag that may go on
}

// step is a scene and the name of the edit that led to it.
type step struct {
	name  string
	scene Scene
}

// NewHistory starts a history at first, with nothing to undo.
func NewHistory(first Scene) *History {
	return &History{steps: []step{{scene: first.Clone()}}}
}

// Scene returns a copy of the scene as it is now.
func (h *History) Scene() Scene {
	return h.steps[h.current].scene.Clone()
}

// NoteDrape records where the cloth of the scene lies, if that is known, for when an undo or a redo comes back to it.
func (h *History) NoteDrape(lying *Drape) {
	h.steps[h.current].scene = h.steps[h.current].scene.Draped(lying)
}

// Do makes an edit as one undo step. An edit that changes nothing is not a step.
func (h *History) Do(e Edit) {
	h.EndDrag()
	h.Drag(e)
	h.EndDrag()
}

// Drag makes an edit that shares its undo step with every other until EndDrag,
// so that a whole slider or pin drag is undone at once.
func (h *History) Drag(e Edit) {
	edited := h.Scene()
	edited.Drape = nil
	e.change(&edited)
	if edited.Equal(h.steps[h.current].scene) {
		return
	}
	if h.dragging {
		h.current--
	}
	h.steps = slices.Delete(h.steps, h.current+1, len(h.steps)) // which also lets go of their drapes
	h.dragging = !edited.Equal(h.steps[h.current].scene)        // a drag may come back to where it began
	if h.dragging {
		h.steps = append(h.steps, step{e.name, edited})
		h.steps = slices.Delete(h.steps, 0, max(0, len(h.steps)-1-mostUndos))
		h.current = len(h.steps) - 1
	}
}

// EndDrag closes the undo step that Drag opened, if any.
func (h *History) EndDrag() {
	h.dragging = false
}

// Undo takes back the last step, if there is one.
func (h *History) Undo() {
	h.EndDrag()
	h.current = max(h.current-1, 0)
}

// Redo makes the last undone step again, if there is one.
func (h *History) Redo() {
	h.EndDrag()
	h.current = min(h.current+1, len(h.steps)-1)
}

// UndoName names the edit that Undo would take back; it is empty if there is none.
func (h *History) UndoName() string {
	if h.current == 0 {
		return ""
	}
	return h.steps[h.current].name
}

// RedoName names the edit that Redo would make; it is empty if there is none.
func (h *History) RedoName() string {
	if h.current == len(h.steps)-1 {
		return ""
	}
	return h.steps[h.current+1].name
}

// Retract forgets a scene that could not be draped, such as one that names a damaged file.
// If it is the current one, the history returns to shown, the scene still on the screen,
// and also forgets the steps between the two, which were never shown either.
func (h *History) Retract(refused, shown Scene) {
	if h.steps[h.current].scene.Equal(refused) {
		h.EndDrag()
		h.returnTo(shown)
	}
	var kept []step
	current := 0
	for i, s := range h.steps {
		repeats := len(kept) > 0 && kept[len(kept)-1].scene.Equal(s.scene)
		if !repeats && (i == h.current || !s.scene.Equal(refused)) {
			kept = append(kept, s)
		}
		if i == h.current {
			current = len(kept) - 1
		}
	}
	h.steps, h.current = kept, current
	h.dragging = h.dragging && current > 0
}

// returnTo makes the nearest step that holds shown the current one, and deletes those on the way.
func (h *History) returnTo(shown Scene) {
	for distance := range h.steps {
		if before := h.current - distance; before >= 0 && h.steps[before].scene.Equal(shown) {
			h.steps, h.current = slices.Delete(h.steps, before+1, h.current+1), before
			return
		}
		if after := h.current + distance; after < len(h.steps) && h.steps[after].scene.Equal(shown) {
			h.steps = slices.Delete(h.steps, h.current, after)
			return
		}
	}
	h.steps[h.current].scene = shown.Clone() // it was a moment in the middle of a drag
}
