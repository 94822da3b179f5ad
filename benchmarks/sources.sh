# Given `data`, a folder of CSV files, sets `files`, their `sources` as options, and their split into `learned` and
# `left_out`. Sets from one source are alike, so a source is left out as a whole. An optional SOURCES.tsv has
# a header, then a set's name in its first column and its source in the third; any other file is its own source.
# The data behind the shipped weights lies in the subfolders field/ and scaling/, so those are read too.
shopt -s nullglob
files=("$data"{,/field,/scaling}/*.csv)
tables=("$data"{,/field,/scaling}/[S]OURCES.tsv)
shopt -u nullglob
: "${files[0]:?$data holds no CSV file}"

# Of the shipped weights' sets, these have no such table.
declare -A source_of=(
    [cholla_strong]=bcaddy/scaling-tests [cholla_weak]=bcaddy/scaling-tests
    [lulesh_strong]=LLNL/thicket-tutorial [lulesh_weak]=LLNL/thicket-tutorial
    [gromacs_strong]=hpc-uk/archer-benchmarks [imb_collectives]=hpc-uk/archer-benchmarks
    [opensbli_strong]=hpc-uk/archer-benchmarks
)
declare -A repository_of
while IFS=$'\t' read -r name _ repository _; do
    source_of[$name]=$repository repository_of[$name]=$repository
done < <(tail -q -n +2 /dev/null "${tables[@]}")
# These come from different repositories, but measure much the same.
for pair in alphafold=esmfold qulacs=quantum_simulators fusion_blossom=qec_decoder cactus_carpet=carpetx \
    flame_ensemble=agent_simulation c3o_spark=bell_dataflow; do
    for file in "${files[@]}"; do
        name=$(basename "$file" .csv)
        if [[ $name == "${pair%=*}"* || $name == "${pair#*=}"* ]]; then
            source_of[$name]=${pair%=*}
        fi
    done
done

sources=() learned=() left_out=()
for file in "${files[@]}"; do
    name=$(basename "$file" .csv)
    sources+=("--source=$name=${source_of[$name]:-$name}")
done

# Training starts from the policy of this commit, so a source that its credits name can never count as left out.
start_commit=4224092
start_credits=$(git -C "$(dirname "${BASH_SOURCE[0]}")" show "$start_commit:docs/credits.md")
declare -A is_seen
for file in "${files[@]}"; do
    name=$(basename "$file" .csv)
    if grep -qF -- "${repository_of[$name]:-}" <<<"$start_credits"; then
        is_seen[${source_of[$name]:-$name}]=1
    fi
done
every_second=$(printf '%s\n' "${sources[@]}" | cut -d = -f 3 | LC_ALL=C sort -u |
    grep -vxFf <(printf '%s\n' "${!is_seen[@]}") | awk 'NR % 2 == 0' || true)
for index in "${!files[@]}"; do
    if grep -qxF "${sources[index]##*=}" <<<"$every_second"; then
        left_out+=("${files[index]}")
    else
        learned+=("${files[index]}")
    fi
done
