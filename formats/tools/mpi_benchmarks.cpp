#include "formats/tools/mpi_benchmarks.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "formats/table/layout.hpp"
#include "formats/table/outcome.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

Hint mpi_column_hint(std::string_view header) {
    const auto name = header.substr(0, header.find_first_of("([ "));
    if (is_one_of(name, "size bytes")) {
        return {Role::parameter};
    }
    if (name == "Validation") {
        return {Role::status};
    }
    return {is_one_of(name, "group repetitions iterations defects t_min t_max min max") ? Role::ignored : Role::values};
}

/// Both suites print a heading in comments, a header, and rows that start with a number.
class MpiOutput {
public:
    explicit MpiOutput(const Source& source) : source_(source), sheet_(source) {}

    void read_line(std::string_view line, std::uint32_t number) {
        const auto words = split(line, " \t");
        if (line.starts_with("# OSU ") || line.starts_with("# Benchmarking ")) {
            const auto title = line.substr(line.find(' ', 2) + 1);
            region_ = title.substr(0, title.find(" Test"));
            is_osu_ = line.starts_with("# OSU ");
            header_.clear();
            settings_.clear();
        } else if (is_osu_ ? line.starts_with("# Size") || line.starts_with("# Avg") || line.starts_with("# Overall")
                           : std::ranges::count(words, "#repetitions") > 0) {
            header_ =
                is_osu_ ? spaced_names(trim(line.substr(1))) : std::vector<std::string>(words.begin(), words.end());
        } else if (line.starts_with('#')) {
            read_heading(std::string(line));
        } else if (!header_.empty() && !region_.empty() && parse_plain(words[0])) {
            read_row(words, number);
        }
    }

    Sheet finish() {
        if (sheet_.rows() == 0) {
            source_.fail(0, "the benchmark printed no results. Run it again");
        }
        return sheet_.finish();
    }

private:
    /// Whatever the comments above a table set may tell it from other tables.
    void read_heading(const std::string& line) {
        static const RE2 count(R"(^# #(\w+) = (\d+))");
        static const RE2 groups(R"(^# \( *(\d+) groups of +(\d+) process)");
        static const RE2 pairs(R"(^# \[ pairs: (\d+) \](?: \[ window size: (\d+) \])?)");
        static const RE2 buffers(R"( on \w+ \((\w+)\) and .* on \w+ \((\w+)\))");
        static const RE2 label(R"(^# +([A-Z][A-Za-z ]*): +(\S.*?)\.?$)");
        std::string first;
        std::string second;
        if (RE2::PartialMatch(line, count, &first, &second)) {
            settings_[first == "processes" ? "p" : first] = {second, {Role::parameter, first != "processes"}};
        } else if (RE2::PartialMatch(line, groups, &first, &second)) {
            settings_["p"] = {second, {Role::parameter}};
            settings_["simultaneous groups"] = {first, {Role::parameter, true}};
        } else if (RE2::PartialMatch(line, pairs, &first, &second)) {
            settings_["pairs"] = {first, {Role::parameter, true}};
            settings_["window"] = {second, {Role::parameter, true}};
        } else if (RE2::PartialMatch(line, buffers, &first, &second)) {
            settings_["buffers"] = {first + " to " + second, {Role::category, true}};
        } else if (RE2::PartialMatch(line, label, &first, &second)) {
            settings_[lowercase(first)] = {second, {Role::category, true}};
        }
    }

    void read_row(const std::vector<std::string_view>& words, std::uint32_t line) {
        // The cause stands in place of all that follows the size.
        const auto cause = static_cast<std::size_t>(
            std::ranges::find_if_not(words, [](auto word) { return parse_plain(word).has_value(); }) - words.begin());
        const bool has_failed = cause < std::min<std::size_t>(words.size(), 3) && stands_for_failure(words[cause]);
        if (words.size() != header_.size() && !has_failed) {
            source_.fail(line, "this row has {} cells, but its header has {}. Remove the row", words.size(),
                         header_.size());
        }
        sheet_.add_row(line);
        sheet_.set("region", region_, {Role::region});
        for (const auto& [name, setting] : settings_) {
            sheet_.set(name, setting.first, setting.second);
        }
        for (std::size_t column = 0; column < header_.size(); ++column) {
            const auto name = std::string_view(header_[column]).substr(header_[column].starts_with('#') ? 1 : 0);
            sheet_.set(name, words[has_failed ? std::min(column, cause) : column], mpi_column_hint(name));
        }
    }

    const Source& source_;
    SheetBuilder sheet_;
    bool is_osu_ = false;
    std::string_view region_;
    std::vector<std::string> header_;
    std::map<std::string, std::pair<std::string, Hint>> settings_;
};

}  // namespace

std::optional<Sheet> mpi_benchmark_sheet(std::string_view text, const Source& source) {
    const auto start = text.substr(0, std::size_t{1} << 18U);
    const auto has = [&](std::string_view mark) { return start.find(mark) != std::string_view::npos; };
    if (!(has("# OSU ") && has(" Test") && (has("# Size") || has("# Avg") || has("# Overall"))) &&
        !(has("# Benchmarking ") && has("#repetitions"))) {
        return std::nullopt;
    }
    MpiOutput output(source);
    for (Lines lines(text); lines.next();) {
        output.read_line(lines.text(), lines.number());
    }
    return output.finish();
}

}  // namespace scalescout::formats
