#!/usr/bin/env bash
# Without a Docker engine: the Compose file is valid, and the Dockerfile's build step works on the
# files that it copies, and no others.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=scripts/setup.sh
. scripts/setup.sh
context=$(mktemp -d)
trap 'rm -rf "$context"' EXIT

while read -ra words; do
    for source in "${words[@]:1:${#words[@]}-2}"; do
        [[ $source == --* ]] || cp -r --parents "$source" "$context"
    done
done < <(grep '^COPY' deploy/Dockerfile | grep -v -e --from)
(cd "$context" && eval "$(sed -n 's/^RUN cmake/cmake/p' "$OLDPWD/deploy/Dockerfile")")
"$context/build/relay/bin/camber-relay" --version
[ "$(ls "$context/build/relay/bin")" = camber-relay ]
"$context/deploy/camber-server" prepare --dir "$context/state"

compose=("$tool_cache/docker-compose/bin/docker-compose")
if docker compose version &>/dev/null; then
    compose=(docker compose)
elif [ ! -x "${compose[0]}" ] && ! install_from_conda docker-compose; then
    echo "Skipped validating compose.yaml: there is neither Docker Compose nor a conda tool."
    exit 77
fi
config=$("${compose[@]}" -f deploy/compose.yaml config)

# Either would leave the new volume to root; compose.yaml says why.
if grep -E '^ +(working_dir|image):' <<<"$config" || grep '^WORKDIR /state' deploy/Dockerfile; then
    echo "The first container to be created must give the volume to user 1883."
    exit 1
fi
