#!/bin/sh
# A short tour: fit a log, plan its next runs, then run a real study. Needs scalescout and cc on the PATH.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$(dirname "$0")"
cp solver.csv solver.toml sort.c demo.toml "$scratch"
cd "$scratch"

# Progress is shown only if the command fails.
show() {
    printf '\n$ %s\n' "$*"
    "$@" 2>progress || { cat progress >&2 && exit 1; }
}

show scalescout fit solver.csv --at p=1024,n=128000 --top 2
show scalescout plan solver.toml --measured solver.csv
show scalescout run demo.toml --verify
