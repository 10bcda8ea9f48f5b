package userfile

import (
	"unicode"
	"unicode/utf8"
)

// Capitalised makes a name or a message begin a sentence.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
