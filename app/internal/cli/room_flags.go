package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/pintuck-cloth/pintuck/app/internal/scene"
	"github.com/pintuck-cloth/pintuck/internal/decimal"
)

// roomFlags are the flags that change what surrounds the figure.
type roomFlags struct {
	Wind     *float32 `placeholder:"M/S" help:"Mean speed of a gusty wind, up to ${maxWind}. A light breeze is 2."`
	WindFrom *bearing `placeholder:"SIDE|DEGREES" help:"Where the wind comes from: the figure's front (0, the default), left (90), back (180) or right (270)."`
	Drag     *float32 `placeholder:"RATE" help:"How fast the air takes speed from cloth, from 0 to ${maxDrag} per second. The default is ${defaultDrag}."`
	NoFloor  bool     `help:"Let cloth hang or fall below the feet."`
}

func (f *roomFlags) check() error {
	switch {
	case f.Wind != nil && !(*f.Wind >= 0 && *f.Wind <= scene.MaxWind):
		return fmt.Errorf("--wind must be from 0 to %v m/s, not %v", scene.MaxWind, *f.Wind)
	case f.Drag != nil && !(*f.Drag >= 0 && *f.Drag <= scene.MaxDrag):
		return fmt.Errorf("--drag must be from 0 to %v per second, not %v", scene.MaxDrag, *f.Drag)
	}
	return nil
}

func (f *roomFlags) apply(history *scene.History) {
	if f.Wind != nil {
		history.Do(scene.SetWind(*f.Wind))
	}
	if f.WindFrom != nil {
		history.Do(scene.TurnWind(float32(*f.WindFrom)))
	}
	if f.Drag != nil {
		history.Do(scene.SetDrag(*f.Drag))
	}
	if f.NoFloor {
		history.Do(scene.SetFloor(false))
	}
}

// bearing is a direction round the figure, from -180 to 180 degrees.
type bearing float32

// Decode takes the next word even if it begins with a minus.
func (b *bearing) Decode(ctx *kong.DecodeContext) error {
	text := nextWord(ctx)
	if side, named := map[string]bearing{"front": 0, "left": 90, "back": 180, "right": -90}[strings.ToLower(text)]; named {
		*b = side
		return nil
	}
	degrees, err := decimal.Parse(strings.TrimSuffix(text, "°"))
	if err != nil || !(math.Abs(degrees) <= 360) {
		return fmt.Errorf("must be front, left, back, right or up to 360 degrees, not %q", text)
	}
	*b = bearing(math.Remainder(degrees, 360))
	return nil
}
