#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "report/fit/fit_formats.hpp"
#include "report/text/table.hpp"
#include "report/text/wording.hpp"

namespace scalescout::report {
namespace {

Table ranking_table(const FitResult& result, const std::vector<std::size_t>& ranking) {
    const bool with_share = std::ranges::any_of(ranking, [&](auto index) { return result.regions[index].share < 1; });
    const bool with_growth = !result.targets.empty();
    Table table{.columns = {{"region"}}};
    const auto shown = has_target_columns(result) ? result.targets.size() : 0;
    for (const auto& target : std::span(result.targets).first(shown)) {
        table.columns.push_back({point_text(result.parameters, target), Align::right});
        table.columns.push_back({fmt::format("{:g}% interval", 100 * result.level), Align::right});
    }
    if (with_share) {
        table.columns.push_back({"share", Align::right});
    }
    if (with_growth) {
        table.columns.push_back({"growth", Align::right});
    }
    table.columns.insert(table.columns.end(), {{"misfit", Align::right}, {"noise", Align::right}, {"formula"}});
    const auto add_last_cell = [&](std::string first, std::string last) {
        auto& row = table.rows.emplace_back(table.columns.size());
        row.front() = std::move(first);
        row.back() = std::move(last);
    };
    for (const auto index : ranking) {
        const auto& region = result.regions[index];
        const auto& model = region.model;
        if (!model.error.empty()) {
            add_last_cell(region_text(model), "no model: " + model.error);
            continue;
        }
        auto& row = table.rows.emplace_back(1, region_text(model));
        for (const auto& prediction : std::span(region.predictions).first(shown)) {
            row.push_back(rounded_text(prediction.value));
            row.push_back(interval_text(prediction.low, prediction.high));
        }
        if (with_share) {
            row.push_back(percent_text(region.share));
        }
        if (with_growth) {
            row.push_back(std::isfinite(region.growth) ? rounded_text(region.growth) + "x" : "-");
        }
        row.insert(row.end(), {percent_text(model.fit_error), percent_text(model.noise),
                               to_string(model.formula, result.parameters)});
        for (auto regime = model.regimes.rbegin(); regime != model.regimes.rend(); ++regime) {
            const auto& name = result.parameters[regime->parameter];
            if (regime == model.regimes.rbegin()) {
                row.back() += fmt::format("  for {} >= {}", name, regime->first);
            } else {
                add_last_cell("", fmt::format("{}  for {} <= {} <= {}", to_string(regime->formula, result.parameters),
                                              regime->first, name, regime->last));
            }
        }
    }
    return table;
}

std::string short_runs_text(const FitResult& result) {
    const auto section = short_runs_section(result);
    return section.title.empty() ? "" : '\n' + Document{.sections = {section}}.render("text");
}

}  // namespace

std::string ranking_title(const Model& model) {
    return metric_text(model) + (model.categories.empty() ? "" : ", ") + labels_text(model.categories);
}

std::string fit_text(const FitResult& result) {
    std::string text;
    for (const auto& ranking : result.rankings) {
        if (!ranking.empty()) {
            text += fmt::format("{}{}\n{}", text.empty() ? "" : "\n",
                                printable(ranking_title(result.regions[ranking[0]].model)),
                                ranking_table(result, ranking).text());
            text += has_target_columns(result) ? "" : "\n" + points_table(result, ranking).text();
        }
    }
    return text;
}

Document fit_document(const std::shared_ptr<const FitResult>& result) {
    return {.warnings = result->warnings,
            .layouts = {{"text",
                         [result] {
                             // One point has no formula worth showing.
                             const bool shows_models =
                                 !result->has_one_point || !result->targets.empty() || short_runs_text(*result).empty();
                             return shows_models ? fit_text(*result) + fit_findings(*result)
                                                 : fit_findings(*result).substr(1);
                         }},
                        {"json", [result] { return fit_json(*result); }},
                        {"csv", [result] { return fit_csv(*result); }},
                        {"latex", [result] { return fit_latex(*result); }},
                        {"python", [result] { return fit_python(*result); }}}};
}

std::string fit_findings(const FitResult& result) {
    auto text = short_runs_text(result) + (result.overtakings.empty() ? "" : "\n");
    const bool with_metric = result.has_several_metrics();
    for (const auto& overtaking : result.overtakings) {
        auto at = overtaking.at;
        std::ranges::transform(at, at.begin(), [](double value) { return std::stod(fmt::format("{:.3g}", value)); });
        text += printable(fmt::format(
                    "{} overtakes {} near {}", series_name(result.regions[overtaking.region].model, with_metric),
                    region_text(result.regions[overtaking.overtaken].model), point_text(result.parameters, at))) +
                '\n';
    }
    return text + expectations_text(result);
}

}  // namespace scalescout::report
