#include "api/options/jobs.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <utility>

#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "api/options/reading.hpp"
#include "formats/table/job_file.hpp"
#include "report/answers/answers.hpp"

namespace scalescout::api {

std::vector<Option> with_jobs_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"jobs", "FILE", "Give the time and memory to request for each row of this table, and the total core-hours"},
         {"risk", "SHARE", "With --jobs: the probability that a run exceeds a limit (default 2%)"},
         {"cores", "EXPR", "With --jobs: the cores of a job, as in '128 * nodes' (default: processes times threads)"}});
    return options;
}

std::optional<JobTable> read_job_table(const Arguments& arguments, const Measurements& measurements) {
    const auto path = arguments.text("jobs");
    if (!path) {
        if (arguments.has("risk") || arguments.has("cores")) {
            throw InputError("--risk and --cores are for a table of jobs. Add --jobs FILE");
        }
        return std::nullopt;
    }
    for (const char* other :
         {"at", "top", "rank", "min-share", "tree", "plot", "figure", "report", "expect", "expect-file"}) {
        if (arguments.has(other)) {
            throw InputError(fmt::format("--jobs prints its own table. Drop --{}, or use a second command", other));
        }
    }
    if (arguments.text("modeler").value_or("bayesian") != "bayesian") {
        throw InputError("--jobs needs intervals, which the classic modelers lack. Drop --modeler");
    }
    return formats::read_jobs(*path, measurements, read_options(arguments));
}

Result answer_jobs(const Arguments& arguments, JobTable table, const std::shared_ptr<Input>& input) {
    arguments.check_format({"text", "json", "csv", "latex"});
    answers::JobsOptions options{.cores = arguments.text("cores").value_or("")};
    options.risk = arguments.share("risk").value_or(options.risk);
    options.level = arguments.share("level").value_or(options.level);
    auto result = answers::size_jobs(input->measurements(), input->models(), std::move(table), options);
    input->complete(result.warnings, result.reliance);
    return {report::jobs_document(result), [arguments, input] { save_models(arguments, *input); }};
}

}  // namespace scalescout::api
