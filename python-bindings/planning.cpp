#include "agent/catalog.hpp"
#include "agent/variants.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/settings/kept_study.hpp"
#include "formats/settings/settings.hpp"
#include "formats/settings/study_file.hpp"
#include "formats/write.hpp"
#include "python-bindings/bindings.hpp"
#include "study/alignment.hpp"
#include "study/billing.hpp"
#include "study/metrics.hpp"

namespace scalescout::python {
namespace {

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

struct StudyFile {
    explicit StudyFile(formats::Setting source)
        : document(std::move(source)), variants(formats::study_from(document)) {}

    formats::Setting document;
    Variants variants;
};

/// The log of a study in Python has the columns of one from the command line, so that `fit` and `plan` read it.
void save_log(const std::string& path, const Measurements& log) {
    formats::write_file(path, formats::to_csv(log));
}

StudyFile keep_in(const std::string& folder, const nb::dict& tables) {
    const auto given = to_setting(tables, "", "study", 0);
    StudyFile kept(formats::study_to_keep(folder, given));
    std::filesystem::create_directories(folder);
    formats::keep_study(folder, given);
    return kept;
}

using PlannedState = std::tuple<Point, Labels, std::optional<double>, std::string>;
using PlanState = std::tuple<std::vector<PlannedState>, std::string, std::vector<std::string>>;

PlanState plan_round(const agent::Strategy& strategy, const StudyFile& file, const Measurements& measured,
                     int rounds_left, std::uint64_t seed, std::optional<double> precision) {
    const auto plan = agent::plan_variants(strategy, file.variants,
                                           {.study = file.variants.front(),
                                            .measured = measured,
                                            .rounds_left = rounds_left,
                                            .seed = seed,
                                            .precision = precision});
    std::vector<PlannedState> runs;
    runs.reserve(plan.runs.size());
    for (const auto& run : plan.runs) {
        const auto& study = file.variants[run.variant];
        runs.emplace_back(study.candidates[run.candidate].point, study.variant, run.expected_cost, run.reason);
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
        .def("align", [](const StudyFile& self, const Measurements& log) { return align(self.variants, log); })
        .def("metric_in", [](const StudyFile& self,
                             const Measurements& log) { return metric_to_predict(self.variants.front(), log); })
        .def("spending", [](const StudyFile& self, const Measurements& log) {
            const auto spent = spending(self.variants, log);
            return std::pair(spent.core_seconds, spent.billed);
        });
    module.def(
        "read_study", [](const std::string& path) { return StudyFile(formats::read_settings(path)); }, WithoutGil());
    module.def("study_from", [](const nb::dict& study) { return StudyFile(to_setting(study, "", "study", 0)); });
    module.def("keep_study", &keep_in);
    module.def("save_log", &save_log);
    module.def("parameter_headers", &formats::parameter_headers);

    nb::class_<agent::Strategy>(module, "Strategy")
        .def("plan", &plan_round, WithoutGil(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
    module.def("strategy_names", &agent::strategy_names);
    module.def("make_strategy",
               [](std::string_view name, const std::string& policy) { return agent::make_strategy(name, {policy}); });
}

}  // namespace scalescout::python
