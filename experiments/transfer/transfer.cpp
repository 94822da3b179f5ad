#include "experiments/transfer/transfer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "experiments/transfer/sampling.hpp"

namespace scalescout::transfer {
namespace {

constexpr std::size_t suggestions_per_application = 3;

void check_units(const Request& request, std::vector<std::string>& warnings) {
    const auto& first = request.sources.front();
    const auto check = [&](const Platform& other) {
        if (other.size() == 0 || other.unit == first.unit) {
            return;
        }
        if (!other.unit.empty() && !first.unit.empty()) {
            throw InputError(fmt::format("{} is in {}, and {} in {}. Check --time", first.name, in_quotes(first.unit),
                                         other.name, in_quotes(other.unit)));
        }
        warnings.push_back(fmt::format("{} gives its times no unit, so they are taken to be in {}",
                                       (first.unit.empty() ? first : other).name, first.unit + other.unit));
    };
    std::ranges::for_each(request.sources, check);
    check(request.target);
}

std::string first_key(const std::vector<std::vector<std::string>>& keys) {
    return in_quotes(fmt::format("{}", fmt::join(keys.front(), ",")));
}

Samples gather_samples(const Request& request, const Design& design, std::vector<std::string>& warnings) {
    const auto& target = request.target;
    if (request.bridge) {
        return samples_over_bridge(design, make_design({&*request.bridge, 1}, warnings), target, request.options);
    }
    auto samples = samples_of(design, target);
    if (samples.rows.empty() && target.size() > 0) {
        throw InputError(fmt::format(
            "{} has no run in common with the sources: its first is {}, theirs {}. Check --key, make a few of their "
            "runs on the target (without --target, they are listed), or pass a platform that has runs of both as "
            "--bridge",
            target.name, first_key(target.keys), first_key(design.keys)));
    }
    if (samples.rows.size() < target.size()) {
        warnings.push_back(fmt::format("{}: left out {} run(s) that the sources lack", target.name,
                                       target.size() - samples.rows.size()));
    }
    return samples;
}

/// Warns of the runs that are unlike any sample, and returns those of them that would tell most.
Rows runs_to_make(const Design& design, const Rows& unlike, std::vector<std::string>& warnings) {
    std::map<std::size_t, Rows> by_application;
    std::ranges::for_each(unlike, [&](Eigen::Index row) { by_application[design.applications[row]].push_back(row); });
    Rows chosen;
    std::vector<std::string> names;
    for (const auto& [application, rows] : by_application) {
        std::ranges::copy(representatives(design.features, rows, {}, suggestions_per_application),
                          std::back_inserter(chosen));
        names.push_back(design.application_names[application]);
    }
    if (!chosen.empty()) {
        warnings.push_back(
            fmt::format("{} run(s){} are unlike any made on the target, so their times are guesses. Make some of them, "
                        "such as {}",
                        unlike.size(), design.application_names.size() > 1 ? " of " + name_list(names) : "",
                        first_key({design.keys[chosen.front()]})));
    }
    return chosen;
}

void add_doubts(const Request& request, const Predicted& predicted, std::vector<std::string>& warnings) {
    if (std::isnan(predicted.scores.front().error)) {
        warnings.push_back(fmt::format(
            "the target has fewer than {} different runs, so the intervals show only how platforms usually differ",
            least_groups));
    }
    if (request.target.synthetic > 0) {
        warnings.push_back(
            fmt::format("{}: {} time(s) are synthetic. The errors and intervals take them for measured, "
                        "and so are too small",
                        request.target.name, request.target.synthetic));
    }
}

}  // namespace

Result run_transfer(const Request& request) {
    Result result{.key_names = request.sources.front().key_names, .level = request.options.level};
    check_units(request, result.warnings);
    const auto design = make_design(request.sources, result.warnings);
    const auto samples = gather_samples(request, design, result.warnings);
    const auto measured = samples_of(design, request.target).rows;
    const auto rows = all_rows(design.baseline.size());
    const auto suggest = [&](const Rows& chosen) {
        std::ranges::for_each(chosen, [&](Eigen::Index row) { result.suggested.push_back(design.keys[row]); });
    };
    if (request.suggestions > 0) {
        suggest(representatives(design.features, rows, measured, request.suggestions));
    }
    if (samples.rows.empty()) {
        return result;
    }
    auto options = request.options;
    options.always_score = true;
    const auto predicted = predict(design, samples, options);
    if (const auto telling = runs_to_make(design, predicted.unlike, result.warnings); request.suggestions == 0) {
        suggest(telling);
    }
    add_doubts(request, predicted, result.warnings);
    result.scores = predicted.scores;
    for (const auto row : rows) {
        const double log_time = predicted.log_times[row];
        result.runs.push_back({.key = design.keys[row],
                               .source_time = std::exp(design.baseline[row]),
                               .time = std::exp(log_time),
                               .low = std::exp(log_time - predicted.half_widths[row]),
                               .high = std::exp(log_time + predicted.half_widths[row]),
                               .measured = std::ranges::binary_search(measured, row),
                               .unlike = std::ranges::binary_search(predicted.unlike, row)});
    }
    return result;
}

}  // namespace scalescout::transfer
