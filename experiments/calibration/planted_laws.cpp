// All shares in this file are judgements of what is conceivable. They are broad on purpose.

#include "experiments/calibration/planted_laws.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "experiments/calibration/examples.hpp"
#include "modeler/search/common_factors.hpp"

namespace scalescout::calibration {
namespace {

constexpr double planted_doubt = 0.01;

template <class Item>
Item one_of(std::initializer_list<Item> items, Random& random) {
    return items.begin()[random.below(items.size())];
}

struct Layout {
    std::vector<std::string> names;
    std::vector<std::vector<double>> values;
    std::vector<Point> points;
    Point top;
};

Layout draw_layout(Random& random) {
    Layout layout;
    const auto count = one_of<std::size_t>({1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4}, random);
    const bool has_cores = random.uniform() < 0.5;
    for (std::size_t parameter = 0; parameter < count; ++parameter) {
        const bool cores = has_cores && parameter == 0;
        layout.names.push_back(cores ? "p" : std::string(1, static_cast<char>('a' + parameter)));
        const double first = cores ? one_of({1, 2, 2, 4, 16}, random) : one_of({2, 10, 100, 1000, 1000}, random);
        const double ratio = one_of({1.0, 1.5, 2.0, 2.0, 2.0, 2.0, 2.0, 4.0}, random);
        const double gap = first * one_of({1.0, 1.0, 0.2}, random);
        auto& values =
            layout.values.emplace_back(count == 1 ? 4 + random.below(7) : 4 + random.below(count > 3 ? 2 : 3));
        for (std::size_t step = 0; step < values.size(); ++step) {
            values[step] = ratio > 1 ? first * std::pow(ratio, step) : first + (gap * static_cast<double>(step));
        }
        layout.top.push_back(values.back());
    }
    layout.points = {{}};
    for (const auto& values : layout.values) {
        for (const auto& point : std::exchange(layout.points, {})) {
            for (const double value : values) {
                layout.points.emplace_back(point).push_back(value);
            }
        }
    }
    // A sparse design: a line for each parameter, perhaps the diagonal, and a few points more.
    if (count > 1 && random.uniform() < 0.55) {
        const bool lines = random.uniform() < 0.6;
        const bool diagonal = random.uniform() < 0.5;
        const double extra = random.log_uniform(lines ? 1 : 3, 8) * static_cast<double>(count) /
                             static_cast<double>(layout.points.size());
        std::erase_if(layout.points, [&](const Point& point) {
            std::vector<std::ptrdiff_t> steps(count);
            std::ranges::transform(layout.values, point, steps.begin(), [](const auto& values, double value) {
                return std::ranges::find(values, value) - values.begin();
            });
            const bool on_line = std::ranges::count(steps, 0) + 1 >= std::ssize(steps);
            const bool on_diagonal = std::ranges::count(steps, steps[0]) == std::ssize(steps);
            return !(steps == std::vector<std::ptrdiff_t>(count) || (lines && on_line) || (diagonal && on_diagonal) ||
                     random.uniform() < extra);
        });
    }
    return layout;
}

/// Mostly a common factor; with the probability `rare`, any of the normal form, or a steep or free one.
Factor draw_factor(const Layout& layout, std::size_t parameter, double rare, Random& random) {
    if (random.uniform() < rare) {
        const double kind = random.uniform();
        if (kind < 0.04 && layout.top[parameter] < 100) {
            return {.parameter = parameter, .base = one_of({2.0, 2.0, random.uniform(1.2, 2)}, random)};
        }
        if (kind < 0.14) {
            return {parameter, kind < 0.09 ? random.uniform(0.2, 3) : one_of({4.0, 4.0, 5.0, 6.0}, random)};
        }
        const double power = std::min(
            static_cast<double>(random.below(3)) + one_of({0.25, 1.0 / 3, 0.5, 2.0 / 3, 0.75, 1.0}, random), 3.0);
        // The grid's own numbers, so that the planted law is recognised.
        return {parameter, std::round(12 * power) / 12, static_cast<int>(random.below(3))};
    }
    const bool cores = layout.names[parameter] == "p";
    while (true) {
        const auto& [shape, name, cost] = modeler::common_factors[random.below(modeler::common_factors.size())];
        double odds = std::exp(-0.6 * cost);
        odds *=
            shape.number < 0 ? (cores ? 1 : 0.05) : (cores && shape.number > 0 ? (shape.number > 1 ? 0.25 : 0.5) : 1);
        // Trees and two-dimensional decompositions.
        odds *= cores && shape.number == 0 ? 1.5 : (cores && shape.number == 0.5 ? 4 : 1);
        if (random.uniform() < odds) {
            return {parameter, shape.number, shape.log_power};
        }
    }
}

Formula draw_law(const Layout& layout, double rare, Random& random) {
    const auto count = layout.names.size();
    Formula law;
    const auto add = [&](std::vector<Factor> factors) {
        if (std::ranges::count(law.terms, factors, &Term::factors) == 0) {
            law.terms.push_back({1, std::move(factors)});
        }
    };
    const double form = random.uniform();
    std::vector<Factor> product;
    for (std::size_t parameter = 0; parameter < count; ++parameter) {
        if (count == 1 || random.uniform() < 0.9) {
            product.push_back(draw_factor(layout, parameter, rare, random));
        }
    }
    if (layout.names[0] == "p" && !product.empty() && product[0].parameter == 0 &&
        random.uniform() < 0.4 * (1 - rare)) {
        product[0] = {0, -1};
    }
    if (form < 0.07) {
        add({});
    } else if (count > 1 && form < 0.07 + 0.1 + (0.3 * rare)) {
        std::ranges::for_each(product, [&](const Factor& factor) { add({factor}); });
    } else {
        add(product);
    }
    const bool further = form >= 0.07 && random.uniform() < 0.45 * (1 - rare);
    if (further) {
        const auto parameter = random.below(count);
        auto factors = random.uniform() < 0.35 ? product : std::vector<Factor>{};
        std::erase_if(factors, [&](const Factor& factor) { return factor.parameter == parameter; });
        factors.push_back(draw_factor(layout, parameter, 0, random));
        std::ranges::sort(factors, {}, &Factor::parameter);
        add(factors);
    }
    // On one process, a logarithm is 0.
    if (random.uniform() < (further ? (layout.names[0] == "p" ? 0.4 : 0.15) : 0.8) ||
        !(law(layout.points.front()) > 0)) {
        add({});
    }
    for (auto& term : law.terms) {
        // Beside terms that rise, a start-up cost may be any amount smaller.
        const bool faint = term.factors.empty() && random.uniform() < 0.3 + (0.5 * rare);
        term.coefficient = (faint ? random.log_uniform(1e-4, 0.1) : random.uniform(0.1, 1)) / term(layout.top);
    }
    return law;
}

using Truth = std::function<double(const Point&)>;

/// What was measured, and what is true: they differ where a run was disturbed.
struct Course {
    Truth measured;
    Truth truth;
    bool keeps_law = true;
};

/// Now and then, a line ends oddly, changes its law, or settles into it.
Course draw_course(const Formula& law, const Layout& layout, Random& random) {
    const Truth plain = [law](const Point& point) { return law(point); };
    const double event = layout.names.size() == 1 && layout.points.size() >= 5 ? random.uniform() : 1;
    const auto& values = layout.values[0];
    const auto from_last = [&](double factor, double slope) -> Truth {
        return [=, last = values.back()](const Point& point) {
            return law(point) * (point[0] < last ? 1 : factor * std::pow(point[0] / last, slope));
        };
    };
    if (event < 0.05) {
        return {from_last(random.uniform(1.08, 1.35), 0), plain};
    }
    if (event < 0.065) {
        return {from_last(random.log_uniform(0.002, 0.5), 0), plain};
    }
    if (event < 0.1) {
        const double factor = random.log_uniform(1.7, 8);
        const double cause = random.uniform();
        const auto lasting = from_last(factor, cause < 0.55 ? 0 : random.uniform(0.2, 1) * std::log2(factor));
        return {lasting, lasting, false};
    }
    if (event < 0.14 && values.size() >= 7) {
        const double border = values[2 + random.below(values.size() - 5)] * 1.01;
        const auto before = draw_law(layout, 0, random);
        const double jump = random.log_uniform(0.3, 3) * law(Point{border}) / before(Point{border});
        const Truth switched = [=](const Point& point) {
            return point[0] < border ? jump * before(point) : law(point);
        };
        return {switched, switched, false};
    }
    if (event > 0.14 && event < 0.24 && values.size() >= 7) {
        const double middle = random.log_uniform(values.front(), values[values.size() - 6]);
        const double factor = random.log_uniform(0.3, 6);
        const double sharpness = random.uniform(2, 5);
        const Truth settling = [=](const Point& point) {
            return law(point) * std::pow(factor, 1 / (1 + std::pow(middle / point[0], sharpness)));
        };
        return {settling, settling, false};
    }
    return {plain, plain};
}

Point draw_target(const Layout& layout, Random& random) {
    const auto surely_beyond = random.below(layout.names.size());
    const bool all_beyond = random.uniform() < 0.6;
    const bool within = random.uniform() < 0.08;
    const double steps = random.uniform(0.7, 8);
    Point target;
    for (const auto& values : layout.values) {
        const double ratio = std::min(values.back() / values.end()[-2], 2.0);
        const double own = target.size() == surely_beyond ? steps : (all_beyond ? random.uniform(0.7, steps) : 0);
        target.push_back(within
                             ? random.log_uniform(values.front(), values.back())
                             : (own > 0 ? values.back() * std::pow(ratio, own) : values[random.below(values.size())]));
    }
    return target;
}

}  // namespace

Backtest planted_backtest(Random random) {
    const auto layout = draw_layout(random);
    const bool is_memory = random.uniform() < 0.08;
    const double noise = is_memory ? random.log_uniform(0.001, 0.02) : random.log_uniform(0.004, 0.08);
    const double offset = random.uniform() < 0.08 ? random.log_uniform(0.01, 0.06) : 0;
    const int repetitions = one_of({1, 1, 2, 3, 3, 4, 5}, random);
    const double rare = is_memory ? 0 : one_of({0.0, 0.0, 0.0, 0.05, 0.05, 0.05, 0.05, 1.0}, random);
    const auto regions = layout.points.size() > 40 ? 1 : one_of<std::size_t>({1, 1, 1, 1, 1, 4, 16}, random);
    const double constant_share = regions > 1 ? one_of({0.0, 0.0, 0.7}, random) : 0;

    Backtest backtest{{layout.names, layout.points}};
    for (std::size_t region = 0; region < regions; ++region) {
        const auto law = random.uniform() < constant_share ? Formula{{{1}}} : draw_law(layout, rare, random);
        const auto course = draw_course(law, layout, random);
        auto& series =
            backtest.shown.series.emplace_back(Series{std::to_string(region), is_memory ? "memory" : "time"});
        for (std::uint32_t point = 0; point < layout.points.size(); ++point) {
            const double mean = course.measured(layout.points[point]) * std::exp(offset * random.normal());
            for (int run = 0; run < repetitions; ++run) {
                series.samples.push_back({point, mean * std::exp(noise * random.normal())});
            }
        }
        backtest.laws.push_back(course.keeps_law ? law : Formula{});
        auto& questions = backtest.questions.emplace_back();
        while (questions.size() < most_questions) {
            const auto target = draw_target(layout, random);
            questions.push_back({target, course.truth(target), std::hypot(planted_doubt, offset)});
        }
        std::erase_if(questions, [](const Question& question) { return !(std::abs(std::log(question.truth)) < 40); });
    }
    return backtest;
}

}  // namespace scalescout::calibration
