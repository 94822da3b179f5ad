#include "cli/options/save_option.hpp"

#include <scalescout/error.hpp>

#include <algorithm>
#include <filesystem>

#include "formats/files/atomic_file.hpp"

namespace scalescout::cli {

void check_saving(const Arguments& arguments) {
    const auto path = arguments.text("save");
    if (!path) {
        return;
    }
    if (arguments.text("modeler").value_or("bayesian") != "bayesian") {
        throw InputError("--save keeps intervals, which the classic modelers lack. Use --format python for those");
    }
    // `--save runs.csv`, with the name forgotten, must not replace the measurements.
    std::error_code absent;
    const auto is_the_file = [&](const auto& input) { return std::filesystem::equivalent(input, *path, absent); };
    if (!path->ends_with(".json") || std::ranges::any_of(arguments.operands, is_the_file)) {
        throw InputError("--save needs a file that ends in .json and is not the input. Try model.json");
    }
    formats::check_output(*path, arguments.has("force"));
}

}  // namespace scalescout::cli
