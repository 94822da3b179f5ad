#include "experiments/calibration/course_prior.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <span>

#include "base/order.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"

namespace scalescout::calibration {
namespace {

using modeler::Beginning;
using modeler::CoursePrior;

constexpr std::size_t beginnings_per_cut = 5;
constexpr std::size_t fewest_whole_marks = 5;
constexpr std::size_t most_shown_references = 3;
constexpr std::array scored_shares{0.02, 0.07, 0.3};
constexpr double course_coverage = 0.9;
/// No error counts as less in a geometric mean.
constexpr double least_course_error = 0.01;

constexpr std::size_t course_numbers = sizeof(CoursePrior) / sizeof(double);
constexpr Eigen::Index drift_count = modeler::excess_drift_names.size();
/// The widening and the sharing come last, and are not learned by the log score.
using Changes = Eigen::Array<double, course_numbers - 2, 1>;
/// The plain estimate is hard to beat, so the drift that any run may get needs strong evidence.
constexpr std::array<double, drift_count> drift_penalties{0.12, 0.01, 0.01};
constexpr double spread_penalty = 5e-4;

/// The whole runs of one data set.
struct Code {
    std::vector<const Course*> runs;
    std::size_t fold = 0;
};

struct Glimpsed {
    Beginning beginning;
    double whole = 0;

    Glimpsed(const Course& run, double share, std::ptrdiff_t fewest_marks, std::span<const Course* const> references)
        : beginning(first_marks(run.marks, share, fewest_marks), references), whole(run.marks.back().value) {}

    static std::span<const Mark> first_marks(std::span<const Mark> marks, double share, std::ptrdiff_t fewest) {
        const auto seen = std::ranges::upper_bound(marks, share * marks.back().value, {}, &Mark::value);
        const auto first = std::ranges::find_if(marks, &Mark::shows_pace);
        return {marks.begin(), std::min(std::max({seen, first + 1, marks.begin() + fewest}), marks.end() - 1)};
    }

    /// The miss over the distance to the end of the interval on its side, and that distance.
    [[nodiscard]] std::pair<double, double> standard_miss(const CoursePrior& prior) const {
        const auto excess = excess_of(beginning, prior);
        const double miss = beginning.excess(whole) - excess.median;
        const double width = miss < 0 ? excess.lower : excess.upper;
        return {miss / width, width};
    }
};

/// Two short runs of one code, with the same references. They are one run if the code has no other.
using GlimpsedPair = std::array<Glimpsed, 2>;

GlimpsedPair draw_pair(const Code& code, Random random) {
    auto runs = code.runs;
    random.shuffle(runs);
    const auto others = std::span(runs).subspan(std::min<std::size_t>(runs.size(), 2));
    const auto references = others.first(std::min(others.size(), random.below(most_shown_references + 1)));
    const double share = random.log_uniform(0.02, 0.6);
    const auto glimpse = [&](const Course* run) {
        return Glimpsed(*run, share * random.log_uniform(0.7, 1.4), 1, references);
    };
    return {glimpse(runs.front()), glimpse(runs[1 % runs.size()])};
}

/// Drifts start at 0 and add their change. The rest are multiplied by the exponential of theirs.
CoursePrior changed_prior(const Changes& changes) {
    CoursePrior start{{}, {}, {0.003, 0.02, 0.3, 0.05, 0.1}, 0.05, 1, 1, 1, 1, 0};
    start.spreads.fill(0.007);
    auto numbers = std::bit_cast<std::array<double, course_numbers>>(start);
    for (Eigen::Index index = 0; index < changes.size(); ++index) {
        numbers[index] = index < drift_count ? changes[index] : numbers[index] * std::exp(changes[index]);
    }
    return std::bit_cast<CoursePrior>(numbers);
}

/// By the log score of Student's t with four degrees of freedom. The numbers are few, so a compass search finds them.
CoursePrior learn_course_prior(const std::vector<const Glimpsed*>& examples) {
    const auto loss_of = [&](const Changes& changes) {
        const auto prior = changed_prior(changes);
        double sum = 0;
        for (const auto* example : examples) {
            const auto [miss, width] = example->standard_miss(prior);
            sum += std::log(width * std::pow(1 + (miss * miss / 4), 2.5));
        }
        return (sum / static_cast<double>(examples.size())) + (spread_penalty * changes.square().sum()) +
               (Eigen::Array3d::Map(drift_penalties.data()) * changes.head<drift_count>().square()).sum();
    };
    Changes changes = Changes::Zero();
    double least = loss_of(changes);
    for (int halvings = 0; halvings < 7;) {
        const double before = least;
        for (Eigen::Index move = 0; move < 2 * changes.size(); ++move) {
            auto tried = changes;
            tried[move / 2] += std::ldexp(move % 2 == 0 ? 1 : -1, -halvings);
            if (const double loss = loss_of(tried); loss < least) {
                least = loss;
                changes = tried;
            }
        }
        halvings += least > before - 1e-4 ? 1 : 0;
    }
    return changed_prior(changes);
}

CourseScores course_scores(const std::vector<Code>& codes, const std::vector<CoursePrior>& priors,
                           CourseScores scores) {
    for (const auto& [runs, fold] : codes) {
        const auto references =
            std::span(runs).first(scores.with_references ? std::min<std::size_t>(runs.size(), 2) : 0);
        const auto scored = std::span(runs).subspan(references.size());
        if (scored.empty()) {
            continue;
        }
        Eigen::Array3d sums = Eigen::Array3d::Zero();
        for (const auto* run : scored) {
            const auto [beginning, whole] = Glimpsed(*run, scores.share, 3, references);
            const auto level = whole_time(beginning, priors[fold]);
            const double miss = std::log(whole) - level.median;
            sums +=
                Eigen::Array3d{std::abs(miss), std::abs(std::log((beginning.last.value + beginning.remainder) / whole)),
                               -level.lower <= miss && miss <= level.upper ? 1.0 : 0.0};
        }
        sums /= static_cast<double>(scored.size());
        scores.error += std::log(std::max(sums[0], least_course_error));
        scores.plain_error += std::log(std::max(sums[1], least_course_error));
        scores.coverage += sums[2];
        ++scores.sets;
    }
    const auto sets = static_cast<double>(scores.sets);
    scores.error = std::exp(scores.error / sets);
    scores.plain_error = std::exp(scores.plain_error / sets);
    scores.coverage /= sets;
    return scores;
}

std::string course_prior_text(const CoursePrior& prior, std::size_t sets, std::size_t sources) {
    auto text = fmt::format(
        "// Written by `scalescout calibrate`, from {} data sets of {} sources. docs/credits.md credits them.\n", sets,
        sources);
    const auto numbers = std::bit_cast<std::array<double, course_numbers>>(prior);
    const auto* number = numbers.begin();
    const auto add = [&](std::string_view what, const auto& names) {
        for (const std::string_view name : names) {
            text += fmt::format("{:.4g},  // {}{}\n", *number++, what, name);
        }
    };
    add("drift for ", modeler::excess_drift_names);
    add("variance for ", modeler::excess_spread_names);
    add("variance from a whole run for ", modeler::unlikeness_names);
    add("", std::array{"unlikeness per excess", "spread per excess", "disagreement", "skew", "widening", "sharing"});
    return text;
}

}  // namespace

CourseResult calibrate_courses(const std::vector<DataSet>& sets, const Options& options) {
    std::vector<Code> codes;
    std::vector<std::string> sources;
    for (const auto& set : sets) {
        Code code{.fold = static_cast<std::size_t>(std::ranges::find(sources, set.source) - sources.begin())};
        for (const auto& series : set.measurements.series) {
            for (const auto& course : series.courses) {
                if (!course.is_short() && course.marks.size() >= fewest_whole_marks &&
                    course.marks.end()[-2].value > 0) {
                    code.runs.push_back(&course);
                }
            }
        }
        if (!code.runs.empty()) {
            sources.resize(std::max(sources.size(), code.fold + 1), set.source);
            code.fold %= options.folds;
            codes.push_back(std::move(code));
        }
    }
    if (sources.size() < 2) {
        throw InputError(
            "leaving a source out takes two or more, each with a whole run of five marks. Name more files");
    }
    std::vector<std::pair<const Code*, GlimpsedPair>> pairs;
    for (const auto& code : codes) {
        for (std::size_t cut = 0; cut < options.cuts * beginnings_per_cut; ++cut) {
            pairs.emplace_back(&code, draw_pair(code, Random(options.seed).substream(pairs.size())));
        }
    }

    // The last prior leaves nothing out.
    std::vector<CoursePrior> priors(std::min(options.folds, sources.size()) + 1);
    analysis::for_each_index(priors.size(), [&](std::size_t fold) {
        std::vector<const Glimpsed*> examples;
        for (const auto& [code, pair] : pairs) {
            if (code->fold != fold) {
                examples.push_back(pair.data());
            }
        }
        priors[fold] = learn_course_prior(examples);
    });
    std::vector<double> misses;
    std::vector<double> agreements;
    for (const auto& [code, pair] : pairs) {
        const double miss = pair[0].standard_miss(priors[code->fold]).first;
        misses.push_back(std::abs(miss));
        if (code->runs.size() > 1) {
            agreements.push_back(miss * pair[1].standard_miss(priors[code->fold]).first > 0 ? 1 : -1);
        }
    }
    // Sheppard's formula gives a correlation from signs alone, whatever the tails.
    const double agreement =
        agreements.empty() ? 0 : Eigen::ArrayXd::Map(agreements.data(), std::ssize(agreements)).mean();
    const double widening = modeler::quantile_of(misses, course_coverage);
    for (auto& prior : priors) {
        prior.widening = widening;
        prior.sharing = std::sin(std::numbers::pi / 2 * agreement);
    }

    CourseResult result{.sources = sources.size(), .examples = pairs.size(), .prior = priors.back()};
    for (const bool with_references : {false, true}) {
        for (const double share : scored_shares) {
            result.left_out.push_back(course_scores(codes, priors, {share, with_references}));
        }
    }
    std::erase_if(result.left_out, [](const CourseScores& scores) { return scores.sets == 0; });
    result.learned = course_prior_text(result.prior, codes.size(), sources.size());
    return result;
}

}  // namespace scalescout::calibration
