//go:build cgo

package export

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
)

// reel is a GIF with one palette for all its pictures.
type reel struct {
	gif.GIF
	palette    color.Palette        // the last is clear
	hundredths int                  // of a second, for each picture
	nearest    map[color.RGBA]uint8 // the search is slow, and pictures repeat their colours
	shown      []uint8              // the indices that are on the screen
}

func newReel(colours color.Palette, hundredths int) reel {
	return reel{palette: append(colours, color.Transparent), hundredths: hundredths, nearest: map[color.RGBA]uint8{}}
}

func (r *reel) write(ctx context.Context, path string) error {
	return replaceOne(ctx, path, func(w io.Writer) error { return gif.EncodeAll(w, &r.GIF) })
}

// add leaves clear what has not changed, which makes the file much smaller.
func (r *reel) add(picture *image.RGBA) {
	next, unchanged := image.NewPaletted(picture.Rect, r.palette), uint8(len(r.palette)-1)
	for i := range next.Pix {
		c := color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], 0xff}
		index, known := r.nearest[c]
		if !known {
			index = uint8(r.palette[:unchanged].Index(c))
			r.nearest[c] = index
		}
		switch next.Pix[i] = index; {
		case i == len(r.shown):
			r.shown = append(r.shown, index)
		case r.shown[i] == index:
			next.Pix[i] = unchanged
		default:
			r.shown[i] = index
		}
	}
	r.Image, r.Delay, r.Disposal = append(r.Image, next), append(r.Delay, r.hundredths), append(r.Disposal, gif.DisposalNone)
}
