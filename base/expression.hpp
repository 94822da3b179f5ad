#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout {

/// The whole number that `value` is but for rounding, or else `value`.
[[nodiscard]] double whole_if_near(double value);

/// The project's one expression grammar: numbers, names, `+ - * / % ^`, comparisons, `and or not`, parentheses and
/// functions such as `log2`, `sqrt`, `ceil`, `min`. True is 1 and false is 0. A step whose result is whole but for
/// rounding, as `64^(1/3)`, gives that whole number. Cheap to copy; safe across threads.
class Expression {
public:
    /// Throws InputError on bad syntax or on a name that is not in `names`.
    [[nodiscard]] static Expression parse(std::string_view text, std::span<const std::string> names);

    /// `values` follow the names given to `parse`.
    [[nodiscard]] double operator()(std::span<const double> values) const;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool uses(std::size_t name_index) const;

private:
    struct Program;
    std::shared_ptr<const Program> program_;
};

}  // namespace scalescout
