// Each equation of docs/method.md, against a value that was derived by hand.

#include <doctest/doctest.h>

#include <Eigen/Dense>
#include <numbers>

#include "modeler/data/repetitions.hpp"
#include "modeler/laws/proposal.hpp"
#include "modeler/predictive/mixture.hpp"
#include "modeler/predictive/siblings.hpp"
#include "modeler/predictive/unseen_slopes.hpp"
#include "tests/modeler/planted_runs.hpp"

namespace scalescout::modeler {
namespace {

using doctest::Approx;
using std::numbers::e;

std::size_t place_of_kernel(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(kernel_names, name) - kernel_names.begin());
}

Site site_of(const std::vector<double>& logs) {
    Site site{.dimensions = logs.size()};
    std::ranges::transform(logs, site.axes.begin(), Coordinate::at);
    return site;
}

/// All kinds are alike, and have this one kernel.
Prior prior_with(std::string_view kernel) {
    Prior prior{.freedom = ByKind::all(4), .inflation = ByKind::all(1), .skew = ByKind::all(1), .temperature = 1};
    prior.kernel_variances.at(place_of_kernel(kernel)) = ByKind::all(1);
    prior.column_variances.fill(ByKind::all(4));
    return prior;
}

ByKind in_first_kind(double value) {
    auto kinds = ByKind::all(0);
    kinds.set(0, value);
    return kinds;
}

/// The one law of runs without noise, whose parameter counts no cores.
Proposal exact_law(const planted::Truth& truth, const std::vector<double>& values) {
    auto runs = planted::measure(truth, planted::grid({values}));
    runs.parameters = {"n"};
    auto proposal = propose_laws(observe(runs, runs.series[0]).observations);
    REQUIRE(proposal.laws.exact);
    return proposal;
}

}  // namespace

TEST_CASE("the kernels on a line") {
    const auto kernels = kernels_between(site_of({-1}), site_of({-3}), 0);
    const auto of = [&](std::string_view name) { return kernels.at(place_of_kernel(name)); };
    CHECK(of("jitter from point to point") == 0);
    CHECK(of("a wander that returns") == Approx(std::exp(-4)));
    CHECK(of("a random walk") == Approx(1));
    CHECK(of("a bend") == Approx(3 * std::exp(-2)));
    CHECK(of("a wide bend") == Approx(24 * std::exp(-0.5)));
    CHECK(of("a slope") == Approx(3));
    // The integral of (1 - s) (3 - s) from 0 to 1.
    CHECK(of("a bend at small values") == Approx(4.0 / 3));
    CHECK(kernels_between(site_of({-1}), site_of({2}), 0).at(kernel_named("a random walk")) == 0);
}

TEST_CASE("the kernels on a grid are shared by all lines, by near ones, or by none") {
    const auto kernels = kernels_between(site_of({-1, 0}), site_of({-3, -2}), 0);
    CHECK(kernels.at(kernel_named("a random walk")) == Approx(1));
    CHECK(kernels.at(kernel_named("a local walk")) == Approx(std::exp(-1)));
    CHECK(kernels.at(kernel_named("a walk of one line")) == 0);
    CHECK(kernels_between(site_of({-1, 0}), site_of({-3, 0}), 0).at(kernel_named("a walk of one line")) == 1);
}

TEST_CASE("a mean under white noise has the textbook's evidence and posterior") {
    // K = I, V = 4 and r = (1, 3), so A = 2.25 and Z'r = 4.
    const auto prior = prior_with("jitter from point to point");
    const std::vector sites{site_of({-1}), site_of({0})};
    const Regressors law{{Column::coefficient}, {1, 1, 1, 3}};
    const Covariance covariance(sites, prior);
    const auto solved = covariance.solve(law, prior);
    CHECK(solved.squares[0] == Approx(10 - (16 / 2.25)));
    CHECK(solved.log_determinant[0] == Approx(std::log(9)));
    CHECK(size_factor(solved, 2, prior)[0] == Approx((14 - (16 / 2.25)) / 5));
    std::vector<ByKind> loadings;
    const auto moments = predict(law, solved, covariance.krige(sites, site_of({1}), {}, prior), {{1.0}}, loadings);
    CHECK(moments.mean[0] == Approx(4 / 2.25));
    CHECK(moments.variance[0] == Approx(1 + (1 / 2.25)));
}

TEST_CASE("a random walk is a Brownian bridge between the points, and spreads beyond them") {
    const auto prior = prior_with("a random walk");
    const std::vector sites{site_of({-2})};
    const Covariance covariance(sites, prior);
    const auto between = covariance.krige(sites, site_of({-0.5}), {}, prior);
    CHECK(between.weights[0][0] == Approx(0.25));
    CHECK(between.variance[0] == Approx(0.375));
    CHECK(covariance.krige(sites, site_of({3}), {}, prior).variance[0] == Approx(3));
}

TEST_CASE("the vector code gives the squares and determinant of the full covariance, at any width and dimension") {
    const auto& prior = learned().prior(Context::several);
    for (int width = 1; width <= 8; ++width) {
        Random random(width);
        std::vector<Site> sites(11);
        std::vector<double> logs(1 + (width % 3));
        for (auto& site : sites) {
            std::ranges::generate(logs, [&] { return -3 * random.uniform(); });
            site = site_of(logs);
            std::ranges::generate(site.noise, [&] { return 0.01 * random.uniform(); });
        }
        const Eigen::MatrixXd rows = Eigen::MatrixXd::NullaryExpr(width + 1, 11, [&] { return random.normal(); });
        const Regressors law{std::vector(width, Column::shape), {rows.data(), rows.data() + rows.size()}};
        const auto solved = Covariance(sites, prior).solve(law, prior);
        for (std::size_t kind = 1; kind < kind_count; ++kind) {
            Eigen::MatrixXd full = Eigen::MatrixXd::NullaryExpr(11, 11, [&](Eigen::Index a, Eigen::Index b) {
                const auto kernels = measured_kernels(sites[a], sites[b]);
                double sum = a == b ? 1e-9 : 0;
                for (std::size_t kernel = 0; kernel < kernels.size(); ++kernel) {
                    sum += kernels[kernel] * prior.kernel_variances[kernel][kind];
                }
                return sum;
            });
            full += prior.column_variances[1][kind] * rows.topRows(width).transpose() * rows.topRows(width);
            const Eigen::VectorXd residuals = rows.row(width);
            const Eigen::LLT<Eigen::MatrixXd> factor(full);
            CHECK(solved.squares[kind] == Approx(residuals.dot(factor.solve(residuals))));
            CHECK(solved.log_determinant[kind] == Approx(2 * factor.matrixLLT().diagonal().array().log().sum()));
        }
    }
}

TEST_CASE("two laws are weighed by their prior odds and their tempered evidence") {
    // With v = 4 and n = 2, the second has (1 + 4 / 4)^-3 / sqrt(4) = 1/16 of the first's evidence.
    const std::vector<Solved> solved{{{}, ByKind::all(0), ByKind::all(0)},
                                     {{}, ByKind::all(4), ByKind::all(std::log(4))}};
    std::vector<Traits> traits(2);
    traits[1].law[0] = 1;
    auto prior = prior_with("a slope");
    prior.law_log_odds[0] = std::log(2);
    CHECK(weigh({1, 2}, traits, solved, 3, false, prior).probabilities[1].sum() == Approx(1.0 / 9));
    prior.temperature = 0.25;
    prior.confirmed_log_temperature = std::log(2);
    CHECK(weigh({1, 2}, traits, solved, 3, true, prior).probabilities[1].sum() == Approx(1.0 / 3));
}

TEST_CASE("a sibling raises the odds of the law that it shares, and of no other") {
    const auto kinds = ByKind::all(1.0 / kind_count);
    const Weights own{{kinds * 0.5, kinds * 0.5}, {1, 2}, {1, 0.25}, kinds};
    Siblings siblings;
    siblings.add(own);
    siblings.add({{kinds * 0.75, kinds * 0.25}, {2, 3}, {0.25, 1}, kinds});
    const auto support = siblings.support_for(own);
    CHECK(support.laws[0] == 0);
    CHECK(support.laws[1] == Approx(3));
    const Prior prior{.sibling_log_affinity = 0, .sibling_law_power = 0.5, .sibling_kind_power = 1};
    CHECK(with_support(own.probabilities, support, prior)[1].sum() == Approx(2.0 / 3));
}

TEST_CASE("a law's columns are its terms' shares, and its traits tell how much its slope is still to rise") {
    const auto [observations, laws, set_aside] =
        exact_law([](const Point& x) { return (96 * x[0]) + (x[0] * x[0]); }, planted::doubling(1, 6));
    const Places places(laws, observations);
    std::vector<double> columns(3);
    CHECK(places.respond(laws.laws[0], 5, columns).level == Approx(std::log(4096)));
    CHECK(std::max(columns[0], columns[1]) == Approx(0.75));
    CHECK(std::min(columns[0], columns[1]) == Approx(0.25));
    const auto rise = std::ranges::find(kind_trait_names, "a slope that is still to rise by 1");
    CHECK(traits_of(laws, places, observations)[0].kind.at(rise - kind_trait_names.begin()) == Approx(0.75));
}

TEST_CASE("drift and spread grow with the distance beyond the data") {
    const auto [observations, laws, set_aside] =
        exact_law([](const Point& x) { return 3 * x[0]; }, planted::doubling(1, 6));
    const Design design(laws, Places(laws, observations), observations);
    LawAtTarget at;
    Target({32 * e * e * e}, laws, design, observations).evaluate(laws.laws[0], design.laws[0].columns.size(), at);
    auto prior = prior_with("a slope");
    prior.drifts[0] = ByKind::all(0.4);
    prior.drifts.at(std::ranges::find(drift_names, "at a slope of 1") - drift_names.begin()) = ByKind::all(0.2);
    prior.spread_variances[0] = ByKind::all(0.01);
    prior.spread_variances[1] = ByKind::all(0.02);
    const auto component =
        component_of(ByKind::all(1), at, {ByKind::all(0.1), ByKind::all(0.02)}, ByKind::all(2), prior);
    CHECK(component.centre[0] == Approx(std::log(96) + 3 + 0.1 + (0.4 * 3 / 4) + (0.2 * 9 / 4)));
    CHECK(component.scale[0] == Approx(0.5));
}

TEST_CASE("roughness is the size of a walk that would explain the zigzag") {
    const auto runs = planted::measure([](const Point&) { return 1.0; }, {{1}, {e}, {e * e}});
    const Roughness roughness(observe(runs, runs.series[0]).observations, {{0, 0.1, 0}});
    auto site = site_of({0});
    roughness.describe(site);
    CHECK(site.jitter == Approx(0.1));
    CHECK(site.roughness[0].walk == Approx(0.1 * std::sqrt(2)));
    CHECK(site.roughness[0].bend == Approx(0.1 * std::sqrt(6)));
    CHECK(roughness.spike(1) == Approx(0.01));
}

TEST_CASE("a mixture's quantiles are those of its Student's t, with a scale for each half") {
    std::vector components{Component{in_first_kind(1), ByKind::all(7), ByKind::all(2)}};
    const auto plain = marginal_of(components, ByKind::all(1));
    CHECK(plain.median == Approx(7));
    CHECK(plain.upper == Approx(2 * 2.131847));
    // A fifth lies below the centre, so the median is the upper half's 11/16 point, and 5% the lower's 1/8.
    const auto skewed = marginal_of(components, ByKind::all(2));
    CHECK(skewed.median == Approx(7 + (4 * student_quantile(11.0 / 16))));
    CHECK(skewed.median - skewed.lower == Approx(7 + student_quantile(1.0 / 8)));
    components = {{in_first_kind(0.9), ByKind::all(0), ByKind::all(1e-3)},
                  {in_first_kind(0.1), ByKind::all(5), ByKind::all(1e-3)}};
    const auto apart = marginal_of(components, ByKind::all(1));
    CHECK(apart.median + apart.upper == Approx(5));
}

TEST_CASE("off the line along which parameters varied together, the interval grows with the distance") {
    const auto runs = planted::measure([](const Point&) { return 1.0; }, {{1, 1}, {2, 2}, {4, 4}});
    const auto observations = observe(runs, runs.series[0]).observations;
    const UnseenSlopes unseen(observations);
    CHECK(unseen.widened({}, {64, 64}, observations).upper == 0);
    CHECK(unseen.widened({}, {2 * e, 2 / e}, observations).upper == Approx(1.65 * (std::sqrt(2) - 0.03)));
}

}  // namespace scalescout::modeler
