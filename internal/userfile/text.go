package userfile

import (
	"bufio"
	"bytes"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text does to a file's bytes what Read does.
func Text(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what is not UTF-16 becomes U+FFFD
	return withLineFeeds(text)
}

func decoded(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}

// withLineFeeds turns each CR LF and bare CR into LF, in place.
func withLineFeeds(text []byte) []byte {
	done, rest, found := bytes.Cut(text, []byte("\r"))
	for found {
		if !bytes.HasPrefix(rest, []byte("\n")) {
			done = append(done, '\n')
		}
		var line []byte
		line, rest, found = bytes.Cut(rest, []byte("\r"))
		done = append(done, line...)
	}
	return done
}

// Passages yields a file's text about a megabyte at a time, in whole lines unless one is longer than that.
// Each is overwritten by the next. It stops at a failure to read, which Read will meet again.
func Passages(file io.Reader) iter.Seq[[]byte] {
	const longest = 1 << 20
	return func(yield func([]byte) bool) {
		scanner := bufio.NewScanner(decoded(file))
		scanner.Buffer(nil, longest)
		scanner.Split(func(text []byte, atEnd bool) (int, []byte, error) {
			if len(text) == 0 || len(text) < longest && !atEnd {
				return 0, nil, nil
			}
			if end := bytes.LastIndexAny(text, "\r\n"); end >= 0 {
				text = text[:end+1]
			}
			return len(text), text, nil
		})
		for scanner.Scan() {
			if !yield(scanner.Bytes()) {
				return
			}
		}
	}
}
