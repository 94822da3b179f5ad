#pragma once

#include <scalescout/fit_options.hpp>

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "modeler/data/repetitions.hpp"
#include "modeler/predictive/surface.hpp"

namespace scalescout::modeler {

/// A series on its way to a model.
struct Draft {
    const Series* series = nullptr;
    Model model;
    Observed observed;
    /// Null if the model has an error.
    std::unique_ptr<Surface> surface;
    /// The series with the estimates from its short runs; null if there are none.
    std::unique_ptr<Series> completed;

    [[nodiscard]] const Series& values() const { return completed ? *completed : *series; }
};

/// Checks the input, and reduces the repetitions. Throws InputError as `fit` does.
[[nodiscard]] std::vector<Draft> drafts_of(const Measurements& measurements, std::span<const Series> series,
                                           const FitOptions& options);

[[nodiscard]] UserTerms user_terms_of(const FitOptions& options);

/// Adds what is known beside a series' own values: failed runs and other machines. Then fills in what a reader sees.
[[nodiscard]] std::shared_ptr<Posterior> finish(Draft& draft, const Measurements& measurements,
                                                const FitOptions& options);

/// Tells each region that includes others of those. There is a posterior, or null, for each series.
void link_parts(const Measurements& measurements, std::span<const std::shared_ptr<Posterior>> posteriors);

/// The models that `fit` gave, from what it found for each series: nothing is searched or weighed again.
[[nodiscard]] std::vector<Model> restore(const Measurements& measurements, const FitOptions& options,
                                         const std::function<std::optional<Findings>(std::size_t series)>& findings_of);

}  // namespace scalescout::modeler
