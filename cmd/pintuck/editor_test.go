//go:build cgo && linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// display starts an X server of the test's own, and returns an environment that uses it.
func display(t testing.TB, options ...string) []string {
	t.Helper()
	server := exec.CommandContext(t.Context(), "Xvfb", append(options, "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset")...)
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "XDG_CACHE_HOME="+bin+"/cache")
}

func TestWithNoArgumentsTheEditorOpens(t *testing.T) {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed; make test installs it", tool)
		}
	}
	env, path := display(t), program(t, "pintuck", ".")
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()

	var said bytes.Buffer
	editor := exec.CommandContext(ctx, path)
	editor.Env, editor.Stderr = env, &said
	ended := make(chan error)
	go func() {
		err := editor.Run()
		stop()
		ended <- err
	}()

	search := exec.CommandContext(ctx, "xdotool", "search", "--sync", "--onlyvisible", "--name", "Pintuck")
	search.Env = env
	notFound := search.Run()
	stop()
	if err := <-ended; notFound != nil {
		t.Fatalf("no window appeared; the editor ended with %v, saying %q", err, &said)
	}
}
