#include "api/command.hpp"
#include "api/input.hpp"
#include "api/options/reading.hpp"
#include "report/answers/answers.hpp"

namespace scalescout::api {
namespace {

Result answer_check(const Arguments& arguments) {
    arguments.check_format({"text", "json", "markdown", "latex"});
    const answers::CheckOptions options{
        .hold_out = arguments.text("hold-out"),
        .values = static_cast<std::size_t>(arguments.integer("values", 1, 1'000'000).value_or(1)),
        .max_error = arguments.allowance("max-error"),
        .level = arguments.share("level").value_or(0.9)};
    const auto input = input_of(arguments);
    auto result = answers::check(input->measurements(), input->fitter(), options);
    input->complete(result.warnings);
    input->warn_of_short_runs(result.warnings, "only whole runs are held out");
    return {report::check_document(result)};
}

}  // namespace

Command check_command() {
    return {
        .name = "check",
        .summary = "Test the predictions: fit without the largest runs, and compare with them",
        .operands = {"FILE..."},
        .example = "scalescout check runs.csv --hold-out p --values 2",
        .options = with_input_options(with_modeler_options({
            {"hold-out", "NAME", "Leave out the largest values of this parameter (default: each in turn)"},
            {"values", "COUNT", "How many values to leave out (default 1)"},
            {"max-error", "PERCENT", "Exit with 1 if the median error is larger, as in 20%"},
            {"level", "SHARE", "The probability that an interval holds the true mean (default 0.9)"},
            {"format", "FORMAT", "text (default), json, markdown or latex"},
        })),
        .answer = answer_check,
    };
}

}  // namespace scalescout::api
