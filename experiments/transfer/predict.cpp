#include "experiments/transfer/predict.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "experiments/transfer/ratio_process.hpp"
#include "experiments/transfer/sampling.hpp"

namespace scalescout::transfer {
namespace {

constexpr std::size_t validation_folds = 5;
/// Twenty samples cannot tell near rivals apart, so up to this many, within this factor of the best, are averaged.
constexpr std::size_t most_blended = 3;
constexpr double near_rival = 1.5;
/// With fewer samples of an application, a learner that wins the cross-validation may have won it on the others.
constexpr std::size_t least_to_choose = 20;
/// In the features' scale, where this is about the distance between two runs that have nothing to do with each other.
constexpr double unlike_distance = 1;
/// More bridged runs than this cost time and add nothing: they all come from the same few samples.
constexpr std::size_t most_bridged = 100;

/// Each learner's mean absolute error on the samples, while their group was held out. NaN if the groups are too few.
Eigen::VectorXd cross_validate(const Design& design, const Examples& examples, const PredictOptions& options) {
    std::vector<std::size_t> groups(examples.rows.size());
    std::ranges::transform(examples.rows, groups.begin(), [&](Eigen::Index row) { return design.groups[row]; });
    if (std::set(groups.begin(), groups.end()).size() < least_groups) {
        return Eigen::VectorXd::Constant(std::ssize(options.learners), NAN);
    }
    const auto folds = deal_folds(groups, validation_folds, Random(options.seed));
    Eigen::VectorXd errors = Eigen::VectorXd::Zero(std::ssize(options.learners));
    for (const auto fold : std::set(folds.begin(), folds.end())) {
        Rows seen;
        Rows held_out;
        for (Eigen::Index sample = 0; sample < std::ssize(folds); ++sample) {
            (folds[sample] == fold ? held_out : seen).push_back(sample);
        }
        const Examples training{rows_at(examples.rows, seen), examples.log_ratios(seen)};
        for (Eigen::Index learner = 0; learner < errors.size(); ++learner) {
            const auto guesses =
                options.learners[learner].predict(design, training, rows_at(examples.rows, held_out), options.seed);
            errors[learner] += (guesses - examples.log_ratios(held_out)).lpNorm<1>();
        }
    }
    return errors / static_cast<double>(folds.size());
}

Rows best_learners(const Eigen::VectorXd& errors) {
    auto order = all_rows(errors.size());
    std::ranges::stable_sort(order, {}, [&](Eigen::Index learner) { return errors[learner]; });
    order.resize(std::min(order.size(), most_blended));
    const double limit = near_rival * errors[order.front()];
    std::erase_if(order, [&](Eigen::Index learner) { return errors[learner] > limit; });
    return order;
}

/// Puts the average of the best learners in the place of the process's log ratios, for the runs that they may take.
std::vector<Score> hand_to_learners(const Design& design, const Examples& examples, const Rows& runs,
                                    const PredictOptions& options, Eigen::VectorXd& log_ratios) {
    const bool is_forced = options.learners.size() == 1;
    Eigen::VectorXd errors = Eigen::VectorXd::Constant(std::ssize(options.learners), NAN);
    if (options.always_score || (!is_forced && !runs.empty())) {
        errors = cross_validate(design, examples, options);
    }
    const auto used = is_forced ? Rows{0} : runs.empty() || errors.hasNaN() ? Rows{} : best_learners(errors);
    const bool takes_all = !used.empty() && runs.size() + examples.rows.size() == design.keys.size();
    Eigen::VectorXd sum = Eigen::VectorXd::Zero(std::ssize(runs));
    std::vector<Score> scores;
    for (Eigen::Index index = 0; index < errors.size(); ++index) {
        const auto& learner = options.learners[index];
        const bool is_used = std::ranges::count(used, index) > 0;
        scores.push_back({learner.name, errors[index], is_used || (learner.name == process_name && !takes_all)});
        if (is_used && !runs.empty()) {
            sum += learner.name == process_name ? Eigen::VectorXd(log_ratios(runs))
                                                : learner.predict(design, examples, runs, options.seed);
        }
    }
    if (!used.empty()) {
        log_ratios(runs) = sum / static_cast<double>(used.size());
    }
    return scores;
}

}  // namespace

void Samples::add(Eigen::Index row, double log_time, double doubt) {
    rows.push_back(row);
    log_times.push_back(log_time);
    doubts.push_back(doubt);
}

Samples samples_of(const Design& design, const Platform& target) {
    Samples samples;
    const auto runs = positions_in(target.keys, design.keys);
    for (Eigen::Index row = 0; row < std::ssize(runs); ++row) {
        if (runs[row] >= 0) {
            samples.add(row, target.log_times[runs[row]]);
        }
    }
    return samples;
}

Predicted predict(const Design& design, const Samples& samples, const PredictOptions& options) {
    const auto rows = all_rows(design.baseline.size());
    const Examples examples{samples.rows, Eigen::VectorXd::Map(samples.log_times.data(), std::ssize(samples.rows)) -
                                              design.baseline(samples.rows)};
    const auto nearest = nearest_among(design.features, rows, samples.rows);
    std::vector<std::size_t> sampled(design.application_names.size());
    std::ranges::for_each(samples.rows, [&](Eigen::Index row) { ++sampled[design.applications[row]]; });
    Predicted predicted;
    Rows for_learners;
    const std::set known(samples.rows.begin(), samples.rows.end());
    for (const auto row : rows) {
        if (known.contains(row)) {
            continue;
        }
        const auto own = sampled[design.applications[row]];
        const bool is_unlike = own == 0 || nearest.distance[row] > unlike_distance;
        if (is_unlike) {
            predicted.unlike.push_back(row);
        }
        if (options.learners.size() == 1 || (!is_unlike && own >= least_to_choose)) {
            for_learners.push_back(row);
        }
    }
    const auto process = ratio_process(design, examples, rows, options.seed);
    Eigen::VectorXd log_ratios = process.means.rowwise().mean();
    predicted.scores = hand_to_learners(design, examples, for_learners, options, log_ratios);
    predicted.log_times = design.baseline + log_ratios;
    predicted.half_widths = process.half_widths(log_ratios, options.level);
    for (const auto row : rows) {
        predicted.half_widths[row] = std::hypot(predicted.half_widths[row], samples.doubts[nearest.position[row]]);
    }
    for (std::size_t sample = 0; sample < samples.rows.size(); ++sample) {
        predicted.log_times[samples.rows[sample]] = samples.log_times[sample];
        predicted.half_widths[samples.rows[sample]] = samples.doubts[sample];
    }
    return predicted;
}

Samples samples_over_bridge(const Design& design, const Design& bridge, const Platform& target,
                            const PredictOptions& options) {
    const auto far_end = samples_of(bridge, target);
    if (far_end.rows.empty()) {
        throw InputError(
            fmt::format("the bridge has no run in common with {}. Make a few of its runs there", target.name));
    }
    const auto on_bridge = positions_in(bridge.keys, design.keys);
    auto shared = all_rows(design.baseline.size());
    std::erase_if(shared, [&](Eigen::Index row) { return on_bridge[row] < 0; });
    if (shared.empty()) {
        throw InputError("the bridge has no run in common with the sources. It needs runs of both of its ends");
    }
    const auto predicted = predict(bridge, far_end, options);
    auto samples = samples_of(design, target);
    for (const auto row : representatives(design.features, shared, samples.rows, most_bridged)) {
        samples.add(row, predicted.log_times[on_bridge[row]], predicted.half_widths[on_bridge[row]]);
    }
    return samples;
}

}  // namespace scalescout::transfer
