#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "answers/questions.hpp"
#include "answers/subject.hpp"

namespace scalescout::answers {

/// The flags of `ask`.
struct Question {
    /// One of these names the parameter whose value is sought.
    std::optional<std::string> fastest;
    std::optional<std::string> largest;
    std::optional<std::string> smallest;
    std::optional<double> efficiency;
    bool weak = false;
    std::vector<std::string> within;
    /// The values of the other parameters, with NaN where none is given. Each point gets its own answers.
    std::vector<Point> at;
    std::optional<double> up_to;
    bool total = false;
    double level = 0.9;
};

struct AnsweredRegion {
    /// One per metric that has a say.
    std::vector<Model> models;
    analysis::Sweep sweep;
    bool ends_at_failure = false;
    analysis::Answer answer;
    /// For the fastest value: from where on doubling it gains little. NaN if nowhere.
    double knee = NAN;
    /// Why the answer goes no further, where the question alone does not say.
    std::string note;
    /// One per model, at the answer; none if there is no answer.
    std::vector<Prediction> predictions;
};

struct AskResult {
    Question question;
    /// As in "The fastest p at n=9000".
    std::string title;
    std::vector<AnsweredRegion> regions;
    Reliance reliance;
    std::vector<std::string> warnings;
};

/// Throws InputError unless it is one clear question.
void check_question(const Question& question);

/// `models` are those of the series of `measurements`. Throws InputError if no region has an answer to give.
[[nodiscard]] AskResult ask(const Measurements& measurements, std::span<const Model> models, const Question& question);

}  // namespace scalescout::answers
