#include "formats/settings/study_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "formats/settings/settings.hpp"
#include "formats/settings/study_values.hpp"
#include "study/units.hpp"

namespace scalescout::formats {
namespace {

constexpr std::size_t most_combinations = 1'000'000;
constexpr std::size_t most_targets = 100;
constexpr std::size_t most_study_parameters = 16;

using Axes = std::vector<std::vector<double>>;

std::vector<double> listed_values(const Setting& entry) {
    std::vector<double> values;
    for (const auto& item : entry.items()) {
        values.push_back(item.amount());
    }
    if (values.empty()) {
        entry.fail(fmt::format("\"{0}\" has no values. List them, as in {0} = [2, 4, 8]", entry.key));
    }
    std::ranges::sort(values);
    if (const auto twice = std::ranges::adjacent_find(values); twice != values.end()) {
        entry.fail(fmt::format("\"{}\" lists {} twice. List it once", entry.key, exact_number(*twice)));
    }
    return values;
}

/// Visits each combination, with the last axis changing fastest.
template <class Visit>
void for_each_combination(const Axes& axes, const Setting& table, std::size_t limit, Visit visit) {
    double count = 1;
    for (const auto& axis : axes) {
        count *= static_cast<double>(axis.size());
    }
    if (count > static_cast<double>(limit)) {
        table.fail(fmt::format("[{}] has {} combinations of values, and the limit is {}. List fewer values", table.key,
                               exact_number(count), limit));
    }
    Point point(axes.size());
    for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
        for (std::size_t axis = axes.size(), rest = index; axis-- > 0; rest /= axes[axis].size()) {
            point[axis] = axes[axis][rest % axes[axis].size()];
        }
        visit(point);
    }
}

void read_candidates(const Setting& document, const StudyValues& values, Study& study) {
    const auto* listed = document.find("constraints");
    std::vector<Expression> constraints;
    for (const auto& item : listed != nullptr ? listed->items() : std::span<const Setting>{}) {
        constraints.push_back(item.expression(values.names()));
    }
    for_each_combination(study.values, *document.find("parameters"), most_combinations, [&](const Point& point) {
        const auto numbers = values.numbers(point);
        // An undefined result, as of `n % 0`, does not hold.
        if (std::ranges::all_of(constraints, [&](const Expression& holds) { return std::abs(holds(numbers)) > 0; })) {
            study.candidates.push_back({point, values.cores(point)});
        }
    });
    if (listed != nullptr && study.candidates.empty()) {
        listed->fail("no combination of values meets the constraints. Loosen them, or add values");
    }
}

void read_target(const Setting& table, Study& study) {
    for (const auto& entry : table.entries()) {
        if (std::ranges::count(study.parameters, entry.key) == 0) {
            entry.fail(fmt::format("\"{}\" is no parameter. Use: {}", entry.key, fmt::join(study.parameters, ", ")));
        }
    }
    Axes axes;
    for (std::size_t i = 0; i < study.parameters.size(); ++i) {
        const auto* entry = table.find(study.parameters[i]);
        if (entry == nullptr && study.values[i].size() > 1) {
            table.fail(fmt::format("the target has no value for \"{}\". Add one", study.parameters[i]));
        }
        axes.push_back(entry != nullptr ? listed_values(*entry) : study.values[i]);
    }
    for_each_combination(axes, table, most_targets, [&](const Point& point) {
        if (std::ranges::count(study.targets, point) == 0) {
            study.targets.push_back(point);
        }
    });
    if (study.targets.size() > most_targets) {
        table.fail(fmt::format("a study may have at most {} targets. List fewer", most_targets));
    }
}

double core_seconds(const Setting& total) {
    if (total.kind != Setting::Kind::text) {
        return total.amount();
    }
    const auto quantity = parse_quantity(total.text());
    const auto factor = quantity ? core_seconds_per(quantity->unit) : std::nullopt;
    const double seconds = factor ? quantity->value * *factor : parse_duration(total.text()).value_or(-1);
    if (seconds < 0 || !std::isfinite(seconds)) {
        total.fail(fmt::format(
            R"("{}" is no budget. Write core-seconds, as in 5000, or a unit, as in "250 core-hours")", total.text()));
    }
    return seconds;
}

void read_budget(const Setting& table, Study& study) {
    table.allow_only({"total", "cores", "startup", "max_repetitions", "max_runs"});
    if (const auto* total = table.find("total")) {
        study.budget = core_seconds(*total);
        if (*study.budget == 0) {
            total->fail("a budget of 0 buys no run. Raise it, or remove the line to have no budget");
        }
    }
    if (const auto* startup = table.find("startup")) {
        study.startup_seconds = startup->seconds();
    }
    if (const auto* limit = table.find("max_repetitions")) {
        study.max_repetitions = limit->count(1);
    }
    if (const auto* limit = table.find("max_runs")) {
        study.max_runs = limit->count(1);
    }
}

/// In TOML a key belongs to the table above it, which is easy to overlook.
void refuse_stray_keys(const Setting& document) {
    for (const auto& table : document.entries()) {
        for (const auto& entry : table.children) {
            if (table.kind == Setting::Kind::table &&
                (entry.key == "constraints" || (entry.key == "metric" && entry.kind == Setting::Kind::text))) {
                entry.fail(fmt::format("\"{}\" does not belong in [{}]. Move it to the top, above the first table",
                                       entry.key, table.key));
            }
        }
    }
}

}  // namespace

Study study_from(const Setting& document, Target target) {
    document.allow_only(
        {"metric", "constraints", "parameters", "target", "budget", "linked", "derived", "run", "measure", "slurm"});
    refuse_stray_keys(document);
    const StudyValues values(document);
    Study study;
    for (const auto& entry : document.find("parameters")->entries()) {
        if (study.parameters.size() == most_study_parameters) {
            entry.fail(fmt::format("a study may have at most {} parameters. Remove some", most_study_parameters));
        }
        study.parameters.push_back(entry.key);
        study.values.push_back(listed_values(entry));
    }
    if (const auto* budget = document.find("budget")) {
        read_budget(*budget, study);
    }
    if (const auto* metric = document.find("metric")) {
        study.metric = metric->text();
    }
    const auto* listed = document.find("target");
    const auto targets = listed != nullptr ? listed->items() : std::span<const Setting>{};
    if (targets.empty() && target == Target::required) {
        document.fail("the study has no target. Add [target], and below it the value to predict at for each parameter");
    }
    for (const auto& table : targets) {
        read_target(table, study);
    }
    read_candidates(document, values, study);
    study.cores_at = [values](const Point& point) { return values.cores(point); };
    return study;
}

Study read_study(const std::filesystem::path& path) {
    return study_from(read_settings(path));
}

}  // namespace scalescout::formats
