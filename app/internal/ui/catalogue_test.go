//go:build cgo && linux

package ui

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
	"github.com/pintuck-cloth/pintuck/app/internal/scene"
)

// startChromium returns a tab of a browser that keeps to this machine.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		path, err = exec.LookPath("google-chrome")
	}
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(1200, 800), chromedp.WSURLReadTimeout(patience),
		chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Getuid() == 0))
	for _, flag := range []string{"disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	browser, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(closeBrowser)
	tab, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	return tab
}

// browse keeps the editor running while the browser does things.
func (d *desk) browse(tab context.Context, what string, steps ...chromedp.Action[chromedp.Void]) {
	d.t.Helper()
	done := make(chan error, 1)
	go func() { done <- chromedp.Do(tab, steps...) }()
	d.until(what, func() bool { return len(done) > 0 })
	if err := <-done; err != nil {
		d.t.Fatalf("%s: %v", what, err)
	}
}

// clickModule returns what the page says once the editor has answered.
func (d *desk) clickModule(tab context.Context, id string) (said string) {
	d.t.Helper()
	const answer = `(notice => !notice.hidden && !notice.textContent.endsWith("…") && notice.textContent)(document.getElementById("notice"))`
	d.browse(tab, id+" is clicked", chromedp.Click(chromedp.CSS("#"+id+" button")), chromedp.Func(func(ctx context.Context, page *chromedp.Target) (err error) {
		said, err = chromedp.Poll[string](answer, chromedp.WithPollingMutation(), chromedp.WithPollingTimeout(patience))(ctx, page)
		return err
	}))
	return said
}

func TestAClickInTheBrowserDressesTheFigure(t *testing.T) {
	tab := startChromium(t)
	sc := scene.Default()
	sc.Spacing = 0.04
	d := sitDown(t, sc)
	d.worker.SetPaused(true) // the cloth need not settle, and the browser is the quicker for it
	hasSleeve := func() bool {
		return slices.ContainsFunc(d.frame().Outfit.Garments[0].Pieces, func(p drape.Piece) bool { return p.Part == "sleeve=puff" && p.Triangles.End > p.Triangles.Start })
	}
	d.until("the dress is cut", func() bool { _, cut := d.shownGarment(0); return cut })
	d.browse(tab, "the parts are shown", chromedp.Navigate(d.library.catalogue.server.Address()), chromedp.Click(chromedp.CSS(`nav a[href$="/parts"]`)))

	if said := d.clickModule(tab, "cuff-barrel"); said != "A cuff needs a sleeve" || hasSleeve() {
		t.Errorf("of a cuff on a sleeveless dress, the page says %q", said)
	}
	if said := d.clickModule(tab, "sleeve-puff"); !strings.Contains(said, "Puff") || !hasSleeve() {
		t.Errorf("the page says %q, and the frame has %+v", said, d.frame().Outfit.Garments[0].Pieces)
	}
	if name := d.history.UndoName(); name != "Change sleeve" {
		t.Errorf("the step to undo is %q", name)
	}

	// A form that the browser posts gets through the gate, and the new module's picture comes without a reload.
	d.browse(tab, "a copy of a body has its thumbnail",
		chromedp.Navigate(d.library.catalogue.server.Address()+"module/body-man"), chromedp.SetValue(chromedp.CSS("input[name=waist]"), "95"),
		chromedp.Click(chromedp.CSS(`.card button`)), chromedp.WaitVisible(chromedp.CSS(".yours")), chromedp.WaitVisible(chromedp.CSS(".picture img")))
}
