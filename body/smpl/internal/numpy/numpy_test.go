package numpy_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/body/smpl/internal/numpy"
)

// samples returns the files that testdata/make.py wrote with Python itself.
func samples(t testing.TB) (names []string, contents [][]byte) {
	t.Helper()
	names, err := filepath.Glob("testdata/*.[np][pk][zl]")
	if err != nil || len(names) != 10 {
		t.Fatalf("found the samples %v, %v", names, err)
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		contents = append(contents, data)
	}
	return names, contents
}

// read returns an array's shape, and its numbers in C's order.
func read(open func() (*numpy.Array, error)) (shape []int, numbers []float64, err error) {
	a, err := open()
	if err != nil {
		return nil, nil, err
	}
	if slices.Max(append([]int{0}, a.Shape...)) > 1000 { // as callers do, judge the shape first
		return a.Shape, nil, nil
	}
	if err := a.Load(); err != nil {
		return nil, nil, err
	}
	sides := [3]int{1, 1, 1}
	copy(sides[:], a.Shape)
	for n := range sides[0] * sides[1] * sides[2] {
		numbers = append(numbers, a.At(n/sides[2]/sides[1], n/sides[2]%sides[1], n%sides[2]))
	}
	return a.Shape, numbers, nil
}

// readAll returns the first error, by name, of reading everything in a file.
func readAll(data []byte) (err error) {
	file, err := numpy.Open(data)
	for _, name := range slices.Sorted(maps.Keys(file)) {
		if _, _, failure := read(file[name]); err == nil {
			err = failure
		}
	}
	return err
}

func TestArraysAsPythonSavesThem(t *testing.T) {
	series := func(count int, first, step float64) (numbers []float64) {
		for i := range count {
			numbers = append(numbers, first+step*float64(i))
		}
		return numbers
	}
	wanted := map[string]struct {
		shape   []int
		numbers []float64
	}{
		"cube":     {[]int{2, 3, 4}, series(24, -1.25, 0.25)},
		"matrix":   {[]int{2, 3}, []float64{0, 0, 1.5, -2, 0, 0.25}},
		"signed":   {[]int{3}, []float64{-1, 0, 300}},
		"unsigned": {[]int{2}, []float64{4294967295, 0}},
		"bytes":    {[]int{256}, series(256, 0, 1)},
	}
	names, contents := samples(t)
	for i, sample := range names {
		file, err := numpy.Open(contents[i])
		if err != nil || len(file) < 15 {
			t.Errorf("%s has %d entries, %v", sample, len(file), err)
		}
		for name, open := range file {
			family, _, _ := strings.Cut(name, "_")
			want, isArray := wanted[family]
			shape, numbers, err := read(open)
			if (err == nil) != isArray || !slices.Equal(shape, want.shape) || !slices.Equal(numbers, want.numbers) {
				t.Errorf("%s: %s reads as %v %v, %v", sample, name, shape, numbers, err)
			}
		}
	}
}

func TestCallsInAPickleAreNotMade(t *testing.T) {
	trace := filepath.Join(t.TempDir(), "made")
	err := readAll(fmt.Appendf(nil, "(dS'f'\ncos\nmkdir\n(S'%s'\ntRs.", filepath.ToSlash(trace)))
	if _, absent := os.Stat(trace); absent == nil || err == nil || !strings.Contains(err.Error(), `"mkdir", which is not run`) {
		t.Errorf("got %v, and of the folder %v", err, absent)
	}
}

// zipOf returns a zip of one entry, which claims to hold this many bytes.
func zipOf(t *testing.T, name, content string, claimed uint64) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	entry, err := archive.CreateRaw(&zip.FileHeader{Name: name, CompressedSize64: uint64(len(content)), UncompressedSize64: claimed, CRC32: 1})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := entry.Write([]byte(content)); err != nil || archive.Close() != nil {
		t.Fatal("the zip cannot be written: ", err)
	}
	return data.String()
}

func TestBadFilesAreRefusedWithoutTakingMemory(t *testing.T) {
	npz := func(descr, shape string, size int) string {
		header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': %s, }\n", descr, shape)
		content := "\x93NUMPY\x01\x00" + string([]byte{byte(len(header)), 0}) + header + strings.Repeat("\x00", size)
		return zipOf(t, "a.npy", content, uint64(len(content)))
	}
	padding := strings.Repeat("\x00", 5000) // puts the checksum beyond the header
	for _, c := range [][2]string{
		{"version https://git-lfs", "neither an .npz file nor a pickle"},
		{"<html>", "neither an .npz file nor a pickle"},
		{"\x93NUMPY\x01\x00", "single .npy array"},
		{"PK\x03\x04", "cut off or damaged"},
		{zipOf(t, "models/male.pkl", "", 0), "unpack it"},
		{zipOf(t, "a.npy", "", 1<<30+1), "limit of 1 GiB once unpacked"},
		{zipOf(t, "a.npy", "", 1<<29), "more than the file can hold"},
		{zipOf(t, "a.npy", padding, 5000), "no readable .npy header"},
		{npz("<f8", "(99999999999999999999999, 3)", 5000), "limit of 1 GiB"},
		{npz("<f8", "(65536, 65536, 4294967296)", 5000), "limit of 1 GiB"},
		{npz("<f8", "(1000000, 3)", 5000), "holds 5000 bytes, but its shape (1000000, 3) needs 24000000"},
		{npz("<f8", "(5, 5, 5, 5)", 5000), "has 4 dimensions"},
		{npz("<U10", "(125,)", 5000), `the type "<U10"`},
		{npz("<f8", "(625,)", 5000), "checksum error"},
		{"\x80\x04\x8e\xff\xff\xff\xff\xff\xff\xff\x7f", "cut off"},
		{"\x80\x02T\xff\xff\xff\x7f", "cut off"},
		{"\x80\x02h\x07.", "at byte 2, it refers to a value that is not there"},
		{"\x80\x02K\x01.", "not of a dict of arrays"},
		{"\x80\x02" + strings.Repeat("]", 66) + strings.Repeat("a", 65) + ".", "nested deeper than the limit of 64"},
		{"\x80\x02N" + strings.Repeat("\x85", 5000) + ".", "nested deeper than the limit of 64"},
		{"\x80\x02}U\x01aK\x01s.", "is not a NumPy array"},
		{"\x80\x02}U\x01acchumpy.ch\nCh\n)\x81q\x00}U\x01xh\x00sbs.", "nested deeper than the limit of 64"}, // it wraps itself
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := readAll([]byte(c[0]))
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), c[1]) || taken > 1<<20 {
			t.Errorf("%.60q gives %v and takes %d bytes; want %q", c[0], err, taken, c[1])
		}
	}
	if err := readAll(bytes.Repeat([]byte("("), 2<<20)); err == nil || !strings.Contains(err.Error(), "limit of a million") {
		t.Errorf("an endless pickle gives %v", err)
	}
}

func TestCutAndDamagedFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	names, contents := samples(t)
	for i, whole := range contents {
		for length := 0; length < len(whole); length += 1 + length/100 {
			if _, err := numpy.Open(whole[:length]); err == nil {
				t.Errorf("%s opens when cut to %d bytes", names[i], length)
			}
		}
		for range 200 {
			damaged := slices.Clone(whole)
			for range 1 + random.IntN(3) {
				damaged[random.IntN(len(damaged))] = byte(random.Uint32())
			}
			checkErrorIsOneLine(t, damaged)
		}
	}
}

func FuzzOpen(f *testing.F) {
	_, contents := samples(f)
	for _, data := range contents {
		f.Add(data)
	}
	f.Fuzz(checkErrorIsOneLine)
}

// The array is changed inside the zip, whose checksum would stop any change to the file.
func FuzzArrayInAZip(f *testing.F) {
	for _, header := range []string{"{'descr': '>i2', 'fortran_order': True, 'shape': (2, 1L), }", "{'descr': '|O', 'fortran_order': False, 'shape': (), }"} {
		f.Add(fmt.Appendf(nil, "\x93NUMPY\x01\x00%c\x00%s\x80\x02N.", len(header), header))
	}
	f.Fuzz(func(t *testing.T, array []byte) {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: "a.npy"})
		_, _ = entry.Write(array)
		_ = archive.Close()
		checkErrorIsOneLine(t, data.Bytes())
	})
}

func checkErrorIsOneLine(t *testing.T, data []byte) {
	if err := readAll(data); err != nil && (len(err.Error()) > 400 || strings.Contains(err.Error(), "\n")) {
		t.Errorf("the error is %q", err)
	}
}
