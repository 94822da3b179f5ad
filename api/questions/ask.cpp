#include "api/command.hpp"
#include "api/input.hpp"
#include "api/options/points.hpp"
#include "api/options/reading.hpp"
#include "report/answers/answers.hpp"

namespace scalescout::api {
namespace {

Result answer_ask(const Arguments& arguments) {
    arguments.check_format({"text", "json", "markdown", "latex"});
    answers::Question question{.fastest = arguments.text("fastest"),
                               .largest = arguments.text("largest"),
                               .smallest = arguments.text("smallest"),
                               .efficiency = arguments.share("efficiency"),
                               .weak = arguments.has("weak"),
                               .within = arguments.texts("within"),
                               .up_to = arguments.number("up-to"),
                               .total = arguments.has("total"),
                               .level = arguments.share("level").value_or(0.9)};
    answers::check_question(question);
    const auto input = input_of(arguments);
    question.at = read_partial_points(arguments, input->measurements());
    auto result = answers::ask(input->measurements(), input->models(), question);
    input->complete(result.warnings, result.reliance);
    return {report::ask_document(result)};
}

}  // namespace

Command ask_command() {
    return {
        .name = "ask",
        .summary = "Find the fastest process count, the largest efficient one, or the size that meets a limit",
        .operands = {"FILE..."},
        .example = "scalescout ask runs.csv --largest n --within '30 min' --at p=1024",
        .options = with_input_options(with_fit_options({
            {"fastest", "NAME", "Find the fastest value of this parameter, and where the gains become small"},
            {"largest", "NAME", "Find the largest value of this parameter that meets --efficiency or --within"},
            {"smallest", "NAME",
             "Find the smallest value that meets --within, such as the fewest cores for a deadline"},
            {"efficiency", "SHARE", "The parallel efficiency to keep, as in 70%, relative to the smallest run"},
            {"weak", "", "Weak scaling: the work grows with the processes, so the ideal time is constant"},
            {"within", "LIMIT", "An upper limit, as in '30 min' or 'memory=80 GiB'; for a rate, a lower one", true},
            {"at", "POINTS", "The values of the other parameters, as in n=9000, n=100,300 or n=100..800", true},
            {"up-to", "VALUE", "The largest value to consider (default: as far as the data supports)"},
            {"total", "", "Ask about the whole run, and not each region"},
            {"level", "SHARE", "The probability of the intervals (default 0.9)"},
            {"format", "FORMAT", "text (default), json, markdown or latex"},
        })),
        .answer = answer_ask,
    };
}

}  // namespace scalescout::api
