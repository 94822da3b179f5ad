#include "experiments/statistics.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

#include "base/random.hpp"

namespace scalescout::experiments {
namespace {

// The expected values are SciPy's.

TEST_CASE("the interval of a mean is Student's") {
    CHECK(to_text(estimate_mean(std::vector{1.0, 2.0, 4.0}), 3) == "2.333 [-1.461, 6.128]");
    std::vector<double> values(12);
    std::iota(values.begin(), values.end(), 0);
    CHECK(to_text(estimate_mean(values), 3) == "5.500 [3.209, 7.791]");
    CHECK(to_text(estimate_mean(std::vector{3.0})) == "3.0");
    CHECK(to_text(estimate_mean({})) == "-");
}

TEST_CASE("the interval of a share is Wilson's") {
    std::vector<double> hits(20, 1);
    CHECK(to_text(estimate_share(hits), 2, 100) == "100.00 [83.89, 100.00]");
    std::fill_n(hits.begin(), 5, 0);
    CHECK(to_text(estimate_share(hits), 2, 100) == "75.00 [53.13, 88.81]");
}

TEST_CASE("the interval of a median comes from the binomial distribution") {
    std::vector<double> ranks(100);
    std::iota(ranks.begin(), ranks.end(), 1);
    CHECK(to_text(estimate_median(ranks)) == "50.5 [40.0, 61.0]");
    CHECK(to_text(estimate_median({7})) == "7.0 [7.0, 7.0]");
}

TEST_CASE("pairing finds a small shift that the spread between cases would hide") {
    const std::vector before{10.0, 200.0, 35.0, 90.0};
    const std::vector after{11.0, 201.2, 35.9, 91.1};
    CHECK(paired_difference(after, before).value == doctest::Approx(1.05));
    CHECK(paired_difference(after, before).low > 0);
    CHECK(paired_difference(before, before).low <= 0);
}

TEST_CASE("five ties leave room for a rival that wins half of all cases") {
    // Exactly: no such case among five has a chance of 2.5% where 52% are such.
    const std::vector<double> hits(5, 1);
    CHECK(paired_shares(hits, hits).value == 0);
    CHECK(paired_shares(hits, hits).high == doctest::Approx(1 - std::pow(0.025, 0.2)).epsilon(0.02));
    CHECK(paired_shares(hits, std::vector<double>(5, 0)).high == 1);
}

TEST_CASE("the interval of paired shares holds the true difference, also with few cases") {
    Random random(1);
    for (const int cases : {3, 5, 20, 80}) {
        for (const double wins : {0.05, 0.3}) {
            int held = 0;
            for (int attempt = 0; attempt < 400; ++attempt) {
                std::vector<double> first;
                std::vector<double> second;
                for (int index = 0; index < cases; ++index) {
                    const double chance = random.uniform();
                    first.push_back(chance < wins ? 1 : 0);
                    second.push_back(chance > 0.98 ? 1 : 0);
                }
                const auto found = paired_shares(first, second);
                held += found.low <= wins - 0.02 && wins - 0.02 <= found.high ? 1 : 0;
            }
            CHECK(held >= 0.92 * 400);
        }
    }
}

}  // namespace
}  // namespace scalescout::experiments
