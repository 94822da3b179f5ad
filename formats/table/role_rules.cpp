#include "formats/table/role_rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>

#include "base/text.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/table/outcome.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

constexpr std::string_view parameter_names = "p n m k np nx ny nz x y z bytes";
constexpr std::string_view parameter_words =
    "node nodes nnodes rank ranks nranks procs nprocs processes processors tasks ntasks core cores ncores cpus ncpus "
    "thread threads nthreads gpus ngpus workers size jobsize length dim steps step timestep timesteps batch elements "
    "cells particles atoms limit";
constexpr std::string_view metric_words =
    "t time times timing runtime walltime wall wallclock elapsed duration seconds sec secs ms ns latency energy power "
    "memory mem rss maxrss bandwidth throughput flops gflops cycles visits balance mean median avg average";
constexpr std::string_view derived_words = "speedup speed-up efficiency ideal slowdown";
constexpr std::string_view spread_words = "sd std stdev stddev stderr iqr ci variance";
constexpr std::string_view remark_names =
    "host hostname nodelist date datetime timestamp comment comments note notes remark remarks job jobid runid user "
    "launchdate launchday starttime endtime";
constexpr std::string_view success_names = "success succeeded ok passed completed";
constexpr std::string_view failure_names = "failed error crashed oom timedout";
constexpr std::string_view exit_code_names = "exitcode exitcodes exitstatus returncode retcode";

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
    return std::ranges::count(table.columns, role, &Column::role) > 0;
}

bool has_value_column(const Table& table) {
    return std::ranges::any_of(table.columns, [](const Column& column) { return column.is_value(); });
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

bool is_undecided(const Column& column) {
    return column.role == Role::open && column.is_numeric;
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
    std::vector<std::uint32_t> series(table.sheet.rows());
    auto points = series;
    for (const auto& other : table.columns) {
        if (other.role == Role::parameter) {
            points = refined(std::move(points), other, table);
        } else if (other.role == Role::region || other.role == Role::metric || other.role == Role::category ||
                   (other.role == Role::open && other.index < column.index)) {
            series = refined(std::move(series), other, table);
        }
    }
    const auto spread = [&](const std::vector<std::uint32_t>& groups) {
        KeyIndex pairs;
        std::vector<std::uint32_t> point_counts(groups.size());
        for (std::size_t row = 0; row < groups.size(); ++row) {
            const auto known = pairs.size();
            point_counts[groups[row]] += pairs.of({groups[row], points[row]}) == known ? 1 : 0;
        }
        const auto is_lone = [&](auto group) { return point_counts[group] == 1; };
        return Spread{pairs.size(), static_cast<std::size_t>(std::ranges::count_if(groups, is_lone))};
    };
    return {spread(series), spread(refined(series, column, table))};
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
    {Role::ignored, "it is empty",
     [](const Column& column, const Table& table) {
         return every_cell(column, table, [](std::string_view /*cell*/) { return false; });
     }},
    {Role::status, "it says how each run ended",
     [](const Column& column, const Table& table) {
         return has_word(column, "status state result outcome verdict") &&
                every_cell(column, table, [](auto cell) { return parse_status(cell).has_value(); });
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
    {Role::ignored, "it is a remark", [](const Column& column, const Table&) { return is_named(column, remark_names); }},

    {Role::ignored, "it is metadata that was measured", [](const Column& column, const Table& table) {
return table.sheet.hints[column.index].is_incidental && !is_whole(column); }},

// Numbers, by their name.
    {Role::ignored, "it is derived from the measurements",
     [](const Column& column, const Table& table) {
         const auto may_be_measured = [&](const Column& other) {
             return other.role == Role::values || (is_undecided(other) && other.index > 0 &&
                                                   !has_word(other, derived_words) && (role_by_name(other) == Role::values || (role_by_name(other) == Role::open && hardly_repeats(other))));
         };
         return column.is_numeric && has_word(column, derived_words) && role_by_name(column) != Role::parameter &&
                std::ranges::any_of(table.columns, may_be_measured) &&
                (!has_value_column(table) || follows_measurements(column, table));
     }},
    {Role::parameter, "beside `value`, every column of numbers is a parameter",
     [](const Column& column, const Table& table) { return column.is_numeric && has_value_column(table); }},
    {Role::ignored, "it counts repetitions, or gives their spread",
     [](const Column& column, const Table&) { return column.is_numeric && role_by_name(column) == Role::ignored; }},
    {Role::values, "its name or unit is a metric's",
     [](const Column& column, const Table&) {
         return column.is_numeric && (role_by_name(column) == Role::values ||
                                      (role_by_name(column) == Role::open && has_word(column, derived_words)));
     }},
    {Role::parameter, "its name is a parameter's",
     [](const Column& column, const Table&) { return column.is_numeric && role_by_name(column) == Role::parameter; }},

    // Numbers, by their place and their values.
    {Role::values, "one run has no parameters",
     [](const Column& column, const Table& table) { return column.is_numeric && table.source.mode.one_run; }},
    {Role::values, "it is the last column of numbers, and no other is a metric",
     [](const Column& column, const Table& table) {
         return column.is_numeric && !has_role(table, Role::values) && table.sheet.rows() > 0 &&
                std::ranges::none_of(table.columns.subspan(column.index + 1), may_be_parameter) &&
                (std::ranges::count_if(table.columns, may_be_parameter) <= 2 || hardly_repeats(column) ||
                 std::ranges::count_if(table.columns, is_undecided) == 1);
     }},
    {Role::values, "its values look measured",
     [](const Column& column, const Table& table) {
         return column.is_numeric && hardly_repeats(column) &&
                (follows_measurements(column, table) ||
                 (!is_whole(column) && std::ranges::any_of(table.columns.first(column.index), may_be_parameter)));
     }},
    {Role::ignored, "it never changes",
     [](const Column& column, const Table& table) {
         return column.is_numeric && follows_measurements(column, table) && is_constant(table.sheet, column.index);
     }},
    {Role::open, "may be a parameter or a metric",
     [](const Column& column, const Table& table) {
         return column.is_numeric && follows_measurements(column, table) && table.source.options.parameters.empty();
     }},
    {Role::parameter, "it stands before the measurements",
     [](const Column& column, const Table&) { return column.is_numeric; }},

    // Text.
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

bool names_a_remark(const std::string& name) {
    return is_named({.name = name}, remark_names);
}

bool is_special_name(const Column& column) {
    return std::ranges::any_of(
        std::array<std::string_view, 5>{"unit units", remark_names, success_names, failure_names, exit_code_names},
        [&](std::string_view names) { return is_named(column, names); });
}

Role role_by_name(const Column& column) {
    if (is_rate(column.unit) || is_rate(column.name)) {
        return Role::values;
    }
    // The last word says what a name stands for: "step time" is a time, and "time step" a step.
    auto words = words_of(column);
    words.erase(std::ranges::find_if(words, [](auto word) { return same_letters(word, "per"); }), words.end());
    const auto last = words.empty() ? std::string_view{} : words.back();
    const bool is_time = lowercase(last).ends_with("time");
    if (is_named(column, remark_names) || is_named(column, "id index trial repeat replicate sample repetitions reps") ||
        is_named(column, "min max noise") || is_one_of(last, "seed pid") ||
        (has_word(column, spread_words) && !is_one_of(last, parameter_words))) {
        return Role::ignored;
    }
    if (is_time || is_one_of(last, metric_words)) {
        return Role::values;
    }
    if (is_named(column, parameter_names) || has_word(column, parameter_words)) {
        return Role::parameter;
    }
    const auto base = find_unit(column.unit).value_or(Unit{}).base;
    return has_word(column, metric_words) || is_one_of(base, "s J W %") || base.starts_with("s/") ? Role::values
                                                                                                  : Role::open;
}

}  // namespace scalescout::formats
