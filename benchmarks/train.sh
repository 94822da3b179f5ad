#!/usr/bin/env bash
# Trains the shipped policy on DATA, a folder of CSV files (see sources.sh) with real runs' marks in its subfolder
# progress/. Writes learned.policy, which has seen none of the sources in `left_out`, and general.policy into FOLDER.
set -euo pipefail
data=${1:?usage: benchmarks/train.sh DATA FOLDER}
folder=${2:?usage: benchmarks/train.sh DATA FOLDER}

source "$(dirname "$0")/sources.sh"
courses=("$data"/progress/*.csv)
mkdir -p "$folder"
git -C "$(dirname "$0")" show "$start_commit:agent/policy/general.policy" >"$folder/start.policy"

# A stage that was cut short goes on from its checkpoint.
stage() {
    local out=$folder/$1.policy
    shift
    [ ! -e "$out.checkpoint" ] || set -- "$@" --resume
    [ -e "$out" ] || scalescout train --validation 0 --out "$out" "$@"
}

# The marks of every second code are left out of the first stage too.
some_courses=()
for ((index = 0; index < ${#courses[@]}; index += 2)); do
    some_courses+=("${courses[index]}")
done
stage learned "${learned[@]/#/--replay=}" "${some_courses[@]/#/--courses=}" --start "$folder/start.policy" \
    --episodes 200000 --rate 0.001 --seed 1
stage general "${files[@]/#/--replay=}" "${courses[@]/#/--courses=}" --start "$folder/learned.policy" \
    --episodes 100000 --rate 0.0005 --seed 2
