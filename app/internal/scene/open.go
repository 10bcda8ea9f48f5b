package scene

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// Open returns the edit that puts a file into the scene as what it is meant to be. Reading it as that may still fail.
func Open(path string) (Edit, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".obj":
		return SetBody(path), nil
	case ".json":
		return openJSON(path)
	}
	return Edit{}, fmt.Errorf("%s: not a kind of file that Pintuck opens: a body (.obj), a pattern or a fabric (.json)", path)
}

func openJSON(path string) (Edit, error) {
	data, err := userfile.Read(path)
	if err != nil {
		return Edit{}, err
	}
	var keys struct {
		Pattern json.RawMessage `json:"pattern"`
		Weight  json.RawMessage `json:"weight_gsm"`
	}
	switch err := userfile.DecodeJSON(path, data, &keys); {
	case err != nil:
		return Edit{}, err
	case keys.Pattern != nil:
		return Wear(path), nil
	case keys.Weight != nil:
		return SetFabric(0, path), nil
	}
	return Edit{}, fmt.Errorf(`%s: neither a GarmentCode pattern, which has a "pattern", nor a fabric, which has a "weight_gsm"`, path)
}
