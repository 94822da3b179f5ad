#include "formats/table/row.hpp"

#include <algorithm>
#include <cmath>

#include "formats/table/outcome.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

/// "time_unit" belongs to "time", or else to "real_time" and "cpu_time". A bare "unit" belongs to all.
const Column* unit_column_for(const Column& values, const Row::Columns& units) {
    const Column* found = nullptr;
    for (const auto* unit : units) {
        auto stem = lowercase(unit->name);
        stem.erase(std::min(stem.rfind("unit"), stem.size()));
        stem.erase(stem.find_last_not_of(" _-.") + 1);
        if (same_letters(stem, values.name)) {
            return unit;
        }
        if (stem.empty() || (values.unit.empty() && (values.is_value() || lowercase(values.name).ends_with(stem)))) {
            found = unit;
        }
    }
    return found;
}

}  // namespace

Row::Row(const Sheet& sheet, const std::vector<Column>& columns, const Source& source)
    : sheet_(sheet), source_(source), unit_columns_(columns.size()) {
    for (const auto& column : columns) {
        by_role_[static_cast<std::size_t>(column.role)].push_back(&column);
    }
    std::ranges::stable_sort(by_role_[static_cast<std::size_t>(Role::parameter)], {},
                             [&](const Column* column) { return find_name(source.options.parameters, column->name); });
    for (const auto* values : all(Role::values)) {
        unit_columns_[values->index] = unit_column_for(*values, all(Role::unit));
    }
}

std::string_view Row::text(const Column* column) const {
    const auto cell = column == nullptr ? std::string_view{} : sheet_.cell(index, column->index);
    // An apostrophe keeps a spreadsheet from running the text as a formula.
    const auto start = cell.find_first_not_of('\'');
    const bool is_guarded = start > 0 && start != std::string_view::npos && cell.find_first_of("=+-@\t\r") == start;
    return cell.substr(is_guarded ? 1 : 0);
}

bool Row::has_number(const Column* column) const {
    return column != nullptr && column->is_numeric && std::isfinite(column->numbers[index]);
}

std::optional<double> Row::number(const Column* column) const {
    if (has_number(column)) {
        return column->numbers[index];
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

std::optional<double> Row::amount(const Column* column) const {
    const auto value = number(column);
    if (value.value_or(0) < 0) {
        source_.fail(line(), "{} is {}. Give a number that is not negative", in_quotes(column->name), *value);
    }
    return value;
}

bool Row::is_mark() const {
    const auto* progress = only(Role::progress);
    return has_number(progress) && progress->numbers[index] < 1 &&
           std::ranges::any_of(all(Role::values), [&](const Column* values) { return has_number(values); });
}

std::string_view Row::metric_of(const Column* values) const {
    if (!values->is_value()) {
        return values->name;
    }
    return text(Role::metric).empty() ? "time" : text(Role::metric);
}

std::string_view Row::unit_of(const Column* values) const {
    const auto named = text(unit_columns_[values->index]);
    if (sheet_.is_sparse && is_one_of(named, "second byte")) {
        return named[0] == 's' ? "s" : "B";
    }
    return named.empty() ? values->unit : named;
}

std::optional<Status> Row::stated_status() const {
    for (const auto* column : all(Role::status)) {
        if (const auto state = means_missing(text(column)) ? Status::ok : parse_status(text(column));
            state != Status::ok) {
            return state;
        }
    }
    return Status::ok;
}

bool Row::is_flagged() const {
    const auto denies = [&](const Column* column) { return parse_truth(text(column)) == false; };
    const auto affirms = [&](const Column* column) { return !text(column).empty() && !denies(column); };
    return !source_.options.keep_failed &&
           (std::ranges::any_of(all(Role::success), denies) || std::ranges::any_of(all(Role::failure), affirms));
}

std::optional<Status> Row::status() const {
    if (const auto stated = stated_status(); stated != Status::ok) {
        return stated == Status::timeout && is_mark() ? Status::ok : stated;
    }
    if (is_flagged()) {
        return Status::failed;
    }
    auto state = Status::ok;
    for (const auto* values : all(Role::values)) {
        if (has_number(values)) {
            return Status::ok;
        }
        state = std::max(state, parse_status(text(values)).value_or(Status::ok));
    }
    return state;
}

std::optional<double> Row::least_seconds() const {
    for (const auto* values : all(Role::values)) {
        const auto name = lowercase(metric_of(values));
        auto unit = unit_of(values).empty() && values->is_value() ? unit_in_name(metric_of(values))
                                                                  : std::string(unit_of(values));
        unit = unit.empty() && (name.find("time") != std::string::npos || name == "elapsed") ? "s" : unit;
        const auto value = has_number(values)              ? values->numbers[index]
                           : text(values).starts_with('>') ? parse_in(text(values).substr(1), unit)
                                                           : std::nullopt;
        if (const auto scale = conversion(unit, "s"); scale && value > 0 && std::isfinite(*value * *scale)) {
            return *value * *scale;
        }
    }
    return std::nullopt;
}

}  // namespace scalescout::formats
