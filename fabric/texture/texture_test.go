package texture

import (
	"bytes"
	"image"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// strongestPitch returns the distance across the tile, of those under 5 mm, at which its height most repeats, m.
func strongestPitch(m Maps) (pitch float32) {
	heights, strongest := m.Heights(), 0.0
	for waves := int(m.Size.X() / 0.005); waves < 400; waves++ {
		var power float64
		for y := 1; y < 40; y += 3 {
			var sum complex128
			for x, h := range heights.Pix[y*heights.Stride:][:heights.Stride] {
				sum += cmplx.Rect(float64(h), 2*math.Pi*float64(waves*x)/float64(heights.Stride))
			}
			power += cmplx.Abs(sum)
		}
		if power > strongest {
			strongest, pitch = power, m.Size.X()/float32(waves)
		}
	}
	return pitch
}

// steps returns how much neighbouring columns differ across the tile's edge, and the most that any others do.
func steps(p *image.NRGBA) (edge, most float64) {
	w := p.Rect.Dx()
	for x := range w {
		var step float64
		for y := range p.Rect.Dy() {
			step += math.Abs(float64(p.NRGBAAt(x, y).G) - float64(p.NRGBAAt((x+1)%w, y).G))
		}
		if edge = step; x < w-1 {
			most = max(most, step)
		}
	}
	return edge, most
}

func checkTiles(t *testing.T, name string, p *image.NRGBA) {
	t.Helper()
	for _, way := range []*image.NRGBA{p, swatchOf(&image.RGBA{Pix: p.Pix, Stride: p.Stride, Rect: p.Rect}).turned().picture()} {
		if edge, most := steps(way); edge > 1.1*most {
			t.Errorf("%s steps by %.0f at its edge, and by at most %.0f inside", name, edge, most)
		}
	}
}

func TestEveryWeaveTilesAtItsScaleInItsColour(t *testing.T) {
	ends := map[Weave][]float32{Plain: {1, 2}, Twill: {1, 4}, Satin: {1, 8}, Jersey: {0.5, 1}, Rib: {4}, Net: {1}} // that what shows most may span
	for _, weave := range Weaves()[1:] {
		c := Construction{Weave: weave, Yarns: mgl32.Vec2{2000, 1500}, Unevenness: 0.5, Colour: mgl32.Vec3{0.1, 0.2, 0.4}, Weft: mgl32.Vec3{0.7, 0.7, 0.7}, Cover: 1}
		face := c.Maps()
		if mean, cover := face.Mean(); mean.Sub(c.Colour).Len() > 0.004 || cover != 1 {
			t.Errorf("%s is %v on average, and covers %g", weave, mean, cover)
		}
		checkTiles(t, weave.String(), face.Colour)
		if want := ends[weave]; want != nil && !slices.ContainsFunc(want, func(n float32) bool { return mgl32.Abs(strongestPitch(face)*2000-n) < 1e-3 }) {
			t.Errorf("%s of 20 ends a cm repeats every %g mm", weave, 1000*strongestPitch(face))
		}
		if c.Back = true; !weave.Reversible() && bytes.Equal(c.Maps().Relief.Pix, face.Relief.Pix) {
			t.Errorf("%s is the same on its back", weave)
		}
	}
	if _, cover := (Construction{Weave: Net, Yarns: mgl32.Vec2{600, 700}, Cover: 0.22}).Maps().Mean(); mgl32.Abs(cover-0.22) > 0.005 {
		t.Errorf("a net that should cover 0.22 covers %g", cover)
	}
}

const scanWidth = 0.08 // m

// photograph shows a plain weave of 0.7 mm yarns that lies a little askew, with some dye, under a lamp that falls off by half.
// Its specks are black or white, and up to 3.5 mm across.
func photograph(side, specks int, dye func(u, v float64) mgl32.Vec3) *image.NRGBA {
	random := rand.New(rand.NewPCG(1, 2))
	p := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		x, y := float64(i%side)/float64(side), float64(i/side)/float64(side)
		u, v := scanWidth*(x+0.013*y), scanWidth*(y-0.013*x+0.02)
		across := u
		if (int(u/0.0007)+int(v/0.0007))%2 == 0 {
			across = v
		}
		light := (0.6 + 0.5*x + 0.15*y) * (1 - 0.4*((x-0.5)*(x-0.5)+(y-0.5)*(y-0.5))) * (1 - 0.12*math.Exp(-30*((x-0.7)*(x-0.7)+(y-0.3)*(y-0.3))))
		setColour(p.Pix[4*i:], dye(u, v).Mul(float32(light*(0.5+0.5*math.Abs(math.Sin(math.Pi*across/0.0007)))*(1+0.02*random.NormFloat64()))), 0xff)
	}
	for range specks {
		middle, radius, shade := image.Pt(random.IntN(side), random.IntN(side)), 1+random.IntN(side/45), uint8(0xff*random.IntN(2))
		for i := range 4 * (radius + 1) * (radius + 1) {
			if off := image.Pt(i%(2*radius+2)-radius, i/(2*radius+2)-radius); off.X*off.X+off.Y*off.Y <= radius*radius && middle.Add(off).In(p.Rect) {
				copy(p.Pix[p.PixOffset(middle.Add(off).X, middle.Add(off).Y):], []uint8{shade, shade, shade})
			}
		}
	}
	return p
}

func teal(float64, float64) mgl32.Vec3 { return mgl32.Vec3{0.12, 0.3, 0.35} }

func cleaned(t *testing.T, p image.Image, how Cleaning) (Maps, Cleaned) {
	t.Helper()
	how.Width = scanWidth
	m, done, err := FromScan(p, how)
	if err != nil {
		t.Fatal(err)
	}
	return m, done
}

// spread is the brightest of some blocks less the dimmest, as a share of their mean.
func spread(m Maps) float32 {
	blocks := m.lightness().blocks(8)
	mean, _ := blocks.moments()
	return (slices.Max(blocks.values) - slices.Min(blocks.values)) / mean
}

func TestAScanComesOutEvenCleanAndSeamless(t *testing.T) {
	scan := photograph(1024, 30, teal)
	if raw, _ := cleaned(t, scan, Cleaning{KeepLight: true, KeepSpecks: true, Tiles: true}); spread(raw) < 0.5 || !bytes.Equal(raw.Colour.Pix, scan.Pix) {
		t.Fatalf("left alone, it has changed, or varies by only %g", spread(raw))
	}
	m, done := cleaned(t, scan, Cleaning{})
	if t.Logf("it varies by %.1f %%; %+v", 100*spread(m), done); spread(m) > 0.03 || done.Specks < 27 || done.Specks > 33 {
		t.Error("it should vary by under 3 %, and have had 30 specks")
	}
	lightness := m.lightness()
	if mean, _ := lightness.moments(); slices.Max(lightness.values) > 1.5*mean || slices.Min(lightness.values) < 0.45*mean {
		t.Errorf("its lightness goes from %g to %g about %g, so some speck is left", slices.Min(lightness.values), slices.Max(lightness.values), mean)
	}
	checkTiles(t, "the scan", m.Colour)
	if pitch := strongestPitch(m); mgl32.Abs(pitch/0.0007-1) > 0.015 && mgl32.Abs(pitch/0.0014-1) > 0.015 || m.Size.X() < 0.7*scanWidth {
		t.Errorf("its relief repeats every %g mm, on a tile of %v m", 1000*pitch, m.Size)
	}
}

func TestAScanKeepsItsPattern(t *testing.T) {
	const repeat = 0.0168 // m
	for name, inked := range map[string]func(u, v float64) bool{
		"stripes": func(u, _ float64) bool { return math.Mod(u, repeat) < repeat/2 },
		"checks":  func(u, v float64) bool { return math.Mod(u, repeat) < repeat/2 == (math.Mod(v, repeat) < repeat/2) },
		"dots": func(u, v float64) bool {
			return math.Hypot(math.Mod(u, repeat/2)-repeat/4, math.Mod(v, repeat/2)-repeat/4) < 0.0006
		},
	} {
		m, _ := cleaned(t, photograph(768, 0, func(u, v float64) mgl32.Vec3 {
			if inked(u, v) {
				return mgl32.Vec3{0.7, 0.6, 0.5}
			}
			return mgl32.Vec3{0.02, 0.03, 0.1}
		}), Cleaning{})
		var share float64
		lightness := m.lightness()
		for _, v := range lightness.values {
			if v > 0.15 {
				share += 1 / float64(len(lightness.values))
			}
		}
		want := map[string]float64{"stripes": 0.5, "checks": 0.5, "dots": 0.016}[name]
		if repeats := float64(m.Size.X()) / repeat * 2; math.Abs(share/want-1) > 0.15 || math.Abs(repeats-math.Round(repeats)) > 0.05 {
			t.Errorf("%s cover %.3f of a tile that is %.2f half repeats wide", name, share, repeats)
		}
	}
}

func TestDyeingKeepsTheYarn(t *testing.T) {
	m, _ := cleaned(t, photograph(256, 0, teal), Cleaning{})
	was := m.lightness()
	mean, deviation := was.moments()
	for colour, contrast := range map[mgl32.Vec3]float32{{0.4, 0.08, 0.02}: 0.95, {0.9, 0.85, 0.75}: 0.2} {
		dyed := m.Dyed(colour)
		now := dyed.lightness()
		newMean, newDeviation := now.moments()
		var alike float32
		for i, v := range now.values {
			alike += (v - newMean) * (was.values[i] - mean) / deviation / newDeviation / float32(len(now.values))
		}
		if got, _ := dyed.Mean(); got.Sub(colour).Len() > 0.01 || alike < 0.98 || newDeviation/newMean < contrast*deviation/mean {
			t.Errorf("dyed %v it is %v, alike by %g, with the contrast %g for %g", colour, got, alike, newDeviation/newMean, deviation/mean)
		}
	}
}

func TestOddScansAreTakenOrRefused(t *testing.T) {
	for want, c := range map[string]struct {
		picture image.Image
		width   float32
	}{
		"": {image.NewGray16(image.Rect(0, 0, 32, 32)), 3}, " ": {image.NewNRGBA(image.Rect(5, 5, 900, 40)), narrowestScan},
		"too few": {image.NewGray(image.Rect(0, 0, 3000, 20)), 0.1}, "must be between": {image.NewGray(image.Rect(0, 0, 64, 64)), float32(math.NaN())},
	} {
		m, _, err := FromScan(c.picture, Cleaning{Width: c.width})
		if want = strings.TrimSpace(want); want == "" && (err != nil || !(m.Size.Y() > 0)) || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%v gave %v and %v, want %q", c.picture.Bounds(), m.Size, err, want)
		}
	}
}

// BenchmarkScan cleans one of 4096 pixels a side, and derives its maps.
func BenchmarkScan(b *testing.B) {
	scan := photograph(4096, 60, teal)
	for b.Loop() {
		if _, _, err := FromScan(scan, Cleaning{Width: scanWidth}); err != nil {
			b.Fatal(err)
		}
	}
}
