#include "experiments/search/tuning_table.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "experiments/statistics.hpp"
#include "formats/settings/settings.hpp"

namespace scalescout::tuning {
namespace {

constexpr std::size_t most_configurations = 1'000'000;
/// Each value of a category is a column of the features.
constexpr std::size_t most_category_values = 200;

void require_one_objective(const Measurements& measurements, const std::string& file) {
    if (std::ranges::all_of(measurements.series, [](const Series& series) { return series.samples.empty(); })) {
        throw InputError(fmt::format("{}: there is no measurement. Give a table with a row per run", file));
    }
    const Series& first = measurements.series.front();
    for (const auto& series : measurements.series) {
        if (series.metric != first.metric) {
            throw InputError(fmt::format(R"({}: "{}" and "{}" are different metrics. Choose one with --metrics)", file,
                                         first.metric, series.metric));
        }
        if (series.region != first.region) {
            throw InputError(
                fmt::format(R"({0}: "{1}" and "{2}" are different regions. Choose one: --where 'region={1}')", file,
                            first.region, series.region));
        }
    }
}

std::set<std::string> category_names(const Measurements& measurements) {
    std::set<std::string> names;
    for (const auto& series : measurements.series) {
        for (const auto& [name, value] : series.categories) {
            names.insert(name);
        }
    }
    return names;
}

double positive_value(double value, const std::string& file, std::uint32_t line) {
    if (value <= 0) {
        throw InputError(fmt::format(
            R"({}:{}: the value {} is not positive. Remove the row, or mark it as failed in a column "status")", file,
            line, value));
    }
    return value;
}

/// The values of one series at each point. The log of a failed run has no categories, so a point with one counts as
/// failed in each series that has no value there.
std::map<std::uint32_t, std::vector<double>> values_by_point(const Series& series,
                                                             const std::set<std::uint32_t>& failed,
                                                             const std::string& file) {
    std::map<std::uint32_t, std::vector<double>> values;
    for (const auto point : failed) {
        values.try_emplace(point);
    }
    for (const auto& sample : series.samples) {
        values[sample.point].push_back(positive_value(sample.value, file, sample.line));
    }
    return values;
}

/// Rows with the same cells are repetitions.
TuningTable gather_configurations(const std::vector<std::string>& names,
                                  const std::vector<std::vector<std::string>>& rows,
                                  const std::vector<std::vector<double>>& by_row, const std::string& file) {
    std::vector<std::size_t> places;
    TuningTable table{.space = Space(names, rows, &places)};
    if (table.space.size() < 2) {
        throw InputError(fmt::format("{}: there is one configuration. Give a table in which a parameter varies", file));
    }
    for (const auto& knob : table.space.knobs()) {
        if (knob.numbers.empty() && knob.values.size() > most_category_values) {
            throw InputError(fmt::format(R"({0}: "{1}" has {2} values, and the limit is {3}. If it is no parameter, )"
                                         R"(rename it to "meta_{1}")",
                                         file, knob.name, knob.values.size(), most_category_values));
        }
    }
    table.values.resize(table.space.size());
    for (std::size_t row = 0; row < by_row.size(); ++row) {
        auto& values = table.values[places[row]];
        values.insert(values.end(), by_row[row].begin(), by_row[row].end());
    }
    return table;
}

}  // namespace

double TuningTable::mean(std::size_t configuration) const {
    return values[configuration].empty() ? NAN : experiments::mean_of(values[configuration]);
}

TuningTable make_tuning_table(const Measurements& measurements, const std::string& file) {
    require_one_objective(measurements, file);
    const auto categories = category_names(measurements);
    std::set<std::uint32_t> failed;
    for (const auto& run : measurements.runs) {
        if (run.status == Status::failed || run.status == Status::timeout) {
            failed.insert(run.point);
        }
    }
    std::vector<std::vector<std::string>> rows;
    std::vector<std::vector<double>> by_row;
    for (const auto& series : measurements.series) {
        for (auto& [point, values] : values_by_point(series, failed, file)) {
            auto& row = rows.emplace_back();
            std::ranges::transform(measurements.points[point], std::back_inserter(row), exact_number);
            for (const auto& name : categories) {
                const auto label = std::ranges::find(series.categories, name, &Labels::value_type::first);
                row.push_back(label == series.categories.end() ? "" : label->second);
            }
            by_row.push_back(std::move(values));
        }
        if (rows.size() > most_configurations) {
            throw InputError(
                fmt::format("{}: the limit is {} configurations. Keep fewer with --where", file, most_configurations));
        }
    }
    auto names = measurements.parameters;
    names.insert(names.end(), categories.begin(), categories.end());
    return gather_configurations(names, rows, by_row, file);
}

std::optional<TuningTable> make_category_table(const formats::DataTable& table) {
    std::vector<const formats::DataColumn*> knobs;
    std::vector<const formats::DataColumn*> measured;
    for (const auto& column : table.columns) {
        if (!column.name.starts_with("meta_") && !is_one_of(column.name, "status rep run round")) {
            (column.is_numeric() ? measured : knobs).push_back(&column);
        }
    }
    if (measured.size() != 1 || knobs.empty() || table.find("metric") != nullptr || table.find("region") != nullptr) {
        return std::nullopt;
    }
    // Numbers that stand before text may be a parameter, beside measurements that could not be read.
    if (measured.front() < knobs.back() && measured.front() != table.find("value")) {
        return std::nullopt;
    }
    // A row without a value is a failed run, whatever it says.
    const auto* status = table.find("status");
    std::vector<std::vector<std::string>> rows(table.rows());
    std::vector<std::vector<double>> values(table.rows());
    for (std::size_t row = 0; row < table.rows(); ++row) {
        for (const auto* knob : knobs) {
            rows[row].push_back(knob->texts[row]);
        }
        const double value = measured.front()->numbers[row];
        const bool ok = status == nullptr || status->texts[row].empty() ||
                        is_one_of(status->texts[row], "ok completed success done");
        if (ok && std::isfinite(value)) {
            values[row] = {positive_value(value, table.name, table.lines[row])};
        }
    }
    std::vector<std::string> names;
    names.reserve(knobs.size());
    for (const auto* knob : knobs) {
        names.push_back(knob->name);
    }
    return gather_configurations(names, rows, values, table.name);
}

}  // namespace scalescout::tuning
