#pragma once

#include <scalescout/measurements.hpp>

#include <string>
#include <vector>

namespace scalescout {

/// How the values of a profile's processes and threads become one number.
enum class Scaling {
    /// The mean over all threads of all processes.
    weak,
    /// The mean over the threads that entered the region.
    threaded,
    /// The sum over all threads of all processes.
    strong,
    /// The greatest of all threads: the slowest decides when a region ends.
    max
};

struct ReadOptions {
    /// The columns that are parameters. Empty: decided from the file.
    std::vector<std::string> parameters;
    /// The columns, or the metrics, to keep. Empty: all.
    std::vector<std::string> metrics;
    /// Conditions that a row must meet, as in `p >= 8` or `machine=archer2`.
    std::vector<std::string> where;
    /// '.' or ','; 0 decides from the file.
    char decimal = 0;
    /// The columns whose values are modeled apart. Empty: the text columns.
    std::vector<std::string> categories;
    Scaling scaling = Scaling::weak;
    /// Whether a region of a profile includes the regions that it calls.
    bool inclusive = false;
    /// That it does not, for a table whose values might suggest otherwise.
    bool exclusive = false;
    /// Templates that take values from the lines of logs, as "Total time: {time} s". Each file is then one run.
    std::vector<std::string> extract;
    /// A template that takes parameters from the name of each file, as "p{p}_n{n}.log".
    std::string extract_name;
    /// Takes the values of runs whose exit code was not 0.
    bool keep_failed = false;
    /// Columns that are parameters if the input has them, even where one follows another.
    std::vector<std::string> known_parameters;
    /// Adds the metric `load_balance` to a Cube profile, as naming it in `metrics` does: the mean time of the threads
    /// over the greatest.
    bool load_balance = false;
    /// Of text without a byte order mark, by any name that iconv knows.
    std::string encoding = "UTF-8";
    /// Templates that take progress marks from the lines of logs, as "step {done} of {total} after {time} s".
    std::vector<std::string> progress;
    /// What {done} counts up to, where no line says: a number, or an expression in the parameters.
    std::string progress_total;
};

struct ReadResult {
    Measurements measurements;
    /// What was assumed or passed over, for the user to see.
    std::vector<std::string> warnings;
};

}  // namespace scalescout
