package scenefile

import "github.com/pintuck-cloth/pintuck/app/internal/draft"

// draft describes the name of the file that holds a garment's own pattern.
func (f *form) draft(key string, d **draft.Draft) {
	var name string
	if f.reading {
		f.text(key, &name)
	}
	if f.err != nil || name == "" && *d == nil {
		return
	}
	if err := f.files.draft(d, &name); err != nil {
		f.refuse(key, "%w", err)
	}
	f.put(key, name, true)
}
