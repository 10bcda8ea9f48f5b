package web

import (
	"fmt"
	"os/exec"
	"runtime"
)

// OpenInBrowser shows the first page in the user's browser. It may not return until that is closed.
func (s *Server) OpenInBrowser() error { return Open(s.address) }

// Open does the same for an address, or a page's absolute path.
func Open(address string) error {
	opener := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	if err := opener.Run(); err != nil {
		return fmt.Errorf("no browser could be opened (%w)", err)
	}
	return nil
}
