#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "api/arguments.hpp"
#include "formats/settings/settings.hpp"
#include "report/answers/document.hpp"

namespace scalescout::api {

struct BenchEntry {
    std::string name;
    /// A built-in strategy, and for the agent a policy file.
    std::string kind;
    std::string policy;
    /// In their place: answers each line of JSON as a program of `--persistent` does.
    std::function<std::string(std::string)> respond;
};

struct BenchResult {
    report::Document summary;
    /// Of a case, by its number.
    std::function<report::Document(std::size_t)> trials;
    /// Writes the summary's files into a folder.
    std::function<void(const std::string&)> save;
};

/// `bench` within the caller's process, without what only the lab has. `scenario` stands for the operand's file.
[[nodiscard]] BenchResult benchmark(const Arguments& arguments, const std::vector<BenchEntry>& entries,
                                    const std::optional<formats::Setting>& scenario);

}  // namespace scalescout::api
