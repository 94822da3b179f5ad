#include "answers/jobs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "answers/comparison.hpp"
#include "answers/cores.hpp"
#include "answers/reliability.hpp"
#include "base/option_name.hpp"
#include "base/order.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "modeler/data/call_tree.hpp"
#include "modeler/data/parameters.hpp"
#include "modeler/data/time_metric.hpp"
#include "modeler/numeric/distributions.hpp"

namespace scalescout::answers {
namespace {

constexpr double seconds_in_an_hour = 3600;
/// The total's error is drawn at so many jobs, which stand for equal parts of it.
constexpr std::size_t most_drawn_jobs = 128;
constexpr std::size_t drawn_campaigns = 2000;
/// Slow runs are kept at so many levels, so that a long pilot costs a job no more than a short one.
constexpr std::size_t most_slowdown_levels = 8;

/// One run of a subject: the model's belief about the mean, the noise, and the pilot's share of slow runs.
class SingleRun {
public:
    /// `unit` turns the subject's values into seconds or bytes.
    SingleRun(Subject subject, double unit, const modeler::RunCounts& counts)
        : subject_(std::move(subject)), unit_(unit) {
        // A noisy run is noisy in all its parts.
        double whole = 0;
        for (const auto& part : subject_.total.parts) {
            const double size = subject_.means.empty() ? 1 : part.predict(subject_.means.rbegin()->first).value;
            noise_ += std::abs(size) * part.noise;
            whole += std::abs(size);
        }
        noise_ = whole > 0 ? noise_ / whole : 0;

        slowdowns_ = counts.disturbed;
        slowdowns_.insert(slowdowns_.end(), counts.cut_off.begin(), counts.cut_off.end());
        const auto runs = static_cast<double>(std::max<std::size_t>(counts.finished + counts.cut_off.size(), 1));
        slow_share_ = static_cast<double>(slowdowns_.size()) / runs;
        double square = 1;
        for (auto& slowdown : slowdowns_) {
            mean_slowdown_ += (slowdown - 1) / runs;
            square += ((slowdown * slowdown) - 1) / runs;
            slowdown = std::log(slowdown);
        }
        relative_variance_ = (square * (1 + (noise_ * noise_)) / (mean_slowdown_ * mean_slowdown_)) - 1;
        std::ranges::sort(slowdowns_);
        modeler::keep_evenly(slowdowns_, most_slowdown_levels);
    }

    [[nodiscard]] const Subject& subject() const { return subject_; }
    /// Of a run around its mean.
    [[nodiscard]] double relative_variance() const { return relative_variance_; }

    struct Need {
        double mean = 0;
        double limit = 0;
    };

    // With F the distribution of an undisturbed run's logarithm, and a share s of runs that are slower by factors d:
    //
    //     P(ln run < t) = (1 - s) F(t) + s mean(F(t - ln d)),    and the limit is where that is 1 - risk.
    [[nodiscard]] Need need(const Point& point, double risk) const {
        auto run = analysis::log_cost(subject_.total, point);
        run.lower = std::hypot(run.lower, modeler::normal_95 * noise_);
        run.upper = std::hypot(run.upper, modeler::normal_95 * noise_);
        double limit = run.quantile(1 - risk);
        if (!slowdowns_.empty()) {
            const auto is_enough = [&](double level) {
                double slow = 0;
                for (const double slowdown : slowdowns_) {
                    slow += run.below(level - slowdown) / static_cast<double>(slowdowns_.size());
                }
                return std::lerp(run.below(level), slow, slow_share_) >= 1 - risk;
            };
            limit = modeler::boundary_of(is_enough, limit + slowdowns_.back(), limit, 16);
        }
        return {unit_ * mean_slowdown_ * std::exp(run.median), unit_ * std::exp(limit)};
    }

private:
    Subject subject_;
    double unit_;
    double noise_ = 0;
    double slow_share_ = 0;
    /// Their logarithms, rising.
    std::vector<double> slowdowns_;
    double mean_slowdown_ = 1;
    double relative_variance_ = 0;
};

/// The jobs of one combination of categories, with the models that are theirs.
struct JobGroup {
    std::optional<SingleRun> time;
    /// One per region, since memory does not add up.
    std::vector<SingleRun> memory;
    modeler::CountsByPoint counts;
    /// The rows of the table at each point.
    std::map<Point, std::vector<std::size_t>> rows;
};

/// Of several, that of all processes together, since a scheduler limits their sum.
std::string memory_metric_of(const Measurements& measurements, std::vector<std::string>& warnings) {
    std::string found;
    std::set<std::string> without_unit;
    for (const auto& series : measurements.series) {
        const auto name = folded(series.metric);
        const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
        if (!has("mem") && !has("rss") && !has("hwm") && !is_one_of(name, "ram peak peakram")) {
            continue;
        }
        if (series.unit.empty()) {
            without_unit.insert(series.metric);
        } else if (conversion(series.unit, "B") && (found.empty() || has("total"))) {
            found = series.metric;
        }
    }
    if (found.empty() && !without_unit.empty()) {
        warnings.push_back(
            fmt::format("there is no memory limit, since {0} has no unit. Give it one, as in \"{1} (MiB)\"",
                        in_quotes(*without_unit.begin()), *without_unit.begin()));
    }
    return found;
}

/// Subjects for the series `chosen`, each alone or their whole, with indices into all series.
std::vector<Subject> subjects_among(const Measurements& measurements, std::span<const Model> models,
                                    const std::vector<std::size_t>& chosen, bool as_total) {
    Measurements part{measurements.parameters, measurements.points, {}, measurements.runs};
    std::vector<Model> own;
    for (const auto index : chosen) {
        part.series.push_back(measurements.series[index]);
        own.push_back(models[index]);
    }
    std::vector<std::string> left_out;
    auto subjects = subjects_of(part, own, as_total, left_out);
    if (!left_out.empty()) {
        throw InputError("the jobs cannot be sized: " + left_out.front());
    }
    for (auto& subject : subjects) {
        std::ranges::transform(subject.series, subject.series.begin(), [&](auto index) { return chosen[index]; });
    }
    return subjects;
}

std::map<Labels, JobGroup> groups_of(const Measurements& measurements, std::span<const Model> models,
                                     const JobsResult& result) {
    std::map<Labels, JobGroup> groups;
    for (const auto& series : series_by_metric(measurements)) {
        const auto& model = models[series.front()];
        const bool is_time = model.metric == result.time_metric;
        if (!is_time && model.metric != result.memory_metric) {
            continue;
        }
        if (is_time && !CallTree(measurements, series).has_whole()) {
            throw InputError(fmt::format("the regions of {} do not add up to a run. Choose one with {}",
                                         in_quotes(model.metric), option_name("where", "region=NAME")));
        }
        auto& group = groups[model.categories];
        for (auto& subject : subjects_among(measurements, models, series, is_time)) {
            auto counts = modeler::count_runs(measurements, subject.series, models);
            auto all = modeler::pooled(counts);
            if (is_time) {
                const double seconds = seconds_in(subject.model, result.time_metric).value_or(NAN);
                group.time.emplace(std::move(subject), seconds, all);
            } else {
                all.cut_off.clear();
                const double bytes = conversion(subject.model.unit, "B").value_or(NAN);
                group.memory.emplace_back(std::move(subject), bytes, all);
            }
            if (is_time || group.counts.empty()) {
                group.counts = std::move(counts);
            }
        }
    }
    return groups;
}

/// A table need not name a category that has one value only.
void assign_rows(std::map<Labels, JobGroup>& groups, const JobTable& table) {
    std::vector<std::pair<std::size_t, std::size_t>> columns;
    auto labels = groups.begin()->first;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto& label = labels[index];
        if (const auto column = find_name(table.header, label.first); column != std::string::npos) {
            columns.emplace_back(index, column);
        } else if (std::ranges::any_of(groups,
                                       [&](auto& group) { return std::ranges::count(group.first, label) == 0; })) {
            throw InputError(fmt::format("{}:1: there is no column {}. Add one with each job's value", table.file,
                                         in_quotes(label.first)));
        }
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const auto& job = table.rows[row];
        for (const auto& [index, column] : columns) {
            labels[index].second = job.cells[column];
        }
        const auto group = groups.find(labels);
        if (group == groups.end()) {
            std::string text;
            for (const auto& [name, value] : labels) {
                text += fmt::format("{}{}={}", text.empty() ? "" : ", ", name, value);
            }
            throw InputError(fmt::format("{}:{}: nothing was measured with {}. Correct it, or remove the job",
                                         table.file, job.line, text));
        }
        group->second.rows[job.at].push_back(row);
    }
}

void request_for(const JobGroup& group, const CoreCount& cores, JobsResult& result) {
    std::vector<const std::vector<std::size_t>*> alike;
    alike.reserve(group.rows.size());
    for (const auto& entry : group.rows) {
        alike.push_back(&entry.second);
    }
    analysis::for_each_index(alike.size(), [&](std::size_t index) {
        const auto& job = result.table.rows[alike[index]->front()];
        const auto need_of = [&](const SingleRun& run) {
            const auto need = run.need(job.at, result.options.risk);
            // `log_cost` keeps what is not positive or not finite within 1e-300..1e300.
            if (!(need.mean > 1e-200 && need.limit < 1e200)) {
                throw InputError(
                    fmt::format("{}:{}: the model of {} has no positive, finite value at {}. Measure nearer "
                                "to this job, or remove it",
                                result.table.file, job.line, in_quotes(run.subject().model.metric),
                                values_text(result.parameters, job.at)));
            }
            return need;
        };
        JobRequest request;
        if (group.time) {
            const auto [seconds, limit] = need_of(*group.time);
            request.time_limit = limit;
            request.core_hours = cores.at(job.at) * seconds / seconds_in_an_hour;
        }
        for (const auto& region : group.memory) {
            request.memory_limit = std::fmax(request.memory_limit, std::ceil(need_of(region).limit));
        }
        for (const auto row : *alike[index]) {
            result.requests[row] = request;
        }
    });
}

// The model's error is shared by jobs that are alike, and does not average out. So whole curves are drawn, through jobs
// that are picked in proportion to their cost. The scatter of single runs does average out, and is added in quadrature.
void add_drawn_totals(const JobGroup& group, const std::vector<JobRequest>& requests, std::vector<double>& totals) {
    double sum = 0;
    double squares = 0;
    for (const auto& [point, rows] : group.rows) {
        const double hours = requests[rows.front()].core_hours;
        sum += static_cast<double>(rows.size()) * hours;
        squares += static_cast<double>(rows.size()) * hours * hours;
    }
    std::vector<Point> points;
    std::vector<double> weights;
    const double stride = sum / most_drawn_jobs;
    double passed = stride / 2;
    for (const auto& [point, rows] : group.rows) {
        passed += static_cast<double>(rows.size()) * requests[rows.front()].core_hours;
        if (const double picks = std::floor(passed / stride); picks > 0) {
            passed -= picks * stride;
            points.push_back(point);
            weights.push_back(picks * stride / group.time->subject().total.predict(point, 0.9).value);
        }
    }
    const auto curves = group.time->subject().total.draw(points, totals.size());
    const double scatter = std::sqrt(std::log1p(group.time->relative_variance() * squares / (sum * sum)));
    Random random(1);
    for (std::size_t draw = 0; draw < totals.size(); ++draw) {
        const auto curve = std::span(curves).subspan(draw * points.size(), points.size());
        totals[draw] +=
            std::inner_product(curve.begin(), curve.end(), weights.begin(), 0.0) * std::exp(scatter * random.normal());
    }
}

/// The models are doubted where the jobs lie furthest out.
void rely_on(const JobGroup& group, Reliance& reliance) {
    std::set<Point> outermost;
    for (std::size_t parameter = 0; parameter < group.rows.begin()->first.size(); ++parameter) {
        const auto [least, most] =
            std::ranges::minmax_element(group.rows, {}, [&](const auto& entry) { return entry.first[parameter]; });
        outermost.insert({least->first, most->first});
    }
    const auto add = [&](const SingleRun& run) {
        for (const auto series : run.subject().series) {
            reliance[series] = {outermost.rbegin(), outermost.rend()};
        }
    };
    std::ranges::for_each(group.memory, add);
    if (group.time) {
        add(*group.time);
    }
}

}  // namespace

JobsResult size_jobs(const Measurements& measurements, std::span<const Model> models, JobTable table,
                     const JobsOptions& options) {
    JobsResult result{.options = options, .parameters = measurements.parameters, .table = std::move(table)};
    result.warnings = result.table.warnings;
    result.requests.resize(result.table.rows.size());
    const auto time = time_metric(measurements);
    if (std::ranges::any_of(models, [&](const Model& one) { return one.metric == time && seconds_in(one, time); })) {
        result.time_metric = time.value_or("");
    }
    result.memory_metric = memory_metric_of(measurements, result.warnings);
    auto groups = groups_of(measurements, models, result);
    if (groups.empty()) {
        throw InputError(fmt::format(
            "{} needs a time, or a memory with its unit. Name the columns as in \"time (s)\" and \"memory (MiB)\"",
            option_name("jobs")));
    }
    assign_rows(groups, result.table);
    if (std::ranges::any_of(models,
                            [&](const Model& one) { return one.metric == result.time_metric && one.unit.empty(); })) {
        result.warnings.push_back(in_quotes(result.time_metric) + " has no unit, and was taken for seconds");
    }
    std::erase_if(groups, [](const auto& entry) { return entry.second.rows.empty(); });

    const CoreCount cores(options.cores, measurements.parameters);
    std::vector<double> totals(drawn_campaigns);
    modeler::RunCounts pilot;
    for (const auto& [labels, group] : groups) {
        request_for(group, cores, result);
        if (group.time) {
            add_drawn_totals(group, result.requests, totals);
        }
        rely_on(group, result.reliance);
        pilot += modeler::pooled(group.counts);
    }
    double sum = 0;
    for (const auto& request : result.requests) {
        sum += request.core_hours;
    }
    if (!std::isnan(sum)) {
        result.core_hours = {sum, std::min(sum, modeler::quantile_of(totals, (1 - options.level) / 2)),
                             std::max(sum, modeler::quantile_of(totals, (1 + options.level) / 2))};
        if (!cores.doubt().empty()) {
            result.warnings.push_back(cores.doubt());
        }
    }
    if (static_cast<double>(pilot.lost()) > options.risk * static_cast<double>(pilot.all())) {
        result.warnings.push_back(
            fmt::format("{} in the measurements, which is more than the risk. Nothing shows what they would have "
                        "needed, so as many jobs may be lost whatever their limits",
                        lost_text(pilot)));
    }
    return result;
}

}  // namespace scalescout::answers
