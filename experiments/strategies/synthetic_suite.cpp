#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "agent/strategies/baselines/rules.hpp"
#include "base/option_name.hpp"
#include "base/text.hpp"
#include "experiments/strategies/problem.hpp"
#include "synth/families.hpp"
#include "synth/files/scenario_file.hpp"

namespace scalescout::experiments::strategies {
namespace {

/// The scenario cut by family and number of parameters, each part with its label as its name.
std::vector<synth::Scenario> scenario_parts(synth::Scenario whole, const Selection& selection) {
    if (!selection.families.empty()) {
        std::ranges::for_each(selection.families, synth::is_off_form);  // Throws for an unknown name.
        whole.families = selection.families;
        whole.functions.clear();
    }
    auto counts = selection.parameters;
    for (int count = whole.parameters.low; selection.parameters.empty() && count <= whole.parameters.high; ++count) {
        counts.push_back(count);
    }
    if (!whole.values.empty() && std::cmp_greater(std::ranges::max(counts), whole.values.size())) {
        throw InputError(fmt::format("the scenario's grid has {} parameters. Ask for no more with {}",
                                     whole.values.size(), option_name("parameters")));
    }
    std::vector<synth::Scenario> parts;
    if (!selection.by_family) {
        for (const int count : counts) {
            auto& part = parts.emplace_back(whole);
            part.name = counted(count, "parameter");
            part.parameters = {count, count};
        }
        return parts;
    }
    const auto [fewest, most] = std::ranges::minmax(counts);
    if (std::ssize(counts) != most - fewest + 1) {
        throw InputError(fmt::format("with {}, the numbers of parameters must follow each other, as in 2,3,4",
                                     option_name("by-family")));
    }
    const auto kinds = whole.functions.empty() ? &synth::Scenario::families : &synth::Scenario::functions;
    for (const auto& family : whole.*kinds) {
        if (std::ranges::count(parts, family, &synth::Scenario::name) == 0) {
            auto& part = parts.emplace_back(whole);
            part.name = family;
            part.*kinds = {family};
            part.parameters = {fewest, most};
        }
    }
    return parts;
}

}  // namespace

std::size_t stored_repetition(std::size_t stored, std::size_t repetition, std::size_t repeat, Random random) {
    if (repeat == 0) {
        return repetition;
    }
    std::vector<std::size_t> order(stored);
    std::iota(order.begin(), order.end(), 0);
    random.substream(repeat).shuffle(order);
    return order[repetition];
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Problem drawn_problem(const synth::Scenario& scenario, std::uint64_t seed, std::size_t index) {
    const auto drawn = std::make_shared<const synth::Case>(synth::draw(scenario, seed, index));
    const Study& study = drawn->study;
    Problem problem{.name = drawn->truth.text(study.parameters),
                    .study = study,
                    .cores_rule = drawn->cores_rule,
                    .truth = drawn->truth(study.targets.front())};
    for (std::size_t axis = 0; axis < study.parameters.size() && !synth::is_off_form(drawn->family); ++axis) {
        problem.leading.push_back(synth::leading_factor(drawn->truth.formula, axis));
    }
    for (std::size_t candidate = 0; candidate < drawn->true_seconds.size(); ++candidate) {
        problem.true_costs.push_back(drawn->true_cost(candidate));
    }
    problem.machine = [drawn](std::size_t repeat) -> agent::Measure {
        return [drawn, repeat](std::size_t candidate, std::size_t repetition) {
            return drawn->measure(candidate, (repeat * synth::most_repetitions) + repetition);
        };
    };
    if (scenario.functions.empty()) {
        problem.other_machine = [drawn](synth::Kinship kinship) {
            return synth::on_other_machine(*drawn, kinship).measure_grid(agent::baselines::usual_repetitions);
        };
    }
    return problem;
}

Suite scenario_suite(const synth::Scenario& scenario, const Selection& selection) {
    Suite suite{.pooling = selection.noise.size() < 2 ? Suite::Pooling::cases : Suite::Pooling::none};
    const auto add = [&](const synth::Scenario& part, std::string name) {
        // Parts have functions of their own, and the noise levels of a part share them.
        const auto seed = Random(selection.seed).substream(digest(part.name)).bits();
        suite.identity += fmt::format("{}\n{}seed = {}\n", name, synth::to_toml(part), seed);
        suite.groups.push_back({std::move(name), selection.cases,
                                [part, seed](std::size_t index) { return drawn_problem(part, seed, index); }});
    };
    for (auto& part : scenario_parts(scenario, selection)) {
        if (selection.noise.empty()) {
            add(part, part.name);
        }
        for (const double level : selection.noise) {
            part.noise = {level, level};
            add(part, fmt::format("{}, {:g}% noise", part.name, 100 * level));
        }
    }
    return suite;
}

}  // namespace scalescout::experiments::strategies
