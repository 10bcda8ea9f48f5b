package cli

import (
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

// nextWord takes a flag's value even if it begins with a minus, which kong would take for another flag.
func nextWord(ctx *kong.DecodeContext) string {
	if word := ctx.Scan.Pop(); !word.IsEOL() {
		return word.String()
	}
	return ""
}

// numbers reads one or more finite numbers with commas between them, or with semicolons where the commas are decimal.
func numbers(text string) (list []float32, err error) {
	separator := ","
	if strings.Contains(text, ";") {
		separator = ";"
	}
	for word := range strings.SplitSeq(text, separator) {
		x, err := decimal.Parse(word)
		if err != nil {
			return nil, err
		}
		list = append(list, float32(x))
	}
	return list, nil
}

var (
	wholeOption = regexp.MustCompile(`=\s*[-−]?\d+$`)
	decimals    = regexp.MustCompile(`^\d+\s*(mm|%)?\s*$`)
)

// splitOptions parts a flag's value at its commas, but not at a decimal one, as in belt,width=32,5.
func splitOptions(text string) (words []string) {
	for word := range strings.SplitSeq(text, ",") {
		if last := len(words) - 1; last > 0 && decimals.MatchString(word) && wholeOption.MatchString(words[last]) {
			words[last] += "," + word
		} else {
			words = append(words, word)
		}
	}
	return words
}
