#include "agent/training/sources.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/fit.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/expression.hpp"
#include "study/ledger.hpp"
#include "study/range.hpp"
#include "synth/corpus/corpus.hpp"

namespace scalescout::training {
namespace {

constexpr std::size_t most_grid_points = 20'000;
constexpr std::size_t most_regions_copied = 200;
constexpr int formulas_per_region = 16;

struct NoisyFormula {
    Formula formula;
    double noise = 0;
};

std::vector<std::vector<double>> values_measured(const Measurements& measured) {
    std::vector<std::vector<double>> values;
    double points = 1;
    for (std::size_t axis = 0; axis < measured.parameters.size(); ++axis) {
        std::set<double> seen;
        for (const auto& point : measured.points) {
            seen.insert(point[axis]);
        }
        values.emplace_back(seen.begin(), seen.end());
        points *= static_cast<double>(seen.size());
    }
    if (points < 3 || points > most_grid_points) {
        throw InputError(
            fmt::format("the measured values span a grid of {} points, and training needs 3 to {}. Describe the grid "
                        "with --scenario",
                        points, most_grid_points));
    }
    return values;
}

/// The value that would follow the last if the series went on as it has.
double next_value(const std::vector<double>& values) {
    const auto count = values.size();
    if (count < 2) {
        return values.back();
    }
    const double step = values[count - 1] - values[count - 2];
    const bool geometric = count > 2 && step > 1.2 * (values[count - 2] - values[count - 3]);
    return geometric ? values[count - 1] * values[count - 1] / values[count - 2] : values[count - 1] + step;
}

/// Negative terms are dropped, so that the formula stays a time whatever its coefficients become.
std::vector<NoisyFormula> likenesses_of(const Measurements& measured, const Study& study) {
    const auto metric = make_ledger(study, measured).metric;
    std::vector<NoisyFormula> likenesses;
    std::size_t regions = 0;
    for (const auto& series : measured.series) {
        if (series.metric != metric || ++regions > most_regions_copied) {
            continue;
        }
        const auto model = fit(measured, series);
        const auto alternatives = model.error.empty() ? model.alternatives() : std::vector<WeightedFormula>{};
        double owed = 0.5;
        for (auto [formula, probability] : alternatives) {
            std::erase_if(formula.terms, [](const Term& term) { return term.coefficient <= 0; });
            const auto is_time = [&](const Point& point) { return std::isfinite(std::log(formula(point))); };
            owed += probability * formulas_per_region;
            const auto copies = static_cast<std::size_t>(owed);
            owed -= static_cast<double>(copies);
            if (copies > 0 && is_time(study.targets.front()) &&
                std::ranges::all_of(study.candidates, is_time, &Candidate::point)) {
                likenesses.insert(likenesses.end(), copies, {formula, std::clamp(model.noise, 0.003, 0.3)});
            }
        }
    }
    if (likenesses.empty()) {
        throw InputError("no region gives a formula that is positive on the whole grid. Use --scenario instead");
    }
    return likenesses;
}

Study study_like(const Measurements& measured, const std::optional<std::string>& cores) {
    Study study{
        .parameters = measured.parameters, .values = values_measured(measured), .targets = {{}}, .max_repetitions = 5};
    study.candidates = synth::grid_of(study.values);
    std::ranges::transform(study.values, std::back_inserter(study.targets.front()), next_value);
    if (cores) {
        const auto axis = std::ranges::find(study.parameters, *cores) - study.parameters.begin();
        if (axis == std::ssize(study.parameters)) {
            throw InputError(fmt::format("--cores names \"{}\", but the parameters are: {}", *cores,
                                         fmt::join(study.parameters, ", ")));
        }
        for (auto& candidate : study.candidates) {
            candidate.cores = std::max(candidate.point[axis], 1.0);
        }
    }
    return study;
}

void set_true_seconds(synth::Case& drawn) {
    for (const auto& candidate : drawn.study.candidates) {
        drawn.true_seconds.push_back(drawn.truth(candidate.point));
    }
    const auto [shortest, longest] = std::ranges::minmax(drawn.true_seconds);
    if (!(shortest > 0) || !std::isfinite(longest)) {
        throw InputError("its function is not a time on the whole grid");
    }
    drawn.noise.typical_seconds = std::sqrt(shortest * longest);
}

synth::Case case_of(const synth::CaseRecord& record, Random noise_stream) {
    const auto kind = std::ranges::find(synth::noise_names, synth::text_of(record.noise_kind));
    if (kind == synth::noise_names.end() || !(record.noise >= 0 && record.noise <= 1)) {
        throw InputError("its noise is unknown");
    }
    synth::Case drawn{.study = synth::study_of(record),
                      .family = synth::text_of(record.family),
                      .noise = {static_cast<synth::NoiseKind>(kind - synth::noise_names.begin()), record.noise},
                      .noise_stream = noise_stream};
    const auto text = synth::text_of(record.function);
    const auto function = std::make_shared<UserTerm>(UserTerm{text, Expression::parse(text, drawn.study.parameters)});
    drawn.truth.formula.terms = {{.coefficient = 1, .user_term = function}};
    set_true_seconds(drawn);
    return drawn;
}

Application application_of(synth::Case drawn) {
    const auto kept = std::make_shared<const synth::Case>(std::move(drawn));
    return {kept->study,
            [kept](std::size_t candidate, std::size_t repetition) { return kept->measure(candidate, repetition); },
            kept->true_seconds,
            {{std::log(kept->truth(kept->study.targets.front()))}}};
}

Source any_of(std::vector<std::pair<double, Source>> weighted) {
    double total = 0;
    for (auto& [weight, source] : weighted) {
        weight = total += weight;
    }
    return [weighted = std::move(weighted), total](std::uint64_t seed, std::uint64_t index) {
        const double place = total * Random(seed + 1).substream(index).uniform();
        return std::ranges::find_if(weighted, [&](const auto& entry) { return entry.first >= place; })
            ->second(seed, index);
    };
}

Source preset_cases(std::string_view name, synth::Range<int> parameters) {
    auto scenario = synth::preset(name);
    scenario.parameters = parameters;
    return cases_of(std::move(scenario));
}

/// Opens the values between the listed ones of a study's only parameter.
void widen_to_range(synth::Case& drawn) {
    auto& study = drawn.study;
    const bool charges_cores = study.candidates.back().cores > 1;
    study.values = {values_in({study.values[0].front(), study.values[0].back()}, most_values_to_climb)};
    study.candidates = synth::grid_of(study.values);
    for (auto& candidate : study.candidates) {
        candidate.cores = charges_cores ? candidate.point.front() : 1;
    }
    drawn.true_seconds.clear();
    set_true_seconds(drawn);
}

/// With the budgets and the repetitions of replays, and now and then a second target among the values.
Source field_cases(synth::Range<int> parameters) {
    auto scenario = synth::preset("field");
    scenario.parameters = parameters;
    return [scenario](std::uint64_t seed, std::uint64_t index) {
        auto drawn = synth::draw(scenario, seed, index);
        auto random = Random(seed + 2).substream(index);
        drawn.study.max_repetitions = 1 + static_cast<int>(random.below(5));
        const auto budgets = budgets_by_share(drawn.study);
        if (drawn.study.parameters.size() == 1 && random.uniform() < 0.3) {
            widen_to_range(drawn);
        }
        auto application = application_of(drawn);
        application.budgets = budgets;
        // A range may reach far beyond what the budget does.
        application.budgets.first /= random.uniform() < 0.25 ? 30 : 1;
        if (random.uniform() < 0.15) {
            const auto& point = drawn.study.candidates[random.below(drawn.study.candidates.size())].point;
            application.study.targets.push_back(point);
            application.truths.push_back({std::log(drawn.truth(point))});
        }
        return application;
    };
}

}  // namespace

Source cases_of(synth::Scenario scenario) {
    return [scenario = std::move(scenario)](std::uint64_t seed, std::uint64_t index) {
        return application_of(synth::draw(scenario, seed, index));
    };
}

Source general_cases(std::vector<Source> replays) {
    // By judgement. A study in three or four parameters takes as long as dozens of the others.
    std::vector<std::pair<double, Source>> mix{{12, field_cases({1, 1})},
                                               {6, field_cases({2, 2})},
                                               {3, preset_cases("training", {1, 1})},
                                               {4, preset_cases("training", {2, 2})},
                                               {3, preset_cases("published", {2, 2})},
                                               {2.5, preset_cases("published", {3, 3})},
                                               {0.3, preset_cases("published", {4, 4})},
                                               {0.5, preset_cases("training", {3, 3})}};
    for (auto& replay : replays) {
        mix.emplace_back(61 / static_cast<double>(replays.size()), std::move(replay));
    }
    return any_of(std::move(mix));
}

Source cases_in_corpus(const std::filesystem::path& path) {
    auto corpus = std::make_shared<const synth::Corpus>(path);
    if (corpus->size().cases == 0) {
        throw InputError(path.string() + ": the corpus is empty. Make one with `scalescout synth`");
    }
    return [corpus = std::move(corpus)](std::uint64_t seed, std::uint64_t index) {
        auto random = Random(seed).substream(index);
        const auto number = random.below(corpus->size().cases);
        const auto record = corpus->record(number);
        try {
            return application_of(case_of(record, random.substream(0)));
        } catch (const InputError& error) {
            corpus->damaged(number, error.what());
        }
    };
}

Source cases_like(const Measurements& measured, const std::optional<std::string>& cores) {
    const auto study = study_like(measured, cores);
    return [study, likenesses = likenesses_of(measured, study)](std::uint64_t seed, std::uint64_t index) {
        auto random = Random(seed).substream(index);
        const auto& [formula, noise] = likenesses[random.below(likenesses.size())];
        synth::Case drawn{.study = study,
                          .family = "like",
                          .truth = {.formula = formula},
                          .noise = {synth::NoiseKind::log_normal, noise * random.log_uniform(0.5, 2)},
                          .noise_stream = random.substream(0)};
        for (auto& term : drawn.truth.formula.terms) {
            term.coefficient *= random.log_uniform(0.3, 3);
        }
        set_true_seconds(drawn);
        return application_of(std::move(drawn));
    };
}

}  // namespace scalescout::training
