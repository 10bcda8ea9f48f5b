//go:build cgo

package ui

type catalogue struct{}

func (*catalogue) open(*editor) {}
func (*catalogue) close()       {}

func (e *editor) catalogueAction() action {
	return action{name: "Open in the browser", disabled: true}
}
