#include "agent/training/task.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "agent/state/grid.hpp"
#include "base/order.hpp"

// The ranges here are by judgement, and meant to be wider than what users ask for.

namespace scalescout::training {
namespace {

constexpr double real_course_share = 0.6;

/// Nobody would start a study that cannot pay for the first rungs of its ladder.
double least_budget(const Task& task) {
    const agent::Grid grid(task.study);
    std::vector<double> rungs;
    rungs.reserve(task.study.candidates.size());
    for (const auto& candidate : task.study.candidates) {
        rungs.push_back(grid.rung(agent::steps_of(task.study, candidate.point)));
    }
    const auto order = modeler::order_by(rungs.size(), [&](std::size_t candidate) { return rungs[candidate]; });
    double cost = 0;
    for (std::size_t rung = 0; rung < std::min(order.size(), std::max<std::size_t>(3, grid.axes().size() + 1));
         ++rung) {
        cost += task.true_cost(order[rung]);
    }
    return cost;
}

/// The power law nearest the true seconds, as often as not with a wrong factor, and with wrong exponents too.
std::function<double(const Point&)> draw_guess(const Task& task, Random& random) {
    const auto logarithms = [](const Point& point) {
        Eigen::VectorXd terms = Eigen::VectorXd::Ones(std::ssize(point) + 1);
        terms.tail(point.size()) = Eigen::ArrayXd::Map(point.data(), std::ssize(point)).max(1e-9).log();
        return terms;
    };
    const auto size = std::ssize(task.study.parameters) + 1;
    Eigen::MatrixXd squares = 1e-6 * Eigen::MatrixXd::Identity(size, size);
    Eigen::VectorXd products = Eigen::VectorXd::Zero(size);
    for (std::size_t candidate = 0; candidate < task.true_seconds.size(); ++candidate) {
        const auto terms = logarithms(task.study.candidates[candidate].point);
        squares += terms * terms.transpose();
        products += std::log(task.true_seconds[candidate]) * terms;
    }
    Eigen::VectorXd law = squares.llt().solve(products);
    law[0] += random.normal() * (random.uniform() < 0.5 ? 0.2 : 2);
    const double tilt = random.uniform() < 0.6 ? 0 : 0.25;
    for (Eigen::Index axis = 1; axis < size; ++axis) {
        const double change = tilt * random.normal();
        law[axis] += change;
        law[0] -= change * squares(0, axis) / squares(0, 0);
    }
    return [law, logarithms](const Point& point) { return std::exp(law.dot(logarithms(point))); };
}

/// The small corner of the grid, as a user may have measured it before. The limits are raised by what that took.
void add_earlier_runs(Task& task, Random& random) {
    constexpr std::size_t most_earlier_points = 30;
    auto& study = task.study;
    agent::Steps corner(study.values.size());
    std::ranges::transform(study.values, corner.begin(), [&](const auto& values) {
        return std::max(static_cast<int>(values.size()) - 2 - static_cast<int>(random.below(1 + (values.size() / 2))),
                        0);
    });
    std::vector<std::size_t> points;
    for (std::size_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        if (std::ranges::equal(agent::steps_of(study, study.candidates[candidate].point), corner, std::less_equal{})) {
            points.push_back(candidate);
        }
    }
    modeler::keep_evenly(points, most_earlier_points);
    const auto repetitions = 1 + random.below(std::min(study.max_repetitions.value_or(3), 3));
    // Who comes back for more usually wants to reach further.
    *study.budget *= random.log_uniform(1, 5);
    for (const auto candidate : points) {
        for (std::size_t repetition = 0; repetition < repetitions; ++repetition) {
            task.earlier.push_back(candidate);
            *study.budget += study.candidates[candidate].cores * task.measure(candidate, repetition).seconds;
        }
    }
    if (study.max_runs) {
        *study.max_runs += static_cast<int>(task.earlier.size());
    }
    task.rounds = 1 + static_cast<int>(random.below(6));
}

/// Marks are of the time, so a task that predicts something else gets none.
void add_courses(Task& task, const synth::Courses& courses, Random& random) {
    const auto count = task.study.candidates.size();
    if (const auto last = task.measure(count - 1, 0); last.value == last.seconds) {
        task.study.reports_progress = true;
        // Short runs make a study of budgets that pay for hardly a whole one.
        *task.study.budget *= task.earlier.empty() && random.uniform() < 0.3 ? random.log_uniform(0.05, 1) : 1;
        // Much of the shortest run may be a start-up that all runs have.
        const double startup =
            random.uniform() < 0.35 ? random.uniform(0.2, 1) * std::ranges::min(task.true_seconds) : 0;
        task.measure = [plain = task.measure, course = courses.draw(count, Random(random.bits())), startup](
                           std::size_t candidate, std::size_t repetition) {
            auto observation = plain(candidate, repetition);
            observation.marks = course(candidate, repetition);
            for (auto& mark : observation.marks) {
                mark.value = std::lerp(std::min(startup / observation.seconds, 0.98), 1.0, mark.value);
            }
            return observation;
        };
    }
}

}  // namespace

std::pair<double, double> budgets_by_share(const Study& study) {
    const double runs = static_cast<double>(study.candidates.size()) * study.max_repetitions.value_or(1);
    return {0.04 * runs, 0.6 * runs};
}

Task draw_task(const Source& source, std::uint64_t seed, std::uint64_t index, const Extras& extras) {
    Task task{source(seed, index)};
    auto random = Random(~seed).substream(index);
    auto& study = task.study;
    double average = 0;
    for (std::size_t candidate = 0; candidate < study.candidates.size(); ++candidate) {
        average += task.true_cost(candidate) / static_cast<double>(study.candidates.size());
    }
    auto [least, most] = task.budgets;
    if (random.uniform() < extras.precision) {
        task.precision = random.log_uniform(0.05, 0.4);
        least = most / 2;
        most *= 2;
    }
    const double lowest = std::max(least * average, least_budget(task));
    study.budget = random.log_uniform(lowest, std::max(most * average, 3 * lowest));
    if (random.uniform() < extras.most_runs) {
        study.max_runs = static_cast<int>(static_cast<double>(study.parameters.size()) * random.log_uniform(5, 30));
    }
    if (random.uniform() < extras.guess) {
        study.expected_seconds = draw_guess(task, random);
    }
    task.rounds = static_cast<int>(random.uniform() < 0.15 ? random.uniform(1, 4) : random.uniform(4, 12));
    if (random.uniform() < extras.earlier_runs) {
        add_earlier_runs(task, random);
    }
    if (random.uniform() < extras.progress) {
        add_courses(task, random.uniform() < real_course_share ? extras.courses : synth::Courses(), random);
    }
    return task;
}

}  // namespace scalescout::training
