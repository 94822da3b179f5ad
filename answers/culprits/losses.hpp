#pragma once

#include <scalescout/model.hpp>

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "answers/culprits/causes.hpp"
#include "answers/culprits/options.hpp"
#include "modeler/data/own_time.hpp"
#include "modeler/growth/screen.hpp"

namespace scalescout {

/// Which parts of a profile scale worse than the ideal, and what each would lose at the target. The screen of
/// modeler/growth says whether a part loses time, and the models of `fit` say how much. A *unit* is the own
/// time of a call path, or the sum over the paths of a function that has several.
class Losses {
public:
    struct Function {
        std::vector<std::size_t> paths;
        std::optional<std::size_t> sum;
    };
    struct Whole {
        /// The prediction for the whole run.
        double time = 0;
        /// The share of its ideal time that lies in guilty paths.
        double guilty_share = 0;
    };
    /// `own` are those of `series`. What is not in `fitted` is fitted here.
    Losses(const Measurements& measured, std::span<const std::size_t> series, OwnTimes own,
           const CulpritOptions& options, FittedModels fitted);
    /// The formulas of its counts point into it.
    Losses(const Losses&) = delete;
    Losses& operator=(const Losses&) = delete;

    [[nodiscard]] const std::vector<Function>& functions() const { return functions_; }
    [[nodiscard]] Whole whole() const;
    [[nodiscard]] double overlap() const { return overlap_; }
    [[nodiscard]] double shared_offsets() const { return screening_.shared_offsets; }
    /// Whether any runs differ in the parameter alone.
    [[nodiscard]] bool has_line() const;

    /// Indices into `Measurements::series`.
    [[nodiscard]] const std::vector<std::size_t>& paths(std::size_t unit) const { return paths_[unit]; }
    [[nodiscard]] const analysis::Growth& growth(std::size_t unit) const { return screening_.growths[unit]; }
    [[nodiscard]] bool is_guilty(std::size_t unit) const;

    // These need a unit with a line.
    /// At the largest measured value.
    [[nodiscard]] double measured_loss(std::size_t unit) const;
    [[nodiscard]] Cause cause(std::size_t unit) const { return causes_.cause_of(paths_[unit], slowdown(unit)); }
    [[nodiscard]] Point settling_run(std::size_t unit) const;
    /// The prediction for its own time less the ideal one, and not below 0.
    [[nodiscard]] Prediction loss(std::size_t unit) const;

private:
    void add_units(std::vector<OwnTime> regions);
    void fit_series(const std::vector<std::size_t>& series);
    void add_counts();
    [[nodiscard]] Slowdown slowdown(std::size_t unit) const;
    /// Whether the other parameters have other values at the target than on the unit's line.
    [[nodiscard]] bool is_off_line(std::size_t unit) const;
    /// The factor on the time at a point of the line when the other parameters move to the target's values.
    [[nodiscard]] double carried(std::size_t unit, std::size_t point) const;
    [[nodiscard]] double ideal(std::size_t unit) const;

    const Measurements& measured_;
    const FitOptions& fit_options_;
    CauseFinder causes_;
    analysis::GrowthScreen screen_;
    double overlap_;
    std::vector<Function> functions_;
    std::vector<std::size_t> outermost_;
    // By unit.
    std::vector<analysis::ScreenedSeries> units_;
    std::vector<std::vector<std::size_t>> paths_;
    std::vector<double> ideals_;
    analysis::Screening screening_;
    // By series.
    std::vector<std::vector<std::size_t>> inside_;
    /// At the target, of the times.
    std::vector<Prediction> predictions_;
    /// Of the times, and of counts that change.
    FittedModels models_;
    std::deque<Model> own_models_;
};

}  // namespace scalescout
