#include "synth/corpus/ranks.hpp"

#include <omp.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <optional>
#include <utility>

#include "synth/corpus/interruption.hpp"

#ifdef SCALESCOUT_HAS_MPI
#include <mpi.h>
#endif

#include "base/parallel.hpp"

namespace scalescout {
namespace {

constexpr const char* how_to_run_alone = "To run alone, as in one shell of `srun --pty`, set SCALESCOUT_MPI=off";

/// The value of the first of these variables that is set.
std::optional<long> number_in_environment(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (const char* value = std::getenv(name)) {
            return std::strtol(value, nullptr, 10);
        }
    }
    return std::nullopt;
}

/// `possible`: PMIx and PALS tell a process its rank, but only MPI knows whether there are others.
enum class Peers { none, possible, certain };

/// A batch script's own environment sets none of these variables.
Peers launched_peers() {
    if (const char* choice = std::getenv("SCALESCOUT_MPI"); choice != nullptr && std::string_view(choice) == "off") {
        return Peers::none;
    }
    if (const auto size = number_in_environment({"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"})) {
        return *size > 1 ? Peers::certain : Peers::none;
    }
    const auto rank = number_in_environment({"PALS_RANKID", "PMIX_RANK"});
    if (rank > 0 || number_in_environment({"PALS_LOCAL_SIZE"}) > 1) {
        return Peers::certain;
    }
    return rank ? Peers::possible : Peers::none;
}

struct Produced {
    std::string bytes;
    std::atomic<bool> ready = false;
};

}  // namespace

void Ranks::map_in_order(std::size_t items, std::size_t items_per_thread,
                         const std::function<std::string(std::size_t)>& produce,
                         const std::function<void(std::size_t, std::string_view)>& consume,
                         const std::function<void(std::size_t)>& progress) const {
    const auto ranks = static_cast<std::size_t>(count_);
    const auto rank = static_cast<std::size_t>(rank_);
    const std::size_t wave = items_per_thread * static_cast<std::size_t>(threads_);
    const InterruptionWatch interruption;
    for (std::size_t first = 0; first < items; first += wave) {
        const std::size_t size = std::min(wave, items - first);
        std::vector<Produced> own((size + ranks - 1 - rank) / ranks);
        std::size_t next = 0;
        const auto consume_ready = [&] {
            for (; next < size && (next % ranks != 0 || own[next / ranks].ready); ++next) {
                const auto owner = static_cast<int>(next % ranks);
                consume(first + next, owner == 0 ? std::exchange(own[next / ranks].bytes, {}) : receive_from(owner));
            }
            progress(first + next);
        };
        analysis::for_each_index(own.size(), [&](std::size_t index) {
            interruption.check();
            own[index].bytes = produce(first + (index * ranks) + rank);
            own[index].ready = true;
            // A lone process has nobody to wait for, so it writes while its other threads work.
            if (ranks == 1 && omp_get_thread_num() == 0) {
                consume_ready();
            }
        });
        if (is_root()) {
            consume_ready();
        } else {
            std::ranges::for_each(own, [this](const Produced& item) { send_to_root(item.bytes); });
        }
    }
}

#ifdef SCALESCOUT_HAS_MPI

void Ranks::run(const std::function<void(const Ranks&)>& work) {
    Ranks ranks;
    ranks.threads_ = omp_get_max_threads();
    const Peers peers = launched_peers();
    if (peers == Peers::none) {
        work(ranks);
        return;
    }
    // In a shell of a job step, MPI may wait for ever for the other tasks, or end the process. So this comes first.
    if (std::getenv("SLURM_PTY_PORT") != nullptr && !number_in_environment({"OMPI_COMM_WORLD_SIZE"})) {
        std::fprintf(stderr, "waiting for the launcher's other processes. %s\n", how_to_run_alone);
    }
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &ranks.rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks.count_);
    MPI_Allreduce(MPI_IN_PLACE, &ranks.threads_, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    try {
        if (ranks.count_ == 1 && peers == Peers::certain) {
            throw InputError(
                std::string(
                    "the launcher started several processes, but MPI does not connect them. Use the mpirun of the MPI "
                    "that scalescout was built with, or `srun --mpi=pmix`. ") +
                how_to_run_alone);
        }
        work(ranks);
    } catch (const std::exception& error) {
        // The others may be waiting for this rank, so it cannot simply return.
        std::fprintf(stderr, "error: %s\n", error.what());
        MPI_Abort(MPI_COMM_WORLD, dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1);
    }
    MPI_Finalize();
}

std::string Ranks::broadcast(std::string bytes) const {
    if (count_ > 1) {
        std::uint64_t size = bytes.size();
        MPI_Bcast(&size, 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
        bytes.resize(size);
        MPI_Bcast(bytes.data(), static_cast<int>(size), MPI_BYTE, 0, MPI_COMM_WORLD);
    }
    return bytes;
}

void Ranks::send_to_root(const std::string& bytes) const {
    MPI_Send(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, 0, 0, MPI_COMM_WORLD);
}

std::string Ranks::receive_from(int rank) const {
    MPI_Status status;
    MPI_Probe(rank, 0, MPI_COMM_WORLD, &status);
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    MPI_Recv(bytes.data(), size, MPI_BYTE, rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return bytes;
}

#else

void Ranks::run(const std::function<void(const Ranks&)>& work) {
    if (launched_peers() == Peers::certain) {
        throw InputError(std::string("this build of scalescout has no MPI. Build again where MPI is found. ") +
                         how_to_run_alone);
    }
    Ranks ranks;
    ranks.threads_ = omp_get_max_threads();
    work(ranks);
}

std::string Ranks::broadcast(std::string bytes) const {
    return bytes;
}

void Ranks::send_to_root(const std::string& /*bytes*/) const {
    throw std::logic_error("there is no other rank");
}

std::string Ranks::receive_from(int /*rank*/) const {
    throw std::logic_error("there is no other rank");
}

#endif

}  // namespace scalescout
