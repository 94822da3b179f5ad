#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/input.hpp"
#include "cli/options/modeler_option.hpp"
#include "report/answers/check_report.hpp"

namespace scalescout::cli {
namespace {

int run_check(const Arguments& arguments) {
    const bool as_json = arguments.choice("format", {"text", "json"}) == "json";
    const auto count = static_cast<std::size_t>(arguments.integer("values", 1, 1'000'000).value_or(1));
    report::CheckResult result{.level = arguments.share("level").value_or(0.9), .far_tests = {{4}, {16}}};
    auto [measurements, warnings] = read_operands(arguments);
    result.parameters = measurements.parameters;
    result.warnings = std::move(warnings);
    const auto fitter = read_fitter(arguments, measurements, result.warnings);
    const auto named = arguments.text("hold-out");
    const auto chosen = named ? parameter_index("hold-out", *named, result.parameters) : 0;
    const auto constants = constant_values(measurements);
    const auto needed = count + analysis::least_kept_values;

    for (std::size_t parameter = 0; parameter < result.parameters.size(); ++parameter) {
        if (named ? parameter != chosen : !std::isnan(constants[parameter])) {
            continue;
        }
        auto tests = analysis::backtest(measurements, {parameter, count}, fitter, result.level);
        if (tests.size() < measurements.series.size()) {
            result.warnings.push_back(
                fmt::format("{} is not held out in {} of {} regions, which have fewer than {} values of it",
                            result.parameters[parameter], measurements.series.size() - tests.size(),
                            measurements.series.size(), needed));
        }
        std::ranges::move(tests, std::back_inserter(result.tests));
        for (auto& [ratio, far] : result.far_tests) {
            std::ranges::move(analysis::backtest(measurements, {parameter, 1, ratio}, fitter, result.level),
                              std::back_inserter(far));
        }
    }
    std::erase_if(result.far_tests, [](const auto& far) { return far.tests.empty(); });
    if (result.tests.empty()) {
        throw InputError(fmt::format("{}: a backtest needs {} values of {}, to hold out {} and fit the rest. {}",
                                     arguments.operands[0], needed, named.value_or("a parameter"), count,
                                     count > 1 ? "Lower --values" : "Measure more"));
    }
    std::ranges::stable_sort(result.tests, {}, &analysis::Backtest::series);
    std::ranges::for_each(result.warnings, warn);
    print(as_json ? report::check_json(result) : report::check_text(result));
    return 0;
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
            {"level", "SHARE", "The probability that an interval holds the true mean (default 0.9)"},
            {"format", "FORMAT", "text (default) or json"},
        })),
        .run = run_check,
    };
}

}  // namespace scalescout::cli
