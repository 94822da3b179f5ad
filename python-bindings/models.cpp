#include <scalescout/saved.hpp>

#include "api/options/outputs.hpp"
#include "api/saved/saved_text.hpp"
#include "modeler/data/assumptions.hpp"
#include "modeler/data/direction.hpp"
#include "python-bindings/bindings.hpp"

namespace scalescout::python {
namespace {

Fitting make_fitting(const Measurements& measurements, std::vector<std::string> terms,
                     const std::vector<std::pair<std::size_t, double>>& changes,
                     const std::vector<std::pair<const Fitting*, std::vector<std::size_t>>>& priors,
                     const std::vector<std::string>& assumptions) {
    Fitting fitting{measurements, std::move(terms)};
    for (const auto& text : assumptions) {
        fitting.assumptions.push_back(parse_assumption(text, measurements.parameters));
    }
    check_assumed_metrics(fitting.assumptions, measurements);
    for (const auto& [parameter, last] : changes) {
        fitting.changes.push_back({parameter, last});
    }
    for (const auto& [prior, serving] : priors) {
        fitting.priors.emplace_back(*prior).serving = serving;
    }
    return fitting;
}

std::tuple<Fitting, std::vector<Model>, std::vector<std::string>> as_tuple(LoadResult loaded) {
    return {std::move(loaded.fitting), std::move(loaded.models), std::move(loaded.warnings)};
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
        .def("latex", [](const Model& self) { return api::latex_of(self); })
        .def_ro("higher_is_better", &Model::higher_is_better)
        .def("regimes", &regime_states)
        .def("alternatives", &alternative_texts, WithoutGil())
        .def("diagnose", &diagnostic_texts, WithoutGil())
        .def("predict", &predict_rows, WithoutGil());
    nb::class_<Fitting>(module, "Fitting").def_ro("measurements", &Fitting::measurements);
    module.def("set_directions",
               [](Measurements& data, const std::vector<std::string>& higher, const std::vector<std::string>& lower) {
                   modeler::set_directions(data, higher, lower);
               });
    module.def("fitting", &make_fitting);
    module.def("saved_text", &formats::saved_text, WithoutGil());
    module.def(
        "save",
        [](const std::string& path, const Fitting& fitting, const std::vector<Model>& models) {
            save(path, fitting, models);
        },
        WithoutGil());
    module.def("load", [](const std::string& path) { return as_tuple(load(path)); }, WithoutGil());
    module.def(
        "load_text", [](std::string text) { return as_tuple(formats::load_text(std::move(text), "the pickle")); },
        WithoutGil());
}

}  // namespace scalescout::python
