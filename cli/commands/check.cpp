#include "cli/command.hpp"
#include "cli/options/input.hpp"
#include "cli/options/modeler_option.hpp"
#include "cli/options/output.hpp"
#include "report/answers/answers.hpp"

namespace scalescout::cli {
namespace {

int run_check(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "markdown", "latex"});
    const answers::CheckOptions options{
        .hold_out = arguments.text("hold-out"),
        .values = static_cast<std::size_t>(arguments.integer("values", 1, 1'000'000).value_or(1)),
        .max_error = read_allowance(arguments, "max-error"),
        .level = arguments.share("level").value_or(0.9)};
    auto [measurements, warnings] = read_operands(arguments);
    const auto fitter = read_modeler(arguments, measurements, warnings).fit;
    return present(arguments, report::check_document(answers::check(measurements, fitter, options), warnings), format);
}

}  // namespace

Command check_command() {
    return {
        .name = "check",
        .summary = "Hold out the largest values, predict them, and show error and coverage",
        .operands = {"FILE..."},
        .example = "scalescout check runs.csv --hold-out p --values 2",
        .options = with_input_options(with_modeler_options({
            {"hold-out", "NAME", "The parameter to test (default: each in turn)"},
            {"values", "COUNT", "How many of its largest values to hold out (default 1)"},
            {"max-error", "PERCENT", "Exit with 1 if the median error is larger, as in 20%"},
            {"level", "SHARE", "The probability that an interval holds the true mean (default 0.9)"},
            {"format", "FORMAT", "text (default), json, markdown or latex"},
        })),
        .run = run_check,
    };
}

}  // namespace scalescout::cli
