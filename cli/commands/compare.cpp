#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"
#include "modeler/numeric/parallel.hpp"
#include "report/answers/compare_report.hpp"
#include "study/call_tree.hpp"
#include "study/matching/versions.hpp"
#include "study/text.hpp"

namespace scalescout::cli {
namespace {

Point largest_corner(const std::vector<Point>& points) {
    auto corner = points.front();
    for (const auto& point : points) {
        std::ranges::transform(corner, point, corner.begin(), [](double a, double b) { return std::max(a, b); });
    }
    return corner;
}

void compare_regions(const Measurements& old_version, const Measurements& new_version, const Arguments& arguments,
                     report::CompareResult& result) {
    const auto targets = read_targets(arguments, old_version);
    const auto options = read_fit_options(arguments, result.parameters);
    const auto old_models = fit(old_version, options);
    const auto new_models = fit(new_version, options);
    std::vector<std::optional<analysis::Comparison>> comparisons(old_models.size());
    analysis::for_each_index(comparisons.size(), [&](std::size_t index) {
        if (old_models[index].error.empty() && new_models[index].error.empty()) {
            const auto points = shared_points(old_version, new_version, index);
            const auto spans = analysis::spans_towards(points, targets.empty() ? largest_corner(points) : targets[0]);
            comparisons[index] =
                analysis::compare(old_models[index], new_models[index], spans, result.tolerance, result.level);
        }
    });
    const auto shares = [&](const Measurements& version, const std::vector<Model>& models) {
        return shares_of_whole(version, [&](std::size_t index) {
            return comparisons[index] ? models[index].predict(comparisons[index]->span.to).value : NAN;
        });
    };
    const auto old_shares = shares(old_version, old_models);
    const auto new_shares = shares(new_version, new_models);
    std::vector<std::string> left_out;
    for (std::size_t index = 0; index < comparisons.size(); ++index) {
        if (comparisons[index]) {
            result.regions.push_back({old_models[index], new_models[index], *comparisons[index],
                                      std::max(old_shares[index], new_shares[index])});
        } else {
            left_out.push_back(fmt::format("{} [{}]", old_models[index].region, old_models[index].metric));
        }
    }
    constexpr std::string_view need = "positive values and a parameter that grows towards the point compared at";
    if (result.regions.empty()) {
        throw InputError(fmt::format("nothing can be compared: that takes {}", need));
    }
    if (!left_out.empty()) {
        result.warnings.push_back(fmt::format("not compared, since that takes {}: {}", need, name_list(left_out)));
    }
}

int run_compare(const Arguments& arguments) {
    const bool as_json = arguments.choice("format", {"text", "json"}) == "json";
    const double least_share = arguments.share("min-share").value_or(0);
    report::CompareResult result{.level = arguments.share("level").value_or(0.9),
                                 .tolerance = arguments.share("tolerance").value_or(0.1)};
    auto old_input = read_input(arguments.operands[0], arguments);
    auto new_input = read_input(arguments.operands[1], arguments);
    result.warnings = old_input.warnings;
    std::ranges::copy(new_input.warnings, std::back_inserter(result.warnings));
    align_versions(old_input.measurements, new_input.measurements, result.warnings);
    result.parameters = old_input.measurements.parameters;

    compare_regions(old_input.measurements, new_input.measurements, arguments, result);
    std::erase_if(result.regions, [&](const auto& region) { return region.share < least_share; });
    std::ranges::for_each(result.warnings, warn);
    print(as_json ? report::compare_json(result) : report::compare_text(result));
    const auto scales_worse = [&](const auto& region) { return result.verdict(region.comparison.growth) == "worse"; };
    return std::ranges::any_of(result.regions, scales_worse) ? 1 : 0;
}

}  // namespace

Command compare_command() {
    return {
        .name = "compare",
        .summary = "Say which regions scale worse after a change; exit with 1 if any does",
        .operands = {"OLD", "NEW"},
        .example = "scalescout compare before.csv after.csv --at p=4096",
        .options = with_input_options(with_fit_options({
            {"at", "POINT", "Compare the growth up to this point (default: the largest measured values)"},
            {"tolerance", "SHARE", "How much more growth counts as worse (default 10%)"},
            {"level", "SHARE", "The probability that a verdict needs (default 0.9)"},
            {"min-share", "SHARE", "Pass over regions below this share of the total, as in 1%"},
            {"format", "FORMAT", "text (default) or json"},
        })),
        .run = run_compare,
    };
}

}  // namespace scalescout::cli
