// A line for each stack: its functions from the outermost on, with ";" between them, then a space and a count.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <numeric>

#include "formats/profiles/profile.hpp"
#include "formats/text/text.hpp"
#include "modeler/data/profile.hpp"

namespace scalescout::formats {
namespace {

struct CountedStack {
    std::string_view stack;
    std::uint64_t count = 0;
};

std::optional<CountedStack> counted_stack(std::string_view line) {
    const auto start = line.find_last_of(" \t") + 1;
    CountedStack found{trim(line.substr(0, start))};
    const auto [end, error] = std::from_chars(line.data() + start, line.data() + line.size(), found.count);
    return error == std::errc{} && end == line.data() + line.size() ? std::optional{found} : std::nullopt;
}

/// A table with semicolons has numbers between them, and a sentence has a space after them.
bool is_folded(std::string_view text) {
    constexpr int lines_to_judge = 3;
    const auto is_name = [](std::string_view name) {
        return std::ranges::any_of(name,
                                   [](unsigned char letter) { return letter > 127 || std::isalpha(letter) != 0; });
    };
    int stacks = 0;
    for (Lines lines(text); stacks < lines_to_judge && lines.next();) {
        const auto found = counted_stack(lines.text());
        if (!found && lines.text().starts_with('#')) {
            continue;
        }
        if (!found || found->stack.find("; ") != std::string_view::npos ||
            !std::ranges::all_of(split(found->stack, ";"), is_name)) {
            return false;
        }
        stacks += found->stack.find(';') != std::string_view::npos ? 1 : 0;
    }
    return stacks > 0;
}

}  // namespace

std::optional<Profile> read_folded_stacks(std::string_view text, Source& source) {
    if (!is_folded(text)) {
        return std::nullopt;
    }
    Profile profile;
    std::uint64_t period = 0;
    KeyIndex numbers;
    std::vector<std::string> known;
    std::vector<std::string> labels;
    for (Lines lines(text); lines.next();) {
        const auto found = counted_stack(lines.text());
        if (lines.text().starts_with('#')) {
            continue;
        }
        if (!found) {
            source.fail(lines.number(), "{} does not end in a count. Write each stack as in: main;solve 12",
                        in_quotes(lines.text()));
        }
        const auto names = split(found->stack, ";");
        labels.resize(names.size());
        for (std::size_t depth = 0; depth < names.size(); ++depth) {
            const auto number = numbers(names[depth]);
            if (number == known.size()) {
                const auto frame = frame_of(names[depth]);
                known.push_back(frame.is_library ? std::string(names[depth])
                                                 : frame_label(frame.name, "", frame.file, frame.line));
            }
            labels[depth] = known[number];
        }
        profile.add(joined_path(labels, source, lines.number()), static_cast<double>(found->count), 0, source,
                    lines.number());
        period = std::gcd(period, found->count);
    }
    profile.kind.quantity = "samples";
    // Some tools write the sum of the samples' periods. A few counts may share a small factor by chance.
    constexpr std::uint64_t least_period = 1000;
    profile.kind.period = period >= least_period ? static_cast<double>(period) : 1;
    return profile;
}

}  // namespace scalescout::formats
