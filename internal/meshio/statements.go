package meshio

import (
	"bytes"
	"iter"
	"unicode"
)

// statement is a line of an OBJ file that starts with a one-letter keyword.
type statement struct {
	line    int32
	keyword byte // in lower case
	rest    []byte
}

// statements yields them without their comments. A line that ends in a backslash goes on in the next.
func statements(text []byte) iter.Seq[statement] {
	return func(yield func(statement) bool) {
		var number int32
		var carried []byte
		for rest := text; len(rest) > 0; {
			var line []byte
			line, rest = cutLine(rest)
			number++
			line, _, _ = bytes.Cut(line, []byte("#"))
			line = bytes.TrimSpace(line)
			if start, goesOn := bytes.CutSuffix(line, []byte(`\`)); goesOn {
				carried = append(append(carried, start...), ' ')
				continue
			}
			if carried != nil {
				line, carried = append(carried, line...), nil
			}
			oneLetter := len(line) == 1 || len(line) > 1 && unicode.IsSpace(rune(line[1]))
			if oneLetter && !yield(statement{number, byte(unicode.ToLower(rune(line[0]))), line[1:]}) {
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
