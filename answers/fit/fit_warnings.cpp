#include "answers/fit/fit_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "answers/results/wording.hpp"
#include "base/note.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace scalescout::answers {
namespace {

/// First what leaves an answer missing or wrong, then what further runs would settle.
constexpr auto kinds_by_gravity = std::to_array<std::string_view>(
    {"error", "failed_runs", "no_finite_value", "below_resolution", "contradicted", "prior_dropped", "varied_together",
     "odd_run", "far_outside", "few_values", "noise_hides_trend", "slow_runs", "outliers"});
/// The table shows these, or the interval allows for them.
constexpr std::string_view kinds_of_notes = "misfit regimes unsettled";

/// The warnings of one kind.
struct WarningGroup {
    std::string kind;
    /// The costliest region that has any, and what is said of it.
    const Model* first = nullptr;
    std::string message;
    /// How many other regions have one, and whether it is the same for all.
    std::size_t others = 0;
    bool alike = true;
};

std::string suspect_message(const Measurements& measurements, const Suspect& suspect) {
    const auto& sample = suspect.sample;
    return fmt::format("{}{:g} at {} is {} (about {} was expected) and was given little weight",
                       sample.line > 0 ? fmt::format("line {}: ", sample.line) : "", sample.value,
                       point_text(measurements.parameters, measurements.points[sample.point]),
                       sample.value <= 0 && suspect.expected > 0 ? "likely a failed run" : "suspect",
                       rounded_text(suspect.expected));
}

/// A region's first message of each kind.
std::map<std::string, std::string> messages_of(const Measurements& measurements, const FittedRegion& region) {
    const auto& model = region.model;
    std::map<std::string, std::string> messages;
    if (!model.error.empty()) {
        messages["error"] = "no model: " + model.error;
    }
    if (const auto count = model.suspects.size(); count > 0) {
        const auto last = point_text(measurements.parameters, measurements.points[model.suspects.back().sample.point]);
        messages["outliers"] =
            suspect_message(measurements, model.suspects.front()) +
            (count > 1 ? fmt::format(", like {} more (the last at {}). Repeat them to be sure", count - 1, last)
                       : ". Repeat it to be sure");
    }
    for (const auto& [kind, message] : region.diagnostics) {
        // Timeouts and failures are one kind, and neither may hide the other.
        if (auto [known, is_new] = messages.try_emplace(kind, message); !is_new && kind == "failed_runs") {
            known->second += "; " + message;
        }
    }
    return messages;
}

std::vector<WarningGroup> group_warnings(const Measurements& measurements, const FitResult& result) {
    std::vector<WarningGroup> groups;
    for (const auto& ranking : result.rankings) {
        for (const auto index : ranking) {
            for (const auto& [kind, message] : messages_of(measurements, result.regions[index])) {
                if (const auto group = std::ranges::find(groups, kind, &WarningGroup::kind); group != groups.end()) {
                    ++group->others;
                    group->alike = group->alike && group->message == message;
                } else {
                    groups.push_back({kind, &result.regions[index].model, message});
                }
            }
        }
    }
    std::ranges::stable_sort(groups, {},
                             [](const auto& group) { return std::ranges::find(kinds_by_gravity, group.kind); });
    return groups;
}

}  // namespace

std::vector<std::string> fit_warnings(const Measurements& measurements, const FitResult& result) {
    std::vector<std::string> warnings;
    if (measurements.series.empty()) {
        warnings.emplace_back("there are no measurements to fit");
    }
    const bool with_metric = result.has_several_metrics();
    for (const auto& [kind, first, message, others, alike] : group_warnings(measurements, result)) {
        const auto text = measurements.series.size() == 1
                              ? message
                              : fmt::format("{}{}: {}{}", series_name(*first, with_metric),
                                            alike && others > 0 ? fmt::format(" and {} more", others) : "", message,
                                            alike ? "" : fmt::format(" (likewise in {} more)", others));
        warnings.push_back(is_one_of(kind, kinds_of_notes) ? as_note(text) : text);
    }
    return warnings;
}

std::vector<std::string> doubts_about(const Measurements& measurements, std::span<const Model> models,
                                      const std::map<std::size_t, std::vector<Point>>& reliance) {
    FitResult fitted{.regions = std::vector<FittedRegion>(reliance.size()), .rankings = {{}}};
    std::vector<const std::vector<Point>*> points;
    for (const auto& [series, own] : reliance) {
        fitted.regions[points.size()].model = models[series];
        fitted.rankings[0].push_back(points.size());
        points.push_back(&own);
    }
    analysis::for_each_index(points.size(), [&](std::size_t index) {
        auto& region = fitted.regions[index];
        region.diagnostics = region.model.diagnose(*points[index]);
        const bool predicts = !points[index]->empty();
        std::erase_if(region.diagnostics, [&](const Diagnostic& one) {
            return predicts ? is_one_of(one.kind, "misfit unsettled") : one.kind != "failed_runs";
        });
    });
    return fit_warnings(measurements, fitted);
}

}  // namespace scalescout::answers
