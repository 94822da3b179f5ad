#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout {

inline constexpr std::string_view call_separator = "->";

/// The names of a call path, from the outermost on. The arrow of `operator->` is part of its name.
[[nodiscard]] std::vector<std::string_view> call_path(std::string_view region);

/// Whether the values of several regions may be added: not so extremes, rates and ratios.
[[nodiscard]] bool is_additive(const Series& series);

/// The regions of one metric and categories: which lies inside which, and how they add up to a whole run. A region
/// lies inside the one that its path names, or that it is indented below. The largest outermost region holds the
/// others if it is named like `main` or `total`. The tree points into the measurements' names.
class CallTree {
public:
    struct Node {
        std::string_view name;
        std::size_t parent = 0;
        /// Index into `Measurements::series`; empty for a caller that was not measured itself.
        std::optional<std::size_t> series;
        /// Whether its values hold those of the nodes below it.
        bool inclusive = false;
        /// The nearest node above it that is inclusive, or else node 0.
        std::size_t holder = 0;
        std::vector<std::size_t> children;
    };

    /// One entry per node.
    struct Amounts {
        /// With all that lies inside it. That of node 0 is the whole.
        std::vector<double> totals;
        /// The node's own value as a share of the whole; NaN where that would add what may not be added.
        std::vector<double> shares;
    };

    /// `series` are indices into `measured.series`.
    CallTree(const Measurements& measured, std::span<const std::size_t> series);

    /// Node 0 stands above the outermost regions. A node comes after its parent.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// The series whose values add up to a whole run, with nothing counted twice, in rising order.
    [[nodiscard]] const std::vector<std::size_t>& parts() const { return parts_; }
    [[nodiscard]] bool is_additive() const { return is_additive_; }
    /// Whether there is a whole to take shares of.
    [[nodiscard]] bool has_whole() const { return is_additive_ || parts_.size() == 1; }
    /// Whether only the values or the indentation show that callers include their callees.
    [[nodiscard]] bool is_inclusive_by_guess() const { return is_inclusive_by_guess_; }

    /// `value_of` takes the index of a series, and gives NaN where there is no value.
    [[nodiscard]] Amounts add_up(const std::function<double(std::size_t)>& value_of) const;

private:
    void link(const Measurements& measured, std::span<const std::size_t> series);
    [[nodiscard]] bool looks_inclusive(const Measurements& measured) const;
    void gather_under_total(const Measurements& measured);

    std::vector<Node> nodes_;
    std::vector<std::size_t> parts_;
    bool is_additive_ = true;
    bool is_indented_ = false;
    bool is_inclusive_by_guess_ = false;
};

/// For a tree that `is_inclusive_by_guess`.
[[nodiscard]] std::string inclusive_guess_warning();

/// The indices of the series of each metric and categories, in the order of the input.
[[nodiscard]] std::vector<std::vector<std::size_t>> series_by_metric(const Measurements& measured);

/// Each series' share of the whole of its metric and categories, as `CallTree::add_up` gives it.
[[nodiscard]] std::vector<double> shares_of_whole(const Measurements& measured,
                                                  const std::function<double(std::size_t)>& value_of);

/// `CallTree::parts` for one metric. Throws InputError if it has several values of a category.
[[nodiscard]] std::vector<std::size_t> parts_of_whole(const Measurements& measured, const std::string& metric);

}  // namespace scalescout
