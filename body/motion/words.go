package motion

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// words reads text a word at a time. Braces and colons are words of their own.
type words struct {
	text []byte
	line int
}

func isBlank(c byte) bool { return c <= ' ' && c != '\n' || c == ';' }
func isMark(c byte) bool  { return c == '{' || c == '}' || c == ':' }

func (w *words) atEndOfLine() bool {
	for len(w.text) > 0 && isBlank(w.text[0]) {
		w.text = w.text[1:]
	}
	return len(w.text) == 0 || w.text[0] == '\n'
}

// peek returns the next word, or nil at the end of the text.
func (w *words) peek() []byte {
	line := w.line
	for w.atEndOfLine() {
		if len(w.text) == 0 {
			w.line = line
			return nil
		}
		w.text, w.line = w.text[1:], w.line+1
	}
	n := 1
	for !isMark(w.text[0]) && n < len(w.text) && w.text[n] > ' ' && w.text[n] != ';' && !isMark(w.text[n]) {
		n++
	}
	return w.text[:n]
}

func (w *words) next() {
	word := w.peek()
	w.text = w.text[len(word):]
}

// take passes over the next word if it is this one, in any letter case.
func (w *words) take(word string) bool {
	found := bytes.EqualFold(w.peek(), []byte(word))
	if found {
		w.next()
	}
	return found
}

func (w *words) until(stops string) []byte {
	n := bytes.IndexAny(w.text, stops)
	if n < 0 {
		n = len(w.text)
	}
	passed := w.text[:n]
	w.text = w.text[n:]
	return passed
}

func (w *words) restOfLine() { w.until("\n") }

// name may hold spaces and colons, as in "Bip01 L Hand" and "mixamorig:Hips".
func (w *words) name() string { return string(bytes.TrimSpace(w.until("\n{"))) }

func (w *words) wanted(what string) error {
	if w.peek() == nil {
		return fmt.Errorf("the file ends where %s should be", what)
	}
	return fmt.Errorf("found %.40q where %s should be", w.peek(), what)
}

// number reads a decimal comma as a point.
func (w *words) number() (float64, error) {
	word := w.peek()
	value, err := strconv.ParseFloat(string(word), 64)
	if err != nil {
		value, err = strconv.ParseFloat(strings.Replace(string(word), ",", ".", 1), 64)
	}
	if err != nil || math.IsNaN(value) || math.Abs(value) > largestSize {
		return 0, w.wanted("a number")
	}
	w.text = w.text[len(word):]
	return value, nil
}

func (w *words) count(what string, most int) (int, error) {
	count, err := strconv.Atoi(string(w.peek()))
	switch {
	case count > most:
		return 0, fmt.Errorf("there are %.20s %s, and the limit is %d", w.peek(), what, most)
	case err != nil || count < 0:
		return 0, w.wanted("the number of " + what)
	}
	w.next()
	return count, nil
}
