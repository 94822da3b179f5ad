#include "experiments/calibration/synthetic_examples.hpp"

#include <scalescout/fit.hpp>

#include <algorithm>

#include "synth/case.hpp"
#include "synth/families.hpp"

namespace scalescout::calibration {
namespace {

constexpr std::size_t most_asked_regions = 6;
constexpr std::size_t targets_per_region = 3;

template <class Item>
Item one_of(std::initializer_list<Item> items, Random& random) {
    return items.begin()[random.below(items.size())];
}

/// Real series stand for what no formula follows, so most of these are in normal form.
synth::Scenario draw_scenario(Random& random) {
    auto scenario = synth::preset("mixed");
    const int parameters = one_of({1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4}, random);
    scenario.parameters = {parameters, parameters};
    scenario.value_count =
        parameters == 1 ? one_of<synth::Range<int>>({{4, 6}, {7, 12}}, random) : synth::Range<int>{4, 7};
    scenario.most_points = 700;
    const auto study = synth::draw_outline(scenario, random.bits(), 0).study;
    scenario.values = study.values;
    scenario.target = study.targets.front();
    const auto family =
        one_of({"published", "published",   "published", "published", "normal",        "normal",        "falling",
                "weak",      "strong",      "strong",    "strong",    "communication", "free-exponent", "two-term",
                "two-term",  "exponential", "regime",    "cache",     "cache",         "cache",         "bend"},
               random);
    scenario.families = random.uniform() < 0.7 ? std::vector<std::string>{family} : synth::family_names();
    scenario.noise_kinds = {one_of({synth::NoiseKind::uniform, synth::NoiseKind::uniform, synth::NoiseKind::log_normal,
                                    synth::NoiseKind::heavy_tailed},
                                   random)};
    const double noise = random.log_uniform(0.005, 0.12);
    scenario.noise = {noise, noise};
    return scenario;
}

/// Some parameters go a few steps further, and the others stay at a measured value.
Point draw_target(const std::vector<std::vector<double>>& values, Random& random) {
    Point target;
    const auto surely_beyond = random.below(values.size());
    const bool all_beyond = random.uniform() < 0.6;
    const double steps = random.log_uniform(0.7, 6);
    for (const auto& axis : values) {
        const bool beyond = all_beyond || target.size() == surely_beyond;
        target.push_back(beyond ? axis.back() * std::pow(axis.back() / axis.end()[-2], steps)
                                : axis[random.below(axis.size())]);
    }
    return target;
}

/// Single runs anywhere in the grid's range, as in a job history.
Measurements scattered_runs(const synth::Case& drawn, Random& random) {
    Measurements runs{.parameters = drawn.study.parameters, .series = {Series{}}};
    for (auto left = static_cast<int>(random.log_uniform(20, 1000)); left > 0; --left) {
        auto& point = runs.points.emplace_back();
        for (const auto& axis : drawn.study.values) {
            point.push_back(random.log_uniform(axis.front(), axis.back()));
        }
        runs.series[0].samples.push_back({static_cast<std::uint32_t>(runs.points.size() - 1),
                                          drawn.noise.disturb(drawn.truth(point), Random(random.bits()))});
    }
    return runs;
}

}  // namespace

std::vector<Example> synthetic_examples(Random random) {
    const auto scenario = draw_scenario(random);
    const auto parameters = scenario.values.size();
    const int repetitions = one_of({1, 2, 3, 4, 5, 5}, random);
    const bool scattered = random.uniform() < 0.06;
    const bool sparse = !scattered && parameters > 1 && random.uniform() < 0.45;
    const std::size_t regions =
        sparse || scattered ? 1 : one_of<std::size_t>({1, 1, 4, 12, parameters == 1 ? 100U : 24U}, random);
    // Most regions of a profile from weak scaling are constant, and few of any other.
    const double constant_share = one_of({0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.1, 0.9, 0.9}, random);
    const auto seed = random.bits();
    Measurements measurements;
    std::vector<synth::TrueFunction> truths;
    for (std::size_t region = 0; region < regions; ++region) {
        auto drawn = synth::draw(scenario, seed, region);
        if (random.uniform() < constant_share) {
            drawn.truth = {.formula = {{{.coefficient = drawn.true_seconds.front()}}}};
            std::ranges::fill(drawn.true_seconds, drawn.truth.formula.terms.front().coefficient);
        }
        auto grid = scattered ? scattered_runs(drawn, random) : drawn.measure_grid(repetitions);
        if (sparse) {
            keep_few_points(grid.series[0], grid.points,
                            parameters * static_cast<std::size_t>(random.log_uniform(3, 16)), random);
            // A planner repeats some runs and not others.
            std::erase_if(grid.series[0].samples,
                          [&](const Sample&) { return random.uniform() * repetitions < repetitions - 1.7; });
        }
        measurements.parameters = std::move(grid.parameters);
        measurements.points = std::move(grid.points);
        measurements.series.push_back(std::move(grid.series[0]));
        truths.push_back(drawn.truth);
    }
    measurements.parameters[0] = one_of({"p", "x"}, random);
    const auto models = fit(measurements);
    std::vector<Example> examples;
    for (std::size_t index = 0; index < std::min(regions, most_asked_regions) * targets_per_region; ++index) {
        const auto region = index / targets_per_region;
        const auto target = draw_target(scenario.values, random);
        if (auto example = example_of(models[region], target, truths[region](target), 0);
            example && std::isfinite(example->truth)) {
            example->weight = 1 / std::sqrt(static_cast<double>(std::min(regions, most_asked_regions)));
            examples.push_back(std::move(*example));
        }
    }
    return examples;
}

}  // namespace scalescout::calibration
