#pragma once

#include <cstddef>
#include <vector>

#include "agent/strategies/baselines/basket.hpp"

/// The published ways of choosing runs. Each fills one round.
namespace scalescout::agent::baselines {

/// Of a point in `full` and `cpf`, as in the papers.
inline constexpr int usual_repetitions = 4;

void whole_grid(Basket& basket);
void cheapest_first(Basket& basket);
void gaussian_process(Basket& basket);
void hybrid(Basket& basket);
void optimal_batch(Basket& basket);
void random_points(Basket& basket);
void latin_hypercube(Basket& basket);

/// Buys the cheapest line of five points along each parameter, and returns those points.
std::vector<std::size_t> buy_lines(Basket& basket, int repetitions);

}  // namespace scalescout::agent::baselines
