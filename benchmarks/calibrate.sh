#!/usr/bin/env bash
# Runs `scalescout calibrate` on DATA, a folder that holds field/ and scaling/.
set -euo pipefail
data=${1:?usage: benchmarks/calibrate.sh DATA [OPTION...]}
shift

# Sets from one repository are alike, so they are left out together.
mapfile -t sources < <(awk -F '\t' 'NR > 1 {print "--source=" $1 "=" $3}' "$data/field/SOURCES.tsv")
sources+=(--source={cholla_strong,cholla_weak}=bcaddy/scaling-tests --source={lulesh_strong,lulesh_weak}=LLNL/thicket-tutorial)
sources+=(--source={gromacs_strong,imb_collectives,opensbli_strong}=hpc-uk/archer-benchmarks)

# The machines in the regions' names (model-labelled).
machines='haswell|(peta4-|csd3-)?skylake|xc50_[cg]pu|archer2?|cirrus|isambard|tesseract|EPYC|THIN|darwin|linux|zen3|firestorm'
machines+='|cluster_[ab]|c5n?_9xlarge|([ahb][12]00|l40s)(_sxm)?|a40|[pv]100|rtx6000|RTX_5000|Tesla_V100|RTX4090|RTXPRO6000|[AH]100|GH200'

scalescout calibrate "$data"/field/*.csv "$data"/scaling/*.csv "${sources[@]}" --machine "$machines" "$@"
