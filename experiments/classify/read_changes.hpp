#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "experiments/classify/changes.hpp"
#include "experiments/search/tuning_table.hpp"
#include "formats/table/data_table.hpp"

namespace scalescout::tuning {

/// Which column holds what. One that is not named is looked for under its usual names.
struct ChangeColumns {
    std::optional<std::string> speedup;
    std::optional<std::string> group;
    std::optional<std::string> application;
    /// A name that ends in "*" stands for all that start so. Empty: every other column, less the `meta_*` ones.
    std::vector<std::string> features;
    /// Source text to embed.
    std::optional<std::string> code;
};

/// From a table with a row per change. Throws InputError with the file and line.
[[nodiscard]] Changes read_changes(const formats::DataTable& table, const ChangeColumns& columns,
                                   std::vector<std::string>& warnings);

/// From tuning tables, each an application: a change moves `knob` from its first value to another. The configurations
/// of a table that differ in nothing else are a group.
[[nodiscard]] Changes changes_of_knob(std::span<const TuningTable> tables, std::span<const std::string> files,
                                      const std::string& knob);

}  // namespace scalescout::tuning
