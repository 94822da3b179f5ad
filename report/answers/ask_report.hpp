#pragma once

#include <optional>
#include <string>
#include <vector>

#include "modeler/analysis/questions.hpp"

namespace scalescout::report {

struct AnsweredRegion {
    Model model;
    analysis::Sweep sweep;
    analysis::Answer answer;
    /// For a time limit: the largest value that a single run is likely to meet it at.
    std::optional<double> safe;
    /// At the answer, if there is one.
    std::optional<Prediction> prediction;
};

struct AskResult {
    /// As in "the fastest p at n=9000".
    std::string question;
    double level = 0.9;
    std::vector<AnsweredRegion> regions;
    std::vector<std::string> warnings;
};

[[nodiscard]] std::string ask_text(const AskResult& result);
[[nodiscard]] std::string ask_json(const AskResult& result);

}  // namespace scalescout::report
