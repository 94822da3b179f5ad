#include "answers/contest.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "answers/questions.hpp"
#include "answers/reliability.hpp"
#include "base/option_name.hpp"
#include "base/order.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "modeler/data/direction.hpp"
#include "modeler/data/parameters.hpp"

namespace scalescout::answers {
namespace {

/// These keep the table of a scattered job history readable.
constexpr std::size_t most_ranked_sizes = 64;
constexpr std::size_t most_searched_lines = 8;

std::vector<Contest> contests_among(std::vector<Subject> subjects, const std::string& by) {
    std::vector<Contest> contests;
    std::map<std::tuple<std::string, std::string, Labels>, std::size_t> numbers;
    std::set<std::string> columns{"region"};
    for (auto& subject : subjects) {
        auto common = subject.model;
        std::string name;
        for (const auto& [column, value] : common.categories) {
            columns.insert(column);
            name = column == by ? value : name;
        }
        std::erase_if(common.categories, [&](const auto& label) { return label.first == by; });
        name = by == "region" ? std::exchange(common.region, "regions") : name;
        const auto number =
            numbers.try_emplace({common.region, common.metric, common.categories}, contests.size()).first->second;
        if (number == contests.size()) {
            contests.push_back({.model = std::move(common)});
        }
        contests[number].names.push_back(name);
        contests[number].variants.push_back(std::move(subject));
    }
    if (!columns.contains(by)) {
        throw InputError(fmt::format("{}: {} is no category. Choose from {}, or make it one with {}", option_name("by"),
                                     in_quotes(by), name_list(std::vector(columns.begin(), columns.end())),
                                     option_name("categories")));
    }
    return contests;
}

class VariantRanker {
public:
    VariantRanker(const Contest& contest, const Measurements& measurements, std::span<const Model> models,
                  const ContestResult& result)
        : variants_(contest.variants), options_(result.options), along_(result.along) {
        for (const auto& variant : variants_) {
            counts_.push_back(modeler::count_runs(measurements, variant.series, models));
            log_slowdowns_.push_back(std::log(modeler::pooled(counts_.back()).mean_slowdown()));
        }
    }

    [[nodiscard]] RankedSize rank(const Point& point) const {
        RankedSize size{.at = point, .measured = true};
        std::vector<modeler::Marginal> costs;
        for (const auto& variant : variants_) {
            const bool failed = has_failed(costs.size(), point);
            size.standings.push_back(
                {.variant = costs.size(), .predicted = variant.total.predict(point, options_.level), .failed = failed});
            size.measured = size.measured && (failed || variant.means.contains(point));
            costs.push_back(mean_cost(costs.size(), point));
        }
        std::ranges::stable_sort(size.standings, {},
                                 [&](const Standing& one) { return std::pair{one.failed, costs[one.variant].median}; });
        for (auto& standing : std::span(size.standings).subspan(1)) {
            standing.ratio = ratio(costs[standing.variant], costs[size.standings[0].variant]);
            standing.clearly_worse = standing.failed || is_clear(standing.ratio);
        }
        return size;
    }

    [[nodiscard]] std::vector<Crossover> crossovers(const analysis::Sweep& sweep, double largest_measured) const {
        std::vector<Crossover> found;
        const auto values = analysis::steps_of(sweep);
        std::size_t leader = rank(sweep.at(values[0])).standings[0].variant;
        for (auto value = values.begin(); value != values.end(); ++value) {
            const auto standings = rank(sweep.at(*value)).standings;
            const auto& own = *std::ranges::find(standings, leader, &Standing::variant);
            if (!own.clearly_worse) {
                continue;
            }
            const auto rival = standings[0].variant;
            const auto lead_at = [&](double at) {
                return ratio(mean_cost(rival, sweep.at(at)), mean_cost(leader, sweep.at(at)));
            };
            const auto last_lead = std::find_if(std::make_reverse_iterator(value), values.rend(),
                                                [&](double at) { return is_clear(lead_at(at)); });
            if (last_lead != values.rend() && !own.failed) {
                const double at =
                    modeler::boundary_of([&](double x) { return lead_at(x).value > 1; }, *last_lead, *value);
                found.push_back({leader, rival, sweep.at(at), *last_lead, *value, at > largest_measured});
            }
            leader = rival;
        }
        return found;
    }

private:
    [[nodiscard]] analysis::Ratio ratio(const modeler::Marginal& cost, const modeler::Marginal& base) const {
        return analysis::ratio_of(analysis::difference_of(cost, base), options_.tolerance, options_.level);
    }

    [[nodiscard]] bool is_clear(const analysis::Ratio& ratio) const { return ratio.low > 1 + options_.tolerance; }

    /// The logarithm of the cost, with the disturbed runs that the model leaves out.
    [[nodiscard]] modeler::Marginal mean_cost(std::size_t variant, const Point& point) const {
        auto cost = analysis::log_cost(variants_[variant].total, point);
        cost.median += log_slowdowns_[variant];
        return cost;
    }

    [[nodiscard]] bool has_failed(std::size_t index, const Point& point) const {
        const auto& variant = variants_[index];
        if (const auto runs = counts_[index].find(point); runs != counts_[index].end()) {
            return is_mostly_lost(runs->second);
        }
        if (variant.means.empty()) {
            return false;
        }
        const auto least =
            std::ranges::min_element(variant.means, {}, [&](const auto& entry) { return entry.first[along_]; });
        const auto barrier =
            barrier_of(variant, counts_[index], with_value(point, along_, least->first[along_]), along_);
        return barrier && barrier->value <= point[along_];
    }

    const std::vector<Subject>& variants_;
    const ContestOptions& options_;
    std::size_t along_;
    std::vector<modeler::CountsByPoint> counts_;
    std::vector<double> log_slowdowns_;
};

void decide(Contest& contest, const Measurements& measurements, std::span<const Model> models,
            const ContestResult& result) {
    std::set<Point> points;
    for (const auto& variant : contest.variants) {
        points.merge(variant.points());
    }
    std::vector<Point> measured(points.begin(), points.end());
    const auto along = result.along;
    std::map<Point, std::set<double>> lines;
    for (const auto& point : measured) {
        lines[with_value(point, along, 0)].insert(point[along]);
    }
    modeler::keep_evenly(measured, most_ranked_sizes);
    points = {measured.begin(), measured.end()};
    points.insert(result.options.at.begin(), result.options.at.end());

    const VariantRanker ranker(contest, measurements, models, result);
    for (const auto& point : points) {
        contest.sizes.push_back(ranker.rank(point));
    }
    std::erase_if(lines, [](const auto& line) { return line.second.size() < 2; });
    std::vector<std::pair<Point, std::set<double>>> searched(lines.begin(), lines.end());
    modeler::keep_evenly(searched, most_searched_lines);
    for (const auto& [line, values] : searched) {
        analysis::Sweep sweep{line, along, *values.begin(), analysis::tested_reach * *values.rbegin()};
        for (const auto& point : result.options.at) {
            sweep.last = std::max(sweep.last, point[along]);
        }
        std::ranges::move(ranker.crossovers(sweep, *values.rbegin()), std::back_inserter(contest.crossovers));
    }
}

}  // namespace

ContestResult compare_variants(const Measurements& measurements, std::span<const Model> models,
                               const ContestOptions& options) {
    ContestResult result{.options = options,
                         .along = options.along.empty()
                                      ? leading_parameter(measurements, options.at)
                                      : parameter_index("along", options.along, measurements.parameters)};
    std::vector<std::string> unopposed;
    for (auto& contest :
         contests_among(subjects_of(measurements, models, options.total, result.warnings), options.by)) {
        if (contest.variants.size() < 2) {
            unopposed.push_back(contest.model.region);
        } else {
            modeler::require_direction(measurements.series[contest.variants.front().series.front()]);
            result.contests.push_back(std::move(contest));
        }
    }
    if (result.contests.empty()) {
        throw InputError(
            fmt::format("{}: no region was measured with two values of {}", option_name("by"), in_quotes(options.by)));
    }
    if (!unopposed.empty()) {
        result.warnings.push_back("only one variant has these, so they are not compared: " + name_list(unopposed));
    }
    analysis::for_each_index(result.contests.size(),
                             [&](std::size_t index) { decide(result.contests[index], measurements, models, result); });
    for (const auto& contest : result.contests) {
        auto points = options.at;
        points.push_back(contest.sizes.front().at);
        std::ranges::transform(contest.crossovers, std::back_inserter(points), &Crossover::at);
        for (const auto& variant : contest.variants) {
            std::ranges::for_each(variant.series, [&](std::size_t series) { result.reliance[series] = points; });
        }
    }
    return result;
}

}  // namespace scalescout::answers
