#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/units.hpp"

namespace scalescout::formats {

/// A number as a person or a spreadsheet wrote it.
struct Numeral {
    /// For an ambiguous numeral, the value if `mark` is the decimal mark.
    double value = 0;
    /// The decimal mark that the text shows or implies; 0 if it gives no sign.
    char mark = 0;
    /// As in "1.250", where the mark may also group thousands.
    bool ambiguous = false;
    /// As in "12 ms". Only what `with_suffix` knows counts.
    std::string_view unit;

    [[nodiscard]] double value_with(char decimal) const;
};

/// Reads either decimal mark, grouped thousands, a sign, an exponent, a unit and a clock. NaN and infinity count.
[[nodiscard]] std::optional<Numeral> parse_numeral(std::string_view text);

/// Also reads "34m" and "2d", which are times only where a time is expected.
[[nodiscard]] std::optional<Numeral> parse_time_numeral(std::string_view text);

/// The cell for a number that its source stored as one: it reads back as `value` under either decimal mark.
[[nodiscard]] std::string number_cell(double value);

/// Reads only what programs write.
[[nodiscard]] std::optional<double> parse_plain(std::string_view text);

/// Whether the text is empty or says that there is no value, as "NA" does.
[[nodiscard]] bool means_missing(std::string_view text);

/// Gathers the decimal marks of numerals that leave no doubt.
struct DecimalEvidence {
    bool point = false;
    bool comma = false;

    void add(const Numeral& numeral);
    /// 0 if there is none, or both.
    [[nodiscard]] char mark() const { return point == comma ? '\0' : point ? '.' : ','; }
};

}  // namespace scalescout::formats
