#!/usr/bin/env bash
# The marble, built outside the checkout on the installed package, runs wherever a desktop game can.
if [ -z "${CAMBER_OWN_DISPLAY:-}" ]; then
    CAMBER_OWN_DISPLAY=1 exec xvfb-run --auto-servernum \
        --server-args='-noreset -screen 0 800x600x24' "$0" "$@"
fi
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../support/common.sh"

cmake --install "$(dirname "$bin")" --prefix "$work/first" >/dev/null
mv first 'moved prefix'
cp -r "$source_folder/examples/marble" game
# A game may use the names that the platform has for itself.
printf 'int file_read(void) { return 0; }\nint window_open, print_line;\n' >>game/tune.c
cmake -S game -B build -G Ninja -D "CMAKE_PREFIX_PATH=$work/moved prefix" >/dev/null
cmake --build build
if ldd build/marble | grep -E 'assimp|mosquitto|libssl|libcrypto|libuv|not found|\.cache'; then
    fail "the marble needs those libraries"
fi

# Headless, it plays by itself, and as it does in the checkout.
play=(--headless --seed 3 --frames 900)
build/marble "${play[@]}" --dump-sound marble.wav --screenshot marble.png >installed.json
"$bin/marble" "${play[@]}" | cmp - installed.json
[ "$(field score <installed.json)" -ge 2 ] || fail "it caught too few stars: $(cat installed.json)"
[ "$(tail -c +45 marble.wav | tr -d '\0' | wc -c)" -gt 1000000 ] || fail "it is silent"
file marble.png | grep -q '320 x 240'

# The panel shows the same frames.
build/marble --headless --seed 3 --frames 30 --dump-frames plain.raw >/dev/null
build/marble --headless --seed 3 --frames 30 --dump-frames panel.raw --panel >/dev/null
[ "$(wc -c <panel.raw)" -eq $((30 * 320 * 240 * 2)) ]
cmp plain.raw panel.raw

# Mesa and the X libraries keep memory until the end, which would be reported as ours.
export ASAN_OPTIONS=detect_leaks=0
timeout 120 build/marble --panel --frames 5 >/dev/null

# In a window, with this seed, holding left catches a star, and the best score is stored.
timeout 120 build/marble --size 320x240 --seed 3 &
game=$!
xdotool windowfocus --sync "$(timeout 60 xdotool search --sync --onlyvisible --name '^Marble')"
xdotool keydown Left
best=$HOME/.local/share/marble/best.score
until [ -s "$best" ]; do
    kill -0 "$game" || fail "no best score was stored"
    sleep 0.1
done
xdotool keyup Left key Escape
wait "$game" || fail "quitting gave status $?"
[ "$(od -An -tu1 "$best")" -ge 1 ]
