#pragma once

#include <scalescout/read_options.hpp>
#include <scalescout/saved.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "answers/backtest.hpp"
#include "answers/subject.hpp"
#include "api/arguments.hpp"
#include "modeler/classic/method.hpp"

namespace scalescout::api {

/// `options`, followed by those that steer the fitter.
[[nodiscard]] std::vector<Option> with_fit_options(std::vector<Option> options);

/// The same with the choice of Extra-P's modelers, for a command that can do without intervals.
[[nodiscard]] std::vector<Option> with_modeler_options(std::vector<Option> options);

/// The one of Extra-P's modelers that `modeler` names. Empty for the default modeler.
[[nodiscard]] std::optional<classic::Variant> read_classic_variant(const Arguments& arguments);

/// Measurements with the way to fit them. They are fitted once, when their models are first asked for.
class Input {
public:
    /// Takes the fitter's options from `arguments`. Those follow what is `assumed` already.
    Input(ReadResult read, const Arguments& arguments, std::vector<Assumption> assumed = {});
    Input(Measurements measurements, FitOptions options)
        : fitting_{std::move(measurements)}, fit_options_(std::move(options)) {}
    /// From a saved file, or from Python.
    explicit Input(Fitting fitting, std::optional<std::vector<Model>> models = {});

    [[nodiscard]] const Fitting& fitting() const { return fitting_; }
    [[nodiscard]] const Measurements& measurements() const { return fitting_.measurements; }
    [[nodiscard]] const FitOptions& fit_options();
    /// Fits other measurements in the same way.
    [[nodiscard]] analysis::Fitter fitter();
    [[nodiscard]] bool is_fitted() const { return models_.has_value(); }
    [[nodiscard]] const std::vector<Model>& models();

    /// These series with their models, which have learned from all.
    [[nodiscard]] Input only(const std::vector<std::size_t>& series);

    /// Puts the input's warnings before those of an answer, and after them the doubts about the models that it uses.
    void complete(std::vector<std::string>& own, const answers::Reliance& reliance = {});

    /// For an answer that does not list the short runs. `use` says what it makes of them.
    void warn_of_short_runs(std::vector<std::string>& own,
                            std::string_view use = "their whole values are estimates from their progress") const;

    std::vector<std::string> warnings;

private:
    void add_prior(const std::string& path, const Arguments& arguments);

    Fitting fitting_;
    std::optional<FitOptions> fit_options_;
    /// Empty for the default modeler.
    analysis::Fitter classic_;
    std::optional<std::vector<Model>> models_;
};

/// What the front end has read already, or else all operands as one.
[[nodiscard]] std::shared_ptr<Input> input_of(const Arguments& arguments);

}  // namespace scalescout::api
