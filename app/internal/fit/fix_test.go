package fit

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/fabric/parts"
)

func fixed(t *testing.T, sc scene.Scene) Fixing {
	t.Helper()
	f, err := Fix(t.Context(), sc, 0, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	t.Log(f.Verdict(Words{}), f.Changes(Words{}))
	return f
}

func TestATightDressIsLetOutUntilAFreshDrapeIsInsideTheBand(t *testing.T) {
	t.Parallel()
	sc := wearing("dress", scene.CutFor(0, "160/80A"), scene.SetBand(scene.Daily))
	f := fixed(t, sc)
	if peak := f.Before.Reports[0].Garments[0].At(bust).Peak; peak < 2*scene.Daily.Limit() {
		t.Fatalf("it is not tight to begin with: %v Pa", peak)
	}
	report, frame := stand(t, sc.With(f.Edit()))
	if !f.Reached() || !report.Fits() || frame.Readings.MaxPressure > float64(scene.Daily.Limit()) {
		t.Errorf("it presses with up to %.0f Pa, and has the faults %v", frame.Readings.MaxPressure, report.Faults())
	}
	if ease := report.Garments[0].At(bust).Ease(); ease < 0 || ease > 0.03 {
		t.Errorf("the bust has %.1f cm of ease, which is not the least that does", 100*ease)
	}
	if changes := f.Changes(Words{}); len(changes) < 2 || !strings.HasPrefix(changes[0], "Ease of the bodice: from +0 % to +1") {
		t.Errorf("the changes are %q", changes)
	}
	if again := fixed(t, sc.With(f.Edit())); again.Changed() || !again.Reached() {
		t.Error("a dress that fits was changed")
	}
}

func TestLeggingsReachATargetOrSayThatTheirFabricCannot(t *testing.T) {
	t.Parallel()
	asking := func(pascals float32) scene.Scene {
		return wearing("leggings", scene.SetTarget(scene.Compression{Region: calf, Pressure: pascals}))
	}
	f := fixed(t, asking(500))
	report, _ := stand(t, asking(500).With(f.Edit()))
	if wantWithin(t, "the mean round the calf", report.Garments[0].At(calf).Mean, 500, 0.1); !f.Reached() {
		t.Error("it does not say that it got there")
	}
	for pascals, want := range map[float32]string{3000: "cannot be reached in this fabric", 20: "cannot be reached: cut as large as it goes"} {
		if f := fixed(t, asking(pascals)); f.Reached() || !strings.Contains(f.Verdict(Words{}), want) {
			t.Errorf("asked for %v Pa, it says %q", pascals, f.Verdict(Words{}))
		}
	}
}

func TestFirmLeggingsStayUpWhileATopIsSewnOverThem(t *testing.T) {
	t.Parallel()
	if report, _ := stand(t, scene.Default().With(scene.Wear("leggings", "t-shirt"), scene.SetSlider(0, parts.Trousers, parts.Ease, -4))); report.Notices != nil {
		t.Errorf("the notices are %v", report.Notices)
	}
}

func TestFixRefusesWhatItCannotMoveAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	if _, err := Fix(t.Context(), wearing("t-shirt", scene.SetTarget(scene.Compression{Region: calf, Pressure: 500})), 0, func(int) {}); !errors.Is(err, ErrNoSlider) {
		t.Errorf("a T-shirt's calf gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Fix(ctx, wearing("t-shirt", scene.CutFor(0, "150/76A")), 0, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled, it gave %v", err)
	}
}

func TestABracketFindsTheNearestSettingThatDoes(t *testing.T) {
	for needed, want := range map[float32]float32{0.01: 0.05, 0.62: 0.65, 1.99: 2, 7: 2, -0.33: -0.35} {
		var b bracket
		choice := parts.Choice{Part: "darted"}
		for range MostAttempts - 1 {
			var wish float32
			if now := choice.Sliders[parts.Ease]; now/needed < 1 {
				wish = needed / max(needed, -needed)
			}
			choice.Sliders[parts.Ease] = b.next(choice, wish)
		}
		if got := choice.Sliders[parts.Ease]; got != want {
			t.Errorf("needing %v, it ends at %v", needed, got)
		}
	}
}
