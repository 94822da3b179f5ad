#include "modeler/data/cuts.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "modeler/data/parameters.hpp"
#include "modeler/data/processors.hpp"

namespace scalescout::analysis {
namespace {

/// p * n, for p = 1, 2, 4, 8 and n = 10, 20, 30.
Measurements product_grid() {
    Measurements grid{.parameters = {"p", "n"}, .series = {{}}};
    for (const double p : {1, 2, 4, 8}) {
        for (const double n : {10, 20, 30}) {
            grid.series[0].samples.push_back({static_cast<std::uint32_t>(grid.points.size()), p * n});
            grid.points.push_back({p, n});
        }
    }
    return grid;
}

}  // namespace

TEST_CASE("the largest values are held out by their count or by a ratio") {
    using Values = std::vector<double>;
    const auto two = cut_largest({1, 2, 4, 8, 16}, {.count = 2});
    CHECK(two.shown == Values{1, 2, 4});
    CHECK(two.asked == Values{8, 16});
    const auto far = cut_largest({1, 2, 4, 8, 16}, {.ratio = 8});
    CHECK(far.shown == Values{1, 2});
    CHECK(far.asked == Values{16});
    CHECK(cut_largest({1}, {.count = 3}).shown.empty());
    CHECK(cut_largest({}, {.ratio = 2}).asked.empty());
}

TEST_CASE("a case shows what all cuts show, and asks for what all ask for") {
    const auto grid = product_grid();
    const std::array cuts{Cut{0, {1, 2}, {8}}, Cut{1, {10, 30}, {30}}};
    const auto shown = shown_part(grid, grid.series[0], cuts);
    std::vector<double> values;
    std::ranges::transform(shown.samples, std::back_inserter(values), &Sample::value);
    CHECK(values == std::vector<double>{10, 30, 20, 60});
    const auto asked = asked_part(grid, grid.series[0], cuts);
    REQUIRE(asked.size() == 1);
    CHECK(asked[0].values == std::vector<double>{240});
    CHECK(ruler_at(grid, shown, 0, {8, 30}) == doctest::Approx(240));

    std::vector<std::size_t> points(grid.points.size());
    std::iota(points.begin(), points.end(), 0);
    CHECK(grid.points[cut_corner(grid, points)] == Point{8, 30});
    CHECK(points.size() == 11);
    CHECK(log_standard_error({std::exp(1), std::exp(3)}) == doctest::Approx(1));
}

TEST_CASE("a name counts processors only where they are its subject") {
    CHECK(counted_by("NNodes") == Counted::nodes);
    CHECK(counted_by("OMP_NUM_THREADS") == Counted::threads);
    CHECK(counted_by("cpus-per-task") == Counted::threads);
    CHECK(counted_by("ranks_per_node") == Counted::per_node);
    for (const char* name : {"p", "vcpus", "num_gpus", "compute_nodes", "threads_per_task"}) {
        CHECK(names_cores(name));
    }
    for (const char* name : {"n", "score", "cells_per_rank", "registers.per.thread"}) {
        CHECK_FALSE(names_cores(name));
    }
}

}  // namespace scalescout::analysis
