//go:build cgo && linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestTheQuickCommandsOfTheManualRun leaves those that drape, draw or fit a scan to `make manual`.
func TestTheQuickCommandsOfTheManualRun(t *testing.T) {
	runManual(t, func(command string, arguments []string) bool {
		return slices.Contains([]string{"body", "pattern", "lesson", "library list"}, command) &&
			!slices.ContainsFunc(arguments, func(word string) bool { return filepath.Ext(word) == ".png" || manualExamples[word].slow })
	})
}

// runManual runs the chosen commands of each page in order, in a folder and a home that begin empty. The rest are only parsed.
func runManual(t *testing.T, chosen func(command string, arguments []string) bool) {
	flags, examples, ran := askForFlags(t), newExampleStore(t), 0
	for _, page := range manualPages(t) {
		t.Run(strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(page.path, "docs/"), ".md"), "/", "-"), func(t *testing.T) {
			reader := newManualReader(t, page.files)
			var unwritten []string // by the commands that were left out
			for i, line := range page.code {
				repeated := line.inline && slices.ContainsFunc(page.code[:i], func(c codeLine) bool { return c.command() == line.command() })
				if repeated || !flags.toBeRun(line) {
					continue
				}
				words, _ := line.pintuckWords()
				command, arguments := flags.split(words)
				read, written := filesAmong(arguments)
				whole := chosen(command, arguments) && !slices.ContainsFunc(read, func(name string) bool { return slices.Contains(unwritten, name) })
				for _, name := range read {
					if whole || !manualExamples[name].slow {
						examples.provide(t, name, reader.folder)
					}
				}
				if !whole {
					unwritten = append(unwritten, written...)
					reader.parse(t, line.command())
					continue
				}
				began := time.Now()
				switch {
				case command == "edit" || command == "" && !slices.Contains(arguments, "--version"):
					reader.edit(t, line.command(), read)
				case command == "demo" && written == nil:
					reader.edit(t, line.command(), nil)
				case command == "library serve":
					reader.browse(t, line.command())
				default:
					reader.run(t, line.command(), written)
				}
				t.Logf("%5.1f s  %s", time.Since(began).Seconds(), line.command())
				ran++
			}
		})
	}
	if ran == 0 {
		t.Error("no command was run")
	}
}

// filesAmong returns what may be the names of files that a command reads, and those that it is to write.
func filesAmong(arguments []string) (read, written []string) {
	for i, word := range arguments {
		if i > 0 && slices.Contains([]string{"--out", "--save", "--csv", "--turntable", "--strands-out"}, arguments[i-1]) {
			written = append(written, strings.ReplaceAll(word, "{}", "1"))
		} else {
			read = append(read, strings.FieldsFunc(word, func(r rune) bool { return r == '=' || r == ',' })...)
		}
	}
	return read, written
}

// manualReader is someone who types the manual's commands into a shell.
type manualReader struct {
	folder string
	env    []string
}

func newManualReader(t *testing.T, files map[string][]byte) manualReader {
	t.Helper()
	folder, home := t.TempDir(), t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	// The test is the browser, so the desktop's own must not open.
	if err := os.WriteFile(filepath.Join(home, "xdg-open"), []byte("#!/bin/sh\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	return manualReader{folder, []string{
		"PATH=" + strings.Join([]string{home, bin, os.Getenv("PATH")}, ":"),
		"HOME=" + home,
		"XDG_CACHE_HOME=" + filepath.Join(bin, "cache"), // Mesa's compiled shaders
	}}
}

// shell returns a line as a process that Ctrl+C stops when the context ends.
func (r manualReader) shell(ctx context.Context, line string) *exec.Cmd {
	shell := exec.CommandContext(ctx, "sh", "-c", "exec env "+strings.TrimPrefix(line, "build/"))
	shell.Dir, shell.Env, shell.WaitDelay = r.folder, r.env, time.Minute
	shell.Cancel = func() error { return shell.Process.Signal(os.Interrupt) }
	return shell
}

// run wants a command to succeed, and to write the files that it names or else to print something.
func (r manualReader) run(t *testing.T, line string, written []string) string {
	t.Helper()
	for _, name := range written {
		_ = os.Chtimes(filepath.Join(r.folder, name), time.Time{}, time.Unix(0, 0)) // so that an earlier command's does not count
	}
	said, err := r.shell(t.Context(), line).CombinedOutput()
	if err != nil || len(said)+len(written) == 0 {
		t.Fatalf("%s\nended with %v, saying:\n%s", line, err, said)
	}
	for _, name := range written {
		if file, err := os.Stat(filepath.Join(r.folder, name)); err != nil || file.Size() == 0 || file.ModTime().Unix() == 0 {
			t.Errorf("%s\ndid not write %s", line, name)
		}
	}
	return string(said)
}

// parse has the program read a command's arguments, which it does before it heeds --help.
func (r manualReader) parse(t *testing.T, line string) {
	t.Helper()
	if strings.HasPrefix(line, "parallel ") { // whose arguments are not yet Pintuck's
		return
	}
	usage, _, _ := strings.Cut(r.run(t, line+" --help", nil), "\n")
	if err := unknownFlag([]string{usage}, flagsAmong([]string{line})); err != nil { // the usage names those that are required
		t.Errorf("%s\n%v", line, err)
	}
}

// browse starts the catalogue, asks for the page whose address it prints, and stops it.
func (r manualReader) browse(t *testing.T, line string) {
	t.Helper()
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()
	server := r.shell(ctx, line)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		stop()
		if err := server.Wait(); server.ProcessState.ExitCode() != 0 {
			t.Errorf("%s\nended with %v", line, err)
		}
	}()
	printed, _ := bufio.NewReader(out).ReadString('\n')
	address, err := url.Parse(strings.TrimSpace(printed))
	if err != nil || address.Hostname() != "127.0.0.1" {
		t.Fatalf("%s\nprinted %q", line, printed)
	}
	response, err := http.Get(address.String())
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK || !bytes.Contains(page, []byte("Fabrics")) {
		t.Errorf("%s\nanswered %s:\n%s", line, response.Status, page)
	}
}

// edit opens the editor on a display of its own, waits for its window, and stops it.
func (r manualReader) edit(t *testing.T, line string, files []string) {
	t.Helper()
	for _, name := range files { // the editor would open without them, and tell only the user
		if _, err := os.Stat(filepath.Join(r.folder, name)); err != nil && !strings.HasPrefix(name, "-") {
			t.Fatalf("%s\n%v", line, err)
		}
	}
	r.env = append(display(t), r.env...)
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	defer stop()
	said := make(chan []byte)
	go func() {
		text, _ := r.shell(ctx, line).CombinedOutput()
		stop()
		said <- text
	}()
	notFound := r.shell(ctx, "xdotool search --sync --onlyvisible --name Pintuck").Run()
	stop()
	if text := <-said; notFound != nil {
		t.Errorf("%s\nopened no window, and said %q", line, text)
	}
}
