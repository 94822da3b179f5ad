#include <fmt/format.h>
#include <scalescout/error.hpp>

#include "api/studies/commands.hpp"
#include "formats/files/atomic_file.hpp"
#include "runner/system/command_line.hpp"

namespace scalescout::api {
namespace {

constexpr std::string_view first_study =
    R"toml(# A scalescout study. As it stands it times `sort`; put your own program in its place.
#   scalescout run study.toml --dry-run    shows what would start
#   scalescout run study.toml              plans, runs and refits until it is done

# constraints = ["n % p == 0"]       # which combinations may be run
# metric = "memory"                  # what to plan for; by default, the time

[parameters]                         # the values that may be run: five or more for each
n = [50_000, 100_000, 200_000, 300_000, 400_000, 600_000, 800_000, 1_000_000]
# p = [1, 2, 4, 8, 16]
# m = { min = 1000, max = 1e6 }      # a range: the planner picks the values
# algorithm = ["quick", "merge"]     # text: each variant gets a model of its own

[target]                             # the point to predict
n = 4_000_000
# p = 64

[budget]
total = 3                            # core-seconds; also "250 core-hours" or "20 node-hours"
max_repetitions = 5                  # of one point
# cores = "p"                        # a run costs cores * seconds; a job, all the CPUs that it is given
# expected = "1e-6 * n"              # a rough guess of a run's seconds
# max_runs = 40

# [linked.p]                         # values that go with each value of p
# px = [1, 2, 2, 4, 4]

# [derived]                          # values that follow from others
# py = "p / px"

[run]
# No shell reads a command, and {n} is always one argument. Each run has a folder of its own;
# ./app means the one beside this file.
command = "sort --parallel=1 --output=/dev/null numbers"
# command = "mpirun -n {p} ./app --size {n}"
before = "shuf --input-range=1-{n} --output=numbers"    # before each run; charged, but not measured
after = "rm numbers"
time_limit = "1 min"
# setup = ["make app"]               # once, in this file's folder
# warmup = 1                         # unmeasured executions before the measured one
# check = "./validate result.dat"    # the run fails if this does

[run.environment]
LC_ALL = "C"
# OMP_NUM_THREADS = "{p}"

# [run.files]                        # written into each run's folder, with {n} and the like filled in
# "input.cfg" = "input.cfg.template"

# [measure]                          # by default: wall time, memory and CPU time
# expect = 'converged'               # the run fails unless a line of its output matches
# reject = 'nan|diverged'            # ... or if one does
# file = "scorep-*/profile.cubex"    # measure from a file in any format that `fit` reads

# [[measure.output]]                 # ... or from the output: the last group is the value
# pattern = '(\w+) took (\S+) s'
# region = "{1}"
# unit = "s"

# [progress]                         # with this table, large runs are stopped early
# extract = 'step {done} of {total}' # a line of the output; or '{percent}%', or '{done}' with total = "n"
# from = "solver.log"                # a file to follow, in place of the output

# [slurm]                            # with this table, runs are batch jobs
# partition = "standard"
# account = "my-project"
# tasks = "p"
# nodes = "ceil(p / 128)"
# options = ["--exclusive"]
# template = "job.sh"                # your own script, with a line {execute}
)toml";

Result write_first_study(const Arguments& arguments) {
    const std::filesystem::path path = arguments.operands.empty() ? "study.toml" : arguments.operands[0];
    if (std::filesystem::exists(path) && !std::filesystem::is_other(path)) {
        throw InputError(fmt::format("{} exists already. Name another file, or remove it first", path.string()));
    }
    formats::write_file(path, first_study);
    if (std::filesystem::is_other(path)) {
        return {};
    }
    const auto name = runner::shell_text(std::vector<std::string>{path});
    return {
        {.sections = {{.notes = {fmt::format("Wrote {0}. Edit it, or try it as it is: scalescout run {0}", name)}}}}};
}

}  // namespace

Command init_command() {
    return {.name = "init",
            .summary = "Write a commented study file to start from",
            .operands = {"[STUDY]"},
            .example = "scalescout init study.toml",
            .answer = write_first_study};
}

}  // namespace scalescout::api
