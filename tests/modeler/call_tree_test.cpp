#include "modeler/data/call_tree.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "base/random.hpp"

namespace scalescout {
namespace {

Measurements profile_of(const std::vector<std::pair<std::string, double>>& regions, const Series& kind = {}) {
    Measurements measured{.parameters = {"p"}, .points = {{1}}};
    for (const auto& [region, value] : regions) {
        measured.series.push_back(kind);
        measured.series.back().region = region;
        measured.series.back().samples = {{0, value}};
    }
    return measured;
}

std::vector<double> measured_shares(const Measurements& measured) {
    return shares_of_whole(measured, [&](std::size_t index) { return measured.series[index].samples[0].value; });
}

TEST_CASE("an operator's arrow is part of its name") {
    using Names = std::vector<std::string_view>;
    CHECK(call_path("main->P::operator->()->get") == Names{"main", "P::operator->()", "get"});
    CHECK(call_path("operator->->get") == Names{"operator->", "get"});
    CHECK(call_path("a->operator->") == Names{"a", "operator->"});
    CHECK(call_path("apply_operator->halo") == Names{"apply_operator", "halo"});
}

TEST_CASE("a total is the whole, not a part") {
    const auto measured = profile_of({{"solve", 6}, {"solve->halo", 1}, {"Total", 8}, {"io", 1}});
    CHECK(measured_shares(measured) == std::vector{0.75, 0.125, 1.0, 0.125});
    CHECK(parts_of_whole(measured, "time") == std::vector<std::size_t>{2});
    CHECK(measured_shares(profile_of({{"main", 1}, {"solve", 3}})) == std::vector{0.25, 0.75});
}

TEST_CASE("callers include their callees where the input says so, or the values show it") {
    CHECK(measured_shares(profile_of({{"a", 4}, {"a->b", 2}, {"a->c", 2}})) == std::vector{1.0, 0.5, 0.5});
    CHECK(measured_shares(profile_of({{"a", 4}, {"a->b", 4}}, {.inclusive = false})) == std::vector{0.5, 0.5});
    CHECK(measured_shares(profile_of({{"main", 7}, {"main->b", 1}})) == std::vector{0.875, 0.125});
    CHECK(measured_shares(profile_of({{"a", 8}, {"a->b", 1}}, {.inclusive = true})) == std::vector{1.0, 0.125});
}

TEST_CASE("indented names form a tree") {
    const auto measured = profile_of({{"setup", 2}, {"loop", 6}, {"  solve", 4}, {"    halo", 3}, {"  io", 1}});
    CHECK(measured_shares(measured) == std::vector{0.25, 0.75, 0.5, 0.375, 0.125});
    CHECK(measured_shares(profile_of({{"loop", 8}, {"  work", 8}, {"  wait", 6}})) == std::vector{1.0, 1.0, 0.75});
}

TEST_CASE("extremes and rates have no shares") {
    for (const auto& kind : {Series{.metric = "max_time"}, Series{.metric = "speed", .unit = "GB/s"}}) {
        CHECK(std::isnan(measured_shares(profile_of({{"a", 1}, {"b", 2}}, kind))[0]));
    }
}

TEST_CASE("a random tree has the same whole in its exclusive and its inclusive values") {
    Random random(2);
    for (int trial = 0; trial < 50; ++trial) {
        std::vector<std::pair<std::string, double>> own{{"root", 1}};
        for (int node = 1; node < 20; ++node) {
            own.emplace_back(own[random.below(own.size())].first + "->f" + std::to_string(node) + "()",
                             1 + random.below(9));
        }
        auto included = own;
        for (auto& [caller, value] : included) {
            for (const auto& callee : own) {
                value += callee.first.starts_with(caller + "->") ? callee.second : 0;
            }
        }
        const double whole = included[0].second;
        CHECK(measured_shares(profile_of(own, {.inclusive = false}))[5] == doctest::Approx(own[5].second / whole));
        CHECK(measured_shares(profile_of(included))[5] == doctest::Approx(included[5].second / whole));
    }
}

}  // namespace
}  // namespace scalescout
