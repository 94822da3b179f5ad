#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/logs/template.hpp"

namespace scalescout::runner {

struct Reading {
    std::string region;
    std::string metric;
    std::string unit;
    double value = 0;
};

/// A reading for each field of each line that matches, with the field's name for its metric. `{region}` and `{metric}`
/// name it, and `defaults` gives the region and unit where nothing else does. Fields that are named like parameters,
/// or hold words, give none. Throws InputError if no line matches.
[[nodiscard]] std::vector<Reading> extract(const formats::Template& pattern,
                                           const std::vector<std::filesystem::path>& files, const Reading& defaults);

}  // namespace scalescout::runner
