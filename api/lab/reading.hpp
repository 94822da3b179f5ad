#pragma once

#include <scalescout/error.hpp>

#include <optional>
#include <string>
#include <vector>

#include "api/options/reading.hpp"
#include "experiments/search/tuning_table.hpp"

namespace scalescout::api {

/// Reads a table of timings as the input options say, and adds to `warnings`.
[[nodiscard]] inline tuning::TuningTable load_tuning_table(const std::string& file, const Arguments& arguments,
                                                           std::vector<std::string>& warnings) {
    const auto options = read_options(arguments);
    ReadResult input;
    try {
        input = read(file, options);
    } catch (const InputError&) {
        if (!options.where.empty() || !options.parameters.empty() || !options.categories.empty()) {
            throw;
        }
        std::optional<formats::DataTable> columns;
        try {
            columns = formats::read_data_table(file, options.decimal);
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the first error says more
        }
        auto table = columns ? tuning::make_category_table(*columns) : std::nullopt;
        if (!table || (!options.metrics.empty() && columns->find(options.metrics.front()) == nullptr)) {
            throw;
        }
        warnings.insert(warnings.end(), columns->warnings.begin(), columns->warnings.end());
        return *std::move(table);
    }
    warnings.insert(warnings.end(), input.warnings.begin(), input.warnings.end());
    return tuning::make_tuning_table(input.measurements, file);
}

}  // namespace scalescout::api
