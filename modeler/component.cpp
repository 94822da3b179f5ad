#include "modeler/component.hpp"

#include <algorithm>

#include "modeler/numeric/weights.hpp"

namespace scalescout::modeler {

void Component::set_belief(const TermVector& mean, const TermMatrix& covariance_root) {
    numbers.resize(mean.size() + covariance_root.size());
    std::copy_n(covariance_root.data(), covariance_root.size(), std::copy_n(mean.data(), mean.size(), numbers.begin()));
}

Place::Place(Point point) : values(std::move(point)), logs(values.size()) {
    std::ranges::transform(values, logs.begin(), [](double value) { return std::log(value); });
}

Response formula_response(const Component& component, const Place& place) {
    const std::size_t count = component.hypothesis.term_count;
    std::array<double, most_terms> terms{};
    component.hypothesis.evaluate(place.values, place.logs, terms);
    const auto times_terms = [&](std::size_t column) {
        double sum = 0;
        for (std::size_t term = 0; term < count; ++term) {
            sum += terms[term] * component.numbers[(column * count) + term];
        }
        return sum;
    };
    Response response{.value = times_terms(0), .loadings = TermVector(count)};
    for (std::size_t column = 0; column < count; ++column) {
        response.loadings[column] = times_terms(column + 1);
    }
    return response;
}

Explanation blend(std::vector<Explanation> accounts) {
    std::erase_if(accounts, [](const Explanation& account) { return !std::isfinite(account.log_evidence); });
    if (accounts.size() <= 1) {
        return accounts.empty() ? Explanation{} : std::move(accounts.front());
    }
    const auto& best = *std::ranges::max_element(accounts, {}, &Explanation::log_evidence);
    Explanation blended{.log_evidence = log_sum(accounts, &Explanation::log_evidence),
                        .leaders = best.leaders,
                        .set_aside = best.set_aside};
    for (auto& account : accounts) {
        const double share = std::exp(account.log_evidence - blended.log_evidence);
        for (auto& component : account.components) {
            component.probability *= share;
            if (component.probability > 2e-5) {
                blended.components.push_back(std::move(component));
            }
        }
    }
    return blended;
}

Explanation explanation_of(std::vector<Component> components) {
    std::erase_if(components, [](const Component& component) { return !std::isfinite(component.probability); });
    Explanation explanation{.log_evidence = log_sum(components, &Component::probability)};
    for (auto& component : components) {
        component.probability = std::exp(component.probability - explanation.log_evidence);
    }
    if (!components.empty()) {
        explanation.leaders = {components.front()};
    }
    std::erase_if(components, [](const Component& component) { return component.probability < 1e-4; });
    explanation.components = std::move(components);
    return explanation;
}

}  // namespace scalescout::modeler
