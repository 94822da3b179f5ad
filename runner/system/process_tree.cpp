#include "runner/system/process_tree.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "runner/system/clock.hpp"
#include "runner/system/process_handle.hpp"

namespace scalescout::runner {
namespace {

constexpr double polite_seconds = 2;
/// A process that hangs in the kernel ignores even SIGKILL.
constexpr double patient_seconds = 10;

/// An id is given out again once its process is gone, but never with the same start time.
using ProcessIdentity = std::pair<int, std::uint64_t>;

struct ListedProcess {
    int id = 0;
    char state = 0;
    int parent = 0;
    int session = 0;
    /// Clock ticks since boot.
    std::uint64_t start = 0;
    /// Of the children that it has waited for. No process gets far without some.
    std::uint64_t page_faults_of_children = 0;

    [[nodiscard]] ProcessIdentity identity() const { return {id, start}; }
};

/// Empty also for the ids up to 1, which to `kill` mean init, a group or everyone.
std::optional<ListedProcess> find_process(int id) {
    std::string line;
    if (id <= 1 || !std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), line, '\0')) {
        return std::nullopt;
    }
    // The name in parentheses is field 2 of proc(5), and may itself hold any character.
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    ListedProcess process{id};
    std::string unused;
    fields >> process.state >> process.parent >> unused >> process.session;
    for (int field = 7; field < 22; ++field) {
        field == 11 ? fields >> process.page_faults_of_children : fields >> unused;
    }
    return fields >> process.start ? std::optional{process} : std::nullopt;
}

std::vector<ListedProcess> processes_since(std::uint64_t start) {
    std::vector<ListedProcess> processes;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
         entry.increment(error)) {
        const auto name = entry->path().filename().string();
        const bool is_id = name.find_first_not_of("0123456789") == std::string::npos;
        if (const auto process = is_id ? find_process(std::stoi(name)) : std::nullopt;
            process && process->start >= start) {
            processes.push_back(*process);
        }
    }
    return processes;
}

/// Launchers such as mpirun give their children groups or sessions of their own, so one signal to a group is not
/// enough. `known` keeps the members whose parents end before they do.
std::vector<ListedProcess> living_members(const ListedProcess& leader, bool orphans, std::set<ProcessIdentity>& known) {
    auto others = processes_since(leader.start);
    // What a job script started before it became this process shares our session, which the leader's kin never do.
    std::erase_if(others, [own = getsid(0)](const ListedProcess& process) { return process.session == own; });
    std::vector<ListedProcess> members;
    const auto belongs = [&](const ListedProcess& process) {
        return known.contains(process.identity()) || (orphans && process.parent == leader.parent) ||
               std::ranges::any_of(members, [&](const ListedProcess& member) {
                   return process.parent == member.id || process.session == member.session;
               });
    };
    for (bool grew = true; grew;) {
        const auto found = std::ranges::partition(others, std::not_fn(belongs));
        grew = !found.empty();
        for (const auto& process : found) {
            members.push_back(process);
            known.insert(process.identity());
        }
        others.erase(found.begin(), found.end());
    }
    std::erase_if(members, [](const ListedProcess& process) { return process.state == 'Z'; });
    return members;
}

void signal_process(const ListedProcess& process, int signal) {
    // The handle is taken before the check, so it names the very process that was checked.
    const auto handle = open_process(process.id);
    if (const auto now = find_process(process.id); !now || now->identity() != process.identity()) {
        return;
    }
    if (handle) {
        send_signal(handle, signal);
    } else {
        kill(process.id, signal);
    }
}

/// False if /proc is absent, or shows the ids of another namespace.
bool proc_is_ours() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self", error) == std::to_string(getpid());
}

}  // namespace

bool had_children(int id) {
    const auto process = proc_is_ours() ? find_process(id) : std::nullopt;
    return !process || process->page_faults_of_children > 0;
}

std::vector<int> adopted_from(int leader_id) {
    std::vector<int> ids;
    const auto leader = proc_is_ours() ? find_process(leader_id) : std::nullopt;
    for (const auto& process : leader ? processes_since(leader->start) : std::vector<ListedProcess>{}) {
        if (process.session == leader_id && process.id != leader_id && process.parent == getpid()) {
            ids.push_back(process.id);
        }
    }
    return ids;
}

bool end_process_tree(int leader_id, bool orphans, double grace_seconds) {
    if (siginfo_t info{}; leader_id <= 1 || waitid(P_PID, leader_id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
                          getsid(leader_id) != leader_id) {
        return false;
    }
    const auto leader = proc_is_ours() ? find_process(leader_id) : std::nullopt;
    if (!leader) {
        killpg(leader_id, SIGKILL);
        return false;
    }
    std::set<ProcessIdentity> known{leader->identity()};
    std::set<ProcessIdentity> asked;
    const double start = steady_seconds() + grace_seconds;
    while (steady_seconds() - start < patient_seconds) {
        const auto living = living_members(*leader, orphans, known);
        if (living.empty()) {
            break;
        }
        for (const auto& process : living) {
            if (steady_seconds() - start > polite_seconds) {
                signal_process(process, SIGKILL);
            } else if (steady_seconds() >= start && asked.insert(process.identity()).second) {
                signal_process(process, SIGTERM);
            }
        }
        sleep_seconds(0.02);
    }
    return !asked.empty();
}

}  // namespace scalescout::runner
