#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "report/answers/ask_report.hpp"

namespace scalescout::cli {

/// What `ask` was asked.
struct Question {
    enum class Kind { fastest, efficiency, within };

    Kind kind = Kind::fastest;
    /// The question in words.
    std::string text;
    std::size_t parameter = 0;
    /// The values of the other parameters.
    Point point;
    std::optional<double> up_to;
    double level = 0.9;
    /// The least efficiency, or the limit.
    double bound = 0;
    /// Whether the limit had a unit of time. If not, it is in the metric's own.
    bool bound_in_seconds = false;
    analysis::Workload workload = analysis::Workload::fixed;
};

[[nodiscard]] Question read_question(const Arguments& arguments, const Measurements& measurements);

/// The answer for the sum of the series in `members`, whose models are among `models`. Empty if the question does not
/// apply: the parameter was not varied, or a time limit meets another unit.
[[nodiscard]] std::optional<report::AnsweredRegion> answer_question(const Question& question,
                                                                    const Measurements& measurements,
                                                                    const std::vector<Model>& models,
                                                                    const std::vector<std::size_t>& members);

}  // namespace scalescout::cli
