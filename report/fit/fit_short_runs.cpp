#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/fit/fit_formats.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

constexpr std::size_t most_listed_short_runs = 12;

/// As in "42.5 s", "17 min" or "3 h 5 min".
std::string time_in_words(double seconds) {
    const double minutes = std::round(seconds / 60);
    if (seconds < 120 || !std::isfinite(seconds)) {
        return rounded_text(seconds) + " s";
    }
    if (minutes < 100) {
        return fmt::format("{:.2g} min", seconds / 60);
    }
    if (minutes >= 100 * 60) {
        return rounded_text(minutes / (24 * 60)) + " days";
    }
    const double rest = std::fmod(minutes, 60);
    return fmt::format("{:.0f} h{}", std::floor(minutes / 60), rest > 0 ? fmt::format(" {:.0f} min", rest) : "");
}

std::string verdict_on_limit(double probability, double level) {
    const auto* word = probability >= (1 + level) / 2 ? "yes" : probability <= (1 - level) / 2 ? "no" : "maybe";
    return probability == 0 ? word : fmt::format("{} ({:.0f}% likely)", word, std::clamp(100 * probability, 1.0, 99.0));
}

std::vector<std::string> short_run_row(const FitResult& result, const FittedRegion& region,
                                       const answers::ShortRun& run) {
    const auto amount = [&](double value) {
        return region.seconds_per_unit ? time_in_words(value * *region.seconds_per_unit) : rounded_text(value);
    };
    return {result.regions.size() > 1 ? series_name(region.model, result.has_several_metrics()) : "",
            result.has_one_point ? "" : point_text(result.parameters, run.at), run.id,
            // 100% would say that it has ended.
            run.last.progress > 0.99 ? ">99%" : percent_text(run.last.progress), amount(run.last.value),
            amount(run.value - run.last.value), amount(run.value), amount(run.low) + " .. " + amount(run.high),
            run.within ? verdict_on_limit(*run.within, result.level) : ""};
}

}  // namespace

Section short_runs_section(const FitResult& result) {
    std::vector<std::pair<const FittedRegion*, const answers::ShortRun*>> runs;
    for (const auto index : result.ranked_in_input_order()) {
        for (const auto& run : result.regions[index].short_runs) {
            runs.emplace_back(&result.regions[index], &run);
        }
    }
    if (runs.empty()) {
        return {};
    }
    Section section{.title = "Runs that have not ended, estimated from their progress",
                    .table = {.columns = {{"region"}, {"point"}, {"run"}}}};
    for (const auto& title : std::initializer_list<std::string>{"done", "so far", "left", "whole run",
                                                                fmt::format("{:g}% interval", 100 * result.level)}) {
        section.table.columns.push_back({title, Align::right});
    }
    section.table.columns.push_back({"within " + time_in_words(result.time_limit.value_or(0))});
    if (runs.size() > most_listed_short_runs) {
        std::ranges::stable_sort(runs, std::greater{}, [](const auto& run) { return run.second->value; });
        section.notes = {fmt::format("These are the longest of {}. The JSON lists all.", runs.size())};
        runs.resize(most_listed_short_runs);
    }
    for (const auto& [region, run] : runs) {
        section.table.rows.push_back(short_run_row(result, *region, *run));
    }
    section.table.drop_empty_columns();
    return section;
}

}  // namespace scalescout::report
