package patternfile

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

var escapedRune = regexp.MustCompile(`\\U\+[[:xdigit:]]{4}`)

// runeOf returns the character that up to four hexadecimal digits stand for.
func runeOf(digits string) string {
	code, _ := strconv.ParseUint(digits, 16, 16)
	return string(rune(code))
}

// inUTF8 decodes text from the encoding that its file states, or else puts ? for what cannot be read.
// A file that is all UTF-8 has no need of it, whatever it states, for editors save files anew and leave the statement as it was.
func inUTF8(text []byte, stated string) (_ []byte, sound bool) {
	if encoding, err := htmlindex.Get(stated); err == nil {
		if decoded, err := encoding.NewDecoder().Bytes(text); err == nil && !bytes.ContainsRune(decoded, utf8.RuneError) {
			return decoded, true
		}
	}
	return bytes.ToValidUTF8(text, []byte("?")), utf8.Valid(text)
}

// decoded returns a DXF's name or text as it was typed.
func (d *drawing) decoded(text string) string {
	if !d.isUTF8 && text != "" {
		page := strings.TrimPrefix(strings.ToUpper(d.codePage), "ANSI_")
		converted, sound := inUTF8([]byte(text), cmp.Or(asianCodePages[page], "windows-"+page))
		text, d.garbled = string(converted), d.garbled || !sound
	}
	if !strings.Contains(text, `\U+`) {
		return text
	}
	return escapedRune.ReplaceAllStringFunc(text, func(escape string) string { return runeOf(escape[3:]) })
}

var asianCodePages = map[string]string{"932": "shift_jis", "936": "gbk", "GB2312": "gbk", "949": "euc-kr", "950": "big5", "BIG5": "big5"}

// inBasicPlane keeps text to one line, of the characters that 16 bits can stand for.
func inBasicPlane(text string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xffff || r < ' ' {
			return '?'
		}
		return r
	}, text)
}

// names hands out names that differ from each other.
type names map[string]int

func (n names) free(name string) string {
	const longest = 120
	name = fmt.Sprintf("%.*s", longest, strings.Join(strings.Fields(strings.ToValidUTF8(name, "?")), " "))
	if name == "" {
		name = "piece"
	}
	free := name
	for n[free] > 0 {
		n[name]++
		free = fmt.Sprint(name, " ", n[name])
	}
	n[free] = 1
	return free
}
