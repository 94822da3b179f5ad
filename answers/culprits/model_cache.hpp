#pragma once

#include <scalescout/fit.hpp>

#include <cstddef>
#include <deque>
#include <span>
#include <utility>

#include "answers/culprits/options.hpp"

namespace scalescout {

/// The models of those series that a search has needed so far.
class ModelCache {
public:
    ModelCache(const Measurements& measured, const FitOptions& options, FittedModels fitted)
        : measured_(measured), options_(options), models_(std::move(fitted)) {
        models_.resize(measured.series.size());
    }

    /// Null if it is not fitted.
    [[nodiscard]] const Model* operator[](std::size_t series) const { return models_[series]; }

    /// Fits those that are not fitted yet together with their regions' counts, as `fit` does, since they learn from
    /// each other. Throws InputError if one has samples but no model.
    void fit(std::span<const std::size_t> series);
    /// Of a series that is not among the measurements.
    [[nodiscard]] const Model& fit(const Series& series);

private:
    const Model& keep(Model model);

    const Measurements& measured_;
    const FitOptions& options_;
    FittedModels models_;
    std::deque<Model> own_;
};

}  // namespace scalescout
