package meshio

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/maphash"
	"io"

	"github.com/qmuntal/gltf"

	"github.com/pintuck-cloth/pintuck/internal/userfile"
)

const (
	maxPoints    = 10_000_000
	maxTriangles = 2 * maxPoints // as many as a closed surface of maxPoints has
)

var (
	errTooManyPoints    = fmt.Errorf("the mesh is over the limit of %d million points", maxPoints/1_000_000)
	errTooManyTriangles = fmt.Errorf("the mesh is over the limit of %d million triangles", maxTriangles/1_000_000)
)

// A file at these limits is most of a gigabyte, so each format has a userfile.Check that counts without holding it.

// ifTooMany drops any other error, which is the parser's to report.
func ifTooMany(err error) error {
	if errors.Is(err, errTooManyPoints) || errors.Is(err, errTooManyTriangles) {
		return err
	}
	return nil
}

func checkOBJ(file *io.SectionReader) error { return countAll(file, new(objSize).add) }

func checkXYZ(file *io.SectionReader) error { return countAll(file, new(xyzSize).add) }

func countAll(file io.Reader, count func(text []byte) error) error {
	for text := range userfile.Passages(file) {
		if err := count(text); err != nil {
			return err
		}
	}
	return nil
}

func checkPLY(file *io.SectionReader) error {
	_, _, err := parsePLYHeader(userfile.Text(userfile.Head(file)))
	return ifTooMany(err)
}

func checkSTL(file *io.SectionReader) error {
	head := userfile.Head(file)
	if isBinarySTL(head) {
		return checkBinarySTL(file, head)
	}
	seen := newPointTally()
	return countAll(io.NewSectionReader(file, 0, file.Size()), func(text []byte) error {
		for _, line := range lines(text) {
			if point, ok := cutKeyword(line, "vertex"); ok && seen.add(point) > maxPoints {
				return errTooManyPoints
			}
		}
		return nil
	})
}

func checkBinarySTL(file *io.SectionReader, head []byte) error {
	count, err := countFacets(head, file.Size())
	if err != nil || 3*count <= maxPoints {
		return ifTooMany(err)
	}
	seen, facets := newPointTally(), io.NewSectionReader(file, stlHeader, int64(count)*stlFacet)
	for run := make([]byte, 10_000*stlFacet); err == nil; {
		var read int
		read, err = io.ReadFull(facets, run)
		for facet := range read / stlFacet {
			for corner := range 3 {
				if seen.add(stlCorner(run[facet*stlFacet:], corner)) > maxPoints {
					return errTooManyPoints
				}
			}
		}
	}
	return nil
}

// pointTally counts different points by their hashes, in a third of the memory that a map would take.
type pointTally struct {
	seed   maphash.Seed
	hashes []uint64 // 0 for a free slot
	count  int
}

func newPointTally() *pointTally {
	return &pointTally{seed: maphash.MakeSeed(), hashes: make([]uint64, 2*maxPoints)}
}

// add returns the count so far.
func (t *pointTally) add(point []byte) int {
	hash, slots := max(maphash.Bytes(t.seed, point), 1), uint64(len(t.hashes))
	for slot := hash % slots; t.hashes[slot] != hash; slot = (slot + 1) % slots {
		if t.hashes[slot] == 0 {
			t.hashes[slot] = hash
			t.count++
			break
		}
	}
	return t.count
}

func checkGLTF(file *io.SectionReader) error {
	var text io.Reader = io.NewSectionReader(file, 0, file.Size())
	if head := userfile.Head(file); len(head) >= glbHeader+chunkHeader && isGLB(head) {
		text = io.NewSectionReader(file, glbHeader+chunkHeader, int64(binary.LittleEndian.Uint32(head[glbHeader:])))
	}
	var doc gltf.Document
	_ = json.NewDecoder(bytes.NewReader(withoutEmbedded(text))).Decode(&doc) // a damaged one has nothing to count
	return checkDocument(&doc)
}

// withoutEmbedded returns JSON with the data of each base64 URI left out.
func withoutEmbedded(file io.Reader) (kept []byte) {
	embedded := false
	for text := range userfile.Passages(file) {
		for found := true; found; {
			var before []byte
			if embedded {
				if _, text, found = bytes.Cut(text, []byte(`"`)); found {
					kept, embedded = append(kept, '"'), false
				}
			} else {
				before, text, found = bytes.Cut(text, []byte(base64Mark))
				kept, embedded = append(kept, before...), found
			}
		}
	}
	return kept
}

// checkDocument goes by the counts that a glTF states, so it needs none of its buffers.
func checkDocument(doc *gltf.Document) error {
	defer func() { _ = recover() }() // an index that leads nowhere is the parser's to report
	if err := ifTooMany(newGLTFScene(doc).gather()); err != nil {
		return err
	}
	room := userfile.MaxBytes
	for _, buffer := range doc.Buffers {
		if room -= max(buffer.ByteLength, 0); room < 0 {
			return errLargeBuffers
		}
	}
	return nil
}
