#include <nanobind/stl/function.h>

#include "api/bench/application.hpp"
#include "api/bench/benchmark.hpp"
#include "python-bindings/bindings.hpp"

namespace scalescout::python {

void bind_bench(nb::module_& module) {
    using Text = const std::string&;
    using api::Application;
    using api::BenchEntry;
    using api::BenchResult;
    nb::class_<BenchEntry>(module, "BenchEntry")
        .def(nb::init<Text, Text, Text, decltype(BenchEntry::respond)>(), nb::arg(), nb::arg(), nb::arg(),
             nb::arg().none());
    nb::class_<BenchResult>(module, "BenchResult")
        .def_ro("summary", &BenchResult::summary)
        .def_ro("trials", &BenchResult::trials)
        .def_ro("save", &BenchResult::save);
    module.def(
        "benchmark",
        [](const api::Arguments& arguments, const std::vector<BenchEntry>& entries,
           const std::optional<nb::dict>& keys) {
            const auto scenario = keys ? std::optional{to_setting(*keys, "", "source", 0)} : std::nullopt;
            const Interruptible without_gil;
            return api::benchmark(arguments, entries, scenario);
        },
        nb::arg(), nb::arg(), nb::arg().none());

    nb::class_<Application>(module, "Application")
        .def_ro("study", &Application::study)
        .def_ro("cores_rule", &Application::cores_rule)
        .def_ro("family", &Application::family)
        .def_ro("formula", &Application::formula)
        .def_ro("grid_cost", &Application::grid_cost)
        .def_ro("truth", &Application::truth)
        .def_ro("measure", &Application::measure);
    module.def(
        "draw_application",
        [](Text preset, std::optional<int> parameters, std::optional<double> noise, std::uint64_t seed,
           std::uint64_t index) { return api::draw_application({preset, parameters, noise, seed, index}); },
        WithoutGil(), nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg());
}

}  // namespace scalescout::python
