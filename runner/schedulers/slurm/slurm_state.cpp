#include "runner/schedulers/slurm/slurm_state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "base/text.hpp"
#include "base/units.hpp"
#include "runner/runs/record.hpp"

namespace scalescout::runner {
namespace {

struct FinalState {
    std::string_view name;
    Status status;
    bool blameless;
    bool certain;
    std::string_view reason;
};

constexpr std::array<FinalState, 11> final_states{{
    {"TIMEOUT", Status::timeout, false, true, "Slurm ended the job at its time limit"},
    {"OUT_OF_MEMORY", Status::failed, false, true, "out of memory"},
    {"FAILED", Status::failed, false, false, "the job script failed; see job.out"},
    {"COMPLETED", Status::failed, false, false, "the job ended but left no outcome; see job.out"},
    {"CANCELLED", Status::failed, true, true, "cancelled"},
    {"PREEMPTED", Status::failed, true, false, "preempted"},
    {"NODE_FAIL", Status::failed, true, false, "a node failed"},
    {"BOOT_FAIL", Status::failed, true, false, "a node did not boot"},
    {"LAUNCH_FAILED", Status::failed, true, false, "the job could not be launched"},
    {"DEADLINE", Status::failed, true, true, "the job missed its deadline"},
    {"GONE", Status::failed, true, false, "the job is gone from the queue and left no outcome"},
}};

/// A reason for waiting that holds all of `parts` lasts until the job is changed. The first that fits counts.
struct LastingReason {
    std::string_view parts;
    std::string_view remedy;
};

constexpr std::string_view shorter = "Set `time_limit` in [run] to what is allowed, or choose another partition or qos";
constexpr std::string_view other_size =
    "Keep the study to the sizes that are allowed, or choose another partition or qos";
constexpr std::string_view other_account = "Check `account`, `qos` and `partition` in [slurm]";
constexpr auto lasting_reasons =
    std::to_array<LastingReason>({{"PartitionTimeLimit", shorter},
                                  {"MaxWallDurationPerJob", shorter},
                                  {"Max MinutesPerJob", shorter},
                                  {"PartitionNodeLimit", other_size},
                                  {"PartitionConfig", other_size},
                                  {"Max PerJob", other_size},
                                  {"Max PerNode", other_size},
                                  {"QOSMin", other_size},
                                  {"MaxMemPerLimit", "Ask for less `memory` in [slurm]"},
                                  {"BadConstraints", "No node has what the job asks for. Check `options` in [slurm]"},
                                  {"DependencyNeverSatisfied", "Remove the dependency from the job's options"},
                                  {"InvalidAccount", other_account},
                                  {"InvalidQOS", other_account},
                                  {"AccountNotAllowed", other_account},
                                  {"QOSNotAllowed", other_account}});

std::optional<JobEnd> hopeless_end(const SlurmJob& job) {
    const auto* lasting = std::ranges::find_if(lasting_reasons, [&](const LastingReason& known) {
        return std::ranges::all_of(split(known.parts, " "),
                                   [&](auto part) { return job.reason.find(part) != std::string::npos; });
    });
    if (lasting == lasting_reasons.end()) {
        return std::nullopt;
    }
    // Slurm names some of these reasons in passing, as while it checks a new job.
    return JobEnd{
        .outcome = {Status::failed, fmt::format("the job can never start ({}). {}", job.reason, lasting->remedy)},
        .certain = false,
        .hopeless = true};
}

struct AccountedStep {
    double start = 0;
    double end = 0;
    Usage usage;
};

std::optional<double> memory_in(std::string_view resources) {
    for (const auto item : split(resources, ",")) {
        if (item.starts_with("mem=")) {
            return parse_in(item.substr(4), "B");
        }
    }
    return std::nullopt;
}

bool is_job_id(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::vector<SlurmJob> parse_jobs(std::string_view listing) {
    std::vector<SlurmJob> jobs;
    for (const auto line : split_at(listing, '\n')) {
        const auto fields = split_at(line, '|');
        if (fields.size() >= 4 && is_job_id(fields[0])) {
            // sacct writes "CANCELLED by 1000", and marks a shortened state with "+".
            jobs.push_back({.id = std::string(fields[0]),
                            .state = std::string(fields[1].substr(0, fields[1].find_first_of(" +"))),
                            .seconds = parse_clock(fields[2]),
                            .name = std::string(fields[3]),
                            .reason = std::string(fields.size() > 4 && fields[4] != "None" ? fields[4] : "")});
        }
    }
    return jobs;
}

std::string parse_job_id(std::string_view reply) {
    std::string id;
    for (const auto line : split_at(reply, '\n')) {
        if (const auto first = line.substr(0, line.find(';')); is_job_id(first)) {
            id = first;
        }
    }
    return id;
}

std::optional<JobEnd> end_of(const SlurmJob& job) {
    const auto* state = std::ranges::find(final_states, job.state, &FinalState::name);
    if (state == final_states.end()) {
        return job.state == "PENDING" ? hopeless_end(job) : std::nullopt;
    }
    return JobEnd{.outcome = {.status = state->status,
                              .reason = std::string(state->blameless ? interrupted : "").append(state->reason),
                              .seconds = job.seconds.value_or(0)},
                  .certain = state->certain};
}

std::optional<Usage> parse_step_usage(std::string_view listing, const Outcome& outcome, double sampling_seconds) {
    const double first_second = std::floor(outcome.began);
    const double last_second = std::floor(outcome.began + outcome.elapsed.value_or(0));
    std::vector<AccountedStep> steps;
    for (const auto line : split_at(listing, '\n')) {
        auto fields = split_at(line, '|');
        fields.resize(6);
        const auto dot = fields[0].find('.');
        const auto start = whole_text_number(fields[1]);
        const auto end = whole_text_number(fields[2]);
        // The job's own line ends last, so until it has, steps may be missing.
        if (is_job_id(fields[0].substr(0, dot)) && !end) {
            return std::nullopt;
        }
        if (dot != std::string_view::npos && is_job_id(fields[0].substr(dot + 1)) && start >= first_second &&
            start <= last_second) {
            steps.push_back({*start,
                             end.value_or(*start),
                             {parse_in(fields[4], "B"), memory_in(fields[5]), parse_clock(fields[3])}});
        }
    }
    Usage all{0, 0, 0};
    const auto merge = [](std::optional<double>& into, std::optional<double> part, const auto& combine) {
        into = into && part ? std::optional<double>{combine(*into, *part)} : std::nullopt;
    };
    double longest = 0;
    for (const auto& step : steps) {
        std::optional<double> at_once = 0;
        for (const auto& other : steps) {
            if (&other == &step || (other.start <= step.start && step.start < other.end)) {
                merge(at_once, other.usage.total_bytes, std::plus{});
            }
        }
        merge(all.total_bytes, at_once, std::ranges::max);
        merge(all.peak_bytes, step.usage.peak_bytes, std::ranges::max);
        merge(all.cpu_seconds, step.usage.cpu_seconds, std::plus{});
        longest = std::max(longest, step.end - step.start);
    }
    const bool sampled = sampling_seconds > 0 && longest >= 2 * sampling_seconds && all.peak_bytes > 0;
    return steps.empty() ? Usage{} : sampled ? all : Usage{.cpu_seconds = all.cpu_seconds};
}

double gpus_among(std::string_view resources) {
    double sum = 0;
    for (const auto item : split(resources, ",")) {
        const auto parts = split(item.substr(0, item.find('(')), ":/=");
        if (std::ranges::count(parts, "gpu") > 0) {
            sum += whole_text_number(parts.back()).value_or(1);
        }
    }
    return sum;
}

std::string_view field_of(std::string_view description, std::string_view key) {
    const auto words = split(description, " \n");
    const auto found = std::ranges::find_if(words, [&](std::string_view word) { return word.starts_with(key); });
    return found != words.end() ? found->substr(key.size()) : "";
}

double sum_of_counts(std::string_view list) {
    double sum = 0;
    for (const auto item : split(list, ",")) {
        const auto parts = split(item, "(x)");
        const auto number = [&](std::size_t part) {
            return part < parts.size() ? whole_text_number(parts[part]).value_or(0) : 1;
        };
        sum += number(0) * number(1);
    }
    return sum;
}

}  // namespace scalescout::runner
