#!/usr/bin/env bash
# What cmake --install and CPack deliver is complete, can be moved, and needs nothing from the
# checkout or from the folder that SDL3 came from.
set -euo pipefail
build=$(dirname "$1")
source=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d -t 'camber install XXXXXX')
trap 'rm -rf "$scratch"' EXIT
trap 'echo "Failed on line $LINENO" >&2' ERR
set -E
cd "$scratch"

check_prefix() {
    local prefix=$scratch/$1 program library page
    for program in camber camber-relay camber-phones; do
        ldd "$prefix/bin/$program" | sed -n 's/.* => //p' >libraries
        while read -r library; do
            case $library in
            "$prefix"/*) continue ;;
            *SDL3*) ;;
            /lib* | /usr/lib*) continue ;;
            esac
            echo "$1/bin/$program needs $library" >&2
            return 1
        done <libraries
        "$prefix/bin/$program" --version
    done
    "$prefix/bin/camber" race --headless --frames 5 \
        --track "$prefix/share/camber/tracks/palm-bay.track" | grep state_hash
    "$prefix/bin/camber-server" prepare --dir "$prefix/state"
    test -s "$prefix/state/broker/mosquitto.conf"
    desktop-file-validate "$prefix/share/applications/camber.desktop"
    grep -q '<svg' "$prefix/share/icons/hicolor/scalable/apps/camber.svg"
    for page in camber camber-{race,slope,bake,board,fuse,watch,relay,server}; do
        grep -qF 'fB\-\-' "$prefix/share/man/man1/$page.1"
    done
    grep -qF '\-\-track' "$prefix/share/man/man1/camber-race.1"
}

cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv first moved
check_prefix moved

cp -r "$source/examples" examples
cmake -S examples -B examples/build -G Ninja -D "CMAKE_PREFIX_PATH=$scratch/moved" >/dev/null
cmake --build examples/build
examples/build/windmill >installed.ppm
"$1/windmill" >built.ppm
cmp installed.ppm built.ppm

cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
mkdir archive
tar -x -f packages/camber*.tar.gz -C archive --strip-components 1
check_prefix archive
if command -v dpkg-shlibdeps >/dev/null; then
    dpkg-deb --extract packages/camber*.deb debian
    check_prefix debian/usr
    dpkg-deb --field packages/camber*.deb Depends | grep libassimp
fi
