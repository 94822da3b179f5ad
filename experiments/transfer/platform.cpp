#include "experiments/transfer/platform.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "experiments/statistics.hpp"
#include "formats/table/data_table.hpp"

namespace scalescout::transfer {
namespace {

using formats::DataColumn;
using formats::DataTable;
using Columns = std::vector<const DataColumn*>;
/// The rows of each run.
using Repetitions = std::vector<std::vector<std::size_t>>;

constexpr std::string_view key_words = "sample id name";
constexpr std::string_view application_words = "application app kernel benchmark program region callpath";
constexpr std::string_view label_words = "sample id synthetic";

/// Null if there is none.
const DataColumn* customary_column(const DataTable& table, std::string_view words) {
    for (const auto word : split(words, " ")) {
        if (const auto* column = table.find(word)) {
            return column;
        }
    }
    return nullptr;
}

Columns named_columns(const DataTable& table, const std::vector<std::string>& names) {
    Columns columns;
    for (const auto& name : names) {
        columns.push_back(&table.at(name));
    }
    return columns;
}

Columns key_columns(const DataTable& table, const Layout& layout) {
    if (!layout.keys.empty()) {
        return named_columns(table, layout.keys);
    }
    if (const auto* label = customary_column(table, key_words)) {
        return {label};
    }
    throw InputError(fmt::format("{}: which columns name a run on every platform? Pass some of {} with --key",
                                 table.name, name_list(table.names())));
}

std::vector<std::string> cells_of(const Columns& columns, std::size_t row) {
    std::vector<std::string> cells;
    for (const auto* column : columns) {
        // Long serial numbers would lose digits as doubles.
        const bool is_number = column->is_numeric() && std::abs(column->numbers[row]) < 1e15;
        cells.push_back(is_number ? exact_number(column->numbers[row]) : column->texts[row]);
    }
    return cells;
}

double median_over(const std::vector<double>& numbers, const std::vector<std::size_t>& rows) {
    std::vector<double> known;
    for (const auto row : rows) {
        if (std::isfinite(numbers[row])) {
            known.push_back(numbers[row]);
        }
    }
    return known.empty() ? NAN : experiments::quantile_of(std::move(known), 0.5);
}

Repetitions read_times(const formats::TimedTable& table, const Layout& layout, Platform& platform,
                       std::vector<std::string>& warnings) {
    warnings.insert(warnings.end(), table.warnings.begin(), table.warnings.end());
    const auto keys = key_columns(table, layout);
    const auto* synthetic = table.find("synthetic");
    const auto* region = customary_column(table, "region callpath");
    platform.unit = table.unit;
    platform.name = table.name;
    for (const auto* key : keys) {
        platform.key_names.push_back(key->name);
    }

    Repetitions runs;
    std::map<std::vector<std::string>, std::size_t> run_of;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        const auto [entry, is_new] = run_of.try_emplace(cells_of(keys, row), runs.size());
        if (is_new) {
            runs.emplace_back();
            platform.keys.push_back(entry->first);
            platform.synthetic += synthetic != nullptr && synthetic->texts[row] == "1" ? 1 : 0;
        } else if (region != nullptr && region->texts[row] != region->texts[runs[entry->second].front()]) {
            throw InputError(fmt::format("{}:{}: two regions have one key. Add {} to --key", table.name,
                                         table.lines[row], region->name));
        }
        runs[entry->second].push_back(row);
    }
    for (const auto& rows : runs) {
        platform.log_times.push_back(std::log(median_over(table.times, rows)));
    }
    return runs;
}

Columns feature_columns(const DataTable& table, const Layout& layout) {
    if (!layout.features.empty()) {
        return named_columns(table, layout.features);
    }
    const auto* label = layout.keys.empty() ? key_columns(table, layout).front() : nullptr;
    Columns columns;
    for (const auto& column : table.columns) {
        if (&column != label && !column.is_bookkeeping && !is_one_of(column.name, label_words)) {
            columns.push_back(&column);
        }
    }
    return columns;
}

template <class Item>
std::vector<Item> items_at(const std::vector<Item>& items, const std::vector<std::size_t>& positions) {
    std::vector<Item> chosen;
    for (std::size_t index = 0; index < positions.size() && !items.empty(); ++index) {
        chosen.push_back(items[positions[index]]);
    }
    return chosen;
}

}  // namespace

Platform Platform::subset(const std::vector<std::size_t>& runs) const {
    Platform part{.name = name,
                  .key_names = key_names,
                  .keys = items_at(keys, runs),
                  .log_times = items_at(log_times, runs),
                  .unit = unit,
                  .groups = items_at(groups, runs),
                  .applications = items_at(applications, runs)};
    for (const auto& feature : features) {
        part.features.push_back({feature.name, items_at(feature.numbers, runs), items_at(feature.texts, runs)});
    }
    return part;
}

Platform read_platform(const std::filesystem::path& path, const Layout& layout, std::vector<std::string>& warnings) {
    const auto table = formats::read_timed_table(path, layout.time, layout.decimal);
    Platform platform;
    const auto runs = read_times(table, layout, platform, warnings);
    if (runs.empty()) {
        throw InputError(fmt::format("{}: it has no run with a time, so nothing can be learned from it", table.name));
    }
    const auto groups = layout.groups.empty() ? key_columns(table, layout) : named_columns(table, layout.groups);
    const auto* application =
        layout.application.empty() ? customary_column(table, application_words) : &table.at(layout.application);
    for (const auto& rows : runs) {
        platform.applications.push_back(application == nullptr ? "" : application->texts[rows.front()]);
        auto& group = platform.groups.emplace_back();
        for (const auto& cell : cells_of(groups, rows.front())) {
            group += cell + '\0';
        }
    }
    for (const auto* column : feature_columns(table, layout)) {
        auto& feature = platform.features.emplace_back(Feature{.name = column->name});
        for (const auto& rows : runs) {
            if (column->is_numeric()) {
                feature.numbers.push_back(median_over(column->numbers, rows));
            } else {
                feature.texts.push_back(column->texts[rows.front()]);
            }
        }
    }
    return platform;
}

Platform read_target(const std::filesystem::path& path, const Layout& layout, std::vector<std::string>& warnings) {
    Platform platform;
    read_times(formats::read_timed_table(path, layout.time, layout.decimal), layout, platform, warnings);
    return platform;
}

}  // namespace scalescout::transfer
