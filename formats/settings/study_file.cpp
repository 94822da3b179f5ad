#include "formats/settings/study_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/units.hpp"
#include "formats/settings/settings.hpp"
#include "formats/settings/study_values.hpp"
#include "modeler/data/assumptions.hpp"
#include "modeler/data/time_metric.hpp"
#include "study/billing.hpp"
#include "study/targets.hpp"

namespace scalescout::formats {
namespace {

constexpr std::size_t most_combinations = 1'000'000;
constexpr std::size_t most_targets = 100;

using Axes = std::vector<std::vector<double>>;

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

void read_candidates(const Setting& document, const StudyValues& values, Variants& variants) {
    const auto* listed = document.find("constraints");
    std::vector<Expression> constraints;
    for (const auto& item : listed != nullptr ? listed->items() : std::span<const Setting>{}) {
        constraints.push_back(item.expression(values.names()));
    }
    const auto limit = most_combinations / variants.size();
    for (auto& study : variants) {
        for_each_combination(study.values, *document.find("parameters"), limit, [&](const Point& point) {
            const auto numbers = values.numbers({point, study.variant});
            // An undefined result, as of `n % 0`, does not hold.
            if (std::ranges::all_of(constraints,
                                    [&](const Expression& holds) { return std::abs(holds(numbers)) > 0; })) {
                study.candidates.push_back({point, study.cores_at(point)});
            }
        });
    }
    std::erase_if(variants, [](const Study& study) { return study.candidates.empty(); });
    if (listed != nullptr && variants.empty()) {
        listed->fail("no combination of values meets the constraints. Loosen them, or add values");
    }
}

void read_target(const Setting& table, Study& study) {
    for (const auto& entry : table.entries()) {
        if (std::ranges::count(study.parameters, entry.key) == 0) {
            entry.fail(fmt::format("\"{}\" is no parameter that takes numbers. Use: {}", entry.key,
                                   fmt::join(study.parameters, ", ")));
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

void read_total(const Setting& total, Study& study) {
    std::optional<double> seconds;
    if (total.kind != Setting::Kind::text) {
        seconds = total.amount();
    } else if (const auto quantity = parse_quantity(total.text())) {
        for (const auto resource : {Resource::cores, Resource::nodes, Resource::gpus}) {
            if (const auto factor = conversion(quantity->unit, budget_unit(resource))) {
                seconds = quantity->value * *factor;
                study.budget_resource = resource;
            }
        }
    }
    study.budget = seconds ? seconds : parse_duration(total.text());
    if (!study.budget || !std::isfinite(*study.budget)) {
        total.fail(fmt::format(
            R"("{}" is no budget. Write core-seconds, as in 5000, or a unit, as in "250 core-hours", "20 node-hours" or "8 GPU-hours")",
            total.text()));
    }
    if (*study.budget == 0) {
        total.fail("a budget of 0 buys no run. Raise it, or remove the line to have no budget");
    }
}

void read_budget(const Setting& table, Study& study) {
    table.allow_only({"total", "cores", "nodes", "gpus", "expected", "startup", "max_repetitions", "max_runs"});
    if (const auto* total = table.find("total")) {
        read_total(*total, study);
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

/// The first part of a run tells its time, but not its memory or any other metric.
void read_progress(const Setting& table, Study& study) {
    table.allow_only({"extract", "from", "total"});
    if (table.find("extract") == nullptr) {
        table.fail(R"([progress] has no template. Add a line such as: extract = "step {done} of {total}")");
    }
    Measurements named;
    named.series.emplace_back().metric = study.metric;
    study.reports_progress = study.metric.empty() || time_metric(named);
}

const Setting* find_in(const Setting& document, std::string_view table, std::string_view key) {
    const auto* found = document.find(table);
    return found != nullptr ? found->find(key) : nullptr;
}

/// Gives each variant the rule as a function of its points.
void read_rule(const Setting* source, const StudyValues& values, Variants& variants,
               std::function<double(const Point&)> Study::* member, StudyRule::Zero zero = StudyRule::Zero::refused) {
    if (source == nullptr) {
        return;
    }
    const StudyRule rule(*source, values, zero);
    for (auto& study : variants) {
        study.*member = [rule, variant = study.variant](const Point& point) { return rule({point, variant}); };
    }
}

/// Null for a budget in cores.
const Setting* resource_rule(const Setting& document, Resource resource) {
    if (resource == Resource::cores) {
        return nullptr;
    }
    const auto key = fmt::format("{}s", resource_name(resource));
    const auto* rule = find_in(document, "budget", key);
    rule = rule != nullptr ? rule : find_in(document, "slurm", key);
    if (rule == nullptr) {
        find_in(document, "budget", "total")
            ->fail(fmt::format(
                R"(the budget counts {0}, but not how many a run holds. Add a line to [budget], as in {0} = "p")",
                key));
    }
    return rule;
}

/// Tries every rule at every point, so that none fails once the study has paid for runs.
void check_costs(const Setting& document, const Variants& variants) {
    double least_startups = 0;
    for (const auto& study : variants) {
        double least = INFINITY;
        for (const auto& [point, cores] : study.candidates) {
            least = std::min(least, study.startup_seconds * billed(study, point, cores));
            if (study.expected_seconds) {
                (void)study.expected_seconds(point);
            }
        }
        least_startups += least;
    }
    const auto& study = variants.front();
    if (study.budget && least_startups >= *study.budget) {
        find_in(document, "budget", "startup")
            ->fail(fmt::format("the start-up alone costs at least {} {}, and the budget is {}. Raise the budget, or "
                               "add smaller values",
                               exact_number(least_startups), budget_unit(study.budget_resource),
                               exact_number(*study.budget)));
    }
}

/// In TOML a key belongs to the table above it, which is easy to overlook. A parameter may have either name.
void refuse_stray_keys(const Setting& document) {
    const auto is_condition = [](const Setting& item) {
        return item.raw_text.find_first_of("<>=") != std::string::npos;
    };
    for (const auto& table : document.entries()) {
        for (const auto& entry : table.children) {
            if (table.kind == Setting::Kind::table && (((entry.key == "constraints" || entry.key == "assume") &&
                                                        std::ranges::any_of(entry.items(), is_condition)) ||
                                                       (entry.key == "metric" && entry.kind == Setting::Kind::text))) {
                entry.fail(fmt::format("\"{}\" does not belong in [{}]. Move it to the top, above the first table",
                                       entry.key, table.key));
            }
        }
    }
}

}  // namespace

Variants study_from(const Setting& document, Purpose purpose) {
    document.allow_only({"metric", "assume", "constraints", "parameters", "target", "budget", "linked", "derived",
                         "run", "measure", "progress", "slurm"});
    refuse_stray_keys(document);
    const auto parameters = read_parameters(document, purpose);
    const StudyValues values(document);
    Study study{
        .parameters = parameters.names, .values = parameters.values, .cores_at = [](const Point&) { return 1; }};
    if (const auto* budget = document.find("budget")) {
        read_budget(*budget, study);
    }
    if (const auto* metric = document.find("metric")) {
        study.metric = metric->text();
    }
    if (const auto* progress = document.find("progress")) {
        read_progress(*progress, study);
    }
    if (const auto* assumptions = document.find("assume")) {
        for (const auto& item : assumptions->items()) {
            const auto& text = item.text();
            try {
                study.assumptions.push_back(parse_assumption(text, study.parameters));
            } catch (const InputError& error) {
                item.fail(error.what());
            }
        }
    }
    const auto* listed = document.find("target");
    const auto targets = listed != nullptr ? listed->items() : std::span<const Setting>{};
    if (targets.empty() && purpose == Purpose::prediction) {
        study.targets = mapping_targets(study.values);
    }
    for (const auto& table : targets) {
        read_target(table, study);
    }
    Variants variants;
    for (const auto& variant : parameters.variants) {
        variants.emplace_back(study).variant = variant;
    }
    read_rule(find_in(document, "budget", "cores"), values, variants, &Study::cores_at);
    read_rule(find_in(document, "budget", "expected"), values, variants, &Study::expected_seconds,
              StudyRule::Zero::allowed);
    read_rule(resource_rule(document, study.budget_resource), values, variants, &Study::resource_at);
    read_candidates(document, values, variants);
    check_costs(document, variants);
    if (purpose == Purpose::prediction && study.max_runs && *study.max_runs < std::ssize(variants)) {
        find_in(document, "budget", "max_runs")
            ->fail(fmt::format("the {} variants share max_runs, so some would get no run. Raise it", variants.size()));
    }
    return variants;
}

Variants read_study(const std::filesystem::path& path) {
    return study_from(read_settings(path));
}

}  // namespace scalescout::formats
