package web

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

type modulePage struct {
	Tile      tile
	Words     []field // its name, description and tags
	Figures   []field
	Estimates bool  // there are some among the figures
	Unread    error // why it has no fields
}

type field struct {
	library.Field
	Typed    string
	Outdated bool // it was typed over a value that has been changed since
}

func (s *site) module(w http.ResponseWriter, r *http.Request, m library.Module) {
	s.showForm(w, r, m, nil, nil)
}

// showForm shows a module's page. After an edit that was refused, that holds what was typed, so that nothing is lost.
func (s *site) showForm(w http.ResponseWriter, r *http.Request, m library.Module, typed map[string]string, refusal error) {
	stale := errors.Is(refusal, library.ErrStale)
	fields, err := s.modules.Fields(m.ID)
	page := modulePage{Tile: s.tile(m), Unread: err}
	for _, stored := range fields {
		f := field{Field: stored, Typed: stored.Value}
		if value, ok := typed[f.Key]; ok {
			f.Typed, f.Outdated = value, stale && value != f.Value
		}
		if page.Estimates = page.Estimates || f.Estimated; slices.Contains([]string{"name", "about", "tags"}, f.Key) {
			page.Words = append(page.Words, f)
		} else {
			page.Figures = append(page.Figures, f)
		}
	}
	status, told := http.StatusOK, notice{}
	if stale {
		status, told = http.StatusConflict, notice{Text: "This was changed elsewhere meanwhile. Compare the marked fields, and save again.", Failed: true}
	} else if refusal != nil {
		status, told = http.StatusUnprocessableEntity, failure(refusal)
	}
	s.show(w, r, status, "module", frame{Title: m.Name, Here: m.Kind.String(), SearchIn: m.Kind, Notice: told, Page: page})
}

func (s *site) edit(w http.ResponseWriter, r *http.Request, m library.Module) {
	if err := r.ParseForm(); err != nil {
		s.fail(w, r, http.StatusBadRequest, err)
		return
	}
	revision, _ := strconv.Atoi(r.PostForm.Get("revision")) // none is as stale as any
	r.PostForm.Del("revision")
	typed := map[string]string{}
	for key := range r.PostForm {
		typed[key] = r.PostForm.Get(key)
	}
	saved, err := s.modules.Edit(m.ID, revision, typed)
	switch {
	case err != nil:
		s.showForm(w, r, m, typed, err)
	case m.Own:
		s.goTo(w, r, "module/"+saved.ID, notice{Text: "Saved."})
	default:
		s.goTo(w, r, "module/"+saved.ID, notice{Text: "Saved as a module of your own."})
	}
}

func (s *site) copy(w http.ResponseWriter, r *http.Request, m library.Module) {
	if made, err := s.modules.Copy(m.ID); err != nil {
		s.goTo(w, r, "module/"+m.ID, failure(err))
	} else {
		s.goTo(w, r, "module/"+made.ID, notice{Text: "This is the copy."})
	}
}

func (s *site) delete(w http.ResponseWriter, r *http.Request, m library.Module) {
	if err := s.modules.Delete(m.ID); err != nil {
		s.goTo(w, r, "module/"+m.ID, failure(err))
	} else {
		s.goTo(w, r, m.Kind.String(), notice{Text: "Deleted “" + m.Name + "”.", Undo: m.ID})
	}
}

func (s *site) restore(w http.ResponseWriter, r *http.Request) {
	if err := s.modules.Restore(r.PathValue("id")); err != nil {
		s.goTo(w, r, "deleted", failure(err))
	} else {
		s.goTo(w, r, "module/"+r.PathValue("id"), notice{Text: "It is back in the library."})
	}
}

type deletedPage struct {
	Modules []library.Module
	Days    int // for which they are kept
}

func (s *site) deleted(w http.ResponseWriter, r *http.Request) {
	found, err := s.modules.Deleted()
	if err != nil {
		s.fail(w, r, http.StatusInternalServerError, err)
		return
	}
	s.show(w, r, http.StatusOK, "deleted", frame{Title: "Deleted", Here: "deleted", Page: deletedPage{found, int(library.KeptFor.Hours() / 24)}})
}
