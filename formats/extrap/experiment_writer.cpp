#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/json_writer.hpp"
#include "formats/binary/cursor.hpp"
#include "formats/binary/zip.hpp"
#include "formats/extrap/experiment.hpp"
#include "formats/extrap/extras.hpp"
#include "formats/extrap/summary.hpp"

namespace scalescout::formats {
namespace {

std::string real_json(double value) {
    return std::isnan(value) ? "\"nan\"" : fmt::format(fmt::runtime(std::isinf(value) ? "\"{}\"" : "{}"), value);
}

/// As a fraction where it is one, which is how Extra-P prints it.
std::string exponent_json(double value) {
    for (int denominator = 1; denominator <= 64; ++denominator) {
        if (const double numerator = std::round(value * denominator); numerator / denominator == value) {
            return fmt::format("\"{:.0f}/{}\"", numerator, denominator);
        }
    }
    return real_json(value);
}

std::string compound_json(double coefficient, const classic::Exponents& exponents) {
    std::vector<std::string> terms;
    for (const auto& [type, exponent] :
         {std::pair{"polynomial", exponents.power}, {"logarithm", exponents.log_power}}) {
        if (exponent != 0) {
            terms.push_back(fmt::format(R"({{"term_type":"{}","exponent":{}}})", type, exponent_json(exponent)));
        }
    }
    return fmt::format(R"({{"coefficient":{},"simple_terms":[{}]}})", real_json(coefficient), fmt::join(terms, ","));
}

/// Nests the entries of series as {region: {metric: entry}}.
class RegionMap {
public:
    void add(const Series& series, std::string_view entry) {
        const auto region = extrap_region(series);
        const auto number = index_(region);
        if (number == regions_.size()) {
            regions_.push_back(json_string(region) + ":{");
        } else {
            regions_[number].back() = ',';
        }
        regions_[number] += fmt::format("{}:{}}}", json_string(series.metric), entry);
    }

    [[nodiscard]] std::string json() const { return fmt::format("{{{}}}", fmt::join(regions_, ",")); }

private:
    KeyIndex index_;
    std::vector<std::string> regions_;
};

class ExperimentWriter {
public:
    ExperimentWriter(const Measurements& measured, const ModelSet& models) : measured_(measured), models_(models) {}

    std::string bytes() {
        RegionMap measurements;
        RegionMap models;
        for (std::size_t number = 0; number < measured_.series.size(); ++number) {
            const auto& series = measured_.series[number];
            std::vector<std::string> entries;
            for (const auto& samples : samples_by_point(series)) {
                entries.push_back(fmt::format("{{{},\"values\":{}}}", statistics(samples), keep(samples)));
            }
            measurements.add(series, fmt::format("[{}]", fmt::join(entries, ",")));
            if (number < models_.results.size() && !models_.results[number].segments.empty()) {
                models.add(series, model(series, models_.results[number]));
            }
        }
        std::vector<std::string> names(measured_.parameters.size());
        std::ranges::transform(measured_.parameters, names.begin(), json_string);
        std::map<std::string, std::string> members;
        members["experiment.json"] = fmt::format(
            R"({{"Extra-P":"4.2.0",{}"parameters":[{}],"measurements":{},"modelers":[{}]}})",
            models_.scaling.empty() ? "" : "\"scaling\":" + json_string(models_.scaling) + ",", fmt::join(names, ","),
            measurements.json(), models_.results.empty() ? "" : model_set(models.json()));
        if (!offsets_.empty()) {
            members["values/0.vals"] = std::move(values_);
            auto& index = members["values/0.indx"] = index_file_mark;
            store_number<std::uint64_t>(index, offsets_.size());
            for (const auto offset : offsets_) {
                store_number(index, offset);
            }
        }
        return to_zip(members);
    }

private:
    [[nodiscard]] bool is_single() const { return measured_.parameters.size() == 1; }

    [[nodiscard]] std::string measure(std::string_view prefix) const {
        std::string name(measure_name(models_.measure));
        std::ranges::transform(name, name.begin(), [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
        return fmt::format(R"("{0}use_median":{1},"{0}use_measure":"{2}")", prefix,
                           models_.measure == classic::Measure::median, name);
    }

    [[nodiscard]] std::string statistics(const std::vector<Sample>& samples) const {
        const auto summary = summarise(samples);
        return fmt::format(
            R"("coordinate":[{}],"median":{},"mean":{},"minimum":{},"maximum":{},"std":{},"repetitions":{})",
            fmt::join(measured_.points[samples.front().point], ","), summary.median, real_json(summary.mean),
            summary.minimum, summary.maximum, real_json(summary.deviation), samples.size());
    }

    /// Stores the values as a NumPy array, and returns its place.
    std::string keep(const std::vector<Sample>& samples) {
        if (!models_.keep_values) {
            return "null";
        }
        offsets_.push_back(values_.size());
        values_ += std::string_view("\x93NUMPY\x01\x00\x76\x00", 10);
        values_ += fmt::format(
            "{:<117}\n", fmt::format("{{'descr': '<f8', 'fortran_order': False, 'shape': ({},), }}", samples.size()));
        for (const auto& sample : samples) {
            store_number(values_, sample.value);
        }
        return fmt::format("[0,{}]", offsets_.size() - 1);
    }

    [[nodiscard]] std::string function(const classic::Function& formula, bool as_segment = false) const {
        if (formula.products.empty() && !as_segment) {
            return fmt::format(R"({{"constant_coefficient":{},"$type":"ConstantFunction"}})",
                               real_json(formula.constant));
        }
        std::vector<std::string> terms;
        for (const auto& [coefficient, parts] : formula.products) {
            std::vector<std::string> pairs;
            pairs.reserve(parts.size());
            for (const auto& part : parts) {
                pairs.push_back(fmt::format("\"{}\":{}", part.parameter, compound_json(1, part.exponents)));
            }
            terms.push_back(is_single()
                                ? compound_json(coefficient, parts.empty() ? classic::Exponents{} : parts[0].exponents)
                                : fmt::format(R"({{"coefficient":{},"parameter_term_pairs":{{{}}}}})",
                                              real_json(coefficient), fmt::join(pairs, ",")));
        }
        return fmt::format(R"({{"constant_coefficient":{},"compound_terms":[{}],"$type":"{}ParameterFunction"}})",
                           real_json(formula.constant), fmt::join(terms, ","), is_single() ? "Single" : "Multi");
    }

    [[nodiscard]] std::string hypothesis(const std::string& formula, const classic::Scores& scores,
                                         bool is_constant) const {
        return fmt::format(
            R"("hypothesis":{{"function":{},"RSS":{},"rRSS":{},"SMAPE":{},"AR2":{},"RE":{},{},"_costs_are_calculated":true,"$type":"{}Hypothesis"}})",
            formula, real_json(scores.rss), real_json(scores.relative_rss), real_json(scores.smape),
            real_json(scores.adjusted_r2), real_json(scores.relative_error), measure("_"),
            is_constant   ? "Constant"
            : is_single() ? "SingleParameter"
                          : "MultiParameter");
    }

    [[nodiscard]] std::string model(const Series& series, const classic::Result& result) const {
        const auto plain = [&](const classic::Function& formula, const classic::Scores& scores) {
            return hypothesis(function(formula), scores, formula.products.empty());
        };
        const auto& first = result.segments.front();
        const auto& last = result.segments.back();
        if (result.segments.size() == 1) {
            return fmt::format("{{{}}}", plain(first, result.scores));
        }
        const auto names = fmt::format(R"("callpath":{{"name":{}}},"metric":{{"name":{}}})",
                                       json_string(extrap_region(series)), json_string(series.metric));
        std::vector<std::string> changes;
        for (const auto& samples : samples_by_point(series)) {
            if (const double x = measured_.points[samples.front().point][0];
                x == result.last_before || x == result.first_after) {
                changes.insert(x == result.last_before ? changes.begin() : changes.end(),
                               fmt::format("{{{},{}}}", statistics(samples), names));
            }
        }
        const auto both =
            fmt::format(R"({{"segments":[{},{}],"intervals":[["-inf",{}],[{},"inf"]],"$type":"SegmentedFunction"}})",
                        function(first, true), function(last, true), result.last_before, result.first_after);
        return fmt::format(
            R"({{{0},{1},"segment_models":[{{{2},{1}}},{{{3},{1}}}],"changing_points":[{4}],"$type":"SegmentedModel"}})",
            hypothesis(both, result.scores, false), names, plain(first, first.scores), plain(last, last.scores),
            fmt::join(changes, ","));
    }

    [[nodiscard]] std::string model_set(const std::string& models) const {
        const auto* type = !is_single()                                     ? "MultiParameter"
                           : models_.variant == classic::Variant::refining  ? "Refining"
                           : models_.variant == classic::Variant::segmented ? "Segmented"
                                                                            : "SingleParameter";
        return fmt::format(R"({{"name":{},"modeler":{{{},"$type":"{}Modeler"}},"models":{}}})",
                           json_string(models_.name), measure(""), type, models);
    }

    const Measurements& measured_;
    const ModelSet& models_;
    std::string values_{values_file_mark};
    std::vector<std::uint64_t> offsets_;
};

}  // namespace

std::string to_experiment(const Measurements& measurements, const ModelSet& models) {
    return ExperimentWriter(measurements, models).bytes();
}

}  // namespace scalescout::formats
