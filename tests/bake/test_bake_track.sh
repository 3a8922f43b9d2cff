#!/usr/bin/env bash
# `camber bake` on tracks and ghosts, and the firmware's list of a builder's own files.
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../support/common.sh"

for track in "$source_folder"/assets/tracks/*.track; do
    baked=games/race/assets/tracks/$(basename "$track" .track).inc
    camber bake "$track" -o fresh.inc
    cmp fresh.inc "$source_folder/$baked" || fail "$baked is stale: see docs/tracks.md"
done

# A ghost of the first release gives back the road that it was driven on.
ghost=$source_folder/tests/files/samples/v1.ghost
camber bake "$ghost" -o again.track
camber race --track again.track --ghost "$ghost" --headless --frames 1 >/dev/null

cp again.track kept.track
for arguments in "again.track -o kept.track" "again.track -o lap.ghost" "again.track -o a.c --z-up"; do
    status=0
    # shellcheck disable=SC2086
    camber bake $arguments 2>/dev/null || status=$?
    [ "$status" = 2 ] || fail "status $status from: $arguments"
done
echo 'straight = 9 m' >short.track
if camber bake short.track -o a.c 2>error.txt; then fail "a faulty track was baked"; fi
grep -qF 'short.track, line 1' error.txt || fail "no line in: $(cat error.txt)"

flags=(-std=c11 -Wall -Wextra -Wpedantic -Werror -I"$source_folder/engine" -I"$source_folder/games")
mkdir 'my files' project
cat >'my files/odd one.track' <<'END'
name = 'Say "hi"??/ \n'
scenery = 4294967295
straight = 900 m
END
camber bake 'my files/odd one.track' -o odd.c --name odd
"${CC:-cc}" "${flags[@]}" -c odd.c

# The firmware's own CMake function, in a program that prints what the menus would list.
cp "$source_folder/tests/bake/cases/long-along-x.obj" 'my files/Big "red"_box.OBJ'
camber bake "$source_folder/assets/cars/kite.obj" -o 'my files/by hand.c' --turn 180
cat >project/main.c <<'END'
#include <stdio.h>
#include "arcade/options.h"
extern const ArcadeOptions own_files;
int main(void)
{
    const RaceOptions *race = &own_files.race;
    for (int i = 0; i < race->track_count; i++)
        printf("%s: %d m|", race->tracks[i].name, race->tracks[i].pieces[0].length_m);
    for (int i = 0; i < race->car_count; i++)
        printf("%s: %s|", race->cars[i].name, race->cars[i].mesh->face_count == 12 ? "box" : "car");
}
END
cat >project/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(own C)
add_executable(menus main.c)
target_compile_options(menus PRIVATE ${FLAGS})
include("${ROOT}/firmware/console/main/own_files.cmake")
camber_add_own_files(menus)
END
# menus_list EXPECTED [CMAKE_ARGUMENT]
menus_list() {
    { cmake -S project -B built -G Ninja "${@:2}" && cmake --build built; } >log.txt 2>&1 ||
        fail "$(cat log.txt)"
    [ "$(built/menus)" = "$1" ] || fail "the menus list $(built/menus)"
}
menus_list '' -DROOT="$source_folder" -DCAMBER_PROGRAM="$bin/camber" -DFLAGS="$(IFS=';' && echo "${flags[*]}")"
own="$work/my files"
rest='Palm Bay: 380 m|Big red box: box|by hand: car|'
menus_list 'Say "hi"??/ \n: 900 m|'"$rest" \
    -DCAMBER_FILES="$own/odd one.track;$own/Big \"red\"_box.OBJ;assets/tracks/palm-bay.track;$own/by hand.c"
echo 'straight = 950 m' >'my files/odd one.track'
menus_list "Own track: 950 m|$rest"
