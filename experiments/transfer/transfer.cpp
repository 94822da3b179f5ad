#include "experiments/transfer/transfer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "experiments/transfer/sampling.hpp"
#include "study/text.hpp"

namespace scalescout::transfer {
namespace {

void check_units(const Request& request, std::vector<std::string>& warnings) {
    const auto& first = request.sources.front();
    const auto check = [&](const Platform& other) {
        if (other.size() > 0 && other.in_seconds != first.in_seconds) {
            warnings.push_back(fmt::format("{} gives its times no unit, so they are taken for seconds",
                                           (first.in_seconds ? other : first).name));
        }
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

void add_doubts(const Request& request, const Predicted& predicted, std::vector<std::string>& warnings) {
    if (predicted.half_widths.hasNaN()) {
        warnings.push_back(fmt::format(
            "fewer than {} unlike runs on the target can be used, so they give one scale factor and no intervals",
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
    for (const auto row : representatives(design.features, rows, measured, request.suggestions)) {
        result.suggested.push_back(design.keys[row]);
    }
    if (samples.rows.empty()) {
        return result;
    }
    const auto predicted = predict(design, samples, request.options);
    add_doubts(request, predicted, result.warnings);
    result.scores = predicted.scores;
    for (const auto row : rows) {
        const double log_time = predicted.log_times[row];
        result.runs.push_back({.key = design.keys[row],
                               .source_time = std::exp(design.baseline[row]),
                               .time = std::exp(log_time),
                               .low = std::exp(log_time - predicted.half_widths[row]),
                               .high = std::exp(log_time + predicted.half_widths[row]),
                               .measured = std::ranges::binary_search(measured, row)});
    }
    return result;
}

}  // namespace scalescout::transfer
