#pragma once

#include <array>
#include <span>
#include <string_view>

#include "formats/files/source.hpp"

/// Experiments of Extra-P hold statistics of each point, and its values only on request.
namespace scalescout::formats {

/// In the order of `classic::Measure`.
inline constexpr std::array<std::string_view, 4> measure_names{"mean", "median", "minimum", "maximum"};

inline constexpr std::string_view values_file_mark{"Extra-P VALUES\0\0", 16};
inline constexpr std::string_view index_file_mark{"Extra-P INDEX\0\0\0", 16};

[[nodiscard]] inline std::string_view measure_name(classic::Measure measure) {
    return measure_names[static_cast<std::size_t>(measure)];
}

struct Summary {
    double mean = 0;
    double median = 0;
    double minimum = 0;
    double maximum = 0;
    double deviation = 0;

    [[nodiscard]] double of(classic::Measure measure) const {
        return std::array{mean, median, minimum, maximum}[static_cast<std::size_t>(measure)];
    }
};

/// Takes at least one sample.
[[nodiscard]] Summary summarise(std::span<const Sample> samples);

void warn_of_summaries(Source& source);

}  // namespace scalescout::formats
