#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace scalescout::report {

/// What Python's `repr` gives for a float: "1.0", "0.0001", "1e-05", "1e+16".
[[nodiscard]] std::string python_repr(double value);

/// Python's format specification, as in `>10.2e`.
class PythonFormat {
public:
    /// Empty if `text` is no specification, or not one for a number (or for text, as `for_number` says).
    [[nodiscard]] static std::optional<PythonFormat> parse(std::string_view text, bool for_number);

    [[nodiscard]] std::string operator()(double value) const;
    [[nodiscard]] std::string operator()(std::string_view text) const;

private:
    [[nodiscard]] std::string digits_of(double size) const;
    [[nodiscard]] std::string padded(const std::string& sign, const std::string& body, char usual_align) const;

    char fill_ = ' ';
    char align_ = 0;
    char sign_ = 0;
    char grouping_ = 0;
    char type_ = 0;
    int width_ = 0;
    std::optional<int> precision_;
};

}  // namespace scalescout::report
