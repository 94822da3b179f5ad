#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/expression.hpp"
#include "formats/files/source.hpp"

namespace scalescout::formats {

/// The conditions of `--where`, over rows whose fields are numbers or text.
class Filter {
public:
    /// The first `numbers` of `names` hold numbers, and the others text.
    Filter(const Source& source, const std::vector<std::string>& names, std::size_t numbers);

    [[nodiscard]] bool accepts(std::span<const double> numbers, std::span<const std::string_view> texts) const;

    [[noreturn]] static void fail_as_empty(const Source& source);

private:
    struct Match {
        std::size_t field = 0;
        std::string text;
        bool wanted = true;
    };
    std::vector<Match> matches_;
    std::vector<Expression> expressions_;
};

}  // namespace scalescout::formats
