#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "experiments/strategies/benchmark.hpp"
#include "formats/write.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/process.hpp"
#include "study/alignment.hpp"
#include "synth/corpus/scenario_file.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr double plan_time_limit = 600;
constexpr std::size_t quoted_bytes = 600;

/// Holds the files that a program is given.
class PlanFolder {
public:
    PlanFolder() : path_((std::filesystem::temp_directory_path() / "scalescout-bench-XXXXXX").string()) {
        if (mkdtemp(path_.data()) == nullptr) {
            throw std::system_error(errno, std::generic_category(), "cannot create " + path_);
        }
    }
    PlanFolder(const PlanFolder&) = delete;
    PlanFolder& operator=(const PlanFolder&) = delete;
    ~PlanFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::string write(const char* name, const std::string& content) const {
        auto path = path_ + "/" + name;
        if (!(std::ofstream(path, std::ios::binary) << content << std::flush)) {
            throw std::system_error(errno, std::generic_category(), "cannot write " + path);
        }
        return path;
    }

private:
    std::string path_;
};

class ProgramStrategy : public agent::Strategy {
public:
    ProgramStrategy(std::string name, std::vector<std::string> words, std::string cores_rule)
        : name_(std::move(name)), words_(std::move(words)), cores_rule_(std::move(cores_rule)) {}

    [[nodiscard]] Plan plan(const agent::PlanRequest& request) const override {
        const PlanFolder folder;
        runner::Launch launch{.words = words_, .time_limit = plan_time_limit};
        launch.words.insert(
            launch.words.end(),
            {folder.write("study.toml", synth::to_toml(request.study, cores_rule_)), "--measured",
             folder.write("runs.csv", formats::to_csv(request.measured)), "--rounds-left",
             std::to_string(request.rounds_left), "--seed", std::to_string(request.seed), "--format", "json"});
        const auto reply = runner::capture(std::move(launch));
        if (!reply.exit.ok()) {
            const auto end = reply.errors.find_last_not_of('\n') + 1;
            const auto start = end - std::min(end, quoted_bytes);
            refuse(fmt::format("failed ({}): {}", reply.exit.describe(), reply.errors.substr(start, end - start)));
        }
        return read_plan(reply.output, request.study);
    }

private:
    [[noreturn]] void refuse(std::string_view problem) const {
        throw InputError(fmt::format("the strategy \"{}\" {}", name_, problem));
    }

    [[nodiscard]] Plan read_plan(const std::string& text, const Study& study) const {
        Plan plan;
        try {
            const auto reply = nlohmann::json::parse(text);
            for (const auto& run : reply.at("runs").get_ref<const nlohmann::json::array_t&>()) {
                Point point;
                for (const auto& parameter : study.parameters) {
                    point.push_back(run.at("at").at(parameter).get<double>());
                }
                const auto candidate = find_candidate(study, point);
                if (!candidate) {
                    refuse(fmt::format("asks for ({}) = ({}), which the study does not allow. Keep to its values",
                                       fmt::join(study.parameters, ", "), fmt::join(point, ", ")));
                }
                plan.runs.push_back({.candidate = *candidate});
            }
        } catch (const nlohmann::json::exception& error) {
            const std::string_view cause = error.what();
            refuse(fmt::format(R"(printed no plan ({}). Print JSON as in {{"runs": [{{"at": {{"p": 4}}}}]}})",
                               cause.substr(cause.find("] ") + 2, quoted_bytes)));
        }
        return plan;
    }

    std::string name_;
    std::vector<std::string> words_;
    std::string cores_rule_;
};

}  // namespace

Contestant external(const std::string& name, const std::string& command) {
    const auto words = runner::split_command(command);
    if (words.empty()) {
        throw InputError(fmt::format("the strategy \"{}\" has no command. Write it after the =", name));
    }
    return {
        .name = name,
        .identity = command,
        .strategy =
            [=](const Problem& problem) { return std::make_shared<ProgramStrategy>(name, words, problem.cores_rule); },
        .is_program = true};
}

}  // namespace scalescout::experiments::strategies
