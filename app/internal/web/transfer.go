package web

import (
	"errors"
	"mime"
	"net/http"
	"slices"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func (s *site) export(w http.ResponseWriter, r *http.Request, m library.Module) {
	data, err := s.modules.Exported(m.ID)
	if err != nil {
		s.fail(w, r, http.StatusInternalServerError, err)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": m.FileName()}))
	_, _ = w.Write(data)
}

type importPage struct {
	Extension          string // of an exported module
	Extensions, Bodies []string
	Slots              []parts.Slot
}

func (s *site) importForm(w http.ResponseWriter, r *http.Request) {
	slots := slices.DeleteFunc(parts.Slots(), func(slot parts.Slot) bool { return !slot.TakesOwn() })
	page := importPage{library.Extension, library.Extensions(), scene.BodyExtensions(), slots}
	s.show(w, r, http.StatusOK, "import", frame{Title: "Import", Here: "import", Page: page})
}

var errTooLarge = errors.New("the file is larger than the limit of 1 GiB")

func (s *site) upload(w http.ResponseWriter, r *http.Request) {
	if m, err := s.importUpload(r); err != nil {
		s.goTo(w, r, "import", failure(err))
	} else {
		s.goTo(w, r, "module/"+m.ID, notice{Text: "Added to your " + m.Kind.String() + "."})
	}
}

func (s *site) importUpload(r *http.Request) (library.Module, error) {
	if r.ContentLength > largestUpload {
		return library.Module{}, errTooLarge
	}
	file, header, err := r.FormFile("file") // a large one waits in a temporary file
	if r.MultipartForm != nil {
		defer func() { _ = r.MultipartForm.RemoveAll() }()
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return library.Module{}, errTooLarge
	} else if err != nil {
		return library.Module{}, errors.New("no file arrived; choose one, and import it again")
	}
	defer file.Close()
	as := library.Hint{Name: r.PostFormValue("name"), Tags: []string{r.PostFormValue("tags")}}
	if name := r.PostFormValue("slot"); name != "" {
		slot, err := parts.ParseSlot(name)
		if as.Slot = &slot; err != nil {
			return library.Module{}, err
		}
	}
	return s.modules.ImportFrom(header.Filename, file, as)
}
