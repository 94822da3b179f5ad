#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "agent/state/request.hpp"
#include "agent/state/uncertainty.hpp"

namespace scalescout::agent {

/// What the fitted models say of the targets. The largest regions there count, each by its share.
class ModelBelief {
public:
    /// Fits the measurements. Empty if they give no model of the metric.
    [[nodiscard]] static std::optional<ModelBelief> of(const PlanRequest& request, const std::string& metric);

    /// The 90% interval's relative half-width at the widest target.
    [[nodiscard]] double precision() const { return precision_; }

    /// Works out how `points`, which end with the targets, bear on those. What follows needs this first.
    void follow(std::span<const Point> points, Eigen::Index targets);
    void observe(Eigen::Index point, double error);
    /// The share of the variance at the targets that a run at the point removes.
    [[nodiscard]] double gain(Eigen::Index point, double error) const;
    /// Once the runs that were observed are in.
    [[nodiscard]] double expected_precision() const;

private:
    struct Region {
        Model model;
        double weight = 0;
        double precision = 0;
        Uncertainty uncertainty;
    };

    [[nodiscard]] double target_variance() const;

    std::vector<Region> regions_;
    double precision_ = 0;
    double first_variance_ = 0;
};

}  // namespace scalescout::agent
