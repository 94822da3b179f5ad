#include "runner/schedulers/slurm/cluster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "base/text.hpp"
#include "base/units.hpp"
#include "runner/runs/record.hpp"
#include "runner/schedulers/slurm/slurm_state.hpp"

namespace scalescout::runner {
namespace {

constexpr double optional_patience_seconds = 20;
/// Accounts lag behind a step's end, mostly by far less than this.
constexpr int tries_for_accounts = 20;
constexpr double pause_for_accounts_seconds = 0.5;
constexpr double usual_sampling_seconds = 30;

/// Up to Slurm 25.11, sinfo's OverSubscribe is EXCLUSIVE for such a partition. From 26.05 on it is NO, as for most
/// others, and scontrol has Exclusive=NODE or TOPO.
std::optional<bool> gives_whole_nodes(std::string_view name, std::string_view oversubscribe, std::string_view details) {
    if (oversubscribe != "NO") {
        return oversubscribe == "EXCLUSIVE";
    }
    for (const auto line : split_at(details, '\n')) {
        if (field_of(line, "PartitionName=") == name) {
            return is_one_of(field_of(line, "Exclusive="), "NODE TOPO");
        }
    }
    return std::nullopt;
}

/// Of a frequency such as "30" or "energy=10,task=5".
std::optional<double> task_interval(std::string_view frequency) {
    for (const auto item : split(frequency, ",")) {
        if (const auto seconds = whole_text_number(item.substr(item.starts_with("task=") ? 5 : 0))) {
            return seconds;
        }
    }
    return std::nullopt;
}

}  // namespace

std::string complaint(const Exit& exit, std::string errors) {
    errors.erase(errors.find_last_not_of(" \n") + 1);
    std::ranges::replace(errors, '\n', ' ');
    return errors.empty() ? exit.describe() : errors;
}

std::string ask_slurm(std::vector<std::string> words, double patience) {
    // These variables of the user's would hide jobs.
    const auto reply = capture(
        {.words = std::move(words),
         .environment = {{"SLURM_TIME_FORMAT", "%s"}},
         .unset = {"SQUEUE_ACCOUNT", "SQUEUE_LICENSES", "SQUEUE_PARTITION", "SQUEUE_QOS", "SCANCEL_ACCOUNT",
                   "SCANCEL_INTERACTIVE", "SCANCEL_PARTITION", "SCANCEL_QOS", "SCANCEL_STATE", "SINFO_PARTITION"},
         .time_limit = patience});
    if (!reply.exit.ok()) {
        throw std::runtime_error(complaint(reply.exit, reply.errors));
    }
    return reply.output;
}

std::string try_asking(std::vector<std::string> words) {
    try {
        return ask_slurm(std::move(words), optional_patience_seconds);
    } catch (const std::runtime_error&) {
        return {};
    }
}

Partition Cluster::partition(std::string_view names) {
    if (!partitions_) {
        partitions_.emplace();
        const auto listing = try_asking({"sinfo", "--noheader", "--all", "--format=%P|%l|%c|%h|%G"});
        const auto details = try_asking({"scontrol", "--all", "--oneliner", "show", "partition"});
        for (const auto line : split_at(listing, '\n')) {
            if (const auto fields = split_at(line, '|'); fields.size() >= 4) {
                const auto star = fields[0].find('*');
                const Partition listed{
                    .longest_seconds = parse_clock(fields[1]).value_or(INFINITY),
                    .cpus_per_node = std::strtod(std::string(fields[2]).c_str(), nullptr),
                    .gpus_per_node = fields.size() > 4 ? gpus_among(fields[4]) : 0,
                    .gives_whole_nodes = gives_whole_nodes(fields[0].substr(0, star), fields[3], details)};
                partitions_->emplace(fields[0].substr(0, star), listed);
                if (star != std::string_view::npos) {
                    partitions_->emplace("", listed);
                }
            }
        }
    }
    std::optional<Partition> longest;
    for (const auto name : names.empty() ? std::vector{names} : split(names, ",")) {
        const auto found = partitions_->find(name);
        const auto own = found != partitions_->end() ? found->second : Partition{};
        longest = longest && longest->longest_seconds >= own.longest_seconds ? longest : own;
    }
    return longest.value_or(Partition{});
}

std::string Cluster::setting(std::string_view name) {
    if (!configuration_) {
        configuration_ = try_asking({"scontrol", "show", "config"});
    }
    for (const auto line : split_at(*configuration_, '\n')) {
        if (const auto equals = line.find('=');
            equals != std::string_view::npos && trim(line.substr(0, equals)) == name) {
            return std::string(trim(line.substr(equals + 1)));
        }
    }
    return {};
}

std::optional<bool> Cluster::keeps_accounts() {
    const auto storage = setting("AccountingStorageType");
    const auto is_on = [](const std::string& plugin) { return !plugin.ends_with("/none") && plugin != "(null)"; };
    return storage.empty() ? std::nullopt : std::optional{is_on(storage) && is_on(setting("JobAcctGatherType"))};
}

bool Cluster::counts_page_cache() {
    const auto version = setting("SLURM_VERSION");
    return setting("JobAcctGatherType").ends_with("/cgroup") && version >= "23.11" &&
           !setting("CgroupPlugin").ends_with("/v1") &&
           lowercase(setting("JobAcctGatherParams")).find("no_file_cache") == std::string::npos;
}

Usage Cluster::usage_of_steps(const std::string& job, const Outcome& outcome, const std::string& frequency) {
    if (!keeps_accounts().value_or(false)) {
        return {};
    }
    const double sampling = task_interval(frequency).value_or(
        task_interval(setting("JobAcctGatherFrequency")).value_or(usual_sampling_seconds));
    for (int tries = 0; tries < tries_for_accounts; ++tries) {
        const auto listing = try_asking({"sacct", "--noheader", "--parsable2", "--noconvert", "--jobs=" + job,
                                         "--format=" + std::string(step_fields)});
        const auto usage = parse_step_usage(listing, outcome, sampling);
        if (usage && counts_page_cache()) {
            return {.cpu_seconds = usage->cpu_seconds};
        }
        if (usage || listing.empty()) {
            return usage.value_or(Usage{});
        }
        sleep_seconds(pause_for_accounts_seconds);
    }
    return {};
}

}  // namespace scalescout::runner
