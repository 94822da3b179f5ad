#!/usr/bin/env bash
# Trains the shipped policy on DATA, a folder of CSV files (see sources.sh), and writes each stage into FOLDER.
set -euo pipefail
data=${1:?usage: benchmarks/train.sh DATA FOLDER}
folder=${2:?usage: benchmarks/train.sh DATA FOLDER}

source "$(dirname "$0")/sources.sh"
mkdir -p "$folder"

# A stage that was cut short goes on from its checkpoint.
stage() {
    local out=$folder/$1.policy
    shift
    [ ! -e "$out.checkpoint" ] || set -- "$@" --resume
    [ -e "$out" ] || scalescout train --validation 0 --out "$out" "$@"
}

stage warm "${learned[@]/#/--replay=}" --start ladder --episodes 0
stage learned "${learned[@]/#/--replay=}" --start "$folder/warm.policy" --episodes 900000 --rate 0.002 --seed 1

# Sets in several parameters are few, and have the most to teach, so from here on they count four times.
weighted=("${files[@]}")
for file in "${files[@]}"; do
    if [ "$(head -n 1 "$file" | tr -d '\r' | tr , '\n' | grep -cvxE 'region|metric|rep|value')" -gt 1 ]; then
        weighted+=("$file" "$file" "$file")
    fi
done
stage whole "${weighted[@]/#/--replay=}" --start "$folder/learned.policy" --episodes 250000 --rate 0.001 --seed 2
stage general "${weighted[@]/#/--replay=}" --start "$folder/whole.policy" --episodes 120000 --rate 0.0007 --seed 3 \
    --earlier 0.35
