#include "runner/runs/profiler.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "formats/detect.hpp"
#include "formats/text/text.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/profile.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/files.hpp"
#include "runner/system/process.hpp"

namespace scalescout::runner {
namespace {

using Words = std::vector<std::string>;

// Samples of the program's own code, which any user may take. Stacks are unwound from their debug information, since
// optimised code has no frame pointers. Without --no-bpf-event, perf takes a second to end.
std::string perf_record(const Order& order) {
    return fmt::format("perf record -q -N -B --no-bpf-event -e cpu-clock:u -c {:.0f} --call-graph dwarf",
                       1e9 * order.sample_period);
}

std::filesystem::path program_of(const std::string& word, const Order& order, const RunFolder& folder) {
    return find_program(word, order.environment, order.directory.empty() ? folder.work() : order.directory);
}

/// Takes the interpreter and its options off the front of `words`, or finds it in the first line of their script.
Words take_interpreter(Words& words, const std::filesystem::path& program) {
    if (const auto name = std::filesystem::path(words[0]).filename().string();
        name.starts_with("python") || name.starts_with("pypy")) {
        auto script = words.begin() + 1;
        while (script < words.end() - 1 && script->starts_with('-') && *script != "-m" && *script != "-c") {
            script += *script == "-X" || *script == "-W" ? 2 : 1;
        }
        if (script != words.end() && *script != "-c") {
            Words interpreter(words.begin(), script);
            words.erase(words.begin(), script);
            return interpreter;
        }
    }
    std::string line(256, '\0');
    std::ifstream(program).getline(line.data(), std::ssize(line));
    line.resize(line.find('\0'));
    if (!line.starts_with("#!") || line.find("python") == std::string::npos) {
        throw InputError(
            fmt::format("the profiler \"python\" needs a script or a module, as in: python3 app.py. Put {} before "
                        "that, or use perf",
                        profiler_mark));
    }
    words[0] = program.string();
    const auto interpreter = split(std::string_view(line).substr(2), " \t");
    return {interpreter.begin(), interpreter.end()};
}

/// The names of a program's sections stand near its end. A link leads to symbols in a file of their own.
bool is_stripped(const std::filesystem::path& program) {
    constexpr std::streamoff tail_bytes = 1U << 16U;
    std::ifstream file(program, std::ios::binary | std::ios::ate);
    file.seekg(std::max<std::streamoff>(file.tellg() - tail_bytes, 0));
    const std::string tail(std::istreambuf_iterator<char>(file), {});
    const auto has = [&](const std::string& section) { return tail.find(section + '\0') != std::string::npos; };
    return has(".shstrtab") && !has(".symtab") && !has(".gnu_debuglink");
}

void try_tool(const Order& order) {
    const bool is_perf = order.profiler == "perf";
    if (find_program(is_perf ? "perf" : "valgrind", order.environment, {}).empty()) {
        throw InputError(
            fmt::format("the profiler \"{}\" needs {}, which is not on the PATH. Install it, as with: apt install {}",
                        order.profiler, is_perf ? "perf" : "valgrind", is_perf ? "linux-perf" : "valgrind"));
    }
    if (!is_perf) {
        return;
    }
    const auto trial = capture({.words = split_command(fmt::format("{} -o /dev/null true", perf_record(order))),
                                .environment = order.environment});
    if (!trial.exit.ok()) {
        const auto lines = split(trial.errors, "\n");
        throw InputError(fmt::format(
            "perf may not record here ({}). It needs kernel.perf_event_paranoid at 2 or less, which is at {}, and in a "
            "container the capability PERFMON. Ask for that, or use the profiler callgrind",
            lines.empty() ? trial.exit.describe()
                          : std::string(lines[lines.size() > 1 && lines[0] == "Error:" ? 1 : 0]),
            trim(file_content("/proc/sys/kernel/perf_event_paranoid").value_or("an unknown level"))));
    }
}

/// Of each stretch of calls within libraries, the first and the last two tell what there is to know. This keeps a log
/// small.
std::string without_library_depths(std::string_view region) {
    const auto names = call_path(region);
    const auto is_library = [&](std::size_t at) { return at < names.size() && frame_of(names[at]).is_library; };
    std::string path;
    bool was_left_out = false;
    for (std::size_t at = 0; at < names.size(); ++at) {
        const bool is_left_out = is_library(at - 1) && is_library(at) && is_library(at + 1) && is_library(at + 2);
        if (!std::exchange(was_left_out, is_left_out) || !is_left_out) {
            path.append(at > 0 ? call_separator : "").append(is_left_out ? "[...]" : names[at]);
        }
    }
    return path;
}

}  // namespace

double sample_period_for(std::optional<double> budget) {
    constexpr double samples_of_study = 500'000;
    return std::clamp(budget.value_or(INFINITY) / samples_of_study, 0.00025, 0.01);
}

// A shell names the file, since only the rank itself knows its host and its process.
Words profiled_words(const Order& order, const Step& step, const RunFolder& folder) {
    const auto mark = std::ranges::find(step.words, profiler_mark);
    Words program(mark + 1, step.words.end());
    std::string script = R"sh(export PROFILE_FILE="$0/$(uname -n).$$"; )sh";
    if (order.profiler == "perf") {
        script += fmt::format(R"({} -o "$PROFILE_FILE" -- "$@" && perf script -i "$PROFILE_FILE" >"$PROFILE_FILE.txt")"
                              R"( && rm "$PROFILE_FILE")",
                              perf_record(order));
    } else if (order.profiler == "callgrind") {
        script +=
            R"(exec valgrind -q --tool=callgrind --trace-children=yes --callgrind-out-file=%q{PROFILE_FILE}.%p "$@")";
    } else {
        script += fmt::format(R"(exec {} -m cProfile -o "$PROFILE_FILE.prof" "$@")",
                              shell_text(take_interpreter(program, program_of(program[0], order, folder))));
    }
    Words words(step.words.begin(), mark);
    words.insert(words.end(), {"/bin/sh", "-c", script, folder.profiles().string()});
    words.insert(words.end(), program.begin(), program.end());
    return words;
}

void require_profiler(const Order& order, const RunFolder& folder, bool runs_here) {
    const auto step = std::ranges::find(order.steps, "profile", &Step::role);
    if (step == order.steps.end()) {
        return;
    }
    (void)profiled_words(order, *step, folder);
    if (order.profiler == "python") {
        return;
    }
    const auto& program = std::ranges::find(step->words, profiler_mark)[1];
    if (const auto file = program_of(program, order, folder); !file.empty() && is_stripped(file)) {
        throw InputError(fmt::format(
            "{} has no symbols, so a profile could name none of its functions. Build it with -g, and do not strip it",
            in_quotes(program)));
    }
    static std::set<std::string> tried;
    if (runs_here && !tried.contains(order.profiler)) {
        try_tool(order);
        tried.insert(order.profiler);
    }
}

void read_profiles(const RunFolder& folder, const formats::RankProfiles::Take& take) {
    std::error_code ignored;
    const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder.profiles(), ignored), {});
    if (files.empty()) {
        throw InputError(
            "the run left no profile. A program must end by itself, and all ranks must see the study's folder");
    }
    formats::RankProfiles ranks;
    for (const auto& file : files) {
        formats::Source source{file.string()};
        formats::Profile brief;
        // A short run may have no sample.
        if (auto bytes = formats::load_bytes(file); !bytes.empty()) {
            const auto content = formats::read_content(std::move(bytes), source);
            const auto* whole = std::get_if<formats::Profile>(&content);
            if (whole == nullptr) {
                source.fail(0, "this is no profile. Remove it");
            }
            brief.kind = whole->kind;
            for (const auto& [region, cost, calls] : whole->paths()) {
                brief.add(without_library_depths(region), cost, calls, source);
            }
        }
        ranks.add(file.stem().string(), std::move(brief), source);
    }
    ranks.for_each_value({folder.profiles().string()}, take);
}

}  // namespace scalescout::runner
