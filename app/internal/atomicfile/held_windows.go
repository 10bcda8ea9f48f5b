package atomicfile

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// Windows neither replaces nor removes a file that a program has open.
// A virus scanner or another Pintuck lets go in a moment, and a spreadsheet does not.

var errHeld = errors.New("another program has it open")

// awaitRelease refuses a file that stays open.
func awaitRelease(path string) error {
	return patiently(func() error { return checkReleased(path) })
}

func rename(from, to string) error {
	err := patiently(func() error { return os.Rename(from, to) })
	if err != nil && checkReleased(to) != nil {
		return errHeld
	}
	return err
}

// checkReleased leaves any other fault for the change itself to tell.
func checkReleased(path string) error {
	const anySharing = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	file, err := windows.CreateFile(name, windows.DELETE, anySharing, nil, windows.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = windows.CloseHandle(file)
	} else if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return errHeld
	}
	return nil
}

func patiently(try func() error) (err error) {
	const tries, pause = 40, 50 * time.Millisecond
	for range tries {
		err = try()
		if !errors.Is(err, errHeld) && !errors.Is(err, windows.ERROR_SHARING_VIOLATION) && !errors.Is(err, windows.ERROR_ACCESS_DENIED) {
			break
		}
		time.Sleep(pause)
	}
	return err
}
