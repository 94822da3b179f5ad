#pragma once

#include <string_view>

namespace scalescout {

/// `per_node` stands for the processes or cores of one node.
enum class Counted { nothing, cores, nodes, per_node, processes, threads, gpus };

/// What a parameter counts, by how its name begins: `num_threads` and `NNodes` do, and `cells_per_rank` does not.
[[nodiscard]] Counted counted_by(std::string_view parameter);

/// A whole word such as "ranks" or "ncpus".
[[nodiscard]] bool is_processor_word(std::string_view word);

}  // namespace scalescout
