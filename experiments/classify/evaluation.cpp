#include "experiments/classify/evaluation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.hpp"
#include "experiments/learners/trees.hpp"

namespace scalescout::tuning {
namespace {

constexpr std::array method_names{"network", "boosted trees", "majority class"};

std::vector<int> labels_of(const Changes& changes, const std::vector<std::size_t>& rows) {
    std::vector<int> labels(rows.size());
    std::ranges::transform(rows, labels.begin(), [&](std::size_t row) { return speedup_class(changes.speedups[row]); });
    return labels;
}

std::vector<int> likeliest_classes(const Eigen::MatrixXd& probabilities) {
    std::vector<int> classes(probabilities.rows());
    for (Eigen::Index row = 0; row < probabilities.rows(); ++row) {
        probabilities.row(row).maxCoeff(&classes[row]);
    }
    return classes;
}

/// Draws in the tail of counts and sizes, which span orders of magnitude. Values near 0 stay as they are.
Eigen::MatrixXd network_inputs(const Changes& changes, const std::vector<std::size_t>& rows) {
    return changes.features(rows, Eigen::all).unaryExpr([](double value) { return std::asinh(value); });
}

std::vector<int> ask_network(const Changes& changes, const Fold& fold, learners::NetworkOptions setting,
                             std::uint64_t seed) {
    setting.seed = seed;
    const auto network = learners::train_network_classifier(network_inputs(changes, fold.train),
                                                            labels_of(changes, fold.train), class_count, setting);
    return likeliest_classes(network(network_inputs(changes, fold.test)));
}

std::vector<int> ask_trees(const Changes& changes, const Fold& fold, std::uint64_t seed) {
    const auto trees = learners::train_tree_classifier(changes.features(fold.train, Eigen::all),
                                                       labels_of(changes, fold.train), class_count, {.seed = seed});
    return likeliest_classes(trees(changes.features(fold.test, Eigen::all)));
}

std::vector<int> ask_majority(const Changes& changes, const Fold& fold) {
    std::array<std::size_t, class_count> counts{};
    for (const int label : labels_of(changes, fold.train)) {
        ++counts.at(label);
    }
    return std::vector<int>(fold.test.size(), static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
}

double validate_setting(const Changes& changes, const Fold& fold, const learners::NetworkOptions& setting,
                        Random random) {
    const Fold inner = hold_out(changes, fold.train, random.substream(0));
    const auto predicted = ask_network(changes, inner, setting, random.bits());
    const auto labels = labels_of(changes, inner.test);
    return std::inner_product(labels.begin(), labels.end(), predicted.begin(), 0.0, std::plus{}, std::equal_to{}) /
           static_cast<double>(labels.size());
}

/// The ratio of two sums over groups, with the interval that its linearisation gives.
experiments::Estimate estimate_accuracy(const Eigen::ArrayXd& hits, const Eigen::ArrayXd& sizes) {
    const double accuracy = hits.sum() / sizes.sum();
    const Eigen::ArrayXd linearised = accuracy + (hits - accuracy * sizes) / sizes.mean();
    const auto estimate = experiments::estimate_mean({linearised.data(), static_cast<std::size_t>(linearised.size())});
    return {accuracy, std::max(estimate.low, 0.0), std::min(estimate.high, 1.0)};
}

SplitResult cross_validate(const Changes& changes, const std::vector<Fold>& folds,
                           const std::vector<learners::NetworkOptions>& settings, const Random& random) {
    Eigen::MatrixXd validation = Eigen::MatrixXd::Constant(std::ssize(folds), std::ssize(settings), NAN);
    std::vector<Eigen::Index> chosen(folds.size(), 0);
    std::vector predicted(method_names.size(), std::vector<int>(changes.size()));
    analysis::for_each_index(folds.size(), [&](std::size_t index) {
        const Fold& fold = folds[index];
        Random own = random.substream(index);
        if (settings.size() > 1) {
            auto accuracies = validation.row(static_cast<Eigen::Index>(index));
            for (Eigen::Index setting = 0; setting < accuracies.size(); ++setting) {
                accuracies[setting] = validate_setting(changes, fold, settings[setting], own);
            }
            accuracies.maxCoeff(&chosen[index]);
        }
        const std::uint64_t seed = own.bits();
        const std::array answers{ask_network(changes, fold, settings[chosen[index]], seed),
                                 ask_trees(changes, fold, seed), ask_majority(changes, fold)};
        for (std::size_t method = 0; method < answers.size(); ++method) {
            for (std::size_t place = 0; place < fold.test.size(); ++place) {
                predicted[method][fold.test[place]] = answers.at(method)[place];
            }
        }
    });

    SplitResult result{.folds = folds.size()};
    for (std::size_t method = 0; method < method_names.size(); ++method) {
        result.scores.push_back(score_predictions(changes, predicted[method]));
        result.scores.back().method = method_names.at(method);
    }
    for (Eigen::Index setting = 0; setting < validation.cols(); ++setting) {
        result.sweep.push_back({settings[setting], validation.col(setting).mean(),
                                static_cast<std::size_t>(std::ranges::count(chosen, setting))});
    }
    return result;
}

}  // namespace

Score score_predictions(const Changes& changes, std::span<const int> predicted) {
    Score score;
    Eigen::ArrayXd hits = Eigen::ArrayXd::Zero(static_cast<Eigen::Index>(changes.group_count()));
    Eigen::ArrayXd sizes = hits;
    std::vector<double> clear_hits;
    for (std::size_t row = 0; row < changes.size(); ++row) {
        const double speedup = changes.speedups[row];
        const double hit = speedup_class(speedup) == predicted[row] ? 1 : 0;
        ++score.confusion.at(speedup_class(speedup)).at(predicted[row]);
        hits[static_cast<Eigen::Index>(changes.groups[row])] += hit;
        sizes[static_cast<Eigen::Index>(changes.groups[row])] += 1;
        if (speedup_class(speedup * clear_margin) == speedup_class(speedup / clear_margin)) {
            clear_hits.push_back(hit);
        }
    }
    std::vector<double> recalls;
    for (int label = 0; label < class_count; ++label) {
        const auto& counts = score.confusion.at(label);
        if (const double total = std::accumulate(counts.begin(), counts.end(), 0.0); total > 0) {
            recalls.push_back(static_cast<double>(counts.at(label)) / total);
        }
    }
    score.accuracy = estimate_accuracy(hits, sizes);
    score.balanced_accuracy = experiments::mean_of(recalls);
    score.clear_accuracy = experiments::mean_of(clear_hits);
    return score;
}

std::vector<SplitResult> evaluate_splits(const Changes& changes, std::span<const SplitKind> kinds,
                                         const ClassifyOptions& options) {
    const auto stream = [&](SplitKind kind) {
        return Random(options.seed).substream(static_cast<std::uint64_t>(kind));
    };
    std::vector<std::vector<Fold>> folds;
    std::size_t total = 0;
    for (const auto kind : kinds) {
        total += folds.emplace_back(make_folds(changes, kind, options.folds, stream(kind))).size();
    }
    std::vector<SplitResult> results;
    std::size_t done = 0;
    for (const auto kind : kinds) {
        if (options.progress) {
            options.progress(done, total);
        }
        results.push_back(cross_validate(changes, folds[results.size()], options.settings, stream(kind)));
        results.back().kind = kind;
        done += results.back().folds;
    }
    return results;
}

}  // namespace scalescout::tuning
