//go:build cgo

package ui

func (e *editor) newClassroom() workroom { return nil }
