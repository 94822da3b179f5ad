#include "api/bench/benchmark.hpp"

#include <algorithm>
#include <memory>

#include "api/bench/set_up.hpp"
#include "experiments/strategies/output.hpp"
#include "experiments/strategies/protocol.hpp"
#include "synth/files/scenario_file.hpp"

namespace scalescout::api {
namespace {

strategies::Competitor competitor_of(const BenchEntry& entry) {
    if (!entry.respond) {
        return strategies::built_in(entry.name, entry.kind, entry.policy);
    }
    return strategies::users_own(entry.name, [respond = entry.respond](const strategies::Problem&) {
        return [respond](const agent::PlanRequest& request) { return respond(strategies::state_json(request)); };
    });
}

}  // namespace

BenchResult benchmark(const Arguments& arguments, const std::vector<BenchEntry>& entries,
                      const std::optional<formats::Setting>& scenario) {
    std::vector<strategies::Competitor> competitors(entries.size());
    std::ranges::transform(entries, competitors.begin(), competitor_of);
    const auto set_up = std::make_shared<const strategies::Benchmark>(
        set_up_benchmark(arguments, std::move(competitors), [&](const strategies::Selection& selection) {
            return strategies::scenario_suite(
                scenario ? synth::scenario_from(*scenario, "source") : synth::load_scenario(bench_source(arguments)),
                selection);
        }));
    const auto results = std::make_shared<const strategies::Results>(set_up->play_all());
    return {strategies::summary_document(*set_up, *results),
            [=](std::size_t number) { return strategies::case_document(*set_up, *results, number); },
            [=](const std::string& folder) { strategies::write_summary(folder, *set_up, *results); }};
}

}  // namespace scalescout::api
