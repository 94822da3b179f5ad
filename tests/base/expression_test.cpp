#include "base/expression.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include <cmath>

#include "base/random.hpp"

namespace scalescout {
namespace {

const std::vector<std::string> expression_names{"p", "n", "size (MB)", "order"};

double value_of(std::string_view text) {
    return Expression::parse(text, expression_names)(std::vector<double>{8, 100, 3, 5});
}

TEST_CASE("expressions follow the rules of arithmetic") {
    CHECK(value_of("1 + 2 * p - n / 4") == -8);
    CHECK(value_of("n - p - 2") == 90);
    CHECK(value_of("2 ^ 3 ^ 2") == 512);
    CHECK(value_of("-2^2") == -4);
    CHECK(value_of("p ** -1") == 0.125);
    CHECK(value_of("128 * ceil(p / 128)") == 128);
    CHECK(value_of("max(1, log2(p), 2) * min(n, 1.5e1)") == 45);
    CHECK(value_of("`size (MB)` * order") == 15);
    CHECK(value_of("n % p == 4 and not p > 8") == 1);
    CHECK(value_of("p >= 8 or n < 0 and p != 8") == 1);
    CHECK(std::isnan(value_of("n % 0")));
}

TEST_CASE("an expression knows the names it uses") {
    const auto expression = Expression::parse("sqrt(n)", expression_names);
    CHECK(expression.uses(1));
    CHECK_FALSE(expression.uses(0));
}

TEST_CASE("a bad expression is refused with its remedy") {
    CHECK_THROWS_WITH_AS(value_of("q + 1"), doctest::Contains("Use one of: p, n"), InputError);
    CHECK_THROWS_WITH_AS(value_of("p = 1"), doctest::Contains("=="), InputError);
    CHECK_THROWS_WITH_AS(value_of("1 < p < 4"), doctest::Contains("and"), InputError);
    for (const auto* text : {"", "2p", "(p", "p +", "sqrt(1, 2)", "sin(p)", "1e999", "`p"}) {
        CHECK_THROWS_AS(value_of(text), InputError);
    }
    CHECK_THROWS_AS(value_of(std::string(5000, '(')), InputError);
    CHECK_THROWS_AS(value_of(std::string(5000, '-')), InputError);
}

TEST_CASE("random text is refused, or means the same in parentheses") {
    Random random(1);
    const std::string_view alphabet = "pn12+-*/^()<= ";
    int accepted = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text;
        for (auto left = 1 + random.below(7); left > 0; --left) {
            text += alphabet[random.below(alphabet.size())];
        }
        double value = 0;
        try {
            value = value_of(text);
        } catch (const InputError&) {
            continue;
        }
        ++accepted;
        CHECK((std::isnan(value) || value == value_of("(" + text + ")")));
    }
    CHECK(accepted > 100);
}

TEST_CASE("a result that is whole but for rounding is whole") {
    const std::vector<std::string> names{"p"};
    for (const auto* root : {"cbrt(p)", "p^(1/3)", "floor(p^(1/3))", "ceil(exp(log(p) / 3))"}) {
        const auto expression = Expression::parse(root, names);
        for (int side = 1; side <= 1000; ++side) {
            REQUIRE(expression(std::vector{1.0 * side * side * side}) == side);
        }
    }
    CHECK(Expression::parse("cbrt(p) % 1 == 0", names)(std::vector{1e9 + 1}) == 0);
    CHECK(Expression::parse("p / 2 % 1", names)(std::vector{1e15 + 1}) == 0.5);
}

}  // namespace
}  // namespace scalescout
