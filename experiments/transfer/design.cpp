#include "experiments/transfer/design.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/text.hpp"
#include "experiments/learners/learner.hpp"
#include "experiments/statistics.hpp"

namespace scalescout::transfer {
namespace {

/// A text column with more values than this names runs rather than kinds of run.
constexpr std::size_t most_categories = 64;

/// Columns by name, each summed over the sources that have it.
using ColumnSums = std::map<std::pair<std::string, std::string>, Eigen::VectorXd>;

Eigen::VectorXd as_vector(const std::vector<double>& values) {
    return Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values));
}

Eigen::MatrixXd standardised(const Eigen::MatrixXd& columns) {
    return learners::Standardiser(columns)(columns);
}

/// Counters span many decades, and many are 0 for some kernels: asinh is a logarithm that can pass through 0.
Eigen::VectorXd on_log_scale(const std::vector<double>& values) {
    std::vector<double> sizes;
    for (const double value : values) {
        if (std::abs(value) > 0) {
            sizes.push_back(std::abs(value));
        }
    }
    const bool is_positive = std::ranges::none_of(values, [](double value) { return value <= 0; });
    const double small = experiments::quantile_of(std::move(sizes), 0.1);
    return as_vector(values).unaryExpr(
        [&](double value) { return is_positive ? std::log(value) : std::asinh(value / small); });
}

void add_column(ColumnSums& sums, const std::string& name, const std::string& category, const Eigen::VectorXd& values) {
    sums.try_emplace({name, category}, Eigen::VectorXd::Zero(values.size())).first->second += standardised(values);
}

/// Adds the feature as far as it is of use, and returns what is wrong with it, if anything.
std::string_view add_feature(ColumnSums& sums, const Feature& feature) {
    const std::set<std::string> categories(feature.texts.begin(), feature.texts.end());
    auto known = feature.numbers;
    const auto missing = std::erase_if(known, [](double value) { return std::isnan(value); });
    if (missing > known.size()) {
        return "are missing for most runs and were left out";
    }
    if (categories.size() < 2 && std::ranges::adjacent_find(known, std::not_equal_to{}) == known.end()) {
        return "are constant and were left out";
    }
    if (categories.size() > most_categories) {
        return "hold too many different texts to be categories and were left out";
    }
    for (const auto& category : categories) {
        Eigen::VectorXd is_in(feature.texts.size());
        std::ranges::transform(feature.texts, is_in.begin(), [&](const auto& text) { return text == category; });
        add_column(sums, feature.name, category, is_in);
    }
    if (!known.empty()) {
        add_column(sums, feature.name, "", on_log_scale(feature.numbers));
    }
    return missing > 0 ? "are missing for some runs, which get the column's typical value" : "";
}

ColumnSums sum_features(std::span<const Platform> sources, std::vector<std::string>& warnings) {
    std::set<std::string> all_names;
    for (const auto& source : sources) {
        for (const auto& feature : source.features) {
            all_names.insert(feature.name);
        }
    }
    ColumnSums sums;
    for (const auto& source : sources) {
        std::map<std::string_view, std::vector<std::string>> faults;
        auto absent = all_names;
        for (const auto& feature : source.features) {
            absent.erase(feature.name);
            faults[add_feature(sums, feature)].push_back(feature.name);
        }
        faults["of other sources are absent here, and come from those alone"].assign(absent.begin(), absent.end());
        for (const auto& [fault, names] : faults) {
            if (!fault.empty() && !names.empty()) {
                warnings.push_back(
                    fmt::format("{}: {} column(s) {}: {}", source.name, names.size(), fault, name_list(names)));
            }
        }
    }
    return sums;
}

/// Scales a block of columns to a total variance of 1, so that each kind of evidence counts the same in a distance.
Eigen::MatrixXd with_unit_variance(Eigen::MatrixXd block) {
    block.rowwise() -= block.colwise().mean().eval();
    const double spread = std::sqrt(block.squaredNorm() / static_cast<double>(block.rows()));
    return block * (spread > 1e-9 ? 1 / spread : 0);
}

Eigen::MatrixXd feature_block(const ColumnSums& sums, const Eigen::VectorXd& baseline) {
    Eigen::MatrixXd block(baseline.size(), sums.size() + 1);
    Eigen::Index column = 0;
    block.col(column++) = baseline;
    for (const auto& [name, values] : sums) {
        block.col(column++) = values;
    }
    return with_unit_variance(standardised(block));
}

/// Numbers each label by its first appearance, which is also the order of `names`.
std::vector<std::size_t> numbered(const std::vector<std::string>& labels, std::vector<std::string>& names) {
    std::map<std::string, std::size_t> known;
    std::vector<std::size_t> numbers;
    for (const auto& label : labels) {
        numbers.push_back(known.try_emplace(label, known.size()).first->second);
        names.resize(known.size(), label);
    }
    return numbers;
}

/// `times` has a column per source.
Design design_from(const Platform& runs, const ColumnSums& sums, const Eigen::MatrixXd& times) {
    Design design{.keys = runs.keys, .baseline = times.rowwise().mean()};
    std::vector<std::string> group_names;
    design.groups = numbered(runs.groups, group_names);
    design.applications = numbered(runs.applications, design.application_names);
    design.features = feature_block(sums, design.baseline);
    design.contrasts = (times.colwise() - design.baseline) / std::sqrt(std::max<Eigen::Index>(times.cols() - 1, 1));
    if (times.cols() > 1) {
        // How the sources differ on a run is the best hint of how one more platform will.
        design.features.conservativeResize(Eigen::NoChange, design.features.cols() + times.cols());
        design.features.rightCols(times.cols()) = with_unit_variance(design.contrasts);
    }
    return design;
}

}  // namespace

std::vector<Platform> on_common_runs(std::span<const Platform> sources, std::vector<std::string>& warnings) {
    auto keys = sources.front().keys;
    for (const auto& source : sources.subspan(1)) {
        const std::set here(source.keys.begin(), source.keys.end());
        std::erase_if(keys, [&](const auto& key) { return !here.contains(key); });
        if (keys.empty()) {
            throw InputError(fmt::format(
                "{} has no run in common with the sources before it. Check --key, or leave it out", source.name));
        }
    }
    std::vector<Platform> aligned;
    for (const auto& source : sources) {
        const auto rows = positions_in(source.keys, keys);
        aligned.push_back(source.subset({rows.begin(), rows.end()}));
        if (source.size() > keys.size()) {
            warnings.push_back(fmt::format("{}: left out {} run(s) that another source lacks", source.name,
                                           source.size() - keys.size()));
        }
    }
    return aligned;
}

Design make_design(std::span<const Platform> sources, std::vector<std::string>& warnings) {
    const auto aligned = on_common_runs(sources, warnings);
    Eigen::MatrixXd times(aligned.front().size(), aligned.size());
    for (Eigen::Index source = 0; source < times.cols(); ++source) {
        times.col(source) = as_vector(aligned[source].log_times);
    }
    const auto sums = sum_features(aligned, warnings);
    if (sums.empty()) {
        warnings.emplace_back("the sources have no counters or parameters that vary, so only their times are used");
    }
    return design_from(aligned.front(), sums, times);
}

Design design_without_times(const Platform& platform) {
    std::vector<std::string> unheeded;
    return design_from(platform, sum_features({&platform, 1}, unheeded),
                       Eigen::VectorXd::Zero(std::ssize(platform.keys)));
}

Rows positions_in(const std::vector<std::vector<std::string>>& among,
                  const std::vector<std::vector<std::string>>& keys) {
    std::map<std::vector<std::string>, Eigen::Index> position;
    for (const auto& key : among) {
        position.try_emplace(key, std::ssize(position));
    }
    Rows rows;
    for (const auto& key : keys) {
        const auto found = position.find(key);
        rows.push_back(found == position.end() ? -1 : found->second);
    }
    return rows;
}

}  // namespace scalescout::transfer
