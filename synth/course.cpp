#include "synth/course.hpp"

#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

// The ranges here are by judgement, from plots of real runs.

namespace scalescout::synth {
namespace {

/// Of the logarithm of a run's pace: from mark to mark, and as a walk over the whole run.
constexpr double run_jitter = 0.01;
constexpr double run_walk = 0.02;

/// Disturbs the time between the marks, and scales the whole to 1.
std::vector<Mark> disturbed(std::vector<Mark> marks, double jitter, double walk, Random random) {
    // A uniform number is much quicker than a normal one.
    const auto unit = [&] { return random.uniform(-1, 1) * std::sqrt(3.0); };
    Mark before;
    double level = 0;
    double time = 0;
    for (auto& mark : marks) {
        level += walk * std::sqrt(mark.progress - before.progress) * unit();
        time += (mark.value - before.value) * std::exp(level + (jitter * unit()));
        before = mark;
        mark.value = time;
    }
    for (auto& mark : marks) {
        mark.value /= time;
    }
    return marks;
}

/// How one code spends its time. Times are in units of the whole run without any of these.
struct Habits {
    std::size_t marks;
    double startup;
    /// The logarithm of the start-up's growth from the first candidate to the last.
    double startup_growth;
    /// Logarithms of the pace: at first, fading over `warm_up_length`; and at the end.
    double warm_up;
    double warm_up_length;
    double drift;
    std::size_t dear_period;
    double dear_excess;
    double jitter;
    double walk;

    explicit Habits(Random random)
        : marks(static_cast<std::size_t>(random.log_uniform(20, 300))),
          startup(random.uniform() < 0.4 ? 0 : random.log_uniform(0.002, 0.15)),
          startup_growth(random.normal()),
          warm_up(random.uniform() < 0.5 ? 0 : 0.4 * random.normal()),
          warm_up_length(random.log_uniform(0.005, 0.1)),
          drift(random.log_uniform(0.01, 1.5) * (random.normal() + 0.3)),
          dear_period(2 + random.below(marks / 4)),
          dear_excess(random.uniform() < 0.7 ? 0 : random.log_uniform(0.3, 10)),
          jitter(random.log_uniform(0.003, 0.3)),
          walk(random.log_uniform(0.005, 0.3)) {}

    /// `place` runs from 0 at the first candidate to 1 at the last.
    [[nodiscard]] std::vector<Mark> course(double place, Random random) const {
        const double own_drift = drift * (1 + (0.3 * random.normal()));
        const auto count = static_cast<double>(marks);
        std::vector<Mark> course;
        double time = startup * std::exp(startup_growth * place);
        for (std::size_t mark = 1; mark <= marks; ++mark) {
            const double progress = static_cast<double>(mark) / count;
            const double pace = std::exp((warm_up * std::exp(-progress / warm_up_length)) + (own_drift * progress));
            time += pace * (1 + (mark % dear_period == 0 ? dear_excess : 0)) / count;
            course.push_back({progress, time});
        }
        return disturbed(std::move(course), jitter, walk, random.substream(0));
    }
};

}  // namespace

Courses::Courses(std::span<const Measurements> codes) {
    for (const auto& code : codes) {
        Runs runs;
        for (const auto& series : code.series) {
            for (const auto& course : series.courses) {
                if (!course.is_short()) {
                    runs.push_back(course.marks);
                }
            }
        }
        if (!runs.empty()) {
            codes_.push_back(std::make_shared<const Runs>(std::move(runs)));
        }
    }
    if (codes_.empty()) {
        throw InputError("no whole run has progress marks. Give tables with a `progress` column that reaches 1");
    }
}

CourseOf Courses::draw(std::size_t candidates, Random random) const {
    const auto stream = [random](std::size_t candidate, std::size_t repetition) {
        return random.substream((repetition << 32U) + candidate);
    };
    if (codes_.empty()) {
        return [=, habits = Habits(random)](std::size_t candidate, std::size_t repetition) {
            return habits.course(static_cast<double>(candidate) / static_cast<double>(candidates),
                                 stream(candidate, repetition));
        };
    }
    return [=, runs = codes_[random.below(codes_.size())]](std::size_t candidate, std::size_t repetition) {
        return disturbed((*runs)[candidate * runs->size() / candidates], run_jitter, run_walk,
                         stream(candidate, repetition));
    };
}

}  // namespace scalescout::synth
