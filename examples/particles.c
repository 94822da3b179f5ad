// The skeleton of a particle code under weak scaling, with two scalability bugs. It writes its own profile.csv.
// Work is stood in for by sleep, so that 16 ranks on a laptop behave as they would on 16 cores.
// With -DNO_TIMERS it times nothing, and computes in place of sleeping, since a profiler sees no sleep.
#include <mpi.h>
#include <stdio.h>
#include <time.h>

#ifdef NO_TIMERS
#define work(region, amount)                                              \
    for (volatile long left = (long)(5e5 * (amount)); left > 0; --left) { \
    }
#define record(region, start) (void)(start)
#define write_profile(rank, ranks)
#else
enum { SETUP, FORCES, PACK, SEND, MOVE, STATISTICS, ALLREDUCE, OUTPUT, REGIONS };
static const char* const names[REGIONS] = {
    "main->setup",      "main->step->forces",     "main->step->migrate->pack", "main->step->migrate->MPI_Sendrecv",
    "main->step->move", "main->step->statistics", "main->step->MPI_Allreduce", "main->output"};
static double seconds[REGIONS];
static double visits[REGIONS];

static void record(int region, double start) {
    seconds[region] += MPI_Wtime() - start;
    visits[region] += 1;
}

static void work(int region, double milliseconds) {
    const double start = MPI_Wtime();
    const long nanoseconds = (long)(1e6 * milliseconds);
    nanosleep(&(struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000}, NULL);
    record(region, start);
}

static void write_profile(int rank, int ranks) {
    double sums[REGIONS];
    double maxima[REGIONS];
    MPI_Reduce(seconds, sums, REGIONS, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
    MPI_Reduce(seconds, maxima, REGIONS, MPI_DOUBLE, MPI_MAX, 0, MPI_COMM_WORLD);
    FILE* file = rank == 0 ? fopen("profile.csv", "w") : NULL;
    if (file != NULL) {
        fputs("region,time (s),max time (s),visits\n", file);
        for (int region = 0; region < REGIONS; ++region) {
            fprintf(file, "%s,%.4g,%.4g,%g\n", names[region], sums[region] / ranks, maxima[region], visits[region]);
        }
        fclose(file);
    }
}
#endif

__attribute__((noinline)) static void pack(void) {
    work(PACK, 4);
}

// The second bug: rank 0 keeps the statistics of all ranks, and the others wait for it.
__attribute__((noinline)) static void statistics(int rank, int ranks) {
    work(STATISTICS, rank == 0 ? 12.0 * ranks : 12);
}

static void migrate(int rank, int ranks) {
    // The first bug: a buffer is packed for every rank, although particles only go to the neighbour.
    for (int other = 0; other < ranks; ++other) {
        pack();
    }
    double leaving = rank;
    const double start = MPI_Wtime();
    MPI_Sendrecv_replace(&leaving, 1, MPI_DOUBLE, (rank + 1) % ranks, 0, (rank + ranks - 1) % ranks, 0, MPI_COMM_WORLD,
                         MPI_STATUS_IGNORE);
    record(SEND, start);
}

static void step(int rank, int ranks) {
    work(FORCES, 400);
    migrate(rank, ranks);
    work(MOVE, 100);
    statistics(rank, ranks);
    double energy = 1;
    const double start = MPI_Wtime();
    MPI_Allreduce(MPI_IN_PLACE, &energy, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    record(ALLREDUCE, start);
}

int main(int argc, char** argv) {
    MPI_Init(&argc, &argv);
    int rank = 0;
    int ranks = 1;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    work(SETUP, 50);
    MPI_Barrier(MPI_COMM_WORLD);
    for (int count = 0; count < 2; ++count) {
        step(rank, ranks);
    }
    work(OUTPUT, 30);
    write_profile(rank, ranks);
    return MPI_Finalize();
}
