#!/usr/bin/env bash
# Replays studies on the sources of DATA that sources.sh leaves out: with whole runs, and then with runs that report
# their progress as the real ones in DATA/progress did. Options go to `scalescout bench`, as in --policy new=FILE.
set -euo pipefail
data=${1:?usage: benchmarks/agent.sh DATA [OPTION...]}
shift

source "$(dirname "$0")/sources.sh"

marks=$data/progress
[ -d "$marks" ] || marks=synthetic
[[ " $* " == *" --strategies"* ]] || set -- --strategies "$([[ " $* " == *" --policy"* ]] && echo ladder || echo agent)" "$@"
[[ " $* " == *" --budgets"* ]] || set -- --budgets 10%,20%,30% "$@"
[[ " $* " == *" --cases"* ]] || set -- --cases 12 "$@"

replay() {
    scalescout bench "${left_out[@]/#/--replay=}" "${sources[@]}" "$@" | sed -n '/^Mean log errors/,/^error:/p'
}
echo "Whole runs"
replay "$@"
printf '\nWith progress marks\n'
replay --marks "$marks" "$@"
