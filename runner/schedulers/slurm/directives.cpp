#include "runner/schedulers/slurm/directives.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <sstream>

#include "base/text.hpp"
#include "runner/runs/record.hpp"
#include "runner/schedulers/slurm/slurm_state.hpp"

namespace scalescout::runner {
namespace {

using NamePair = std::pair<std::string_view, std::string_view>;

constexpr auto short_options = std::to_array<NamePair>({{"-A", "account"},
                                                        {"-a", "array"},
                                                        {"-C", "constraint"},
                                                        {"-c", "cpus-per-task"},
                                                        {"-e", "error"},
                                                        {"-G", "gpus"},
                                                        {"-M", "clusters"},
                                                        {"-m", "distribution"},
                                                        {"-N", "nodes"},
                                                        {"-n", "ntasks"},
                                                        {"-p", "partition"},
                                                        {"-q", "qos"},
                                                        {"-W", "wait"}});

/// Other spellings that sbatch takes.
constexpr auto option_aliases =
    std::to_array<NamePair>({{"cluster", "clusters"}, {"tasks-per-node", "ntasks-per-node"}});

/// A variable SBATCH_X stands for the option --x, apart from these, each of which would overrule the options listed.
constexpr auto irregular_variables = std::to_array<NamePair>({{"timelimit", "time"},
                                                              {"mem-per-node", "mem mem-per-cpu mem-per-gpu"},
                                                              {"mem-per-cpu", "mem mem-per-cpu mem-per-gpu"},
                                                              {"mem-per-gpu", "mem mem-per-cpu mem-per-gpu"},
                                                              {"exclusive", "exclusive oversubscribe"},
                                                              {"requeue", "requeue no-requeue"},
                                                              {"no-requeue", "requeue no-requeue"},
                                                              {"req-switch", "switches"},
                                                              {"wait4switch", "switches"},
                                                              {"cpu-freq-req", "cpu-freq"}});

/// Within a job, these still come from the user or the site.
constexpr std::string_view lasting_variables =
    "SLURM_CONF SLURM_CONF_SERVER SLURM_JWT SLURM_CLUSTERS SLURM_MPI_TYPE SLURM_TIME_FORMAT";

std::string_view looked_up(std::span<const NamePair> table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &NamePair::first);
    return found != table.end() ? found->second : name;
}

bool describes_a_job(std::string_view variable) {
    constexpr std::array prefixes{"SLURM_", "SLURMD_", "SRUN_", "PMI_"};
    // PMIX_MCA_* are settings; the other PMIX_* name a step's server.
    const bool of_pmix = variable.starts_with("PMIX_") && !variable.starts_with("PMIX_MCA_");
    return !is_one_of(variable, lasting_variables) &&
           (of_pmix || std::ranges::any_of(prefixes, [&](const char* prefix) { return variable.starts_with(prefix); }));
}

}  // namespace

Directives::Directives(std::string_view script) {
    constexpr std::string_view mark = "#SBATCH";
    for (const auto line : split_at(script.substr(0, end_of_directives(script)), '\n')) {
        std::istringstream words{std::string(line.starts_with(mark) ? line.substr(mark.size()) : "")};
        for (std::string word; words >> std::quoted(word) && !word.starts_with('#');) {
            const auto name_end = word.starts_with("--") ? std::min(word.find('='), word.size()) : 2;
            if (word.starts_with("--")) {
                options_.emplace_back(looked_up(option_aliases, word.substr(2, name_end - 2)),
                                      word.substr(std::min(name_end + 1, word.size())));
            } else if (word.starts_with('-') && word.size() > 1) {
                options_.emplace_back(looked_up(short_options, word.substr(0, 2)), word.substr(2));
            } else if (!options_.empty() && options_.back().second.empty()) {
                options_.back().second = word;
            }
        }
    }
    for (auto& option : options_) {
        std::erase(option.second, '"');
        std::erase(option.second, '\'');
    }
    std::ranges::reverse(options_);
}

bool Directives::has(std::string_view name) const {
    return std::ranges::count(options_, name, &Labels::value_type::first) > 0;
}

std::string Directives::text(std::string_view name) const {
    const auto found = std::ranges::find(options_, name, &Labels::value_type::first);
    return found != options_.end() ? found->second : "";
}

double Directives::count(std::string_view name) const {
    return whole_text_number(text(name)).value_or(0);
}

double Directives::gpus(double nodes, double tasks) const {
    // A count may have the GPUs' type before it, as in "a100:4".
    const auto typed = [&](std::string_view name) { return has(name) ? gpus_among("gpu:" + text(name)) : 0; };
    return std::max({typed("gpus"), nodes * typed("gpus-per-node"), tasks * typed("gpus-per-task"),
                     nodes * gpus_among(text("gres"))});
}

std::vector<std::string> Directives::harmful_variables() const {
    constexpr std::string_view prefix = "SBATCH_";
    const bool in_job = std::getenv("SLURM_JOB_ID") != nullptr;
    std::vector<std::string> harmful;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string variable(*entry, std::strcspn(*entry, "="));
        auto option = variable.starts_with(prefix) ? lowercase(variable.substr(prefix.size())) : "";
        std::ranges::replace(option, '_', '-');
        const auto overruled = split(looked_up(irregular_variables, option), " ");
        if (is_one_of(variable, "SBATCH_WAIT SBATCH_ARRAY_INX") || (in_job && describes_a_job(variable)) ||
            std::ranges::any_of(overruled, [&](std::string_view name) { return has(name); })) {
            harmful.push_back(variable);
        }
    }
    return harmful;
}

/// sbatch reads these lines itself, with quotes and backslashes but no expansion.
std::string directive(std::string_view option) {
    if (std::ranges::any_of(option, [](unsigned char letter) { return letter < ' '; })) {
        throw InputError(fmt::format("the Slurm option \"{}\" holds a control character. Remove it", option));
    }
    const auto equals = option.find('=');
    if (equals == std::string_view::npos || option.find_first_of(" \"'\\#") == std::string_view::npos) {
        return fmt::format("#SBATCH {}\n", option);
    }
    std::string value;
    for (const char letter : option.substr(equals + 1)) {
        value += letter == '"' || letter == '\\' ? "\\" : "";
        value += letter;
    }
    return fmt::format("#SBATCH {}=\"{}\"\n", option.substr(0, equals), value);
}

std::size_t end_of_directives(std::string_view script) {
    std::size_t offset = 0;
    for (const auto line : split_at(script, '\n')) {
        if (const auto first = line.find_first_not_of(" \t"); first != std::string_view::npos && line[first] != '#') {
            break;
        }
        offset += line.size() + 1;
    }
    return std::min(offset, script.size());
}

}  // namespace scalescout::runner
