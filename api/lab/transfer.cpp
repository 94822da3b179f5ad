#include "experiments/transfer/transfer.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <set>

#include "api/lab/commands.hpp"
#include "api/lab/transfer_options.hpp"

namespace scalescout::api {
namespace {

std::vector<std::filesystem::path> platform_files(const Arguments& arguments) {
    std::vector<std::filesystem::path> files;
    for (const auto& operand : arguments.operands) {
        std::error_code no_folder;
        std::set<std::filesystem::path> inside(std::filesystem::directory_iterator(operand, no_folder), {});
        std::erase_if(inside, [](const auto& file) { return file.extension() != ".csv"; });
        if (no_folder) {
            inside = {operand};
        } else if (inside.empty()) {
            throw InputError(fmt::format("{} holds no .csv file. Name the platforms' tables", operand));
        }
        files.insert(files.end(), inside.begin(), inside.end());
    }
    return files;
}

transfer::Request read_transfer_request(const Arguments& arguments, std::vector<std::string>& warnings) {
    transfer::Request request{.options = read_predict_options(arguments)};
    const auto target = arguments.text("target");
    const auto bridge = arguments.text("bridge");
    if (bridge && !target) {
        throw InputError("--bridge leads to a target. Pass its runs with --target");
    }
    for (const auto& source : platform_files(arguments)) {
        if (std::error_code unreadable; target && std::filesystem::equivalent(source, *target, unreadable)) {
            throw InputError(
                fmt::format("{} is both a source and the target. Leave it out of the sources", source.string()));
        }
    }
    request.sources = read_platforms(arguments, warnings);
    if (target) {
        request.target = transfer::read_target(*target, read_layout(arguments), warnings);
    }
    if (bridge) {
        request.bridge = transfer::read_platform(*bridge, read_layout(arguments), warnings);
    }
    request.suggestions = arguments.integer("suggest", 1, 1000).value_or(request.target.size() == 0 ? 20 : 0);
    return request;
}

Result run_transfer_command(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "csv"});
    std::vector<std::string> warnings;
    auto result = transfer::run_transfer(read_transfer_request(arguments, warnings));
    result.warnings.insert(result.warnings.begin(), warnings.begin(), warnings.end());
    std::ranges::for_each(result.warnings, arguments.observer.warn);
    if (format == "csv" && arguments.has("suggest")) {
        result.runs.clear();
    }
    return printed(arguments, format == "json" ? to_json(result) : format == "csv" ? to_csv(result) : to_text(result));
}

}  // namespace

std::vector<Option> with_transfer_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"key", "NAMES", "The columns that name a run on every platform (default: sample, id or name)", true},
         {"time", "NAME", "The column or metric of times (default: duration, time, runtime, value or elapsed)"},
         {"application", "NAME",
          "The column of applications (default: application, app, kernel, benchmark, program or region)"},
         {"features", "NAMES", "The counters and parameters to learn from (default: all other columns)", true},
         {"group", "NAMES", "Runs that agree in these columns are near copies, and are held out together", true},
         {"learner", "NAME", "Use only scale, linear, neighbours, gaussian, forest, boosted or neural"},
         {"level", "SHARE", "Probability that an interval holds a run's time (default 0.9)"},
         {"decimal", "MARK", "The decimal mark, . or , (default: as the file shows)"},
         {"seed", "S", "Seed for the folds and the learners (default 0)"}});
    return options;
}

transfer::Layout read_layout(const Arguments& arguments) {
    return {.keys = arguments.list("key"),
            .time = arguments.text("time").value_or(""),
            .application = arguments.text("application").value_or(""),
            .groups = arguments.list("group"),
            .features = arguments.list("features"),
            .decimal = arguments.has("decimal") ? arguments.choice("decimal", {".", ","})[0] : '\0'};
}

transfer::PredictOptions read_predict_options(const Arguments& arguments) {
    transfer::PredictOptions options;
    options.level = arguments.share("level").value_or(options.level);
    options.seed = arguments.integer("seed", 0).value_or(0);
    if (const auto name = arguments.text("learner")) {
        const auto found = std::ranges::find(options.learners, *name, &transfer::Learner::name);
        if (found == options.learners.end()) {
            throw InputError(fmt::format("--learner: there is no \"{}\". See: scalescout transfer --help", *name));
        }
        options.learners = {found, 1};
    }
    return options;
}

std::vector<transfer::Platform> read_platforms(const Arguments& arguments, std::vector<std::string>& warnings) {
    std::vector<transfer::Platform> platforms;
    for (const auto& path : platform_files(arguments)) {
        platforms.push_back(transfer::read_platform(path, read_layout(arguments), warnings));
    }
    return platforms;
}

Command transfer_command() {
    return {
        .name = "transfer",
        .summary = "Predict run times on a new machine from a few runs on it",
        .operands = {"SOURCE..."},
        .example = "scalescout transfer old-gpu.csv --target new-gpu.csv --key kernel,size",
        .options = with_transfer_options({
            {"target", "FILE", "The times measured on the new machine. Without it, the runs to make there are listed"},
            {"bridge", "FILE", "A third platform that shares runs with the sources and with the target"},
            {"suggest", "N", "List the N runs to make next; with --format csv, those alone"},
            {"format", "FORMAT", "text, json or csv"},
        }),
        .answer = run_transfer_command};
}

}  // namespace scalescout::api
