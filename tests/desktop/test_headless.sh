#!/usr/bin/env bash
# What `camber race --headless` and `camber slope --headless` print and write.
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../support/common.sh"
unset DISPLAY

size_is() {
    [ "$(wc -c <"$1")" -eq "$2" ] || fail "$1 has $(wc -c <"$1") bytes, not $2"
}

for game in race slope; do
    run=("$game" --headless --autopilot --frames 300 --seed 4294967295)
    line=$(camber "${run[@]}")
    pattern='^\{"ticks":300,"distance":[1-9][0-9]+,"score":[0-9]+,"crashes":0,'
    pattern+='"state_hash":"[0-9a-f]{8}","seed":4294967295\}$'
    [[ $line =~ $pattern ]] || fail "$game printed $line"

    [ "$(camber "${run[@]}" --size 33x7 --dump-frames all --screenshot last.png)" = "$line" ] ||
        fail "drawing changed the $game"
    size_is all $((300 * 33 * 7 * 2))
    [ "$(identify -format '%m %wx%h' last.png)" = "PNG 33x7" ] || fail "no PNG of 33x7"
    camber "${run[@]}" --size 33x7 --dump-frames some --dump-every 150 >/dev/null
    size_is some $((2 * 33 * 7 * 2))
    cmp <(tail -c $((33 * 7 * 2)) all) <(tail -c $((33 * 7 * 2)) some)
    camber "${run[@]}" --dump-frames all --dump-every 300 --dump-bus /dev/null \
        --screenshot last.png >/dev/null
    cmp <(od -An -v -tu2 -w2 all | tr -d ' ') \
        <(convert last.png rgb:- | od -An -v -tu1 -w3 |
            awk '{ print int($1 / 8) * 2048 + int($2 / 4) * 32 + int($3 / 8) }') ||
        fail "the screenshot is not the panel's last frame"

    short=("$game" --headless --seed 1 --frames 20)
    camber "${short[@]}" --dump-frames all --dump-bus fast --dump-sound sound.wav >/dev/null
    camber "${short[@]}" --dump-bus classic --bus classic >/dev/null
    size_is all $((20 * 320 * 240 * 2))
    size_is sound.wav $((44 + 20 * 800 * 4))
    [ "$(tail -c +45 sound.wav | tr -d '\0' | wc -c)" -gt 1000 ] || fail "$game is silent"
    for dump in fast classic; do
        cmp <(tail -c 5 $dump) <(printf 'f\0\0\0\0') || fail "the $dump dump ends in mid-frame"
    done
    ! cmp -s fast classic || fail "--bus changed nothing"

    [ "$(camber "$game" --headless --frames 1 | field seed)" != \
        "$(camber "$game" --headless --frames 1 | field seed)" ] || fail "the seed is not new"
done

[ "$(camber slope --headless --seed 1 --frames 9000 | field crashes)" -ge 2 ] ||
    fail "crashes are not added up over restarts"
[ "$(camber race --headless --autopilot --seed 1 --frames 30000 | field distance)" -gt 20000 ] ||
    fail "a finished race does not start again"

# Each of these makes a different race.
echo 'top_speed = 25' >slow.ini
track=$(find "$source_folder/assets/tracks" -type f | sort | head -n 1)
for choice in "" "--mode arcade" "--mode time-trial" "--difficulty hard" "--handling slow.ini"; do
    # shellcheck disable=SC2086 # An option and its value
    camber race --headless --seed 1 --frames 600 $choice | field state_hash
done >hashes
camber race --headless --seed 1 --frames 600 --track "$track" | field state_hash >>hashes
[ "$(sort -u hashes | wc -l)" -eq 6 ] || fail "an option changed nothing: $(cat hashes)"

# And each of these a different picture.
picture=(race --headless --seed 1 --frames 1 --dump-frames)
camber "${picture[@]}" coast --landscape coast >/dev/null
camber "${picture[@]}" desert --landscape DESERT >/dev/null
camber "${picture[@]}" turned --landscape coast --car "$source_folder/assets/car.obj" \
    --car-turn 180 >/dev/null
if cmp -s coast desert || cmp -s coast turned; then fail "--landscape or --car changed nothing"; fi
convert -size 8x8 xc:blue blue.png
camber "${picture[@]}" blue --landscape coast --car "$source_folder/assets/car.obj" \
    --car-turn 180 --car-texture blue.png >/dev/null
! cmp -s turned blue || fail "--car-texture changed nothing"

# Frames on standard output stay whole, in a pipe or a file, and the totals make way.
camber "${picture[@]}" /dev/stdout --landscape coast 2>totals | cmp - coast
camber "${picture[@]}" /dev/stdout --landscape coast 2>totals >redirected
cmp redirected coast
[ "$(field ticks <totals)" = 1 ] || fail "no totals beside frames on standard output"

camber --headless --frames 1 --size 7680x4320 --dump-frames /dev/null >/dev/null
camber --headless --frames 1 --size 1x1 --screenshot dot.png >/dev/null
[ -z "$(ls -A home)" ] || fail "a headless run stored something"
