#include "answers/check.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>

#include "base/option_name.hpp"
#include "modeler/data/courses.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {

CheckResult check(const Measurements& measurements, const analysis::Fitter& fitter, const CheckOptions& options) {
    CheckResult result{.options = options, .parameters = measurements.parameters, .far_tests = {{4}, {16}}};
    const auto& named = options.hold_out;
    const auto chosen = named ? parameter_index("hold-out", *named, result.parameters) : 0;
    const auto constants = constant_values(measurements);
    const auto needed = options.values + analysis::least_kept_values;

    for (std::size_t parameter = 0; parameter < result.parameters.size(); ++parameter) {
        if (named ? parameter != chosen : !std::isnan(constants[parameter])) {
            continue;
        }
        auto tests = analysis::backtest(measurements, {parameter, options.values}, fitter, options.level);
        if (tests.size() < measurements.series.size()) {
            result.warnings.push_back(
                fmt::format("{} is not held out in {} of {} regions, which have fewer than {} values of it",
                            result.parameters[parameter], measurements.series.size() - tests.size(),
                            measurements.series.size(), needed));
        }
        std::ranges::move(tests, std::back_inserter(result.tests));
        for (auto& [ratio, far] : result.far_tests) {
            std::ranges::move(analysis::backtest(measurements, {parameter, 1, ratio}, fitter, options.level),
                              std::back_inserter(far));
        }
    }
    std::erase_if(result.far_tests, [](const auto& far) { return far.tests.empty(); });
    if (result.tests.empty()) {
        throw InputError(fmt::format(
            "this test needs {} values of {}{}, to hold out {} and fit the rest. {}", needed,
            named.value_or("a parameter"), count_short_runs(measurements) > 0 ? " with whole runs" : "", options.values,
            options.values > 1 ? fmt::format("Lower {}", option_name("values")) : "Measure more"));
    }
    std::ranges::stable_sort(result.tests, {}, &analysis::Backtest::series);
    result.passed = !options.max_error || tally_of(result.tests).median_error() <= *options.max_error;
    return result;
}

}  // namespace scalescout::answers
