#include "formats/table/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/option_name.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/measurements/filter.hpp"
#include "formats/measurements/metric_units.hpp"
#include "formats/measurements/select.hpp"
#include "formats/table/course_finder.hpp"
#include "formats/table/outcome.hpp"
#include "formats/table/roles.hpp"
#include "formats/table/run_finder.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

using Columns = Row::Columns;

std::vector<std::string> names(const Columns& columns) {
    std::vector<std::string> result(columns.size());
    std::ranges::transform(columns, result.begin(), &Column::name);
    return result;
}

/// Benchmarks of one file may differ in their parameters. Rows without any are left as they are.
void fill_missing_parameters(std::vector<Column>& columns, const Sheet& sheet, Source& source) {
    std::vector<bool> has_parameter(sheet.rows());
    const auto is_parameter = [](const Column& column) { return column.role == Role::parameter && column.is_numeric; };
    for (const auto& column : columns) {
        for (std::size_t row = 0; is_parameter(column) && row < sheet.rows(); ++row) {
            has_parameter[row] = has_parameter[row] || !std::isnan(column.numbers[row]);
        }
    }
    std::vector<std::string> incomplete;
    for (auto& column : columns) {
        bool has_gap = false;
        for (std::size_t row = 0; is_parameter(column) && row < sheet.rows(); ++row) {
            if (has_parameter[row] && means_missing(sheet.cell(row, column.index))) {
                column.numbers[row] = 1;
                has_gap = true;
            }
        }
        if (has_gap) {
            incomplete.push_back(column.name);
        }
    }
    if (!incomplete.empty()) {
        source.warn(0, "the benchmarks differ in their arguments ({}); one that a benchmark lacks counts as 1",
                    name_list(incomplete));
    }
}

class RowReader {
public:
    RowReader(const Sheet& sheet, const std::vector<Column>& columns, Source& source)
        : sheet_(sheet),
          columns_(columns),
          source_(source),
          row_(sheet, columns, source),
          parameters_(row_.all(Role::parameter)),
          collector_(source, parameters_.empty() ? std::vector<std::string>{"run"} : names(parameters_),
                     sheet.header_line),
          file_(file_column()),
          runs_(row_, source, collector_.runs(), file_),
          courses_(collector_, source),
          point_(collector_.parameters().size()) {
        for (const auto role : {Role::parameter, Role::values, Role::progress, Role::elapsed, Role::cost}) {
            for (const auto* column : row_.all(role)) {
                require_clear_numbers(sheet, *column, source);
                if (!column->assumption.empty()) {
                    source.warn(0, "in the column {}, took {}", in_quotes(column->name), column->assumption);
                }
            }
        }
    }

    Measurements read() {
        const auto kept = rows_to_keep();
        for (row_.index = 0; row_.index < sheet_.rows(); ++row_.index) {
            if (!kept.empty() && !kept[row_.index]) {
                continue;
            }
            if (continues_course()) {
                add_to_course(row_.only(Role::values), last_mark_->series, last_mark_->sample);
            } else if (const auto state = row_.status(); !state) {
                unknown_.add(row_.line());
            } else if (read_point()) {
                read_values(*state);
            }
        }
        courses_.finish();
        auto measured = collector_.finish();
        if (std::ranges::any_of(parameters_, [](const Column* column) { return !column->unit.empty(); })) {
            std::ranges::transform(parameters_, std::back_inserter(measured.parameter_units), &Column::unit);
        }
        if (measured.series.empty() && flagged_.count > 0) {
            source_.fail(flagged_.first_line,
                         "every run failed, by its exit code or flag. If that is as expected, pass {}",
                         option_name("keep-failed"));
        }
        if (measured.points.empty() && unplaced_.count > 0) {
            source_.fail(
                unplaced_.first_line,
                "no benchmark has a number for {}. Run it at several sizes, and put each in its name or its arguments",
                name_list(measured.parameters));
        }
        if (measured.points.empty() && unknown_.count > 0) {
            source_.fail(
                unknown_.first_line,
                "no row has a status that is known. Write ok, failed, timeout or pending, or rename the column");
        }
        warn_of(unknown_, "passed over {} row(s) whose status is unknown. Write ok, failed, timeout or pending");
        warn_of(flagged_, "passed over {} run(s) that failed, were skipped or did not exit with 0. {} keeps them",
                option_name("keep-failed"));
        warn_of(missing_, "passed over {} cell(s) without a value");
        warn_of(unnamed_, "{} row(s) name no region and count as \"main\"");
        warn_of(unplaced_,
                "passed over {} run(s) of benchmarks without arguments, or with one that is text or negative");
        warn_of(pooled_,
                "{} value(s) are at the same point as one in another file, and count as "
                "repetitions. If they are not, use {} or {} file",
                option_name("extract-name"), option_name("categories"));
        return measured;
    }

private:
    [[nodiscard]] const Column* file_column() const {
        const auto& ignored = row_.all(Role::ignored);
        const auto found = std::ranges::find(ignored.rbegin(), ignored.rend(), "file", &Column::name);
        return found != ignored.rend() && source_.parts.size() > 1 && source_.options.extract_name.empty() ? *found
                                                                                                           : nullptr;
    }

    template <class... Rest>
    void warn_of(const Occurrences& cases, fmt::format_string<const std::size_t&, const Rest&...> text,
                 const Rest&... rest) {
        if (cases.count > 0) {
            source_.warn(cases.first_line, text, cases.count, rest...);
        }
    }

    /// Empty if there are no conditions.
    std::vector<bool> rows_to_keep() {
        if (source_.options.where.empty()) {
            return {};
        }
        Columns fields(columns_.size());
        std::ranges::transform(columns_, fields.begin(), [](const Column& column) { return &column; });
        const auto first_text = std::ranges::stable_partition(fields, [](const Column* column) {
                                    return column->is_numeric && column->role != Role::category;
                                }).begin();
        std::vector<double> numbers(static_cast<std::size_t>(first_text - fields.begin()));
        std::vector<std::string_view> texts(fields.size() - numbers.size());
        const Filter filter(source_, names(fields), numbers.size());
        std::vector<bool> kept(sheet_.rows());
        for (row_.index = 0; row_.index < sheet_.rows(); ++row_.index) {
            std::transform(fields.begin(), first_text, numbers.begin(), [&](auto* field) {
                return field->role == Role::progress && !row_.has_number(field) ? 1 : field->numbers[row_.index];
            });
            std::transform(first_text, fields.end(), texts.begin(), [&](auto* field) { return row_.text(field); });
            kept[row_.index] = filter.accepts(numbers, texts);
        }
        if (!kept.empty() && std::ranges::count(kept, true) == 0) {
            Filter::fail_as_empty(source_);
        }
        return kept;
    }

    bool read_point() {
        for (std::size_t axis = 0; axis < parameters_.size(); ++axis) {
            if (sheet_.is_sparse &&
                (!row_.has_number(parameters_[axis]) || parameters_[axis]->numbers[row_.index] < 0)) {
                unplaced_.add(row_.line());
                return false;
            }
            const auto value = row_.number(parameters_[axis]);
            if (!value) {
                source_.fail(row_.line(), "the parameter {} has no value. Fill it in, or leave the column out with {}",
                             in_quotes(parameters_[axis]->name), option_name("params"));
            }
            point_[axis] = *value;
        }
        labels_.clear();
        for (const auto* column : row_.all(Role::category)) {
            if (!row_.text(column).empty()) {
                labels_.emplace_back(column->name, row_.text(column));
            }
        }
        return true;
    }

    /// A program may print NaN where it has no value, and so may a formula beside a measurement. Alone in a row of the
    /// user's, it is a slip.
    [[nodiscard]] std::optional<double> value_of(const Column* values) const {
        const auto has_number = [&](const Column* column) { return row_.has_number(column); };
        const bool is_void = !has_number(values) &&
                             (stands_for_failure(row_.text(values)) || (sheet_.is_sparse && sheet_.separator == 0) ||
                              (parse_plain(row_.text(values)) &&
                               (sheet_.is_sparse || std::ranges::any_of(row_.all(Role::values), has_number))));
        const auto value = is_void ? std::nullopt : row_.number(values);
        const auto divisor = row_.amount(row_.only(Role::divisor));
        return value && divisor ? *value / *divisor : value;
    }

    /// Most rows of a log with marks say nothing new of their run.
    [[nodiscard]] bool continues_course() const {
        return last_mark_ && row_.all(Role::values).size() == 1 && row_.is_mark() && !row_.text(Role::run).empty() &&
               std::ranges::all_of(columns_, [&](const Column& column) {
                   return column.role == Role::values || column.role == Role::progress ||
                          sheet_.cell(row_.index, column.index) == sheet_.cell(last_mark_->row, column.index);
               });
    }

    void add_to_course(const Column* values, std::uint32_t series, Sample sample) {
        sample.value = value_of(values).value_or(NAN);
        sample.line = row_.line();
        courses_.add(series, sample, row_.number(row_.only(Role::progress)), row_.unit_of(values));
        if (row_.is_mark()) {
            last_mark_ = {row_.index, series, sample};
        }
    }

    void read_values(Status state) {
        const auto point = collector_.point(point_, row_.line());
        const auto region = row_.text(Role::region);
        const bool lacks_region = region.empty() && row_.only(Role::region) != nullptr && !sheet_.is_sparse;
        auto run = no_run;
        for (const auto* values : row_.all(Role::values)) {
            if (sheet_.is_sparse && state == Status::ok && row_.text(values).empty()) {
                continue;
            }
            const auto series = collector_.series(region, row_.metric_of(values), labels_);
            if (run == no_run && (runs_.describes_all() || state != Status::ok)) {
                run = runs_.record(point, series, state, labels_);
            }
            if (state != Status::ok) {
                if (row_.stated_status() == Status::ok && row_.has_number(values)) {
                    flagged_.add(row_.line());
                }
                return;
            }
            if (const auto value = value_of(values)) {
                collector_.nest(series, sheet_.hints[values->index].inclusive);
                if (const Sample sample{point, *value, run, row_.line()}; row_.only(Role::progress) != nullptr) {
                    add_to_course(values, series, sample);
                } else {
                    collector_.add(series, sample, row_.unit_of(values));
                }
                note_file(point, series);
                if (lacks_region) {
                    unnamed_.add(row_.line());
                }
            } else if (run == no_run || !lacks_region) {
                missing_.add(row_.line());
            }
        }
    }

    void note_file(std::uint32_t point, std::uint32_t series) {
        if (file_ != nullptr) {
            const auto place = places_.of({point, series});
            first_files_.resize(places_.size(), row_.text(file_));
            if (first_files_[place] != row_.text(file_)) {
                pooled_.add(row_.line());
            }
        }
    }

    const Sheet& sheet_;
    const std::vector<Column>& columns_;
    Source& source_;
    Row row_;
    const Columns& parameters_;
    Collector collector_;
    /// Where several files were joined, and nothing tells them apart.
    const Column* file_;
    RunFinder runs_;
    CourseFinder courses_;
    struct LastMark {
        std::size_t row;
        std::uint32_t series;
        Sample sample;
    };
    std::optional<LastMark> last_mark_;
    KeyIndex places_;
    std::vector<std::string_view> first_files_;
    Occurrences missing_, unnamed_, unplaced_, unknown_, flagged_, pooled_;
    Point point_;
    Labels labels_;
};

}  // namespace

Measurements read_rows(const Sheet& sheet, Source& source) {
    auto columns = read_columns(sheet, source);
    assign_roles(columns, sheet, source);
    for (auto& column : columns) {
        if (column.role == Role::values && column.unit.empty() && !column.named_unit.empty()) {
            column.unit = column.named_unit;
            column.assumption =
                column.unit == "min" && lowercase(column.name).ends_with("min") ? "\"min\" for minutes" : "";
        }
    }
    if (sheet.is_sparse) {
        fill_missing_parameters(columns, sheet, source);
    }
    // Some options name what is no column here, but a part of every series.
    ReadOptions later;
    std::erase_if(source.options.where, [&](std::string_view condition) {
        const auto name = trim(condition.substr(0, condition.find_first_of("=!<>")));
        const bool is_later =
            is_one_of(name, "region metric value") && std::ranges::count(columns, name, &Column::name) == 0;
        later.where.resize(later.where.size() + (is_later ? 1 : 0), std::string(condition));
        return is_later;
    });
    if (std::ranges::none_of(columns,
                             [](const Column& column) { return column.role == Role::values && !column.is_value(); }) &&
        find_name(source.options.metrics, "value") == std::string::npos) {
        later.metrics = source.options.metrics;
    }
    ReadResult result{RowReader(sheet, columns, source).read()};
    if (std::ranges::any_of(columns, &Column::is_value)) {
        adopt_named_units(result.measurements);
    }
    unify_units(result.measurements, source);
    select(result, source.name, later);
    return std::move(result.measurements);
}

}  // namespace scalescout::formats
