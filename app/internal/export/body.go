package export

import (
	"context"
	"encoding/csv"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/atomicfile"
	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/multibody"
)

// BodyExtensions lists the kinds of file that a body can be written as.
func BodyExtensions() []string { return []string{".obj", ".png", ".csv", multibody.Extension} }

// CheckBodyFile refuses a path that Body would not know what to write to.
func CheckBodyFile(path string) error {
	if !slices.Contains(BodyExtensions(), strings.ToLower(filepath.Ext(path))) {
		return fmt.Errorf("%q does not end in one of %s", path, strings.Join(BodyExtensions(), " "))
	}
	return nil
}

// Body writes a figure as what the path's extension says. It calls draw only for a picture. If it fails, an earlier file is still whole.
func Body(ctx context.Context, path string, figure *drape.Figure, draw func(*drape.Figure) (image.Image, error)) error {
	if err := CheckBodyFile(path); err != nil {
		return err
	}
	write := func(w io.Writer) error { return writeBodyOBJ(w, figure) }
	switch b := figure.Body; strings.ToLower(filepath.Ext(path)) {
	case ".png":
		picture, err := draw(figure)
		if err != nil {
			return atomicfile.CannotWrite(path, err)
		}
		write = asPNG(picture)
	case ".csv":
		if b.Measurements == nil {
			return atomicfile.CannotWrite(path, b.Unmeasured)
		}
		write = func(w io.Writer) error { return writeMeasurements(w, b.NearestSize().Figure, b.Measurements.Values()) }
	case multibody.Extension:
		segments, err := b.AsMultibody()
		if err != nil {
			return err
		}
		write = segments.Write
	}
	return replaceOne(ctx, path, write)
}

// writeMeasurements writes a table of one person, which opens again as a mannequin.
func writeMeasurements(w io.Writer, figure string, values measure.Values) error {
	header, row := []string{"sex"}, []string{figure}
	for _, kind := range measure.Kinds() {
		header = append(header, fmt.Sprintf("%s (%s)", kind, strings.ReplaceAll(kind.Unit(false), "°", "deg")))
		row = append(row, strconv.FormatFloat(float64(kind.Shown(values[kind], false)), 'f', 1, 32))
	}
	return csv.NewWriter(w).WriteAll([][]string{header, row})
}
