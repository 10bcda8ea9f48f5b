package cli

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

// leaveLauncher reports whether a click started the program. Windows has then made a console for it alone, which this closes.
func leaveLauncher() bool {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var first uint32
	users, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&first)), 1)
	if users != 1 || !term.IsTerminal(int(os.Stderr.Fd())) {
		return false
	}
	_, _, _ = kernel.NewProc("FreeConsole").Call()
	return true
}
