//go:build cgo

package render

import "github.com/go-gl/glfw/v3.3/glfw"

// Inside Pintuck.app, GLFW would change the working folder to the bundle's, and every relative path with it.
func init() { glfw.InitHint(glfw.CocoaChdirResources, glfw.False) }
