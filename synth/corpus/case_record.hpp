#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "synth/case.hpp"
#include "synth/corpus/hdf5.hpp"

namespace scalescout::synth {

template <std::size_t Size>
using FixedText = std::array<char, Size>;

/// A row of a corpus's table of cases. It has no padding, so equal rows have equal bytes.
struct CaseRecord {
    /// Where its measurements start.
    std::uint64_t first = 0;
    std::uint32_t parameters = 0;
    std::uint32_t repetitions = 0;
    std::array<std::uint32_t, most_parameters> value_counts{};
    std::array<std::array<double, most_values>, most_parameters> values{};
    std::array<double, most_parameters> target{};
    /// The true function at the target.
    double target_seconds = 0;
    /// Of each parameter's leading factor; NaN off the normal form.
    std::array<double, most_parameters> powers{};
    std::array<double, most_parameters> log_powers{};
    double noise = 0;
    FixedText<16> noise_kind{};
    FixedText<16> family{};
    FixedText<32> cores{};
    FixedText<640> function{};
};

template <std::size_t Size>
[[nodiscard]] std::string text_of(const FixedText<Size>& text) {
    return std::string(text.data(), Size).c_str();
}

/// An outline is enough.
[[nodiscard]] CaseRecord record_of(const Case& drawn, std::uint64_t first = 0);

/// The grid, the target and the cores. Throws InputError if the record makes no sense.
[[nodiscard]] Study study_of(const CaseRecord& record);

[[nodiscard]] hdf5::DataType record_type();

}  // namespace scalescout::synth
