#include "modeler/search/product.hpp"

#include <algorithm>
#include <bit>

#include "base/random.hpp"

namespace scalescout::modeler {
namespace {

std::uint64_t key_of(const Slot& factor, double number) {
    // The families of powers overlap.
    const std::uint64_t family = families()[factor.family].value == power_value ? 0 : factor.family;
    return Random(std::bit_cast<std::uint64_t>(number))
        .substream((family << 32U) | (std::uint64_t{factor.axis} << 8U) | factor.log_power)
        .bits();
}

}  // namespace

Product::Product(const Hypothesis& hypothesis, std::size_t term) {
    for (std::size_t slot = 0; slot < hypothesis.slot_count; ++slot) {
        if (holds(hypothesis.terms[term], slot)) {
            set(hypothesis.slots[slot]);
        }
    }
}

void Product::set(Slot factor) {
    remove(factor.axis);
    factors_[count_++] = factor;
    key_ += key_of(factor, factor.number);
}

void Product::remove(std::size_t axis) {
    const auto used = std::span(factors_).first(count_);
    if (const auto found = std::ranges::find(used, axis, &Slot::axis); found != used.end()) {
        key_ -= key_of(*found, found->number);
        *found = factors_[--count_];
    }
}

std::uint64_t Product::form_key() const {
    std::uint64_t key = 0;
    for (const auto& factor : factors()) {
        key += key_of(factor, factor.is_free() ? std::copysign(INFINITY, factor.number) : factor.number);
    }
    return key;
}

double Product::value(std::span<const double> point, std::span<const double> logs) const {
    double value = 1;
    for (const auto& factor : factors()) {
        value *= factor.value(point[factor.axis], logs[factor.axis]);
    }
    return value;
}

Eigen::VectorXd Product::values(const Observations& observations) const {
    Eigen::VectorXd values = Eigen::VectorXd::Ones(std::ssize(observations));
    thread_local std::vector<double> by_value;
    for (const auto& factor : factors()) {
        const auto& axis = observations.axes[factor.axis];
        by_value.resize(axis.values.size());
        std::ranges::transform(axis.values, axis.logs, by_value.begin(),
                               [&](double x, double log_x) { return factor.value(x, log_x); });
        for (Eigen::Index point = 0; point < values.size(); ++point) {
            values[point] *= by_value[axis.places[point]];
        }
    }
    return values;
}

}  // namespace scalescout::modeler
