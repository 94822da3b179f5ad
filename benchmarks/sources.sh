# Given `data`, a folder that holds field/ and scaling/, sets `files`, their `sources` as options, and their split into
# `learned` and `left_out`. Sets from one repository are alike, so every third repository is left out as a whole.
files=("$data"/field/*.csv "$data"/scaling/*.csv)

declare -A source_of=(
    [cholla_strong]=bcaddy/scaling-tests [cholla_weak]=bcaddy/scaling-tests
    [lulesh_strong]=LLNL/thicket-tutorial [lulesh_weak]=LLNL/thicket-tutorial
    [gromacs_strong]=hpc-uk/archer-benchmarks [imb_collectives]=hpc-uk/archer-benchmarks
    [opensbli_strong]=hpc-uk/archer-benchmarks
)
while IFS=$'\t' read -r name _ repository _; do
    source_of[$name]=$repository
done < <(tail -n +2 "$data/field/SOURCES.tsv")

sources=() learned=() left_out=()
for file in "${files[@]}"; do
    name=$(basename "$file" .csv)
    sources+=("--source=$name=${source_of[$name]:-$name}")
done
every_third=$(printf '%s\n' "${sources[@]}" | cut -d = -f 3 | LC_ALL=C sort -u | awk 'NR % 3 == 0')
for index in "${!files[@]}"; do
    if grep -qxF "${sources[index]##*=}" <<<"$every_third"; then
        left_out+=("${files[index]}")
    else
        learned+=("${files[index]}")
    fi
done
