#include "synth/corpus/ranks.hpp"

#include <omp.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <utility>

#include "synth/corpus/interruption.hpp"

#ifdef SCALESCOUT_HAS_MPI
#include <mpi.h>
#endif

#include "modeler/numeric/parallel.hpp"

namespace scalescout {
namespace {

/// How many processes the launcher says it started. A batch script's own environment sets none of these.
long launched_processes() {
    for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
        if (const char* value = std::getenv(name)) {
            return std::strtol(value, nullptr, 10);
        }
    }
    return 1;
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
    const long launched = launched_processes();
    if (launched <= 1) {
        work(ranks);
        return;
    }
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &ranks.rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks.count_);
    MPI_Allreduce(MPI_IN_PLACE, &ranks.threads_, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    try {
        if (ranks.count_ == 1) {
            throw InputError(
                "the launcher started several processes, but MPI does not connect them. Use the mpirun of the MPI "
                "that scalescout was built with, or `srun --mpi=pmix`");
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
    if (launched_processes() > 1) {
        throw InputError("this build of scalescout has no MPI. Start one process, or build again where MPI is found");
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
