#include "experiments/strategies/protocol.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/json_writer.hpp"
#include "study/alignment.hpp"

namespace scalescout::experiments::strategies {
namespace {

class UsersStrategy : public agent::Strategy {
public:
    UsersStrategy(std::string name, Respond respond) : name_(std::move(name)), respond_(std::move(respond)) {}

    [[nodiscard]] Plan plan(const agent::PlanRequest& request) const override try {
        const auto reply = nlohmann::json::parse(respond_(request));
        Plan plan;
        for (const auto& run : reply.at("runs").get_ref<const nlohmann::json::array_t&>()) {
            Point point;
            for (const auto& parameter : request.study.parameters) {
                point.push_back(run.at("at").at(parameter).get<double>());
            }
            const auto candidate = find_candidate(request.study, point);
            if (!candidate) {
                refuse_strategy(
                    name_,
                    fmt::format("asks for ({}) = ({}), which the study does not allow: it is no point of the grid",
                                fmt::join(request.study.parameters, ", "), fmt::join(point, ", ")));
            }
            plan.runs.push_back({.candidate = *candidate});
        }
        return plan;
    } catch (const nlohmann::json::exception& error) {
        const std::string_view cause = error.what();
        refuse_strategy(name_,
                        fmt::format(R"(printed no plan ({:.600}). Print JSON as in {{"runs": [{{"at": {{"p": 4}}}}]}})",
                                    cause.substr(cause.find("] ") + 2)));
    }

private:
    std::string name_;
    Respond respond_;
};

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
    column("X", log.runs, [&](const Run& run) { return log.points[run.point]; });
    column("y", log.series.empty() ? std::vector<Sample>{} : log.series.front().samples, &Sample::value);
    column("costs", log.runs, &Run::cost);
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
