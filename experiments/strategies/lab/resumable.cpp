#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>

#include "base/text.hpp"
#include "experiments/strategies/lab/lab.hpp"

namespace scalescout::experiments::strategies {
namespace {

/// A kill loses at most this many per thread. Programs are slower by far than built-in strategies.
constexpr std::size_t matches_per_thread = 64;
constexpr std::size_t program_matches_per_thread = 8;
/// Earlier releases wrote only these of `trial_figures`, and no runs.
constexpr std::size_t scores_per_trial = 7;

/// The scores of all trials, and then for each its prediction, and the candidate and round of each of its runs. A run
/// that was stopped early has "@SECONDS" after those.
std::string trials_text(const std::vector<Trial>& trials) {
    std::string scores;
    std::string details;
    for (const auto& trial : trials) {
        for (std::size_t figure = 0; figure < trial_figures.size(); ++figure) {
            (figure < scores_per_trial ? scores : details) += fmt::format(" {}", trial.*trial_figures[figure].second);
        }
        for (const auto& [candidate, round, stopped_after] : trial.chosen) {
            details +=
                fmt::format(" {} {}{}", candidate, round, stopped_after ? fmt::format(" @{}", *stopped_after) : "");
        }
    }
    return scores + details;
}

/// Empty unless the text is that of `count` trials.
std::vector<Trial> trials_from(std::string_view text, std::size_t count) {
    auto words = split(text, " ");
    std::size_t used = 0;
    const auto read = [&](auto& number) {
        if (used++ < words.size()) {
            std::from_chars(words[used - 1].data(), words[used - 1].data() + words[used - 1].size(), number);
        }
    };
    std::vector<Trial> trials(count);
    for (auto& trial : trials) {
        std::ranges::for_each(std::span(trial_figures).first(scores_per_trial),
                              [&](auto figure) { read(trial.*figure.second); });
    }
    for (auto& trial : std::span(trials).first(used < words.size() ? count : 0)) {
        std::ranges::for_each(std::span(trial_figures).subspan(scores_per_trial),
                              [&](auto figure) { read(trial.*figure.second); });
        while (static_cast<double>(trial.chosen.size()) < trial.runs && used <= words.size()) {
            read(trial.chosen.emplace_back().candidate);
            read(trial.chosen.back().round);
            if (used < words.size() && words[used].starts_with('@')) {
                words[used].remove_prefix(1);
                read(trial.chosen.back().stopped_after.emplace());
            }
        }
    }
    trials.resize(used == words.size() ? count : 0);
    return trials;
}

/// Leaves out the competitors and the number of cases, so that a kept checkpoint can be extended by either.
std::string checkpoint_header(const Benchmark& benchmark) {
    const auto& rules = benchmark.rules;
    const auto settings = fmt::format("{} {} {} {} {} {} {} {}", benchmark.suite.identity, rules.budgets, rules.rounds,
                                      rules.runs_per_parameter.value_or(0), rules.repeats, rules.true_costs,
                                      rules.classic ? static_cast<int>(*rules.classic) : -1, rules.seed);
    return fmt::format("scalescout-bench-checkpoint 1 {:016x}", digest(settings));
}

std::size_t trials_in(const Benchmark& benchmark, const Match& match) {
    return benchmark.budgets_of(match.competitor).size() * benchmark.rules.repeats;
}

/// A text file with a line per finished match. Lines are only ever added, so a kill or a full disk can tear the last
/// one at worst, and that one is played again.
class Checkpoint {
public:
    /// Copies the file's matches into `results`. Throws InputError if it is foreign, in use or from other settings.
    Checkpoint(const std::filesystem::path& path, const Benchmark& benchmark, Results& results)
        : path_(path), file_(std::fopen(path.c_str(), "abe"), &std::fclose) {
        if (!file_) {
            throw InputError(fmt::format("cannot write {}: {}. Choose another folder", path.string(),
                                         std::generic_category().message(errno)));
        }
        std::signal(SIGXFSZ, SIG_IGN);
        if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            throw InputError(
                fmt::format("another benchmark is using {}. Wait, or choose another folder", path.string()));
        }
        for (const auto& competitor : benchmark.competitors) {
            keys_.push_back(fmt::format("{:016x}", digest(competitor.name + '\n' + competitor.identity)));
        }
        const auto header = checkpoint_header(benchmark);
        std::ifstream saved(path, std::ios::binary);
        std::string line;
        std::getline(saved, line);
        if (saved.eof() && header.starts_with(line)) {
            std::filesystem::resize_file(path, 0);
            append(header);
            return;
        }
        if (line != header || saved.eof()) {
            throw InputError(
                fmt::format("{} is not from a benchmark with these settings. Repeat the earlier ones, remove it, or "
                            "choose another folder",
                            path.string()));
        }
        std::uintmax_t whole = line.size() + 1;
        while (std::getline(saved, line) && !saved.eof() && restore(line, benchmark, results)) {
            whole += line.size() + 1;
        }
        std::filesystem::resize_file(path, whole);
    }

    void add(const Match& match, std::string_view trials) {
        const auto content = fmt::format("{} {} {}{}", match.group, keys_[match.competitor], match.index, trials);
        append(fmt::format("{} {:016x}", content, digest(content)));
    }

private:
    /// False if the line is not whole.
    bool restore(const std::string& line, const Benchmark& benchmark, Results& results) const {
        const auto last_space = line.rfind(' ');
        const auto content = line.substr(0, last_space);
        if (line.substr(last_space + 1) != fmt::format("{:016x}", digest(content))) {
            return false;
        }
        Match match;
        std::string key;
        std::string rest;
        std::getline(std::istringstream(content) >> match.group >> key >> match.index, rest);
        match.competitor = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
        if (match.group >= results.size() || match.competitor == keys_.size() ||
            match.index >= results[match.group][match.competitor].size()) {
            return true;
        }
        return !(results[match.group][match.competitor][match.index] = trials_from(rest, trials_in(benchmark, match)))
                    .empty();
    }

    void append(const std::string& line) {
        if (std::fputs((line + '\n').c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0) {
            throw std::runtime_error(fmt::format("cannot write {}: {}. Make room, and the same command will resume",
                                                 path_.string(), std::generic_category().message(errno)));
        }
    }

    std::filesystem::path path_;
    /// One per competitor.
    std::vector<std::string> keys_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace

Results play_on_ranks(const Benchmark& benchmark, const Ranks& ranks, const std::filesystem::path& checkpoint,
                      const std::function<void(std::size_t, std::size_t)>& progress) {
    auto results = ranks.is_root() ? benchmark.empty_results() : Results{};
    const std::size_t total = matches_to_play(results).size();
    std::optional<Checkpoint> kept;
    if (ranks.is_root() && !checkpoint.empty()) {
        kept.emplace(checkpoint, benchmark, results);
    }
    const auto matches = from_bytes<Match>(ranks.broadcast(to_bytes(matches_to_play(results))));
    const auto report = [&](std::size_t played) {
        if (ranks.is_root()) {
            progress(total - matches.size() + played, total);
        }
    };
    report(0);
    const bool slow = std::ranges::any_of(benchmark.competitors, &Competitor::is_users);
    ranks.map_in_order(
        matches.size(), slow ? program_matches_per_thread : matches_per_thread,
        [&](std::size_t number) { return trials_text(benchmark.play(matches[number])); },
        [&](std::size_t number, std::string_view text) {
            const Match& match = matches[number];
            results[match.group][match.competitor][match.index] = trials_from(text, trials_in(benchmark, match));
            if (kept) {
                kept->add(match, text);
            }
        },
        report);
    return results;
}

}  // namespace scalescout::experiments::strategies
