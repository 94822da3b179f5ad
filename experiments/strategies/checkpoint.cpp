#include "experiments/strategies/checkpoint.hpp"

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

#include "synth/corpus/ranks.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr std::size_t numbers_per_trial = sizeof(Trial) / sizeof(double);

/// Leaves out the contestants and the number of cases, so that a kept checkpoint can be extended by either.
std::string checkpoint_header(const Benchmark& benchmark) {
    const auto& rules = benchmark.rules;
    const auto settings = fmt::format("{} {} {} {} {} {} {} {}", benchmark.ground.identity, rules.budgets, rules.rounds,
                                      rules.runs_per_parameter.value_or(0), rules.repeats, rules.true_costs,
                                      rules.classic ? static_cast<int>(*rules.classic) : -1, rules.seed);
    return fmt::format("scalescout-bench-checkpoint 1 {:016x}", digest(settings));
}

}  // namespace

Checkpoint::Checkpoint(const std::filesystem::path& path, const Benchmark& benchmark, Results& results)
    : path_(path), benchmark_(benchmark), file_(std::fopen(path.c_str(), "abe"), &std::fclose) {
    if (!file_) {
        throw InputError(fmt::format("cannot write {}: {}. Choose another folder", path.string(),
                                     std::generic_category().message(errno)));
    }
    std::signal(SIGXFSZ, SIG_IGN);
    if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw InputError(fmt::format("another benchmark is using {}. Wait, or choose another folder", path.string()));
    }
    for (const auto& contestant : benchmark.contestants) {
        keys_.push_back(fmt::format("{:016x}", digest(contestant.name + '\n' + contestant.identity)));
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
        throw InputError(fmt::format(
            "{} is not from a benchmark with these settings. Repeat the earlier ones, remove it, or choose another "
            "folder",
            path.string()));
    }
    std::uintmax_t whole = line.size() + 1;
    while (std::getline(saved, line) && !saved.eof() && restore(line, results)) {
        whole += line.size() + 1;
    }
    std::filesystem::resize_file(path, whole);
}

bool Checkpoint::restore(const std::string& line, Results& results) const {
    const auto last_space = line.rfind(' ');
    const auto content = line.substr(0, last_space);
    if (line.substr(last_space + 1) != fmt::format("{:016x}", digest(content))) {
        return false;
    }
    std::istringstream words(content);
    Match match;
    std::string word;
    words >> match.group >> word >> match.index;
    match.contestant = static_cast<std::size_t>(std::ranges::find(keys_, word) - keys_.begin());
    if (match.group >= results.size() || match.contestant == keys_.size() ||
        match.index >= results[match.group][match.contestant].size()) {
        return true;
    }
    std::vector<double> numbers;
    while (words >> word) {
        std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
    }
    if (numbers.size() !=
        numbers_per_trial * benchmark_.budgets_of(match.contestant).size() * benchmark_.rules.repeats) {
        return false;
    }
    results[match.group][match.contestant][match.index] = from_bytes<Trial>(to_bytes(numbers));
    return true;
}

void Checkpoint::add(const Match& match, const std::vector<Trial>& trials) {
    const auto content = fmt::format("{} {} {} {}", match.group, keys_[match.contestant], match.index,
                                     fmt::join(from_bytes<double>(to_bytes(trials)), " "));
    append(fmt::format("{} {:016x}", content, digest(content)));
}

void Checkpoint::append(const std::string& line) {
    if (std::fputs((line + '\n').c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0) {
        throw std::runtime_error(fmt::format("cannot write {}: {}. Make room, and the same command will resume",
                                             path_.string(), std::generic_category().message(errno)));
    }
}

}  // namespace scalescout::experiments::strategies
