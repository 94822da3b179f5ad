#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "formats/binary/cursor.hpp"
#include "formats/binary/zip.hpp"
#include "formats/extrap/summary.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/readers.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

/// The repetitions in a NumPy array: its entries, or the means of its rows. Empty if its type is not one of ours.
std::vector<double> read_repetitions(Cursor array, bool every_entry) {
    if (array.take(6) != "\x93NUMPY") {
        fail_as_damaged(array.source, "stored values are not where their index says");
    }
    const bool is_first_version = array.take(2)[0] == 1;
    const auto header = array.take(is_first_version ? array.read<std::uint16_t>() : array.read<std::uint32_t>());
    const auto has = [&](std::string_view text) { return header.find(text) != std::string_view::npos; };
    const bool is_whole = has("'<i8'");
    const auto open = header.find('(');
    if ((!is_whole && !has("'<f8'")) || has("True") || open == std::string_view::npos) {
        return {};
    }
    double rows = 0;
    double count = 1;
    for (const auto extent : split(header.substr(open + 1, header.find(')') - open - 1), ",")) {
        count *= parse_plain(extent).value_or(0);
        rows = rows == 0 ? count : rows;
    }
    if (!(rows >= 1 && count >= rows && 8 * count <= static_cast<double>(array.rest.size()))) {
        return {};
    }
    std::vector<double> values(static_cast<std::size_t>(every_entry ? count : rows));
    const auto width = static_cast<std::size_t>(count) / values.size();
    for (auto& value : values) {
        for (std::size_t column = 0; column < width; ++column) {
            value += is_whole ? static_cast<double>(array.read<std::int64_t>()) : array.read<double>();
        }
        value /= static_cast<double>(width);
    }
    return values;
}

std::vector<double> stored_values(const Json& entry, ZipReader& zip, const Source& source) {
    const auto* place = entry.find("values");
    if (place == nullptr || place->items().size() != 2) {
        return {};
    }
    const auto stem = fmt::format("values/{}", place->items()[0].index(UINT32_MAX));
    Cursor index{source, zip.member(stem + ".indx")};
    index.skip(index_file_mark.size()).skip(8 * (std::uint64_t{1} + place->items()[1].index(UINT32_MAX)));
    auto values = read_repetitions(Cursor{source, zip.member(stem + ".vals")}.skip(index.read<std::uint64_t>()),
                                   source.mode.measure != classic::Measure::mean);
    // Extra-P masks and rescales values without storing that it did; then only its statistics are right.
    const double mean =
        std::reduce(values.begin(), values.end()) / static_cast<double>(std::max<std::size_t>(values.size(), 1));
    const double scale = std::max(std::abs(entry.at("minimum").number()), std::abs(entry.at("maximum").number()));
    return std::abs(mean - entry.at("mean").number()) <= 1e-9 * scale ? values : std::vector<double>{};
}

}  // namespace

Measurements read_experiment(std::string_view bytes, Source& source) {
    ZipReader zip(bytes, source);
    if (!zip.has("experiment.json")) {
        source.fail(0, "{}",
                    zip.has("xl/workbook.xml") || zip.has("content.xml")
                        ? "this is a spreadsheet. Save the sheet as CSV"
                        : "this zip archive is not an experiment of Extra-P. Unpack it first");
    }
    // Extra-P appends the tags of a call path or a metric to its name, after the character 3.
    static const RE2 tags(R"(\\u0003(?:[^"\\]|\\.)*)");
    auto text = zip.member("experiment.json");
    RE2::GlobalReplace(&text, tags, "");
    const auto document = parse_json(std::move(text), source);
    std::vector<std::string> parameters;
    for (const auto& name : document.at("parameters").items()) {
        parameters.push_back(name.text());
    }
    Collector collector(source, parameters);
    bool has_summaries = false;
    for (const auto& region : document.at("measurements").members()) {
        for (const auto& metric : region.members()) {
            const auto series = collector.series(region.key, metric.key);
            for (const auto& entry : metric.items()) {
                const auto point = collector.point(entry.at("coordinate").numbers(), 0);
                auto values = stored_values(entry, zip, source);
                if (values.empty()) {
                    values = {entry.at(measure_name(source.mode.measure)).number()};
                    has_summaries = has_summaries || entry.text_or("repetitions", "") != "1";
                }
                for (const double value : values) {
                    collector.add(series, {point, value});
                }
            }
        }
    }
    if (has_summaries) {
        warn_of_summaries(source);
    }
    return collector.finish();
}

}  // namespace scalescout::formats
