#include "synth/case.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/expression.hpp"
#include "synth/families.hpp"

namespace scalescout::synth {
namespace {

/// Each aspect of a case has its own stream, so that a change to one leaves the others as they were.
enum Aspect : std::uint8_t { of_size, of_grid, of_family, of_function, of_costs, of_noise, of_runs };

int whole_in(Range<int> range, Random& random) {
    return range.low + static_cast<int>(random.below(static_cast<std::size_t>(range.high - range.low) + 1));
}

template <class Items>
auto pick(const Items& items, Random& random) {
    return items[random.below(items.size())];
}

/// Whole numbers from 2 up. Process counts mostly double; sizes more often rise in equal steps.
std::vector<double> random_series(std::size_t parameter, int length, Random& random) {
    std::vector<double> values(length);
    const bool geometric = random.uniform() < (parameter == 0 ? 0.85 : 0.35);
    const double unit = parameter == 0 ? pick(std::array{2.0, 2.0, 4.0, 4.0, 8.0, 16.0, 24.0, 32.0, 64.0}, random)
                                       : pick(std::array{2.0, 4.0, 5.0, 10.0, 16.0, 50.0, 100.0, 1000.0}, random);
    const double ratio = parameter == 0 ? 2 : pick(std::array{1.5, 2.0, 2.0, 2.0, 3.0}, random);
    const double offset = pick(std::array{1.0, 1.0, 1.0, 2.0, 3.0, 6.0}, random);
    for (int step = 0; step < length; ++step) {
        values[step] = std::round(unit * (geometric ? std::pow(ratio, step) : offset + step));
    }
    return values;
}

void draw_grid(const Scenario& scenario, const Random& root, Study& study) {
    Random random = root.substream(of_size);
    const auto parameters = static_cast<std::size_t>(whole_in(scenario.parameters, random));
    random = root.substream(of_grid);
    if (!scenario.values.empty()) {
        const auto count = static_cast<std::ptrdiff_t>(parameters);
        study.values.assign(scenario.values.begin(), scenario.values.begin() + count);
        study.targets.emplace_back(scenario.target.begin(), scenario.target.begin() + count);
        return;
    }
    Point target;
    auto room = static_cast<double>(scenario.most_points);
    const std::size_t surely_beyond = random.below(parameters);
    for (std::size_t parameter = 0; parameter < parameters; ++parameter) {
        const auto fair = static_cast<int>(std::pow(room, 1 / static_cast<double>(parameters - parameter)) + 1e-9);
        const int count = std::max(3, std::min(fair, whole_in(scenario.value_count, random)));
        room /= count;
        const bool beyond = random.uniform() < 0.75 || parameter == surely_beyond;
        const int steps = beyond ? whole_in(scenario.target_steps, random) : 0;
        auto values = random_series(parameter, count + steps, random);
        target.push_back(values.back());
        values.resize(static_cast<std::size_t>(count));
        study.values.push_back(std::move(values));
    }
    study.targets.push_back(std::move(target));
}

void set_cores(const Scenario& scenario, Random random, Case& drawn) {
    const CostRule rule = pick(scenario.cost_rules, random);
    const double node = rule == CostRule::nodes ? pick(std::array{16.0, 32.0, 48.0, 128.0}, random) : 1;
    if (rule == CostRule::nodes) {
        drawn.cores_rule = fmt::format("{0} * ceil(p / {0})", node);
        drawn.study.cores_at = [node](const Point& point) { return node * std::ceil(point.front() / node); };
    } else {
        drawn.cores_rule = rule == CostRule::seconds ? "1" : "p";
        drawn.study.cores_at = [rule](const Point& point) { return rule == CostRule::seconds ? 1 : point.front(); };
    }
}

/// The coefficients are written into the text, which is all that a corpus keeps of a function.
TrueFunction own_function(std::string text, Range<double> coefficients, const Study& study, const Random& random) {
    static const RE2 coefficient(R"(\bc(\d)\b)");
    for (unsigned digit = 0; RE2::PartialMatch(text, coefficient, &digit);) {
        const double value = random.substream(digit).log_uniform(coefficients.low, coefficients.high);
        RE2::Replace(&text, coefficient, fmt::format("{:.4g}", value));
    }
    const auto term = std::make_shared<UserTerm>(UserTerm{text, Expression::parse(text, study.parameters)});
    return {.formula = {{{.coefficient = 0}, {.coefficient = 1, .user_term = term}}}};
}

double seconds_at(const Case& drawn, const Point& point) {
    const double seconds = drawn.truth(point);
    if (drawn.family == own_family && !(seconds > 0 && std::isfinite(seconds))) {
        throw InputError(fmt::format("the function {} gives {} at ({}) = ({}). A time must be positive and finite",
                                     drawn.truth.text(drawn.study.parameters), seconds,
                                     fmt::join(drawn.study.parameters, ", "), fmt::join(point, ", ")));
    }
    return seconds;
}

std::size_t combinations(const std::vector<std::vector<double>>& values) {
    std::size_t count = 1;
    for (const auto& axis : values) {
        count *= axis.size();
    }
    return count;
}

}  // namespace

double Case::grid_cost(int repetitions) const {
    double total = 0;
    for (std::size_t candidate = 0; candidate < true_seconds.size(); ++candidate) {
        total += true_cost(candidate);
    }
    return repetitions * total;
}

Measurements Case::measure_grid(int repetitions) const {
    Measurements measurements{.parameters = study.parameters};
    auto& samples = measurements.series.emplace_back().samples;
    for (std::uint32_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        measurements.points.push_back(study.candidates[candidate].point);
        for (int repetition = 0; repetition < repetitions; ++repetition) {
            samples.push_back({.point = candidate, .value = measure(candidate, static_cast<std::size_t>(repetition))});
        }
    }
    return measurements;
}

std::vector<Candidate> grid_of(const std::vector<std::vector<double>>& values) {
    const std::size_t count = combinations(values);
    std::vector<Candidate> grid(count, {.point = Point(values.size())});
    for (std::size_t index = 0; index < count; ++index) {
        std::size_t rest = index;
        for (std::size_t parameter = values.size(); parameter-- > 0; rest /= values[parameter].size()) {
            grid[index].point[parameter] = values[parameter][rest % values[parameter].size()];
        }
    }
    return grid;
}

std::vector<std::string> parameter_names(std::size_t count) {
    std::vector<std::string> names{"p", "n", "k", "d", "q", "m"};
    names.resize(count);
    return names;
}

std::size_t grid_size(const Scenario& scenario, std::uint64_t seed, std::uint64_t index) {
    Study study;
    draw_grid(scenario, Random(seed).substream(index), study);
    return combinations(study.values);
}

Case draw_outline(const Scenario& scenario, std::uint64_t seed, std::uint64_t index) {
    const Random root = Random(seed).substream(index);
    Case drawn{.noise_stream = root.substream(of_runs)};
    Study& study = drawn.study;

    draw_grid(scenario, root, study);
    study.parameters = parameter_names(study.values.size());
    study.max_repetitions = scenario.repetitions;
    set_cores(scenario, root.substream(of_costs), drawn);

    Random random = root.substream(of_family);
    if (scenario.functions.empty()) {
        drawn.family = pick(scenario.families, random);
        drawn.truth = draw_function(drawn.family, study.values, root.substream(of_function));
    } else {
        drawn.family = own_family;
        drawn.truth =
            own_function(pick(scenario.functions, random), scenario.coefficients, study, root.substream(of_function));
        seconds_at(drawn, study.targets.front());
    }

    random = root.substream(of_noise);
    drawn.noise.kind = pick(scenario.noise_kinds, random);
    const auto [low, high] = scenario.noise;
    drawn.noise.level = low == high ? low : random.log_uniform(low, high);
    return drawn;
}

Case draw(const Scenario& scenario, std::uint64_t seed, std::uint64_t index) {
    Case drawn = draw_outline(scenario, seed, index);
    drawn.study.candidates = grid_of(drawn.study.values);
    drawn.true_seconds.reserve(drawn.study.candidates.size());
    for (auto& candidate : drawn.study.candidates) {
        candidate.cores = drawn.study.cores_at(candidate.point);
        drawn.true_seconds.push_back(seconds_at(drawn, candidate.point));
    }
    const auto [shortest, longest] = std::ranges::minmax(drawn.true_seconds);
    drawn.noise.typical_seconds = std::sqrt(shortest * longest);
    return drawn;
}

}  // namespace scalescout::synth
