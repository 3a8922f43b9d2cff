#!/usr/bin/env bash
# The installed engine can be included from C and C++, and linked, beside other people's names.
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../support/common.sh"
cmake --install "$(dirname "$bin")" --prefix prefix --component engine >/dev/null
read -ra flags <<<"${CFLAGS:-}"
flags+=(-Iprefix/include/camber -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
mapfile -t headers < <(find prefix/include/camber -name '*.h' -printf '%P\n' | sort)
mapfile -t libraries < <(find prefix -name 'libcamber_engine.a' -o -name 'libcamber_tilt.a')
[ "${#libraries[@]}" = 2 ] || fail "the libraries are: ${libraries[*]}"

for header in gfx/{list,text}.h scene/{scene,shapes,mesh,occlusion}.h base/{vector,maths,random}.h \
    panel/panel.h gfx/sprite.h scene/objects.h sound/synth.h tilt/tilt.h app.h; do
    [ -f "prefix/include/camber/$header" ] || fail "$header is not installed"
done
for header in gfx/record.h base/shorthand.h sound/signal.h; do
    [ ! -e "prefix/include/camber/$header" ] || fail "$header is internal"
done

# Each alone, which also shows that none needs an internal one.
for header in "${headers[@]}"; do
    printf '#include "%s"\n' "$header" | tee -a all.h >"alone-${header//\//-}.c"
done
gcc -std=c11 "${flags[@]}" -fsyntax-only alone-*.c
g++ -std=c++11 -x c++ "${flags[@]}" -fsyntax-only alone-*.c

nm --defined-only --extern-only "${libraries[@]}" |
    awk 'NF == 3 && $3 !~ /^__odr_asan/ { print $3 }' >symbols
grep -qx gfx_begin symbols
modules='camber|vec3|transform|random|hash|short_string|gfx|scene|occlusion|panel|synth'
modules+='|app|storage|setting|pack|unpack|blob|tilt|mpu6050|board_name'
if grep -vE "^($modules)_" symbols; then
    fail "those symbols start with no module's name"
fi

# All together after their neighbours, in a program with a sine of its own and every object file.
cat >program.c <<EOF
#include "$source_folder/tests/install/neighbours.h"
#include "all.h"
int sine(int x) { return x; }
int main(void)
{
    static Synth synth;
    TiltFeel feel = {10, 0, false};
    synth_set_volume(&synth, 1);
    return sine(camber_sin(TURN / 4) < 0.99f || gfx_text_width("i") != 2 || tilt_steer(feel, 20) < 1);
}
EOF
for compile in 'gcc -std=c11 -x c' 'g++ -std=c++20 -x c++'; do
    $compile "${flags[@]}" program.c -x none -Wl,--whole-archive "${libraries[@]}" \
        -Wl,--no-whole-archive -lm -o program
    ./program
done

# The example as 0.1.0 had it, which differs in this one line.
sed 's/static uint32_t memory\[4096\]/static void *memory[2048]/' \
    "$source_folder/examples/windmill.c" >released.c
gcc -std=c11 "${flags[@]}" released.c "${libraries[@]}" -lm -o released
./released | cmp - <("$bin/windmill")
