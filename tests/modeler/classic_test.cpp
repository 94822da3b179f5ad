#include "modeler/classic/classic.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <functional>

#include "base/random.hpp"
#include "modeler/classic/line.hpp"

namespace scalescout::classic {
namespace {

Measurements exact_values(const std::vector<Point>& points, const std::function<double(const Point&)>& truth) {
    Measurements measurements{.parameters = {"p", "n", "k"}, .points = points};
    measurements.parameters.resize(points[0].size());
    auto& series = measurements.series.emplace_back();
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        series.samples.push_back({point, truth(points[point])});
    }
    return measurements;
}

std::string classic_formula(const Measurements& measurements, const Options& options = {}) {
    return to_string(fit(measurements, options).front().formula, measurements.parameters);
}

const std::vector<Point> doubling_line{{4}, {8}, {16}, {32}, {64}};

}  // namespace

TEST_CASE("the classic modeler finds each of its terms in exact data") {
    for (const auto exponents : default_exponents()) {
        const auto data =
            exact_values(doubling_line, [&](const Point& x) { return 7 + (3 * term_value(exponents, x[0])); });
        const auto function = search(data, data.series[0]).segments.at(0);
        REQUIRE(function.products.size() == 1);
        CHECK(function.products[0].parts[0].exponents == exponents);
        CHECK(function.products[0].coefficient == doctest::Approx(3));
    }
}

TEST_CASE("merged moments give the errors of refitting without each point") {
    Random random(1);
    Line line;
    for (int i = 1; i <= 7; ++i) {
        line.x.push_back(3.0 * i);
        line.y.push_back(50 + (i * i) + random.normal());
    }
    double squares = 0;
    for (std::ptrdiff_t out = 0; out < std::ssize(line.x); ++out) {
        auto rest = line;
        rest.x.erase(rest.x.begin() + out);
        rest.y.erase(rest.y.begin() + out);
        const auto refit = fit_term(rest, {1.5, 1}, {})->function();
        squares += std::pow(refit({line.x[out]}) - line.y[out], 2);
    }
    CHECK(fit_term(line, {1.5, 1}, {})->scores.rss == doctest::Approx(squares).epsilon(1e-9));
}

TEST_CASE("the classic modeler tells a sum from a product") {
    std::vector<Point> grid;
    for (const auto& p : doubling_line) {
        for (const double n : {10, 20, 30, 40, 50}) {
            grid.push_back({p[0], n});
        }
    }
    CHECK(classic_formula(exact_values(grid, [](const Point& x) { return 5 + (2 * x[0] * x[1] * x[1]); })) ==
          "5 + 2 * p * n^2");
    CHECK(classic_formula(exact_values(grid, [](const Point& x) { return 5 + (20 * x[0]) + (3 * x[1] * x[1]); })) ==
          "5 + 20 * p + 3 * n^2");
}

TEST_CASE("a lone term keeps the coefficients of its line where they score better") {
    std::vector<Point> cross{{4, 20}, {4, 30}, {4, 40}, {4, 50}, {64, 50}};
    for (const auto& p : doubling_line) {
        cross.push_back({p[0], 10});
    }
    const auto data = exact_values(cross, [](const Point& x) { return x == Point{64, 50} ? 500 : 5 + (2 * x[0]); });
    CHECK(classic_formula(data) == "5 + 2 * p");
}

TEST_CASE("refining reaches a fraction outside the term set") {
    const auto data = exact_values(doubling_line, [](const Point& x) { return 2 + (3 * std::pow(x[0], 3.5)); });
    CHECK(classic_formula(data, {.variant = Variant::refining}) == "2 + 3 * p^(7/2)");
}

TEST_CASE("the segmented variant models each side of a change") {
    std::vector<Point> points;
    for (int p = 1; p <= 10; ++p) {
        points.emplace_back(1, p);
    }
    const auto data = exact_values(points, [](const Point& x) { return x[0] <= 5 ? 1 + (x[0] * x[0]) : 60 + x[0]; });
    const auto model = fit(data, {.variant = Variant::segmented}).front();
    REQUIRE(model.regimes.size() == 2);
    CHECK(model.regimes[0].last == 5);
    CHECK(model.regimes[0].formula(Point{3}) == doctest::Approx(10));
    CHECK(model.formula(Point{20}) == doctest::Approx(80));
}

TEST_CASE("the classic modeler gives finite formulas for one point, zeros and a parameter of zero") {
    for (const auto variant : {Variant::basic, Variant::refining, Variant::segmented}) {
        const Options options{.variant = variant};
        CHECK(classic_formula(exact_values({Point{4}}, [](const Point&) { return 3; }), options) == "3");
        CHECK(classic_formula(exact_values(doubling_line, [](const Point&) { return 0; }), options) == "0");
        const auto from_zero = exact_values({{0}, {1}, {2}, {3}, {4}}, [](const Point& x) { return 1 + (2 * x[0]); });
        CHECK(classic_formula(from_zero, options) == "1 + 2 * p");
    }
}

}  // namespace scalescout::classic
