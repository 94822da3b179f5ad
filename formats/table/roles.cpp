#include "formats/table/roles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "formats/files/limits.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/table/role_rules.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

/// Fewer values of two parameters may rise together by chance.
constexpr std::size_t least_values_to_follow = 3;

class RoleFinder {
public:
    RoleFinder(std::vector<Column>& columns, const Sheet& sheet, Source& source)
        : columns_(columns),
          sheet_(sheet),
          source_(source),
          options_(source.options),
          has_value_(std::ranges::any_of(columns, &Column::is_value)) {}

    void run() {
        follow_options();
        set_incidentals_aside();
        apply_rules();
        if (!has_value_ && options_.parameters.empty()) {
            drop_followers();
        }
        for (auto* column : constants_) {
            if (!has(Role::parameter) && options_.parameters.empty()) {
                column->role = Role::parameter;
            }
        }
        if (!has(Role::values)) {
            ask("there is no column \"value\", and it is not clear which one holds the measurements", last_numbers());
        }
        if (!has(Role::parameter) && !source_.mode.one_run) {
            source_.fail(sheet_.header_line,
                         "no column of numbers is left to be a parameter. Name one of {} with {}, or take one from the "
                         "names of the files, as with {}",
                         name_list(sheet_.header), option_name("params"), option_name("extract-name", "'p{p}.out'"));
        }
        refuse_namesakes();
        report();
    }

private:
    [[nodiscard]] bool has(Role role) const { return std::ranges::count(columns_, role, &Column::role) > 0; }
    [[nodiscard]] bool is_incidental(const Column& column) const { return sheet_.hints[column.index].is_incidental; }
    [[nodiscard]] bool is_known(const Column& column) const {
        return std::ranges::count(options_.known_parameters, column.name) > 0;
    }

    [[nodiscard]] std::vector<std::string> names_of(std::initializer_list<Role> roles) const {
        std::vector<std::string> names;
        for (const auto& column : columns_) {
            if (std::ranges::count(roles, column.role) > 0 && (column.role != Role::open || column.is_numeric)) {
                names.push_back(column.name);
            }
        }
        return names;
    }

    /// The last parameter, but rather one that is not named like one.
    [[nodiscard]] Column* last_numbers() const {
        Column* found = nullptr;
        const auto is_named = [](const Column& column) { return role_by_name(column) == Role::parameter; };
        for (auto& column : columns_) {
            if (column.role == Role::parameter && (found == nullptr || is_named(*found) || !is_named(column))) {
                found = &column;
            }
        }
        return found;
    }

    /// Prints the flags for each role that `doubtful` may have.
    [[noreturn]] void ask(std::string_view doubt, Column* doubtful) const {
        std::string readings;
        for (const auto role : {Role::values, Role::parameter, Role::ignored}) {
            if (doubtful != nullptr) {
                doubtful->role = role;
            }
            const auto parameters = names_of({Role::parameter, Role::open});
            const auto metrics = names_of({Role::values});
            if (!parameters.empty() && !metrics.empty()) {
                readings +=
                    fmt::format("{} {} {} {} {}", readings.empty() ? ", as in:" : "  or ", option_name("params"),
                                shell_word(fmt::format("{}", fmt::join(parameters, ","))), option_name("metrics"),
                                shell_word(fmt::format("{}", fmt::join(metrics, ","))));
            }
        }
        source_.fail(sheet_.header_line, "{}. Name the columns with {} and {}{}", doubt, option_name("params"),
                     option_name("metrics"), readings.empty() ? ", from " + name_list(sheet_.header) : readings);
    }

    void pass_over(Column& column, std::string_view reason) {
        column.role = Role::ignored;
        if (!is_incidental(column)) {
            passed_over_[std::string(reason)].push_back(column.name);
        }
    }

    std::vector<Column*> find_columns(std::string_view name) {
        std::vector<Column*> found;
        for (const bool exactly : {true, false}) {
            for (auto& column : columns_) {
                const auto& header = sheet_.header[column.index];
                if (exactly ? name == header || name == column.name
                            : same_letters(name, header) || same_letters(name, column.name)) {
                    found.push_back(&column);
                }
            }
            if (!found.empty()) {
                break;
            }
        }
        return found;
    }

    void name_columns(const std::vector<std::string>& names, Role role) {
        for (const auto& name : names) {
            auto found = find_columns(name);
            // "parameter_unit" may stand beside the column of units.
            if (std::ranges::count(found, role, &Column::role) > 0) {
                std::erase_if(found, [&](const Column* column) { return column->role != role; });
            }
            if (found.empty()) {
                source_.fail(sheet_.header_line, "there is no column {}. Choose from {}", in_quotes(name),
                             name_list(sheet_.header));
            }
            for (auto* column : found) {
                if (!named_.insert(column).second) {
                    source_.fail(0, "the options name the column {} twice. Give it one role", in_quotes(name));
                }
                column->role = role;
            }
        }
    }

    void follow_options() {
        const auto is_column = [&](const std::string& name) { return !find_columns(name).empty(); };
        const bool names_rows = has_value_ && !std::ranges::all_of(options_.metrics, is_column);
        name_columns(options_.parameters, Role::parameter);
        name_columns(options_.categories, Role::category);
        if (!names_rows) {
            name_columns(options_.metrics, Role::values);
        }
        for (auto& column : columns_) {
            if (named_.contains(&column)) {
                continue;
            }
            if (column.role == Role::elapsed && !has_value_ && options_.metrics.empty()) {
                column.role = Role::values;
            } else if (column.role == Role::values && !options_.metrics.empty() && !names_rows) {
                column.role = Role::ignored;
            } else if (column.role == Role::parameter && !options_.parameters.empty()) {
                pass_over(column, fmt::format("{} leaves it out", option_name("params")));
            } else if (column.role == Role::open && column.is_numeric && is_known(column) &&
                       find_columns(column.name).size() == 1) {
                column.role = options_.parameters.empty() ? Role::parameter : Role::open;
            }
        }
    }

    void set_incidentals_aside() {
        for (auto& column : columns_) {
            if (is_incidental(column) && !named_.contains(&column) && !is_known(column) &&
                is_constant(sheet_, column.index)) {
                if (column.role == Role::parameter && sheet_.rows() > 0 &&
                    !means_missing(sheet_.cell(0, column.index))) {
                    constants_.push_back(&column);
                }
                column.role = Role::ignored;
            }
        }
    }

    void apply_rules() {
        const Table table{sheet_, columns_, source_};
        for (const auto& rule : role_rules()) {
            // An option that names some columns of a role rules out all others.
            const bool is_ruled_out = (rule.role == Role::parameter && !options_.parameters.empty()) ||
                                      (rule.role == Role::values && !options_.metrics.empty()) ||
                                      (rule.role == Role::category && !options_.categories.empty());
            for (auto& column : columns_) {
                if (column.role != Role::open || !rule.applies(column, table)) {
                    continue;
                }
                if (rule.role == Role::open && !is_incidental(column)) {
                    ask(fmt::format("the column {} {}", in_quotes(column.name), rule.reason), &column);
                }
                column.role = rule.role == Role::open ? Role::parameter : rule.role;
                if (is_ruled_out || rule.role == Role::ignored ||
                    (rule.role == Role::values && is_incidental(column))) {
                    pass_over(column, is_ruled_out ? "the options leave it out" : rule.reason);
                } else if (!has_value_ && (rule.role == Role::parameter || rule.role == Role::values)) {
                    has_guessed_ = true;
                }
            }
        }
    }

    /// Whether the values of `follower` are a function of those of `leader`, and for a table of the user's also the
    /// other way round.
    [[nodiscard]] bool follows(const Column& follower, const Column& leader) const {
        KeyIndex leading;
        KeyIndex following;
        KeyIndex pairs;
        for (std::size_t row = 0; row < sheet_.rows(); ++row) {
            if (means_missing(sheet_.cell(row, follower.index))) {
                continue;
            }
            if (means_missing(sheet_.cell(row, leader.index))) {
                return false;
            }
            pairs.of({leading(sheet_.cell(row, leader.index)), following(sheet_.cell(row, follower.index))});
            if (pairs.size() != leading.size()) {
                return false;
            }
        }
        return following.size() > 1 && (is_incidental(follower) ||
                                        (pairs.size() == following.size() && pairs.size() >= least_values_to_follow));
    }

    /// No data can tell the effects of two parameters apart if one follows the other.
    void drop_followers() {
        std::vector<Column*> parameters;
        for (auto& column : columns_) {
            if (column.role == Role::parameter) {
                parameters.push_back(&column);
            }
        }
        std::ranges::stable_partition(parameters, [&](const Column* column) { return is_known(*column); });
        std::map<std::string, std::vector<std::string>> followers;
        for (auto follower = parameters.rbegin(); follower != parameters.rend() && !is_known(**follower); ++follower) {
            // More leaders than a table may have parameters would cost quadratic time.
            for (const auto* leader : std::span(parameters).first(std::min(parameters.size(), limits::parameters))) {
                if (leader != *follower && leader->role == Role::parameter && follows(**follower, *leader)) {
                    (*follower)->role = Role::ignored;
                    const auto indirect = followers.extract((*follower)->name);
                    auto& names = followers[leader->name];
                    names.push_back((*follower)->name);
                    if (indirect) {
                        names.insert(names.end(), indirect.mapped().begin(), indirect.mapped().end());
                    }
                    break;
                }
            }
        }
        for (const auto& [leader, names] : followers) {
            source_.warn(0, "{0} follow{1} {2}, so the models are along {2} alone. {3} chooses otherwise",
                         name_list(names), names.size() == 1 ? "s" : "", in_quotes(leader), option_name("params"));
        }
    }

    void refuse_namesakes() const {
        std::set<std::pair<Role, std::string>> seen;
        for (const auto& column : columns_) {
            const auto role = column.role;
            const bool is_single = role == Role::region || role == Role::metric || role == Role::divisor ||
                                   (role >= Role::rep && role <= Role::cost);
            const auto& name = role == Role::values ? sheet_.header[column.index] : column.name;
            if (role != Role::ignored && !seen.emplace(role, is_single           ? ""
                                                             : column.is_value() ? "value"
                                                                                 : name)
                                              .second) {
                source_.fail(sheet_.header_line,
                             "two columns stand for {}. Rename one, or give each of several tables a file of its own",
                             in_quotes(column.name));
            }
        }
    }

    /// A table may use that name for a parameter, which then stands among the others.
    void report_progress() {
        const auto found = find_columns("progress");
        if (found.size() != 1 || !has_value_ || named_.contains(found[0]) || is_known(*found[0]) ||
            !same_letters(sheet_.header[found[0]->index], "progress") ||
            sheet_.hints[found[0]->index].role != Role::open) {
            return;
        }
        const auto is_setting = [](const Column& one) {
            return one.role == Role::parameter || one.role == Role::category;
        };
        const bool looks_meant =
            has(Role::run) && !std::ranges::all_of(std::span(columns_).first(found[0]->index), is_setting);
        if (found[0]->role == Role::progress && !looks_meant) {
            source_.warn(0,
                         "took \"progress\" for the share of a run that was done at each value. If it is a parameter, "
                         "name it with {}",
                         option_name("params"));
        } else if (found[0]->role == Role::parameter && looks_meant) {
            source_.warn(0,
                         "took \"progress\" for a parameter. For the marks of runs, give shares from 0 to 1, beside a "
                         "parameter");
        }
    }

    void report() {
        report_progress();
        if (has_guessed_) {
            source_.warn(0, "took {} as parameters and {} as metrics. {} and {} choose otherwise",
                         name_list(names_of({Role::parameter})), name_list(names_of({Role::values})),
                         option_name("params"), option_name("metrics"));
            // Only the first warnings are shown, and all else rests on this guess.
            std::ranges::rotate(source_.warnings, source_.warnings.end() - 1);
        }
        std::vector<std::string> groups;
        groups.reserve(passed_over_.size());
        for (const auto& [reason, names] : passed_over_) {
            groups.push_back(fmt::format("{} ({})", name_list(names), reason));
        }
        if (!groups.empty()) {
            source_.warn(0, "did not use the column(s) {}. {}, {} or {} brings one in",
                         fmt::format("{}", fmt::join(groups, "; ")), option_name("params"), option_name("metrics"),
                         option_name("categories"));
        }
    }

    std::vector<Column>& columns_;
    const Sheet& sheet_;
    Source& source_;
    const ReadOptions& options_;
    bool has_value_;
    bool has_guessed_ = false;
    std::set<const Column*> named_;
    /// Incidental parameters that never change. The first stands in if there is no other.
    std::vector<Column*> constants_;
    /// By reason.
    std::map<std::string, std::vector<std::string>> passed_over_;
};

}  // namespace

void assign_roles(std::vector<Column>& columns, const Sheet& sheet, Source& source) {
    RoleFinder(columns, sheet, source).run();
}

}  // namespace scalescout::formats
