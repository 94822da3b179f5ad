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
        .summary = "Find the fastest or the largest efficient process count, what fits, or what meets a deadline",
        .operands = {"FILE..."},
        .example = "scalescout ask runs.csv --largest n --within '30 min' --at p=1024",
        .options = with_input_options(with_fit_options({
            {"fastest", "NAME", "Find the best value of this parameter, and the knee before it"},
            {"largest", "NAME", "Find the largest value of this parameter that meets --efficiency or --within"},
            {"smallest", "NAME", "Find the smallest value that meets --within, as the fewest cores for a deadline"},
            {"efficiency", "SHARE", "The least parallel efficiency, relative to the smallest measured value"},
            {"weak", "", "The work grows with the processes, so the ideal time is constant"},
            {"within", "LIMIT", "As in '30 min', 90 or 'memory=80 GiB'. For a rate, the least", true},
            {"at", "POINTS", "The values of the other parameters, as in n=9000, n=100,300 or n=100..800", true},
            {"up-to", "VALUE", "Where the search ends (default: as far as the data supports)"},
            {"total", "", "Ask about the whole run, and not each region"},
            {"level", "SHARE", "The probability of the intervals (default 0.9)"},
            {"format", "FORMAT", "text (default), json, markdown or latex"},
        })),
        .answer = answer_ask,
    };
}

}  // namespace scalescout::api
