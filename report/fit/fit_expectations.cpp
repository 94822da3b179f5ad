#include <fmt/format.h>

#include "report/fit/fit_formats.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

/// In a longer table, those that hold would hide the others.
constexpr std::size_t most_listed_expectations = 20;

std::string expectation_verdict(const CheckedExpectation& check, const FitResult& result) {
    const auto& excess = check.excess;
    const auto how = excess.term.empty() ? std::string("faster") : "like " + excess.term;
    if (excess.timeout) {
        return "FAILED: timed out at " + point_text(result.parameters, *excess.timeout);
    }
    if (check.failed) {
        return std::isnan(excess.probability) ? "FAILED: no model" : "FAILED: grows " + how;
    }
    if (excess.probability <= 1 - result.level) {
        return excess.levels_off ? "ok: a step, then within the bound" : "ok";
    }
    return check.is_negligible ? "ok: too small to matter" : "unsure: may grow " + how;
}

}  // namespace

std::string expectations_text(const FitResult& result) {
    Table table{.columns = {{"region"}, {"expected"}, {"grows faster", Align::right}, {"verdict"}}};
    const bool with_metric = result.has_several_metrics();
    for (const auto& check : result.expectations) {
        auto verdict = expectation_verdict(check, result);
        if (result.expectations.size() <= most_listed_expectations || !verdict.starts_with("ok")) {
            table.rows.push_back({series_name(result.regions[check.region].model, with_metric), check.bound,
                                  percent_text(check.excess.probability), std::move(verdict)});
        }
    }
    const auto held = result.expectations.size() - table.rows.size();
    return (table.rows.empty() ? "" : '\n' + table.text()) +
           (held == 0 ? "" : fmt::format("\n{} of {} expectations are ok.\n", held, result.expectations.size()));
}

}  // namespace scalescout::report
