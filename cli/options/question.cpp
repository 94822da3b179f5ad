#include "cli/options/question.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "cli/options/fit_options.hpp"
#include "formats/text/number.hpp"
#include "modeler/analysis/coverage.hpp"

namespace scalescout::cli {
namespace {

/// Beyond this multiple of the largest measured value a model has little to say.
constexpr double default_reach = 1024;

std::size_t asked_parameter(const Arguments& arguments, const Measurements& measurements) {
    const auto fastest = arguments.text("fastest");
    const auto largest = arguments.text("largest");
    const int conditions = (arguments.has("efficiency") ? 1 : 0) + (arguments.has("within") ? 1 : 0);
    if (fastest.has_value() == largest.has_value() || conditions != (largest ? 1 : 0)) {
        throw InputError(
            "ask one question: --fastest p, or --largest p --efficiency 70%, or --largest n --within '30 min'");
    }
    if (arguments.has("weak") && !arguments.has("efficiency")) {
        throw InputError("--weak says how to reckon the efficiency. Add --efficiency, or drop --weak");
    }
    return parameter_index(fastest ? "fastest" : "largest", fastest ? *fastest : *largest, measurements.parameters);
}

Point other_values(const Arguments& arguments, const Measurements& measurements, std::size_t asked) {
    constexpr double unset = -1;
    auto defaults = constant_values(measurements);
    defaults[asked] = unset;
    auto point = parse_point(arguments.text("at").value_or(""), measurements, defaults);
    if (point[asked] != unset) {
        throw InputError(
            fmt::format("--at gives {}, which is what is asked for. Leave it out, or bound it with --up-to",
                        measurements.parameters[asked]));
    }
    return point;
}

}  // namespace

Question read_question(const Arguments& arguments, const Measurements& measurements) {
    Question question{.parameter = asked_parameter(arguments, measurements),
                      .up_to = arguments.number("up-to"),
                      .level = arguments.share("level").value_or(0.9)};
    question.point = other_values(arguments, measurements, question.parameter);
    const auto& name = measurements.parameters[question.parameter];
    question.text = "The fastest " + name;
    if (const auto efficiency = arguments.share("efficiency")) {
        question.kind = Question::Kind::efficiency;
        question.bound = *efficiency;
        question.workload =
            arguments.has("weak") ? analysis::Workload::grows_with_processes : analysis::Workload::fixed;
        question.text = fmt::format("The largest {} with a {}-scaling efficiency of at least {:g}%", name,
                                    arguments.has("weak") ? "weak" : "strong", 100 * *efficiency);
    } else if (const auto limit = arguments.text("within")) {
        const auto plain = formats::parse_plain(*limit);
        question.kind = Question::Kind::within;
        question.bound = plain ? *plain : parse_duration(*limit).value_or(0);
        question.bound_in_seconds = !plain;
        if (!(question.bound > 0) || !std::isfinite(question.bound)) {
            throw InputError(
                fmt::format("--within needs a positive limit such as 90, '30 min' or 1:30:00, not \"{}\"", *limit));
        }
        question.text = fmt::format("The largest {} within {}", name, *limit);
    }
    std::vector<std::string> others;
    for (std::size_t i = 0; i < question.point.size(); ++i) {
        if (i != question.parameter) {
            others.push_back(fmt::format("{}={}", measurements.parameters[i], question.point[i]));
        }
    }
    question.text += others.empty() ? "" : fmt::format(" at {}", fmt::join(others, ","));
    return question;
}

std::optional<report::AnsweredRegion> answer_question(const Question& question, const Measurements& measurements,
                                                      const std::vector<Model>& models,
                                                      const std::vector<std::size_t>& members) {
    analysis::Total total;
    std::set<double> values;
    for (const auto index : members) {
        if (!models[index].error.empty()) {
            return std::nullopt;
        }
        total.parts.push_back(models[index]);
        const auto own = analysis::measured_values(measurements, measurements.series[index], question.parameter);
        values.insert(own.begin(), own.end());
    }
    const auto& model = total.parts.front();
    if (question.kind == Question::Kind::efficiency) {
        values.erase(0);
    }
    const auto per_second = question.bound_in_seconds && !model.unit.empty() ? conversion("s", model.unit) : 1.0;
    if (values.size() < 2 || !per_second) {
        return std::nullopt;
    }
    report::AnsweredRegion region{.model = model};
    if (members.size() > 1) {
        region.model.region = "total";
    }
    auto& sweep = region.sweep;
    sweep = {.point = question.point,
             .parameter = question.parameter,
             .first = *values.begin(),
             .last = question.up_to.value_or(default_reach * *values.rbegin()),
             .whole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); })};
    sweep.last = sweep.whole ? std::floor(sweep.last) : sweep.last;
    if (sweep.last <= sweep.first) {
        throw InputError(fmt::format("--up-to must be above the least measured value, which is {}", sweep.first));
    }
    total = analysis::condensed(std::move(total), sweep, question.level);
    if (question.kind == Question::Kind::fastest) {
        region.answer = analysis::fastest(total, sweep, question.level);
    } else if (question.kind == Question::Kind::efficiency) {
        region.answer = analysis::largest_efficient(total, sweep, question.bound, question.workload, question.level);
    } else {
        region.answer = analysis::largest_within(total, sweep, question.bound * *per_second, question.level);
        region.safe = analysis::largest_safely_within(total, sweep, question.bound * *per_second, question.level);
    }
    if (!std::isnan(region.answer.value)) {
        region.prediction = total.predict(sweep.at(region.answer.value), question.level);
    }
    return region;
}

}  // namespace scalescout::cli
