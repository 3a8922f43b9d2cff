#!/usr/bin/env bash
# `camber bake`, as it is typed.
# shellcheck source=tests/support/common.sh
. "$(dirname "$0")/../support/common.sh"

# refused STATUS WORDS ARGUMENT...: it says WORDS, and leaves the output as it was.
refused() {
    local status=0
    echo precious >kept.c
    camber bake "${@:3}" 2>error.txt || status=$?
    [ "$status" = "$1" ] || fail "status $status from: ${*:3}"
    grep -qF -- "$2" error.txt || fail "no '$2' in: $(cat error.txt)"
    [ "$(cat kept.c)" = precious ] || fail "the output changed after: ${*:3}"
}

camber bake "$source_folder/assets/car.obj" -o car.c
cmp car.c "$source_folder/games/race/assets/car.c" || fail "games/race/assets/car.c is stale: see docs/cars.md"
for model in "$source_folder"/assets/cars/*.obj; do
    name=$(basename "$model" .obj)
    camber bake "$model" -o stock.c --name "${name}_mesh"
    cmp stock.c "$source_folder/games/race/assets/cars/$name.c" || fail "cars/$name.c is stale: see docs/cars.md"
done

# What the files are called, and where they are, makes no difference.
folder='Zoë 50% */ "cars" ??'
mkdir -p "$folder/Tex tures"
sed 's/^mtllib.*/mtllib mon coupé.mtl/' "$source_folder/assets/car.obj" >"$folder/Mon coupé.OBJ"
sed 's/^map_Kd.*/map_Kd D:\\art\\tex tures\\peinture à.png/' "$source_folder/assets/car.mtl" \
    >"$folder/Mon coupé.MTL"
cp "$source_folder/assets/car.png" "$folder/Tex tures/Peinture à.PNG"
camber bake "$folder/Mon coupé.OBJ" -o renamed.c
cmp car.c renamed.c

cp "$source_folder"/assets/car.{obj,mtl,png} .
printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >plain.obj
camber bake plain.obj -o plain.c --name plain --sphere --turn 180 --z-up --budget 20
grep -q '^const Mesh plain = {' plain.c
"${CC:-cc}" -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Werror -I"$source_folder/engine" -c plain.c

# A model without materials wears the one picture whose name says that it is its texture, or else
# the one that has its own name.
mkdir bare
grep -vE '^(mtllib|usemtl)' car.obj >bare/Cow_low.obj
camber bake bare/Cow_low.obj -o grey.c
camber bake bare/Cow_low.obj -o painted.c --texture car.png
if cmp -s grey.c painted.c; then fail "--texture changed nothing"; fi
while read -r wanted pictures; do
    rm -f bare/*.{png,PNG}
    for picture in $pictures; do cp car.png "bare/$picture"; done
    camber bake bare/Cow_low.obj -o bare.c
    cmp bare.c "$wanted.c" || fail "not $wanted beside $pictures"
done <<END
painted cow_texture.png Cow_low.png horse_texture.png
painted Cow_low-Diffuse.PNG
painted Cow_low.png
grey cow.png cow_normal.png co_texture.png cow_high_texture.png cows_texture.png
grey cow_texture.png cow_albedo.png
END

ln -s car.png link.c
refused 1 'one of the inputs' car.obj -o link.c
refused 1 absent.obj absent.obj -o kept.c
refused 1 absent.png car.obj -o kept.c --texture absent.png
refused 1 'no texture coordinates' plain.obj -o kept.c --texture car.png
refused 1 absent/car.c car.obj -o absent/car.c
refused 2 identifier car.obj -o kept.c --name 'x; int y'
refused 2 car.obj car.obj -o ./car.obj
refused 2 car.png car.obj -o car.png
cmp car.obj "$source_folder/assets/car.obj"

head -c 200 "$source_folder/assets/car.png" >car.png
refused 1 'car.png: it is damaged' car.obj -o kept.c
rm car.png
refused 1 car.png car.obj -o kept.c
: >car.mtl
refused 1 'car.mtl is empty' car.obj -o kept.c
rm car.mtl
refused 1 car.mtl car.obj -o kept.c

echo 'v 0 0 0' >empty.obj
refused 1 'empty.obj has no faces' empty.obj -o kept.c
printf 'v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n' >line.obj
refused 1 'line.obj has no face with any area' line.obj -o kept.c
printf 'v 0 0 0\nv 1 nan 0\nv 0 1 0\nf 1 2 3\n' >nan.obj
refused 1 'nan.obj, line 2' nan.obj -o kept.c
echo 'not a model' >words.glb
refused 1 words.glb words.glb -o kept.c
seq 1000001 | sed 's/.*/f 1 2 3/' | cat plain.obj - >many.obj
refused 1 'many.obj has more than 1000000 triangles' many.obj -o kept.c
truncate -s 129M large.stl
refused 1 large.stl large.stl -o kept.c

# The game says what it chose, and has room on the console for a car of the heaviest kind.
camber race --car "$source_folder/tests/bake/cases/many-faces.obj" --headless --autopilot --seed 1 \
    --frames 300 --dump-bus /dev/null >/dev/null 2>error.txt
grep -qF 'to stand lengthways' error.txt || fail "no word of its heading in: $(cat error.txt)"
if grep -F 'draw list' error.txt; then fail "many-faces.obj overflows the draw list"; fi
camber race --car "$source_folder/tests/bake/cases/long-along-x.obj" --car-turn 0 --headless \
    --frames 1 >/dev/null 2>error.txt
[ ! -s error.txt ] || fail "it chose a heading in spite of --car-turn 0"
