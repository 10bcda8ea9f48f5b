//go:build cgo

package ui

func (e *editor) newBoneRoom() workroom { return nil }
