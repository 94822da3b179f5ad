#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "agent/strategies/baselines/matern_process.hpp"
#include "agent/strategies/baselines/rules.hpp"

namespace scalescout::agent::baselines {
namespace {

constexpr int process_line_repetitions = 2;
constexpr int process_most_repetitions = 5;
constexpr std::size_t process_most_candidates = 2048;
/// The kernel's shape is fitted to this many points, spread over the measured ones.
constexpr std::size_t points_for_shape = 40;

/// The times measured at each candidate.
using Timings = std::map<std::size_t, std::vector<double>>;

Timings timings_of(const Ledger& ledger) {
    Timings timings;
    for (const auto& execution : ledger.executions) {
        if (execution.status == Status::ok && execution.candidate && execution.seconds.value_or(0) > 0) {
            timings[*execution.candidate].push_back(*execution.seconds);
        }
    }
    return timings;
}

double mean_time(const std::vector<double>& times) {
    return Eigen::Map<const Eigen::ArrayXd>(times.data(), std::ssize(times)).mean();
}

/// The mean range of a point's repetitions, in percent.
double spread_in_percent(const Timings& timings) {
    double sum = 0;
    int count = 0;
    for (const auto& [candidate, times] : timings) {
        const auto [least, most] = std::ranges::minmax(times);
        sum += 100 * (most - least) / mean_time(times);
        count += times.size() > 1 ? 1 : 0;
    }
    return sum / std::max(count, 1);
}

Eigen::MatrixXf unit_places(const RoundBuilder& builder, const std::vector<std::size_t>& candidates) {
    const auto& values = builder.study().values;
    Eigen::MatrixXf places(std::ssize(candidates), std::ssize(values));
    for (Eigen::Index row = 0; row < places.rows(); ++row) {
        for (Eigen::Index axis = 0; axis < places.cols(); ++axis) {
            const auto last = std::max<std::size_t>(values[axis].size() - 1, 1);
            places(row, axis) = static_cast<float>(builder.steps(candidates[row])[axis]) / static_cast<float>(last);
        }
    }
    return places;
}

MaternProcess::Shape shape_for(const RoundBuilder& builder, const Timings& timings) {
    const std::size_t stride = 1 + (timings.size() / (points_for_shape + 1));
    std::vector<std::size_t> chosen;
    std::vector<double> values;
    std::size_t seen = 0;
    for (const auto& [candidate, times] : timings) {
        if (seen++ % stride == 0) {
            chosen.push_back(candidate);
            values.push_back(std::log(mean_time(times)));
        }
    }
    return MaternProcess::most_likely_shape(unit_places(builder, chosen),
                                            Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values)));
}

/// The process after the points that have runs, the most telling first.
MaternProcess process_over(const RoundBuilder& builder, const std::vector<std::size_t>& pool, const Timings& timings) {
    MaternProcess process(unit_places(builder, pool), shape_for(builder, timings));
    std::vector<Eigen::Index> known;
    for (Eigen::Index place = 0; place < std::ssize(pool); ++place) {
        if (builder.repetitions(pool[place]) > 0) {
            known.push_back(place);
        }
    }
    while (!known.empty()) {
        std::iter_swap(std::ranges::max_element(known, {}, [&](auto place) { return process.variance(place); }),
                       known.end() - 1);
        process.observe(known.back());
        known.pop_back();
    }
    return process;
}

void buy_by_process(RoundBuilder& builder) {
    const auto timings = timings_of(builder.ledger());
    const bool can_wait = builder.request().rounds_left > 1;
    if (builder.full() || (timings.empty() && !builder.empty() && can_wait)) {
        return;
    }
    const auto open = [&](std::size_t candidate) {
        return builder.fits(candidate) && builder.repetitions(candidate) < process_most_repetitions;
    };
    std::vector<std::size_t> pool;
    for (const auto candidate : builder.by_cost()) {
        if (builder.repetitions(candidate) > 0 || (open(candidate) && pool.size() < process_most_candidates)) {
            pool.push_back(candidate);
        }
    }
    if (std::ranges::none_of(pool, open)) {
        return;
    }
    auto process = process_over(builder, pool, timings);
    std::vector<double> weights(process_most_repetitions);
    const double spread = spread_in_percent(timings);
    for (int made = 0; made < process_most_repetitions; ++made) {
        weights[made] = std::max(std::exp2(made / 2.0) - std::tanh((spread / 4) - 2.5), 1e-12);
    }
    constexpr double closed = std::numeric_limits<double>::infinity();
    Eigen::ArrayXd scores(std::ssize(pool));
    const auto rescore = [&](Eigen::Index first, Eigen::Index end) {
        for (auto place = first; place < end; ++place) {
            const double ratio = builder.cost(pool[place]) / process.variance(place);
            scores[place] = open(pool[place]) ? ratio * ratio * weights[builder.repetitions(pool[place])] : closed;
        }
    };
    rescore(0, scores.size());
    // While the shape rests on few points, the round ends in time to fit it again.
    std::size_t new_points = can_wait && timings.size() < points_for_shape ? points_for_shape : pool.size() + 1;
    for (Eigen::Index best = 0; !builder.full() && new_points > 0 && scores.minCoeff(&best) < closed;) {
        const auto shared = process.shared();
        if (builder.add(pool[best], "the most uncertain for its cost") && builder.repetitions(pool[best]) == 1) {
            process.observe(best);
            --new_points;
        }
        if (process.shared() > shared) {
            rescore(0, scores.size());
        } else {
            rescore(best, best + 1);
        }
    }
}

}  // namespace

void gaussian_process(RoundBuilder& builder) {
    buy_lines(builder, process_line_repetitions);
    buy_by_process(builder);
}

void hybrid(RoundBuilder& builder) {
    const auto lines = buy_lines(builder, process_line_repetitions);
    std::size_t wanted = 2 * builder.study().parameters.size();
    for (const auto candidate : builder.by_cost()) {
        if (wanted > 0 && std::ranges::count(lines, candidate) == 0) {
            builder.top_up(candidate, usual_repetitions, "the cheapest point beside the lines");
            --wanted;
        }
    }
    buy_by_process(builder);
}

}  // namespace scalescout::agent::baselines
