package main

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// vectors is eight 3D vectors, as x, y and z.
type vectors [3]lanes

func each(coordinate func(i int) lanes) vectors {
	return vectors{coordinate(0), coordinate(1), coordinate(2)}
}

func (a vectors) loaded() vectors       { return each(func(i int) lanes { return a[i].loaded() }) }
func (a vectors) stashed() vectors      { return each(func(i int) lanes { return a[i].stashed() }) }
func (a vectors) add(b vectors) vectors { return each(func(i int) lanes { return a[i].add(b[i]) }) }
func (a vectors) sub(b vectors) vectors { return each(func(i int) lanes { return a[i].sub(b[i]) }) }
func (a vectors) scale(s lanes) vectors { return each(func(i int) lanes { return s.mul(a[i]) }) }
func (a vectors) rotated() vectors      { return vectors{a[1], a[2], a[0]} }
func (a vectors) dot(b vectors) lanes   { return a[0].mul(b[0]).plus(a[1], b[1]).plus(a[2], b[2]) }
func uniform(s lanes) vectors           { return vectors{s, s, s} }

// product multiplies coordinate by coordinate, and plus adds such a product to a.
func (a vectors) product(b vectors) vectors { return each(func(i int) lanes { return a[i].mul(b[i]) }) }
func (a vectors) plus(b, c vectors) vectors {
	return each(func(i int) lanes { return a[i].plus(b[i], c[i]) })
}

// along returns a + s·b.
func (a vectors) along(b vectors, s lanes) vectors { return a.plus(uniform(s.loaded()), b) }

func (a vectors) set(b vectors) {
	for i := range a {
		a[i].set(b[i])
	}
}

// The lanes that VSHUFPS picks: two from its first operand, then the same two from its second.
const lowPairs, highPairs = 0x44, 0xee

// loadQuads transposes eight Quads into vectors. Plain loads and shuffles beat the gather instructions.
func loadQuads(quad func(lane int) operand.Mem) vectors {
	pair := func(lane int) lanes {
		out := lanes{avo.YMM()}
		avo.VBROADCASTF128(quad(lane), out.op)
		avo.VINSERTF128(operand.U8(1), quad(lane+4), out.op, out.op)
		return out
	}
	interleave := func(lane int) (xy, z lanes) {
		a, b := pair(lane), pair(lane+1)
		return a.with(avo.VUNPCKLPS, b), a.with(avo.VUNPCKHPS, b)
	}
	xy01, z01 := interleave(0)
	xy23, z23 := interleave(2)
	z := z01.shuffled(z23, lowPairs)
	return vectors{xy01.shuffled(xy23, lowPairs), xy01.shuffled(xy23, highPairs), z}
}

// storeQuads is the inverse of loadQuads. The padding gets a copy of z.
func storeQuads(v vectors, quad func(lane int) operand.Mem) {
	v = v.loaded()
	for half, unpack := range []func(...operand.Op){avo.VUNPCKLPS, avo.VUNPCKHPS} {
		xy, zz := v[0].with(unpack, v[1]), v[2].with(unpack, v[2])
		for k, pattern := range []uint8{lowPairs, highPairs} {
			pair, lane := xy.shuffled(zz, pattern), 2*half+k
			avo.VMOVUPS(pair.lowerHalf(), quad(lane))
			avo.VEXTRACTF128(operand.U8(1), pair.op, quad(lane+4))
		}
	}
}
