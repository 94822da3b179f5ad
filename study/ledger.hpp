#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "study/study.hpp"

namespace scalescout {

/// One execution in the log, whether the log names it or only holds its values.
struct Execution {
    /// Index into `Measurements::points`.
    std::uint32_t point = 0;
    /// Index into `Study::candidates`; empty for a point that the study does not list.
    std::optional<std::size_t> candidate;
    Status status = Status::ok;
    double cores = 1;
    /// How long it ran, without the start-up.
    std::optional<double> seconds;
    /// Core-seconds; empty if the log gives no means to work them out.
    std::optional<double> cost;
    /// The share of its work that it did: below 1 if it was stopped early.
    double progress = 1;
};

/// The executions at one candidate.
struct Tally {
    int ok = 0;
    int pending = 0;
    int failed = 0;
    int timeouts = 0;

    /// What counts towards `Study::max_repetitions`.
    [[nodiscard]] int repetitions() const { return ok + pending; }
};

/// What a log has used of a study's budget and limits.
struct Ledger {
    std::vector<Execution> executions;
    /// One per candidate.
    std::vector<Tally> tallies;
    /// The sum of the known costs, those held for pending runs included.
    double spent = 0;
    /// Executions of any status: what counts towards `Study::max_runs`.
    int runs = 0;
    /// The metric to predict; empty while nothing is measured.
    std::string metric;
    std::vector<std::string> warnings;
};

/// `measured` must be aligned. Throws InputError if it is not clear which metric to predict.
[[nodiscard]] Ledger make_ledger(const Study& study, const Measurements& measured);

}  // namespace scalescout
