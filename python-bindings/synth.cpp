#include "python-bindings/bindings.hpp"
#include "synth/case.hpp"

namespace scalescout::python {
namespace {

synth::Scenario narrowed_preset(std::string_view preset, std::optional<int> parameters, std::optional<double> noise) {
    auto scenario = synth::preset(preset);
    const auto most = scenario.values.empty() ? synth::most_parameters : static_cast<int>(scenario.values.size());
    if (parameters && (*parameters < 1 || *parameters > most)) {
        throw InputError("this preset has from 1 to " + std::to_string(most) + " parameters");
    }
    scenario.parameters = parameters ? synth::Range<int>{*parameters, *parameters} : scenario.parameters;
    scenario.noise = noise ? synth::Range<double>{*noise, *noise} : scenario.noise;
    return scenario;
}

synth::Case draw_case(std::string_view preset, std::optional<int> parameters, std::optional<double> noise,
                      std::uint64_t seed, std::uint64_t index) {
    return synth::draw(narrowed_preset(preset, parameters, noise), seed, index);
}

}  // namespace

void bind_synth(nb::module_& module) {
    using synth::Case;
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
}

}  // namespace scalescout::python
