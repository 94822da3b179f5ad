#include "runner/folder/run_log.hpp"

#include <fmt/format.h>
#include <scalescout/read.hpp>

#include <algorithm>
#include <cmath>

#include "formats/files/atomic_file.hpp"
#include "formats/text/text.hpp"
#include "formats/write.hpp"
#include "runner/runs/record.hpp"
#include "study/alignment.hpp"

namespace scalescout::runner {
namespace {

/// The header, then the run's rows. Every run has the same columns.
std::string csv_of(const FinishedRun& run, const std::vector<std::string>& parameters) {
    Measurements measured{.parameters = parameters, .points = {run.scheduled.point}, .series = {{.unit = "s"}}};
    measured.runs.push_back({.status = run.outcome.status,
                             .id = std::to_string(run.scheduled.id),
                             .round = run.scheduled.round,
                             .elapsed = run.outcome.elapsed.value_or(0),
                             .cost = std::floor((run.cost * 1e6) + 1e-3) / 1e6,
                             .meta = {{"meta_host", run.attempt.host},
                                      {"meta_date", run.attempt.date},
                                      {"meta_job", run.attempt.job},
                                      {"meta_note", run.outcome.reason}}});
    for (const auto& reading : run.readings) {
        measured.series.push_back(
            {reading.region, reading.metric, reading.unit, {}, {{.value = reading.value, .run = 0}}});
    }
    // A program's output need not be UTF-8, and one stray byte would change how the whole log is read.
    auto& note = measured.runs[0].meta.back().second;
    std::ranges::replace_if(note, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    return formats::to_csv(measured);
}

}  // namespace

RunLog::RunLog(std::filesystem::path path, const Study& study) : path_(std::move(path)), study_(&study) {
    load();
}

void RunLog::load() {
    measured_ = {.parameters = study_->parameters};
    if (std::error_code error; std::filesystem::file_size(path_, error) == 0 || error) {
        return;
    }
    const auto expected = csv_of({.scheduled = {.point = Point(study_->parameters.size())}}, study_->parameters);
    const auto header = expected.substr(0, expected.find('\n'));
    auto first_line = file_content(path_).value_or("");
    first_line.erase(std::min(first_line.find_first_of("\r\n"), first_line.size()));
    if (trim(first_line) != header) {
        throw InputError(
            fmt::format("{}:1: the columns are not those of this study's log ({}). Restore them, or move "
                        "the file away to have it rebuilt from the runs' folders",
                        path_.string(), header));
    }
    measured_ = align(*study_, read(path_, {.parameters = study_->parameters, .decimal = '.'}).measurements);
}

const Run* RunLog::find(int id) const {
    const auto found = std::ranges::find(measured_.runs, id, id_of);
    return found != measured_.runs.end() ? &*found : nullptr;
}

double RunLog::spent() const {
    double sum = 0;
    for (const auto& run : measured_.runs) {
        sum += run.cost.value_or(0);
    }
    return sum;
}

void RunLog::append(const FinishedRun& run) {
    // The file is replaced, never written in place: a kill or a full disk could leave half a run's rows.
    auto content = std::filesystem::exists(path_) ? formats::load_bytes(path_) : "";
    const auto rows = csv_of(run, study_->parameters);
    content += content.empty() ? rows : rows.substr(rows.find('\n') + (content.ends_with('\n') ? 1 : 0));
    formats::write_file(path_, content);
    load();
}

int id_of(const Run& run) {
    return static_cast<int>(std::clamp(whole_text_number(run.id).value_or(0), 0.0, 1e9));
}

}  // namespace scalescout::runner
