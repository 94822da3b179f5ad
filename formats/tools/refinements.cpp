#include "formats/tools/refinements.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <string_view>

#include "base/text.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

/// The command with "{name}" wherever a parameter's value stands.
std::string command_pattern(std::string_view command, const Labels& values) {
    std::string pattern;
    while (!command.empty()) {
        const Labels::value_type* longest = nullptr;
        for (const auto& value : values) {
            if (command.starts_with(value.second) &&
                (longest == nullptr || value.second.size() > longest->second.size())) {
                longest = &value;
            }
        }
        pattern += longest != nullptr ? "{" + longest->first + "}" : std::string(1, command[0]);
        command.remove_prefix(longest != nullptr ? longest->second.size() : 1);
    }
    return pattern;
}

/// Sets a parameter for each NAME=NUMBER in a name, and returns the rest of it.
std::string without_settings(std::string_view name, SheetBuilder& sheet) {
    static const RE2 setting(R"([ /,;]*\b([A-Za-z_]\w*) ?= ?(\d+(?:\.\d+)?)\b)");
    std::string rest(name);
    std::string key;
    std::string value;
    for (re2::StringPiece left(rest); RE2::FindAndConsume(&left, setting, &key, &value);) {
        sheet.set(key, value, varying_parameter);
    }
    RE2::GlobalReplace(&rest, setting, "");
    return std::string(trim(rest));
}

}  // namespace

Labels parameters_in(const Sheet& sheet, std::size_t row) {
    Labels values;
    for (std::size_t column = 0; column < sheet.header.size(); ++column) {
        if (sheet.hints[column].role == Role::parameter && !sheet.cell(row, column).empty()) {
            values.emplace_back(sheet.header[column], sheet.cell(row, column));
        }
    }
    return values;
}

Sheet restore_commands(const Sheet& sheet, Source& source) {
    if (std::ranges::count(sheet.hints, Role::parameter, &Hint::role) == 0) {
        source.fail(0, "no parameter takes numbers. Run hyperfine with --parameter-scan or --parameter-list");
    }
    // The k-th distinct command with the same values is the k-th that the user gave.
    std::map<Labels, KeyIndex> commands_at;
    std::vector<std::size_t> numbers;
    std::vector<std::map<std::string, int>> votes;
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        const auto values = parameters_in(sheet, row);
        numbers.push_back(commands_at[values](sheet.cell(row, "command")));
        votes.resize(std::max(votes.size(), numbers.back() + 1));
        ++votes[numbers.back()][command_pattern(sheet.cell(row, "command"), values)];
    }
    // A value may also occur by chance, so the commonest pattern wins, and of equals the one with the fewest names.
    std::vector<std::string> regions;
    KeyIndex known;
    for (const auto& patterns : votes) {
        const auto merit = [](const auto& vote) {
            return std::pair{vote.second, -std::ranges::count(vote.first, '{')};
        };
        const auto& best = std::ranges::max_element(patterns, {}, merit)->first;
        const auto count = known.size();
        regions.push_back(known(best) == count ? best : fmt::format("{} #{}", best, regions.size() + 1));
    }
    std::vector<std::size_t> rows(sheet.rows());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return numbers[row]; });
    SheetBuilder result(source);
    for (const auto row : rows) {
        result.add_row(sheet.lines[row]);
        result.set("command", regions[numbers[row]], {Role::region});
        result.copy_cells(sheet, row);
    }
    return result.finish();
}

Sheet split_test_names(const Sheet& sheet, Source& source) {
    SheetBuilder result(source);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        const auto test = sheet.cell(row, "test");
        result.add_row(sheet.lines[row]);
        result.set("test", test.substr(0, test.find('[')), {Role::region});
        // An id lists the values in an order of its own. An object's is the part that names no other value.
        const auto values = parameters_in(sheet, row);
        auto parts = split(sheet.cell(row, "param"), "-");
        std::erase_if(parts, [&](auto part) {
            return part.find_first_of("0123456789") == 0 ||
                   std::ranges::count(values, part, &Labels::value_type::second) > 0;
        });
        auto part = parts.begin();
        for (const auto& [name, value] : values) {
            if (value.starts_with("UNSERIALIZABLE[") && part != parts.end()) {
                result.set(name, *part++, {Role::parameter});
            }
        }
        result.copy_cells(sheet, row);
    }
    return result.finish();
}

Sheet split_jmh_labels(const Sheet& sheet, Source& source) {
    SheetBuilder result(source);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        const auto name = sheet.cell(row, "benchmark");
        const auto colon = name.find(':');
        result.add_row(sheet.lines[row]);
        result.set("benchmark", name.substr(0, colon), {Role::region});
        auto label = colon == std::string_view::npos ? "score" : name.substr(colon + 1);
        // Releases before 1.37 put a middle dot before the label.
        if (constexpr std::string_view dot = "\u00B7"; label.find(dot) != std::string_view::npos) {
            label.remove_prefix(label.find(dot) + dot.size());
        }
        result.set(label, sheet.cell(row, "score"), {Role::values});
        result.copy_cells(sheet, row, "score");
    }
    return result.finish();
}

Sheet split_criterion_ids(const Sheet& sheet, Source& source) {
    SheetBuilder result(source);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        result.add_row(sheet.lines[row]);
        const auto id = without_settings(sheet.cell(row, "group"), result);
        const auto cut = id.find_last_of("/ ");
        auto value = without_settings(sheet.cell(row, "value"), result);
        const bool ends_in_value = cut != std::string::npos && value.empty() && parse_numeral(id.substr(cut + 1));
        result.set("group", ends_in_value ? id.substr(0, cut) : id, {Role::region});
        result.set("function", without_settings(sheet.cell(row, "function"), result), {Role::category});
        result.set("value", ends_in_value ? id.substr(cut + 1) : value, varying_parameter);
        for (std::size_t column = 0; column < sheet.header.size(); ++column) {
            if (!is_one_of(sheet.header[column], "group function value")) {
                result.set(sheet.header[column], sheet.cell(row, column), sheet.hints[column]);
            }
        }
    }
    return result.finish();
}

Sheet split_dotnet_parameters(const Sheet& sheet, Source& source) {
    SheetBuilder result(source);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        result.add_row(sheet.lines[row]);
        result.copy_cells(sheet, row);
        for (const auto pair : split(sheet.cell(row, "Parameters"), "&")) {
            result.set(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1), varying_parameter);
        }
        const auto title = sheet.cell(row, "DisplayInfo");
        const auto job = title.substr(title.find(':') + 1);
        result.set("Job", trim(job.substr(0, job.find(" ["))), {Role::category, true});
    }
    return result.finish();
}

Sheet split_task_names(const Sheet& sheet, Source& source) {
    SheetBuilder result(source);
    result.copy_columns(sheet);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        const auto name = sheet.cell(row, "process");
        const auto open = std::min(name.find(" ("), name.size());
        result.add_row(sheet.lines[row]);
        result.set("process", name.substr(0, open), {Role::region});
        if (open < name.size() && name.ends_with(')')) {
            result.set("tag_id", name.substr(open + 2, name.size() - open - 3), {Role::open, true});
        }
        if (const auto time = sheet.cell(row, "realtime (s)"); parse_plain(time)) {
            result.set("realtime (s)", fmt::format("{} ms", time), {Role::values});
        }
        if (std::string memory(sheet.cell(row, "peak_rss (B)")); memory.ends_with('B') && !memory.ends_with(" B")) {
            result.set("peak_rss (B)", memory.insert(memory.size() - 1, "i"), {Role::values});
        }
        result.copy_cells(sheet, row);
    }
    return result.finish();
}

Sheet split_mixed_axes(const Sheet& sheet, Source& source) {
    const auto region =
        static_cast<std::size_t>(std::ranges::find(sheet.hints, Role::region, &Hint::role) - sheet.hints.begin());
    // For each axis and benchmark: whether all its values are numbers.
    std::map<std::size_t, std::map<std::string_view, bool>> are_numbers;
    for (std::size_t row = 0; row < sheet.rows() && region < sheet.header.size(); ++row) {
        for (std::size_t column = 0; column < sheet.header.size(); ++column) {
            if (sheet.hints[column].role == Role::parameter && !sheet.cell(row, column).empty()) {
                auto& all = are_numbers[column].try_emplace(sheet.cell(row, region), true).first->second;
                all = all && parse_numeral(sheet.cell(row, column));
            }
        }
    }
    std::erase_if(are_numbers, [](const auto& axis) {
        return std::ranges::none_of(axis.second, [](const auto& benchmark) { return benchmark.second; });
    });
    SheetBuilder result(source);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        result.add_row(sheet.lines[row]);
        for (std::size_t column = 0; column < sheet.header.size(); ++column) {
            const auto cell = sheet.cell(row, column);
            if (!cell.empty() && are_numbers.contains(column) && !are_numbers[column][sheet.cell(row, region)]) {
                result.set(sheet.header[column] + " label", cell, {Role::category});
            } else {
                result.set(sheet.header[column], cell, sheet.hints[column]);
            }
        }
    }
    return result.finish();
}

Sheet split_reframe_names(const Sheet& sheet, Source& source) {
    SheetBuilder result(source);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        const auto words = split(sheet.cell(row, "test"), " ");
        result.add_row(sheet.lines[row]);
        result.set("test", words.empty() ? "" : words[0], {Role::region});
        // Values are logged only for a test that is sane, so an expected failure with values is one of performance.
        if (const auto outcome = sheet.cell(row, "result");
            is_one_of(outcome, "xfail xpass") || sheet.cell(row, "fail_phase") == "performance") {
            result.set("result", "ok", {Role::status});
        }
        result.copy_cells(sheet, row);
        for (const auto word : words) {
            if (word.starts_with("%.repeat_no=") || word.starts_with("%$repeat_no=")) {
                continue;
            }
            if (const auto sign = word.find('='); word.starts_with('%') && sign != std::string_view::npos) {
                result.set(word.substr(1, sign - 1), word.substr(sign + 1), varying_parameter);
            } else if (word.starts_with('@') && sheet.cell(row, "system").empty()) {
                result.set("system", word.substr(1), {Role::category, true});
            }
        }
    }
    return result.finish();
}

}  // namespace scalescout::formats
