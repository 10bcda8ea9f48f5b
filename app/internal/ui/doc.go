// Package ui is the editor's window. It needs cgo.
//
// A panel draws and asks: it reads the scene and the newest frame, and changes neither but by an edit to the history.
// The editor sends each new scene to the worker, and the worker's frames come back to be drawn.
//
// The files come in layers:
//
//	window, input, painter                 GLFW, and the back end of Dear ImGui
//	box, theme, canvas, pictures, widgets  what panels are made of
//	editor, turn, layout, actions          the editor itself: what it holds, its loop, its frame and its verbs
//	panel_*, tool_* and the rest           one file for each panel, tool or room
//
// Layout is in points, which the canvas turns into whole pixels, so that the window is sharp at any display scale.
package ui
