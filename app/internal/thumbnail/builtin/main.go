//go:build cgo

// Builtin draws the thumbnails of the built-in modules, and the manual's contact sheets of the ready garments and of fabrics.
// `make thumbnails` runs it from the repository's root. An argument is a regular expression that picks some by ID.
package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"log"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/library"
	"github.com/pintuck-cloth/pintuck/app/internal/thumbnail"
	"github.com/pintuck-cloth/pintuck/render"
)

func init() { runtime.LockOSThread() } // macOS opens a context only on the main thread

func main() {
	if err := run(strings.Join(os.Args[1:], "|")); err != nil {
		log.Fatal(err)
	}
}

func run(pick string) error {
	picked, err := regexp.Compile(pick)
	if err != nil {
		return err
	}
	empty, err := os.MkdirTemp("", "pintuck-library")
	if err != nil {
		return err
	}
	defer os.RemoveAll(empty)
	store, err := library.Open(empty)
	if err != nil {
		return err
	}
	defer store.Close()
	return render.Offscreen(render.Photo, func(room render.Darkroom) error {
		for _, kind := range library.Kinds() {
			if err := drawShelf(room, store, kind, picked); err != nil {
				return err
			}
		}
		if !picked.MatchString("fabric-sheet") {
			return nil
		}
		return drawFabrics(room)
	})
}

func drawShelf(room render.Darkroom, store *library.Library, kind library.Kind, picked *regexp.Regexp) error {
	modules, err := store.Find(kind, "")
	if err != nil {
		return err
	}
	var sheet contactSheet
	for _, m := range modules {
		if !picked.MatchString(m.ID) {
			continue
		}
		fmt.Println(m.ID)
		sitting, err := thumbnail.Arrange(context.Background(), store, m)
		if err != nil {
			return fmt.Errorf("%s: %w", m.ID, err)
		}
		picture, err := sitting.Draw(room, image.Pt(thumbnail.Side, thumbnail.Side))
		if err == nil {
			err = writeJPEG("app/internal/library/thumbnails/"+m.ID+".jpg", picture)
		}
		if err == nil && kind == library.Styles {
			if picture, err = sitting.WholeFigure().Draw(room, image.Pt(340, 560)); err == nil {
				err = sheet.add(m.Name, picture)
			}
		}
		if err != nil {
			return err
		}
	}
	if len(sheet) < len(modules) {
		return nil
	}
	return sheet.write("docs/images/garments.jpg", 6)
}

func writeJPEG(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 88}); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
