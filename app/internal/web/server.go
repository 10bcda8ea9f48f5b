// Package web shows the library as pages in the user's own browser. It listens on loopback only, and every address holds a token.
package web

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
)

// Dresser puts a module on the figure, or says why it cannot.
type Dresser func(context.Context, library.Module) error

// Server is a catalogue that is being served.
type Server struct {
	server  *http.Server
	address string
	undrawn chan library.Module
	note    string // the file that announces it, if any
}

// Serve starts a catalogue on a port or, with 0, on any that is free. A click on a module goes to a running editor.
func Serve(modules *library.Library, port int) (*Server, error) {
	return serve(modules, port, throughEditor(modules))
}

// ServeForEditor starts the catalogue of an editor, to which any other catalogue of that library will pass its clicks.
func ServeForEditor(modules *library.Library, dress Dresser) (*Server, error) {
	s, err := serve(modules, 0, dress)
	if err == nil {
		s.note = announce(modules, s.address)
	}
	return s, err
}

func serve(modules *library.Library, port int, dress Dresser) (*Server, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort(loopback, strconv.Itoa(port)))
	if failed, ok := errors.AsType[*os.SyscallError](err); ok {
		err = failed.Err
	}
	if err != nil {
		return nil, fmt.Errorf("the catalogue cannot listen on port %d: %w", port, err)
	}
	door := gate{port: listener.Addr().(*net.TCPAddr).Port, token: rand.Text()}
	pages := &site{modules: modules, dress: dress, root: door.root(), undrawn: make(chan library.Module, 64)}
	s := &Server{
		server:  &http.Server{Handler: door.before(pages.routes()), ReadHeaderTimeout: 10 * time.Second},
		address: "http://" + listener.Addr().String() + door.root() + "/",
		undrawn: pages.undrawn,
	}
	go func() { _ = s.server.Serve(listener) }() // it returns only once it is closed
	return s, nil
}

// Address returns that of the first page, token and all.
func (s *Server) Address() string { return s.address }

// Undrawn yields each revision of the user's modules that a page has shown without a thumbnail, once. The page watches for it to be stored.
func (s *Server) Undrawn() <-chan library.Module { return s.undrawn }

// Close stops the server, and ends the contexts of the requests that are under way.
func (s *Server) Close() {
	if s.note != "" {
		_ = os.Remove(s.note)
	}
	_ = s.server.Close()
}
