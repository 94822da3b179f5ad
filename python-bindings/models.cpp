#include <scalescout/fit.hpp>

#include "formats/files/atomic_file.hpp"
#include "modeler/data/direction.hpp"
#include "python-bindings/bindings.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/html/page.hpp"
#include "study/expression.hpp"

namespace scalescout::python {
namespace {

FitOptions make_fit_options(const Measurements& measurements, const std::vector<std::string>& terms,
                            const std::vector<std::pair<std::size_t, double>>& changes, std::vector<Model> priors) {
    FitOptions options{.priors = std::move(priors)};
    for (const auto& text : terms) {
        options.terms.push_back({text, Expression::parse(text, measurements.parameters)});
    }
    for (const auto& [parameter, last] : changes) {
        options.changes.push_back({parameter, last});
    }
    return options;
}

void predict_rows(const Model& model, const InputRows& points, double level, const OutputRows& results) {
    const std::size_t width = points.shape(1);
    analysis::for_each_index(points.shape(0), [&](std::size_t row) {
        const double* first = points.data() + (row * width);
        const auto prediction = model.predict(Point(first, first + width), level);
        results(0, row) = prediction.value;
        results(1, row) = prediction.low;
        results(2, row) = prediction.high;
        results(3, row) = prediction.run_high;
    });
}

using FactorState = std::tuple<std::string, double, int, double>;
using TermState = std::tuple<double, std::vector<FactorState>, std::optional<std::string>>;

std::vector<TermState> term_states(const Model& model, const Formula& formula) {
    std::vector<TermState> terms;
    for (const auto& term : formula.terms) {
        std::vector<FactorState> factors;
        factors.reserve(term.factors.size());
        for (const auto& factor : term.factors) {
            factors.emplace_back(model.parameters[factor.parameter], factor.power, factor.log_power, factor.base);
        }
        terms.emplace_back(term.coefficient, factors,
                           term.user_term ? std::optional{term.user_term->text} : std::nullopt);
    }
    return terms;
}

/// For each regime its parameter, its last value and its terms; one with no name if there are no regimes.
std::vector<std::tuple<std::string, double, std::vector<TermState>>> regime_states(const Model& model) {
    std::vector<std::tuple<std::string, double, std::vector<TermState>>> states;
    states.reserve(model.regimes.size());
    for (const auto& regime : model.regimes) {
        states.emplace_back(model.parameters[regime.parameter], regime.last, term_states(model, regime.formula));
    }
    if (states.empty()) {
        states.emplace_back("", 0, term_states(model, model.formula));
    }
    return states;
}

std::vector<std::pair<std::string, double>> alternative_texts(const Model& model) {
    std::vector<std::pair<std::string, double>> texts;
    for (const auto& [formula, probability] : model.alternatives()) {
        texts.emplace_back(to_string(formula, model.parameters), probability);
    }
    return texts;
}

Labels diagnostic_texts(const Model& model, const std::vector<Point>& targets) {
    Labels texts;
    for (const auto& [kind, message] : model.diagnose(targets)) {
        texts.emplace_back(kind, message);
    }
    return texts;
}

void write_report(const std::string& path, const std::string& title, const Measurements& measurements,
                  const std::vector<Model>& models, const std::vector<Point>& targets, double level) {
    formats::write_file(
        path,
        report::html::render(
            {.title = title, .measurements = &measurements, .models = models, .targets = targets, .level = level}));
}

}  // namespace

void bind_models(nb::module_& module) {
    nb::class_<Model>(module, "Model")
        .def_ro("region", &Model::region)
        .def_ro("metric", &Model::metric)
        .def_ro("unit", &Model::unit)
        .def_ro("categories", &Model::categories)
        .def_ro("parameters", &Model::parameters)
        .def_ro("error", &Model::error)
        .def_ro("noise", &Model::noise)
        .def_ro("fit_error", &Model::fit_error)
        .def("formula", [](const Model& self) { return to_string(self.formula, self.parameters); })
        .def("latex", [](const Model& self) { return report::latex_formula(self.formula, self.parameters); })
        .def_ro("higher_is_better", &Model::higher_is_better)
        .def("regimes", &regime_states)
        .def("summary",
             [](const Model& self, const std::vector<Point>& targets) {
                 const auto summary = analysis::summary_of(self, targets);
                 return std::tuple(report::summary_text(summary, self.parameters), term_states(self, summary.formula));
             })
        .def("alternatives", &alternative_texts, WithoutGil())
        .def("diagnose", &diagnostic_texts, WithoutGil())
        .def("predict", &predict_rows, WithoutGil());
    nb::class_<FitOptions>(module, "FitOptions");  // NOLINT(bugprone-unused-raii): the constructor registers the type.
    module.def("set_directions",
               [](Measurements& data, const std::vector<std::string>& higher, const std::vector<std::string>& lower) {
                   modeler::set_directions(data, higher, lower);
               });
    module.def("fit_options", &make_fit_options);
    module.def("fit", nb::overload_cast<const Measurements&, const FitOptions&>(&fit), WithoutGil());
    module.def("write_report", &write_report, WithoutGil());
}

}  // namespace scalescout::python
