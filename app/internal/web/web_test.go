package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// visitor has a catalogue whose editor notes what it is asked to wear, and refuses hoods.
type visitor struct {
	*Server
	t       *testing.T
	modules *library.Library
	worn    chan string
}

func visit(t *testing.T) *visitor {
	xdg.CacheHome = t.TempDir()
	v := &visitor{t: t, modules: must(library.Open(t.TempDir()))(t), worn: make(chan string, 8)}
	v.Server = must(ServeForEditor(v.modules, func(_ context.Context, m library.Module) error {
		if m.Group == "collar" {
			return errors.New("a collar needs a <bodice>")
		}
		v.worn <- m.ID
		return nil
	}))(t)
	t.Cleanup(func() { v.Close(); _ = v.modules.Close() })
	return v
}

type answer struct {
	*http.Response
	text string
}

// send follows redirects, as a browser does.
func send(t *testing.T, request *http.Request) answer {
	t.Helper()
	response := must(http.DefaultClient.Do(request))(t)
	defer response.Body.Close()
	return answer{response, string(must(io.ReadAll(response.Body))(t))}
}

func (v *visitor) get(page string) answer {
	return send(v.t, must(http.NewRequest("GET", v.Address()+page, nil))(v.t))
}

func (v *visitor) post(page, kind string, body io.Reader) answer {
	request := must(http.NewRequest("POST", v.Address()+page, body))(v.t)
	request.Header.Set("Content-Type", kind)
	request.Header.Set("Origin", "http://"+request.Host)
	return send(v.t, request)
}

func (v *visitor) submit(page string, form url.Values) answer {
	return v.post(page, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

func (v *visitor) upload(name, data string) answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(io.WriteString(must(form.CreateFormFile("file", name))(v.t), data))(v.t)
	_ = form.Close()
	return v.post("import", form.FormDataContentType(), &body)
}

// shows checks an answer, and returns the end of the address that it came from, which on a module's page is the ID.
func (a answer) shows(t *testing.T, status int, texts ...string) string {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(a.text, text) {
			t.Errorf("%s lacks %q:\n%.3000s", a.Request.URL.Path, text, a.text)
		}
	}
	if a.StatusCode != status {
		t.Errorf("%s: got the status %d, want %d", a.Request.URL.Path, a.StatusCode, status)
	}
	return path.Base(a.Request.URL.Path)
}

func TestOnlyTheUsersOwnRequestsGetIn(t *testing.T) {
	v := visit(t)
	own := must(url.Parse(v.Address()))(t)
	if own.Hostname() != "127.0.0.1" {
		t.Errorf("it listens on %s", own.Host)
	}
	for _, c := range []struct {
		what, root, host, origin string
		allowed                  bool
	}{
		{"no token", "/", own.Host, "", false},
		{"a wrong token", strings.ToLower(own.Path), own.Host, "", false},
		{"half of the token", own.Path[:14] + "/", own.Host, "", false},
		{"another origin", own.Path, own.Host, "https://shop.example", false},
		{"another port's origin", own.Path, own.Host, "http://127.0.0.1:1", false},
		{"a hidden origin", own.Path, own.Host, "null", false},
		{"another host", own.Path, "shop.example:" + own.Port(), "http://shop.example:" + own.Port(), false},
		{"its own origin", own.Path, own.Host, "http://" + own.Host, true},
		{"localhost", own.Path, "localhost:" + own.Port(), "", true},
	} {
		for page, method := range map[string]string{"fabrics": "GET", "static/catalogue.css": "GET", "wear/sleeve-puff": "POST"} {
			request, got := httptest.NewRequest(method, c.root+page, nil), httptest.NewRecorder()
			if request.Host = c.host; c.origin != "" {
				request.Header.Set("Origin", c.origin)
			}
			v.server.Handler.ServeHTTP(got, request)
			if c.allowed && got.Code >= 400 || !c.allowed && (got.Code != http.StatusForbidden || strings.Contains(got.Body.String(), own.Path[1:20])) {
				t.Errorf("%s with %s: got %d, %.200s", page, c.what, got.Code, got.Body)
			}
			if !strings.Contains(got.Header().Get("Content-Security-Policy"), "default-src 'none'") || got.Header().Get("Referrer-Policy") != "same-origin" {
				t.Errorf("%s: got the headers %v", page, got.Header())
			}
		}
	}
	for _, change := range []string{"wear", "copy", "delete", "restore"} {
		v.get(change+"/sleeve-puff").shows(t, http.StatusMethodNotAllowed)
	}
	if len(v.worn) != 2 {
		t.Errorf("%d clicks came through, want 2", len(v.worn))
	}
}

func TestEveryShelfAndModuleHasAPage(t *testing.T) {
	v := visit(t)
	for _, kind := range library.Kinds() {
		shelf := v.get(kind.String())
		for _, m := range must(v.modules.Find(kind, ""))(t) {
			shelf.shows(t, http.StatusOK, "/wear/"+m.ID+`"`)
			v.get("module/"+m.ID).shows(t, http.StatusOK, `name="name"`)
		}
	}
	v.get("module/fabric-poplin").shows(t, http.StatusOK, "100 % cotton", "estimate</mark>")
	if found := regexp.MustCompile(`<li id="(.*?)"`).FindAllString(v.get("fabrics?q=%23knit+NYLON").text, -1); len(found) != 1 {
		t.Errorf("found %q", found)
	}
	v.get("hats").shows(t, http.StatusNotFound)
	v.get("module/nothing").shows(t, http.StatusNotFound, "no such module")
}

func TestMarkupInNamesStaysText(t *testing.T) {
	const markup, escaped = `"'><script>alert(1)</script>é`, "&#34;&#39;&gt;&lt;script&gt;alert(1)&lt;/script&gt;é"
	v := visit(t)
	id := v.submit("module/fabric-denim", url.Values{"name": {markup + "\r\nSet-Cookie: a=b"}, "about": {markup}, "tags": {markup}, "fibre": {markup}}).shows(t, http.StatusOK)
	export := v.get("export/" + id)
	if _, saved, err := mime.ParseMediaType(export.Header.Get("Content-Disposition")); err != nil || len(export.Cookies()) > 0 ||
		saved["filename"] != "script-alert-1-script-é-Set-Cookie-a-b.pintuck-module" {
		t.Errorf("got the headers %v", export.Header)
	}
	for _, a := range []answer{
		v.get("fabrics"), v.get("module/" + id), v.get("parts?q=" + url.QueryEscape(markup)), v.submit("wear/"+id, nil),
		v.submit("module/"+id, url.Values{"revision": {"1"}, "weight_gsm": {markup}}), v.submit("delete/"+id, nil), v.get("deleted"),
	} {
		if strings.Contains(a.text, "<script>") || !strings.Contains(a.text, escaped) {
			t.Errorf("%s:\n%s", a.Request.URL, a.text)
		}
	}
}

func TestAModuleIsCopiedEditedExportedDeletedAndImported(t *testing.T) {
	v := visit(t)
	id := v.submit("copy/accessory-belt", nil).shows(t, http.StatusOK, "Belt copy")
	v.submit("module/"+id, url.Values{"revision": {"1"}, "name": {"Sash"}, "width": {"80"}}).shows(t, http.StatusOK, "<h1>Sash</h1>", `value="80"`)
	v.submit("module/"+id, url.Values{"revision": {"1"}, "width": {"55"}}).shows(t, http.StatusConflict, `value="55"`, "Now saved as “80”")
	v.submit("module/"+id, url.Values{"revision": {"2"}, "width": {"wide"}}).shows(t, http.StatusUnprocessableEntity, `value="wide"`, "must be a number")
	file := v.get("export/" + id).text
	v.submit("delete/"+id, nil).shows(t, http.StatusOK, "Deleted “Sash”", "/restore/"+id)
	v.upload("sash.pintuck-module", file).shows(t, http.StatusOK, "<h1>Sash</h1>", `value="80"`)
	v.submit("restore/"+id, nil).shows(t, http.StatusOK, "<h1>Sash 2</h1>")
	v.upload("sash.pintuck-module", file[:99]).shows(t, http.StatusOK, ">sash.pintuck-module: is damaged or cut off")
}

func TestRequestsOverTheLimitsAreRefused(t *testing.T) {
	v := visit(t)
	huge := httptest.NewRequest("POST", "/", nil)
	huge.ContentLength = 2 << 30
	if _, err := (&site{}).importUpload(huge); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
	v.submit("module/print-dots", url.Values{"about": {strings.Repeat("x", largestForm)}}).shows(t, http.StatusBadRequest, "too large")
}

func TestACatalogueOnItsOwnReachesTheEditor(t *testing.T) {
	editor := visit(t)
	v := &visitor{Server: must(Serve(editor.modules, 0))(t), t: t}
	defer v.Close()
	if info := must(os.Stat(editor.note))(t); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("others can read the token: %v", info.Mode())
	}

	// A later editor was killed, and its port has gone to another server.
	stranger := httptest.NewServer(http.NotFoundHandler())
	defer stranger.Close()
	stale := announce(editor.modules, stranger.URL+"/old/")
	v.submit("wear/sleeve-puff", nil).shows(t, http.StatusOK, "The sleeve is now “Puff”")
	if left := must(filepath.Glob(filepath.Join(filepath.Dir(stale), "*")))(t); len(editor.worn) != 1 || <-editor.worn != "sleeve-puff" || len(left) != 1 {
		t.Errorf("the editor was not asked, or the stale note is among %v", left)
	}
	v.submit("wear/trousers-wide", nil).shows(t, http.StatusOK, "The trousers are now “Wide”")
	v.submit("wear/collar-none", nil).shows(t, http.StatusOK, "a collar needs a &lt;bodice&gt;")
	editor.Close()
	v.submit("wear/sleeve-puff", nil).shows(t, http.StatusOK, "no editor is running")
}
