#include <scalescout/saved.hpp>

#include "api/planning.hpp"
#include "formats/settings/settings.hpp"
#include "python-bindings/bindings.hpp"

namespace scalescout::python {
namespace {

using api::StudyFile;

constexpr int deepest_setting = 8;

nb::object to_python(const formats::Setting& setting) {
    using Kind = formats::Setting::Kind;
    nb::dict table;
    nb::list items;
    for (const auto& child : setting.children) {
        setting.kind == Kind::table ? void(table[child.key.c_str()] = to_python(child))
                                    : items.append(to_python(child));
    }
    return setting.kind == Kind::table    ? nb::object(table)
           : setting.kind == Kind::list   ? nb::object(items)
           : setting.kind == Kind::text   ? nb::cast(setting.raw_text)
           : setting.kind == Kind::number ? nb::cast(setting.raw_number)
                                          : nb::none();
}

using PlannedState = std::tuple<Point, Labels, std::optional<double>, std::string, std::optional<double>>;
using PlanState = std::tuple<std::vector<PlannedState>, std::string, std::vector<std::string>>;

PlanState plan_state(const StudyFile& file, const Measurements& measured, const std::string& strategy,
                     const std::string& policy, int rounds_left, std::uint64_t seed, std::optional<double> precision) {
    const auto round = api::round_of(
        file.variants, api::plan_round(file.variants, measured, {strategy, rounds_left, seed, precision, policy}));
    std::vector<PlannedState> runs;
    runs.reserve(round.runs.size());
    for (const auto& [point, categories, expected_cost, reason, stop_after] : round.runs) {
        runs.emplace_back(point, categories, expected_cost, reason, stop_after);
    }
    return {runs, round.conclusion, round.warnings};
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

formats::Setting to_setting(nb::handle value, const std::string& key, const std::string& place, int depth) {
    using Kind = formats::Setting::Kind;
    formats::Setting setting{.kind = Kind::other, .key = key, .place = place};
    if (depth > deepest_setting) {
        setting.fail("this is nested too deeply");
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

void bind_planning(nb::module_& module) {
    nb::class_<Study>(module, "Study")
        .def_ro("parameters", &Study::parameters)
        .def_ro("values", &Study::values)
        .def_ro("targets", &Study::targets)
        .def_ro("budget", &Study::budget)
        .def_ro("metric", &Study::metric)
        .def_ro("max_repetitions", &Study::max_repetitions)
        .def_ro("max_runs", &Study::max_runs)
        .def_ro("variant", &Study::variant)
        .def_prop_ro("candidates", &candidate_states);
    nb::class_<StudyFile>(module, "StudyFile")
        .def_ro("variants", &StudyFile::variants)
        .def("tables", [](const StudyFile& self) { return to_python(self.document); })
        .def("align", &StudyFile::aligned)
        .def("category_columns", [](const StudyFile& self) { return api::category_columns(self.variants); })
        .def("fitting",
             [](const StudyFile& self, const Measurements& log) {
                 return Fitting{.measurements = log, .assumptions = self.variants.front().assumptions};
             })
        .def("plan", &plan_state, WithoutGil(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none())
        .def("metric_in", &StudyFile::metric_in)
        .def("allowance", &StudyFile::allowance)
        .def("spent", &StudyFile::spent);
    module.def(
        "read_study", [](const std::string& path) { return StudyFile(std::filesystem::path(path)); }, WithoutGil());
    module.def("study_from", [](const nb::dict& study) { return StudyFile(to_setting(study, "", "study", 0)); });
    module.def("keep_study", [](const std::string& folder, const nb::dict& tables) {
        return api::keep_study(folder, to_setting(tables, "", "study", 0));
    });
    module.def("save_log", [](const std::string& path, const Measurements& log) { api::save_log(path, log); });
    module.def("strategy_names", &api::strategy_names);
    module.def("check_strategy", [](const std::string& name, const std::string& policy) {
        api::check_strategy({.strategy = name, .policy = policy});
    });
}

}  // namespace scalescout::python
