#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "experiments/transfer/predict.hpp"

namespace scalescout::transfer {

struct Request {
    std::vector<Platform> sources;
    /// Without runs, only suggestions are made.
    Platform target;
    std::optional<Platform> bridge;
    /// 0: a few for each application that has runs unlike any sample.
    std::size_t suggestions = 0;
    PredictOptions options;
};

struct TransferredRun {
    std::vector<std::string> key;
    /// The geometric mean over the sources.
    double source_time = 0;
    /// On the target.
    double time = 0;
    double low = 0;
    double high = 0;
    bool measured = false;
    /// Nothing like it was run on the target.
    bool unlike = false;
};

struct Result {
    std::vector<std::string> key_names;
    double level = 0;
    std::vector<Score> scores;
    std::vector<TransferredRun> runs;
    /// The keys of the runs to make next on the target.
    std::vector<std::vector<std::string>> suggested;
    std::vector<std::string> warnings;
};

/// Predicts the target's time for every run of the sources. Throws InputError if nothing connects them to it.
[[nodiscard]] Result run_transfer(const Request& request);

[[nodiscard]] std::string to_text(const Result& result);
/// The runs; or, if there are none yet, the suggested keys with an empty time to fill in.
[[nodiscard]] std::string to_csv(const Result& result);
[[nodiscard]] std::string to_json(const Result& result);

}  // namespace scalescout::transfer
