#pragma once

#include <cstddef>
#include <vector>

#include "agent/strategies/baselines/round_builder.hpp"

/// The published ways of choosing runs. Each fills one round.
namespace scalescout::agent::baselines {

/// Of a point in `full` and `cpf`, as in the papers.
inline constexpr int usual_repetitions = 4;

void whole_grid(RoundBuilder& builder);
void cheapest_first(RoundBuilder& builder);
void gaussian_process(RoundBuilder& builder);
void hybrid(RoundBuilder& builder);
void optimal_batch(RoundBuilder& builder);
void random_points(RoundBuilder& builder);
void latin_hypercube(RoundBuilder& builder);

/// Buys the cheapest line of five points along each parameter, and returns those points.
std::vector<std::size_t> buy_lines(RoundBuilder& builder, int repetitions);

}  // namespace scalescout::agent::baselines
