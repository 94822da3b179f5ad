#include "formats/table/role_rules.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>

#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/table/outcome.hpp"
#include "formats/text/number.hpp"
#include "modeler/data/processors.hpp"

namespace scalescout::formats {
namespace {

constexpr std::string_view parameter_names = "p n m k np nx ny nz x y z bytes";
constexpr std::string_view parameter_words =
    "size jobsize length dim steps step timestep timesteps batch elements "
    "cells particles atoms limit input inputs vertices edges nnz nonzeros dofs unknowns rows cols columns records";
constexpr std::string_view metric_words =
    "t time times timing runtime walltime wall wallclock elapsed duration seconds sec secs ms ns latency energy power "
    "memory mem rss maxrss bandwidth throughput flops gflops cycles visits balance mean median avg average";
constexpr std::string_view derived_words = "speedup speed-up efficiency ideal slowdown karp";
constexpr std::string_view spread_words = "sd std stdev stddev stderr iqr ci variance";
constexpr std::string_view success_names = "success succeeded ok passed completed";
constexpr std::string_view failure_names = "failed error crashed oom timedout";
constexpr std::string_view exit_code_names = "exitcode exitcodes exitstatus exit returncode retcode";

std::vector<std::string_view> words_of(const Column& column) {
    return split(column.name, " _-./#");
}

bool has_word(const Column& column, std::string_view words) {
    return is_one_of(column.name, words) ||
           std::ranges::any_of(words_of(column), [&](auto word) { return is_one_of(word, words); });
}

bool is_named(const Column& column, std::string_view names) {
    auto letters = column.name;
    std::erase_if(letters, [](char letter) { return std::string_view(" _-#").find(letter) != std::string_view::npos; });
    return is_one_of(letters, names);
}

bool has_role(const Table& table, Role role) {
    return std::ranges::find(table.columns, role, &Column::role) != table.columns.end();
}

bool every_cell(const Column& column, const Table& table, auto holds) {
    for (std::size_t row = 0; row < table.sheet.rows(); ++row) {
        if (const auto cell = table.sheet.cell(row, column.index); !means_missing(cell) && !holds(cell)) {
            return false;
        }
    }
    return table.sheet.rows() > 0;
}

bool is_whole(const Column& column) {
    return std::ranges::none_of(column.numbers, [](double value) { return value > std::floor(value); });
}

/// Measured values hardly repeat; chosen ones do.
bool hardly_repeats(const Column& column) {
    const std::unordered_set<double> distinct(column.numbers.begin(), column.numbers.end());
    return 4 * distinct.size() > 3 * column.numbers.size() && !column.numbers.empty();
}

/// Its numbers are amounts, and no labels.
bool is_quantity(const Column& column) {
    return column.is_numeric && !column.is_identifier;
}

bool is_undecided(const Column& column) {
    return column.role == Role::open && is_quantity(column);
}

bool may_be_parameter(const Column& column) {
    return column.role == Role::parameter || is_undecided(column);
}

/// Tables give what was chosen first, and what was measured after it.
bool follows_measurements(const Column& column, const Table& table) {
    const auto before = table.columns.first(column.index);
    const auto values = std::ranges::find(before, Role::values, &Column::role);
    return values != before.end() && std::any_of(before.begin(), values, may_be_parameter);
}

/// Seconds, or thousandths of them and so on, since 1970: from 2008 to 2039, and all within about five years.
bool holds_timestamps(const Column& column) {
    auto numbers = column.numbers;
    std::erase_if(numbers, [](double value) { return std::isnan(value); });
    if (numbers.empty()) {
        return false;
    }
    const auto [least, most] = std::ranges::minmax(numbers);
    return most < 1.1 * least &&
           std::ranges::any_of(
               std::array{1e9, 1e12, 1e15, 1e18}, [&](double unit) { return least > 1.2 * unit && most < 2.2 * unit; });
}

bool is_date(std::string_view cell) {
    static const RE2 date(R"((?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}|\d\d?\.\d\d?\.\d{4})(?:[T ]\d.*)?)");
    return RE2::FullMatch({cell.data(), cell.size()}, date);
}

/// A place in a league table stands after what it ranks, or numbers rows that other columns tell apart.
bool holds_places(const Column& column, const Table& table) {
    if (!is_quantity(column) || !is_named(column, "rank ranking place")) {
        return false;
    }
    const auto is_setting = [&](const Column& other) {
        return other.index != column.index && may_be_parameter(other) && role_by_name(other) == Role::parameter &&
               !is_constant(table.sheet, other.index);
    };
    const auto is_measured = [](const Column& other) {
        return other.is_numeric && role_by_name(other) == Role::values;
    };
    const std::unordered_set<double> places(column.numbers.begin(), column.numbers.end());
    const auto is_place = [&](double value) { return value >= 1 && value <= static_cast<double>(places.size()); };
    return std::ranges::all_of(places, is_place) && std::ranges::any_of(table.columns, is_setting) &&
           (places.size() == table.sheet.rows() || std::ranges::any_of(table.columns.first(column.index), is_measured));
}

/// Most cells are statuses, and among them is a good one unless all are known.
bool holds_statuses(const Column& column, const Table& table) {
    std::size_t good = 0;
    std::size_t known = 0;
    std::size_t unknown = 0;
    for (std::size_t row = 0; row < table.sheet.rows(); ++row) {
        const auto cell = table.sheet.cell(row, column.index);
        const auto status = parse_status(cell);
        good += status == Status::ok ? 1 : 0;
        known += status ? 1 : 0;
        unknown += status || means_missing(cell) ? 0 : 1;
    }
    return known > unknown && (good > 0 || unknown == 0);
}

/// Shares beside `value` and a parameter. Any other column of that name is what it would be under another.
bool holds_progress(const Column& column, const Table& table) {
    const auto is_other_parameter = [&](const Column& other) {
        return other.index != column.index && may_be_parameter(other);
    };
    // That is where `convert` and `run` write parameters.
    const auto stands_before = [&](Role role) {
        return std::ranges::count(table.columns.subspan(column.index), role, &Column::role) > 0;
    };
    return table.has_value && same_letters(column.name, "progress") &&
           !(stands_before(Role::region) && stands_before(Role::metric)) && column.is_numeric && column.unit.empty() &&
           std::ranges::none_of(column.numbers, [](double share) { return share < 0 || share > 1; }) &&
           (table.source.mode.one_run || std::ranges::any_of(table.columns, is_other_parameter));
}

/// Splits the rows of each group by the text of a column.
std::vector<std::uint32_t> refined(std::vector<std::uint32_t> groups, const Column& column, const Table& table) {
    KeyIndex texts;
    KeyIndex pairs;
    for (std::size_t row = 0; row < groups.size(); ++row) {
        groups[row] = pairs.of({groups[row], texts(table.sheet.cell(row, column.index))});
    }
    return groups;
}

struct Spread {
    /// Distinct pairs of a series and a point.
    std::size_t pairs = 0;
    /// The rows of series that have only one point.
    std::size_t lone_rows = 0;
};

/// Of the series that the text columns before `column` make, and as they would be with it for a category.
std::array<Spread, 2> spread_with(const Column& column, const Table& table) {
    auto& kept = table.grouping;
    if (column.index < kept.end) {
        kept = {std::vector<std::uint32_t>(table.sheet.rows()), std::vector<std::uint32_t>(table.sheet.rows()), 0};
        for (const auto& other : table.columns) {
            if (other.role == Role::parameter) {
                kept.points = refined(std::move(kept.points), other, table);
            } else if (other.role == Role::region || other.role == Role::metric || other.role == Role::category) {
                kept.series = refined(std::move(kept.series), other, table);
            }
        }
    }
    for (; kept.end < column.index; ++kept.end) {
        if (table.columns[kept.end].role == Role::open) {
            kept.series = refined(std::move(kept.series), table.columns[kept.end], table);
        }
    }
    const auto spread = [&](const std::vector<std::uint32_t>& groups) {
        KeyIndex pairs;
        std::vector<std::uint32_t> point_counts(groups.size());
        for (std::size_t row = 0; row < groups.size(); ++row) {
            const auto known = pairs.size();
            point_counts[groups[row]] += pairs.of({groups[row], kept.points[row]}) == known ? 1 : 0;
        }
        const auto is_lone = [&](auto group) { return point_counts[group] == 1; };
        return Spread{pairs.size(), static_cast<std::size_t>(std::ranges::count_if(groups, is_lone))};
    };
    return {spread(kept.series), spread(refined(kept.series, column, table))};
}

// Each rule may take for granted that those above it did not apply.
constexpr auto rules_in_order = std::to_array<RoleRule>({
    // What describes a run.
    {Role::unit, "it holds units",
     [](const Column& column, const Table& table) {
         const auto is_other = [](std::string_view cell) { return !find_unit(cell); };
         return column.is_numeric ? column.name == "unit" && has_role(table, Role::metric)
                                  : is_named(column, "unit units") ||
                                        (lowercase(column.name).ends_with("unit") && !every_cell(column, table, is_other));
     }},
    {Role::progress, "it says how far each run had come", holds_progress},
    {Role::ignored, "it is empty",
     [](const Column& column, const Table& table) {
         return every_cell(column, table, [](std::string_view /*cell*/) { return false; });
     }},
    {Role::status, "it says how each run ended",
     [](const Column& column, const Table& table) {
         return has_word(column, "status state result outcome verdict") && holds_statuses(column, table);
     }},
    {Role::success, "it says which runs went well",
     [](const Column& column, const Table& table) {
         return is_named(column, success_names) &&
                every_cell(column, table, [](auto cell) { return parse_truth(cell).has_value(); });
     }},
    {Role::failure, "it says which runs failed",
     [](const Column& column, const Table& table) {
         return is_named(column, exit_code_names) ||
                (is_named(column, failure_names) &&
                 every_cell(column, table, [](auto cell) { return parse_truth(cell).has_value(); }));
     }},
    {Role::ignored, "it is a remark", [](const Column& column, const Table&) { return names_a_remark(column.name); }},
    {Role::ignored, "it says when a run took place",
     [](const Column& column, const Table& table) {
 return !column.is_numeric ? every_cell(column, table, is_date) : has_word(column, "start started begin end ended finished submit submitted created at ts epoch unix") &&
                holds_timestamps(column);
     }},
    {Role::ignored, "it is metadata that was measured",
     [](const Column& column, const Table& table) {
         return table.sheet.hints[column.index].is_incidental && !is_whole(column);
     }},

    // Amounts, by their name.
    {Role::ignored, "it is derived from the measurements",
     [](const Column& column, const Table& table) {
         const auto may_be_measured = [&](const Column& other) {
             return other.role == Role::values ||
                    (is_undecided(other) && other.index > 0 && !has_word(other, derived_words) &&
                     (role_by_name(other) == Role::values || (role_by_name(other) == Role::open && hardly_repeats(other))));
         };
         return is_quantity(column) && has_word(column, derived_words) && role_by_name(column) != Role::parameter &&
                std::ranges::any_of(table.columns, may_be_measured) &&
                (!table.has_value || follows_measurements(column, table));
     }},
    {Role::parameter, "beside `value`, every column of numbers is a parameter",
     [](const Column& column, const Table& table) { return is_quantity(column) && table.has_value; }},
    {Role::ignored, "it ranks the rows", holds_places},
    {Role::ignored, "it counts repetitions, or gives their spread",
     [](const Column& column, const Table&) { return column.is_numeric && role_by_name(column) == Role::ignored; }},
    {Role::values, "its name or unit is a metric's",
     [](const Column& column, const Table&) {
         return is_quantity(column) && (role_by_name(column) == Role::values ||
                                        (role_by_name(column) == Role::open && has_word(column, derived_words)));
     }},
    {Role::parameter, "its name is a parameter's",
     [](const Column& column, const Table&) { return is_quantity(column) && role_by_name(column) == Role::parameter; }},

    // Amounts, by their place and their values.
    {Role::values, "one run has no parameters",
     [](const Column& column, const Table& table) { return is_quantity(column) && table.source.mode.one_run; }},
    {Role::values, "its name ends in a unit of time, and no other column is a metric",
     [](const Column& column, const Table& table) {
         return is_quantity(column) && is_one_of(column.named_unit, "us mins minutes hours") &&
                !has_role(table, Role::values);
     }},
    {Role::values, "it is the last column of numbers, and no other is a metric",
     [](const Column& column, const Table& table) {
         return is_quantity(column) && std::ranges::none_of(table.columns.subspan(column.index + 1), may_be_parameter) &&
                !has_role(table, Role::values) && table.sheet.rows() > 0 &&
                (std::ranges::count_if(table.columns, may_be_parameter) <= 2 || hardly_repeats(column) ||
                 std::ranges::count_if(table.columns, is_undecided) == 1);
     }},
    {Role::ignored, "it says when a run took place",
     [](const Column& column, const Table&) { return holds_timestamps(column); }},
    {Role::values, "its values look measured",
     [](const Column& column, const Table& table) {
         return is_quantity(column) && hardly_repeats(column) &&
                (follows_measurements(column, table) ||
                 (!is_whole(column) && std::ranges::any_of(table.columns.first(column.index), may_be_parameter)));
     }},
    {Role::ignored, "it never changes",
     [](const Column& column, const Table& table) {
         return column.is_numeric && follows_measurements(column, table) && is_constant(table.sheet, column.index);
     }},
    {Role::open, "may be a parameter or a metric",
     [](const Column& column, const Table& table) {
         return is_quantity(column) && follows_measurements(column, table) && table.source.options.parameters.empty();
     }},
    {Role::parameter, "it stands before the measurements",
     [](const Column& column, const Table&) { return is_quantity(column); }},

    // Text and identifiers.
    {Role::ignored, "as a category, it would leave most series with one point",
     [](const Column& column, const Table& table) {
         const auto [before, after] = spread_with(column, table);
         return 2 * (after.lone_rows - before.lone_rows) > table.sheet.rows();
     }},
    {Role::ignored, "it is a remark",
     [](const Column& column, const Table& table) {
         if (!follows_measurements(column, table) || has_role(table, Role::region)) {
             return false;
         }
         const auto [before, after] = spread_with(column, table);
         return after.pairs == before.pairs;
     }},
    {Role::category, "it holds text", [](const Column&, const Table&) { return true; }},
});

}  // namespace

std::span<const RoleRule> role_rules() {
    return rules_in_order;
}

bool is_special_name(const Column& column) {
    return names_a_remark(column.name) || names_an_identifier(column.name) ||
           std::ranges::any_of(
               std::array<std::string_view, 4>{"unit units", success_names, failure_names, exit_code_names},
               [&](std::string_view names) { return is_named(column, names); });
}

Role role_by_name(const Column& column) {
    if (is_rate(column.unit) || is_rate(column.name)) {
        return Role::values;
    }
    // The last word says what a name stands for: "step time" is a time, and "time step" a step.
    auto words = words_of(column);
    words.erase(std::ranges::find_if(words, [](auto word) { return same_letters(word, "per"); }), words.end());
    // So is "wall/step" a time, while a slash may also join two words, as in "I/O time".
    if (const auto slash = column.name.find('/');
        slash != std::string::npos && (names_a_time(column.name.substr(0, slash)) || conversion(column.unit, "s"))) {
        return Role::values;
    }
    const auto last = words.empty() ? std::string_view{} : words.back();
    const bool is_time = lowercase(last).ends_with("time");
    if (names_a_remark(column.name) || is_named(column, "id index trial repeat replicate sample repetitions reps") ||
        is_named(column, "min max noise") || is_one_of(last, "seed pid") ||
        (has_word(column, spread_words) && !is_one_of(last, parameter_words) && !is_processor_word(last))) {
        return Role::ignored;
    }
    if (is_time || is_one_of(last, metric_words) ||
        find_unit(unit_in_name(column.name)).value_or(Unit{}).base.find('/') != std::string::npos) {
        return Role::values;
    }
    if (is_named(column, parameter_names) || has_word(column, parameter_words) ||
        std::ranges::any_of(words_of(column), is_processor_word) ||
        (has_word(column, "file dataset") && conversion(column.unit.empty() ? column.named_unit : column.unit, "B"))) {
        return Role::parameter;
    }
    const auto base = find_unit(column.unit).value_or(Unit{}).base;
    const bool is_measured = has_word(column, metric_words) || names_a_time(column.name) ||
                             is_one_of(base, "s J W %") || base.starts_with("s/");
    return is_measured ? Role::values : Role::open;
}

}  // namespace scalescout::formats
