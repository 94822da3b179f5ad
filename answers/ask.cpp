#include "answers/ask.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <map>
#include <set>

#include "answers/limits.hpp"
#include "answers/reliability.hpp"
#include "answers/workload.hpp"
#include "base/option_name.hpp"
#include "base/parallel.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/time_metric.hpp"

namespace scalescout::answers {
namespace {

/// A limit is met far beyond the data where the runs were short, and the interval then says how little is known.
constexpr double reach_under_limits = 1024;
/// How closely a parameter that is no whole number may approach a failure.
constexpr double nearest_to_failure = 0.99;

const std::string& asked_name(const Question& question) {
    return question.fastest ? *question.fastest : question.largest ? *question.largest : *question.smallest;
}

std::vector<Point> held_points(const Question& question, const Measurements& measurements, std::size_t asked) {
    const auto constants = constant_values(measurements);
    auto points = question.at.empty() ? std::vector(1, Point(constants.size(), NAN)) : question.at;
    for (auto& point : points) {
        if (!std::isnan(point[asked])) {
            throw InputError(fmt::format("{} gives {}, which is what is asked for. Leave it out, or bound it with {}",
                                         option_name("at"), measurements.parameters[asked], option_name("up-to")));
        }
        point[asked] = 0;
        for (std::size_t i = 0; i < point.size(); ++i) {
            point[i] = std::isnan(point[i]) ? constants[i] : point[i];
            if (std::isnan(point[i])) {
                throw InputError(fmt::format("{1} needs a value for {0}. Add {0}=VALUE", measurements.parameters[i],
                                             option_name("at")));
            }
        }
    }
    return points;
}

std::string title_of(const Question& question) {
    const auto& name = asked_name(question);
    if (question.efficiency) {
        return fmt::format("The largest {} with a {}-scaling efficiency of at least {:g}%", name,
                           question.weak ? "weak" : "strong", 100 * *question.efficiency);
    }
    return question.fastest ? "The fastest " + name
                            : fmt::format("The {} {} within {}", question.largest ? "largest" : "smallest", name,
                                          fmt::join(question.within, " and "));
}

/// The search for one answer along one line.
class LineSearch {
public:
    /// `values` are the measured ones, at least two. `counts` has an entry per subject.
    LineSearch(const Question& question, const LimitedSubjects& group,
               const std::vector<modeler::CountsByPoint>& counts, std::vector<double> values, const Point& point,
               std::size_t parameter)
        : question_(question), values_(std::move(values)) {
        const double reach = question.largest && !question.efficiency ? reach_under_limits : analysis::tested_reach;
        sweep_ = {.point = point,
                  .parameter = parameter,
                  .first = values_.front(),
                  .last = question.up_to.value_or(reach * values_.back()),
                  .whole = std::ranges::all_of(values_, [](double value) { return value == std::floor(value); })};
        sweep_.last = sweep_.whole ? std::floor(sweep_.last) : sweep_.last;
        if (!(sweep_.last > sweep_.first)) {
            throw InputError(fmt::format("{} must be above the least measured value, which is {}", option_name("up-to"),
                                         sweep_.first));
        }
        for (std::size_t index = 0; index < group.subjects.size(); ++index) {
            stop_before(barrier_of(*group.subjects[index], counts[index], sweep_.at(sweep_.first), parameter));
            slowdowns_.push_back(modeler::pooled(counts[index]).slowdown_at(risk()));
            const auto along = counts_along(counts[index], sweep_.at(sweep_.first), parameter);
            for (const double value : risky_values(along, risk(), question.level)) {
                risky_.try_emplace(value, lost_text(along.at(value)));
            }
        }
        for (std::size_t index = 0; index < group.subjects.size(); ++index) {
            models_.push_back(group.subjects[index]->model);
            limits_.push_back(
                {analysis::condensed(group.subjects[index]->total, sweep_, question.level), group.bounds[index]});
        }
        for (const auto& limit : limits_) {
            if (!question.up_to && reach == analysis::tested_reach && sweep_.last > values_.back()) {
                sweep_.last = analysis::supported_reach(limit.total, sweep_, values_.back(), question.level);
            }
        }
    }

    [[nodiscard]] AnsweredRegion answer() const {
        AnsweredRegion region{
            .models = models_, .sweep = sweep_, .ends_at_failure = ends_at_failure(), .answer = search()};
        if (question_.fastest) {
            region.knee = knee_before(region.answer.value);
        }
        if (question_.smallest) {
            explain_smallest(region);
        } else {
            hold_back(region);
        }
        if (!question_.within.empty()) {
            allow_for_disturbed_runs(region.answer);
            avoid_risky_values(region);
        }
        for (const auto& limit : limits_) {
            if (!std::isnan(region.answer.value)) {
                region.predictions.push_back(limit.total.predict(sweep_.at(region.answer.value), question_.level));
            }
        }
        return region;
    }

private:
    /// That of a single run at a safe value.
    [[nodiscard]] double risk() const { return (1 - question_.level) / 2; }

    void allow_for_disturbed_runs(analysis::Answer& answer) const {
        if (std::isnan(answer.safe) || std::ranges::max(slowdowns_) == 1) {
            return;
        }
        auto limits = limits_;
        for (std::size_t index = 0; index < limits.size(); ++index) {
            limits[index].bound *= limits[index].total.higher_is_better() ? slowdowns_[index] : 1 / slowdowns_[index];
        }
        const double slow = analysis::extreme_within(extreme(), limits, sweep_, question_.level).value;
        if (!(question_.largest ? slow >= answer.safe : slow <= answer.safe)) {
            answer.safe = slow;
        }
    }

    /// A largest safe value lies below all at which runs are lost too often, and a smallest not at or just above one.
    void avoid_risky_values(AnsweredRegion& region) const {
        auto& safe = region.answer.safe;
        for (const auto& [value, text] : risky_) {
            const auto below = std::ranges::lower_bound(values_, value);
            const auto above = std::ranges::upper_bound(values_, value);
            const double before = below == values_.begin() ? NAN : below[-1];
            const double after = above == values_.end() ? NAN : *above;
            if (!std::isnan(safe) && !(safe <= before) && (question_.largest || !(safe >= after))) {
                safe = question_.largest ? before : after;
                region.note += fmt::format("{}{} at {}={}", region.note.empty() ? "" : "; ", text,
                                           models_.front().parameters[sweep_.parameter], value);
            }
        }
    }

    [[nodiscard]] analysis::Extreme extreme() const {
        return question_.largest ? analysis::Extreme::largest : analysis::Extreme::smallest;
    }

    void stop_before(std::optional<Barrier> failure) {
        if (failure && failure->value <= sweep_.last) {
            const double value = failure->value;
            finished_ = std::ranges::lower_bound(values_, value)[-1];
            sweep_.last = std::max(sweep_.whole ? std::ceil(value) - 1 : nearest_to_failure * value, finished_);
            last_before_failure_ = sweep_.last;
            failure_ = std::move(failure);
        }
    }

    [[nodiscard]] bool ends_at_failure() const { return sweep_.last == last_before_failure_; }
    [[nodiscard]] const analysis::Total& total() const { return limits_.front().total; }

    [[nodiscard]] analysis::Answer search() const {
        if (question_.fastest) {
            return analysis::fastest(total(), sweep_, question_.level);
        }
        if (question_.efficiency) {
            const auto workload = question_.weak ? analysis::Workload::grows_with_processes : analysis::Workload::fixed;
            return analysis::largest_efficient(total(), sweep_, *question_.efficiency, workload, question_.level);
        }
        return analysis::extreme_within(extreme(), limits_, sweep_, question_.level);
    }

    /// Among the measured values and their doublings, up to the fastest. A knee that the measurements show comes first.
    [[nodiscard]] double knee_before(double fastest) const {
        auto values = values_;
        while (2 * values.back() <= fastest) {
            values.push_back(2 * values.back());
        }
        const bool at_end = fastest == sweep_.last;
        std::erase_if(values, [&](double value) { return at_end ? 2 * value > fastest : value > fastest; });
        const auto measured = std::span(values).first(std::min(values.size(), values_.size() - 1));
        const double knee = analysis::knee_among(total(), sweep_, measured, question_.level);
        return std::isnan(knee) ? analysis::knee_among(total(), sweep_, values, question_.level) : knee;
    }

    [[nodiscard]] bool is_clearly_faster(double value) const {
        return total().cost(sweep_.at(value), question_.level).high <
               total().cost(sweep_.at(values_.back()), question_.level).value;
    }

    /// An answer at the end of the search is none: it falls back to the last value that is known to serve.
    void hold_back(AnsweredRegion& region) const {
        auto& answer = region.answer;
        const auto fall_back_to = [&](double value) {
            for (double* end : {&answer.value, &answer.low, &answer.safe}) {
                *end = *end > value ? value : *end;
            }
            region.knee = region.knee > value ? NAN : region.knee;
        };
        const bool at_end = answer.value == sweep_.last;
        if (failure_ && answer.safe > finished_) {
            answer.safe = finished_;
        }
        if (ends_at_failure() && answer.high >= finished_) {
            region.note = failure_->text;
            if (at_end) {
                fall_back_to(finished_);
            }
        } else if (!question_.up_to && answer.value >= values_.back() &&
                   (at_end || (question_.fastest && !is_clearly_faster(answer.value)))) {
            fall_back_to(values_.back());
            region.note = question_.efficiency      ? "still efficient at the largest measured"
                          : !question_.fastest      ? "still within the limit at the largest measured"
                          : std::isnan(region.knee) ? "still gaining at the largest measured"
                                                    : "nearly flat up to the largest measured";
        }
    }

    void explain_smallest(AnsweredRegion& region) const {
        if (region.answer.value == sweep_.first) {
            region.note = "already met at the smallest measured";
        } else if (std::isnan(region.answer.value) && ends_at_failure()) {
            region.note = failure_->text;
        } else if (std::isnan(region.answer.value)) {
            region.note = fmt::format("not met up to {:.12g}{}", sweep_.last,
                                      question_.up_to ? "" : ", which is as far as the data supports");
        }
    }

    const Question& question_;
    std::vector<double> values_;
    analysis::Sweep sweep_;
    std::vector<Model> models_;
    std::vector<analysis::Limit> limits_;
    /// For each limit, by what factor a disturbed run is slower, if those are more frequent than the risk.
    std::vector<double> slowdowns_;
    /// The values at which runs were lost more often than the risk, and how often.
    std::map<double, std::string> risky_;
    std::optional<Barrier> failure_;
    /// The last measured value before the failure, and the last that may be an answer.
    double finished_ = NAN;
    double last_before_failure_ = NAN;
};

std::optional<AnsweredRegion> answer_for(const Question& question, const Measurements& measurements,
                                         std::span<const Model> models, const LimitedSubjects& group,
                                         const Point& point, std::size_t parameter) {
    std::set<double> values;
    std::vector<modeler::CountsByPoint> counts;
    for (const auto* subject : group.subjects) {
        counts.push_back(modeler::count_runs(measurements, subject->series, models));
        const auto own = subject->values_of(measurements, parameter);
        values.insert(own.begin(), own.end());
    }
    if (question.efficiency) {
        values.erase(0);
    }
    if (values.size() < 2) {
        return std::nullopt;
    }
    return LineSearch(question, group, counts, {values.begin(), values.end()}, point, parameter).answer();
}

/// Refuses a direction that is in doubt, and warns if the kind of scaling is.
void check_assumptions(const Measurements& measurements, const std::vector<LimitedSubjects>& groups,
                       const std::vector<Point>& points, std::size_t parameter, AskResult& result) {
    const auto& question = result.question;
    // Beside a time, other metrics may well be costs that rise with the processors.
    const bool is_the_speed = question.within.empty() && !time_metric(measurements);
    bool may_be_weak = question.efficiency && !question.weak;
    for (const auto& group : groups) {
        for (const auto* subject : group.subjects) {
            if (is_the_speed) {
                require_direction(*subject, measurements, parameter);
            } else if (!subject->model.higher_is_better) {
                modeler::require_direction(measurements.series[subject->series.front()]);
            }
            may_be_weak = may_be_weak && may_scale_weakly(*subject, points.front(), parameter);
        }
    }
    if (may_be_weak) {
        result.warnings.push_back(weak_scaling_question(measurements.parameters[parameter]));
    }
}

}  // namespace

void check_question(const Question& question) {
    const auto count = [](std::initializer_list<bool> given) { return std::ranges::count(given, true); };
    const auto conditions = count({question.efficiency.has_value(), !question.within.empty()});
    if (count({question.fastest.has_value(), question.largest.has_value(), question.smallest.has_value()}) != 1 ||
        conditions != (question.fastest ? 0 : 1) || (question.smallest && question.efficiency)) {
        throw InputError(fmt::format("ask one question: {} p, or {} p {}, or {} n {}, or {} p {}",
                                     option_name("fastest"), option_name("largest"), option_name("efficiency", "70%"),
                                     option_name("largest"), option_name("within", "'30 min'"), option_name("smallest"),
                                     option_name("within", "'30 min'")));
    }
    if (question.weak && !question.efficiency) {
        throw InputError(fmt::format("{} says how to reckon the efficiency. Add {}, or drop {}", option_name("weak"),
                                     option_name("efficiency"), option_name("weak")));
    }
}

AskResult ask(const Measurements& measurements, std::span<const Model> models, const Question& question) {
    check_question(question);
    const auto* flag = question.fastest ? "fastest" : question.largest ? "largest" : "smallest";
    const auto parameter = parameter_index(flag, asked_name(question), measurements.parameters);
    const auto points = held_points(question, measurements, parameter);
    AskResult result{.question = question, .title = title_of(question)};
    if (points.size() == 1 && measurements.parameters.size() > 1) {
        result.title += " at " + values_text(measurements.parameters, points[0], parameter);
    }
    auto subjects = subjects_of(measurements, models, question.total, result.warnings);
    if (question.within.empty() && !question.weak) {
        prefer_work_done(subjects, measurements, parameter, result.warnings);
    }
    auto groups = apply_limits(question.within, measurements, subjects, question.total);
    for (std::size_t index = 0; question.within.empty() && index < subjects.size(); ++index) {
        groups.push_back({{&subjects[index]}, {NAN}});
    }

    check_assumptions(measurements, groups, points, parameter, result);

    std::vector<std::optional<AnsweredRegion>> found(groups.size() * points.size());
    analysis::for_each_index(found.size(), [&](std::size_t index) {
        found[index] = answer_for(question, measurements, models, groups[index / points.size()],
                                  points[index % points.size()], parameter);
    });
    for (std::size_t index = 0; index < found.size(); ++index) {
        if (!found[index]) {
            continue;
        }
        const auto& region = result.regions.emplace_back(std::move(*found[index]));
        const double value = region.predictions.empty() ? region.sweep.first : region.answer.value;
        for (const auto* subject : groups[index / points.size()].subjects) {
            for (const auto series : subject->series) {
                result.reliance[series].push_back(region.sweep.at(value));
            }
        }
    }
    const auto need = fmt::format("two measured values of {}{}", asked_name(question),
                                  question.within.size() > 1 ? " and a region that has every limited metric" : "");
    if (result.regions.empty()) {
        throw InputError("there is no answer: one takes " + need);
    }
    if (result.regions.size() < found.size()) {
        result.warnings.push_back(fmt::format("{} of {} answers are left out: one takes {}",
                                              found.size() - result.regions.size(), found.size(), need));
    }
    return result;
}

}  // namespace scalescout::answers
