#pragma once

#include "experiments/strategies/benchmark.hpp"
#include "report/answers/document.hpp"

namespace scalescout::experiments::strategies {

/// A table per group, or for real data sets one of them all; each strategy's worst loss to the rival; where each
/// matches the full grid; and accuracy against cost.
[[nodiscard]] report::Document summary_document(const Benchmark& benchmark, const Results& results);

/// What each strategy ran and predicted in one case.
[[nodiscard]] report::Document case_document(const Benchmark& benchmark, const Results& results, std::size_t number);

/// Writes summary.csv, pairs.csv, summary.tex and accuracy.svg.
void write_summary(const std::filesystem::path& folder, const Benchmark& benchmark, const Results& results);

}  // namespace scalescout::experiments::strategies
