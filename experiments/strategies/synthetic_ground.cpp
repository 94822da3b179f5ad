#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "agent/strategies/baselines/rules.hpp"
#include "experiments/strategies/problem.hpp"
#include "study/expression.hpp"
#include "synth/corpus/corpus.hpp"
#include "synth/corpus/scenario_file.hpp"
#include "synth/families.hpp"

namespace scalescout::experiments::strategies {
namespace {

/// All but the costs and the machine.
Problem problem_from(const synth::CaseRecord& record, const Study& study) {
    Problem problem{.study = study, .cores_rule = synth::text_of(record.cores), .truth = record.target_seconds};
    for (std::size_t axis = 0; axis < record.parameters && std::abs(record.log_powers[axis]) < 100; ++axis) {
        problem.leading.push_back(
            {.parameter = axis, .power = record.powers[axis], .log_power = static_cast<int>(record.log_powers[axis])});
    }
    return problem;
}

Problem drawn_problem(const synth::Scenario& scenario, std::uint64_t seed, std::size_t index) {
    const auto drawn = std::make_shared<const synth::Case>(synth::draw(scenario, seed, index));
    auto problem = problem_from(synth::record_of(*drawn), drawn->study);
    for (std::size_t candidate = 0; candidate < drawn->true_seconds.size(); ++candidate) {
        problem.true_costs.push_back(drawn->true_cost(candidate));
    }
    problem.machine = [drawn](std::size_t repeat) -> agent::Measure {
        return [drawn, repeat](std::size_t candidate, std::size_t repetition) {
            return drawn->measure(candidate, (repeat * synth::most_repetitions) + repetition);
        };
    };
    problem.other_machine = [drawn](synth::Kinship kinship) {
        return synth::on_other_machine(*drawn, kinship).measure_grid(agent::baselines::usual_repetitions);
    };
    return problem;
}

Problem stored_problem(const synth::Corpus& corpus, std::uint64_t index, std::uint64_t seed) {
    const auto stored = std::make_shared<const synth::StoredCase>(corpus.read(index));
    auto problem = problem_from(stored->record, stored->study);
    try {
        const auto truth = Expression::parse(synth::text_of(stored->record.function), stored->study.parameters);
        for (const auto& [point, cores] : stored->study.candidates) {
            problem.true_costs.push_back(cores * truth(point));
        }
    } catch (const InputError& error) {
        corpus.damaged(index, error.what());
    }
    const auto usable = [](double value) { return std::isfinite(value) && value > 0; };
    if (!usable(problem.truth) || !std::ranges::all_of(problem.true_costs, usable)) {
        corpus.damaged(index, "its true function is not positive");
    }
    problem.machine = [stored, random = Random(seed).substream(index)](std::size_t repeat) -> agent::Measure {
        return [=](std::size_t candidate, std::size_t repetition) -> double {
            const std::size_t count = stored->record.repetitions;
            const auto which = stored_repetition(count, repetition, repeat, random.substream(candidate));
            return stored->seconds[(candidate * count) + which];
        };
    };
    return problem;
}

std::string parameters_label(int count) {
    return fmt::format("{} parameter{}", count, count == 1 ? "" : "s");
}

void check_families(const Selection& selection) {
    for (const auto& family : selection.families) {
        static_cast<void>(synth::is_off_form(family));  // Throws for an unknown name.
    }
}

/// The scenario cut by family and number of parameters, each part with its label as its name.
std::vector<synth::Scenario> scenario_parts(synth::Scenario whole, const Selection& selection) {
    if (!selection.families.empty()) {
        whole.families = selection.families;
    }
    auto counts = selection.parameters;
    for (int count = whole.parameters.low; selection.parameters.empty() && count <= whole.parameters.high; ++count) {
        counts.push_back(count);
    }
    if (!whole.values.empty() && std::cmp_greater(std::ranges::max(counts), whole.values.size())) {
        throw InputError(fmt::format("the scenario's grid has {} parameters. Ask for no more with --parameters",
                                     whole.values.size()));
    }
    std::vector<synth::Scenario> parts;
    if (!selection.by_family) {
        for (const int count : counts) {
            auto& part = parts.emplace_back(whole);
            part.name = parameters_label(count);
            part.parameters = {count, count};
        }
        return parts;
    }
    const auto [fewest, most] = std::ranges::minmax(counts);
    if (std::ssize(counts) != most - fewest + 1) {
        throw InputError("with --by-family, the numbers of parameters must follow each other, as in 2,3,4");
    }
    for (const auto& family : whole.families) {
        if (std::ranges::count(parts, family, &synth::Scenario::name) == 0) {
            auto& part = parts.emplace_back(whole);
            part.name = family;
            part.families = {family};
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

Ground scenario_ground(const synth::Scenario& scenario, const Selection& selection) {
    check_families(selection);
    Ground ground{.independent = selection.noise.size() < 2};
    const auto add = [&](const synth::Scenario& part, std::string name) {
        // Parts have functions of their own, and the noise levels of a part share them.
        const auto seed = Random(selection.seed).substream(digest(part.name)).bits();
        ground.identity += fmt::format("{}\n{}seed = {}\n", name, synth::to_toml(part), seed);
        ground.groups.push_back({std::move(name), selection.cases,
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
    return ground;
}

Ground corpus_ground(const std::filesystem::path& path, const Selection& selection) {
    check_families(selection);
    if (!selection.noise.empty()) {
        throw InputError("a corpus has its noise already. Drop --noise, or name a scenario instead");
    }
    const auto corpus = std::make_shared<const synth::Corpus>(path);
    const auto wanted = [](const auto& choices, const auto& value) {
        return choices.empty() || std::ranges::count(choices, value) > 0;
    };
    std::map<std::string, std::vector<std::uint64_t>> members;
    for (std::uint64_t index = 0; index < corpus->size().cases; ++index) {
        const auto record = corpus->record(index);
        const auto family = synth::text_of(record.family);
        const auto parameters = static_cast<int>(record.parameters);
        if (wanted(selection.families, family) && wanted(selection.parameters, parameters)) {
            auto& indices = members[selection.by_family ? family : parameters_label(parameters)];
            if (indices.size() < selection.cases) {
                indices.push_back(index);
            }
        }
    }
    if (members.empty()) {
        throw InputError(fmt::format("{} has no such case. Loosen --parameters or --families", path.string()));
    }
    Ground ground{.identity = fmt::format("{}{} cases {} {} {}", corpus->origin(), corpus->size().cases,
                                          selection.families, selection.parameters, selection.by_family)};
    for (const auto& member : members) {
        ground.groups.push_back({member.first, member.second.size(),
                                 [corpus, indices = member.second, seed = selection.seed](std::size_t index) {
                                     return stored_problem(*corpus, indices[index], seed);
                                 }});
    }
    return ground;
}

}  // namespace scalescout::experiments::strategies
