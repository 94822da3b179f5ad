#include <nanobind/stl/map.h>
#include <nanobind/stl/shared_ptr.h>

#include "api/command.hpp"
#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "python-bindings/bindings.hpp"

namespace scalescout::python {
namespace {

report::Document answer_of(std::string_view question, const api::Arguments& arguments) {
    auto result = api::answer(question, arguments);
    if (!result.error.empty()) {
        throw InputError(result.error);
    }
    result.write_files();
    return std::move(result.document);
}

}  // namespace

void bind_answers(nb::module_& module) {
    using api::Arguments;
    nb::class_<Arguments>(module, "Arguments")
        .def("__init__", [](Arguments* self) { new (self) Arguments{.list_separators = ""}; })
        .def_rw("operands", &Arguments::operands)
        .def_rw("options", &Arguments::options)
        .def_rw("points", &Arguments::points)
        .def_rw("inputs", &Arguments::inputs);
    nb::class_<api::Input>(module, "Input")
        .def(nb::init<Fitting, std::optional<std::vector<Model>>>(), nb::arg(), nb::arg().none())
        .def("only", &api::Input::only)
        .def("models", &api::Input::models, nb::rv_policy::copy, WithoutGil());
    nb::class_<report::Document>(module, "Document")
        .def_ro("warnings", &report::Document::warnings)
        .def_ro("passed", &report::Document::passed)
        .def("render", &report::Document::render)
        .def("write_figure", [](const report::Document& self, const Arguments& arguments) {
            api::check_figure(arguments);
            api::write_figure(arguments, self.charts);
        });
    module.def("check_output", &api::check_output);
    module.def("answer", &answer_of, WithoutGil());
}

}  // namespace scalescout::python
