package trims

import (
	"image"
	"image/draw"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric"
)

// Larger pictures are shrunk to these, in pixels a side.
const (
	finestPrint      = 2048
	finestEmbroidery = 768
)

// artwork names a print's pictures. A file that has been written again is another.
type artwork struct {
	source      string
	written     time.Time
	embroidered bool
}

type shelved struct {
	artwork
	fabric.Print
}

// shelf holds the prints that were used last, oldest first, because every change of cut or colour asks for them again.
var shelf struct {
	sync.Mutex
	prints []shelved
}

// Load readies a scene's print for drawing.
func Load(p scene.Print) (fabric.Print, error) {
	if err := p.Check(); err != nil {
		return fabric.Print{}, err
	}
	wanted := artwork{source: p.Source, embroidered: p.Embroidered}
	if file, err := os.Stat(p.Source); err == nil {
		wanted.written = file.ModTime()
	}
	loaded, err := wanted.fromShelf()
	if err != nil {
		return loaded, err
	}
	pixels := loaded.Picture.Rect.Size()
	loaded.Size, loaded.Placed = mgl32.Vec2{p.Width, p.Width * float32(pixels.Y) / float32(pixels.X)}, p.Placed
	return loaded, nil
}

func (a artwork) fromShelf() (p fabric.Print, err error) {
	shelf.Lock()
	defer shelf.Unlock()
	if at := slices.IndexFunc(shelf.prints, func(s shelved) bool { return s.artwork == a }); at >= 0 {
		p = shelf.prints[at].Print
		shelf.prints = slices.Delete(shelf.prints, at, at+1)
	} else if p, err = a.prepare(); err != nil {
		return p, err
	}
	if shelf.prints = append(shelf.prints, shelved{a, p}); len(shelf.prints) > scene.MostPrints {
		shelf.prints = slices.Delete(shelf.prints, 0, 1)
	}
	return p, nil
}

func (a artwork) prepare() (fabric.Print, error) {
	picture, err := Picture(a.source)
	switch {
	case err != nil:
		return fabric.Print{}, err
	case a.embroidered:
		return embroider(shrunk(picture, finestEmbroidery)), nil
	}
	return fabric.Print{Picture: shrunk(picture, finestPrint)}, nil
}

// shrunk averages squares of pixels until the picture is within a size. It goes row by row: a smoother filter would take a gigabyte for the largest.
func shrunk(picture image.Image, within int) *image.RGBA {
	bounds := picture.Bounds()
	by := (max(bounds.Dx(), bounds.Dy()) + within - 1) / within
	small := image.NewRGBA(image.Rect(0, 0, max(bounds.Dx()/by, 1), max(bounds.Dy()/by, 1)))
	band := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), min(by, bounds.Dy())))
	wide, high := min(by, bounds.Dx()), band.Rect.Dy()
	for y := range small.Rect.Dy() {
		draw.Draw(band, band.Rect, picture, bounds.Min.Add(image.Pt(0, y*by)), draw.Src)
		for i := range small.Stride {
			sum := 0
			for row := range high {
				for column := range wide {
					sum += int(band.Pix[band.PixOffset(i/4*by+column, row)+i%4])
				}
			}
			small.Pix[y*small.Stride+i] = uint8(sum / (wide * high))
		}
	}
	return small
}
