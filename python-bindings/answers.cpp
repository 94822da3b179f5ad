#include <scalescout/saved.hpp>

#include "formats/files/atomic_file.hpp"
#include "formats/table/job_file.hpp"
#include "python-bindings/bindings.hpp"
#include "report/answers/answers.hpp"
#include "report/plots/figure.hpp"

namespace scalescout::python {
namespace {

using Names = std::vector<std::string>;
using OptionalName = std::optional<std::string>;
using OptionalNumber = std::optional<double>;

/// Some of the models of one fitting, with their series.
struct Selection {
    Selection(const Fitting& whole, std::vector<Model> chosen, const std::vector<std::size_t>& indices)
        : fitting(whole), models(std::move(chosen)) {
        fitting.measurements.series.clear();
        for (const auto index : indices) {
            fitting.measurements.series.push_back(whole.measurements.series.at(index));
        }
    }

    [[nodiscard]] report::Evidence evidence() const { return {fitting.measurements, models}; }
    [[nodiscard]] analysis::Fitter fitter() const {
        return [options = options_of(fitting)](const Measurements& measured) { return fit(measured, options); };
    }

    Fitting fitting;
    std::vector<Model> models;
};

report::Document speedup_of(const Selection& self, const std::string& along, bool weak, const std::vector<Point>& at,
                            const std::string& cores, double efficiency, OptionalNumber runs, bool total,
                            std::optional<std::size_t> top, double level, const Names& panels) {
    const auto result = answers::speedup(self.fitting.measurements, self.models,
                                         {along, weak, at, cores, efficiency, runs, total, top, level});
    return report::speedup_document(result, self.evidence(), panels);
}

report::Document ask_of(const Selection& self, const OptionalName& fastest, const OptionalName& largest,
                        const OptionalName& smallest, OptionalNumber efficiency, bool weak, const Names& within,
                        const std::vector<Point>& at, OptionalNumber up_to, bool total, double level) {
    const auto result = answers::ask(self.fitting.measurements, self.models,
                                     {fastest, largest, smallest, efficiency, weak, within, at, up_to, total, level});
    return report::ask_document(result, self.evidence());
}

report::Document jobs_of(const Selection& self, const std::string& path, double risk, const std::string& cores,
                         double level) {
    const auto& measured = self.fitting.measurements;
    return report::jobs_document(
        answers::size_jobs(measured, self.models, formats::read_jobs(path, measured), {risk, cores, level}),
        self.evidence());
}

report::Document check_of(const Selection& self, const OptionalName& hold_out, std::size_t values,
                          OptionalNumber max_error, double level) {
    return report::check_document(
        answers::check(self.fitting.measurements, self.fitter(), {hold_out, values, max_error, level}), {});
}

report::Document variants_of(const Selection& self, const std::string& by, const std::string& along,
                             const std::vector<Point>& at, bool total, double tolerance, double level) {
    const auto result =
        answers::compare_variants(self.fitting.measurements, self.models, {by, along, at, total, tolerance, level});
    return report::contest_document(result, self.evidence());
}

report::Document versions_of(const Selection& self, const Selection& later, const std::optional<Point>& at,
                             double tolerance, OptionalNumber max_slowdown, double least_share, bool with_total,
                             double level) {
    return report::compare_document(
        answers::compare_versions(self.fitting.measurements, later.fitting.measurements, self.fitter(),
                                  {at, tolerance, max_slowdown, least_share, with_total, level}),
        {});
}

}  // namespace

void bind_answers(nb::module_& module) {
    nb::class_<report::Document>(module, "Document")
        .def_ro("warnings", &report::Document::warnings)
        .def_ro("passed", &report::Document::passed)
        .def("render", &report::Document::render)
        .def("write_figure", [](const report::Document& self, const std::string& path, std::string_view axes) {
            formats::write_file(path, report::figure_text(self.charts, path, axes));
        });
    module.def("check_output", [](const std::string& path, bool force) { formats::check_output(path, force); });
    // nanobind takes None only for arguments that are declared to.
    const auto any = nb::arg().none();
    nb::class_<Selection>(module, "Selection")
        .def(nb::init<const Fitting&, std::vector<Model>, const std::vector<std::size_t>&>())
        .def("speedup", &speedup_of, any, any, any, any, any, any, any, any, any, any, WithoutGil())
        .def("ask", &ask_of, any, any, any, any, any, any, any, any, any, any, WithoutGil())
        .def("jobs", &jobs_of, WithoutGil())
        .def("check", &check_of, any, any, any, any, WithoutGil())
        .def("variants", &variants_of, WithoutGil())
        .def("versions", &versions_of, nb::arg(), any, any, any, any, any, any, WithoutGil());
}

}  // namespace scalescout::python
