#!/usr/bin/env bash
# A record and a ghost are on the disk while the race goes on, so no kill can take them.
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../support/common.sh"
export SDL_VIDEO_DRIVER=dummy

printf 'name = Drag\nstraight = 800 m\n' >drag.track # It laps with no hands.
"$bin/camber" race --track drag.track --mode time-trial --size 64x48 &
game=$!
stored() {
    compgen -G "home/.local/share/camber/tracks/*.$1" >/dev/null
}
for _ in $(seq 1200); do
    stored ghost && stored records && break
    sleep 0.1
done
kill -KILL $game
stored ghost || fail "no ghost was saved"
stored records || fail "no record was saved"
camber race --headless --frames 1 --ghost home/.local/share/camber/tracks/drag-*.ghost
