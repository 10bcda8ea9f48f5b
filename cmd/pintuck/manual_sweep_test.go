//go:build sweep && cgo && linux

package main

import "testing"

// TestManual runs every command that the manual gives to Pintuck.
//
//	make manual CASE=designing
func TestManual(t *testing.T) {
	runManual(t, func(string, []string) bool { return true })
}
