#include "report/fit/fit_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

constexpr std::size_t most_named = 3;

/// The warnings of one kind.
struct WarningGroup {
    struct Named {
        std::string message;
        const Model* first = nullptr;
        std::size_t count = 1;
    };

    std::string kind;
    std::vector<Named> named;
    std::size_t unnamed = 0;

    void add(const Model& model, const std::string& message) {
        if (const auto same = std::ranges::find(named, message, &Named::message); same != named.end()) {
            ++same->count;
        } else if (named.size() < most_named) {
            named.push_back({message, &model});
        } else {
            ++unnamed;
        }
    }
};

std::string suspect_message(const Measurements& measurements, const Suspect& suspect) {
    const auto& sample = suspect.sample;
    return fmt::format("{}{:g} at {} is {} (about {} was expected) and was given little weight",
                       sample.line > 0 ? fmt::format("line {}: ", sample.line) : "", sample.value,
                       point_text(measurements.parameters, measurements.points[sample.point]),
                       sample.value <= 0 && suspect.expected > 0 ? "likely a failed run" : "suspect",
                       rounded_text(suspect.expected));
}

std::vector<WarningGroup> group_warnings(const Measurements& measurements, const FitResult& result) {
    std::vector<WarningGroup> groups;
    const auto group_of = [&](std::string_view kind) -> WarningGroup& {
        const auto found = std::ranges::find(groups, kind, &WarningGroup::kind);
        return found != groups.end() ? *found : groups.emplace_back(WarningGroup{.kind = std::string(kind)});
    };
    for (const auto& ranking : result.rankings) {
        for (const auto index : ranking) {
            const auto& region = result.regions[index];
            if (!region.model.error.empty()) {
                group_of("error").add(region.model, "no model: " + region.model.error);
            }
            for (const auto& suspect : region.model.suspects) {
                auto& group = group_of("outliers");
                if (group.named.size() < most_named) {
                    group.add(region.model, suspect_message(measurements, suspect));
                } else {
                    ++group.unnamed;
                }
            }
            for (const auto& diagnostic : region.diagnostics) {
                if (diagnostic.kind != "outliers") {
                    group_of(diagnostic.kind).add(region.model, diagnostic.message);
                }
            }
        }
    }
    return groups;
}

}  // namespace

std::vector<std::string> fit_warnings(const Measurements& measurements, const FitResult& result) {
    std::vector<std::string> warnings;
    if (result.regions.empty()) {
        warnings.emplace_back("there are no measurements to fit");
    }
    const bool with_metric = result.has_several_metrics();
    for (const auto& group : group_warnings(measurements, result)) {
        for (const auto& [message, first, count] : group.named) {
            const auto others = count > 1 ? fmt::format(" and {} more", count - 1) : "";
            warnings.push_back(result.regions.size() == 1
                                   ? message
                                   : fmt::format("{}{}: {}", series_name(*first, with_metric), others, message));
        }
        if (group.unnamed > 0) {
            warnings.push_back(fmt::format("{} more of this kind ({}); --format json lists them with their models",
                                           group.unnamed, group.kind));
        }
    }
    return warnings;
}

}  // namespace scalescout::report
