package numpy

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

const npyMagic = "\x93NUMPY"

var (
	descrField = regexp.MustCompile(`['"]descr['"]\s*:\s*['"]([^'"]*)['"]`)
	orderField = regexp.MustCompile(`['"]fortran_order['"]\s*:\s*(True|False)`)
	shapeField = regexp.MustCompile(`['"]shape['"]\s*:\s*\(([\dL,\s]*)\)`)
	digits     = regexp.MustCompile(`\d+`)

	errHeader = errors.New("has no readable .npy header")
)

func openZip(data []byte) (File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("is cut off or damaged: it starts as an .npz file, but has no list of contents")
	}
	if err := userfile.CheckUnpacked(archive); err != nil {
		return nil, err
	}
	file := File{}
	for _, entry := range archive.File {
		if name, ok := strings.CutSuffix(path.Base(entry.Name), ".npy"); ok {
			file[name] = func() (*Array, error) { return openEntry(entry, len(data)) }
		}
	}
	if len(file) == 0 {
		return nil, errors.New("is a zip file without NumPy arrays; if it is a download, unpack it and open the model inside")
	}
	return file, nil
}

func openEntry(entry *zip.File, zipSize int) (*Array, error) {
	const bestRatio, longestHeader = 1032, 4096 // deflate cannot pack more tightly
	size := int(entry.UncompressedSize64)
	if size/bestRatio > zipSize {
		return nil, fmt.Errorf("is damaged: it claims %d bytes, more than the file can hold", size)
	}
	start, err := unpack(entry, min(size, longestHeader))
	if err != nil {
		return nil, err
	}
	header, offset := npyHeader(start)
	descr, order, sides := descrField.FindStringSubmatch(header), orderField.FindStringSubmatch(header), shapeField.FindStringSubmatch(header)
	if descr == nil || order == nil || sides == nil {
		return nil, errHeader
	}
	load := func() ([]byte, error) {
		whole, err := unpack(entry, size)
		return whole[offset:], err
	}
	if descr[1] == "|O" { // how numpy.savez keeps a sparse matrix
		return pickledArray(load)
	}
	var shape []int
	for _, side := range digits.FindAllString(sides[1], -1) {
		length, _ := strconv.Atoi(side) // the largest int if it overflows, which newArray refuses
		shape = append(shape, length)
	}
	a, err := newArray(shape, descr[1], order[1] == "True", load)
	if err == nil && a.byteCount() != size-offset {
		return nil, a.wrongLength(size - offset)
	}
	return a, err
}

// npyHeader returns the text at the start of an .npy file and the offset of what follows, or "" if there is none.
func npyHeader(start []byte) (header string, end int) {
	if len(start) < 12 || !bytes.HasPrefix(start, []byte(npyMagic)) {
		return "", 0
	}
	from, length := 10, int64(binary.LittleEndian.Uint16(start[8:]))
	if version := start[6]; version > 1 {
		from, length = 12, int64(binary.LittleEndian.Uint32(start[8:]))
	}
	if length > int64(len(start)-from) {
		return "", 0
	}
	end = from + int(length)
	return string(start[from:end]), end
}

// unpack returns the first count bytes of an entry. If that is all of it, its checksum is verified.
func unpack(entry *zip.File, count int) ([]byte, error) {
	data := make([]byte, count)
	reader, err := entry.Open()
	if err == nil {
		defer func() { _ = reader.Close() }() // it reads from memory
		_, err = io.ReadFull(reader, data)
	}
	if err == nil && uint64(count) == entry.UncompressedSize64 {
		_, err = io.Copy(io.Discard, reader)
	}
	if err != nil {
		return data, fmt.Errorf("cannot be unpacked: %w", err)
	}
	return data, nil
}

func pickledArray(load func() ([]byte, error)) (*Array, error) {
	data, err := load()
	if err != nil {
		return nil, err
	}
	root, err := unpickle(data)
	if err != nil {
		return nil, err
	}
	return root.array()
}
