#include <algorithm>
#include <cmath>

#include "formats/csv/column.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/measurements/filter.hpp"
#include "formats/measurements/select.hpp"
#include "formats/readers.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

/// Drops the apostrophe that keeps a spreadsheet from running the text as a formula.
std::string_view unguarded(std::string_view text) {
    const auto start = text.find_first_not_of('\'');
    const bool is_guarded = start > 0 && start != std::string_view::npos && text.find_first_of("=+-@\t\r") == start;
    return text.substr(is_guarded ? 1 : 0);
}

class RowReader {
public:
    RowReader(const Sheet& sheet, const std::vector<Column>& columns, Source& source)
        : sheet_(sheet),
          columns_(columns),
          source_(source),
          parameters_(parameter_columns()),
          values_(all(Role::values)),
          categories_(all(Role::category)),
          meta_(all(Role::meta)),
          collector_(source, parameters_.empty() ? std::vector<std::string>{"run"} : names(parameters_),
                     sheet.header_line),
          point_(collector_.parameters().size()) {
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const auto role = columns[index].role;
            only_[static_cast<std::size_t>(role)] = &columns[index];
            if (role == Role::parameter || role == Role::values || role == Role::elapsed || role == Role::cost) {
                require_clear_numbers(sheet, columns[index], index, source);
            }
            describes_runs_ = describes_runs_ || role >= Role::run;
        }
        for (const auto* column : categories_) {
            labels_.emplace_back(column->name, "");
        }
    }

    Measurements read() {
        const auto kept = rows_to_keep();
        for (row_ = 0; row_ < sheet_.rows(); ++row_) {
            if (kept.empty() || kept[row_]) {
                read_row();
            }
        }
        if (missing_.count > 0) {
            source_.warn(missing_.first_line, "passed over {} cell(s) without a value", missing_.count);
        }
        if (unnamed_.count > 0) {
            source_.warn(unnamed_.first_line, "{} row(s) name no region and count as \"main\"", unnamed_.count);
        }
        auto measured = collector_.finish();
        if (std::ranges::any_of(parameters_, [](const Column* column) { return !column->unit.empty(); })) {
            std::ranges::transform(parameters_, std::back_inserter(measured.parameter_units), &Column::unit);
        }
        return measured;
    }

private:
    using Columns = std::vector<const Column*>;

    [[nodiscard]] Columns all(Role role) const {
        Columns found;
        for (const auto& column : columns_) {
            if (column.role == role) {
                found.push_back(&column);
            }
        }
        return found;
    }

    /// In the order of --params.
    [[nodiscard]] Columns parameter_columns() const {
        auto found = all(Role::parameter);
        std::ranges::stable_sort(
            found, {}, [&](const Column* column) { return find_name(source_.options.parameters, column->name); });
        return found;
    }

    static std::vector<std::string> names(const Columns& columns) {
        std::vector<std::string> result(columns.size());
        std::ranges::transform(columns, result.begin(), &Column::name);
        return result;
    }

    [[nodiscard]] const Column* only(Role role) const { return only_[static_cast<std::size_t>(role)]; }
    [[nodiscard]] std::uint32_t line() const { return sheet_.lines[row_]; }

    [[nodiscard]] std::string_view text(const Column* column) const {
        return column == nullptr ? std::string_view{}
                                 : unguarded(sheet_.cell(row_, static_cast<std::size_t>(column - columns_.data())));
    }

    [[nodiscard]] std::optional<double> number(const Column* column) const {
        if (column != nullptr && column->is_numeric && std::isfinite(column->numbers[row_])) {
            return column->numbers[row_];
        }
        if (means_missing(text(column))) {
            return std::nullopt;
        }
        if (const auto numeral = parse_numeral(text(column)); numeral && std::isfinite(numeral->value)) {
            return numeral->value;
        }
        source_.fail(line(), "{} in column {} is not a finite number. Correct it, or remove the row",
                     in_quotes(text(column)), in_quotes(column->name));
    }

    [[nodiscard]] std::optional<double> amount(const Column* column) const {
        const auto value = number(column);
        if (value.value_or(0) < 0) {
            source_.fail(line(), "{} is {}. Give a number that is not negative", in_quotes(column->name), *value);
        }
        return value;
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
        for (row_ = 0; row_ < sheet_.rows(); ++row_) {
            std::transform(fields.begin(), first_text, numbers.begin(),
                           [&](auto* field) { return field->numbers[row_]; });
            std::transform(first_text, fields.end(), texts.begin(), [&](auto* field) { return text(field); });
            kept[row_] = filter.accepts(numbers, texts);
        }
        if (!kept.empty() && std::ranges::count(kept, true) == 0) {
            Filter::fail_as_empty(source_);
        }
        return kept;
    }

    [[nodiscard]] Status status() const {
        const auto word = text(only(Role::status));
        if (word.empty() || is_one_of(word, "ok completed success done")) {
            return Status::ok;
        }
        if (is_one_of(word, "failed fail error cancelled")) {
            return Status::failed;
        }
        if (!is_one_of(word, "timeout pending running")) {
            source_.fail(line(), "the status {} is unknown. Write ok, failed, timeout or pending", in_quotes(word));
        }
        return same_letters(word, "timeout") ? Status::timeout : Status::pending;
    }

    [[nodiscard]] std::string_view metric_of(const Column* values) const {
        if (!same_letters(values->name, "value")) {
            return values->name;
        }
        const auto named = text(only(Role::metric));
        return named.empty() ? "time" : named;
    }

    [[nodiscard]] std::string_view unit_of(const Column* values) const {
        const auto named = text(only(Role::unit));
        return named.empty() ? values->unit : named;
    }

    /// Rows without a `run` belong together if they are the same repetition of their series at one point.
    std::uint32_t find_run(std::uint32_t point, std::uint32_t series, Status state) {
        std::uint32_t group = 0;
        for (const auto& label : labels_) {
            group = groups_.of({group, words_(label.second)});
        }
        if (const auto id = text(only(Role::run)); !id.empty()) {
            // Each machine may count its runs from 1, so categories tell runs apart, unless their charge is the same.
            const auto elapsed = text(only(Role::elapsed));
            if (const auto cost = text(only(Role::cost)); !elapsed.empty() || !cost.empty()) {
                const auto charge = charges_.of({point, words_(id), words_(elapsed), words_(cost)});
                charged_groups_.resize(charges_.size(), group);
                group = charged_groups_[charge];
            }
            return runs_.of({point, group, words_(id)});
        }
        const auto kind = static_cast<std::uint32_t>(state);
        const auto batch = words_(text(only(Role::round)));
        const auto rep = words_(text(only(Role::rep)));
        const auto cell = cells_.of({point, series, kind, batch, rep});
        repetitions_.resize(cells_.size());
        return runs_.of({point, group, kind, batch, rep, repetitions_[cell]++});
    }

    void describe(Run& run) const {
        if (const auto round = amount(only(Role::round))) {
            if (*round != std::floor(*round) || *round > 1e9) {
                source_.fail(line(), "the round is {}. Give a whole number", *round);
            }
            run.round = static_cast<int>(*round);
        }
        if (const auto elapsed = amount(only(Role::elapsed))) {
            run.elapsed = *elapsed * seconds_per(only(Role::elapsed)->unit, source_.name + ": the column elapsed");
        } else if (run.status == Status::timeout) {
            const auto* values = values_.front();
            const bool is_time = lowercase(metric_of(values)).find("time") != std::string::npos;
            const auto scale = conversion(unit_of(values).empty() && is_time ? "s" : unit_of(values), "s");
            if (scale && values->is_numeric && values->numbers[row_] > 0 && std::isfinite(values->numbers[row_])) {
                run.elapsed = std::max(run.elapsed.value_or(0), values->numbers[row_] * *scale);
            }
        }
        if (const auto cost = amount(only(Role::cost))) {
            const auto factor = core_seconds_per(only(Role::cost)->unit);
            if (!factor) {
                source_.fail(sheet_.header_line, "the cost is in {}. Give it in core-seconds or core-hours",
                             in_quotes(only(Role::cost)->unit));
            }
            run.cost = *cost * *factor;
        }
        for (const auto* column : meta_) {
            if (!text(column).empty() && std::ranges::count(run.meta, column->name, &Labels::value_type::first) == 0) {
                run.meta.emplace_back(column->name, text(column));
            }
        }
    }

    std::uint32_t record_run(std::uint32_t point, std::uint32_t series, Status state) {
        auto& runs = collector_.runs();
        const auto number = find_run(point, series, state);
        if (number == runs.size()) {
            runs.push_back({.point = point, .status = state, .id = std::string(text(only(Role::run)))});
            runs.back().categories = present_labels();
        }
        auto& run = runs[number];
        // An outcome replaces "pending" and its expected cost, whichever row comes first.
        if (run.status == Status::pending && state != Status::pending) {
            run.cost = run.elapsed = std::nullopt;
        }
        run.status = std::min(run.status, state);
        if (state != Status::pending || run.status == Status::pending) {
            describe(run);
        }
        return number;
    }

    void read_row() {
        for (std::size_t axis = 0; axis < parameters_.size(); ++axis) {
            const auto value = number(parameters_[axis]);
            if (!value) {
                source_.fail(line(), "the parameter {} has no value. Fill it in, or leave the column out with --params",
                             in_quotes(parameters_[axis]->name));
            }
            point_[axis] = *value;
        }
        for (std::size_t index = 0; index < labels_.size(); ++index) {
            labels_[index].second = text(categories_[index]);
        }
        const auto point = collector_.point(point_, line());
        const auto state = status();
        const auto region = text(only(Role::region));
        auto run = no_run;
        for (const auto* values : values_) {
            const auto series = collector_.series(region, metric_of(values), present_labels());
            if (describes_runs_ && run == no_run) {
                run = record_run(point, series, state);
            }
            if (state != Status::ok) {
                return;
            }
            if (const auto value = number(values)) {
                collector_.add(series, {point, *value, run, line()}, unit_of(values));
                if (region.empty() && only(Role::region) != nullptr) {
                    unnamed_.add(line());
                }
            } else if (run == no_run || !region.empty() || only(Role::region) == nullptr) {
                missing_.add(line());
            }
        }
    }

    const Labels& present_labels() {
        present_ = labels_;
        std::erase_if(present_, [](const auto& label) { return label.second.empty(); });
        return present_;
    }

    const Sheet& sheet_;
    const std::vector<Column>& columns_;
    Source& source_;
    Columns parameters_, values_, categories_, meta_;
    std::array<const Column*, static_cast<std::size_t>(Role::meta) + 1> only_{};
    Collector collector_;
    bool describes_runs_ = false;
    KeyIndex words_, groups_, cells_, runs_, charges_;
    std::vector<std::uint32_t> repetitions_, charged_groups_;
    Occurrences missing_, unnamed_;
    std::size_t row_ = 0;
    Point point_;
    Labels labels_, present_;
};

}  // namespace

Measurements read_csv(std::string text, Source& source) {
    const auto sheet = split_sheet(text, source);
    auto columns = read_columns(sheet, source);
    assign_roles(columns, sheet, source);
    ReadResult result{RowReader(sheet, columns, source).read()};
    const auto is_metric_column = [](const Column& column) {
        return column.role == Role::values && !same_letters(column.name, "value");
    };
    if (std::ranges::none_of(columns, is_metric_column) &&
        find_name(source.options.metrics, "value") == std::string::npos) {
        select(result, source.name, {.metrics = source.options.metrics});
    }
    return std::move(result.measurements);
}

}  // namespace scalescout::formats
