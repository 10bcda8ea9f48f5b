#!/bin/sh
# Photographs the real window, on a virtual screen, once the cloth is at rest.
#
#   scripts/screenshot.sh OUT.png [XDOTOOL-WORDS...]
#   scripts/screenshot.sh pressure.png key p
#
# Needs Xvfb, xdotool and ImageMagick.
set -eu

out=${1:?usage: scripts/screenshot.sh OUT.png [XDOTOOL-WORDS...]}
shift
work=$(mktemp -d)
editor='' server=''
trap 'kill $editor $server 2>/dev/null; rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

go build -C "$(dirname "$0")/.." -o "$work/pintuck" ./cmd/pintuck

mkfifo "$work/display"
Xvfb -displayfd 1 -screen 0 1366x768x24 -nolisten tcp -noreset >"$work/display" 2>/dev/null &
server=$!
read -r number <"$work/display"
export DISPLAY=":$number"
xdotool mousemove 1365 767 # where it lights nothing up

"$work/pintuck" &
editor=$!
timeout 120 xdotool search --sync --onlyvisible --name 'Pintuck$' >/dev/null

# The window is redrawn only when something changes, so a screen that stays the same is cloth at rest.
wait_for_rest() {
	before='' same=0
	for _ in $(seq 100); do
		sleep 3
		now=$(import -window root rgb:- | cksum)
		if [ "$now" = "$before" ]; then same=$((same + 1)); else same=0; fi
		[ "$same" -lt 2 ] || return 0
		before=$now
	done
	echo "the cloth is still moving after five minutes" >&2
	return 1
}

wait_for_rest
if [ $# -gt 0 ]; then
	xdotool "$@"
	wait_for_rest
fi
import -window root "$out"
