#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "experiments/classify/changes.hpp"

namespace scalescout::tuning {

/// All but `rows` keep each group on one side. `rows` shows how much that matters.
enum class SplitKind { random, stratified, clustered, application, rows };
inline constexpr std::array<std::string_view, 5> split_names{"random", "stratified", "clustered", "application",
                                                             "rows"};

/// Indices of changes.
struct Fold {
    std::vector<std::size_t> train;
    std::vector<std::size_t> test;
};

/// Folds that test each change once: `count` of them at most, or one per application. Throws InputError if a fold
/// would have nothing to train on.
[[nodiscard]] std::vector<Fold> make_folds(const Changes& changes, SplitKind kind, std::size_t count, Random random);

/// Holds out a quarter of the groups among `rows`. With a single group, both sides have all rows.
[[nodiscard]] Fold hold_out(const Changes& changes, const std::vector<std::size_t>& rows, Random random);

}  // namespace scalescout::tuning
