package ibl

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/pintuck-cloth/pintuck/internal/picture"
	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

var errCutShort = errors.New("is damaged or cut short")

// Read is Decode for a file, which its errors name.
func Read(path string) (*Panorama, error) {
	data, err := userfile.ReadBytes(path, func(file *io.SectionReader) error {
		_, _, _, err := readHeader(userfile.Head(file))
		return err
	})
	if err != nil {
		return nil, err
	}
	panorama, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return panorama, nil
}

// decode reads a panorama in Radiance's format (Ward 1991), as .hdr files have it. Its errors go after the file's name.
func decode(data []byte) (*Panorama, error) {
	size, upwards, pixels, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	var sum Panorama
	var counts [len(sum)]float32
	line := make([]byte, 4*size.X)
	for y := range size.Y {
		if pixels, err = readLine(line, pixels); err != nil {
			return nil, fmt.Errorf("%w in row %d of %d", err, y+1, size.Y)
		}
		if upwards {
			y = size.Y - 1 - y
		}
		// A pixel goes to one texel or, in a small picture, to all that it covers.
		for row := y * rows / size.Y; row < max((y+1)*rows/size.Y, y*rows/size.Y+1); row++ {
			for x := range size.X {
				light := mgl32.Vec3{float32(line[4*x]), float32(line[4*x+1]), float32(line[4*x+2])}.Mul(powers[line[4*x+3]])
				for column := x * columns / size.X; column < max((x+1)*columns/size.X, x*columns/size.X+1); column++ {
					sum[row*columns+column] = sum[row*columns+column].Add(light)
					counts[row*columns+column]++
				}
			}
		}
	}
	for i := range sum {
		sum[i] = sum[i].Mul(1 / counts[i])
	}
	return &sum, nil
}

// powers are what each exponent multiplies by. Those beyond any real light are held back, so that no sum overflows.
var powers = func() (powers [256]float32) {
	for e := 1; e < len(powers); e++ {
		powers[e] = float32(math.Ldexp(1, min(e-136, 30)))
	}
	return powers
}()

func readHeader(data []byte) (size image.Point, upwards bool, pixels []byte, err error) {
	if !bytes.HasPrefix(data, []byte("#?")) {
		return size, false, nil, errors.New(`is not a Radiance .hdr picture, which begins with "#?RADIANCE"`)
	}
	var line []byte
	for blank := false; !blank; blank = len(bytes.TrimSpace(line)) == 0 {
		if line, data, _ = bytes.Cut(data, []byte("\n")); bytes.Contains(line, []byte("rle_xyze")) {
			return size, false, nil, errors.New("holds XYZ colours; save it as RGB")
		}
	}
	line, pixels, _ = bytes.Cut(data, []byte("\n"))
	var down rune
	if _, err := fmt.Sscanf(string(line), "%cY %d +X %d", &down, &size.Y, &size.X); err != nil {
		return size, false, nil, fmt.Errorf(`%w: its size is %.40q, where one such as "-Y 512 +X 1024" is due`, errCutShort, line)
	}
	if err := picture.CheckSize(size); err != nil {
		return size, false, nil, err
	}
	if ratio := float64(size.X) / float64(size.Y); ratio < 1.8 || ratio > 2.2 {
		return size, false, nil, fmt.Errorf("is %d × %d pixels, and a panorama of all the light must be twice as wide as it is high", size.X, size.Y)
	}
	return size, down == '+', pixels, nil
}

// readLine fills a row's red, green, blue and exponent bytes, and returns the rest of the data.
func readLine(line, data []byte) (rest []byte, err error) {
	width := len(line) / 4
	if packed := len(data) >= 4 && data[0] == 2 && data[1] == 2 && int(data[2])<<8|int(data[3]) == width && width >= 8; !packed {
		if len(data) < len(line) {
			return nil, errCutShort
		}
		return data[copy(line, data):], nil
	}
	data = data[4:]
	for channel := range 4 {
		for x := 0; x < width; {
			if len(data) < 2 {
				return nil, errCutShort
			}
			count, step, used := int(data[0]), 1, 1+int(data[0])
			if count > 128 { // a run of one value
				count, step, used = count-128, 0, 2
			}
			if count == 0 || x+count > width || used > len(data) {
				return nil, errCutShort
			}
			for k := range count {
				line[4*(x+k)+channel] = data[1+k*step]
			}
			x, data = x+count, data[used:]
		}
	}
	return data, nil
}
