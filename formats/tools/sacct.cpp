// sacct lists a job and then its steps: "5000", "5000.batch", "5000.0". A heterogeneous job has the components "5000+0"
// and "5000+1". In columns of fixed width, a text that is too long is cut, and ends in "+".
#include "formats/tools/sacct.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/table/outcome.hpp"
#include "formats/tools/cut_names.hpp"
#include "formats/tools/refinements.hpp"

namespace scalescout::formats {
namespace {

class JobListing {
public:
    JobListing(const Sheet& sheet, Source& source) : sheet_(sheet), source_(source), result_(source) {
        result_.copy_columns(sheet);
    }

    Sheet merge() {
        for (std::size_t job = 0, end = 0; job < sheet_.rows(); job = end) {
            for (end = job + 1; end < sheet_.rows() && belongs_to(end, job);) {
                ++end;
            }
            add_job(job, end);
        }
        if (cut_.count > 0) {
            source_.warn(cut_.first_line,
                         "sacct has cut the name or the id of {} job(s) short, so different programs may count as one. "
                         "List them again with sacct --parsable2",
                         cut_.count);
        }
        if (heterogeneous_.count > 0) {
            source_.note(heterogeneous_.first_line,
                         "each of {} heterogeneous job(s) is one run, at the size of its largest component",
                         heterogeneous_.count);
        }
        return result_.finish();
    }

private:
    [[nodiscard]] std::string_view id(std::size_t row) const { return sheet_.cell(row, "JobID"); }
    [[nodiscard]] bool is_named(std::size_t row, std::string_view names) const {
        const auto dot = id(row).find('.');
        return is_one_of(sheet_.cell(row, "JobName"), names) ||
               (dot != std::string_view::npos && is_one_of(id(row).substr(dot + 1), names));
    }
    [[nodiscard]] bool is_step(std::size_t row) const {
        return id(row).find('.') != std::string_view::npos || id(row).ends_with('+');
    }
    [[nodiscard]] double amount(std::size_t row, std::string_view column, std::string_view unit = {}) const {
        return parse_in(sheet_.cell(row, column), unit).value_or(0);
    }

    [[nodiscard]] bool belongs_to(std::size_t row, std::size_t job) const {
        const auto stem = [&](std::size_t of) { return id(of).substr(0, id(of).find_first_of(".+")); };
        if (!id(row).ends_with('+') || id(row).find('.') != std::string_view::npos) {
            return stem(row) == stem(job) && stem(row) != id(row);
        }
        // The id is cut before its dot. Steps start with "batch", so the row before the next "batch" is another job.
        const auto starts_steps = [&](std::size_t at) { return at < sheet_.rows() && is_named(at, "batch"); };
        return id(job).starts_with(stem(row)) && starts_steps(job + 1) && !starts_steps(row + 1);
    }

    [[nodiscard]] bool has_failed(std::size_t step) const {
        const auto code = sheet_.cell(step, "ExitCode");
        return stands_for_failure(sheet_.cell(step, "State")) || (!code.empty() && parse_truth(code) != false);
    }

    void add_run(std::size_t row) {
        static const RE2 gpus(R"(gpu(?:=|:(?:\w+:)?)(\d+)(?:,|$))");
        static const RE2 gpu_type(R"(gpu:([^=,]+)=)");
        result_.add_row(sheet_.lines[row]);
        if (id(row).ends_with('+')) {
            result_.set("JobID", fmt::format("{}{}", id(row), sheet_.lines[row]), {Role::run});
        }
        if (id(row).ends_with('+') || sheet_.cell(row, "JobName").ends_with('+')) {
            cut_.add(sheet_.lines[row]);
        }
        result_.copy_cells(sheet_, row);
        if (const std::string resources(sheet_.cell(row, "TRES")); !resources.empty()) {
            std::string count = "0";
            std::string type;
            RE2::PartialMatch(resources, gpus, &count);
            RE2::PartialMatch(resources, gpu_type, &type);
            result_.set("gpus", count, varying_parameter);
            result_.set("gpu type", type, {Role::category, true});
        }
    }

    void add_job(std::size_t first, std::size_t end) {
        auto job = first;
        auto peak = first;
        bool has_components = false;
        bool has_failure = false;
        std::vector<std::size_t> steps;
        std::set<Labels> sizes;
        const auto size = [&](std::size_t row) { return std::pair{amount(row, "NNodes"), amount(row, "NCPUS")}; };
        for (auto row = first; row < end; ++row) {
            peak = amount(row, "MaxRSS (B)", "B") > amount(peak, "MaxRSS (B)", "B") ? row : peak;
            // A job's own state is that of its script, which may go on after a step has crashed.
            has_failure = has_failure || (!is_named(row, "extern") && has_failed(row));
            if (row > first && !is_step(row)) {
                has_components = true;
                job = size(row) > size(job) ? row : job;
            } else if (row > first && !is_named(row, "batch extern interactive ba+ ex+")) {
                steps.push_back(row);
                sizes.insert(parameters_in(sheet_, row));
            }
        }
        if (has_components) {
            heterogeneous_.add(sheet_.lines[first]);
        }
        // A sweep within one job has three sizes or more; two may be a program and its preparation.
        const bool is_sweep = sizes.size() > 2 && !has_components;
        for (const auto row : is_sweep ? steps : std::vector{job}) {
            add_run(row);
            result_.set("MaxRSS (B)", sheet_.cell(peak, "MaxRSS (B)"), {Role::values});
            result_.set("failed step", has_failure && !is_sweep ? "true" : "", {Role::failure});
        }
        const auto seconds = [&](std::size_t step) { return amount(step, "Elapsed (s)", "s"); };
        if (const auto longest = std::ranges::max_element(steps, {}, seconds); longest != steps.end()) {
            result_.set("NTasks", sheet_.cell(*longest, "NTasks"), varying_parameter);
        }
    }

    const Sheet& sheet_;
    Source& source_;
    SheetBuilder result_;
    Occurrences cut_, heterogeneous_;
};

/// The good runs under each name that is cut short.
std::map<std::string_view, std::vector<std::size_t>> runs_by_cut_name(const Sheet& runs) {
    std::map<std::string_view, std::vector<std::size_t>> rows;
    for (std::size_t row = 0; row < runs.rows(); ++row) {
        const auto code = runs.cell(row, "ExitCode");
        if (runs.cell(row, "JobName").ends_with('+') && !stands_for_failure(runs.cell(row, "State")) &&
            runs.cell(row, "failed step").empty() && (code.empty() || parse_truth(code) == false)) {
            rows[runs.cell(row, "JobName")].push_back(row);
        }
    }
    return rows;
}

/// Where the times show several programs under the name "solver_ve+", they become "solver_ve+1", "solver_ve+2" and so
/// on, and its other jobs are left out.
Sheet split_cut_names(Sheet runs, Source& source) {
    std::map<std::string_view, std::map<std::size_t, std::size_t>> programs_by_name;
    for (const auto& [name, rows] : runs_by_cut_name(runs)) {
        std::vector<NamelessJob> jobs;
        for (const auto row : rows) {
            auto& job = jobs.emplace_back(
                NamelessJob{parameters_in(runs, row), parse_in(runs.cell(row, "Elapsed (s)"), "s").value_or(0)});
            job.size.emplace_back(runs.cell(row, "Partition"), runs.cell(row, "gpu type"));
        }
        const auto programs = programs_by_time(jobs);
        for (std::size_t index = 0; index < programs.size(); ++index) {
            programs_by_name[name][rows[index]] = programs[index];
        }
        if (!programs.empty()) {
            source.warn(runs.lines[rows[0]],
                        "the times of {} show {} programs, which are numbered from the fastest at each size. Jobs that "
                        "could be of any of them are left out",
                        in_quotes(name), std::ranges::max(programs));
        }
    }
    if (programs_by_name.empty()) {
        return runs;
    }
    SheetBuilder result(source);
    result.copy_columns(runs);
    const auto name_column = find_name(runs.header, "JobName");
    for (std::size_t row = 0; row < runs.rows(); ++row) {
        const auto name = runs.cell(row, name_column);
        const auto programs = programs_by_name.find(name);
        if (programs == programs_by_name.end()) {
            result.add_row(runs.lines[row]);
        } else if (const auto program = programs->second[row]; program > 0) {
            result.add_row(runs.lines[row]);
            result.set(name_column, fmt::format("{}{}", name, program));
        } else {
            continue;
        }
        result.copy_cells(runs, row);
    }
    return result.finish();
}

}  // namespace

Sheet merge_job_steps(const Sheet& sheet, Source& source) {
    return split_cut_names(JobListing(sheet, source).merge(), source);
}

}  // namespace scalescout::formats
