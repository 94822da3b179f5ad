#include "answers/fit/summarize.hpp"
#include "api/command.hpp"
#include "api/input.hpp"
#include "api/options/jobs.hpp"
#include "api/options/outputs.hpp"
#include "api/options/points.hpp"
#include "base/text.hpp"
#include "report/fit/fit_formats.hpp"

namespace scalescout::api {
namespace {

Result answer_predict(const Arguments& arguments) {
    arguments.check_format({"text", "json", "csv", "latex", "python"});
    const double level = arguments.share("level").value_or(0.9);
    const auto top = static_cast<std::size_t>(arguments.integer("top", 1).value_or(INT64_MAX));
    check_saving(arguments);
    auto input = arguments.inputs.empty() ? nullptr : arguments.inputs[0];
    if (!input) {
        auto [fitting, models, warnings] = load(arguments.operands[0]);
        input = std::make_shared<Input>(std::move(fitting), std::move(models));
        input->warnings = std::move(warnings);
    }
    const auto& measurements = input->measurements();
    if (auto jobs = read_job_table(arguments, measurements)) {
        return answer_jobs(arguments, std::move(*jobs), input);
    }
    const auto result = std::make_shared<answers::FitResult>(
        answers::summarize_fit(measurements, input->models(), read_targets(arguments, measurements), level));
    input->complete(result->warnings);
    if (!is_one_of(arguments.text("format").value_or("text"), "text json")) {
        input->warn_of_short_runs(result->warnings);
    }
    answers::keep_leading(*result, top, 0);
    return {report::fit_document(result), [=] { save_models(arguments, *input); }};
}

}  // namespace

Command predict_command() {
    return {
        .name = "predict",
        .summary = "Predict with models that `fit --save` wrote",
        .operands = {"MODELS"},
        .example = "scalescout predict model.json --at p=1024,n=9000",
        .options = with_jobs_options({
            {"at", "POINTS", "Predict at p=1024,n=9000, at a list p=256,512, or at the doublings p=64..4096", true},
            {"level", "SHARE", "The probability that an interval holds the true mean (default 0.9)"},
            {"top", "COUNT", "Show only the first COUNT regions of each metric"},
            {"decimal", "MARK", "With --jobs: the table's decimal mark, . or , (default: as the file shows)"},
            {"encoding", "NAME", "With --jobs: the table's encoding, as in CP1252 (default UTF-8)"},
            {"save", "FILE.json", "Save the models again, in the current file format"},
            force_option(),
            {"format", "FORMAT", "text (default), json, csv, latex or python"},
        }),
        .answer = answer_predict,
    };
}

}  // namespace scalescout::api
