#include "experiments/classify/classify_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "base/json_writer.hpp"
#include "report/text/table.hpp"

namespace scalescout::tuning {
namespace {

std::string split_title(const SplitResult& result) {
    return std::string(split_names.at(static_cast<std::size_t>(result.kind)));
}

std::string accuracy_cell(double share) {
    return std::isnan(share) ? "-" : fmt::format("{:.1f}", 100 * share);
}

report::Table confusion_table(std::span<const SplitResult> results) {
    report::Table table{.columns = {{"split"}, {"true class"}}};
    for (const auto name : class_names) {
        table.columns.push_back({std::string(name), report::Align::right});
    }
    for (const auto& result : results) {
        for (std::size_t truth = 0; truth < class_names.size(); ++truth) {
            std::vector row{truth == 0 ? split_title(result) : "", std::string(class_names.at(truth))};
            for (std::size_t said = 0; said < class_names.size(); ++said) {
                row.push_back(fmt::format("{} ({})", result.scores[0].confusion.at(truth).at(said),
                                          result.scores[1].confusion.at(truth).at(said)));
            }
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

report::Table sweep_table(std::span<const SplitResult> results) {
    report::Table table{.columns = {{"hidden"}, {"rate"}, {"dropout"}}};
    for (const auto& entry : results.front().sweep) {
        const auto& setting = entry.setting;
        table.rows.push_back({setting.hidden.empty() ? "none" : fmt::to_string(fmt::join(setting.hidden, "x")),
                              fmt::to_string(setting.learning_rate), fmt::to_string(setting.dropout)});
    }
    for (const auto& result : results) {
        table.columns.push_back({split_title(result), report::Align::right});
        for (std::size_t place = 0; place < result.sweep.size(); ++place) {
            const auto& entry = result.sweep[place];
            table.rows[place].push_back(
                fmt::format("{} ({})", accuracy_cell(entry.validation_accuracy), entry.times_chosen));
        }
    }
    return table;
}

void write_score(JsonWriter& json, const Score& score) {
    json.begin_object().field("method", score.method).field("accuracy", score.accuracy.value);
    json.field("low", score.accuracy.low).field("high", score.accuracy.high);
    json.field("balanced_accuracy", score.balanced_accuracy).field("clear_accuracy", score.clear_accuracy);
    json.key("confusion").begin_array();
    for (const auto& counts : score.confusion) {
        json.value(std::vector(counts.begin(), counts.end()));
    }
    json.end_array().end_object();
}

report::Table accuracy_table(std::span<const SplitResult> results) {
    constexpr auto right = report::Align::right;
    report::Table table{
        .columns = {{"split"}, {"method"}, {"accuracy %", right}, {"balanced %", right}, {"clear %", right}}};
    for (const auto& result : results) {
        for (const auto& score : result.scores) {
            table.rows.push_back({split_title(result), score.method, experiments::to_text(score.accuracy, 1, 100),
                                  accuracy_cell(score.balanced_accuracy), accuracy_cell(score.clear_accuracy)});
        }
    }
    return table;
}

}  // namespace

std::string classification_text(std::span<const SplitResult> results, const Changes& changes) {
    auto text = fmt::format(
        "changes: {}, groups: {}, applications: {}, features: {}\n\n{}\n"
        "[ ]: 95% interval. balanced: the mean over the classes. clear: without speed-ups within {:.0f}% of a "
        "bound.\n\n"
        "Predicted classes of the network (and of the boosted trees):\n{}",
        changes.size(), changes.group_count(), changes.application_count(), changes.features.cols(),
        accuracy_table(results).text(), 100 * (clear_margin - 1), confusion_table(results).text());
    if (results.front().sweep.size() > 1) {
        text += "\nAccuracy % of each network on validation groups (and the folds that chose it):\n" +
                sweep_table(results).text();
    }
    return text;
}

std::string classification_json(std::span<const SplitResult> results, const Changes& changes,
                                const std::vector<std::string>& warnings) {
    JsonWriter json;
    json.begin_result(warnings).field("changes", changes.size()).field("groups", changes.group_count());
    json.field("applications", changes.application_count()).field("features", changes.feature_names);
    json.field("class_bounds", std::vector(class_bounds.begin(), class_bounds.end())).key("splits").begin_array();
    for (const auto& result : results) {
        json.begin_object().field("name", split_title(result)).field("folds", result.folds).key("scores").begin_array();
        for (const auto& score : result.scores) {
            write_score(json, score);
        }
        json.end_array().key("sweep").begin_array();
        for (const auto& [setting, accuracy, times_chosen] : result.sweep) {
            json.begin_object().field("hidden", setting.hidden).field("learning_rate", setting.learning_rate);
            json.field("dropout", setting.dropout).field("validation_accuracy", accuracy);
            json.field("times_chosen", times_chosen).end_object();
        }
        json.end_array().end_object();
    }
    return json.end_array().end_object().text() + "\n";
}

}  // namespace scalescout::tuning
