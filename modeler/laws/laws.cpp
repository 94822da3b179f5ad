#include "modeler/laws/laws.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace scalescout::modeler {

void Laws::add_summands(Law& law, const Fitted& formula, std::uint32_t regime) {
    law.summands.reserve(law.summands.size() + formula.hypothesis.term_count);
    for (std::size_t index = 0; index < formula.hypothesis.term_count; ++index) {
        const Product term(formula.hypothesis, index);
        const auto place =
            static_cast<std::uint32_t>(std::ranges::find(terms, term.key(), &Product::key) - terms.begin());
        if (place == terms.size()) {
            terms.push_back(term);
        }
        law.summands.push_back({place, regime, formula.coefficients[index]});
    }
}

std::uint64_t Laws::key(const Law& law) const {
    std::uint64_t key = law.event == Event::knee ? 1 : 0;
    for (const auto& summand : law.summands) {
        key += Random(terms[summand.term].form_key() + summand.regime).bits();
    }
    return key;
}

std::vector<std::uint64_t> Laws::keys() const {
    std::vector<std::uint64_t> keys(laws.size());
    std::ranges::transform(laws, keys.begin(), [&](const Law& law) { return key(law); });
    return keys;
}

void Laws::drop_unused_terms(Law& also) {
    std::vector<Product> used;
    std::vector<std::uint32_t> places(terms.size(), UINT32_MAX);
    const auto renumber = [&](Law& law) {
        for (auto& summand : law.summands) {
            if (places[summand.term] == UINT32_MAX) {
                places[summand.term] = static_cast<std::uint32_t>(used.size());
                used.push_back(terms[summand.term]);
            }
            summand.term = places[summand.term];
        }
    };
    std::ranges::for_each(laws, renumber);
    renumber(pilot);
    renumber(also);
    used.shrink_to_fit();
    terms = std::move(used);
}

}  // namespace scalescout::modeler
