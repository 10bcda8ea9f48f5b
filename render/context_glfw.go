//go:build cgo && !linux

package render

import (
	"errors"
	"fmt"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// openHiddenContext makes a context current on this thread, in a window that is never shown.
func openHiddenContext() (closeContext func(), err error) {
	// With no desktop, glfw.Init reports success and the next call panics.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("no window can be opened: %v", cause)
		}
	}()
	if err := glfw.Init(); err != nil {
		return nil, err
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err := glfw.CreateWindow(16, 16, "Pintuck", nil, nil)
	if err != nil || window == nil {
		return nil, errors.New("the graphics driver does not offer it")
	}
	window.MakeContextCurrent()
	if err := gl.Init(); err != nil {
		window.Destroy()
		return nil, fmt.Errorf("the graphics driver lacks %w", err)
	}
	return window.Destroy, nil
}
