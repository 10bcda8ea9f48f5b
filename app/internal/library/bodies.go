package library

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/bodies"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/body/measure"
)

// figure is a body, with the measurements that are asked of it.
type figure struct{ body scene.Body }

func (f figure) wear(Target) scene.Edit { return scene.ReplaceBody(f.body) }

func (f figure) worn(sc scene.Scene, _ Target) bool { return sc.Body.Equal(f.body) }

func (f figure) describe() (group, detail string) {
	from := map[scene.FileKind]string{
		scene.ScanFile: "a scan", scene.ModelFile: "an SMPL model", scene.TableFile: "from a table", scene.MultibodyFile: "a multibody figure",
	}
	details := []string{"mannequin"}
	if kind := scene.KindOfFile(f.body.Source); kind.HoldsBody() {
		details[0] = from[kind]
	} else if size, err := measure.ParseSize(f.body.Source); err == nil {
		details[0] = "size " + size.String()
	}
	for _, kind := range []measure.Kind{measure.Height, measure.Bust, measure.Waist, measure.Hip} {
		if value := f.body.Asked[kind]; value != 0 {
			details = append(details, fmt.Sprintf("%s %.0f cm", kind, 100*value))
		}
	}
	return "", strings.Join(details, ", ")
}

// fields offers the chief measurements that the body can take, and any other that it has been asked. An empty one follows the rest.
func (f figure) fields() (fields []Field) {
	offered := []measure.Kind{measure.Height, measure.Inseam, measure.Bust, measure.Underbust, measure.Waist, measure.Hip, measure.ShoulderWidth, measure.ArmLength}
	switch scene.KindOfFile(f.body.Source) {
	case scene.ScanFile:
		offered = nil
	case scene.MultibodyFile:
		offered = offered[:1]
	case scene.TableFile:
		fields = append(fields, Field{Key: "row", Label: "Person in the table", Value: strconv.Itoa(f.body.Row + 1)})
	case scene.UnknownFile:
		fields = append(fields, Field{Key: "size", Label: "Figure or size", Value: f.body.Source})
	}
	for _, kind := range measure.Kinds() {
		field := Field{Key: kind.String(), Label: kind.Label(), Unit: kind.Unit(false), Blank: "as it comes"}
		if value := f.body.Asked[kind]; value != 0 {
			field.Value = shown(kind.Shown(value, false), 1)
		}
		if field.Value != "" || slices.Contains(offered, kind) {
			fields = append(fields, field)
		}
	}
	return fields
}

func (f figure) with(key, value string) (content, error) {
	switch key {
	case "row":
		row, err := strconv.Atoi(value)
		if f.body.Row = row - 1; err != nil {
			return f, fmt.Errorf("row is %.40q, and must be a person's number, from 1", value)
		}
		return f, nil
	case "size":
		if f.body.Source = strings.ToLower(value); slices.Contains(bodies.Names(), f.body.Source) {
			return f, nil
		}
		size, err := measure.ParseSize(value)
		f.body.Source = size.String()
		return f, err
	}
	kind, err := measure.ParseKind(key)
	if f.body.Asked[kind] = 0; value != "" {
		f.body.Asked[kind], err = measure.ParseValue(kind, value, false)
	}
	return f, err
}

func (f figure) check() error {
	_, err := bodies.Load(context.Background(), f.body, nil)
	return err
}
