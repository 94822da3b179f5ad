#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/expression.hpp"
#include "experiments/strategies/lab/lab.hpp"
#include "synth/corpus/corpus.hpp"
#include "synth/families.hpp"

namespace scalescout::experiments::strategies {
namespace {

Problem stored_problem(const synth::Corpus& corpus, std::uint64_t index, std::uint64_t seed) {
    const auto stored = std::make_shared<const synth::StoredCase>(corpus.read(index));
    const auto& record = stored->record;
    Problem problem{.name = synth::text_of(record.function),
                    .study = stored->study,
                    .cores_rule = synth::text_of(record.cores),
                    .truth = record.target_seconds};
    for (std::size_t axis = 0; axis < record.parameters && std::abs(record.log_powers[axis]) < 100; ++axis) {
        problem.leading.push_back(
            {.parameter = axis, .power = record.powers[axis], .log_power = static_cast<int>(record.log_powers[axis])});
    }
    try {
        const auto truth = Expression::parse(problem.name, stored->study.parameters);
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

}  // namespace

Suite corpus_suite(const std::filesystem::path& path, const Selection& selection) {
    std::ranges::for_each(selection.families, synth::is_off_form);  // Throws for an unknown name.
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
            auto& indices = members[selection.by_family ? family : counted(record.parameters, "parameter")];
            if (indices.size() < selection.cases) {
                indices.push_back(index);
            }
        }
    }
    if (members.empty()) {
        throw InputError(fmt::format("{} has no such case. Loosen --parameters or --families", path.string()));
    }
    Suite suite{.identity = fmt::format("{}{} cases {} {} {}", corpus->origin(), corpus->size().cases,
                                        selection.families, selection.parameters, selection.by_family)};
    for (const auto& member : members) {
        suite.groups.push_back({member.first, member.second.size(),
                                [corpus, indices = member.second, seed = selection.seed](std::size_t index) {
                                    return stored_problem(*corpus, indices[index], seed);
                                }});
    }
    return suite;
}

}  // namespace scalescout::experiments::strategies
