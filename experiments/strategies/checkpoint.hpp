#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <vector>

#include "experiments/strategies/contest.hpp"

namespace scalescout::experiments::strategies {

/// A text file with a line per finished match. Lines are only ever added, so a kill or a full disk can tear the last
/// one at worst, and that one is played again.
class Checkpoint {
public:
    /// Copies the file's matches into `results`. Throws InputError if it is foreign, in use or from other settings.
    Checkpoint(const std::filesystem::path& path, const Benchmark& benchmark, Results& results);

    void add(const Match& match, const std::vector<Trial>& trials);

private:
    /// False if the line is not whole.
    bool restore(const std::string& line, Results& results) const;
    void append(const std::string& line);

    std::filesystem::path path_;
    const Benchmark& benchmark_;
    /// One per contestant.
    std::vector<std::string> keys_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace scalescout::experiments::strategies
