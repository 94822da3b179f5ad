#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "experiments/search/space.hpp"
#include "formats/table/data_table.hpp"

namespace scalescout::tuning {

/// The measured configurations of a tuning space.
struct TuningTable {
    Space space;
    /// Each configuration's repetitions, all positive. None: it failed.
    std::vector<std::vector<double>> values;

    /// NaN for a configuration that failed.
    [[nodiscard]] double mean(std::size_t configuration) const;
};

/// Parameters and categories become knobs. Throws InputError, naming `file`, unless there is one region and one metric.
[[nodiscard]] TuningTable make_tuning_table(const Measurements& measurements, const std::string& file);

/// For a table whose parameters are all text, which no scaling model could use and `read` therefore refuses. Empty
/// unless its only numbers are the measurements. Throws InputError with the file and line.
[[nodiscard]] std::optional<TuningTable> make_category_table(const formats::DataTable& table);

}  // namespace scalescout::tuning
