package scenefile

import (
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// fullLesson has a value in every field.
func fullLesson(testing.TB) scene.Lesson { return scene.Lesson{Name: "flag"} }

// lessonEdits is the classroom's share of everyEdit.
var lessonEdits = map[string]func(hand) scene.Edit{
	"OpenLesson": func(h hand) scene.Edit { return scene.OpenLesson(scene.Lesson{Name: pick(h, "flag", "stability")}) },
}
