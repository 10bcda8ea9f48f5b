package fabric

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
	"github.com/pintuck-cloth/pintuck/internal/zipped"
)

// U3MExtensions are those of a U3M material, and of the zip of one with its files.
var U3MExtensions = []string{".u3m", ".u3ma"}

// IsU3M goes by the path's extension, in any letter case.
func IsU3M(path string) bool {
	return slices.Contains(U3MExtensions, strings.ToLower(filepath.Ext(path)))
}

const unmeasured = "it has no measured stiffness, so it drapes by estimates"

// Disguised returns the fabric with another's name and looks.
func (f Fabric) Disguised(as Fabric) Fabric {
	f.Name, f.Look, f.Colourways = as.Name, as.Look, as.Colourways
	f.Note = strings.TrimLeft(strings.TrimPrefix(as.Note, unmeasured), "; ")
	return f
}

// u3mFile is what is read of versions 1.0 and 1.1 of Vizoo's format.
type u3mFile struct {
	Schema   wording
	Material *struct {
		Name, Description wording
		Front, Back, Side *u3mFace
		Physics           u3mPhysics
	}
}

type u3mPhysics struct {
	Thickness, Weight float64 // mm and g/m², or 0
	Devices           struct{ Fab string }
	Construction      wording
	MaterialType      wording `json:"material_type"`
	Composition       struct {
		Parts []struct {
			Type, Name wording
			Ratio      float64
		}
	}
}

// u3mImport is one reading of a material.
type u3mImport struct {
	path     string
	readFile func(name string) ([]byte, error) // of its folder
	toCm     float32                           // from its unit of length
	missing  []string
	notes    []string
}

func readU3M(name string) (Fabric, error) {
	data, err := userfile.ReadBytes(name)
	if err != nil {
		return Fabric{}, err
	}
	im := u3mImport{path: name, readFile: func(file string) ([]byte, error) { return readBeside(name, file) }}
	if zipped.Is(data) {
		if data, err = im.unzip(data); err != nil {
			return Fabric{}, fmt.Errorf("%s: %w", name, err)
		}
	}
	return im.parse(data)
}

func (im *u3mImport) parse(data []byte) (Fabric, error) {
	var file u3mFile
	if err := userfile.DecodeJSON(im.path, userfile.Text(data), &file); err != nil {
		return Fabric{}, err
	}
	f, err := im.fabric(file)
	if err != nil {
		return Fabric{}, fmt.Errorf("%s: %w", im.path, err)
	}
	return f, nil
}

// unzip returns the archive's material, whose files are then looked for beside it.
func (im *u3mImport) unzip(data []byte) ([]byte, error) {
	folder, err := zipped.Open(data, "*"+U3MExtensions[0])
	if err != nil {
		return nil, err
	}
	if im.readFile = folder.Read; folder.Main == "" {
		return nil, errors.New("holds no .u3m file")
	}
	return folder.Read(folder.Main)
}

// readBeside reads a file in a material's folder. One that was made on Windows or macOS may spell the name in another letter case.
func readBeside(material, name string) ([]byte, error) {
	at := filepath.Dir(material)
	for part := range strings.SplitSeq(name, "/") {
		if _, err := os.Stat(filepath.Join(at, part)); err != nil {
			entries, _ := os.ReadDir(at)
			alike := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return zipped.Fold(e.Name()) == zipped.Fold(part) })
			if alike < 0 {
				return nil, fs.ErrNotExist
			}
			part = entries[alike].Name()
		}
		at = filepath.Join(at, part)
	}
	return picture.ReadBytes(at) // which passes a file that is no picture
}

// read returns one of the material's files. Those cannot lie outside its folder.
func (im *u3mImport) read(name string) ([]byte, error) {
	if name = zipped.Clean(name); !fs.ValidPath(name) {
		return nil, fmt.Errorf("names %.200q, which is outside its own folder", name)
	}
	return im.readFile(name)
}

// optional is read for a file that the material can do without. It returns nil if that is missing.
func (im *u3mImport) optional(name string) ([]byte, error) {
	data, err := im.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		im.missing = append(im.missing, name)
		return nil, nil
	}
	return data, err
}

func (im *u3mImport) fabric(file u3mFile) (f Fabric, err error) {
	m := file.Material
	if im.toCm = map[wording]float32{"1": 1, "1.0": 1, "1.1": 0.1}[file.Schema]; m == nil {
		return f, errors.New(`is not a U3M material: it has no "material"`)
	} else if im.toCm == 0 {
		return f, fmt.Errorf("has the schema %.20q, and only U3M 1.0 and 1.1 can be read", file.Schema)
	}
	said := string(m.Physics.MaterialType + " " + m.Physics.Construction + " " + m.Name)
	if f, err = im.physics(m.Physics, said); err != nil {
		return f, err
	}
	f.Name, f.About = cmp.Or(string(m.Name), stem(im.path)), string(m.Description)
	if face := cmp.Or(m.Front, m.Back, m.Side); face != nil {
		if f.Look, err = im.look(f.Look, face, m.Back); err != nil {
			return f, err
		}
	}
	if slices.Sort(im.missing); im.missing != nil {
		im.notes = append(im.notes, fmt.Sprintf("it is shown without %.400s, which could not be found beside it", strings.Join(slices.Compact(im.missing), ", ")))
	}
	f.Note = strings.Join(im.notes, "; ")
	return f, nil
}

// physics prefers what the material says to what its tester's file does.
func (im *u3mImport) physics(p u3mPhysics, said string) (f Fabric, err error) {
	var measured fabFile
	if name := p.Devices.Fab; name != "" && name != "null" {
		data, err := im.optional(name)
		if err == nil && data != nil {
			err = userfile.DecodeJSON(name, userfile.Text(data), &measured)
		}
		if err != nil {
			return f, err
		}
	}
	if f, err = measured.fabric(said, p.Weight, p.Thickness); err != nil {
		return f, err
	}
	if f.Estimates.Has(WarpStretch) {
		im.notes = append(im.notes, unmeasured)
	}
	var fibres []string
	for _, part := range p.Composition.Parts {
		fibres = append(fibres, share(part.Ratio, string(cmp.Or(part.Name, part.Type))))
	}
	f.Fibre = cmp.Or(strings.Join(fibres, ", "), f.Fibre)
	return f, nil
}

func share(ratio float64, fibre string) string {
	return fmt.Sprintf("%.3g %% %s", 100*ratio, strings.ToLower(fibre))
}
