package web

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

// FuzzForms types into one field of a module's form, and searches for the same words.
func FuzzForms(f *testing.F) {
	ids := []string{"fabric-denim", "accessory-belt", "print-dots", "sleeve-puff", "style-skirt"}
	for module := range ids {
		f.Add(uint8(module), uint8(3+module), "12,5")
	}
	f.Add(uint8(0), uint8(0), "<script>斜纹 #winter")
	xdg.CacheHome = f.TempDir()
	modules, err := library.Open(f.TempDir())
	if err != nil {
		f.Fatal(err)
	}
	defer modules.Close()
	pages := (&site{modules: modules}).routes()
	f.Fuzz(func(t *testing.T, module, field uint8, typed string) {
		ask := func(method, page, form string) *httptest.ResponseRecorder {
			request, answer := httptest.NewRequest(method, page, strings.NewReader(form)), httptest.NewRecorder()
			request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			pages.ServeHTTP(answer, request)
			if answer.Code >= http.StatusInternalServerError || strings.Contains(answer.Body.String(), "<script>") {
				t.Errorf("%s gives %d:\n%s", page, answer.Code, answer.Body)
			}
			return answer
		}
		id := ids[int(module)%len(ids)]
		fields := must(modules.Fields(id))(t)
		ask("GET", "/fabrics?q="+url.QueryEscape(typed), "")
		saved := ask("POST", "/module/"+id, url.Values{fields[int(field)%len(fields)].Key: {typed}}.Encode())
		if saved.Code == http.StatusSeeOther {
			copied := path.Base(must(saved.Result().Location())(t).Path)
			must(modules.Wear(copied))(t)
			if err := modules.Delete(copied); err != nil {
				t.Error(err)
			}
		}
	})
}
