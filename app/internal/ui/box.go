//go:build cgo

package ui

import "github.com/go-gl/mathgl/mgl32"

// box is a rectangle in points, from the window's top left. Panels are laid out by cutting strips off one.
type box struct{ x, y, w, h float32 }

func (b *box) cutTop(h float32) box {
	b.y, b.h = b.y+h, b.h-h
	return box{b.x, b.y - h, b.w, h}
}

func (b *box) cutBottom(h float32) box {
	b.h -= h
	return box{b.x, b.y + b.h, b.w, h}
}

func (b *box) cutLeft(w float32) box {
	b.x, b.w = b.x+w, b.w-w
	return box{b.x - w, b.y, w, b.h}
}

func (b *box) cutRight(w float32) box {
	b.w -= w
	return box{b.x + b.w, b.y, w, b.h}
}

func (b box) inset(dx, dy float32) box {
	return box{b.x + dx, b.y + dy, b.w - 2*dx, b.h - 2*dy}
}

// centred returns a box of this size with the same middle.
func (b box) centred(w, h float32) box {
	return b.inset((b.w-w)/2, (b.h-h)/2)
}

// column returns the i-th of n equal columns with a gap between neighbours.
func (b box) column(i, n int, gap float32) box {
	pitch := (b.w + gap) / float32(n)
	return box{b.x + float32(i)*pitch, b.y, pitch - gap, b.h}
}

func (b box) holds(p mgl32.Vec2) bool {
	return p.X() >= b.x && p.Y() >= b.y && p.X() < b.x+b.w && p.Y() < b.y+b.h
}

func (b box) meets(c box) bool {
	return b.x < c.x+c.w && c.x < b.x+b.w && b.y < c.y+c.h && c.y < b.y+b.h
}

func (b box) corner() mgl32.Vec2 { return mgl32.Vec2{b.x, b.y} }
func (b box) size() mgl32.Vec2   { return mgl32.Vec2{b.w, b.h} }
func (b box) middle() mgl32.Vec2 { return mgl32.Vec2{b.x + b.w/2, b.y + b.h/2} }
