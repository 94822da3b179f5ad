#include "formats/tools/refinements.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <string_view>

#include "base/text.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

constexpr Hint varying_parameter{Role::parameter, true};

Labels parameters_in(const Sheet& sheet, std::size_t row) {
    Labels values;
    for (std::size_t column = 0; column < sheet.header.size(); ++column) {
        if (sheet.hints[column].role == Role::parameter && !sheet.cell(row, column).empty()) {
            values.emplace_back(sheet.header[column], sheet.cell(row, column));
        }
    }
    return values;
}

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

}  // namespace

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

Sheet split_criterion_ids(const Sheet& sheet, Source& source) {
    SheetBuilder result(source);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        result.add_row(sheet.lines[row]);
        const auto id = sheet.cell(row, "group");
        const auto cut = id.find_last_of("/ ");
        if (cut != std::string_view::npos && sheet.cell(row, "value").empty() && parse_numeral(id.substr(cut + 1))) {
            result.set("group", id.substr(0, cut), {Role::region});
            result.set("value", id.substr(cut + 1), {Role::parameter});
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
        result.copy_cells(sheet, row);
        for (const auto word : words) {
            if (const auto sign = word.find('='); word.starts_with('%') && sign != std::string_view::npos) {
                result.set(word.substr(1, sign - 1), word.substr(sign + 1), varying_parameter);
            } else if (word.starts_with('@') && sheet.cell(row, "system").empty()) {
                result.set("system", word.substr(1), {Role::category, true});
            }
        }
    }
    return result.finish();
}

Sheet merge_job_steps(const Sheet& sheet, Source& source) {
    const auto id_of = [&](std::size_t row) { return sheet.cell(row, "JobID"); };
    const auto is_numbered_step = [&](std::size_t row) {
        const auto dot = id_of(row).find('.');
        return dot != std::string_view::npos && id_of(row).find_first_of("0123456789", dot) == dot + 1;
    };
    const auto memory_of = [&](std::size_t row) { return parse_in(sheet.cell(row, "MaxRSS (B)"), "B").value_or(0); };
    SheetBuilder result(source);
    for (std::size_t column = 0; column < sheet.header.size(); ++column) {
        result.column(sheet.header[column], sheet.hints[column]);
    }
    for (std::size_t job = 0, end = 0; job < sheet.rows(); job = end) {
        const auto prefix = std::string(id_of(job).substr(0, id_of(job).find('.'))) + '.';
        std::vector<std::size_t> steps;
        auto peak = job;
        for (end = job + 1; end < sheet.rows() && id_of(end).starts_with(prefix); ++end) {
            peak = memory_of(end) > memory_of(peak) ? end : peak;
            if (is_numbered_step(end)) {
                steps.push_back(end);
            }
        }
        // A sweep within one job has three sizes or more; two may be a program and its preparation.
        std::map<Labels, int> sizes;
        for (const auto step : steps) {
            ++sizes[parameters_in(sheet, step)];
        }
        for (const auto row : sizes.size() > 2 ? steps : std::vector{job}) {
            result.add_row(sheet.lines[row]);
            result.copy_cells(sheet, row);
            result.set("MaxRSS (B)", sheet.cell(peak, "MaxRSS (B)"), {Role::values});
        }
        if (const auto longest = std::ranges::max_element(
                steps, {},
                [&](std::size_t step) { return parse_duration(sheet.cell(step, "Elapsed (s)")).value_or(0); });
            longest != steps.end()) {
            result.set("NTasks", sheet.cell(*longest, "NTasks"), varying_parameter);
        }
    }
    return result.finish();
}

}  // namespace scalescout::formats
