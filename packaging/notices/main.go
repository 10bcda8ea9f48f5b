// Command notices prints the licences of all that is linked into a program.
//
//	notices PACKAGE GOOS [TITLE=FILE...]
//
// Each TITLE=FILE adds the licence of something that the C toolchain links in.
package main

import (
	_ "embed"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
)

//go:embed preface.txt
var preface string

// A part is one work by others, with its terms.
type part struct {
	title string
	terms []text
}

// A text is a licence, or the passage of a file that gives one.
type text struct{ name, words string }

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: notices PACKAGE GOOS [TITLE=FILE...]")
	}
	parts, err := linkedParts(os.Args[1], os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	for _, extra := range os.Args[3:] {
		title, path, _ := strings.Cut(extra, "=")
		words, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		parts = append(parts, part{title, []text{{"licence", string(words)}}})
	}
	if _, err := io.WriteString(os.Stdout, notices(parts)); err != nil {
		log.Fatal(err)
	}
}

func notices(parts []part) string {
	var page strings.Builder
	page.WriteString(preface)
	for _, p := range parts {
		fmt.Fprintf(&page, "  %s\n", p.title)
	}
	for _, p := range parts {
		fmt.Fprintf(&page, "\n\n%s\n%s\n", p.title, strings.Repeat("=", len(p.title)))
		for _, t := range p.terms {
			fmt.Fprintf(&page, "\n--- %s ---\n\n%s\n", t.name, strings.Trim(t.words, "\r\n"))
		}
	}
	return page.String()
}
