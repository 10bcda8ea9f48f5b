package web

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

type shelfPage struct {
	Tags   []tagLink
	Groups []group
}

type tagLink struct {
	Name   string
	Query  string // the page's, with this tag added or taken away
	Chosen bool
}

type group struct {
	Name  string
	Tiles []tile
}

type tile struct {
	library.Module
	Root     string
	Pictured bool
}

func (s *site) tile(m library.Module) tile {
	picture, _ := s.modules.Thumbnail(m.ID) // without one, the tile shows a blank
	if picture == nil && m.Own {
		s.askToDraw(m)
	}
	return tile{m, s.root, picture != nil}
}

func (s *site) askToDraw(m library.Module) {
	if before, _ := s.asked.Swap(m.ID, m.Revision); before == m.Revision {
		return
	}
	select {
	case s.undrawn <- m:
	default:
		s.asked.Delete(m.ID) // a later page will ask again
	}
}

func (s *site) shelf(w http.ResponseWriter, r *http.Request) {
	kind, err := library.ParseKind(cmp.Or(r.PathValue("kind"), library.Styles.String()))
	if err != nil {
		s.fail(w, r, http.StatusNotFound, err)
		return
	}
	query := strings.TrimSpace(r.URL.Query().Get("q"))
	found, _ := s.modules.Find(kind, query) // the frame tells of any error
	page := shelfPage{Tags: tagLinks(found, query)}
	for _, m := range found {
		name := m.Group
		if kind == library.Accessories { // of which there are too few to part by kind
			name = ""
		}
		if len(page.Groups) == 0 || page.Groups[len(page.Groups)-1].Name != name {
			page.Groups = append(page.Groups, group{Name: name})
		}
		last := &page.Groups[len(page.Groups)-1]
		last.Tiles = append(last.Tiles, s.tile(m))
	}
	s.show(w, r, http.StatusOK, "shelf", frame{Title: userfile.Capitalised(kind.String()), Here: kind.String(), Query: query, SearchIn: kind, Page: page})
}

// tagLinks offers the commonest tags of what was found, in the order of the alphabet.
func tagLinks(found []library.Module, query string) (links []tagLink) {
	const most = 20
	uses := map[string]int{}
	for _, m := range found {
		for _, tag := range m.Tags {
			if uses[strings.ToLower(tag)]++; m.Own { // the user's own come first
				uses[strings.ToLower(tag)] += len(found)
			}
		}
	}
	tags := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], strings.Compare(a, b)) })
	for _, tag := range slices.Sorted(slices.Values(tags[:min(len(tags), most)])) {
		words := strings.Fields(query)
		others := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return strings.EqualFold(word, library.TagQuery(tag)) })
		chosen := len(others) < len(words)
		if !chosen {
			others = append(others, library.TagQuery(tag))
		}
		links = append(links, tagLink{tag, strings.Join(others, " "), chosen})
	}
	return links
}

func (s *site) thumbnail(w http.ResponseWriter, r *http.Request) {
	picture, _ := s.modules.Thumbnail(r.PathValue("id"))
	kind := http.DetectContentType(picture)
	if !strings.HasPrefix(kind, "image/") {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", cached) // the pages put the revision in its address
	_, _ = w.Write(picture)
}

const plainText = "text/plain"

// wear answers a script or another catalogue in a line of text, and a bare form with a page.
func (s *site) wear(w http.ResponseWriter, r *http.Request) {
	m, err := s.modules.Module(r.PathValue("id"))
	if err == nil {
		err = s.dress(r.Context(), m)
	}
	told, status := notice{Text: worn(m)}, http.StatusOK
	if err != nil {
		told, status = failure(err), http.StatusUnprocessableEntity
	}
	if r.Header.Get("Accept") != plainText {
		s.goTo(w, r, m.Kind.String(), told)
		return
	}
	w.Header().Set("Content-Type", plainText+"; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(told.Text))
}

func worn(m library.Module) string {
	switch {
	case m.Kind == library.Parts && m.Slot() == parts.Trousers:
		return "The trousers are now “" + m.Name + "”."
	case m.Kind == library.Parts:
		return "The " + m.Group + " is now “" + m.Name + "”."
	case m.Kind == library.Bodies:
		return "The figure is now “" + m.Name + "”."
	}
	return "“" + m.Name + "” is on the figure."
}
