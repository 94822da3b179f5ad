#include "api/options/jobs.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <utility>

#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "api/options/reading.hpp"
#include "base/option_name.hpp"
#include "formats/table/job_file.hpp"
#include "report/answers/answers.hpp"

namespace scalescout::api {

std::vector<Option> with_jobs_options(std::vector<Option> options) {
    return with_group(
        std::move(options), "Time and memory limits for jobs",
        {{"jobs", "FILE", "Give the time and memory to request for each row of this table, and the total core-hours"},
         {"risk", "SHARE", "With --jobs: the accepted chance that a job exceeds its limit (default 2%)"},
         {"cores", "EXPR", "With --jobs: the cores of a job, as in '128 * nodes' (default: processes times threads)"}});
}

std::optional<JobTable> read_job_table(const Arguments& arguments, const Measurements& measurements) {
    const auto path = arguments.text("jobs");
    if (!path) {
        if (arguments.has("risk") || arguments.has("cores")) {
            throw InputError(fmt::format("{} and {} are for a table of jobs. Add {}", option_name("risk"),
                                         option_name("cores"), option_name("jobs", "FILE")));
        }
        return std::nullopt;
    }
    for (const char* other :
         {"at", "top", "rank", "min-share", "tree", "plot", "figure", "report", "expect", "expect-file"}) {
        if (arguments.has(other)) {
            throw InputError(fmt::format("{} prints its own table. Drop {}, or use a second command",
                                         option_name("jobs"), option_name(other)));
        }
    }
    if (arguments.text("modeler").value_or("bayesian") != "bayesian") {
        throw InputError(fmt::format("{} needs intervals, which the classic modelers lack. Drop {}",
                                     option_name("jobs"), option_name("modeler")));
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
