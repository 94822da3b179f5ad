// What `perf script` prints: for each sample a line with its process, period and event, then its stack from the
// innermost function on. Without stacks, the one function stands on the sample's line.
#include <re2/re2.h>

#include <algorithm>

#include "formats/profiles/profile.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

struct PerfSample {
    std::string period;
    std::string event;
    std::string frame;
};

std::optional<PerfSample> perf_sample(std::string_view line) {
    static const RE2 pattern(
        R"(.+?\s+-?\d+(?:/-?\d+)?\s+(?:\[\d+\]\s+)?(?:\d+\.\d+:\s+)?(?:(\d+)\s+)?([a-zA-Z]\S*):(?:\s+(.*))?)");
    PerfSample sample;
    const bool matches =
        (line.ends_with(':') || line.find(": ") != std::string_view::npos) &&
        RE2::FullMatch({line.data(), line.size()}, pattern, &sample.period, &sample.event, &sample.frame);
    return matches ? std::optional{sample} : std::nullopt;
}

struct PerfFrame {
    std::string_view address;
    std::string_view function;
    std::string_view module;
    std::string file;
    int line = 0;
};

/// As in "1442 solve+0x22 (/home/me/app)".
std::optional<PerfFrame> perf_frame(std::string_view line) {
    const auto space = line.find_first_not_of("0123456789abcdef");
    if (space == 0 || space == std::string_view::npos || line[space] != ' ') {
        return std::nullopt;
    }
    PerfFrame frame{line.substr(0, space), line.substr(space)};
    for (const std::string_view opening : {" (/", " ([", " (inlined)"}) {
        if (const auto open = frame.function.rfind(opening); open != std::string_view::npos && line.ends_with(')')) {
            frame.module = frame.function.substr(open + 2, frame.function.size() - open - 3);
            frame.function = frame.function.substr(0, open);
            break;
        }
    }
    frame.function = trim(frame.function.substr(0, frame.function.rfind("+0x")));
    return frame;
}

/// An inlined function lies in the module of the next one at its address.
std::vector<std::string> labels_of(const std::vector<PerfFrame>& stack) {
    std::vector<std::string> labels;
    std::string_view module;
    for (auto frame = stack.rbegin(); frame != stack.rend(); ++frame) {
        const bool is_inside = frame != stack.rbegin() && frame[-1].address == frame->address;
        module = frame->module != "inlined" ? frame->module : is_inside ? module : "";
        labels.push_back(
            frame_label(frame->function, module, is_installed(frame->file) ? "" : frame->file, frame->line));
    }
    return labels;
}

}  // namespace

std::optional<Profile> read_perf_script(std::string_view text, Source& source) {
    Lines lines(text);
    const auto advance = [&] {
        bool has_line = lines.next();
        while (has_line && lines.text().starts_with('#')) {
            has_line = lines.next();
        }
        return has_line;
    };
    auto next = advance() ? perf_sample(lines.text()) : std::nullopt;
    auto ahead = lines;
    const auto first =
        !next ? std::nullopt : perf_frame(next->frame.empty() && ahead.next() ? ahead.text() : next->frame);
    if (!first || (first->module.empty() && (next->period.empty() || !next->frame.empty()))) {
        return std::nullopt;
    }
    const auto event = next->event;
    const bool is_clock = (event.starts_with("cpu-clock") || event.starts_with("task-clock")) && !next->period.empty();
    Profile profile;
    profile.kind.quantity = is_clock ? "time" : next->period.empty() ? "samples" : event.substr(0, event.find(':'));
    profile.kind.unit = is_clock ? "s" : "";
    Occurrences others;
    double samples = 0;
    while (next) {
        const auto sample = *std::exchange(next, std::nullopt);
        const auto start = lines.number();
        std::vector<PerfFrame> stack;
        while (advance() && !(next = perf_sample(lines.text()))) {
            static const RE2 place(R"((\S+):(\d+)(?: \(inlined\))?|\S*\[[0-9a-f]+\])");
            std::string file;
            std::string number;
            if (auto frame = perf_frame(lines.text())) {
                stack.push_back(*std::move(frame));
            } else if (!RE2::FullMatch(std::string(lines.text()), place, &file, &number)) {
                source.fail(lines.number(), "{} is no sample or function. Write the file again with: perf script",
                            in_quotes(lines.text()));
            } else if (!stack.empty()) {
                stack.back().file = file;
                stack.back().line = static_cast<int>(std::min(parse_plain(number).value_or(0), 1e9));
            }
        }
        if (const auto alone = perf_frame(sample.frame); alone && stack.empty()) {
            stack.push_back(*alone);
        }
        if (sample.event != event) {
            others.add(start);
            continue;
        }
        const double cost = parse_plain(sample.period).value_or(1) * (is_clock ? 1e-9 : 1);
        profile.add(joined_path(labels_of(stack), source, start), cost, 0, source, start);
        profile.kind.period += (cost - profile.kind.period) / ++samples;
    }
    if (others.count > 0) {
        source.warn(others.first_line, "passed over {} sample(s) of other events than {}", others.count, event);
    }
    return profile;
}

}  // namespace scalescout::formats
