#include "agent/strategy.hpp"
#include "formats/settings/settings.hpp"
#include "formats/settings/study_file.hpp"
#include "formats/settings/study_values.hpp"
#include "python-bindings/bindings.hpp"
#include "study/alignment.hpp"
#include "study/ledger.hpp"

namespace scalescout::python {
namespace {

constexpr int deepest_setting = 8;

/// Dicts and lists become what the TOML reader gives, so both forms of a study get the same checks.
formats::Setting to_setting(nb::handle value, const std::string& key, const std::string& place, int depth) {
    using Kind = formats::Setting::Kind;
    formats::Setting setting{.kind = Kind::other, .key = key, .place = place};
    if (depth > deepest_setting) {
        setting.fail("this is nested too deeply for a study");
    }
    if (nb::isinstance<nb::dict>(value)) {
        setting.kind = Kind::table;
        for (const auto& [name, item] : nb::borrow<nb::dict>(value)) {
            const std::string text = nb::str(name).c_str();
            setting.children.push_back(to_setting(item, text, place + "." + text, depth + 1));
        }
    } else if (nb::isinstance<nb::str>(value)) {
        setting.kind = Kind::text;
        setting.raw_text = nb::cast<std::string>(value);
    } else if (nb::hasattr(value, "__iter__")) {
        setting.kind = Kind::list;
        for (const auto item : value) {
            setting.children.push_back(to_setting(item, key, place, depth + 1));
        }
    } else if (!nb::isinstance<nb::bool_>(value) && nb::try_cast(value, setting.raw_number)) {
        setting.kind = Kind::number;
    }
    return setting;
}

using PlannedState = std::tuple<Point, std::optional<double>, std::string>;
using PlanState = std::tuple<std::vector<PlannedState>, std::string, std::vector<std::string>>;

PlanState plan_round(const agent::Strategy& strategy, const Study& study, const Measurements& measured, int rounds_left,
                     std::uint64_t seed, std::optional<double> precision) {
    const auto plan = strategy.plan(
        {.study = study, .measured = measured, .rounds_left = rounds_left, .seed = seed, .precision = precision});
    std::vector<PlannedState> runs;
    runs.reserve(plan.runs.size());
    for (const auto& run : plan.runs) {
        runs.emplace_back(study.candidates[run.candidate].point, run.expected_cost, run.reason);
    }
    return {runs, plan.conclusion, plan.warnings};
}

std::vector<std::pair<Point, double>> candidate_states(const Study& study) {
    std::vector<std::pair<Point, double>> states;
    states.reserve(study.candidates.size());
    for (const auto& [point, cores] : study.candidates) {
        states.emplace_back(point, cores);
    }
    return states;
}

}  // namespace

void bind_planning(nb::module_& module) {
    nb::class_<Study>(module, "Study")
        .def_ro("parameters", &Study::parameters)
        .def_ro("values", &Study::values)
        .def_ro("targets", &Study::targets)
        .def_ro("budget", &Study::budget)
        .def_ro("metric", &Study::metric)
        .def_ro("max_repetitions", &Study::max_repetitions)
        .def_ro("max_runs", &Study::max_runs)
        .def_prop_ro("candidates", &candidate_states)
        .def("align", &align, WithoutGil())
        .def("metric_in", [](const Study& self, const Measurements& log) { return make_ledger(self, log).metric; })
        .def("spent", [](const Study& self, const Measurements& log) { return make_ledger(self, log).spent; });
    module.def("read_study", [](const std::string& path) { return formats::read_study(path); }, WithoutGil());
    module.def("study_from",
               [](const nb::dict& study) { return formats::study_from(to_setting(study, "", "study", 0)); });

    nb::class_<agent::Strategy>(module, "Strategy")
        .def("plan", &plan_round, WithoutGil(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
    module.def("strategy_names", &agent::strategy_names);
    module.def("make_strategy", [](std::string_view name) { return agent::make_strategy(name); });
}

}  // namespace scalescout::python
