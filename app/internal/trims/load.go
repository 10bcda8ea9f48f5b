package trims

import (
	"image"
	"image/draw"
	"os"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
	"github.com/pintuck-cloth/pintuck/internal/cache"
	"github.com/pintuck-cloth/pintuck/internal/picture"
)

// Larger pictures are shrunk to these, in pixels a side.
const (
	finestPrint      = 2048
	finestEmbroidery = 1024
)

// artwork names a print's pictures. A file that has been written again is another.
type artwork struct {
	scene.Print // with no width or place
	written     time.Time
}

// shelf holds the prints that were used last, because every change of cut or colour asks for them again. Each is for a width of 1.
var shelf = cache.New[artwork](48<<20, func(p fabric.Print) (bytes int) {
	for _, picture := range []*image.RGBA{p.Picture, p.Relief, p.Threads} {
		if picture != nil {
			bytes += len(picture.Pix)
		}
	}
	return bytes
})

// Load readies a scene's print for drawing.
func Load(p scene.Print) (loaded fabric.Print, err error) {
	if err := p.Check(); err != nil {
		return loaded, err
	}
	wanted := artwork{Print: p}
	if wanted.Width, wanted.At, wanted.Placed = 0, (scene.Spot{}), false; p.Placed {
		wanted.Repeat = scene.Block
	}
	if file, err := os.Stat(p.Source); err == nil {
		wanted.written = file.ModTime()
	}
	loaded, shelved := shelf.Get(wanted)
	if !shelved {
		if loaded, err = wanted.prepare(); err != nil {
			return loaded, err
		}
		shelf.Add(wanted, loaded)
	}
	loaded.Size, loaded.Placed = loaded.Size.Mul(p.Width), p.Placed
	return loaded, nil
}

func (a artwork) prepare() (p fabric.Print, err error) {
	one, err := pictureOf(a.Print)
	if err != nil {
		return p, err
	}
	size, finest := mgl32.Vec2{1, float32(one.Bounds().Dy()) / float32(one.Bounds().Dx())}, finestPrint
	if a.Embroidered {
		finest = finestEmbroidery
	}
	p.Picture = picture.Shrunk(one, finest)
	across := 2 // pictures in a tile
	switch a.Repeat {
	case scene.Block:
		across = 1
	case scene.HalfDrop:
		p.Picture, size[0] = halfDropped(p.Picture), 2
	case scene.Mirror:
		p.Picture, size = picture.Shrunk(picture.Mirrored(p.Picture, true, true), 2*finest), size.Mul(2)
	}
	if a.Embroidered {
		p = embroider(p.Picture, across)
	}
	p.Size = size
	return p, nil
}

func halfDropped(one *image.RGBA) *image.RGBA {
	size := one.Rect.Size()
	two := image.NewRGBA(image.Rect(0, 0, 2*size.X, size.Y))
	for _, corner := range []image.Point{{}, {size.X, size.Y / 2}, {size.X, size.Y/2 - size.Y}} {
		draw.Draw(two, one.Rect.Add(corner), one, image.Point{}, draw.Src)
	}
	return two
}
