#include "base/expression.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace scalescout {
namespace {

/// Bounds both the parser's recursion and the evaluator's stack.
constexpr std::size_t deepest_nesting = 64;
constexpr std::size_t longest_expression = 10'000;

using Unary = double (*)(double);
using Binary = double (*)(double, double);

/// One step of a postfix program: applies a function to the top of the stack, or pushes a name's value or a number.
struct Step {
    Unary unary = nullptr;
    Binary binary = nullptr;
    std::size_t name = SIZE_MAX;
    double number = 0;
};

struct Operation {
    std::string_view spelling;
    Unary unary = nullptr;
    Binary binary = nullptr;
};

constexpr double truth(bool holds) {
    return holds ? 1 : 0;
}
double raise_to(double base, double exponent) {
    return std::pow(base, exponent);
}
double both_hold(double a, double b) {
    return truth(a != 0 && b != 0);
}
double either_holds(double a, double b) {
    return truth(a != 0 || b != 0);
}

constexpr std::array expression_functions{
    Operation{"abs", [](double x) { return std::abs(x); }},
    Operation{"cbrt", [](double x) { return std::cbrt(x); }},
    Operation{"ceil", [](double x) { return std::ceil(x); }},
    Operation{"exp", [](double x) { return std::exp(x); }},
    Operation{"floor", [](double x) { return std::floor(x); }},
    Operation{"log", [](double x) { return std::log(x); }},
    Operation{"log10", [](double x) { return std::log10(x); }},
    Operation{"log2", [](double x) { return std::log2(x); }},
    Operation{"max", nullptr, [](double a, double b) { return std::max(a, b); }},
    Operation{"min", nullptr, [](double a, double b) { return std::min(a, b); }},
    Operation{"round", [](double x) { return std::round(x); }},
    Operation{"sqrt", [](double x) { return std::sqrt(x); }},
};
constexpr std::array disjunctions{Operation{"or", nullptr, either_holds}, Operation{"||", nullptr, either_holds}};
constexpr std::array conjunctions{Operation{"and", nullptr, both_hold}, Operation{"&&", nullptr, both_hold}};
constexpr std::array comparisons{
    Operation{"==", nullptr, [](double a, double b) { return truth(a == b); }},
    Operation{"!=", nullptr, [](double a, double b) { return truth(a != b); }},
    Operation{"<=", nullptr, [](double a, double b) { return truth(a <= b); }},
    Operation{">=", nullptr, [](double a, double b) { return truth(a >= b); }},
    Operation{"<", nullptr, [](double a, double b) { return truth(a < b); }},
    Operation{">", nullptr, [](double a, double b) { return truth(a > b); }},
};
constexpr std::array additions{
    Operation{"+", nullptr, [](double a, double b) { return a + b; }},
    Operation{"-", nullptr, [](double a, double b) { return a - b; }},
};
constexpr std::array multiplications{
    Operation{"*", nullptr, [](double a, double b) { return a * b; }},
    Operation{"/", nullptr, [](double a, double b) { return a / b; }},
    Operation{"%", nullptr, [](double a, double b) { return std::fmod(a, b); }},
};

bool starts_name(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}
bool starts_number(char c) {
    return (c >= '0' && c <= '9') || c == '.';
}
bool continues_name(char c) {
    return starts_name(c) || starts_number(c);
}

class ExpressionParser {
public:
    ExpressionParser(std::string_view text, std::span<const std::string> names)
        : text_(text), rest_(text), names_(names) {}

    std::vector<Step> parse() && {
        disjunction();
        if (accept("=")) {
            fail("\"=\" is no comparison. Write \"==\"");
        }
        if (!rest_.empty()) {
            expected("an operator such as \"*\"");
        }
        return std::move(steps_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(fmt::format("in \"{}\": {}", text_, cause));
    }

    [[noreturn]] void expected(std::string_view what) const {
        fail(rest_.empty() ? fmt::format("expected {} at the end", what)
                           : fmt::format("expected {} before \"{}\"", what, rest_));
    }

    void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    bool accept(std::string_view token) {
        skip_blanks();
        if (!rest_.starts_with(token) ||
            (starts_name(token[0]) && rest_.size() > token.size() && continues_name(rest_[token.size()]))) {
            return false;
        }
        rest_.remove_prefix(token.size());
        return true;
    }

    Binary accept_any(std::span<const Operation> operations) {
        for (const auto& operation : operations) {
            if (accept(operation.spelling)) {
                return operation.binary;
            }
        }
        return nullptr;
    }

    void emit(const Step& step) {
        if (step.binary != nullptr) {
            --height_;
        } else if (step.unary == nullptr && ++height_ > deepest_nesting) {
            fail("it is nested too deeply. Simplify it");
        }
        steps_.push_back(step);
    }

    void descend(void (ExpressionParser::*rule)()) {
        if (++depth_ > deepest_nesting) {
            fail("it is nested too deeply. Simplify it");
        }
        (this->*rule)();
        --depth_;
    }

    void chain(std::span<const Operation> operations, void (ExpressionParser::*operand)()) {
        (this->*operand)();
        while (const Binary binary = accept_any(operations)) {
            (this->*operand)();
            emit({.binary = binary});
        }
    }

    void disjunction() { chain(disjunctions, &ExpressionParser::conjunction); }
    void conjunction() { chain(conjunctions, &ExpressionParser::negation); }
    void sum() { chain(additions, &ExpressionParser::product); }
    void product() { chain(multiplications, &ExpressionParser::signed_power); }

    void negation() {
        if (accept("not")) {
            descend(&ExpressionParser::negation);
            emit({.unary = [](double x) { return truth(x == 0); }});
            return;
        }
        sum();
        if (const Binary binary = accept_any(comparisons)) {
            sum();
            emit({.binary = binary});
            if (accept_any(comparisons) != nullptr) {
                fail("comparisons cannot be chained. Join them with \"and\"");
            }
        }
    }

    void signed_power() {
        if (accept("-")) {
            descend(&ExpressionParser::signed_power);
            emit({.unary = [](double x) { return -x; }});
        } else if (accept("+")) {
            descend(&ExpressionParser::signed_power);
        } else {
            atom();
            if (accept("^") || accept("**")) {
                descend(&ExpressionParser::signed_power);
                emit({.binary = raise_to});
            }
        }
    }

    void atom() {
        if (accept("(")) {
            descend(&ExpressionParser::disjunction);
            close_parenthesis();
        } else if (accept("`")) {
            const auto end = rest_.find('`');
            if (end == std::string_view::npos) {
                fail("a \"`\" is not closed");
            }
            name(rest_.substr(0, end));
            rest_.remove_prefix(end + 1);
        } else if (!rest_.empty() && starts_number(rest_[0])) {
            number();
        } else if (!rest_.empty() && starts_name(rest_[0])) {
            const auto word = rest_.substr(0, std::ranges::find_if_not(rest_, continues_name) - rest_.begin());
            rest_.remove_prefix(word.size());
            if (accept("(")) {
                call(word);
            } else {
                name(word);
            }
        } else {
            expected("a number, a name or \"(\"");
        }
    }

    void close_parenthesis() {
        if (!accept(")")) {
            expected("\")\"");
        }
    }

    void number() {
        double value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc{}) {
            expected("a finite number");
        }
        rest_.remove_prefix(end - rest_.data());
        emit({.number = value});
    }

    void name(std::string_view word) {
        const auto found = std::ranges::find(names_, word);
        if (found == names_.end()) {
            fail(names_.empty() ? fmt::format("\"{}\" is unknown. Use numbers only", word)
                                : fmt::format("\"{}\" is unknown. Use one of: {}", word, fmt::join(names_, ", ")));
        }
        emit({.name = static_cast<std::size_t>(found - names_.begin())});
    }

    void call(std::string_view word) {
        const auto function = std::ranges::find(expression_functions, word, &Operation::spelling);
        if (function == expression_functions.end()) {
            std::vector<std::string_view> known(expression_functions.size());
            std::ranges::transform(expression_functions, known.begin(), &Operation::spelling);
            fail(fmt::format("there is no function \"{}\". Use one of: {}", word, fmt::join(known, ", ")));
        }
        descend(&ExpressionParser::disjunction);
        if (function->unary != nullptr) {
            emit({.unary = function->unary});
        }
        while (function->binary != nullptr && accept(",")) {
            descend(&ExpressionParser::disjunction);
            emit({.binary = function->binary});
        }
        close_parenthesis();
    }

    std::string_view text_;
    std::string_view rest_;
    std::span<const std::string> names_;
    std::vector<Step> steps_;
    std::size_t depth_ = 0;
    std::size_t height_ = 0;
};

}  // namespace

double whole_if_near(double value) {
    // A root inherits the rounding of its exponent, magnified by the logarithm of the result: below 40 for any count.
    constexpr double rounding = 32 * std::numeric_limits<double>::epsilon();
    // Among very large numbers that allowance would swallow true fractions.
    constexpr double widest_gap = 1e-4;
    const double whole = std::round(value);
    return std::abs(value - whole) <= std::min(rounding * std::abs(whole), widest_gap) ? whole : value;
}

struct Expression::Program {
    std::string text;
    std::vector<Step> steps;
};

Expression Expression::parse(std::string_view text, std::span<const std::string> names) {
    if (text.size() > longest_expression) {
        throw InputError(fmt::format("an expression may have at most {} characters. Shorten it", longest_expression));
    }
    Expression expression;
    expression.program_ = std::make_shared<Program>(Program{std::string{text}, ExpressionParser{text, names}.parse()});
    return expression;
}

double Expression::operator()(std::span<const double> values) const {
    std::array<double, deepest_nesting> stack{};
    std::size_t height = 0;
    for (const auto& step : program_->steps) {
        if (step.binary != nullptr) {
            --height;
            stack[height - 1] = whole_if_near(step.binary(stack[height - 1], stack[height]));
        } else if (step.unary != nullptr) {
            stack[height - 1] = whole_if_near(step.unary(stack[height - 1]));
        } else {
            stack[height++] = step.name == SIZE_MAX ? step.number : values[step.name];
        }
    }
    return stack[0];
}

const std::string& Expression::text() const {
    return program_->text;
}

bool Expression::uses(std::size_t name_index) const {
    return std::ranges::count(program_->steps, name_index, &Step::name) > 0;
}

}  // namespace scalescout
