#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "formats/csv/column.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

bool has_word(const Column& column, std::string_view words) {
    return std::ranges::any_of(split(column.name, " _-./"), [&](auto word) { return is_one_of(word, words); });
}

bool sounds_like_parameter(const Column& column) {
    return is_one_of(column.name, "p n m k np nx ny nz x y z") ||
           has_word(column,
                    "nodes ranks procs nprocs processes processors tasks cores cpus threads gpus workers size "
                    "steps step timesteps batch elements cells particles limit");
}

bool sounds_like_metric(const Column& column) {
    const bool is_rate = column.unit.ends_with("/s") || is_one_of(column.unit, "j kj wh kwh w %");
    return !sounds_like_parameter(column) &&
           (is_rate || conversion(column.unit, "s") || lowercase(column.name).ends_with("time") ||
            has_word(column,
                     "t time runtime walltime wall wallclock duration seconds sec secs ms ns latency energy "
                     "power memory mem rss maxrss bandwidth throughput flops gflops speedup efficiency cycles "
                     "mean median avg average"));
}

bool sounds_like_spread(const Column& column) {
    return !sounds_like_parameter(column) &&
           (is_one_of(column.name, "min max") || has_word(column, "sd std stdev stddev stderr iqr ci variance"));
}

/// Measured values hardly repeat; chosen ones do, or are whole numbers.
bool looks_measured(const Column& column, bool may_be_whole) {
    const std::unordered_set<double> distinct(column.numbers.begin(), column.numbers.end());
    const bool is_whole = std::ranges::none_of(column.numbers, [](double x) { return x > std::floor(x); });
    return 4 * distinct.size() > 3 * column.numbers.size() && (may_be_whole || !is_whole);
}

class RoleFinder {
public:
    RoleFinder(std::vector<Column>& columns, const Sheet& sheet, Source& source)
        : columns_(columns), sheet_(sheet), source_(source), options_(source.options) {}

    void run() {
        refuse_repeated_names();
        const bool has_value = has(Role::values);
        follow_options(has_value);
        for (auto& column : columns_) {
            const bool is_unit =
                column.is_numeric ? column.name == "unit" && has(Role::metric) : is_one_of(column.name, "unit units");
            if (column.role == Role::open && is_unit) {
                column.role = Role::unit;
            } else if (column.role == Role::open && (names_a_remark(column.name) || is_empty(column))) {
                pass_over(column);
            }
        }
        const bool guessed = !has_value && (options_.parameters.empty() || options_.metrics.empty());
        if (!has(Role::values)) {
            guess_metrics();
        }
        for (auto& column : columns_) {
            if (is_open_number(column) && options_.parameters.empty()) {
                column.role = has_value || seems_parameter(column) ? Role::parameter : Role::ignored;
            }
            if (is_open_number(column)) {
                pass_over(column);
            }
        }
        if (!has(Role::parameter) && !source_.mode.one_run) {
            ask("no column of numbers is left to be a parameter");
        }
        choose_categories();
        report(guessed);
    }

private:
    [[nodiscard]] bool has(Role role) const { return std::ranges::count(columns_, role, &Column::role) > 0; }
    [[nodiscard]] static bool is_open_number(const Column& column) {
        return column.role == Role::open && column.is_numeric;
    }
    [[nodiscard]] std::size_t index_of(const Column& column) const {
        return static_cast<std::size_t>(&column - columns_.data());
    }

    [[nodiscard]] bool is_empty(const Column& column) const {
        for (std::size_t row = 0; row < sheet_.rows(); ++row) {
            if (!means_missing(sheet_.cell(row, index_of(column)))) {
                return false;
            }
        }
        return sheet_.rows() > 0;
    }

    [[nodiscard]] std::vector<std::string> names_of(Role role) const {
        std::vector<std::string> names;
        for (const auto& column : columns_) {
            if (column.role == role) {
                names.push_back(column.name);
            }
        }
        return names;
    }

    [[noreturn]] void ask(std::string_view doubt) const {
        source_.fail(sheet_.header_line, "{}. Name the columns with --params and --metrics, from {}", doubt,
                     name_list(sheet_.header));
    }

    void pass_over(Column& column) {
        column.role = Role::ignored;
        passed_over_.push_back(column.name);
    }

    void refuse_repeated_names() const {
        std::unordered_set<std::string> seen;
        for (const auto& column : columns_) {
            const bool is_free = column.role == Role::open || column.role == Role::parameter ||
                                 column.role == Role::category || column.role == Role::meta;
            // "parameter_unit" may stand beside the column of units.
            const bool holds_units = column.role == Role::open && column.name == "unit";
            const auto key = holds_units ? "\nunit"
                             : is_free   ? column.name
                                         : fmt::format("\n{}", static_cast<int>(column.role));
            if (column.role != Role::ignored && !seen.insert(key).second) {
                source_.fail(sheet_.header_line, "two columns stand for {}. Rename or remove one",
                             in_quotes(column.name));
            }
        }
    }

    Column* find_column(std::string_view name) {
        auto index = find_name(sheet_.header, name);
        if (index == std::string::npos) {
            std::vector<std::string> names(columns_.size());
            std::ranges::transform(columns_, names.begin(), &Column::name);
            index = find_name(names, name);
        }
        return index == std::string::npos ? nullptr : &columns_[index];
    }

    void name_columns(const std::vector<std::string>& names, Role role) {
        for (const auto& name : names) {
            auto* column = find_column(name);
            if (column == nullptr) {
                source_.fail(sheet_.header_line, "there is no column {}. Choose from {}", in_quotes(name),
                             name_list(sheet_.header));
            }
            if (!named_.insert(column).second) {
                source_.fail(0, "the options name the column {} twice. Give it one role", in_quotes(name));
            }
            column->role = role;
        }
    }

    void follow_options(bool has_value) {
        const auto is_column = [&](const std::string& name) { return find_column(name) != nullptr; };
        const bool names_rows = has_value && !std::ranges::all_of(options_.metrics, is_column);
        for (auto& column : columns_) {
            const bool is_overruled = (column.role == Role::parameter && !options_.parameters.empty()) ||
                                      (column.role == Role::values && !options_.metrics.empty() && !names_rows);
            column.role = is_overruled ? Role::ignored : column.role;
        }
        name_columns(options_.parameters, Role::parameter);
        name_columns(options_.categories, Role::category);
        if (!names_rows) {
            name_columns(options_.metrics, Role::values);
        }
    }

    void guess_metrics() {
        std::vector<Column*> open;
        for (auto& column : columns_) {
            if (is_open_number(column) &&
                (is_one_of(column.name, "id index trial seed repeat replicate sample") || sounds_like_spread(column))) {
                pass_over(column);
            } else if (is_open_number(column) &&
                       (source_.mode.one_run ? !sounds_like_parameter(column) : sounds_like_metric(column))) {
                column.role = Role::values;
            } else if (is_open_number(column)) {
                open.push_back(&column);
            }
        }
        for (auto& column : columns_) {
            if (column.role == Role::elapsed && !has(Role::values)) {
                column.role = Role::values;
            }
        }
        if (!has(Role::values) && !open.empty() && !sounds_like_parameter(*open.back()) && sheet_.rows() > 0 &&
            (open.size() == 1 || looks_measured(*open.back(), true) || open.size() == 2)) {
            open.back()->role = Role::values;
        }
        if (!has(Role::values)) {
            ask("there is no column \"value\", and it is not clear which one holds the measurements");
        }
        for (auto* column : open) {
            if (is_open_number(*column) && !sounds_like_parameter(*column) &&
                (follows_measurements(*column) ? looks_measured(*column, true)
                                               : column != open.front() && looks_measured(*column, false))) {
                column->role = Role::values;
            }
        }
    }

    /// Tables give what was chosen first and what was measured after it.
    [[nodiscard]] bool follows_measurements(const Column& column) const {
        const auto before = std::span{columns_}.first(index_of(column));
        const auto values = std::ranges::find(before, Role::values, &Column::role);
        return values != before.end() && std::any_of(before.begin(), values, [](const Column& other) {
                   return other.role == Role::parameter || is_open_number(other);
               });
    }

    bool seems_parameter(const Column& column) {
        const bool is_measured = !sounds_like_parameter(column) && !options_.metrics.empty() &&
                                 (sounds_like_metric(column) || sounds_like_spread(column) ||
                                  looks_measured(column, follows_measurements(column)));
        if (is_measured) {
            passed_over_.push_back(column.name);
        } else if (!sounds_like_parameter(column) && follows_measurements(column)) {
            ask(fmt::format("the column {} may be a parameter or a metric", in_quotes(column.name)));
        }
        return !is_measured;
    }

    /// Splits `groups` by the text of a column.
    [[nodiscard]] std::vector<std::uint32_t> refined(std::vector<std::uint32_t> groups, const Column& column) const {
        KeyIndex texts;
        KeyIndex pairs;
        for (std::size_t row = 0; row < groups.size(); ++row) {
            groups[row] = pairs.of({groups[row], texts(sheet_.cell(row, index_of(column)))});
        }
        return groups;
    }

    /// The number of distinct pairs of a group and a point, and of the rows in groups that have only one point.
    static std::pair<std::size_t, std::size_t> spread(const std::vector<std::uint32_t>& groups,
                                                      const std::vector<std::uint32_t>& points) {
        KeyIndex pairs;
        std::vector<std::uint32_t> point_counts(groups.size());
        for (std::size_t row = 0; row < groups.size(); ++row) {
            const auto known = pairs.size();
            point_counts[groups[row]] += pairs.of({groups[row], points[row]}) == known ? 1 : 0;
        }
        return {pairs.size(), std::ranges::count_if(groups, [&](auto group) { return point_counts[group] == 1; })};
    }

    void choose_categories() {
        if (!has(Role::open)) {
            return;
        }
        std::vector<std::uint32_t> groups(sheet_.rows());
        auto points = groups;
        for (const auto& column : columns_) {
            if (column.role == Role::parameter) {
                points = refined(std::move(points), column);
            } else if (column.role == Role::region || column.role == Role::metric || column.role == Role::category) {
                groups = refined(std::move(groups), column);
            }
        }
        for (auto& column : columns_) {
            if (column.role != Role::open) {
                continue;
            }
            auto finer = refined(groups, column);
            const auto [pairs, lone_rows] = spread(groups, points);
            const auto [finer_pairs, finer_lone_rows] = spread(finer, points);
            const bool shatters = 2 * (finer_lone_rows - lone_rows) > sheet_.rows();
            const bool is_afterthought = follows_measurements(column) && finer_pairs == pairs && !has(Role::region);
            if (!options_.categories.empty() || shatters || is_afterthought) {
                pass_over(column);
            } else {
                column.role = Role::category;
                groups = std::move(finer);
            }
        }
    }

    void report(bool guessed) {
        if (guessed) {
            source_.warn(0, "took {} as parameters and {} as metrics. --params and --metrics choose otherwise",
                         name_list(names_of(Role::parameter)), name_list(names_of(Role::values)));
        }
        if (!passed_over_.empty()) {
            source_.warn(0, "did not use the column(s) {}. --params, --metrics or --categories brings one in",
                         name_list(passed_over_));
        }
    }

    std::vector<Column>& columns_;
    const Sheet& sheet_;
    Source& source_;
    const ReadOptions& options_;
    std::unordered_set<const Column*> named_;
    std::vector<std::string> passed_over_;
};

}  // namespace

void assign_roles(std::vector<Column>& columns, const Sheet& sheet, Source& source) {
    RoleFinder(columns, sheet, source).run();
}

}  // namespace scalescout::formats
