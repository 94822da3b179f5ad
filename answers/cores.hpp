#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/expression.hpp"

namespace scalescout::answers {

/// The cores that a run is charged for.
class CoreCount {
public:
    /// `rule` is the value of --cores. Without one, the parameters' names decide: processes times threads. `along` is
    /// known to count processors, whatever its name. Throws InputError on a rule that cannot be read.
    CoreCount(const std::string& rule, std::vector<std::string> parameters,
              std::optional<std::size_t> along = std::nullopt);

    /// Throws InputError unless it is positive.
    [[nodiscard]] double at(const Point& point) const;

    /// What the names leave open; empty if nothing.
    [[nodiscard]] const std::string& doubt() const { return doubt_; }

private:
    std::vector<std::string> parameters_;
    std::optional<Expression> rule_;
    /// Without a rule, the parameters to multiply.
    std::vector<std::size_t> factors_;
    std::string doubt_;
};

}  // namespace scalescout::answers
