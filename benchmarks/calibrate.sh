#!/usr/bin/env bash
# Runs `scalescout calibrate` on DATA, a folder of CSV files (see sources.sh).
set -euo pipefail
data=${1:?usage: benchmarks/calibrate.sh DATA [OPTION...]}
shift

source "$(dirname "$0")/sources.sh"

# The machines in the regions' names (model-labelled).
machines='haswell|(peta4-|csd3-)?skylake|xc50_[cg]pu|archer2?|cirrus|isambard|tesseract|EPYC|THIN|darwin|linux|zen3|firestorm'
machines+='|cluster_[ab]|c5n?_9xlarge|([ahb][12]00|l40s)(_sxm)?|a40|[pv]100|rtx6000|RTX_5000|Tesla_V100|RTX4090|RTXPRO6000|[AH]100|GH200'

memory=()
for file in "${files[@]}"; do
    if [[ $file == *_memory*.csv ]]; then
        memory+=("--memory=$(basename "$file" .csv)")
    fi
done

scalescout calibrate "${files[@]}" "${sources[@]}" "${memory[@]}" --machine "$machines" "$@"
