package scene

import "slices"

// Fit is how the garments are judged, and on whom they are tried besides their wearer.
type Fit struct {
	Legend Legend
	Probes []ClothPoint // where a map's value is plotted
	Band   Band
	Target Compression

	Sizes   []string // codes
	Bodies  []Body
	Poses   []string // names
	Against string   // the version that the design is compared with, if there is one of that name
}

// The most that a Fit may have.
const (
	MaxProbes = 6
	MaxSizes  = 50
	MaxBodies = 50
)

func (f Fit) clone() Fit {
	f.Probes, f.Sizes, f.Bodies, f.Poses = slices.Clone(f.Probes), slices.Clone(f.Sizes), slices.Clone(f.Bodies), slices.Clone(f.Poses)
	for i := range f.Bodies {
		f.Bodies[i] = f.Bodies[i].clone()
	}
	return f
}

// Equal reports whether f and g are the same in all.
func (f Fit) Equal(g Fit) bool {
	return f.Legend == g.Legend && f.Band == g.Band && f.Target == g.Target && f.Against == g.Against && slices.Equal(f.Probes, g.Probes) &&
		slices.Equal(f.Sizes, g.Sizes) && slices.EqualFunc(f.Bodies, g.Bodies, Body.Equal) && slices.Equal(f.Poses, g.Poses)
}

// Band is a band of comfort. A garment is inside it if no region is pressed harder than its Limit.
type Band int

// The bands, the usual one first. Their limits are from table 13.5 of "Anthropometry, Apparel Sizing and Design".
const (
	Casual Band = iota
	Negligible
	Daily
	Shapewear
)

// Bands lists them from the lightest.
func Bands() []Band { return []Band{Negligible, Daily, Casual, Shapewear} }

func (b Band) String() string { return [...]string{"casual", "negligible", "daily", "shapewear"}[b] }

// Limit is the pressure at the band's top, Pa.
func (b Band) Limit() float32 { return [...]float32{2000, 400, 1300, 3300}[b] }

// Compression is a mean pressure that is wanted round a region. The zero value is none.
type Compression struct {
	Region   Region
	Pressure float32 // Pa
}

// The range of a Compression's pressure, Pa.
const (
	MinTarget = 10
	MaxTarget = 20_000
)

// Region is a part of the body that is judged on its own.
type Region int

// The regions.
const (
	AtNeck Region = iota
	AtShoulders
	AtBust
	AtWaist
	AtHip
	AtCrotch
	AtThigh
	AtKnee
	AtCalf
	AtUpperArm
	AtWrist

	RegionCount = 11
)

// Regions lists them in order.
func Regions() (all []Region) {
	for r := range Region(RegionCount) {
		all = append(all, r)
	}
	return all
}

func (r Region) String() string {
	return [...]string{"neck", "shoulders", "bust", "waist", "hip", "crotch", "thigh", "knee", "calf", "upper_arm", "wrist"}[r]
}

// Label names the region for people.
func (r Region) Label() string {
	return [...]string{"Neck", "Shoulders", "Bust", "Waist", "Hip", "Crotch", "Thigh", "Knee", "Calf", "Upper arm", "Wrist"}[r]
}

func refit(name string, change func(*Fit)) Edit {
	return Edit{name, func(s *Scene) { change(&s.Workrooms.Fit) }}
}

// AddProbe puts a probe on the cloth. Past MaxProbes it takes the place of the oldest.
func AddProbe(at ClothPoint) Edit {
	return Edit{"Add probe", func(s *Scene) {
		if f := &s.Workrooms.Fit; s.wears(at.Garment) && !slices.Contains(f.Probes, at) {
			f.Probes = append(f.Probes[max(0, len(f.Probes)+1-MaxProbes):], at)
		}
	}}
}

// RemoveProbes takes off the probes at those places.
func RemoveProbes(at ...ClothPoint) Edit {
	at = slices.Clone(at)
	return refit("Remove probe", func(f *Fit) {
		f.Probes = slices.DeleteFunc(f.Probes, func(p ClothPoint) bool { return slices.Contains(at, p) })
	})
}

// SetBand chooses the band that the garments are judged by.
func SetBand(b Band) Edit { return refit("Change comfort band", func(f *Fit) { f.Band = b }) }

// SetTarget chooses the pressure that the fit is fixed to or, with the zero Compression, leaves that to the band.
func SetTarget(t Compression) Edit {
	return refit("Change target pressure", func(f *Fit) { f.Target = t })
}

// TrySizes chooses the sizes that are tried on. With none, the garments are tried as they are cut.
func TrySizes(codes ...string) Edit {
	codes = slices.Clone(codes)
	return refit("Change sizes to try", func(f *Fit) { f.Sizes = slices.Clone(codes) })
}

// TryBodies chooses whom they are tried on. With none, that is the wearer.
func TryBodies(bodies ...Body) Edit {
	kept := Fit{Bodies: bodies}.clone()
	return refit("Change bodies to try", func(f *Fit) { f.Bodies = kept.clone().Bodies })
}

// TryPoses chooses the poses that they are tried in. With none, that is the scene's own.
func TryPoses(names ...string) Edit {
	names = slices.Clone(names)
	return refit("Change poses to try", func(f *Fit) { f.Poses = slices.Clone(names) })
}

// CompareWith chooses the version that is tried beside the design or, with "", none.
func CompareWith(version string) Edit {
	return refit("Change design to compare", func(f *Fit) { f.Against = version })
}
