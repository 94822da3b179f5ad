#include "modeler/search/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "modeler/numeric/lane_math.hpp"
#include "modeler/numeric/vector_versions.hpp"

namespace scalescout::modeler {
namespace {

/// Small enough for the systems of a block to stay in the first-level cache.
using Block = double[block_width];

constexpr std::size_t triangle(std::size_t size) {
    return size * (size + 1) / 2;
}
constexpr std::size_t entry(std::size_t i, std::size_t j) {
    return i >= j ? triangle(i) + j : triangle(j) + i;
}

struct SweepTask {
    std::size_t terms = 0;
    /// A bit for each term that holds the swept slot.
    unsigned varying = 0;
    const double* moments = nullptr;
    const Lanes* factors = nullptr;
    std::size_t value_count = 0;
    std::array<double, most_terms> odds{};
    std::array<double, most_terms> faintness{};
    double prior_squares = 0;
    double freedom = 0;
    double normaliser = 0;
};

[[gnu::always_inline]] inline void build_systems(const SweepTask& task, std::size_t terms, std::size_t first_lane,
                                                 Block* system) {
    const auto stride = triangle(terms + 1);
    for (std::size_t i = 0; i <= terms; ++i) {
        for (std::size_t j = 0; j <= i; ++j) {
            const auto power = ((task.varying >> i) & 1U) + ((task.varying >> j) & 1U);
            alignas(64) Block sum = {};
            double fixed = 0;
            for (std::size_t value = 0; value < task.value_count; ++value) {
                const double moment = task.moments[(value * stride) + entry(i, j)];
                const double* factors = task.factors[value].data() + first_lane;
                if (power == 0) {
                    fixed += moment;
                } else if (power == 1) {  // NOLINT(bugprone-branch-clone): it cannot see into OpenMP loops
#pragma omp simd
                    for (std::size_t lane = 0; lane < block_width; ++lane) {
                        sum[lane] += moment * factors[lane];
                    }
                } else {
#pragma omp simd
                    for (std::size_t lane = 0; lane < block_width; ++lane) {
                        sum[lane] += moment * factors[lane] * factors[lane];
                    }
                }
            }
            double* target = system[entry(i, j)];
#pragma omp simd
            for (std::size_t lane = 0; lane < block_width; ++lane) {
                target[lane] = sum[lane] + fixed;
            }
        }
    }
}

/// Goodnight's sweep operator. After all terms, the last row holds the coefficients and the residual sum of squares,
/// and the rest the negated inverse.
[[gnu::always_inline]] inline void eliminate(std::size_t size, std::size_t pivot, Block* system) {
    alignas(64) Block scaled[most_terms + 1];
    alignas(64) Block inverse;
    double* diagonal = system[entry(pivot, pivot)];
#pragma omp simd
    for (std::size_t lane = 0; lane < block_width; ++lane) {
        inverse[lane] = 1 / diagonal[lane];
    }
#pragma GCC unroll 5
    for (std::size_t i = 0; i < size; ++i) {
        const double* row = system[entry(i, pivot)];
#pragma omp simd
        for (std::size_t lane = 0; lane < block_width; ++lane) {
            scaled[i][lane] = row[lane] * inverse[lane];
        }
#pragma GCC unroll 5
        for (std::size_t j = 0; j <= i && i != pivot; ++j) {
            if (j != pivot) {
                double* target = system[entry(i, j)];
#pragma omp simd
                for (std::size_t lane = 0; lane < block_width; ++lane) {
                    target[lane] -= row[lane] * scaled[j][lane];
                }
            }
        }
    }
#pragma GCC unroll 5
    for (std::size_t i = 0; i < size; ++i) {
        double* row = system[entry(i, pivot)];
        const double* source = i == pivot ? inverse : scaled[i];
        const double sign = i == pivot ? -1 : 1;
#pragma omp simd
        for (std::size_t lane = 0; lane < block_width; ++lane) {
            row[lane] = sign * source[lane];
        }
    }
}

/// Where the number of terms is fixed, the loops over them unroll. 0 stands for any number.
template <std::size_t FixedTerms>
SCALESCOUT_VECTOR_VERSIONS void score_block(const SweepTask& task, std::size_t first_lane, double* scores) {
    const auto terms = FixedTerms > 0 ? FixedTerms : task.terms;
    alignas(64) Block system[triangle(most_terms + 1)];
    alignas(64) Block pivots[most_terms];
    alignas(64) Block least_pivots[most_terms];
    build_systems(task, terms, first_lane, system);
#pragma GCC unroll 5
    for (std::size_t term = 0; term < terms; ++term) {
        const double* diagonal = system[entry(term, term)];
#pragma omp simd
        for (std::size_t lane = 0; lane < block_width; ++lane) {
            least_pivots[term][lane] = 1e-10 * diagonal[lane];
        }
    }
#pragma GCC unroll 5
    for (std::size_t term = 0; term < terms; ++term) {
        const double* diagonal = system[entry(term, term)];
#pragma omp simd
        for (std::size_t lane = 0; lane < block_width; ++lane) {
            pivots[term][lane] = diagonal[lane] > least_pivots[term][lane] ? diagonal[lane] : 0.0;
        }
        eliminate(terms + 1, term, system);
    }

    alignas(64) Block squares;
    alignas(64) Block volume;
    alignas(64) Block signs;
    const double* residuals = system[entry(terms, terms)];
    const double prior_squares = task.prior_squares;
#pragma omp simd
    for (std::size_t lane = 0; lane < block_width; ++lane) {
        squares[lane] = prior_squares + std::abs(residuals[lane]);
        volume[lane] = 1;
        signs[lane] = 1;
    }
    const double per_freedom = 1 / task.freedom;
#pragma GCC unroll 5
    for (std::size_t term = 0; term < terms; ++term) {
        const double* coefficients = system[entry(terms, term)];
        const double* diagonal = system[entry(term, term)];
        const double odds = task.odds[term];
        const double faint = task.faintness[term];
#pragma omp simd
        for (std::size_t lane = 0; lane < block_width; ++lane) {
            const double variance = -diagonal[lane] * squares[lane] * per_freedom;
            volume[lane] *= pivots[term][lane] * smoothed_square(coefficients[lane], variance);
            signs[lane] *=
                sign_mass(coefficients[lane], variance, odds) * visibility(coefficients[lane], variance, faint);
        }
    }
    const double normaliser = task.normaliser;
    const double freedom = task.freedom;
#pragma omp simd
    for (std::size_t lane = 0; lane < block_width; ++lane) {
        const double penalty = volume[lane] / (signs[lane] * signs[lane]);
        const double score = normaliser - (0.5 * ((freedom * lane_log(squares[lane])) + lane_log(penalty)));
        const double finite = penalty + squares[lane] < 1e300 ? score : -HUGE_VAL;
        scores[lane] = penalty > 1e-300 ? finite : -HUGE_VAL;
    }
}

SCALESCOUT_VECTOR_VERSIONS double fill_odds(const double* evidence, const double* log_priors, std::size_t lanes,
                                            double* odds) {
    double greatest = -HUGE_VAL;
#pragma omp simd reduction(max : greatest)
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        odds[lane] = evidence[lane] + log_priors[lane];
        greatest = odds[lane] > greatest ? odds[lane] : greatest;
    }
    double total = 0;
#pragma omp simd reduction(+ : total)
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const double lag = odds[lane] - greatest;
        odds[lane] = lag > -9 ? lane_exp(lag) : 0.0;
        total += odds[lane];
    }
    return total;
}

}  // namespace

double posterior_odds(const Lanes& evidence, const FactorTable& table, Lanes& odds) {
    return fill_odds(evidence.data(), table.log_priors.data(), table.choices.size(), odds.data());
}

Sweeper::Sweeper(const Observations& observations, const Likelihood& likelihood)
    : observations_(observations), likelihood_(likelihood), root_weights_(observations.size()) {
    for (std::size_t point = 0; point < observations.size(); ++point) {
        root_weights_[point] = std::sqrt(observations.weight(point));
    }
}

void Sweeper::fill_columns(const Hypothesis& hypothesis, std::size_t left_out) {
    const auto count = observations_.size();
    const std::size_t width = hypothesis.term_count + 1;
    columns_.resize(count * width);
    for (std::size_t point = 0; point < count; ++point) {
        std::fill_n(&columns_[point * width], width - 1, root_weights_[point]);
        columns_[(point * width) + width - 1] = root_weights_[point] * observations_.means[point];
    }
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        if (slot == left_out) {
            continue;
        }
        const auto& axis = observations_.axes[hypothesis.slots[slot].axis];
        factor_values_.resize(axis.values.size());
        for (std::size_t value = 0; value < axis.values.size(); ++value) {
            factor_values_[value] = hypothesis.slots[slot].value(axis.values[value], axis.logs[value]);
        }
        for (std::size_t term = 0; term < hypothesis.term_count; ++term) {
            if (holds(hypothesis.terms[term], slot)) {
                for (std::size_t point = 0; point < count; ++point) {
                    columns_[(point * width) + term] *= factor_values_[axis.places[point]];
                }
            }
        }
    }
}

void Sweeper::sum_by_value(const Axis& axis, std::size_t column_count) {
    moments_.assign(axis.values.size() * triangle(column_count), 0);
    const double* row = columns_.data();
    for (const auto place : axis.places) {
        double* sum = &moments_[place * triangle(column_count)];
        for (std::size_t i = 0; i < column_count; ++i) {
            const double left = row[i];
            for (std::size_t j = 0; j <= i; ++j) {
                *sum++ += left * row[j];
            }
        }
        row += column_count;
    }
}

void Sweeper::sweep(const Hypothesis& hypothesis, std::size_t slot, const FactorTable& table, Lanes& scores) {
    const std::size_t terms = hypothesis.term_count;
    if (static_cast<double>(terms) > likelihood_.points) {
        scores.fill(-INFINITY);
        return;
    }
    while (normalisers_.size() <= terms) {
        normalisers_.push_back(likelihood_.normaliser(normalisers_.size()));
    }
    const auto& axis = observations_.axes[hypothesis.slots[slot].axis];
    fill_columns(hypothesis, slot);
    sum_by_value(axis, terms + 1);

    SweepTask task{.terms = terms,
                   .moments = moments_.data(),
                   .factors = table.values.data(),
                   .value_count = axis.values.size(),
                   .prior_squares = likelihood_.noise.squares,
                   .freedom = likelihood_.freedom(terms),
                   .normaliser = normalisers_[terms]};
    for (std::size_t term = 0; term < terms; ++term) {
        task.varying |= holds(hypothesis.terms[term], slot) ? 1U << term : 0;
        task.odds[term] = negative_odds(hypothesis.terms[term] == 0, observations_.positive);
        task.faintness[term] = faintness(hypothesis.terms[term] == 0);
    }
    constexpr std::array kernels{score_block<0>, score_block<1>, score_block<2>, score_block<3>, score_block<4>};
    const auto kernel = kernels[terms < kernels.size() ? terms : 0];
    for (std::size_t first = 0; first < table.choices.size(); first += block_width) {
        kernel(task, first, &scores[first]);
    }
}

}  // namespace scalescout::modeler
