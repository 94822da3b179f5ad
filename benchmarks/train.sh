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

# Studies in one parameter are the quickest to play, so in the long stage those sets count three times.
weighted=()
for file in "${learned[@]}"; do
    weighted+=("$file")
    if [ "$(head -n 1 "$file" | tr -d '\r' | tr , '\n' | grep -cvxE 'region|metric|rep|value')" -le 1 ]; then
        weighted+=("$file" "$file")
    fi
done
stage long "${weighted[@]/#/--replay=}" "${some_courses[@]/#/--marks=}" --start "$folder/start.policy" \
    --episodes 480000 --rate 0.0012 --seed 1
# The mean of two policies has less of the noise of training than either.
stage learned --start "$folder/start.policy" --start "$folder/long.policy" --episodes 0
stage whole "${files[@]/#/--replay=}" "${courses[@]/#/--marks=}" --start "$folder/learned.policy" \
    --episodes 200000 --rate 0.0004 --short-share 25% --seed 2
stage general --start "$folder/learned.policy" --start "$folder/whole.policy" --episodes 0
