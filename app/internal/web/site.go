package web

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

//go:embed pages static
var files embed.FS

var pages = template.Must(template.New("").Funcs(template.FuncMap{
	"capitalised": userfile.Capitalised, "tagQuery": library.TagQuery, "join": strings.Join,
	"unbroken": strings.NewReplacer(" % ", "\u00a0%\u00a0", " %", "\u00a0%", " cm", "\u00a0cm").Replace,
}).ParseFS(files, "pages/*.html"))

// site is the catalogue's pages.
type site struct {
	modules *library.Library
	dress   Dresser
	root    string // how every path begins
	notices notices

	undrawn chan library.Module
	asked   sync.Map // by ID, the revision that was last sent to undrawn
}

// Limits of a request's body, in bytes.
const (
	largestForm   = 1 << 20
	largestUpload = 1<<30 + largestForm
)

func (s *site) routes() http.Handler {
	mux := http.NewServeMux()
	for _, route := range []struct {
		method, path string
		handle       http.HandlerFunc
		largest      int64
	}{
		{"GET", "/{$}", s.shelf, 0},
		{"GET", "/{kind}", s.shelf, 0},
		{"GET", "/module/{id}", s.of(s.module), 0},
		{"GET", "/thumbnail/{id}", s.thumbnail, 0},
		{"GET", "/export/{id}", s.of(s.export), 0},
		{"GET", "/import", s.importForm, 0},
		{"GET", "/deleted", s.deleted, 0},
		{"GET", "/static/{file}", static, 0},
		{"POST", "/wear/{id}", s.wear, largestForm},
		{"POST", "/module/{id}", s.of(s.edit), largestForm},
		{"POST", "/copy/{id}", s.of(s.copy), largestForm},
		{"POST", "/delete/{id}", s.of(s.delete), largestForm},
		{"POST", "/restore/{id}", s.restore, largestForm},
		{"POST", "/import", s.upload, largestUpload},
	} {
		mux.Handle(route.method+" "+s.root+route.path, http.MaxBytesHandler(route.handle, route.largest))
	}
	return mux
}

// of finds the module that a path names.
func (s *site) of(handle func(http.ResponseWriter, *http.Request, library.Module)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		m, err := s.modules.Module(r.PathValue("id"))
		switch {
		case errors.Is(err, library.ErrNoModule):
			s.fail(w, r, http.StatusNotFound, err)
		case err != nil:
			s.fail(w, r, http.StatusInternalServerError, err)
		default:
			handle(w, r, m)
		}
	}
}

func static(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", cached)
	http.ServeFileFS(w, r, files, "static/"+r.PathValue("file"))
}

// cached is for what never changes at its address.
const cached = "private, max-age=86400"

// frame is what every page has round its own content.
type frame struct {
	Root, Title string
	Here        string // the link in the margin that leads to this page
	Query       string
	SearchIn    library.Kind
	Shelves     []shelfLink
	Problem     error // with the store
	Notice      notice
	Page        any
}

type shelfLink struct {
	Kind  library.Kind
	Count int // of the modules that the query finds
}

// show fills in the rest of a frame, and writes the page of that name in it.
func (s *site) show(w http.ResponseWriter, r *http.Request, status int, name string, f frame) {
	f.Root, f.Problem = s.root, s.modules.Problem()
	if f.Notice.Text == "" {
		f.Notice = s.notices.take(r.URL.Query().Get("notice"))
	}
	for _, kind := range library.Kinds() {
		found, err := s.modules.Find(kind, f.Query)
		if f.Shelves = append(f.Shelves, shelfLink{kind, len(found)}); err != nil {
			f.Problem = err
		}
	}
	var page bytes.Buffer
	if err := pages.ExecuteTemplate(&page, name+".html", f); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // the browser may have gone
}

func (s *site) fail(w http.ResponseWriter, r *http.Request, status int, err error) {
	s.show(w, r, status, "failure", frame{Title: http.StatusText(status), Page: err})
}
