package web

import (
	"crypto/subtle"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

const loopback = "127.0.0.1"

// gate keeps other sites and other users of the machine out.
// The token is in the path, because a browser would send a cookie to every other port of the machine as well.
type gate struct {
	port  int
	token string
}

var safeguards = map[string]string{
	"Content-Security-Policy":      "default-src 'none'; img-src 'self'; style-src 'self'; script-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Referrer-Policy":              "same-origin", // with no-referrer, a form would be posted from the origin "null"
	"X-Content-Type-Options":       "nosniff",
	"Cache-Control":                "no-store",
}

// root is how every path begins.
func (g gate) root() string { return "/" + g.token }

// before lets only the user's own requests through to the pages.
func (g gate) before(pages http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for key, value := range safeguards {
			w.Header().Set(key, value)
		}
		if reason := g.refusal(r); reason != "" {
			http.Error(w, reason, http.StatusForbidden)
			return
		}
		pages.ServeHTTP(w, r)
	})
}

func (g gate) refusal(r *http.Request) string {
	token, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	switch {
	case !g.isOwn(r.Host): // a site can point a name of its own at this machine
		return "This catalogue answers only to " + loopback + " and localhost."
	case slices.ContainsFunc(r.Header.Values("Origin"), func(origin string) bool { return origin != "http://"+r.Host }):
		return "This catalogue takes no requests from other sites."
	case subtle.ConstantTimeCompare([]byte(token), []byte(g.token)) != 1:
		return "This address lacks the catalogue's token, which is new at each start. Open the catalogue from Pintuck's menu, or at the address that pintuck library serve printed."
	}
	return ""
}

func (g gate) isOwn(host string) bool {
	if !strings.Contains(host, ":") {
		host += ":80"
	}
	return host == fmt.Sprintf("%s:%d", loopback, g.port) || host == fmt.Sprintf("localhost:%d", g.port)
}
