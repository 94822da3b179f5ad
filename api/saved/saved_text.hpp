#pragma once

#include <scalescout/saved.hpp>

#include <functional>
#include <string>
#include <vector>

namespace scalescout::formats {

/// The content of a file of saved models, which is also that of a pickle. docs/fit.md describes it.
[[nodiscard]] std::string saved_text(const Fitting& fitting, const std::vector<Model>& models);

/// Messages call the text `name`.
[[nodiscard]] LoadResult load_text(std::string text, const std::string& name);

/// `options_of`, with the models of each prior from elsewhere.
[[nodiscard]] FitOptions options_with(const Fitting& fitting,
                                      const std::function<std::vector<Model>(std::size_t prior)>& models_of);

inline constexpr int saved_version = 2;

/// The median and the interval at twice the largest values, by which a later fit is checked. Empty without a model.
[[nodiscard]] std::vector<double> reference_prediction(const Model& model);

}  // namespace scalescout::formats
