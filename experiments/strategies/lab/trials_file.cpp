#include <algorithm>
#include <map>

#include "experiments/strategies/lab/lab.hpp"
#include "formats/files/atomic_file.hpp"
#include "synth/corpus/hdf5.hpp"

namespace scalescout::experiments::strategies {
namespace {

constexpr hdf5::Format trials_format{"scalescout-trials", 3};

}  // namespace

void check_results_folder(const std::filesystem::path& folder, bool force) {
    // Tables bear no mark of their own, but the trials are written before them.
    const bool is_own = hdf5::has_format(folder / "trials.h5", trials_format);
    for (const char* name : {"trials.h5", "summary.csv", "pairs.csv", "summary.tex", "accuracy.svg"}) {
        formats::check_output(folder / name, force || is_own);
    }
}

void write_trials(const std::filesystem::path& path, const Benchmark& benchmark, const Results& results) {
    std::map<std::string, std::vector<std::string>> texts;
    std::map<std::string, std::vector<std::uint32_t>> indices;
    std::map<std::string, std::vector<double>> figures;
    std::vector<std::uint32_t> run_points;
    std::vector<std::uint32_t> run_rounds;
    std::vector<double> run_stops;
    std::vector<std::uint64_t> first_runs;
    std::vector<Point> points;
    std::ranges::transform(benchmark.competitors, std::back_inserter(texts["strategies"]), &Competitor::name);
    for (std::size_t group = 0; group < results.size(); ++group) {
        texts["groups"].push_back(benchmark.suite.groups[group].name);
        // For each case, where its candidates start among the points.
        std::vector<std::size_t> first_points;
        for (std::size_t index = 0; index < benchmark.suite.groups[group].cases; ++index) {
            const auto problem = benchmark.suite.groups[group].problem(index);
            texts["cases/name"].push_back(problem.name);
            figures["cases/truth"].push_back(problem.truth);
            first_points.push_back(points.size());
            std::ranges::transform(problem.study.candidates, std::back_inserter(points), &Candidate::point);
        }
        for (std::size_t competitor = 0; competitor < results[group].size(); ++competitor) {
            for (std::size_t index = 0; index < first_points.size(); ++index) {
                for (std::size_t number = 0; const auto& trial : results[group][competitor][index]) {
                    indices["trials/group"].push_back(group);
                    indices["trials/strategy"].push_back(competitor);
                    indices["trials/case"].push_back(index);
                    indices["trials/repeat"].push_back(number % benchmark.rules.repeats);
                    figures["trials/budget"].push_back(
                        benchmark.budgets_of(competitor)[number++ / benchmark.rules.repeats]);
                    for (const auto& [name, figure] : trial_figures) {
                        figures[std::string("trials/") + name].push_back(trial.*figure);
                    }
                    first_runs.push_back(run_points.size());
                    for (const auto& [candidate, round, stopped_after] : trial.chosen) {
                        run_points.push_back(first_points[index] + candidate);
                        run_rounds.push_back(round);
                        run_stops.push_back(stopped_after.value_or(NAN));
                    }
                }
            }
        }
    }
    const std::size_t width = std::ranges::max(points, {}, &Point::size).size();
    std::vector<double> matrix(points.size() * width, NAN);
    for (std::size_t row = 0; row < points.size(); ++row) {
        std::ranges::copy(points[row], &matrix[row * width]);
    }
    hdf5::Writer file(path, trials_format);
    std::ranges::for_each(texts, [&](const auto& column) { file.write_texts(column.first, column.second); });
    std::ranges::for_each(indices, [&](const auto& column) { file.write(column.first, column.second); });
    std::ranges::for_each(figures, [&](const auto& column) { file.write(column.first, column.second); });
    file.write("trials/first_run", first_runs);
    file.write("runs/point", run_points);
    file.write("runs/round", run_rounds);
    file.write("runs/stopped_after", run_stops);
    file.write("points", matrix, width);
    file.commit();
}

}  // namespace scalescout::experiments::strategies
