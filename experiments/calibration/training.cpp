// Each number of a prior is its start plus four changes: one that all contexts and kinds share, one for its kind, one
// for its context, and one of its own. Each has a Gaussian penalty, so that what few data sets show leans on the rest.

#include "experiments/calibration/training.hpp"

#include <ATen/ATen.h>
#include <torch/optim/adam.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <numbers>
#include <numeric>

#include "base/torch_thread.hpp"
#include "experiments/calibration/starting_prior.hpp"

namespace scalescout::calibration {
namespace {

using at::Tensor;

constexpr std::size_t batch_size = 40;
constexpr double learning_rate = 0.025;
constexpr double shared_penalty = 2e-4;
constexpr double kind_penalty = 1e-3;
constexpr double context_penalty = 3e-3;
constexpr double own_penalty = 2e-2;
constexpr double greatest_gradient = 1;
/// The share of the steps over which the rate rises, and that after which series learn from each other.
constexpr double warm_up = 0.05;
constexpr double siblings_from = 0.45;

constexpr std::int64_t contexts = modeler::context_names.size();
constexpr std::int64_t number_count = modeler::PriorNumbers{}.size();
constexpr std::int64_t row_length = modeler::kind_count;
constexpr std::int64_t by_kind_count = offsetof(modeler::Prior, law_log_odds) / sizeof(double);
constexpr std::int64_t positive_count = offsetof(modeler::Prior, drifts) / sizeof(double);

Tensor tensor_of(Priors priors) {
    return at::from_blob(priors.data(), {contexts, number_count}, at::kDouble).clone();
}

Tensor tensor_of(modeler::Prior prior) {
    return at::from_blob(&prior, {1, number_count}, at::kDouble).clone();
}

Priors priors_of(const Tensor& numbers) {
    Priors priors;
    at::from_blob(priors.data(), numbers.sizes(), at::kDouble).copy_(numbers.detach());
    return priors;
}

}  // namespace

Priors train_priors(std::span<const TrainingSet> sets, std::size_t steps, std::uint64_t seed) {
    const OneTorchThread one_thread;
    Random random(seed);
    const auto start = tensor_of(starting_prior(random.substream(0)));
    const auto scales = tensor_of(prior_scales());
    const auto is_positive = at::arange(number_count) < positive_count;
    // The first kind is the law itself, and shares nothing with the others.
    const auto places = at::arange(number_count);
    const auto rows =
        at::where((places < by_kind_count) & (places % row_length > 0), places - (places % row_length) + 1, places);
    const std::array penalties{shared_penalty, kind_penalty, context_penalty, own_penalty};
    std::vector<Tensor> changes;
    for (const std::int64_t count : {std::int64_t{1}, std::int64_t{1}, contexts, contexts}) {
        changes.push_back(at::zeros({count, number_count}, at::kDouble).requires_grad_());
    }
    const auto numbers = [&] {
        const auto change = scales * ((changes[0] + changes[2]).index_select(1, rows) + changes[1] + changes[3]);
        return at::where(is_positive, start * change.exp(), start + change);
    };
    torch::optim::Adam adam(changes, torch::optim::AdamOptions().betas({0.9, 0.99}).eps(1e-4));

    std::vector<double> bounds(sets.size());
    std::transform_inclusive_scan(sets.begin(), sets.end(), bounds.begin(), std::plus{},
                                  [](const TrainingSet& set) { return set.weight; });
    // Worked out once, when a group is first drawn: doing so at each step would cost as many times more as it has
    // series.
    std::map<const ExampleGroup*, std::vector<modeler::SiblingSupport>> supports;
    std::vector<BatchEntry> batch(batch_size);
    for (std::size_t step = 0; step < steps; ++step) {
        const double progress = static_cast<double>(step + 1) / static_cast<double>(steps + 1);
        const auto current = numbers();
        const modeler::Calibration calibration{priors_of(current)};
        for (auto& entry : batch) {
            const auto& set = sets[std::ranges::upper_bound(bounds, random.uniform() * bounds.back()) - bounds.begin()];
            const auto& group = set.groups[random.below(set.groups.size())];
            const auto member = random.below(group.size());
            entry = {&group[member]};
            if (progress > siblings_from) {
                auto& known = supports[&group];
                if (known.empty()) {
                    known = support_within(group, calibration);
                }
                entry.support = &known[member];
            }
        }
        auto gradient = tensor_of(log_score(batch, calibration.priors).gradient);
        adam.zero_grad();
        current.backward(gradient);
        // One wild example must not throw the numbers far.
        const double clipping = std::min(1.0, greatest_gradient / changes.back().grad().norm().item<double>());
        for (std::size_t level = 0; level < changes.size(); ++level) {
            changes[level].grad().mul_(clipping).add_(changes[level].detach(), penalties[level]);
        }
        const double rate =
            learning_rate * std::min(progress / warm_up, (1 + std::cos(std::numbers::pi * progress)) / 2);
        adam.param_groups()[0].options().set_lr(rate);
        adam.step();
    }
    return priors_of(numbers());
}

}  // namespace scalescout::calibration
