#pragma once

#include <scalescout/model.hpp>

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "answers/culprits/causes.hpp"
#include "answers/culprits/options.hpp"
#include "answers/culprits/own_time.hpp"
#include "modeler/growth/screen.hpp"

namespace scalescout {

/// Which parts of a profile scale worse than the ideal, and what each would lose at the target. A *unit* is the own
/// time of a call path, or the sum over the paths of a function that has several.
class Losses {
public:
    struct Function {
        std::vector<std::size_t> paths;
        std::optional<std::size_t> sum;
    };
    struct Whole {
        /// The time of all paths at the target, if each scaled.
        double ideal = 0;
        /// The part of that in guilty paths.
        double guilty_share = 0;
    };
    /// Whether growth goes on exactly as it was measured, or drifts as that of real codes does.
    enum class Course { as_measured, drifting };

    /// `own` are those of `series`. What is not in `fitted` is fitted here, if it is needed.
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
    /// It follows from the unit's name, so that the order of the input changes nothing.
    [[nodiscard]] std::uint64_t seed(std::size_t unit) const;

    // These need a unit with a line.
    /// At the largest measured value.
    [[nodiscard]] double measured_loss(std::size_t unit) const;
    [[nodiscard]] Cause cause(std::size_t unit) const { return witnesses_.cause_of(paths_[unit], slowdown(unit)); }
    [[nodiscard]] Point settling_run(std::size_t unit) const;
    /// Equally likely losses of the units together at the target, given that each loses time.
    [[nodiscard]] std::vector<double> draw(std::span<const std::size_t> units, Course course) const;

private:
    void add_units(std::vector<OwnTime> regions);
    void fit_series(const std::vector<std::size_t>& series);
    void add_counts();
    [[nodiscard]] Slowdown slowdown(std::size_t unit) const;
    /// Whether the other parameters have other values at the target than on the unit's line.
    [[nodiscard]] bool is_off_line(std::size_t unit) const;
    /// From the end of the unit's line to the target, in factors of e.
    [[nodiscard]] double distance(std::size_t unit) const;
    /// The share of the draws that come from the fitter's prediction.
    [[nodiscard]] double fitter_weight(std::size_t unit) const;
    /// The fitter's prediction at the target, but with `value` for the line's parameter, over that at a point of the
    /// line.
    [[nodiscard]] Prediction predicted_ratio(std::size_t unit, std::size_t point, double value) const;
    /// The factor on the time at a point of the line when the other parameters move to the target's values.
    [[nodiscard]] Prediction carried(std::size_t unit, std::size_t point) const;
    /// The same for its loss, given that of its `whole` time at the line's end.
    [[nodiscard]] double carried_loss(std::size_t unit, double whole) const;
    [[nodiscard]] double ideal(std::size_t unit) const;
    [[nodiscard]] std::vector<double> draw_one(std::size_t unit, Course course, std::uint64_t seed) const;

    const Measurements& measured_;
    Witnesses witnesses_;
    analysis::GrowthScreen screen_;
    double overlap_;
    std::vector<Function> functions_;
    // By unit.
    std::vector<analysis::ScreenedSeries> units_;
    std::vector<std::vector<std::size_t>> paths_;
    std::vector<double> ideals_;
    analysis::Screening screening_;
    /// By series: of counts that change, and of times if their predictions are needed.
    FittedModels models_;
    std::deque<Model> own_models_;
};

}  // namespace scalescout
