# shellcheck shell=bash
# What the scripts beside this file share. Each is run from anywhere, and works from the project's root.
set -euo pipefail
cd "$(dirname "$0")/.."

# Pythons, Wine's disk and the like are kept here from one run to the next.
# shellcheck disable=SC2034
trials=${TABLETOP_TRIALS:-$PWD/build/trials}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# conda_forge FOLDER ARGUMENTS: makes an environment there, unless there is one.
conda_forge() {
    [ -d "$1/conda-meta" ] && return
    command -v micromamba >/dev/null || { echo "This needs micromamba on the PATH." >&2; exit 2; }
    micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$@"
}

# copy_project FOLDER: the files as they are now, so that work can go on beside a long run.
copy_project() {
    mkdir -p "$1"
    find "$1" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
    git ls-files -z --cached --others --exclude-standard |
        tar --create --null --ignore-failed-read --files-from=- | tar --extract --directory="$1"
}
