package cli

import (
	"encoding"
	"strings"
	"testing"
)

func TestTrimFlagsTakeOptionsAndSayWhatIsWrong(t *testing.T) {
	var a accessoryFlag
	if err := a.UnmarshalText([]byte("Belt, undone,width=45mm,colour=FF0000")); err != nil || a.Name != "belt" || !a.Undone || a.Width != 0.045 || a.Colour != "#ff0000" {
		t.Errorf("got %+v, %v", a, err)
	}
	var p printFlag
	if err := p.UnmarshalText([]byte("anchor,all-over,flat,width=40")); err != nil || p != (printFlag{Source: "anchor", Width: 0.04}) {
		t.Errorf("got %+v, %v", p, err)
	}
	for _, c := range []struct {
		flag       encoding.TextUnmarshaler
		text, want string
	}{
		{&a, "sash", "wide-belt"}, {&a, "bow,undone", `bow cannot be "undone"`}, {&a, "zip,width=900", "between 2 and 15 mm"},
		{&p, "dots,width=wide", "a number of millimetres"}, {&p, "red, white.png,placed", "red, white.png: no such file"},
		{new(colourFlag), "#12345", "must be a hex colour"},
	} {
		if err := c.flag.UnmarshalText([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.text, err, c.want)
		}
	}
}
