// Each member of the gate minimises, over backtests with the error e and the distance d,
//
//     ( |e| + regret * max(|e| - |ruler's e| - margin, 0) + interval score / 10 ) / sqrt(d)  +  cross-entropy of the
//     trust.
//
// The regret keeps it from being far off where a ruler is not. The cross-entropy asks for trust in the formulas on
// synthetic series and for none on real ones, which the error alone learns too slowly. The settings were chosen by the
// cross-validated table.

#include "experiments/calibration/gate_training.hpp"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <torch/optim/adamw.h>

#include <algorithm>
#include <numbers>

#include "experiments/learners/one_thread.hpp"

namespace scalescout::calibration {
namespace {

using at::Tensor;
using modeler::Gate;

constexpr std::size_t batch_size = 320;
constexpr double peak_rate = 0.006;
constexpr double warm_up_share = 0.1;
constexpr double weight_decay = 0.5;
/// In standard deviations. Few repositories stand behind many examples, so the inputs are blurred; less so those on the
/// formulas' fit, for which synthetic examples abound.
constexpr double input_noise = 1.1;
constexpr double fit_input_noise = 0.3;
constexpr double regret = 6;
constexpr double regret_margin = 0.5;
constexpr double interval_share = 0.1;
constexpr double trust_share = 0.12;
/// The table takes a geometric mean over data sets, so the error of an easy set counts more, by this power.
constexpr double ease_power = 0.75;
/// No one example counts for more than this error, or this interval score.
constexpr double greatest_error = 4;
constexpr double greatest_score = 40;
/// Synthetic errors count this much more while they are small, and ever less beyond these sizes.
constexpr double synthetic_gain = 2;
constexpr double synthetic_error_scale = 0.2;
constexpr double synthetic_score_scale = 2;

/// What the loss needs of an example, counted from the edge's level.
enum Fact : std::uint8_t {
    truth,
    noise,
    ruler,
    length,
    edge_lower,
    edge_upper,
    formula,
    formula_lower,
    formula_upper,
    least_trust,
    ease,
    is_synthetic,
    facts
};

std::array<double, facts> facts_of(const Example& example) {
    const auto& [edge, own, trust, legs] = example.extrapolation;
    std::array<double, facts> row{example.truth - edge.median,
                                  modeler::normal_95 * example.doubt,
                                  0,
                                  0,
                                  edge.lower,
                                  edge.upper,
                                  own.median,
                                  own.lower,
                                  own.upper,
                                  trust};
    for (const auto& leg : legs) {
        row[ruler] += leg.candidates.front();
        row[length] += leg.distance;
    }
    return row;
}

double nearness(double distance) {
    return 1 / std::sqrt(std::max(distance, 0.3));
}

/// Draws examples by their weights, as tensors.
class Batches {
public:
    struct Batch {
        /// A row per leg; `owners` are the rows of their examples in `facts`.
        Tensor features, candidates, distances, settled, owners;
        std::vector<Tensor> facts;
    };

    explicit Batches(std::span<const TrainingSet> sets) {
        std::vector<double> difficulties;
        double typical = 0;
        double real_sets = 0;
        for (const auto& set : sets) {
            double weights = 1e-300;
            double errors = 0;
            for (const auto& example : set.examples) {
                const auto row = facts_of(example);
                weights += example.weight;
                errors += example.weight * std::min(std::abs(row[truth] - row[ruler]), 3.0) * nearness(row[length]);
            }
            difficulties.push_back(std::max(errors / weights, 0.03));
            typical += set.synthetic ? 0 : std::log(difficulties.back());
            real_sets += set.synthetic ? 0 : 1;
            for (const auto& example : set.examples) {
                entries_.push_back({&example, difficulties.back(), set.synthetic});
                totals_.push_back((totals_.empty() ? 0 : totals_.back()) + (set.weight * example.weight / weights));
            }
        }
        typical_difficulty_ = std::exp(typical / std::max(real_sets, 1.0));
    }

    [[nodiscard]] Batch draw(std::size_t count, Random& random) const {
        std::vector<float> features;
        std::vector<float> candidates;
        std::vector<float> distances;
        std::vector<float> settled;
        std::vector<std::int64_t> owners;
        std::vector<float> rows;
        for (std::size_t owner = 0; owner < count; ++owner) {
            const auto& entry =
                entries_[std::ranges::lower_bound(totals_, random.uniform() * totals_.back()) - totals_.begin()];
            auto row = facts_of(*entry.example);
            row[ease] = std::pow(typical_difficulty_ / entry.difficulty, ease_power);
            row[is_synthetic] = entry.synthetic ? 1 : 0;
            rows.insert(rows.end(), row.begin(), row.end());
            for (const auto& leg : entry.example->extrapolation.legs) {
                features.insert(features.end(), leg.features.begin(), leg.features.end());
                candidates.insert(candidates.end(), leg.candidates.begin(), leg.candidates.end());
                distances.push_back(static_cast<float>(leg.distance));
                settled.insert(settled.end(),
                               {static_cast<float>(leg.settled_probability), static_cast<float>(leg.settled_change)});
                owners.push_back(static_cast<std::int64_t>(owner));
            }
        }
        const auto legs = std::ssize(owners);
        return {at::tensor(features).view({legs, -1}),
                at::tensor(candidates).view({legs, -1}),
                at::tensor(distances),
                at::tensor(settled).view({legs, 2}),
                at::tensor(owners),
                at::tensor(rows).view({-1, facts}).unbind(1)};
    }

private:
    struct Entry {
        const Example* example;
        double difficulty;
        bool synthetic;
    };
    std::vector<Entry> entries_;
    /// The running sum of their probabilities.
    std::vector<double> totals_;
    double typical_difficulty_ = 1;
};

/// All members at once: each tensor's first dimension.
struct Ensemble {
    Tensor mean, scale;
    /// The weights and the biases of each layer in turn.
    std::vector<Tensor> parameters;

    Ensemble(const Tensor& features, const at::Generator& generator)
        : mean(features.mean(0)), scale(1 / (features.std(0) + 0.01)) {
        for (std::size_t layer = 0; layer + 1 < Gate::widths.size(); ++layer) {
            const auto inputs = static_cast<std::int64_t>(Gate::widths[layer]);
            const auto outputs = static_cast<std::int64_t>(Gate::widths[layer + 1]);
            const double gain = layer + 2 == Gate::widths.size() ? 0.1 : 0.7;
            parameters.push_back(
                (at::randn({Gate::members, inputs, outputs}, generator) * (gain / std::sqrt(inputs))).requires_grad_());
            parameters.push_back(at::zeros({Gate::members, 1, outputs}).requires_grad_());
        }
    }

    [[nodiscard]] Tensor operator()(const Tensor& features, const Tensor& blur) const {
        auto x = (((features - mean) * scale).clamp(-Gate::greatest_input, Gate::greatest_input) + blur)
                     .expand({Gate::members, -1, -1});
        for (std::size_t layer = 0; layer < parameters.size(); layer += 2) {
            x = at::baddbmm(parameters[layer + 1], layer > 0 ? at::silu(x) : x, parameters[layer]);
        }
        return x;
    }
};

/// `modeler::stack` for each member alone and without its margins, and the loss of its result.
Tensor loss_of(const Tensor& output, const Batches::Batch& batch) {
    using namespace modeler::stacking;
    const auto& f = batch.facts;
    const auto& d = batch.distances;
    const auto parts = output.chunk(2, -1);
    const auto heads = parts[0] + (parts[1] * ((d - 1) / (d + 1)).unsqueeze(-1));
    const auto split = heads.split(modeler::candidate_count, -1);
    const auto rest = split[1].unbind(-1);
    const auto head = [&](Gate::Head which) { return rest[which - modeler::candidate_count]; };
    const auto summed = [&](const Tensor& per_leg) {
        return at::zeros({Gate::members, f[truth].size(0)}).index_add(1, batch.owners, per_leg);
    };

    const auto change = (split[0].softmax(-1) * batch.candidates).sum(-1) + (shift_scale * head(Gate::slope_shift) * d);
    const auto stacked = summed(change + (batch.settled.select(1, 0) * (batch.settled.select(1, 1) - change)));
    const auto gated = summed(head(Gate::trust_logit).sigmoid() * d) / f[length];
    const auto trust = at::maximum(gated, f[least_trust]);
    const auto band = f[length] * trust / (1 - trust + 1e-5);
    const auto error = f[truth] - stacked - (trust * at::clamp(f[formula] - stacked, -band, band));
    const auto side = [&](Gate::Head which, Fact edge, Fact own) {
        const auto legs = summed((width_scale * d.pow(width_power) * head(which).exp()).square());
        return (f[edge].square() + legs + (trust * f[own]).square() + f[noise].square()).sqrt();
    };
    const auto lower = side(Gate::log_lower, edge_lower, formula_lower);
    const auto upper = side(Gate::log_upper, edge_upper, formula_upper);
    // The interval is fitted around the median, and does not move it.
    const auto score = lower + upper + (20 * ((error.detach() - upper).relu() + (-error.detach() - lower).relu()));

    const auto size = error.abs().clamp_max(greatest_error);
    const auto real = (f[ease] * (size + (regret * (size - (f[truth] - f[ruler]).abs() - regret_margin).relu()))) +
                      (interval_share * score.clamp_max(greatest_score));
    const auto synthetic = (synthetic_gain * synthetic_error_scale * (error.abs() / synthetic_error_scale).log1p()) +
                           (interval_share * synthetic_score_scale * (score / synthetic_score_scale).log1p());
    const auto which = f[is_synthetic] > 0;
    const auto surprise = -(at::where(which, gated, 1 - gated) + 0.02).log();
    return ((at::where(which, synthetic, real) * f[length].clamp_min(0.3).rsqrt()) + (trust_share * surprise))
        .mean(1)
        .sum();
}

void append(std::vector<float>& numbers, const Tensor& tensor) {
    const auto plain = tensor.detach().contiguous();
    numbers.insert(numbers.end(), plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel());
}

TrainedGate train_here(std::span<const TrainingSet> sets, std::size_t steps, std::uint64_t seed) {
    // libtorch would reset the number of threads at its first use on this one.
    at::internal::lazy_init_num_threads();
    omp_set_num_threads(1);
    const Batches batches(sets);
    Random random(seed);
    const auto generator = at::make_generator<at::CPUGeneratorImpl>(seed);
    std::vector<TrainingSet> real_sets;
    std::ranges::copy_if(sets, std::back_inserter(real_sets), [](const TrainingSet& set) { return !set.synthetic; });
    Ensemble ensemble(Batches(real_sets).draw(32 * batch_size, random).features, generator);
    auto blur = at::full({modeler::feature_count}, input_noise);
    blur.slice(0, modeler::feature_count - modeler::fit_feature_count).fill_(fit_input_noise);

    auto& parameters = ensemble.parameters;
    std::vector<torch::optim::OptimizerParamGroup> groups;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        auto options = std::make_unique<torch::optim::AdamWOptions>();
        options->weight_decay(index % 2 == 0 ? weight_decay : 0);
        groups.emplace_back(std::vector{parameters[index]}, std::move(options));
    }
    torch::optim::AdamW optimiser(groups);
    for (std::size_t step = 0; step < steps; ++step) {
        const double way = static_cast<double>(step + 1) / static_cast<double>(steps);
        for (auto& group : optimiser.param_groups()) {
            group.options().set_lr(peak_rate * std::min(way / warm_up_share, 1.0) *
                                   (1 + std::cos(std::numbers::pi * way)) / 2);
        }
        const auto batch = batches.draw(batch_size, random);
        optimiser.zero_grad();
        loss_of(ensemble(batch.features, blur * at::randn(batch.features.sizes(), generator)), batch).backward();
        optimiser.step();
    }

    const at::NoGradGuard no_gradients;
    TrainedGate trained;
    append(trained.weights, at::cat({ensemble.mean, ensemble.scale}));
    for (std::int64_t member = 0; member < static_cast<std::int64_t>(Gate::members); ++member) {
        for (const auto& parameter : parameters) {
            append(trained.weights, parameter[member]);
        }
    }
    const auto& first = sets.front().examples.front().extrapolation.legs.front().features;
    append(trained.first_output, ensemble(at::tensor(at::ArrayRef<float>(first)).unsqueeze(0), at::zeros({})));
    return trained;
}

}  // namespace

TrainedGate train_gate(std::span<const TrainingSet> sets, std::size_t steps, std::uint64_t seed) {
    return learners::on_one_thread([&] { return train_here(sets, steps, seed); });
}

}  // namespace scalescout::calibration
