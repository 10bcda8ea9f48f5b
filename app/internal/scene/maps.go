package scene

// Map is a quantity that can be painted on the cloth, or on the skin.
type Map int

// The maps.
const (
	PressureMap Map = iota
	SkinMap         // the same pressure, on the skin beneath the cloth
	WarpMap         // strain along the grain
	WeftMap         // and across it
	TensionMap
	GapMap // from the cloth to the body
)

// Maps lists them in order.
func Maps() []Map { return []Map{PressureMap, SkinMap, WarpMap, WeftMap, TensionMap, GapMap} }

func (m Map) String() string {
	return [...]string{"pressure", "skin", "warp", "weft", "tension", "gap"}[m]
}

// Quantity is what a map shows. Maps of one quantity share a scale.
type Quantity int

// The quantities.
const (
	Pressure Quantity = iota // Pa
	Strain                   // a share of the length as cut
	Tension                  // N/m
	Gap                      // m
)

// Quantity tells what the map shows.
func (m Map) Quantity() Quantity {
	return [...]Quantity{Pressure, Pressure, Strain, Strain, Tension, Gap}[m]
}

// Range is the least and the most that a scale may end at.
func (q Quantity) Range() (low, high float32) {
	return [...]float32{1, 1e-4, 0.01, 1e-3}[q], [...]float32{1e5, 10, 1e5, 2}[q]
}

// Legend is how maps are read. The zero value is kPa, on an even scale that follows the drape.
type Legend struct {
	MmHg        bool
	ColourBlind bool
	Logarithmic bool             // for pressure
	Tops        [Gap + 1]float32 // by Quantity, where a fixed scale ends; 0 for an automatic one
}

// SetLegend changes how maps are read.
func SetLegend(l Legend) Edit {
	return Edit{"Change legend", func(s *Scene) { s.Workrooms.Fit.Legend = l }}
}
