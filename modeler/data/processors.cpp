#include "modeler/data/processors.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"

namespace scalescout {
namespace {

struct ProcessorNames {
    Counted kind;
    /// How a parameter's name may begin, after one of `count_prefixes`.
    std::string_view stems;
    /// The forms that stand for a count anywhere in a name. "cpu" and "task" do not, as in `cpu_time` and `task_id`.
    std::string_view words;
};

constexpr std::array<ProcessorNames, 5> processor_names{{
    {Counted::cores, "core cpu vcpu", "core cores ncores cpus ncpus"},
    {Counted::processes, "rank proc task worker",
     "rank ranks nranks procs nprocs processes processors tasks ntasks workers"},
    {Counted::threads, "thread", "thread threads nthreads"},
    {Counted::nodes, "node", "node nodes nnodes"},
    {Counted::gpus, "gpu", "gpus ngpus"},
}};

constexpr std::array<std::string_view, 8> count_prefixes{"", "n", "num", "numberof", "mpi", "omp", "ompnum", "total"};

Counted kind_by_stem(std::string_view name) {
    for (const auto& [kind, stems, words] : processor_names) {
        for (const auto stem : split(stems, " ")) {
            if (std::ranges::any_of(count_prefixes, [&](std::string_view prefix) {
                    return name.starts_with(prefix) && name.substr(prefix.size()).starts_with(stem);
                })) {
                return kind;
            }
        }
    }
    return is_one_of(name, "p np mpi") ? Counted::processes : name == "omp" ? Counted::threads : Counted::nothing;
}

}  // namespace

Counted counted_by(std::string_view parameter) {
    const auto name = folded(parameter);
    const auto kind = kind_by_stem(name);
    const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    if (name == "ppn" || ((kind == Counted::cores || kind == Counted::processes) && has("pernode"))) {
        return Counted::per_node;
    }
    return kind == Counted::cores && has("per") ? Counted::threads : kind;
}

bool is_processor_word(std::string_view word) {
    return std::ranges::any_of(processor_names,
                               [&](const ProcessorNames& names) { return is_one_of(word, names.words); });
}

}  // namespace scalescout
