#!/usr/bin/env bash
# Every option with a missing, negative, huge or misspelt value; no display; an unusable home.
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../support/common.sh"
unset DISPLAY

# refuses STATUS WORDS ARGUMENT...: the status is one of that pattern, and the message has the words.
refuses() {
    local wanted=$1 words=$2 status=0
    shift 2
    camber "$@" >out 2>err || status=$?
    [[ $status =~ ^$wanted$ && ! -s out && $(<err) == *"$words"* && $(<err) != *Sanitizer* ]] ||
        fail "camber $* gave status $status and: $(cat out err)"
}

for command in "" race slope; do
    camber $command --help | grep -q -- --dump-bus || fail "$command --help"
    camber $command --version | grep -qE '^camber [0-9]+\.[0-9]+' || fail "$command --version"
done
camber --help | grep -qE '^  slope +[A-Z]' || fail "--help lists no subcommands"
refuses 2 "unknown command 'rase'" rase
refuses 2 "unknown option '--sede'" race --sede 1
refuses 2 "unknown option '--car'" slope --car x.obj
refuses 2 "unexpected argument" race 5

quick=(race --headless --frames 1)
while read -r option value; do
    if [[ $value == [A-Z]* && $value != [A-Z][a-z]* ]] || [ "$value" = WxH ]; then
        refuses 2 "$option needs a value" race "$option"
        refuses 2 "$option needs a value" race "$option" ""
    else
        refuses 2 "$option takes no value" race "$option=1"
    fi
done < <(camber race --help | awk '/^  --/ && !/--help|--version/ { print $1, $2 }')

for option in --seed --frames --dump-every --size --mode --difficulty --landscape --bus --relay \
    --car-turn; do
    for value in -400 4294967296 99999999999999999999999 1e99 nan 12abc; do
        refuses 2 "$option takes" "${quick[@]}" "$option" "$value"
    done
done
for size in 0x10 10x0 -5x5 5x-5 8193x1 1x99999999999999999999 320 320x x240 320x240x1 "320 x 240"; do
    refuses 2 "--size takes WxH" "${quick[@]}" --size "$size"
done
refuses 2 "--frames takes" race --headless --frames 0
refuses 2 "needs --frames" race --headless
refuses 2 "needs --dump-frames" "${quick[@]}" --dump-every 2
refuses 2 "--track is for" "${quick[@]}" --mode arcade --track x
refuses 2 "--ghost is for" "${quick[@]}" --mode circuit --ghost x
refuses 2 "--landscape is for" "${quick[@]}" --landscape city --track x
refuses 2 "need --car" "${quick[@]}" --car-texture x.png
refuses 2 "--no-relay" "${quick[@]}" --no-relay --board x
refuses 1 "--board needs --relay" "${quick[@]}" --board x
refuses 1 "a board's name" "${quick[@]}" --board 'a/b'
refuses 1 "at most" race --headless --frames 2000000 --dump-sound long.wav

echo 'This is not what was asked for.' >junk
for option in --car --track --ghost --handling --screenshot --dump-frames --dump-bus --dump-sound; do
    refuses 1 "no/such/file" "${quick[@]}" "$option" no/such/file
    refuses 1 "home" "${quick[@]}" "$option" home
done
for option in --car --track --ghost --handling; do
    refuses 1 junk "${quick[@]}" "$option" junk
done
for option in --screenshot --dump-frames --dump-bus --dump-sound; do
    refuses 1 "/dev/full" "${quick[@]}" "$option" /dev/full
done

echo precious >frames
refuses 1 junk "${quick[@]}" --track junk --dump-frames frames
refuses 1 --headless race --dump-frames frames
refuses 1 "the same file" "${quick[@]}" --dump-frames frames --dump-bus ./frames
refuses 1 "the same file" "${quick[@]}" --screenshot new --dump-bus home/../new
refuses 1 no/such/file "${quick[@]}" --dump-frames frames --dump-bus no/such/file
refuses 1 no/such/file "${quick[@]}" --dump-frames frames --screenshot no/such/file
[ ! -e new ] || fail "a run that never started left a file"
[ "$(<frames)" = precious ] || fail "a run that never started emptied its output"

# No output takes the place of an input, by any name, nor of a file that a model names.
cp "$source_folder"/assets/{car.obj,car.mtl,car.png,tracks/palm-bay.track} .
camber handling >handling.ini
ln -s palm-bay.track link
inputs=(car.obj car.mtl car.png link handling.ini)
sums=$(cksum "${inputs[@]}")
for input in "${inputs[@]}"; do
    for option in --screenshot --dump-frames; do
        refuses 1 "$input, which is one of the inputs" "${quick[@]}" --car car.obj \
            --track palm-bay.track --handling handling.ini "$option" "./$input"
    done
done
[ "$(cksum "${inputs[@]}")" = "$sums" ] || fail "an input was changed"

for command in "" race slope; do
    refuses 1 "no display" $command
done

# A read-only home, and a file in the place of one. Root first gives up its way round permissions.
mkdir -m 555 read-only
as_user=()
[ "$(id -u)" -ne 0 ] || as_user=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
for HOME in "$work/read-only" "$work/junk"; do
    SDL_VIDEO_DRIVER=dummy SDL_AUDIO_DRIVER=absent "${as_user[@]}" "$bin/camber" slope --no-relay \
        --frames 5 --size 64x48 >out 2>err || fail "with no home and no sound: $(<err)"
    [ "$(field ticks <out)" = 5 ] || fail "with no home and no sound: $(<out)"
    grep -qF "$HOME" err || fail "nothing says that nothing is saved in $HOME"
    grep -q "without sound" err || fail "nothing says that there is no sound"
done

# settings.ini is parsed for each of its tables, and warned of once.
mkdir -p doubt/camber
echo 'volume = 3; mute = yes' >doubt/camber/settings.ini
XDG_DATA_HOME=$PWD/doubt SDL_VIDEO_DRIVER=dummy "$bin/camber" --size 32x24 --frames 1 >/dev/null 2>doubt/said
[ "$(grep -c 'line 1: ignored as a comment' doubt/said)" = 1 ] || fail "$(cat doubt/said)"
