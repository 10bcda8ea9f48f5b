package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/pintuck-cloth/pintuck/app/internal/drape"
)

// progress reports a drape on stderr: as a bar on a terminal, and as a few plain lines in a log.
type progress struct {
	bar     *progressbar.ProgressBar // nil in a log
	seconds float64                  // to simulate after sewing, or 0 until the cloth is at rest
	sewnAt  float64                  // simulated s

	loggedPhase drape.Phase
	loggedAt    time.Time
}

const (
	barSteps = 1000
	logEvery = 10 * time.Second
)

func newProgress(seconds float64) *progress { return &progress{bar: newBar(), seconds: seconds} }

// newBar returns nil unless stderr is a terminal.
func newBar() *progressbar.ProgressBar {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	return progressbar.NewOptions(barSteps,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetWidth(30),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionThrottle(50*time.Millisecond))
}

// setBar never fills the bar, which would end it.
func setBar(bar *progressbar.ProgressBar, share float64) {
	_ = bar.Set(min(int(barSteps*share), barSteps-1)) // the work is worth finishing even if stderr has closed
}

func (p *progress) update(phase drape.Phase, simulated float64) {
	if phase == drape.Sewing {
		p.sewnAt = simulated
	}
	if p.bar != nil {
		p.bar.Describe(fmt.Sprintf("%-7v %5.1f s", phase, simulated))
		setBar(p.bar, p.share(simulated))
	} else if phase != p.loggedPhase || time.Since(p.loggedAt) > logEvery {
		fmt.Fprintf(os.Stderr, "%v at %.1f simulated s\n", phase, simulated)
		p.loggedPhase, p.loggedAt = phase, time.Now()
	}
}

// share is how much of the work is done. Nobody knows when cloth will come to rest, so without
// a set time it slows down as it nears the end.
func (p *progress) share(simulated float64) float64 {
	if p.seconds > 0 {
		return simulated / (p.sewnAt + p.seconds)
	}
	const halfway = 2 // simulated s
	return simulated / (simulated + halfway)
}

func (p *progress) finish() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// counter reports work that comes in so many parts, as progress does a drape.
type counter struct {
	progress
	doing string
}

func newCounter(doing string) *counter { return &counter{progress{bar: newBar()}, doing} }

func (c *counter) update(done, total int) {
	text := fmt.Sprintf("%s %d of %d", c.doing, done, total)
	if c.bar != nil {
		c.bar.Describe(text)
		setBar(c.bar, float64(done)/float64(max(total, 1)))
	} else if time.Since(c.loggedAt) > logEvery {
		fmt.Fprintln(os.Stderr, text)
		c.loggedAt = time.Now()
	}
}
