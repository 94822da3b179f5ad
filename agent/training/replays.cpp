#include "agent/training/replays.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/order.hpp"
#include "modeler/data/cuts.hpp"
#include "modeler/data/parameters.hpp"

// The chances here are by judgement: most studies are the plain kind, and every kind that users set turns up.

namespace scalescout::training {
namespace {

constexpr std::size_t fewest_values = 4;
constexpr int attempts = 100;

using analysis::Cut;

Cut cut_values(std::size_t axis, std::vector<double> values, bool beyond, Random& random) {
    const auto spare = [&] { return values.size() - std::min(values.size(), fewest_values + 1); };
    if (random.uniform() < 0.5) {
        values.resize(values.size() - random.below(spare() + 1));
    }
    if (random.uniform() < 0.3) {
        values.erase(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(random.below(spare() + 1)));
    }
    if (random.uniform() < 0.15) {
        modeler::keep_evenly(values, values.size() - random.below(spare() + 1));
    }
    const double target = values.back();
    if (beyond && values.size() > 1) {
        values.resize(values.size() - 1 -
                      (random.uniform() < 0.25 ? random.below(std::min<std::size_t>(spare(), 3) + 1) : 0));
    }
    return {axis, values, {target}};
}

/// One per parameter. A parameter with one value is left out of the study.
std::vector<Cut> draw_cuts(const Measurements& measured, const Series& series, Random& random) {
    const auto axes = measured.parameters.size();
    const auto principal = random.uniform() < 0.7 ? 0 : random.below(axes);
    const bool line = random.uniform() < 0.2;
    const bool within = random.uniform() < 0.08;
    const bool beyond_in_all = !within && random.uniform() < 0.5;
    std::vector<Cut> cuts;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const auto values = analysis::measured_values(measured, series, axis);
        const double any = values[random.below(values.size())];
        cuts.push_back(line && axis != principal
                           ? Cut{axis, {any}, {any}}
                           : cut_values(axis, values, beyond_in_all || (axis == principal && !within), random));
        if (auto& cut = cuts.back(); cut.asked[0] == cut.shown.back() && random.uniform() < 0.2) {
            cut.asked[0] = cut.shown[random.below(cut.shown.size())];
        }
    }
    return cuts[principal].shown.size() < fewest_values ? std::vector<Cut>{} : cuts;
}

std::optional<Application> cut_study(const Measurements& measured, const Series& series, Random& random) {
    const auto cuts = draw_cuts(measured, series, random);
    const auto asked = analysis::asked_part(measured, series, cuts);
    if (cuts.empty() || asked.empty()) {
        return std::nullopt;
    }
    const auto varied = [&](const auto& whole) {
        std::remove_cvref_t<decltype(whole)> part;
        for (std::size_t axis = 0; axis < cuts.size(); ++axis) {
            if (cuts[axis].shown != cuts[axis].asked) {
                part.push_back(whole[axis]);
            }
        }
        return part;
    };
    Application drawn{
        .study = {.parameters = varied(measured.parameters), .targets = {varied(measured.points[asked[0].point])}},
        .truths = {{std::log(asked[0].median()), analysis::log_standard_error(asked[0].values)}}};
    for (const auto& cut : varied(cuts)) {
        drawn.study.values.push_back(cut.shown);
    }
    const bool charges_cores = names_cores(measured.parameters.front()) && random.uniform() < 0.85;
    std::size_t repetitions = random.uniform() < 0.7 ? 3 : 1 + random.below(5);
    // Where the time is not what is predicted, it follows another law. That also keeps a policy from knowing a series
    // by its costs.
    const double tilt = random.uniform() < 0.3 ? 0.25 * random.normal() : 0;
    std::vector<double> paces;
    std::vector<std::vector<double>> recorded;
    auto shown = analysis::values_by_point(analysis::shown_part(measured, series, cuts));
    std::ranges::sort(shown, {}, [&](const auto& at) -> const Point& { return measured.points[at.point]; });
    for (const auto& at : shown) {
        const auto& point = measured.points[at.point];
        drawn.study.candidates.push_back({varied(point), charges_cores ? point.front() : 1});
        drawn.true_seconds.push_back(paces.emplace_back(std::pow(point.front(), tilt)) * at.median());
        repetitions = std::min(repetitions, at.values.size());
        random.shuffle(recorded.emplace_back(at.values));
    }
    if (recorded.size() < fewest_values) {
        return std::nullopt;
    }
    drawn.study.max_repetitions = static_cast<int>(repetitions);
    drawn.budgets = budgets_by_share(drawn.study);
    drawn.measure = [recorded, paces](std::size_t candidate, std::size_t repetition) {
        const double value = recorded[candidate][repetition];
        return agent::Observation(value, paces[candidate] * value);
    };
    return drawn;
}

std::optional<Application> draw_replay(const Measurements& measured, Random random) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (auto drawn = cut_study(measured, measured.series[random.below(measured.series.size())], random)) {
            return drawn;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Source> replays_of(const Measurements& measured) {
    const auto usable = std::make_shared<Measurements>(measured);
    analysis::keep_positive(*usable);
    std::erase_if(usable->series,
                  [](const Series& series) { return analysis::values_by_point(series).size() <= fewest_values; });
    const auto first = usable->series.empty() ? std::nullopt : draw_replay(*usable, Random(0));
    if (!first) {
        return std::nullopt;
    }
    return [usable, first](std::uint64_t seed, std::uint64_t index) {
        return draw_replay(*usable, Random(seed).substream(index)).value_or(*first);
    };
}

}  // namespace scalescout::training
