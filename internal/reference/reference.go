// Package reference finds the third-party test data that may lie beside the checkout.
// It is other people's work, so it is never committed, and tests that need it skip without it.
package reference

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the absolute path of name within ../shared, or skips the test if it is not there.
func Path(t testing.TB, name string) string {
	t.Helper()
	_, self, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(self), "..", "..", "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("reference data is absent: %v", err)
	}
	return path
}
