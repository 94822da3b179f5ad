#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "experiments/llm/chat.hpp"
#include "experiments/llm/query.hpp"
#include "experiments/search/tuning_table.hpp"
#include "experiments/statistics.hpp"

namespace scalescout::tuning {

/// The significant digits of an example's value.
inline constexpr int shown_digits = 4;

struct AuditOptions {
    std::size_t queries = 30;
    /// Drawn afresh for each query, and never its own configuration.
    std::size_t examples = 20;
    std::size_t samples = 10;
    std::uint64_t seed = 0;
};

/// Throws InputError if the table has too few configurations.
[[nodiscard]] std::vector<Query> draw_queries(const TuningTable& table, const AuditOptions& options);

/// Fills in the answers.
void ask_model(const Chat& chat, const TuningTable& table, std::size_t samples, Query& query);

/// How often answers match an example, beside how often they would match as many values that were not shown.
struct CopyShare {
    double observed = 0;
    double by_chance = 0;
    /// The difference, with queries as the independent cases.
    experiments::Estimate excess;
};

enum class Verdict { copies, predicts, no_skill, undecided };

struct Audit {
    /// The language model first.
    std::vector<MethodError> errors;
    /// An example's value digit for digit, or cut to no fewer than three digits.
    CopyShare exact;
    /// Within 1% of an example's value.
    CopyShare near;
    std::size_t answers = 0;
    Verdict verdict = Verdict::undecided;
};

/// Throws InputError if no query has an answer.
[[nodiscard]] Audit audit_answers(const TuningTable& table, std::span<const Query> queries);

}  // namespace scalescout::tuning
