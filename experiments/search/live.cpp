#include "experiments/search/live.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "runner/prepare.hpp"
#include "runner/runs/execute.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/process.hpp"

namespace scalescout::tuning {
namespace {

/// A study whose first runs all fail has a mistake in it, which thousands more would not mend.
constexpr std::size_t most_failures_at_start = 50;

std::vector<std::string> point_cells(const VariantPoint& at) {
    std::vector<std::string> cells(at.point.size());
    std::ranges::transform(at.point, cells.begin(), exact_number);
    for (const auto& label : at.variant) {
        cells.push_back(label.second);
    }
    return cells;
}

std::vector<std::string> knob_names(const Study& study) {
    auto names = study.parameters;
    for (const auto& label : study.variant) {
        names.push_back(label.first);
    }
    return names;
}

}  // namespace

LiveCommand::LiveCommand(const std::filesystem::path& study_file, std::size_t repetitions)
    : recipe_(study_file, formats::Purpose::search),
      repetitions_(repetitions),
      scratch_(recipe_.home() / fmt::format("{}.search-{}", study_file.stem().string(), getpid())) {
    if (recipe_.scheduler_table() != nullptr) {
        throw InputError(
            fmt::format("{}: a search runs its command here, not as jobs. Remove [{}], and start the "
                        "search inside an allocation",
                        study_file.string(), recipe_.scheduler_table()->key));
    }
    for (const auto& words : recipe_.setup()) {
        if (const auto done = runner::capture({.words = words, .folder = recipe_.setup_directory()}); !done.exit.ok()) {
            throw std::runtime_error(fmt::format("the set-up `{}` failed ({}): {}", runner::shell_text(words),
                                                 done.exit.describe(), done.errors.substr(0, 500)));
        }
    }
    for (const auto& study : recipe_.variants()) {
        for (const auto& candidate : study.candidates) {
            points_.push_back({candidate.point, study.variant});
        }
    }
    for (const auto& name : knob_names(recipe_.study())) {
        log_.columns.push_back({name});
    }
    log_.columns.insert(log_.columns.end(), {{"status"}, {"value"}});
}

LiveCommand::~LiveCommand() {
    std::error_code ignored;
    std::filesystem::remove_all(scratch_, ignored);
}

Objective LiveCommand::objective() {
    std::vector<std::vector<std::string>> rows(points_.size());
    std::ranges::transform(points_, rows.begin(), point_cells);
    Space space(knob_names(recipe_.study()), rows);
    if (space.size() < points_.size()) {
        throw InputError(
            "two values of a parameter read as the same number, as 1.1 and 1.10 do. Name them apart, and put their "
            "text in [linked]");
    }
    return {.space = std::move(space),
            .measure = [this](std::size_t configuration, Random& /*unused*/) { return run(configuration); },
            .truth = [this](std::size_t configuration) { return truth(configuration); },
            .replayed = false};
}

std::string LiveCommand::failures() const {
    return failures_ == 0
               ? ""
               : fmt::format("{} of {} runs failed; the first, {}", failures_, log_.rows.size(), first_failure_);
}

double LiveCommand::value_of(const runner::RunFolder& folder, const VariantPoint& at) const {
    const auto outcome = folder.outcome();
    if (!outcome || runner::was_told_to_stop()) {
        throw std::runtime_error("the search was interrupted");
    }
    if (outcome->status != Status::ok) {
        throw InputError(outcome->reason);
    }
    const auto readings = recipe_.measure().readings(folder, *outcome, recipe_.names(at, folder));
    const auto& named = recipe_.study().metric;
    auto reading = std::ranges::find(readings, named.empty() ? "time" : named, &runner::Reading::metric);
    reading = reading == readings.end() && named.empty() ? readings.begin() : reading;
    if (reading == readings.end() || !(reading->value > 0)) {
        throw InputError("it gave no positive value of the study's metric");
    }
    if (std::ranges::count(readings, reading->metric, &runner::Reading::metric) > 1) {
        throw InputError("it gave values for several regions, and a search needs one");
    }
    return reading->value;
}

double LiveCommand::run(std::size_t configuration) {
    const auto& at = points_[configuration];
    const runner::RunFolder folder(scratch_);
    std::filesystem::remove_all(scratch_);
    runner::lay_out(recipe_, at, folder, recipe_.order(at, folder));
    (void)runner::execute(folder, runner::Job());

    double value = NAN;
    try {
        value = value_of(folder, at);
    } catch (const InputError& error) {
        if (failures_++ == 0) {
            first_failure_ = fmt::format("at {}: {}", recipe_.values().describe(at), error.what());
        }
    }
    auto& row = log_.rows.emplace_back(point_cells(at));
    row.emplace_back(std::isnan(value) ? "failed" : "ok");
    row.push_back(std::isnan(value) ? "" : exact_number(value));
    if (failures_ == log_.rows.size() && failures_ == std::min(most_failures_at_start, points_.size())) {
        throw InputError(failures() + ". Check the study's command");
    }
    return value;
}

double LiveCommand::truth(std::size_t configuration) {
    if (!truths_.contains(configuration)) {
        double sum = 0;
        for (std::size_t done = 0; done < repetitions_ && !std::isnan(sum); ++done) {
            sum += run(configuration);
        }
        truths_[configuration] = sum / static_cast<double>(repetitions_);
    }
    return truths_[configuration];
}

}  // namespace scalescout::tuning
