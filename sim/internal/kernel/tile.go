package kernel

// Tile is an 8 × 8 block of the coarse matrix or its factor, as Tile[column][row].
type Tile [Width]Lanes

// subtractProducts does c -= Σ aₖ·bₖᵀ over the tiles of a.
func subtractProducts(c *Tile, a, b []Tile) {
	for k := range a {
		for column := range Width {
			for m := range Width {
				subtractScaled(&c[column], &a[k][m], b[k][m][column])
			}
		}
	}
}

// subtractApplied does y -= Σ tileₖ·xₖ, where xₖ is the k-th eight numbers of x.
func subtractApplied(y *Lanes, tiles []Tile, x []float32) {
	for k := range tiles {
		for column := range Width {
			subtractScaled(y, &tiles[k][column], x[k*Width+column])
		}
	}
}

// subtractTransposed does xₖ -= tileₖᵀ·y for each tile.
func subtractTransposed(x []float32, tiles []Tile, y *Lanes) {
	for k := range tiles {
		for column := range Width {
			var sum float32
			for row := range Width {
				sum += tiles[k][column][row] * y[row]
			}
			x[k*Width+column] -= sum
		}
	}
}

func subtractScaled(y, x *Lanes, scale float32) {
	for row := range Width {
		y[row] -= scale * x[row]
	}
}
