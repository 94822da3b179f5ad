#include <nanobind/stl/function.h>

#include "agent/play.hpp"
#include "experiments/statistics.hpp"
#include "python-bindings/bindings.hpp"
#include "synth/case.hpp"

namespace scalescout::python {
namespace {

/// Takes the log so far, the rounds left and the budget; gives the candidates of the next round.
using PickRound = std::function<std::vector<std::size_t>(Measurements, int, double)>;

class PythonStrategy final : public agent::Strategy {
public:
    explicit PythonStrategy(PickRound pick) : pick_(std::move(pick)) {}

    [[nodiscard]] Plan plan(const agent::PlanRequest& request) const override {
        Plan plan;
        for (const auto candidate : pick_(request.measured, request.rounds_left, *request.study.budget)) {
            plan.runs.push_back({.candidate = candidate});
        }
        return plan;
    }

private:
    PickRound pick_;
};

synth::Case draw_case(std::string_view preset, std::optional<int> parameters, std::optional<double> noise,
                      std::uint64_t seed, std::uint64_t index) {
    auto scenario = synth::preset(preset);
    const auto most = scenario.values.empty() ? synth::most_parameters : static_cast<int>(scenario.values.size());
    if (parameters && (*parameters < 1 || *parameters > most)) {
        throw InputError("this preset has from 1 to " + std::to_string(most) + " parameters");
    }
    scenario.parameters = parameters ? synth::Range<int>{*parameters, *parameters} : scenario.parameters;
    scenario.noise = noise ? synth::Range<double>{*noise, *noise} : scenario.noise;
    return synth::draw(scenario, seed, index);
}

/// The prediction at the target, if there is one, then the cost, the runs and the rounds.
std::tuple<std::optional<double>, double, int, int> play_case(const synth::Case& drawn, const agent::Strategy& strategy,
                                                              double budget, std::optional<int> max_runs, int rounds,
                                                              std::uint64_t seed) {
    auto study = drawn.study;
    study.budget = budget;
    study.max_runs = max_runs;
    const auto measure = [&](std::size_t candidate, std::size_t repetition) {
        return drawn.measure(candidate, repetition);
    };
    const auto played = agent::play(study, strategy, measure, {.rounds = rounds, .seed = seed});
    return {played.answer ? std::optional{played.answer->predictions.front().value} : std::nullopt, played.spent,
            played.runs, played.rounds};
}

std::tuple<double, double, double> as_tuple(const experiments::Estimate& estimate) {
    return {estimate.value, estimate.low, estimate.high};
}

}  // namespace

void bind_synth(nb::module_& module) {
    using synth::Case;
    using Values = std::vector<double>;
    nb::class_<Case>(module, "Case")
        .def_ro("study", &Case::study)
        .def_ro("cores_rule", &Case::cores_rule)
        .def_ro("family", &Case::family)
        .def_prop_ro("formula", [](const Case& self) { return self.truth.text(self.study.parameters); })
        .def("truth", [](const Case& self, const Point& point) { return self.truth(point); })
        .def("measure", &Case::measure)
        .def("grid_cost", &Case::grid_cost);
    module.def("draw_case", &draw_case, WithoutGil(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(),
               nb::arg());
    module.def("play", &play_case, WithoutGil(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
               nb::arg());
    module.def("python_strategy", [](PickRound pick) -> std::unique_ptr<agent::Strategy> {
        return std::make_unique<PythonStrategy>(std::move(pick));
    });
    module.def("estimate_share", [](const Values& hits) { return as_tuple(experiments::estimate_share(hits)); });
    module.def("paired_difference", [](const Values& first, const Values& second) {
        return as_tuple(experiments::paired_difference(first, second));
    });
}

}  // namespace scalescout::python
