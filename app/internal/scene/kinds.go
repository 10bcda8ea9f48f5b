package scene

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/app/internal/patternfile"
	"github.com/pintuck-cloth/pintuck/body/measure"
	"github.com/pintuck-cloth/pintuck/body/motion"
	"github.com/pintuck-cloth/pintuck/body/multibody"
	"github.com/pintuck-cloth/pintuck/body/scan"
	"github.com/pintuck-cloth/pintuck/body/smpl"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// FileKind is what a file holds, going by its name.
type FileKind int

// The kinds, those of bodies first.
const (
	ScanFile FileKind = iota
	ModelFile
	TableFile
	MultibodyFile
	MotionFile
	JSONFile    // a pattern or a fabric
	PatternFile // one with no seams
	PictureFile
	MaterialFile // a fabric in U3M
	LightFile
	UnknownFile
)

var extensions = [UnknownFile][]string{
	ScanFile: scan.Extensions, ModelFile: smpl.Extensions, TableFile: measure.TableExtensions, MultibodyFile: {multibody.Extension},
	MotionFile: motion.Extensions, JSONFile: {".json"}, PatternFile: patternfile.Extensions(), PictureFile: {".png", ".jpg", ".jpeg"},
	MaterialFile: fabric.U3MExtensions, LightFile: {".hdr"},
}

// KindOfFile goes by the path's extension, in any letter case.
func KindOfFile(path string) FileKind {
	for kind, known := range extensions {
		if slices.Contains(known, strings.ToLower(filepath.Ext(path))) {
			return FileKind(kind)
		}
	}
	return UnknownFile
}

// Extensions lists those of all the files that can be opened.
func Extensions() []string { return slices.Concat(extensions[:]...) }

// BodyExtensions lists those of the files that hold bodies.
func BodyExtensions() []string { return slices.Concat(extensions[:MotionFile]...) }

// Extensions lists those of one kind of file.
func (k FileKind) Extensions() []string { return extensions[k] }

// HoldsBody reports whether files of this kind are bodies.
func (k FileKind) HoldsBody() bool { return k < MotionFile }

// Stem is the name of a built-in source, or that of a file without its folder and extension.
func Stem(source string) string {
	name := filepath.Base(source)
	return strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), "_specification") // as GarmentCode ends its names
}
