#include "experiments/strategies/protocol.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/json_writer.hpp"
#include "base/option_name.hpp"
#include "formats/json/json.hpp"
#include "modeler/progress/whole_time.hpp"
#include "study/alignment.hpp"

namespace scalescout::experiments::strategies {
namespace {

class UsersStrategy : public agent::Strategy {
public:
    UsersStrategy(std::string name, Respond respond) : name_(std::move(name)), respond_(std::move(respond)) {}

    [[nodiscard]] Plan plan(const agent::PlanRequest& request) const override {
        const auto& study = request.study;
        Plan plan;
        for (const auto& [point, stop_after] : runs_in(respond_(request), study)) {
            const auto candidate = find_candidate(study, point);
            if (!candidate) {
                refuse_strategy(
                    name_,
                    fmt::format("asks for ({}) = ({}), which the study does not allow: it is no point of the grid",
                                fmt::join(study.parameters, ", "), fmt::join(point, ", ")));
            }
            if (stop_after && !(study.reports_progress && *stop_after > 0)) {
                refuse_strategy(name_, study.reports_progress
                                           ? "stops a run at once. Give \"stop_after\" seconds above 0"
                                           : fmt::format("stops a run early, but runs report no progress. Add {}",
                                                         option_name("marks", "synthetic")));
            }
            plan.runs.push_back({.candidate = *candidate, .stop_after = stop_after});
        }
        return plan;
    }

private:
    [[nodiscard]] std::vector<std::pair<Point, std::optional<double>>> runs_in(std::string reply,
                                                                               const Study& study) const try {
        const formats::Source source{"its reply"};
        const auto json = formats::parse_json(std::move(reply), source);
        std::vector<std::pair<Point, std::optional<double>>> runs;
        for (const auto& run : json.at("runs").items()) {
            const auto* stop_after = run.find("stop_after");
            runs.emplace_back(Point{}, stop_after != nullptr ? std::optional{stop_after->number()} : std::nullopt);
            for (const auto& parameter : study.parameters) {
                runs.back().first.push_back(run.at("at").at(parameter).number());
            }
        }
        return runs;
    } catch (const InputError& error) {
        refuse_strategy(name_,
                        fmt::format(R"(printed no plan ({:.600}). Print JSON as in {{"runs": [{{"at": {{"p": 4}}}}]}})",
                                    error.what()));
    }

    std::string name_;
    Respond respond_;
};

/// The marks of each whole run, and all that is known of the others.
void write_progress(JsonWriter& json, const Measurements& log, const Series& series) {
    const auto write_marks = [&](std::uint32_t run) {
        const auto course = std::ranges::find(series.courses, run, &Course::run);
        json.begin_array();
        for (const auto& mark : course == series.courses.end() ? std::span<const Mark>{} : course->marks) {
            json.begin_array().value(mark.progress).value(mark.value).end_array();
        }
        json.end_array();
    };
    json.key("marks").begin_array();
    for (const auto& sample : series.samples) {
        write_marks(sample.run);
    }
    json.end_array().key("short_runs").begin_array();
    const auto wholes = modeler::whole_times(series);
    for (std::uint32_t number = 0; number < log.runs.size(); ++number) {
        if (std::ranges::count(series.samples, number, &Sample::run) > 0) {
            continue;
        }
        const auto& run = log.runs[number];
        const std::size_t course = std::ranges::find(series.courses, number, &Course::run) - series.courses.begin();
        json.begin_object().field("at", log.points[run.point]).field("elapsed", run.elapsed).field("cost", run.cost);
        for (const auto& [name, probability] : {std::pair{"value", 0.5}, {"low", 0.05}, {"high", 0.95}}) {
            json.field(name, course < wholes.size() ? std::exp(wholes[course].quantile(probability)) : NAN);
        }
        json.key("marks");
        write_marks(number);
        json.end_object();
    }
    json.end_array();
}

}  // namespace

Competitor users_own(const std::string& name, const std::function<Respond(const Problem&)>& connect) {
    return {.name = name,
            .strategy = [=](const Problem& problem) { return std::make_shared<UsersStrategy>(name, connect(problem)); },
            .is_users = true};
}

std::string state_json(const agent::PlanRequest& request) {
    const Study& study = request.study;
    const Measurements& log = request.measured;
    JsonWriter json;
    const auto column = [&](std::string_view name, const auto& items, auto part) {
        json.key(name).begin_array();
        for (const auto& item : items) {
            json.value(std::invoke(part, item));
        }
        json.end_array();
    };
    json.begin_object().field("version", 1).field("parameters", study.parameters).field("target", study.targets[0]);
    column("candidates", study.candidates, &Candidate::point);
    column("cores", study.candidates, &Candidate::cores);
    const Series none;
    const auto& series = log.series.empty() ? none : log.series.front();
    column("X", series.samples, [&](const Sample& sample) { return log.points[sample.point]; });
    column("y", series.samples, &Sample::value);
    column("costs", series.samples, [&](const Sample& sample) { return log.runs[sample.run].cost; });
    write_progress(json.field("reports_progress", study.reports_progress), log, series);
    double left = *study.budget;
    for (const auto& run : log.runs) {
        left -= *run.cost;
    }
    json.field("budget_left", left).field("rounds_left", request.rounds_left).field("seed", request.seed);
    return json.field("max_repetitions", study.max_repetitions).field("max_runs", study.max_runs).end_object().text();
}

void refuse_strategy(const std::string& name, std::string_view problem) {
    throw InputError(fmt::format("the strategy \"{}\" {}", name, problem));
}

}  // namespace scalescout::experiments::strategies
