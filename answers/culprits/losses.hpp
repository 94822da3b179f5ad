#pragma once

#include <scalescout/model.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "answers/culprits/causes.hpp"
#include "answers/culprits/model_cache.hpp"
#include "answers/culprits/options.hpp"
#include "modeler/data/own_time.hpp"
#include "modeler/growth/screen.hpp"

namespace scalescout {

/// Which parts of a profile scale worse than the ideal, and what each would lose at the target. The screen of
/// modeler/growth says whether a part loses time, and the models of `fit` say how much. A *unit* is the own
/// time of a call path, or the sum over the paths of a function that has several. In a profiler's paths, what a library
/// does counts for the user's function that calls it.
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
        /// The sum of all own times in the largest run.
        double measured = 0;
        Point largest;
    };
    /// `own` are those of `series`. `models` must outlive this.
    Losses(const Measurements& measured, std::span<const std::size_t> series, OwnTimes own,
           const CulpritOptions& options, ModelCache& models);

    [[nodiscard]] const std::vector<Function>& functions() const { return functions_; }
    [[nodiscard]] Whole whole() const;
    [[nodiscard]] double overlap() const { return overlap_; }
    [[nodiscard]] double shared_offsets() const { return screening_.shared_offsets; }
    /// Whether any runs differ in the parameter alone.
    [[nodiscard]] bool has_line() const;

    /// Indices into `Measurements::series`.
    [[nodiscard]] const std::vector<std::size_t>& paths(std::size_t unit) const { return paths_[unit]; }
    [[nodiscard]] const analysis::Growth& growth(std::size_t unit) const { return screening_.growths[unit]; }
    /// The probability that it scales worse than the ideal.
    [[nodiscard]] double guilt(std::size_t unit) const { return guilts_[unit]; }
    [[nodiscard]] bool is_guilty(std::size_t unit) const;
    /// Its own time in the largest run.
    [[nodiscard]] double measured(std::size_t unit) const;
    /// Its own time as `fit` predicts it.
    [[nodiscard]] Prediction at_target(std::size_t unit) const;
    [[nodiscard]] double predict(std::size_t unit, const Point& point) const;

    // These need a unit with a line.
    /// At the largest measured value.
    [[nodiscard]] double measured_loss(std::size_t unit) const;
    [[nodiscard]] Cause cause(std::size_t unit) const { return causes_.cause_of(paths_[unit], slowdown(unit)); }
    /// The loss at the target if its measured course goes on, as the screen sees it; 0 against an ideal that rises. It
    /// only decides what is worth naming.
    [[nodiscard]] double loss_on_course(std::size_t unit) const;
    [[nodiscard]] Point settling_run(std::size_t unit) const;
    /// The prediction for its own time less the ideal one, and not below 0.
    [[nodiscard]] Prediction loss(std::size_t unit) const;

private:
    /// A series' own model, or its share of a model of all small series together.
    struct Forecast {
        const Model* model = nullptr;
        double share = 1;
        Prediction at_target;
    };

    void add_units(std::vector<OwnTime> regions);
    /// The series that are worth a model of their own.
    [[nodiscard]] std::vector<std::size_t> notable_series() const;
    /// Returns whether it has left out some.
    bool add_forecasts(ModelCache& models, const CulpritOptions& options);
    void pool_tiny_paths(ModelCache& models, const CulpritOptions& options);
    [[nodiscard]] bool is_tiny(std::size_t unit) const;
    [[nodiscard]] double value_at(std::size_t series, const Point& point) const;
    /// The calls of a path at the end of its line, over what the ideal allows from the best point before.
    [[nodiscard]] double excess_of_calls(std::size_t unit) const;
    [[nodiscard]] bool calls_outgrow(std::size_t unit) const;
    /// The place of the largest point among the unit's observations.
    [[nodiscard]] std::size_t last(std::size_t unit) const;
    /// The last point of its line that does not exceed a value, or else the first.
    [[nodiscard]] std::size_t last_up_to(std::size_t unit, double value) const;
    /// The least ratio of its time to the ideal that a point of its line is sure of.
    [[nodiscard]] double best_level(std::size_t unit) const;
    [[nodiscard]] bool ideal_rises(std::size_t unit) const;
    [[nodiscard]] double weigh_guilt(std::size_t unit) const;
    [[nodiscard]] Slowdown slowdown(std::size_t unit) const;
    /// Whether the other parameters have other values at the target than on the unit's line.
    [[nodiscard]] bool is_off_line(std::size_t unit) const;
    /// The factor on the time at a point of the line when the other parameters move to the target's values.
    [[nodiscard]] double carried(std::size_t unit, std::size_t point) const;
    [[nodiscard]] double ideal(std::size_t unit) const;

    const Measurements& measured_;
    const ModelCache& models_;
    CauseFinder causes_;
    analysis::GrowthScreen screen_;
    double overlap_;
    std::vector<Function> functions_;
    std::vector<std::size_t> outermost_;
    /// The units of the paths come before the sums.
    std::size_t path_count_ = 0;
    double largest_run_ = 0;
    // By unit.
    std::vector<modeler::Observations> units_;
    std::vector<std::vector<std::size_t>> paths_;
    std::vector<double> ideals_;
    std::vector<double> guilts_;
    analysis::Screening screening_;
    // By series.
    std::vector<std::vector<std::size_t>> inside_;
    std::vector<Forecast> forecasts_;
};

}  // namespace scalescout
