#include "modeler/search/component.hpp"

#include <algorithm>

#include "modeler/numeric/weights.hpp"

namespace scalescout::modeler {
namespace {

/// Less than this moves no quantile that is shown.
constexpr double least_probability = 1e-3;

void drop_improbable(std::vector<Component>& components) {
    std::erase_if(components, [](const Component& component) { return component.probability < least_probability; });
}

}  // namespace

Place::Place(Point point) : values(std::move(point)), logs(values.size()) {
    std::ranges::transform(values, logs.begin(), [](double value) { return std::log(value); });
}

void Component::set_belief(const TermVector& mean, const TermMatrix& covariance_root) {
    numbers.resize(mean.size() + covariance_root.size());
    std::copy_n(covariance_root.data(), covariance_root.size(), std::copy_n(mean.data(), mean.size(), numbers.begin()));
}

double Component::respond(const Place& place, TermVector* loadings) const {
    const std::size_t count = hypothesis.term_count;
    std::array<double, most_terms> terms;
    hypothesis.evaluate(place.values, place.logs, terms);
    const double factor = knee ? (*knee)(place.values) : 1;
    const auto times_terms = [&](std::size_t column) {
        double sum = 0;
        for (std::size_t term = 0; term < count; ++term) {
            sum += terms[term] * numbers[(column * count) + term];
        }
        return factor * sum;
    };
    if (loadings != nullptr) {
        loadings->resize(count);
        for (std::size_t column = 0; column < count; ++column) {
            (*loadings)[column] = times_terms(column + 1);
        }
    }
    return times_terms(0);
}

// P(account | data) is proportional to its evidence, and a component's probability is that times its own.
Explanation blend(Explanation first, Explanation second) {
    if (second.log_evidence > first.log_evidence || first.components.empty()) {
        std::swap(first, second);
    }
    const double odds = second.components.empty() ? 0 : std::exp(second.log_evidence - first.log_evidence);
    if (!(odds > least_probability)) {
        return first;
    }
    for (auto& component : first.components) {
        component.probability /= 1 + odds;
    }
    first.components.reserve(first.components.size() + second.components.size());
    for (auto& component : second.components) {
        first.components.emplace_back(std::move(component)).probability *= odds / (1 + odds);
    }
    first.log_evidence += std::log1p(odds);
    drop_improbable(first.components);
    return first;
}

Explanation explanation_of(std::vector<Component> components) {
    std::erase_if(components, [](const Component& component) { return !std::isfinite(component.probability); });
    Explanation explanation{.log_evidence = log_sum(components, &Component::probability)};
    for (auto& component : components) {
        component.probability = std::exp(component.probability - explanation.log_evidence);
    }
    drop_improbable(components);
    if (!components.empty()) {
        explanation.leaders = {components.front()};
    }
    explanation.components = std::move(components);
    return explanation;
}

}  // namespace scalescout::modeler
