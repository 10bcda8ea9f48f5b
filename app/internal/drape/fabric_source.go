package drape

import (
	"os"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pintuck-cloth/pintuck/fabric"
)

// FabricNames lists the built-in fabrics.
func FabricNames() []string { return fabric.Names() }

// LoadFabric returns the built-in fabric of that name, or else reads the fabric file.
func LoadFabric(source string) (fabric.Fabric, error) {
	name, err := builtin("fabric", source, FabricNames())
	if err != nil {
		return fabric.Fabric{}, err
	}
	if f, ok := fabric.Builtin(name); ok {
		return f, nil
	}
	key := fabricFile{path: source}
	if file, err := os.Stat(source); err == nil {
		key.written, key.size = file.ModTime(), file.Size()
	}
	if f, found := scanned.Get(key); found {
		return f, nil
	}
	f, err := fabric.Read(source)
	if err == nil && f.Look.Scan != nil {
		scanned.Add(key, f)
	}
	return f, err
}

// fabricFile names a file as it was at one time.
type fabricFile struct {
	path    string
	written time.Time
	size    int64
}

// scanned holds the latest fabrics that have pictures, for those are slow to read, and every edit asks for them again.
var scanned, _ = lru.New[fabricFile, fabric.Fabric](mostGarments)
