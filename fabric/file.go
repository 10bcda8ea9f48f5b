package fabric

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

// What a fabric file may leave out.
const (
	defaultFriction   = 0.4
	defaultColour     = "#5b7fa6"
	defaultRoughness  = 0.8
	defaultUnevenness = 0.3
)

// labSheet is a fabric file, in the units of a fabric lab. A nil figure is one that the file lacks.
type labSheet struct {
	Name      string   `json:"name"`
	About     wording  `json:"about,omitempty"`
	Tags      wording  `json:"tags,omitempty"`
	Fibre     wording  `json:"fibre,omitempty"`
	FibreUS   wording  `json:"fiber,omitempty"` //nolint:misspell // as American files have it
	YarnCount wording  `json:"yarn_count,omitempty"`
	Weight    *float64 `json:"weight_gsm"`
	Thickness *float64 `json:"thickness_mm"`
	Stretch   warpWeft `json:"stretch_n_per_m"`
	Shear     *float64 `json:"shear_n_per_m"`
	Bending   warpWeft `json:"bending_un_m"`
	Friction  *float64 `json:"friction"`
	Estimated []string `json:"estimated,omitempty"`
	Colour    string   `json:"colour"`
	Color     string   `json:"color,omitempty"`
	Sheen     string   `json:"sheen"`
	Roughness *float64 `json:"roughness"`
	Gloss     *float64 `json:"gloss"`

	Weave      wording    `json:"weave"`
	Yarns      warpWeft   `json:"yarns_per_cm"`
	Unevenness *float64   `json:"unevenness"`
	Sheer      *float64   `json:"open_percent,omitempty"`
	WeftColour string     `json:"weft_colour,omitempty"`
	BackColour string     `json:"back_colour,omitempty"`
	Topstitch  string     `json:"topstitch_colour,omitempty"`
	Colourways wording    `json:"colourways,omitempty"`
	Scan       *scanSheet `json:"scan,omitempty"`

	Tester json.RawMessage `json:"raw_data,omitempty"` // which makes it a U3M physics file instead
}

type warpWeft struct {
	Warp *float64 `json:"warp"`
	Weft *float64 `json:"weft"`
}

// figures says where the sheet has each figure.
func (s *labSheet) figures() [Sheer + 1]**float64 {
	return [...]**float64{
		Weight: &s.Weight, Thickness: &s.Thickness, WarpStretch: &s.Stretch.Warp, WeftStretch: &s.Stretch.Weft, Shear: &s.Shear,
		WarpBending: &s.Bending.Warp, WeftBending: &s.Bending.Weft, Friction: &s.Friction, Roughness: &s.Roughness, Gloss: &s.Gloss,
		WarpYarns: &s.Yarns.Warp, WeftYarns: &s.Yarns.Weft, Unevenness: &s.Unevenness, Sheer: &s.Sheer,
	}
}

// Read loads a fabric file, a U3M material or the physics file of one. One without a name is named after the file.
func Read(path string) (Fabric, error) {
	if IsU3M(path) {
		return readU3M(path)
	}
	text, err := userfile.Read(path)
	if err != nil {
		return Fabric{}, err
	}
	return parse(path, text)
}

// Encode returns the fabric as a fabric file.
func (f Fabric) Encode() []byte {
	sheet := labSheet{
		Name: f.Name, About: wording(f.About), Tags: wording(f.Tags), Fibre: wording(f.Fibre), YarnCount: wording(f.YarnCount),
		Colour: f.Text(Colour), Sheen: f.Text(Sheen), WeftColour: f.Text(WeftColour), BackColour: f.Text(BackColour), Topstitch: f.Text(Topstitch),
		Weave: wording(f.Text(Weave)), Colourways: wording(f.Colourways), Scan: f.Look.Scan.sheet(),
	}
	for _, p := range Properties() {
		if p.isFigure() && (p <= Gloss || *f.figure(p) != 0 || p == Unevenness) {
			*sheet.figures()[p] = new(f.inLabUnits(p))
		}
		if f.Estimates.Has(p) {
			sheet.Estimated = append(sheet.Estimated, p.String())
		}
	}
	text, _ := json.MarshalIndent(sheet, "", "  ") // only a figure that is not finite could fail, and none is let in
	return append(text, '\n')
}

func parse(path string, text []byte) (Fabric, error) {
	var sheet labSheet
	if err := userfile.DecodeJSON(path, text, &sheet); err != nil {
		return Fabric{}, err
	}
	if sheet.Weight == nil && sheet.Tester != nil {
		return parseTester(path, text)
	}
	if sheet.Weight == nil && sheet.Stretch == (warpWeft{}) && sheet.Bending == (warpWeft{}) {
		return Fabric{}, fmt.Errorf("%s: is not a fabric file: it has no weight_gsm, stretch_n_per_m or bending_un_m", path)
	}
	f := Fabric{
		Name:  cmp.Or(strings.TrimSpace(sheet.Name), stem(path)),
		About: string(sheet.About), Tags: string(sheet.Tags), Fibre: string(cmp.Or(sheet.Fibre, sheet.FibreUS)), YarnCount: string(sheet.YarnCount),
	}
	if err := cmp.Or(sheet.readFigures(&f), sheet.readSurface(&f), sheet.readColours(&f), sheet.readEstimates(&f)); err != nil {
		return Fabric{}, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func parseTester(path string, text []byte) (Fabric, error) {
	var measured fabFile
	if err := userfile.DecodeJSON(path, text, &measured); err != nil {
		return Fabric{}, err
	}
	if measured.shear() == 0 || measured.Raw.M == 0 {
		return Fabric{}, fmt.Errorf("%s: its raw_data needs a weight M, and a stretch test S1 or S2 for each of L, W and B", path)
	}
	f, err := measured.fabric("", 0, 0)
	if err != nil {
		return Fabric{}, fmt.Errorf("%s: %w", path, err)
	}
	f.Name = cmp.Or(f.Name, stem(path))
	return f, nil
}

func (s labSheet) readFigures(into *Fabric) error {
	if s.Friction == nil {
		s.Friction = new(defaultFriction)
		into.Estimates |= 1 << Friction
	}
	s.Roughness, s.Gloss = cmp.Or(s.Roughness, new(defaultRoughness)), cmp.Or(s.Gloss, new(0.0))
	for p := Weight; p <= Gloss; p++ {
		value := *s.figures()[p]
		if value == nil {
			return fmt.Errorf("%s is missing", p)
		}
		if err := into.setFigure(p, *value); err != nil {
			return err
		}
	}
	return nil
}

// readSurface guesses what the file leaves out.
func (s labSheet) readSurface(into *Fabric) (err error) {
	into.Look.Weave = into.guessWeave(string(s.Weave))
	into.Look.Yarns, into.Look.Unevenness = into.guessYarns(), defaultUnevenness*(1-into.Look.Gloss)
	if s.Scan != nil {
		if into.Look.Scan, err = s.Scan.read(); err != nil {
			return err
		}
	}
	for p := WarpYarns; p <= Sheer; p++ {
		if value := *s.figures()[p]; value != nil {
			err = cmp.Or(err, into.setFigure(p, *value))
		}
	}
	return err
}

func (s labSheet) readColours(into *Fabric) error {
	usual := defaultColour
	if scan := into.Look.Scan; scan != nil {
		usual = hexOf(scan.face.colour)
	}
	_ = into.Set(ColourwayList, string(s.Colourways)) // a mill's own list of names has no colours, and is no reason to refuse the cloth
	err := cmp.Or(into.Set(Colour, cmp.Or(s.Colour, s.Color, usual)),
		into.Set(WeftColour, s.WeftColour), into.Set(BackColour, s.BackColour), into.Set(Topstitch, s.Topstitch))
	if err != nil {
		return err
	}
	if s.Sheen != "" {
		return into.Set(Sheen, s.Sheen)
	}
	// Loose fibres hold less dye than the yarn, so their glow is a paler form of its colour.
	for i, c := range into.Look.Colour {
		into.Look.Sheen[i] = float32(math.Sqrt(float64(c)))
	}
	return nil
}

// readEstimates takes the key of a pair, such as bending_un_m, for both of its figures.
func (s labSheet) readEstimates(into *Fabric) error {
	for _, key := range s.Estimated {
		var named Estimates
		for _, p := range Properties()[:Sheen+1] {
			if pair, _, _ := strings.Cut(p.String(), "."); strings.EqualFold(key, p.String()) || strings.EqualFold(key, pair) {
				named |= 1 << p
			}
		}
		if named == 0 {
			return fmt.Errorf("estimated names %.40q, and must list keys of the file, such as weight_gsm or bending_un_m.warp", key)
		}
		into.Estimates |= named
	}
	return nil
}
