#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <unordered_set>

#include "base/unicode.hpp"
#include "formats/settings/settings.hpp"
#include "formats/table/column.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "formats/write.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/status.hpp"

namespace scalescout::formats {
namespace {

/// A program under study may print any bytes for a name, and its log must still open.
std::string readable(std::string_view name) {
    auto text = to_utf8(std::string(name));
    for (auto at = text.find(replacement_character); at != std::string::npos;
         at = text.find(replacement_character, at)) {
        text.replace(at, replacement_character.size(), "?");
    }
    return text;
}

void put_text(std::string& row, std::string_view name) {
    const auto decoded = readable(name);
    const std::string_view text = decoded;
    const auto start = text.find_first_not_of('\'');
    const bool is_formula = start != std::string_view::npos && text.find_first_of("=+-@\t\r") == start;
    const bool needs_quotes = text.find_first_of(",;|#\"\t\r\n") != std::string_view::npos || trim(text) != text;
    row.append(needs_quotes ? "\"" : "").append(is_formula ? "'" : "");
    for (const char letter : text) {
        row.append(letter == '"' ? 2 : 1, letter);
    }
    row += needs_quotes ? "\"," : ",";
}

void put_number(std::string& row, std::optional<double> value) {
    row.append(value ? exact_number(*value) : "") += ',';
}

void put_labels(std::string& row, const Labels& labels, const std::vector<std::string>& names) {
    for (const auto& name : names) {
        const auto label = std::ranges::find(labels, name, &Labels::value_type::first);
        put_text(row, label == labels.end() ? std::string_view{} : label->second);
    }
}

template <class Item>
std::vector<std::string> label_names(const std::vector<Item>& items, Labels Item::* labels,
                                     std::vector<std::string> names = {}) {
    for (const auto& item : items) {
        for (const auto& label : item.*labels) {
            if (std::ranges::find(names, label.first) == names.end()) {
                names.push_back(label.first);
            }
        }
    }
    return names;
}

/// Whether a column of that name reads back under it, with no role of its own.
bool is_free_name(const std::string& name) {
    const auto column = parse_header(name);
    return column.role == Role::open && column.name == name && !is_special_name(column) && !parse_numeral(name) &&
           name.find_first_of("=+-@'[{`") != 0;
}

class RowWriter {
public:
    explicit RowWriter(const Measurements& measured)
        : measured_(measured),
          categories_(label_names(measured.runs, &Run::categories, label_names(measured.series, &Series::categories))),
          meta_(label_names(measured.runs, &Run::meta)),
          has_units_(std::ranges::any_of(measured.series, [](const Series& series) { return !series.unit.empty(); })),
          has_marks_(
              std::ranges::any_of(measured.series, [](const Series& series) { return !series.courses.empty(); })) {
        std::unordered_set<std::string> ids;
        for (const auto& run : measured.runs) {
            has_rounds_ = has_rounds_ || run.round;
            has_elapsed_ = has_elapsed_ || run.elapsed;
            has_costs_ = has_costs_ || run.cost;
            ids.insert(run.id);
        }
        std::size_t counter = 0;
        std::set<std::tuple<std::uint32_t, std::string, Labels>> seen;
        for (const auto& run : measured.runs) {
            // The marks of two runs with one id would read back as those of one.
            const bool is_taken = has_marks_ && !seen.emplace(run.point, run.id, run.categories).second;
            auto& id = ids_.emplace_back(is_taken ? "" : run.id);
            while (id.empty() || ((is_taken || run.id.empty()) && ids.contains(id))) {
                id = std::to_string(++counter);
            }
        }
    }

    void put_header() {
        for (std::size_t axis = 0; axis < measured_.parameters.size(); ++axis) {
            const auto& name = measured_.parameters[axis];
            const auto unit = parameter_unit(measured_, axis);
            put_text(text, !is_free_name(name) || (has_marks_ && same_letters(name, "progress")) ? "parameter_" + name
                           : find_unit(unit) && unit.find_first_of("([") == std::string::npos
                               ? fmt::format("{} ({})", name, unit)
                               : name);
        }
        for (const auto& name : categories_) {
            put_text(text, "category_" + name);
        }
        text += has_units_ ? "region,metric,value,unit," : "region,metric,value,";
        if (!measured_.runs.empty()) {
            text.append("run,").append(has_rounds_ ? "round," : "").append("status,");
            text.append(has_elapsed_ ? "elapsed," : "").append(has_costs_ ? "cost," : "");
            text += has_marks_ ? "progress," : "";
        }
        for (const auto& name : meta_) {
            put_text(text, name.starts_with("meta_") ? name : "meta_" + name);
        }
        text.back() = '\n';
    }

    void put_row(const Series& series, std::uint32_t point, std::optional<double> value, std::uint32_t run,
                 std::optional<double> progress = {}) {
        for (const double coordinate : measured_.points[point]) {
            put_number(text, coordinate);
        }
        put_labels(text, series.categories, categories_);
        put_text(text, series.region);
        put_text(text, series.metric);
        put_number(text, value);
        if (has_units_) {
            put_text(text, series.unit);
        }
        if (!measured_.runs.empty()) {
            put_run(run == no_run ? Run{} : measured_.runs[run], run == no_run ? "" : ids_[run], progress);
        }
        text.back() = '\n';
    }

    std::string text;

private:
    void put_run(const Run& run, std::string_view id, std::optional<double> progress) {
        put_text(text, id);
        if (has_rounds_) {
            put_number(text, run.round);
        }
        put_text(text, status_name(run.status));
        if (has_elapsed_) {
            put_number(text, run.elapsed);
        }
        if (has_costs_) {
            put_number(text, run.cost);
        }
        if (has_marks_) {
            put_number(text, progress);
        }
        put_labels(text, run.meta, meta_);
    }

    const Measurements& measured_;
    std::vector<std::string> categories_;
    std::vector<std::string> meta_;
    std::vector<std::string> ids_;
    bool has_units_;
    bool has_marks_;
    bool has_rounds_ = false;
    bool has_elapsed_ = false;
    bool has_costs_ = false;
};

/// Only its run ties the rows of a course together.
Measurements with_runs_for_courses(Measurements measured) {
    for (auto& series : measured.series) {
        for (auto& course : series.courses) {
            if (course.run != no_run) {
                continue;
            }
            course.run = static_cast<std::uint32_t>(measured.runs.size());
            measured.runs.push_back({.point = course.point, .categories = series.categories});
            const auto end = std::ranges::find_if(series.samples, [&](const Sample& sample) {
                return sample.run == no_run && sample.point == course.point &&
                       sample.value == course.marks.back().value;
            });
            if (!course.is_short() && end != series.samples.end()) {
                end->run = course.run;
            }
        }
    }
    return measured;
}

std::string rows_of(const Measurements& measurements) {
    struct Value {
        const Series* series;
        double value;
        std::optional<double> progress;
    };
    RowWriter writer(measurements);
    writer.put_header();
    std::vector<std::vector<Value>> by_run(measurements.runs.size());
    for (const auto& series : measurements.series) {
        // A whole run's last mark is its sample.
        for (const auto& course : series.courses) {
            for (const auto& mark : std::span(course.marks).first(course.marks.size() - (course.is_short() ? 0 : 1))) {
                by_run[course.run].push_back({&series, mark.value, mark.progress});
            }
        }
        for (const auto& sample : series.samples) {
            if (sample.run == no_run) {
                writer.put_row(series, sample.point, sample.value, no_run);
            } else {
                by_run[sample.run].push_back({&series, sample.value});
            }
        }
    }
    for (std::uint32_t run = 0; run < by_run.size(); ++run) {
        const auto point = measurements.runs[run].point;
        if (by_run[run].empty()) {
            writer.put_row({.region = "", .metric = "", .categories = measurements.runs[run].categories}, point,
                           std::nullopt, run);
        }
        for (const auto& [series, value, progress] : by_run[run]) {
            writer.put_row(*series, point, value, run, progress);
        }
    }
    return std::move(writer.text);
}

}  // namespace

std::vector<std::string> parameter_headers(std::vector<std::string> parameters) {
    for (auto& name : parameters) {
        name.insert(0, is_free_name(name) ? "" : "parameter_");
    }
    return parameters;
}

std::string to_csv(const Measurements& measurements) {
    const auto lacks_run = [](const Series& series) {
        return std::ranges::count(series.courses, no_run, &Course::run) > 0;
    };
    return std::ranges::any_of(measurements.series, lacks_run) ? rows_of(with_runs_for_courses(measurements))
                                                               : rows_of(measurements);
}

}  // namespace scalescout::formats
