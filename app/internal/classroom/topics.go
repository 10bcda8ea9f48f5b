package classroom

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/assets"
)

// Topic is one of the built-in lessons, as it opens.
type Topic struct {
	Name  string   `json:"name"`
	Title string   `json:"title"`
	About string   `json:"about"` // a sentence or two on what is seen
	Try   []string `json:"try"`

	// The camera's angles, in degrees: round from the front, and above the horizontal.
	Yaw   float32 `json:"yaw_deg"`
	Pitch float32 `json:"pitch_deg"`

	Lesson scene.Lesson `json:"-"`
}

// Topics lists the lessons, in the order in which they are best taken.
func Topics() []Topic { return slices.Clone(topics()) }

// TopicNamed finds a lesson, in any letter case.
func TopicNamed(name string) (Topic, error) {
	var names []string
	for _, t := range topics() {
		if names = append(names, t.Name); strings.EqualFold(t.Name, strings.NewReplacer("_", "-", " ", "-").Replace(strings.TrimSpace(name))) {
			return t, nil
		}
	}
	return Topic{}, fmt.Errorf("there is no lesson named %.40q; the lessons are %s", name, strings.Join(names, ", "))
}

// topics reads lessons/NUMBER-NAME.json, whose settings go over those of lessons/usual.json.
var topics = sync.OnceValue(func() (all []Topic) {
	usual := readTopic("lessons/usual.json", scene.Lesson{})
	paths, _ := fs.Glob(assets.Files, "lessons/[0-9]-*.json")
	for _, path := range paths {
		all = append(all, readTopic(path, usual.Lesson))
	}
	return all
})

// readTopic panics on a fault, for the file is part of the program.
func readTopic(path string, usual scene.Lesson) Topic {
	var file struct {
		Topic
		Settings map[string]json.RawMessage `json:"settings"`
	}
	data, err := assets.Files.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	file.Lesson = usual
	file.Lesson.Name = file.Name
	for key, value := range file.Settings {
		if err == nil {
			err = file.Lesson.Set(key, strings.Trim(string(value), `"`))
		}
	}
	if err != nil {
		panic(fmt.Errorf("%s: %w", path, err))
	}
	return file.Topic
}
