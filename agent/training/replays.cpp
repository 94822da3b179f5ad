#include "agent/training/replays.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <set>

#include "base/order.hpp"
#include "modeler/data/coverage.hpp"
#include "modeler/data/parameters.hpp"

// The chances here are by judgement: most studies are the plain kind, and every kind that users set turns up.

namespace scalescout::training {
namespace {

constexpr std::size_t fewest_values = 4;
constexpr int attempts = 100;
/// The standard error of a target that was run once.
constexpr double single_run_doubt = 0.02;

struct Recording {
    std::vector<std::string> parameters;
    std::map<Point, std::vector<double>> runs;

    [[nodiscard]] std::vector<double> values_of(std::size_t axis) const {
        std::set<double> values;
        for (const auto& entry : runs) {
            values.insert(entry.first[axis]);
        }
        return {values.begin(), values.end()};
    }
};

Truth truth_of(const std::vector<double>& values) {
    const Eigen::ArrayXd levels = Eigen::ArrayXd::Map(values.data(), std::ssize(values)).log();
    const auto count = static_cast<double>(values.size());
    return {std::log(analysis::PointValues{.values = values}.median()),
            count == 1 ? single_run_doubt : std::sqrt((levels - levels.mean()).square().sum() / (count * (count - 1)))};
}

/// What is left of a parameter's values, and its target.
struct Cut {
    std::vector<double> values;
    double target = 0;
};

Cut cut_values(std::vector<double> values, bool beyond, Random& random) {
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
    return {values, target};
}

/// One per parameter. A parameter with one value is left out of the study.
std::vector<Cut> draw_cuts(const Recording& recording, Random& random) {
    const auto axes = recording.parameters.size();
    const auto principal = random.uniform() < 0.7 ? 0 : random.below(axes);
    const bool line = random.uniform() < 0.2;
    const bool within = random.uniform() < 0.08;
    const bool beyond_in_all = !within && random.uniform() < 0.5;
    std::vector<Cut> cuts;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const auto values = recording.values_of(axis);
        const double any = values[random.below(values.size())];
        cuts.push_back(line && axis != principal
                           ? Cut{{any}, any}
                           : cut_values(values, beyond_in_all || (axis == principal && !within), random));
        if (auto& cut = cuts.back(); cut.target == cut.values.back() && random.uniform() < 0.2) {
            cut.target = cut.values[random.below(cut.values.size())];
        }
    }
    return cuts[principal].values.size() < fewest_values ? std::vector<Cut>{} : cuts;
}

std::optional<Application> cut_study(const Recording& recording, Random& random) {
    const auto cuts = draw_cuts(recording, random);
    Point target(cuts.size());
    std::ranges::transform(cuts, target.begin(), &Cut::target);
    if (!recording.runs.contains(target)) {
        return std::nullopt;
    }
    const auto varied = [&](const auto& whole) {
        std::remove_cvref_t<decltype(whole)> part;
        for (std::size_t axis = 0; axis < cuts.size(); ++axis) {
            if (cuts[axis].values.size() > 1 || cuts[axis].values[0] != cuts[axis].target) {
                part.push_back(whole[axis]);
            }
        }
        return part;
    };
    Application drawn{.study = {.parameters = varied(recording.parameters), .targets = {varied(target)}},
                      .truths = {truth_of(recording.runs.at(target))}};
    for (const auto& cut : varied(cuts)) {
        drawn.study.values.push_back(cut.values);
    }
    const bool charges_cores = names_cores(recording.parameters.front()) && random.uniform() < 0.85;
    std::size_t repetitions = random.uniform() < 0.7 ? 3 : 1 + random.below(5);
    // Where the time is not what is predicted, it follows another law. That also keeps a policy from knowing a series
    // by its costs.
    const double tilt = random.uniform() < 0.3 ? 0.25 * random.normal() : 0;
    std::vector<double> paces;
    std::vector<std::vector<double>> recorded;
    for (const auto& [point, values] : recording.runs) {
        if (std::ranges::equal(point, cuts,
                               [](double x, const Cut& cut) { return std::ranges::binary_search(cut.values, x); })) {
            drawn.study.candidates.push_back({varied(point), charges_cores ? point.front() : 1});
            drawn.true_seconds.push_back(paces.emplace_back(std::pow(point.front(), tilt)) *
                                         analysis::PointValues{.values = values}.median());
            repetitions = std::min(repetitions, values.size());
            random.shuffle(recorded.emplace_back(values));
        }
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

std::optional<Application> draw_replay(const std::vector<Recording>& recordings, Random random) {
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (auto drawn = cut_study(recordings[random.below(recordings.size())], random)) {
            return drawn;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Source> replays_of(const Measurements& measured) {
    const auto recordings = std::make_shared<std::vector<Recording>>();
    for (const auto& series : measured.series) {
        Recording recording{measured.parameters};
        for (const auto& sample : series.samples) {
            const auto& point = measured.points[sample.point];
            if (sample.value > 0 && !point.empty() && std::ranges::min(point) > 0) {
                recording.runs[point].push_back(sample.value);
            }
        }
        if (recording.runs.size() > fewest_values) {
            recordings->push_back(std::move(recording));
        }
    }
    const auto first = recordings->empty() ? std::nullopt : draw_replay(*recordings, Random(0));
    if (!first) {
        return std::nullopt;
    }
    return [recordings, first](std::uint64_t seed, std::uint64_t index) {
        return draw_replay(*recordings, Random(seed).substream(index)).value_or(*first);
    };
}

}  // namespace scalescout::training
