//go:build cgo

package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// settings are what a Quality comes to on one driver.
type settings struct {
	samples     int32 // per pixel
	shadowSize  int32 // texels a side
	shadowTaps  int
	skyAxes     int // directions that ambient light is measured along
	skyPerFrame int // how many of them are renewed for each frame of moving cloth
	skySize     int // cells a side
	floorSize   int // cells a side

	smallTriangle float32 // meshes whose triangles look no longer than this are shaded per vertex, pixels
}

var (
	softwareSettings = settings{samples: 4, shadowSize: 512, shadowTaps: 6, skyAxes: 24, skyPerFrame: 1, skySize: 224, floorSize: 128, smallTriangle: 14}
	liveSettings     = settings{samples: 8, shadowSize: 2048, shadowTaps: 24, skyAxes: 24, skyPerFrame: 1, skySize: 224, floorSize: 160}
	photoSettings    = settings{samples: 8, shadowSize: 2048, shadowTaps: 24, skyAxes: 64, skyPerFrame: 64, skySize: 448, floorSize: 384}
)

// settingsFor asks the current context what it can do.
func settingsFor(quality Quality) (settings, error) {
	if major, minor := integer(gl.MAJOR_VERSION), integer(gl.MINOR_VERSION); major < 4 || major == 4 && minor < 1 {
		return settings{}, fmt.Errorf("%w: the graphics driver offers only %s", ErrNoOpenGL, gl.GoStr(gl.GetString(gl.VERSION)))
	}
	s := liveSettings
	if quality == Photo {
		s = photoSettings
	} else if drawsOnCPU(gl.GoStr(gl.GetString(gl.RENDERER))) {
		s = softwareSettings
	}
	s.samples = max(min(s.samples, integer(gl.MAX_COLOR_TEXTURE_SAMPLES), integer(gl.MAX_DEPTH_TEXTURE_SAMPLES)), 1)
	return s, nil
}

func drawsOnCPU(driver string) bool {
	return slices.ContainsFunc([]string{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
		func(name string) bool { return strings.Contains(driver, name) })
}

func integer(name uint32) (value int32) {
	gl.GetIntegerv(name, &value)
	return value
}
