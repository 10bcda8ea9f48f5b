package meshio

import (
	"bytes"
	"iter"
	"slices"
	"unicode"
)

// statement is a line of an OBJ or MTL file.
type statement struct {
	line    int32
	keyword byte // in lower case, if the first word is one letter
	word    []byte
	rest    []byte
}

func (s statement) is(word string) bool { return bytes.EqualFold(s.word, []byte(word)) }

// statements yields them without their comments. One that ends in a backslash goes on in the next line.
func statements(text []byte) iter.Seq[statement] {
	return func(yield func(statement) bool) {
		rest, number := text, int32(0)
		next := func() (line []byte) {
			line, rest = cutLine(rest)
			line, _, _ = bytes.Cut(line, []byte("#"))
			number++
			return bytes.TrimSpace(line)
		}
		for len(rest) > 0 {
			line := next()
			if len(line) == 0 {
				continue
			}
			if len(line) > 1 && !unicode.IsSpace(rune(line[1])) { // a backslash here may be part of a file's name
				end := bytes.IndexAny(line, " \t")
				if end > 0 && !yield(statement{number, 0, line[:end], slices.Clip(line[end:])}) {
					return
				}
				continue
			}
			// Clipped, so that appending copies the line and leaves the text alone.
			s := statement{number, byte(unicode.ToLower(rune(line[0]))), line[:1], slices.Clip(line[1:])}
			for len(rest) > 0 && bytes.HasSuffix(s.rest, []byte(`\`)) {
				s.rest = append(s.rest, next()...)
			}
			if bytes.IndexByte(s.rest, '\\') >= 0 {
				s.rest = bytes.ReplaceAll(s.rest, []byte(`\`), []byte(" "))
			}
			if !yield(s) {
				return
			}
		}
	}
}

// cutLine ends a line at LF, CR LF or a bare CR.
func cutLine(text []byte) (line, rest []byte) {
	for i, c := range text {
		switch c {
		case '\n':
			return text[:i], text[i+1:]
		case '\r':
			return text[:i], bytes.TrimPrefix(text[i+1:], []byte("\n"))
		}
	}
	return text, nil
}

// lines yields the lines that hold more than blanks and separators, trimmed, with their numbers.
func lines(text []byte) iter.Seq2[int32, []byte] {
	return func(yield func(int32, []byte) bool) {
		for rest, number := text, int32(1); len(rest) > 0; number++ {
			var line []byte
			line, rest = cutLine(rest)
			if line = bytes.TrimSpace(line); len(bytes.TrimLeft(line, ",; \t")) > 0 && !yield(number, line) {
				return
			}
		}
	}
}
