package main

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"github.com/pintuck-cloth/pintuck/sim/internal/kernel"
)

func subtractProducts() {
	function("subtractProducts", "func(c *byte, a, b []byte)", func() {
		c, a, b := pointerParam[kernel.Tile]("c"), sliceParam[kernel.Tile]("a"), sliceParam[kernel.Tile]("b")
		var columns [kernel.Width]lanes
		for column := range columns {
			columns[column] = c.element(column).lanes().loaded()
		}
		repeat("tile", lengthParam("a"), func() {
			for m := range kernel.Width {
				am := a.element(m).lanes().loaded()
				for column := range columns {
					columns[column].lose(am, broadcast(b.element(m).element(column).mem))
				}
			}
			advanceAll(a, b)
		})
		for column := range columns {
			c.element(column).lanes().set(columns[column])
		}
	})
}

func subtractApplied() {
	function("subtractApplied", "func(y *byte, tiles, x []byte)", func() {
		y, tile, x := pointerParam[kernel.Lanes]("y"), sliceParam[kernel.Tile]("tiles"), sliceParam[float32]("x")
		// Four running sums hide the latency of the multiply-add.
		sums := [...]lanes{y.lanes().loaded(), zero(), zero(), zero()}
		repeat("tile", lengthParam("tiles"), func() {
			for column := range kernel.Width {
				sums[column%len(sums)].lose(broadcast(x.after(column).mem), tile.element(column).lanes())
			}
			tile.advance(1)
			x.advance(kernel.Width)
		})
		y.lanes().set(sums[0].add(sums[1]).add(sums[2].add(sums[3])))
	})
}

func subtractTransposed() {
	function("subtractTransposed", "func(x, tiles []byte, y *byte)", func() {
		x, tile := sliceParam[float32]("x"), sliceParam[kernel.Tile]("tiles")
		y := pointerParam[kernel.Lanes]("y").lanes().loaded()
		repeat("tile", lengthParam("tiles"), func() {
			times := func(column int) lanes { return y.mul(tile.element(column).lanes()) }
			// halfSums has four columns' sums over the upper rows in one half, and over the lower rows in the other.
			halfSums := func(c int) lanes {
				return times(c).pairSums(times(c + 1)).pairSums(times(c + 2).pairSums(times(c + 3)))
			}
			left, right, upper, lower := halfSums(0), halfSums(4), avo.YMM(), avo.YMM()
			avo.VPERM2F128(operand.U8(0x20), right.op, left.op, upper)
			avo.VPERM2F128(operand.U8(0x31), right.op, left.op, lower)
			x.lanes().set(x.lanes().sub(lanes{upper}.add(lanes{lower})))
			tile.advance(1)
			x.advance(kernel.Width)
		})
	})
}
