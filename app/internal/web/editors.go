package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

var errNoEditor = errors.New("no editor is running; start pintuck, and click the module again")

// notesOf returns the folder in which each editor that has the library open leaves the address of its catalogue.
func notesOf(modules *library.Library) string { return filepath.Join(modules.Dir(), "editors") }

// announce leaves a note that only this user can read, and returns its path.
// If it cannot, the editor's own catalogue is none the worse, and it returns "".
func announce(modules *library.Library, address string) string {
	path := filepath.Join(notesOf(modules), fmt.Sprintf("%020d-%d", time.Now().UnixNano(), os.Getpid()))
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(address), 0o600) != nil {
		_ = os.Remove(path) // a full disk leaves an empty one
		return ""
	}
	return path
}

// throughEditor passes a click on to the editor that was started last.
func throughEditor(modules *library.Library) Dresser {
	return func(ctx context.Context, m library.Module) error {
		notes, _ := os.ReadDir(notesOf(modules)) // with no folder, there has been no editor
		for _, note := range slices.Backward(notes) {
			path := filepath.Join(notesOf(modules), note.Name())
			address, _ := os.ReadFile(path)
			if !strings.HasPrefix(string(address), "http://"+loopback+":") { // it may be still being written
				continue
			}
			if err := askEditor(ctx, string(address), m); !errors.Is(err, errNoEditor) {
				return err
			}
			_ = os.Remove(path) // its editor was killed
		}
		return errNoEditor
	}
}

func askEditor(ctx context.Context, address string, m library.Module) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address+"wear/"+url.PathEscape(m.ID), nil)
	if err != nil || request.URL.Hostname() != loopback {
		return errNoEditor
	}
	request.Header.Set("Accept", plainText)
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request) // through no proxy, and following no redirect
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" && ctx.Err() == nil {
		return errNoEditor
	} else if err != nil {
		return errors.New("the editor did not answer; it may have been closed")
	}
	defer response.Body.Close()
	reason, _ := io.ReadAll(io.LimitReader(response.Body, 1<<12))
	switch response.StatusCode {
	case http.StatusOK:
		return nil
	case http.StatusUnprocessableEntity:
		return errors.New(strings.TrimSpace(string(reason)))
	}
	return errNoEditor // and something else has its port now
}
