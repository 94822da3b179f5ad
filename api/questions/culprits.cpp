#include <fmt/format.h>

#include <algorithm>

#include "answers/culprits/culprits.hpp"
#include "answers/fit/summarize.hpp"
#include "api/command.hpp"
#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "api/options/points.hpp"
#include "api/options/reading.hpp"
#include "base/expression.hpp"
#include "base/option_name.hpp"
#include "modeler/data/parameters.hpp"
#include "report/answers/culprits_report.hpp"

namespace scalescout::api {
namespace {

void write_culprits_report(const Arguments& arguments, Input& input, const Culprits& result) {
    if (!arguments.has("report")) {
        return;
    }
    const auto& options = result.options;
    const auto fitted = answers::summarize_fit(input.measurements(), input.models(), {options.target}, options.level);
    write_report(arguments, {.title = arguments.operands[0],
                             .warnings = result.warnings,
                             .measurements = &input.measurements(),
                             .fitted = &fitted,
                             .along = options.along,
                             .level = options.level,
                             .culprits = &result});
}

std::optional<UserTerm> read_ideal(const Arguments& arguments, const Measurements& measurements) {
    const auto text = arguments.text("ideal");
    if (!text) {
        return std::nullopt;
    }
    if (arguments.has("weak")) {
        throw InputError(fmt::format("{} is the ideal 1. Drop it, or {}", option_name("weak"), option_name("ideal")));
    }
    try {
        return UserTerm{*text, Expression::parse(*text, measurements.parameters)};
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", option_name("ideal"), error.what()));
    }
}

Result answer_culprits(const Arguments& arguments) {
    arguments.check_format({"text", "json"});
    const auto along = arguments.text("along");
    if (!along || !arguments.has("at")) {
        throw InputError(fmt::format("culprits needs the parameter that grows, and how far. Add them, as in {} and {}",
                                     option_name("along", "nodes"), option_name("at", "nodes=4096")));
    }
    check_report(arguments);
    auto reading = arguments;
    reading.options.try_emplace("load-balance");
    const auto input = input_of(reading);
    const auto& measurements = input->measurements();
    const auto targets = read_targets(arguments, measurements);
    if (targets.size() > 1) {
        throw InputError(fmt::format("culprits ranks the losses at one point. Give {} one value of each parameter",
                                     option_name("at")));
    }
    const CulpritOptions options{.along = parameter_index("along", *along, measurements.parameters),
                                 .target = targets.front(),
                                 .weak = arguments.has("weak"),
                                 .ideal = read_ideal(arguments, measurements),
                                 .scaling = arguments.text("scaling").value_or("weak"),
                                 .metric = arguments.text("metric").value_or(""),
                                 .least_share = arguments.share("min-share").value_or(0.01),
                                 .most = arguments.integer("top", 1),
                                 .level = arguments.share("level").value_or(0.9),
                                 .fit_options = input->fit_options()};
    // A page shows every metric. Without one, the search fits only the few that it needs.
    FittedModels fitted;
    if (input->is_fitted() || arguments.has("report")) {
        for (const auto& model : input->models()) {
            fitted.push_back(model.posterior ? &model : nullptr);
        }
    }
    auto result = find_culprits(measurements, options, fitted);
    input->complete(result.warnings);
    input->warn_of_short_runs(result.warnings, "only whole runs show which region loses time");

    auto document = report::culprits_document(result);
    const auto is_clean = [](const CulpritList& list) { return list.culprits.empty(); };
    document.passed = !arguments.has("fail") || std::ranges::all_of(result.lists, is_clean);
    return {std::move(document), [=] { write_culprits_report(arguments, *input, result); }};
}

}  // namespace

Command culprits_command() {
    return {
        .name = "culprits",
        .summary = "Name the few call paths that will not scale, and say why",
        .operands = {"FILE..."},
        .example = "scalescout culprits profiles/ --along p --at p=65536 --weak",
        .options = with_input_options(with_fit_options({
            {"along", "NAME", "The parameter that grows: a count of processes, or a size"},
            {"at", "POINT", "The target, as in p=65536,n=9000"},
            {"weak", "", "Weak scaling: the work grows with the processes, so the ideal time is constant"},
            {"ideal", "EXPR", "How a region should scale (default: 1 / p for processes, n * log2(n) for a size)"},
            {"metric", "NAME", "The metric to examine (default: the time)"},
            {"min-share", "SHARE", "Ignore losses below this share of the whole run at the target (default 1%)"},
            {"top", "COUNT", "List at most this many (default: all, or 5 if most of the code scales badly)"},
            {"fail", "", "Exit with 1 if there is a culprit"},
            {"level", "SHARE", "The probability of the intervals (default 0.9)"},
            {"format", "FORMAT", "text (default) or json"},
            report_option(),
            force_option(),
        })),
        .answer = answer_culprits,
    };
}

}  // namespace scalescout::api
