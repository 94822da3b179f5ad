#pragma once

#include <scalescout/measurements.hpp>

#include <string>
#include <vector>

#include "formats/settings/settings.hpp"

namespace scalescout::formats {

/// A search for the best point predicts nothing, and tries far more of a range's values.
enum class Purpose { prediction, search };

/// A study's [parameters].
struct StudyParameters {
    /// Those that take numbers, each with its values, rising.
    std::vector<std::string> names;
    std::vector<std::vector<double>> values;
    /// Each combination of the text parameters' values; one empty one if there are none.
    std::vector<Labels> variants;
};

/// Throws InputError with the file and line.
[[nodiscard]] StudyParameters read_parameters(const Setting& document, Purpose purpose);

/// Whether an entry of [parameters] lists text.
[[nodiscard]] bool takes_text(const Setting& parameter);

/// The numbers that an entry lists, rising. Throws InputError if it lists none, or one twice.
[[nodiscard]] std::vector<double> listed_values(const Setting& entry);

}  // namespace scalescout::formats
