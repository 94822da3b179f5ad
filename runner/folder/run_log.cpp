#include "runner/folder/run_log.hpp"

#include <fmt/format.h>
#include <scalescout/read.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "formats/files/atomic_file.hpp"
#include "formats/read_as.hpp"
#include "formats/text/text.hpp"
#include "formats/write.hpp"
#include "modeler/data/profile.hpp"
#include "runner/runs/record.hpp"
#include "runner/system/files.hpp"
#include "study/alignment.hpp"

namespace scalescout::runner {
namespace {

double rounded_down(double cost) {
    return std::floor((cost * 1e6) + 1e-3) / 1e6;
}

Labels job_columns(const FinishedRun& run) {
    const auto known = [](double count, double factor = 1) {
        return count > 0 ? exact_number(rounded_down(count * factor)) : "";
    };
    const auto& size = run.attempt.size;
    return {{"meta_nodes", known(size.nodes)},
            {"meta_tasks", known(size.tasks)},
            {"meta_cpus", known(size.cpus)},
            {"meta_gpus", known(size.gpus)},
            {"meta_node_seconds", known(run.charge.nodes, run.seconds)},
            {"meta_gpu_seconds", known(run.charge.gpus, run.seconds)}};
}

/// The first series is of no reading, and takes the marks of a run that has no others.
void add_course(const FinishedRun& run, std::vector<Series>& all) {
    const auto own = std::find_if(all.begin() + 1, all.end(), [](const Series& series) {
        return series.region == "main" && series.metric == "time";
    });
    auto& series = own != all.end() ? *own : all.front();
    series.categories = run.scheduled.at.variant;
    auto& marks = series.courses.emplace_back(Course{.run = 0, .marks = run.marks}).marks;
    for (const auto& sample : series.samples) {
        marks.push_back({1, sample.value});
    }
}

/// Puts a blank column `progress` into rows without a header. Only the columns of `meta_` come after it.
std::string with_blank_progress(std::string_view rows, bool with_job_columns) {
    const auto later = std::size_t{4} + (with_job_columns ? job_columns({}).size() : 0);
    std::string widened;
    std::vector<std::size_t> commas;
    bool quoted = false;
    for (const char letter : rows) {
        quoted = quoted != (letter == '"');
        if (!quoted && letter == ',') {
            commas.push_back(widened.size());
        } else if (!quoted && letter == '\n' && commas.size() >= later) {
            widened.insert(commas[commas.size() - later], 1, ',');
            commas.clear();
        }
        widened += letter;
    }
    return widened;
}

/// The header, then the run's rows. Every run has the same columns, except that only marks bring `progress`.
std::string csv_of(const FinishedRun& run, const std::vector<std::string>& parameters, bool with_job_columns) {
    const auto& variant = run.scheduled.at.variant;
    Measurements measured{.parameters = parameters, .points = {run.scheduled.at.point}, .series = {{.unit = "s"}}};
    measured.runs.push_back({.status = run.outcome.status,
                             .id = std::to_string(run.scheduled.id),
                             .round = run.scheduled.round,
                             .elapsed = run.outcome.elapsed.value_or(0),
                             .cost = rounded_down(run.charge.cores * run.seconds),
                             .meta = {{"meta_host", run.attempt.host},
                                      {"meta_date", run.attempt.date},
                                      {"meta_job", run.attempt.job},
                                      {"meta_note", run.outcome.reason}},
                             .categories = variant});
    for (const auto& reading : run.readings) {
        measured.series.push_back(
            {reading.region, reading.metric, reading.unit, variant, {{.value = reading.value, .run = 0}}});
    }
    if (!run.marks.empty()) {
        add_course(run, measured.series);
    }
    // A program's output need not be UTF-8, and one stray byte would change how the whole log is read.
    auto& note = measured.runs[0].meta.back().second;
    std::ranges::replace_if(note, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    if (with_job_columns) {
        std::ranges::copy(job_columns(run), std::back_inserter(measured.runs[0].meta));
    }
    return formats::to_csv(measured);
}

FinishedRun trial_run(const Study& study) {
    return {.scheduled = {.id = 1, .round = 1, .at = {study.candidates.front().point, study.variant}},
            .readings = {{"main", "time", "s", 1}}};
}

/// Which names need the prefix has changed between releases, so a log may have it or not.
std::string without_prefixes(std::string header) {
    constexpr std::string_view prefix = "parameter_";
    for (auto at = header.find(prefix); at != std::string::npos; at = header.find(prefix)) {
        header.erase(at, prefix.size());
    }
    return header;
}

std::string header_of(const Study& study, bool with_job_columns, bool with_marks) {
    auto run = trial_run(study);
    run.marks.resize(with_marks ? 1 : 0);
    const auto rows = csv_of(run, study.parameters, with_job_columns);
    return rows.substr(0, rows.find('\n'));
}

ReadResult read_log(std::string content, const std::filesystem::path& path, const Variants& variants) {
    // Naming the parameters keeps the reader from judging them by their names or values.
    auto names = variants.front().parameters;
    const auto header = content.substr(0, content.find('\n'));
    for (auto& name : names) {
        name.insert(0, header.find("parameter_" + name + ",") != std::string::npos ? "parameter_" : "");
    }
    auto read = formats::read_bytes(std::move(content), path.string(), {.parameters = names, .decimal = '.'});
    read.measurements = align(variants, std::move(read.measurements));
    return read;
}

}  // namespace

RunLog::RunLog(std::filesystem::path path, const Variants& variants, bool has_profiles)
    : path_(std::move(path)), variants_(&variants), has_profiles_(has_profiles) {
    load();
}

void RunLog::load() {
    const auto& study = variants_->front();
    measured_ = {.parameters = study.parameters};
    spent_ = {};
    changed_ = file_times(path_).value_or(FileTimes{}).changed;
    content_ = std::filesystem::exists(path_) ? formats::load_bytes(path_) : "";
    const auto& content = content_;
    if (content.empty()) {
        has_job_columns_.reset();
        has_marks_ = false;
        return;
    }
    const auto first_line =
        without_prefixes(std::string(trim(std::string_view(content).substr(0, content.find_first_of("\r\n")))));
    has_marks_ = first_line.find(",progress,meta_") != std::string::npos;
    has_job_columns_ = first_line == without_prefixes(header_of(study, true, has_marks_));
    if (const auto header = header_of(study, false, has_marks_);
        !*has_job_columns_ && first_line != without_prefixes(header)) {
        throw InputError(
            fmt::format("{}:1: the columns are not those of this study's log ({}). Restore them, or move "
                        "the file away to have it rebuilt from the runs' folders",
                        path_.string(), header));
    }
    measured_ = read_log(content, path_, *variants_).measurements;
    std::erase_if(measured_.series, [&](const Series& series) { return has_profiles_ && is_of_profile(series); });
    std::ranges::for_each(measured_.runs, [this](const Run& run) { charge(run); });
}

ReadResult RunLog::with_profiles() const {
    return read_log(content_, path_, *variants_);
}

void RunLog::charge(const Run& run) {
    spent_.core_seconds += run.cost.value_or(0);
    spent_.billed += billed(run);
}

bool RunLog::merge(const Measurements& added, std::uint32_t lines_before) {
    std::vector<Series*> homes;
    for (const auto& series : added.series) {
        const auto home = std::ranges::find_if(measured_.series, [&](const Series& known) {
            return std::tie(known.region, known.metric, known.unit, known.categories) ==
                   std::tie(series.region, series.metric, series.unit, series.categories);
        });
        if (home == measured_.series.end()) {
            return false;
        }
        homes.push_back(&*home);
    }
    auto& points = measured_.points;
    const auto point = static_cast<std::uint32_t>(std::ranges::find(points, added.points.at(0)) - points.begin());
    if (point == points.size()) {
        points.push_back(added.points[0]);
    }
    for (std::size_t index = 0; index < homes.size(); ++index) {
        for (const auto& sample : added.series[index].samples) {
            homes[index]->samples.push_back(
                {point, sample.value, static_cast<std::uint32_t>(measured_.runs.size()), lines_before + sample.line});
        }
        for (const auto& course : added.series[index].courses) {
            homes[index]->courses.push_back(
                {point, static_cast<std::uint32_t>(measured_.runs.size()), lines_before + course.line, course.marks});
        }
    }
    measured_.runs.emplace_back(added.runs.at(0)).point = point;
    charge(measured_.runs.back());
    return true;
}

void RunLog::try_round_trip(const Variants& variants) {
    for (const auto& study : variants) {
        const auto run = trial_run(study);
        const auto back = read_log(csv_of(run, study.parameters, true), "log.csv", variants).measurements;
        if (back.points.at(0) != run.scheduled.at.point || !is_of(study.variant, back.runs.at(0).categories)) {
            throw InputError("the log could not hold this study's names and values. Use plainer ones");
        }
    }
}

double RunLog::billed(const Run& run) const {
    const auto* own = find_variant(*variants_, run.categories);
    return scalescout::billed(own != nullptr ? *own : variants_->front(), measured_.points[run.point], run);
}

VariantPoint RunLog::at(const Run& run) const {
    const auto* own = find_variant(*variants_, run.categories);
    return {measured_.points[run.point], own != nullptr ? own->variant : run.categories};
}

const Run* RunLog::find(int id) const {
    const auto found = std::ranges::find(measured_.runs, id, id_of);
    return found != measured_.runs.end() ? &*found : nullptr;
}

void RunLog::append(FinishedRun run) {
    if (file_times(path_).value_or(FileTimes{}).changed != changed_) {
        load();
    }
    const bool with_job_columns = has_job_columns_.value_or(!run.attempt.job.empty());
    const auto own_rows = csv_of(run, variants_->front().parameters, with_job_columns);
    std::ranges::move(run.profile, std::back_inserter(run.readings));
    const auto rows = csv_of(run, variants_->front().parameters, with_job_columns);
    const bool is_first = content_.empty();
    auto content = content_ + (is_first || content_.ends_with('\n') ? "" : "\n");
    const auto lines_before = static_cast<std::uint32_t>(std::ranges::count(content, '\n'));
    const auto header = rows.substr(0, rows.find('\n') + 1);
    const auto body = rows.substr(header.size());
    const bool is_first_with_marks = !has_marks_ && !run.marks.empty();
    if (is_first || is_first_with_marks) {
        content =
            header + with_blank_progress(std::string_view(content).substr(content.find('\n') + 1), with_job_columns);
    }
    content += has_marks_ && run.marks.empty() ? with_blank_progress(body, with_job_columns) : body;
    // The file is replaced, never written in place: a kill or a full disk could leave half a run's rows.
    formats::write_file(path_, content);
    content_ = std::move(content);
    changed_ = file_times(path_).value_or(FileTimes{}).changed;
    if (is_first || is_first_with_marks ||
        !merge(read_log(own_rows, path_, *variants_).measurements, lines_before - 1)) {
        load();
    }
}

std::set<std::uint32_t> short_runs(const Measurements& measured) {
    std::set<std::uint32_t> runs;
    for (const auto& series : measured.series) {
        for (const auto& course : series.courses) {
            if (course.is_short()) {
                runs.insert(course.run);
            }
        }
    }
    return runs;
}

int id_of(const Run& run) {
    return static_cast<int>(std::clamp(whole_text_number(run.id).value_or(0), 0.0, 1e9));
}

}  // namespace scalescout::runner
