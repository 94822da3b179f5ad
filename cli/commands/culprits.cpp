#include "answers/culprits/culprits.hpp"

#include <algorithm>

#include "cli/command.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"
#include "cli/options/output.hpp"
#include "cli/options/report_option.hpp"
#include "modeler/data/parameters.hpp"
#include "report/answers/culprits_report.hpp"
#include "report/fit/summarize.hpp"

namespace scalescout::cli {
namespace {

int run_culprits(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json"});
    const auto along = arguments.text("along");
    if (!along || !arguments.has("at")) {
        throw InputError(
            "culprits needs the parameter that grows, and how far. Add --along and --at, as in --along p --at p=65536");
    }
    check_report(arguments);
    auto reading = read_options(arguments);
    reading.load_balance = true;
    const auto input = read_operands(arguments, reading);
    const auto& measurements = input.measurements;
    std::ranges::for_each(input.warnings, warn);
    const auto targets = read_targets(arguments, measurements);
    if (targets.size() > 1) {
        throw InputError("culprits ranks the losses at one point. Give --at one value of each parameter");
    }
    auto result = find_culprits(measurements, {.along = parameter_index("along", *along, measurements.parameters),
                                               .target = targets.front(),
                                               .weak = arguments.has("weak"),
                                               .scaling = arguments.text("scaling").value_or("weak"),
                                               .metric = arguments.text("metric").value_or(""),
                                               .least_share = arguments.share("min-share").value_or(0.01),
                                               .most = arguments.integer("top", 1),
                                               .level = arguments.share("level").value_or(0.9)});
    std::ranges::for_each(result.warnings, warn);
    result.warnings.insert(result.warnings.begin(), input.warnings.begin(), input.warnings.end());
    print(report::culprits_document(result).render(format));
    if (arguments.has("report")) {
        const auto fitted =
            report::summarize_fit(measurements, fit(measurements), {result.options.target}, result.options.level);
        write_report(arguments, {.title = arguments.operands[0],
                                 .warnings = result.warnings,
                                 .measurements = &measurements,
                                 .fitted = &fitted,
                                 .along = result.options.along,
                                 .level = result.options.level,
                                 .culprits = &result});
    }
    const auto is_clean = [](const CulpritList& list) { return list.culprits.empty(); };
    return arguments.has("fail") && !std::ranges::all_of(result.lists, is_clean) ? 1 : 0;
}

}  // namespace

Command culprits_command() {
    return {
        .name = "culprits",
        .summary = "Name the few call paths that will not scale, and say why",
        .operands = {"FILE..."},
        .example = "scalescout culprits profiles/ --along p --at p=65536 --weak",
        .options = with_input_options({
            {"along", "NAME", "The parameter that counts processes"},
            {"at", "POINT", "The target, as in p=65536,n=9000"},
            {"weak", "", "The work grows with the processes, so the ideal time is constant"},
            {"metric", "NAME", "The metric that is lost (default: the time)"},
            {"min-share", "SHARE", "The least loss that matters, of the whole run at the target (default 1%)"},
            {"top", "COUNT", "The longest list (default: 5 where most of the code loses time)"},
            {"fail", "", "Exit with 1 if there is a culprit"},
            {"level", "SHARE", "The probability of the intervals (default 0.9)"},
            {"format", "FORMAT", "text (default) or json"},
            report_option(),
            force_option(),
        }),
        .run = run_culprits,
    };
}

}  // namespace scalescout::cli
