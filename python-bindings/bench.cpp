#include <nanobind/stl/function.h>

#include "experiments/strategies/output.hpp"
#include "experiments/strategies/protocol.hpp"
#include "python-bindings/bindings.hpp"
#include "synth/files/scenario_file.hpp"

namespace scalescout::python {
namespace {

namespace strategies = experiments::strategies;

struct PlayedBenchmark : strategies::Benchmark {
    PlayedBenchmark(const strategies::Suite& cases, const std::vector<double>& budgets, int rounds,
                    std::optional<int> runs_per_parameter, std::size_t repeats, bool true_costs, std::uint64_t seed)
        : Benchmark{cases, {}, {budgets, rounds, runs_per_parameter, repeats, true_costs, {}, seed}} {}

    strategies::Results results;
};

strategies::Suite scenario_cases(nb::handle source, std::size_t cases, const std::vector<int>& parameters,
                                 const std::vector<double>& noise, bool by_family, std::uint64_t seed) {
    const auto scenario = nb::isinstance<nb::str>(source)
                              ? synth::load_scenario(nb::cast<std::string>(source))
                              : synth::scenario_from(to_setting(source, "", "source", 0), "source");
    return strategies::scenario_suite(scenario, {cases, parameters, noise, {}, by_family, seed});
}

strategies::Suite replay_cases(const std::vector<std::string>& paths, const std::optional<std::string>& cores,
                               std::size_t most_cases, std::uint64_t seed, const Labels& sources) {
    return strategies::replay_suite({paths.begin(), paths.end()},
                                    {{}, cores, most_cases, seed, {sources.begin(), sources.end()}});
}

void add_function(PlayedBenchmark& self, const std::string& name,
                  const std::function<std::string(std::string)>& respond) {
    self.competitors.push_back(strategies::users_own(name, [respond](const strategies::Problem&) {
        return [respond](const agent::PlanRequest& request) { return respond(strategies::state_json(request)); };
    }));
}

}  // namespace

void bind_bench(nb::module_& module) {
    using Self = PlayedBenchmark;
    using Text = const std::string&;
    using Values = const std::vector<double>&;
    const auto any = nb::arg().none();
    nb::class_<strategies::Suite>(module, "Suite").def("add_marks", &strategies::add_marks, WithoutGil());
    module.def("scenario_suite", &scenario_cases);
    module.def("replay_suite", &replay_cases, WithoutGil(), nb::arg(), any, nb::arg(), nb::arg(), nb::arg());
    nb::class_<Self>(module, "Benchmark")
        .def(nb::init<const strategies::Suite&, Values, int, std::optional<int>, std::size_t, bool, std::uint64_t>(),
             nb::arg(), any, any, any, any, any, any)
        .def("add_built_in", [](Self& self, Text name, Text kind,
                                Text policy) { self.competitors.push_back(strategies::built_in(name, kind, policy)); })
        .def("add_function", &add_function)
        .def("complete",
             [](Self& self, Text rival) {
                 self.rules.rival = rival;
                 self.complete();
             })
        .def(
            "play", [](Self& self) { self.results = self.play_all(); }, WithoutGil())
        .def("summary", [](const Self& self) { return strategies::summary_document(self, self.results); })
        .def("case",
             [](const Self& self, std::size_t number) { return strategies::case_document(self, self.results, number); })
        .def("save", [](const Self& self, Text folder) { strategies::write_summary(folder, self, self.results); });
}

}  // namespace scalescout::python
