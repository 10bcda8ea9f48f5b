package mannequin

import "github.com/go-gl/mathgl/mgl32"

// Slider is a shape component that a user may move. At 0 the figure is as it was drawn.
type Slider struct {
	Name     string // the key in Standing's shape
	Label    string
	Hint     string
	Min, Max float32
}

// Sliders lists them in the order in which to show them.
func Sliders() []Slider {
	sliders := make([]Slider, len(components))
	for i, c := range components {
		sliders[i] = c.Slider
	}
	return sliders
}

// component is a slider and how far a value of 1 moves each knot, in thousandths of the stature.
// Breadth grows from the midline and the arms ride on the shoulders, so no gap closes.
type component struct {
	Slider
	move func(k knot) mgl32.Vec3
}

var components = []component{
	{Slider{"height", "Height", "Shorter or taller, by up to 15 cm", -1, 1}, taller},
	{Slider{"weight", "Weight", "Slimmer or fuller all over", -0.5, 1}, heavier},
	{Slider{"bust", "Bust", "The girth of the bust or chest", -0.6, 1}, band(735, 100, 80, 0.065, 0.09)},
	{Slider{"waist", "Waist", "The girth of the waist", -0.5, 1}, band(640, 115, 115, 0.16, 0.14)},
	{Slider{"hips", "Hips", "The girth of the hips and seat", -0.5, 1}, band(520, 240, 150, 0.10, 0.10)},
	{Slider{"shoulders", "Shoulders", "Narrower or broader shoulders", -0.7, 1}, band(800, 130, 85, 0.10, 0)},
	{Slider{"belly", "Belly", "A flatter or rounder belly", -0.2, 1}, belly},
	{Slider{"thighs", "Thighs", "The girth of the thighs", -0.6, 1}, band(440, 190, 130, 0.06, 0.11)},
	{Slider{"legs", "Leg length", "Shorter or longer legs at the same height", -1, 1}, longerLegs},
}

// bell is 1 at the level, and falls to 0 at the given distances below and above it.
func bell(y, level, below, above float32) float32 {
	return smoothstep(level-below, level, y) * smoothstep(level+above, level, y)
}

// band widens and deepens the body round a level by the given fractions.
func band(level, below, above, wider, deeper float32) func(knot) mgl32.Vec3 {
	return func(k knot) mgl32.Vec3 {
		if k.part == arm {
			k = armhole
		}
		share := bell(k.at.Y(), level, below, above)
		return mgl32.Vec3{wider * k.at.X(), 0, deeper * (k.at.Z() - k.core.Z())}.Mul(share)
	}
}

// armhole stands for the whole arm when the trunk changes.
var armhole = knot{at: mgl32.Vec3{95, 780, 0}}

// taller follows people, whose girths and heads differ less than their heights do.
func taller(k knot) mgl32.Vec3 {
	const longer, thicker, chinLevel = 0.094, 0.04, 870
	move := mgl32.Vec3{thicker * k.at.X(), longer * k.at.Y(), thicker * k.at.Z()}
	switch k.part {
	case head:
		move[1] -= (longer - thicker) * (k.at.Y() - chinLevel)
	case arm:
		move[0] += (longer - thicker) * (k.core.X() - armhole.at.X())
	case trunk, leg:
	}
	return move
}

func heavier(k knot) mgl32.Vec3 {
	out := k.at.Sub(k.core)
	y := k.at.Y()
	switch k.part {
	case head:
		return mgl32.Vec3{out.X(), 0, out.Z()}.Mul(0.02 + 0.08*smoothstep(940, 870, y))
	case arm:
		thicker := 0.05 + 0.17*smoothstep(320, 150, k.core.X())
		return out.Mul(thicker * smoothstep(90, 150, k.core.X())).Add(mgl32.Vec3{9, 1, 0})
	case trunk, leg:
	}
	share := 0.16 + 0.08*bell(y, 630, 130, 120) - 0.12*smoothstep(420, 20, y)
	bony := 0.075 * bell(y, 800, 150, 70) // the shoulders are as wide as their bones
	move := mgl32.Vec3{(share - bony) * k.at.X(), 0, 1.15 * share * out.Z()}
	if k.part == leg {
		move[0] = share*out.X() + 0.15*k.core.X()
	}
	return move
}

func belly(k knot) mgl32.Vec3 {
	if k.part != trunk {
		return mgl32.Vec3{}
	}
	share := bell(k.at.Y(), 605, 115, 125)
	return mgl32.Vec3{0.03 * k.at.X(), 0, 22 * smoothstep(-20, 65, k.at.Z()-k.core.Z())}.Mul(share)
}

func longerLegs(k knot) mgl32.Vec3 {
	if k.part == arm {
		return mgl32.Vec3{}
	}
	y := k.at.Y()
	return mgl32.Vec3{0, 20 * mgl32.Clamp((y-60)/400, 0, 1) * smoothstep(790, 500, y), 0}
}
