package web

import (
	"fmt"
	"os/exec"
	"runtime"
)

// OpenInBrowser shows the first page in the user's browser. It may not return until that is closed.
func (s *Server) OpenInBrowser() error {
	opener := exec.Command("xdg-open", s.address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", s.address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", s.address)
	}
	if err := opener.Run(); err != nil {
		return fmt.Errorf("no browser could be opened (%w)", err)
	}
	return nil
}
