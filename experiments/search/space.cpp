#include "experiments/search/space.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "formats/text/number.hpp"

namespace scalescout::tuning {
namespace {

std::optional<double> knob_number(const std::string& text) {
    const auto number = formats::parse_plain(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

/// `indices` holds the knob's distinct texts, and receives the place of each among its values.
Knob make_knob(const std::string& name, std::map<std::string, std::uint32_t>& indices) {
    const bool numeric = std::ranges::all_of(indices, [](const auto& entry) { return !!knob_number(entry.first); });
    std::vector<std::pair<double, std::string>> ordered;
    ordered.reserve(indices.size());
    for (const auto& [text, index] : indices) {
        ordered.emplace_back(numeric ? *knob_number(text) : 0, text);
    }
    std::ranges::sort(ordered);
    Knob knob{.name = name};
    for (const auto& [number, text] : ordered) {
        // "16" and "16.0" are one value.
        if (!numeric || knob.numbers.empty() || knob.numbers.back() != number) {
            knob.values.push_back(text);
            if (numeric) {
                knob.numbers.push_back(number);
            }
        }
        indices[text] = static_cast<std::uint32_t>(knob.values.size() - 1);
    }
    return knob;
}

}  // namespace

Space::Space(const std::vector<std::string>& names, const std::vector<std::vector<std::string>>& rows,
             std::vector<std::size_t>* places) {
    std::vector<std::map<std::string, std::uint32_t>> indices(names.size());
    for (std::size_t knob = 0; knob < names.size(); ++knob) {
        for (const auto& row : rows) {
            indices[knob].try_emplace(row[knob]);
        }
        knobs_.push_back(make_knob(names[knob], indices[knob]));
    }
    Configuration configuration(names.size());
    for (const auto& row : rows) {
        for (std::size_t knob = 0; knob < names.size(); ++knob) {
            configuration[knob] = indices[knob][row[knob]];
        }
        const auto [entry, is_new] = places_.try_emplace(configuration, configurations_.size());
        if (is_new) {
            configurations_.push_back(configuration);
        }
        if (places != nullptr) {
            places->push_back(entry->second);
        }
    }
}

std::vector<std::string> Space::names() const {
    std::vector<std::string> names(knobs_.size());
    std::ranges::transform(knobs_, names.begin(), &Knob::name);
    return names;
}

std::optional<std::size_t> Space::find(const Configuration& configuration) const {
    const auto found = places_.find(configuration);
    return found == places_.end() ? std::nullopt : std::optional{found->second};
}

std::string Space::describe(std::size_t index) const {
    std::string text;
    for (std::size_t knob = 0; knob < knobs_.size(); ++knob) {
        text += fmt::format("{}{}={}", knob == 0 ? "" : ", ", knobs_[knob].name,
                            knobs_[knob].values[configurations_[index][knob]]);
    }
    return text;
}

Eigen::MatrixXd Space::features_like(const Space& other) const {
    Eigen::Index width = 0;
    for (const auto& wanted : other.knobs_) {
        width += wanted.numbers.empty() ? std::ssize(wanted.values) : 1;
    }
    Eigen::MatrixXd features = Eigen::MatrixXd::Zero(static_cast<Eigen::Index>(size()), width);
    Eigen::Index column = 0;
    for (const auto& wanted : other.knobs_) {
        const auto own = std::ranges::find(knobs_, wanted.name, &Knob::name);
        if (own == knobs_.end() || (own->numbers.empty() && !wanted.numbers.empty())) {
            throw InputError(fmt::format("there is no {}parameter \"{}\". Use a table of the same tuning space",
                                         own == knobs_.end() ? "" : "numeric ", wanted.name));
        }
        for (Eigen::Index row = 0; row < features.rows(); ++row) {
            const auto value = configurations_[row][own - knobs_.begin()];
            if (!wanted.numbers.empty()) {
                features(row, column) = own->numbers[value];
            } else if (const auto same = std::ranges::find(wanted.values, own->values[value]);
                       same != wanted.values.end()) {
                features(row, column + (same - wanted.values.begin())) = 1;
            }
        }
        column += wanted.numbers.empty() ? std::ssize(wanted.values) : 1;
    }
    return features;
}

}  // namespace scalescout::tuning
