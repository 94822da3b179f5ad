// The model of modeler/predictive/ once more, from the regressions on, in a form that libtorch can differentiate. A
// test holds the two equal. The dimensions are example, answer, law and kind.

#include "experiments/calibration/log_score.hpp"

#include <ATen/ATen.h>
#include <torch/csrc/autograd/autograd.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <deque>

#include "experiments/calibration/regression_gradient.hpp"

namespace scalescout::calibration {
namespace {

using at::Tensor;
using modeler::ByKind;
using modeler::Prior;

constexpr std::int64_t kinds = modeler::kind_count;
constexpr double identification_weight = 0.5;
/// On an easy question, a miss beyond the tolerated one costs this much more per factor of e.
constexpr double blunder_weight = 30;
constexpr double tolerated_miss = 0.4;
/// So that an improbable law far away moves the mean miss no more than it would move the median.
constexpr double greatest_counted_miss = 1.5;
/// The log weight of a place that holds no law.
constexpr float absent = -1e4;
/// Keeps a law that overflows finite in single precision.
constexpr double farthest_miss = 100;

/// A tensor of floats that is filled in place.
class Buffer {
public:
    explicit Buffer(at::IntArrayRef shape, float value = 0)
        : tensor(at::full(shape, value)), width_(shape.back()), data_(tensor.data_ptr<float>()) {}

    [[nodiscard]] float* row(std::size_t index) const { return data_ + (index * width_); }

    void set(std::size_t index, const ByKind& values) const {
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            row(index)[kind] = static_cast<float>(std::fmin(values[kind], 1e30));
        }
    }

    Tensor tensor;

private:
    std::size_t width_;
    float* data_;
};

ByKind row_of(const Tensor& gradient, std::size_t index) {
    const float* row = gradient.const_data_ptr<float>() + (index * kinds);
    ByKind values{};
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        values.set(kind, row[kind]);
    }
    return values;
}

struct Batch {
    Batch(std::int64_t size, std::int64_t answers, std::int64_t laws)
        : squares({size, laws, kinds}),
          log_determinants({size, laws, kinds}),
          misses({size, answers, laws, kinds}),
          variances({size, answers, laws, kinds}, 1),
          law_traits({size, laws, modeler::LawTraits{}.size()}),
          kind_traits({size, laws, modeler::KindTraits{}.size()}),
          drifts({size, answers * laws, modeler::Drifts{}.size()}),
          spreads({size, answers * laws, modeler::Spreads{}.size()}),
          gaps({size, answers, laws, 1}),
          presence({size, laws, 1}, absent),
          truth({size, laws, 1}, absent),
          law_support({size, laws, 1}),
          kind_support({size, 1, kinds}),
          counts({size, 1, 1}),
          confirmed({size, 1, 1}),
          doubts({size, answers, 1, 1}, 1),
          answer_weights({size, answers, 1}),
          blunder_weights({size, answers, 1}),
          truth_weights({size, 1}),
          answer_count(answers),
          law_count(laws) {}

    void fill(std::size_t index, const BatchEntry& entry, const RegressionValues& values) const {
        const auto& example = *entry.example;
        *counts.row(index) = static_cast<float>(example.design.count - 1);
        *confirmed.row(index) = example.design.confirmed ? 1 : 0;
        *truth_weights.row(index) = example.true_key ? identification_weight : 0;
        kind_support.set(index, entry.support != nullptr ? entry.support->kinds : ByKind{});
        for (std::size_t law = 0; law < example.keys.size(); ++law) {
            const auto row = (index * law_count) + law;
            squares.set(row, values.squares[law]);
            log_determinants.set(row, values.log_determinants[law] - ByKind::all(values.log_determinants[0][0]));
            std::ranges::copy(example.traits[law].law, law_traits.row(row));
            std::ranges::copy(example.traits[law].kind, kind_traits.row(row));
            *presence.row(row) = 0;
            *truth.row(row) = !example.true_key || example.true_key == example.keys[law] ? 0 : absent;
            *law_support.row(row) =
                entry.support != nullptr ? static_cast<float>(std::min(entry.support->laws[law], 1e20)) : 0;
        }
        for (std::size_t number = 0; number < example.answers.size(); ++number) {
            const auto& answer = example.answers[number];
            const auto place = (index * answer_count) + number;
            *doubts.row(place) = static_cast<float>(answer.doubt * answer.doubt);
            *answer_weights.row(place) = 1 / static_cast<float>(example.answers.size());
            *blunder_weights.row(place) = answer.is_easy ? blunder_weight : 0;
            for (std::size_t law = 0; law < answer.laws.size(); ++law) {
                const auto row = (place * law_count) + law;
                const auto& own = answer.laws[law];
                misses.set(row, values.moments[number][law].mean +
                                    std::clamp(own.level - answer.truth, -farthest_miss, farthest_miss));
                variances.set(row, values.moments[number][law].variance);
                std::ranges::copy(own.drifts, drifts.row(row));
                std::ranges::copy(own.spreads, spreads.row(row));
                *gaps.row(row) = static_cast<float>(own.variance);
            }
        }
    }

    Buffer squares, log_determinants, misses, variances;
    Buffer law_traits, kind_traits, drifts, spreads, gaps;
    Buffer presence, truth, law_support, kind_support, counts, confirmed, doubts, answer_weights;
    Buffer blunder_weights, truth_weights;
    std::size_t answer_count;
    std::size_t law_count;
};

/// The sum over the examples. `numbers` has a prior for each.
Tensor loss_of(const Batch& batch, const Tensor& numbers) {
    const auto size = numbers.size(0);
    const auto field = [&](std::size_t offset, std::size_t bytes, std::int64_t width) {
        return numbers.narrow(1, offset / sizeof(double), bytes / sizeof(double)).reshape({size, -1, width});
    };
    const auto by_kind = [&](std::size_t offset, std::size_t bytes = sizeof(ByKind)) {
        return field(offset, bytes, kinds);
    };
    const auto scalar = [&](std::size_t offset) { return field(offset, sizeof(double), 1); };

    const auto freedom = by_kind(offsetof(Prior, freedom));
    const auto total = freedom + batch.counts.tensor;
    const auto grown = batch.squares.tensor / freedom;
    const auto evidence = ((total / 2).lgamma() - (freedom / 2).lgamma() - (batch.counts.tensor / 2 * freedom.log())) -
                          (at::addcmul(batch.log_determinants.tensor, total, grown.log1p()) / 2);
    const auto law_odds =
        batch.law_traits.tensor.bmm(field(offsetof(Prior, law_log_odds), sizeof(Prior::law_log_odds), 1)) +
        batch.presence.tensor +
        (scalar(offsetof(Prior, sibling_law_power)) *
         (scalar(offsetof(Prior, sibling_log_affinity)).exp() * batch.law_support.tensor).log1p());
    const auto kind_odds =
        batch.kind_traits.tensor.bmm(by_kind(offsetof(Prior, kind_log_odds), sizeof(Prior::kind_log_odds))) +
        (scalar(offsetof(Prior, sibling_kind_power)) * batch.kind_support.tensor);
    const auto temperature = scalar(offsetof(Prior, temperature)) *
                             ((batch.counts.tensor + 1) / 8).pow(scalar(offsetof(Prior, temperature_power))) *
                             (batch.confirmed.tensor * scalar(offsetof(Prior, confirmed_log_temperature))).exp();
    const auto log_weights =
        at::addcmul(law_odds + kind_odds, evidence, temperature).flatten(1).log_softmax(1).view_as(evidence);

    const auto& misses = batch.misses.tensor;
    const auto miss =
        misses + batch.drifts.tensor.bmm(by_kind(offsetof(Prior, drifts), sizeof(Prior::drifts))).view_as(misses);
    const auto inflation = (grown + 1) * (by_kind(offsetof(Prior, inflation)) * freedom / total);
    const auto spread =
        batch.spreads.tensor.bmm(by_kind(offsetof(Prior, spread_variances), sizeof(Prior::spread_variances)));
    const auto variance = at::addcmul(spread.view_as(misses) + (batch.gaps.tensor + batch.doubts.tensor),
                                      batch.variances.tensor, inflation.unsqueeze(1));
    const auto skew = by_kind(offsetof(Prior, skew)).unsqueeze(1);
    // The truth lies above the centre where the miss is negative.
    const auto score = miss.square() / variance * at::where(miss < 0, 0.25 / skew.square(), 0.25 * skew.square());
    const auto log_density = (log_weights.unsqueeze(1) + (0.75 / (skew + (1 / skew))).log())
                                 .add(variance.log(), -0.5)
                                 .add(score.log1p(), -2.5);
    const auto predictive = log_density.flatten(2).logsumexp(2, true);
    const auto identified = (log_weights + batch.truth.tensor).flatten(1).logsumexp(1, true);
    const auto mean_miss = (log_weights.exp().unsqueeze(1) * miss.clamp(-greatest_counted_miss, greatest_counted_miss))
                               .flatten(2)
                               .sum(2, true);
    const auto blunders = (mean_miss.abs() - tolerated_miss).relu() * batch.blunder_weights.tensor;
    return ((blunders - predictive) * batch.answer_weights.tensor).sum() -
           (identified * batch.truth_weights.tensor).sum();
}

}  // namespace

Loss log_score(std::span<const BatchEntry> entries, const Priors& priors) {
    constexpr std::int64_t count = modeler::PriorNumbers{}.size();
    const auto size = std::ssize(entries);
    std::size_t answers = 0;
    std::size_t laws = 0;
    for (const auto& entry : entries) {
        answers = std::max(answers, entry.example->answers.size());
        laws = std::max(laws, entry.example->keys.size());
    }
    Batch batch(size, answers, laws);
    const Buffer numbers({size, count});
    std::deque<Regressions> regressions;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const auto& prior = priors[static_cast<std::size_t>(entries[index].example->context)];
        batch.fill(index, entries[index], regressions.emplace_back(*entries[index].example, prior).values());
        std::ranges::copy(std::bit_cast<modeler::PriorNumbers>(prior), numbers.row(index));
    }
    const std::vector leaves{numbers.tensor, batch.squares.tensor, batch.log_determinants.tensor, batch.misses.tensor,
                             batch.variances.tensor};
    std::ranges::for_each(leaves, [](const Tensor& leaf) { leaf.set_requires_grad(true); });
    const auto sum = loss_of(batch, numbers.tensor);
    auto gradients = torch::autograd::grad({sum}, leaves);
    std::ranges::transform(gradients, gradients.begin(), [](const Tensor& gradient) { return gradient.contiguous(); });

    const double share = 1 / static_cast<double>(size);
    Loss loss{share * sum.item<double>()};
    for (std::size_t index = 0; index < entries.size(); ++index) {
        auto by_values = regressions[index].values();
        for (std::size_t law = 0; law < by_values.squares.size(); ++law) {
            by_values.squares[law] = row_of(gradients[1], (index * laws) + law);
            by_values.log_determinants[law] = row_of(gradients[2], (index * laws) + law);
            for (std::size_t answer = 0; answer < by_values.moments.size(); ++answer) {
                const auto row = (((index * answers) + answer) * laws) + law;
                by_values.moments[answer][law] = {row_of(gradients[3], row), row_of(gradients[4], row)};
            }
        }
        modeler::PriorNumbers own{};
        std::copy_n(gradients[0].const_data_ptr<float>() + (index * count), count, own.begin());
        auto by_prior = std::bit_cast<Prior>(own);
        regressions[index].add_gradient(by_values, by_prior);
        auto& total = loss.gradient[static_cast<std::size_t>(entries[index].example->context)];
        std::ranges::transform(
            std::bit_cast<modeler::PriorNumbers>(by_prior), std::bit_cast<modeler::PriorNumbers>(total), own.begin(),
            [&](double one, double before) { return before + (std::isfinite(one) ? share * one : 0); });
        total = std::bit_cast<Prior>(own);
    }
    return loss;
}

}  // namespace scalescout::calibration
