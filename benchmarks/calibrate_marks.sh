#!/usr/bin/env bash
# Runs `scalescout calibrate --marks` on DATA, a folder of CSV files with whole runs and their marks (see sources.sh).
set -euo pipefail
data=${1:?usage: benchmarks/calibrate_marks.sh DATA [OPTION...]}
shift

source "$(dirname "$0")/sources.sh"
scalescout calibrate --marks "${files[@]}" "${sources[@]}" "$@"
