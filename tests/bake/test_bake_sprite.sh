#!/usr/bin/env bash
# `camber bake` on pictures.
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../support/common.sh"

marble=$source_folder/examples/marble
camber bake "$marble/art.png" -o art.c
cmp art.c "$marble/art.c" || fail "examples/marble/art.c is stale"

# A TGA of four pixels in a row: red, magenta, a nearly clear green, and a nearly opaque blue.
printf '\0\0\2\0\0\0\0\0\0\0\0\0\4\0\1\0\x20\x28' >'2 Red balls.TGA'
printf '\0\0\xff\xff\xff\0\xff\xff\0\xff\0\x20\xff\0\0\xe0' >>'2 Red balls.TGA'
camber bake '2 Red balls.TGA' -o balls.c
grep -qx '    0xF800, 0xF81F, 0xF820, 0x001F,' balls.c || fail "opaque magenta must show"
grep -qF 'const Sprite red_balls_sprite = {red_balls_sprite_pixels, 4, 1, 4, 0xF820};' balls.c
camber bake '2 Red balls.TGA' -o keyed.c --key '#ff00FF' --name keyed
grep -qx '    0xF800, 0xF81F, 0xF81F, 0x001F,' keyed.c || fail "--key must leave magenta out"
grep -qF 'const Sprite keyed = {keyed_pixels, 4, 1, 4, 0xF81F};' keyed.c

# refused WORDS ARGUMENT...: it says WORDS, and writes nothing.
refused() {
    ! camber bake "${@:2}" 2>error.txt || fail "it took: ${*:2}"
    grep -qF -- "$1" error.txt || fail "no '$1' in: $(cat error.txt)"
    [ ! -e out.c ] || fail "it wrote after: ${*:2}"
}
cp "$marble/art.png" .
head -c 200 art.png >cut.png
printf '\0\0\2\0\0\0\0\0\0\0\0\0\x01\x10\1\0\x20\x28' >wide.tga
ln -s art.png link.c
refused damaged cut.png -o out.c
refused absent.png absent.png -o out.c
refused 4096 wide.tga -o out.c
refused FF00FF art.png -o out.c --key pink
refused --key art.png -o out.c --sphere
refused 'C file' art.png -o art.png
refused link.c art.png -o link.c
cmp art.png "$marble/art.png"
