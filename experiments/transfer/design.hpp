#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "experiments/transfer/platform.hpp"

namespace scalescout::transfer {

using Rows = std::vector<Eigen::Index>;

/// The runs that every source has, as the learners see them.
struct Design {
    std::vector<std::vector<std::string>> keys;
    /// The sources' mean log time. What is learned is the target's log time less this.
    Eigen::VectorXd baseline;
    /// One row per run, scaled so that unlike runs lie about 1 apart.
    Eigen::MatrixXd features;
    /// Each source's log time less the baseline, scaled so that products of rows are covariances between platforms.
    Eigen::MatrixXd contrasts;
    /// Both are numbered from 0.
    std::vector<std::size_t> groups;
    std::vector<std::size_t> applications;
    std::vector<std::string> application_names;
};

/// Runs of a design, and the target's log time less the baseline for each.
struct Examples {
    Rows rows;
    Eigen::VectorXd log_ratios;
};

/// Each platform cut down to the runs that all have, in one order. Throws InputError if there are none.
[[nodiscard]] std::vector<Platform> on_common_runs(std::span<const Platform> sources,
                                                   std::vector<std::string>& warnings);

/// Missing and constant features are named in `warnings`.
[[nodiscard]] Design make_design(std::span<const Platform> sources, std::vector<std::string>& warnings);

/// What is known of runs that were never made anywhere: the given features, and no time.
[[nodiscard]] Design design_without_times(const Platform& platform);

/// For each of `keys`, its position in `among`, or -1.
[[nodiscard]] Rows positions_in(const std::vector<std::vector<std::string>>& among,
                                const std::vector<std::vector<std::string>>& keys);

}  // namespace scalescout::transfer
