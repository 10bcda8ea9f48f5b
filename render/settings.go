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
	skyAxes     int   // directions that ambient light is measured along
	skyPerFrame int   // how many of them are renewed for each frame of moving cloth
	skySize     int   // cells a side
	floorSize   int   // cells a side

	moving, still finish
}

// finish is the part of the settings that may change from one picture to the next.
type finish struct {
	shadowTaps    int
	smallTriangle float32 // meshes whose triangles look no longer than this are shaded per vertex, pixels
	detail        bool    // weaves, stitches, hems and the shade in creases are drawn
}

var (
	quick    = finish{shadowTaps: 6, smallTriangle: 14}
	thorough = finish{shadowTaps: 24, detail: true}

	lightSettings = settings{samples: 4, shadowSize: 512, skyAxes: 24, skyPerFrame: 1, skySize: 224, floorSize: 128, moving: quick, still: quick}
	fullSettings  = settings{samples: 8, shadowSize: 2048, skyAxes: 24, skyPerFrame: 1, skySize: 224, floorSize: 160, moving: thorough, still: thorough}
	photoSettings = settings{samples: 8, shadowSize: 2048, skyAxes: 64, skyPerFrame: 64, skySize: 448, floorSize: 384, moving: thorough, still: thorough}
)

// settingsFor asks the current context what it can do.
func settingsFor(quality Quality) (settings, error) {
	if major, minor := integer(gl.MAJOR_VERSION), integer(gl.MINOR_VERSION); major < 4 || major == 4 && minor < 1 {
		return settings{}, fmt.Errorf("%w: the graphics driver offers only %s", ErrNoOpenGL, gl.GoStr(gl.GetString(gl.VERSION)))
	}
	s := fullSettings
	switch {
	case quality == Photo:
		s = photoSettings
	case quality == Light:
		s = lightSettings
	case quality == Live && drawsOnCPU(gl.GoStr(gl.GetString(gl.RENDERER))):
		s = lightSettings
		s.still = finish{shadowTaps: 12, detail: true}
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
