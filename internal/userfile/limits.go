package userfile

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
)

// The limits that hold in every format.
const (
	MaxBytes   = 1 << 30 // of a file, also once it is unpacked
	MaxNesting = 64
)

// ErrTooDeep is for anything that is nested beyond MaxNesting. It goes after the name of that thing.
var ErrTooDeep = fmt.Errorf("is nested deeper than the limit of %d", MaxNesting)

var errTooLarge = errors.New("is larger than the limit of 1 GiB")

// Check looks through a large file before memory is taken for it, and refuses one that is past a limit of its format.
// A small file or a pipe is simply read, so the parser must keep the limit too.
type Check func(file *io.SectionReader) error

// large is the size from which a file is checked before it is read, bytes.
const large = 64 << 20

func checkLimits(file io.ReaderAt, size int64, checks []Check) error {
	if size > MaxBytes {
		return errTooLarge
	}
	if err := checkZip(file, size); err != nil || size < large {
		return err
	}
	for _, check := range checks {
		if err := check(io.NewSectionReader(file, 0, size)); err != nil {
			return err
		}
	}
	return nil
}

// checkZip leaves a file that is no zip, or a damaged one, to its parser.
func checkZip(file io.ReaderAt, size int64) error {
	var mark [2]byte
	if _, _ = file.ReadAt(mark[:], 0); string(mark[:]) != "PK" {
		return nil
	}
	if archive, _ := zip.NewReader(file, size); archive != nil {
		return CheckUnpacked(archive)
	}
	return nil
}

// CheckUnpacked refuses a zip that comes to more than MaxBytes. Read and ReadBytes do so themselves.
// It can go by the stated sizes, because archive/zip fails on an entry that is longer than it says.
func CheckUnpacked(archive *zip.Reader) error {
	room := uint64(MaxBytes)
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > room {
			return fmt.Errorf("%w once unpacked", errTooLarge)
		}
		room -= entry.UncompressedSize64
	}
	return nil
}

// Head returns enough of the start of a file to hold any header.
func Head(file io.Reader) []byte {
	head, _ := io.ReadAll(io.LimitReader(file, 4<<20)) // Read will meet a failure again
	return head
}
