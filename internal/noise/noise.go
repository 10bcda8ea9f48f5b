// Package noise gives the unevenness of yarn, hair and paper. It is the same on every run and every machine.
package noise

// White returns a number from -1 to 1 that has nothing to do with its neighbours'.
func White(x, y, seed int) float32 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(seed)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float32(int32(h^h>>16)) / (1 << 31)
}

// Smooth blends White between whole numbers.
func Smooth(x, y float32, seed int) float32 { return Tiled(x, y, 0, 0, seed) }

// Tiled is Smooth that repeats after so many columns and rows, for places within the first repeat.
func Tiled(x, y float32, columns, rows, seed int) float32 {
	left, right, across := between(x, columns)
	top, bottom, down := between(y, rows)
	a, b, c, d := White(left, top, seed), White(right, top, seed), White(left, bottom, seed), White(right, bottom, seed)
	upper := a + (b-a)*across
	return upper + (c+(d-c)*across-upper)*down
}

func between(x float32, period int) (before, after int, eased float32) {
	if before = int(x); x < float32(before) {
		before--
	}
	if after = before + 1; after == period {
		after = 0
	}
	t := x - float32(before)
	return before, after, t * t * (3 - 2*t)
}
