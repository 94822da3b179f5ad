#include "synth/families.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace scalescout::synth {
namespace {

using Axes = std::vector<std::vector<double>>;
using Factors = std::vector<Factor>;

constexpr std::array normal_powers{0.0,     1.0 / 4, 1.0 / 3, 1.0 / 2, 2.0 / 3,  3.0 / 4, 4.0 / 5,
                                   1.0,     5.0 / 4, 4.0 / 3, 3.0 / 2, 5.0 / 3,  7.0 / 4, 2.0,
                                   9.0 / 4, 7.0 / 3, 5.0 / 2, 8.0 / 3, 11.0 / 4, 3.0};

struct Growth {
    double power;
    int log_power;
};

Factor one_of(std::size_t parameter, std::initializer_list<Growth> choices, Random& random) {
    const auto& [power, log_power] = choices.begin()[random.below(choices.size())];
    return {.parameter = parameter, .power = power, .log_power = log_power};
}

Factor any_rising(std::size_t parameter, Random& random) {
    const std::size_t index = 1 + random.below((normal_powers.size() * 3) - 1);
    return {.parameter = parameter, .power = normal_powers[index / 3], .log_power = static_cast<int>(index % 3)};
}

Factor textbook(std::size_t parameter, Random& random) {
    return one_of(parameter, {{0, 1}, {0.5, 0}, {1, 0}, {1, 0}, {1, 0}, {1, 1}, {1.5, 0}, {2, 0}, {2, 0}, {3, 0}},
                  random);
}

Factor usually_textbook(std::size_t parameter, Random& random) {
    return random.uniform() < 0.6 ? textbook(parameter, random) : any_rising(parameter, random);
}

Factors one_each(std::size_t first, const Axes& axes, Factor (*choose)(std::size_t, Random&), Random& random) {
    Factors factors;
    for (std::size_t parameter = first; parameter < axes.size(); ++parameter) {
        factors.push_back(choose(parameter, random));
    }
    return factors;
}

Factors joined(const Factor& first, Factors rest) {
    rest.insert(rest.begin(), first);
    return rest;
}

/// One product, a sum, or a random mixture of the two.
std::vector<Factors> group_randomly(const Factors& factors, Random& random) {
    const double style = random.uniform();
    std::vector<Factors> groups(factors.size());
    for (std::size_t index = 0; index < factors.size(); ++index) {
        const std::size_t mixed = random.below(factors.size());
        groups[style < 0.4 ? 0 : (style < 0.6 ? index : mixed)].push_back(factors[index]);
    }
    std::erase_if(groups, [](const Factors& group) { return group.empty(); });
    return groups;
}

/// Coefficients are set so that every term matters somewhere in the grid.
TrueFunction balanced(const std::vector<Factors>& products, const Axes& axes, Random& random) {
    std::vector<double> middle;
    for (const auto& values : axes) {
        middle.push_back(values[values.size() / 2]);
    }
    const double seconds = random.log_uniform(1, 1000);
    TrueFunction function;
    function.formula.terms.push_back({.coefficient = seconds * random.log_uniform(0.002, 1)});
    for (const auto& factors : products) {
        Term term{.coefficient = 1, .factors = factors};
        term.coefficient = seconds * random.log_uniform(0.1, 1) / term(middle);
        function.formula.terms.push_back(std::move(term));
    }
    return function;
}

TrueFunction published_family(const Axes& axes, Random& random) {
    const auto factors = one_each(0, axes, any_rising, random);
    TrueFunction function;
    auto& terms = function.formula.terms;
    terms.push_back({.coefficient = random.uniform(0, 1000)});
    if (random.uniform() < 0.5) {
        terms.push_back({.coefficient = random.uniform(0, 1000), .factors = factors});
        return function;
    }
    for (const auto& factor : factors) {
        terms.push_back({.coefficient = random.uniform(0, 1000), .factors = {factor}});
    }
    return function;
}

TrueFunction normal_family(const Axes& axes, Random& random) {
    auto factors = one_each(0, axes, usually_textbook, random);
    if (factors.size() > 1 && random.uniform() < 0.15) {  // A parameter without effect.
        factors.erase(factors.begin() + static_cast<std::ptrdiff_t>(random.below(factors.size())));
    }
    return balanced(group_randomly(factors, random), axes, random);
}

TrueFunction falling_family(const Axes& axes, Random& random) {
    const auto first = one_of(0, {{-1, 0}, {-1, 0}, {-1, 1}, {-0.5, 0}, {-2.0 / 3, 0}, {-0.75, 0}, {-0.8, 0}}, random);
    return balanced(group_randomly(joined(first, one_each(1, axes, usually_textbook, random)), random), axes, random);
}

/// Fixed work per process, and an overhead that grows slowly with their number.
TrueFunction weak_family(const Axes& axes, Random& random) {
    const auto work = one_each(1, axes, textbook, random);
    const auto overhead = one_of(0, {{0, 1}, {0, 1}, {0, 2}, {0.25, 0}, {1.0 / 3, 0}, {0.5, 0}, {1, 0}}, random);
    if (work.empty() || random.uniform() < 0.4) {
        return balanced({joined(overhead, work)}, axes, random);
    }
    return balanced({work, random.uniform() < 0.5 ? Factors{overhead} : Factors{overhead, work.front()}}, axes, random);
}

/// Work that is shared out, a serial part, and mostly an overhead as well.
TrueFunction strong_family(const Axes& axes, Random& random) {
    std::vector<Factors> products{joined({.power = -1}, one_each(1, axes, textbook, random))};
    if (random.uniform() < 0.7) {
        products.push_back({one_of(0, {{0, 1}, {0, 1}, {0.5, 0}, {1, 0}}, random)});
    }
    auto function = balanced(products, axes, random);
    function.formula.terms[1].coefficient *= 4;
    return function;
}

/// A collective's latency and bandwidth terms.
TrueFunction communication_family(const Axes& axes, Random& random) {
    const auto steps = one_of(0, {{0, 1}, {0.5, 0}, {1, 0}, {1, 0}, {1, 1}, {2, 0}}, random);
    Factors volume;
    for (std::size_t parameter = 1; parameter < axes.size(); ++parameter) {
        volume.push_back(one_of(parameter, {{1, 0}, {1, 0}, {0.5, 0}, {2.0 / 3, 0}}, random));
    }
    if (volume.empty()) {
        return balanced({{steps}}, axes, random);
    }
    return balanced({{steps}, random.uniform() < 0.7 ? joined(steps, volume) : volume}, axes, random);
}

TrueFunction free_exponent_family(const Axes& axes, Random& random) {
    Factors factors;
    for (std::size_t parameter = 0; parameter < axes.size(); ++parameter) {
        const bool falls = parameter == 0 && random.uniform() < 0.3;
        factors.push_back(
            {.parameter = parameter, .power = falls ? -random.uniform(0.3, 1.1) : random.uniform(0.1, 3)});
    }
    return balanced(group_randomly(factors, random), axes, random);
}

TrueFunction two_term_family(const Axes& axes, Random& random) {
    auto products = group_randomly(one_each(0, axes, textbook, random), random);
    auto steeper = products[random.below(products.size())];
    steeper[random.below(steeper.size())].power += random.uniform() < 0.5 ? 1 : 0.5;
    products.push_back(std::move(steeper));
    auto function = balanced(products, axes, random);
    function.formula.terms.back().coefficient *= 0.5;
    return function;
}

TrueFunction overlap_family(const Axes& axes, Random& random) {
    auto function = random.uniform() < 0.5 ? two_term_family(axes, random) : strong_family(axes, random);
    function.overlapped = true;
    return function;
}

TrueFunction exponential_family(const Axes& axes, Random& random) {
    auto factors = one_each(0, axes, textbook, random);
    // The narrowest parameter, since a few steps beyond a geometric grid would overflow.
    const auto narrowest = std::ranges::min_element(axes, {}, [](const auto& x) { return x.back() / x[x.size() - 2]; });
    const auto parameter = static_cast<std::size_t>(narrowest - axes.begin());
    const double last_step = narrowest->back() - (*narrowest)[narrowest->size() - 2];
    const bool geometric = narrowest->back() / last_step < 2.5;
    const double growth = geometric ? random.uniform(1.1, 1.3) : random.uniform(1.3, 2.5);
    factors[parameter] = {.parameter = parameter, .base = std::pow(growth, 1 / last_step)};
    return balanced(group_randomly(factors, random), axes, random);
}

template <Effect::Kind Kind>
TrueFunction effect_family(const Axes& axes, Random& random) {
    const bool shared_out = Kind == Effect::Kind::imbalance;
    auto function = shared_out ? strong_family(axes, random) : normal_family(axes, random);
    Effect effect{.kind = Kind, .parameter = shared_out ? 0 : random.below(axes.size())};
    const auto& values = axes[effect.parameter];
    // At least two values lie beyond the change, or no method could follow it.
    const std::size_t before = random.below(values.size() - 2);
    effect.at = std::sqrt(values[before] * values[before + 1]);
    switch (Kind) {
        case Effect::Kind::step:
            effect.size = random.log_uniform(0.15, 1.5);
            break;
        case Effect::Kind::ramp:
            effect.size = random.log_uniform(0.2, 2);
            break;
        case Effect::Kind::bend:
            effect.size = random.uniform(0.2, 0.8) * (random.uniform() < 0.3 ? -0.5 : 1);
            break;
        case Effect::Kind::imbalance:
            effect.at = std::round(values.back() * random.uniform(4, 20));
            break;
        case Effect::Kind::drift:
            effect.size = random.uniform(-0.1, 0.15) / std::log2(2 * values.back() / values.front());
            break;
    }
    function.effects = {effect};
    return function;
}

/// So that the function's text stays short.
double three_digits(double value) {
    return std::stod(fmt::format("{:.3g}", value));
}

/// Like real codes: a textbook term that rises out of a floor or falls toward one, times a few bends, ramps and steps
/// anywhere up to the target. The sizes were set so that benchmarks/realism.py gives about what real series give.
TrueFunction field_family(const Axes& axes, Random& random) {
    constexpr std::size_t most_effects = 6;
    const double kind = random.uniform();
    auto function = kind < 0.4    ? strong_family(axes, random)
                    : kind < 0.52 ? weak_family(axes, random)
                                  : balanced({one_each(0, axes, textbook, random)}, axes, random);
    function.formula.terms.front().coefficient *= random.log_uniform(0.03, 5);
    const double roughness = random.log_uniform(0.05, 1.5);
    for (std::size_t count = 0; count < most_effects; ++count) {
        Effect effect{.parameter = random.uniform() < 0.4 ? 0 : random.below(axes.size())};
        const auto& values = axes[effect.parameter];
        effect.at = three_digits(random.log_uniform(values.front(), 1.5 * values.back()));
        const double size = roughness * random.normal();
        const double shape = random.uniform();
        effect.kind = shape < 0.08 ? Effect::Kind::bend : shape < 0.45 ? Effect::Kind::ramp : Effect::Kind::step;
        effect.size = three_digits(effect.kind == Effect::Kind::bend   ? size / 2
                                   : effect.kind == Effect::Kind::ramp ? std::expm1(size + (roughness / 2))
                                                                       : std::expm1(size / 2));
        function.effects.push_back(effect);
    }
    return function;
}

struct Family {
    std::string_view name;
    bool off_form;
    TrueFunction (*draw)(const Axes&, Random&);
};

constexpr std::array known_families{
    Family{"published", false, published_family},
    Family{"normal", false, normal_family},
    Family{"falling", false, falling_family},
    Family{"weak", false, weak_family},
    Family{"strong", false, strong_family},
    Family{"communication", false, communication_family},
    Family{"free-exponent", true, free_exponent_family},
    Family{"two-term", true, two_term_family},
    Family{"overlap", true, overlap_family},
    Family{"exponential", true, exponential_family},
    Family{"regime", true, effect_family<Effect::Kind::step>},
    Family{"cache", true, effect_family<Effect::Kind::ramp>},
    Family{"bend", true, effect_family<Effect::Kind::bend>},
    Family{"imbalance", true, effect_family<Effect::Kind::imbalance>},
    Family{"drift", true, effect_family<Effect::Kind::drift>},
    Family{"field", true, field_family},
};

const Family& family_named(std::string_view name) {
    const auto found = std::ranges::find(known_families, name, &Family::name);
    if (found == known_families.end()) {
        throw InputError(
            fmt::format("there is no family \"{}\". Choose from: {}", name, fmt::join(family_names(), ", ")));
    }
    return *found;
}

}  // namespace

std::vector<std::string> family_names() {
    std::vector<std::string> names(known_families.size());
    std::ranges::transform(known_families, names.begin(), &Family::name);
    return names;
}

bool is_off_form(std::string_view family) {
    return family == own_family || family_named(family).off_form;
}

TrueFunction draw_function(std::string_view family, const std::vector<std::vector<double>>& values, Random random) {
    return family_named(family).draw(values, random);
}

}  // namespace scalescout::synth
