#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "modeler/search/hypothesis.hpp"

namespace scalescout::modeler {

/// A term without its coefficient: at most one factor per axis. The constant has none.
class Product {
public:
    Product() = default;
    Product(const Hypothesis& hypothesis, std::size_t term);

    [[nodiscard]] std::span<const Slot> factors() const { return {factors_.data(), count_}; }

    /// Replaces the factor of that axis, if there is one.
    void set(Slot factor);
    void remove(std::size_t axis);

    /// Equal for products of the same factors.
    [[nodiscard]] std::uint64_t key() const { return key_; }
    /// The same, but for numbers that are fitted freely, such as the place of a plateau.
    [[nodiscard]] std::uint64_t form_key() const;

    /// `point` and `logs` have one value per axis.
    [[nodiscard]] double value(std::span<const double> point, std::span<const double> logs) const;
    [[nodiscard]] Eigen::VectorXd values(const Observations& observations) const;

private:
    std::array<Slot, most_slots> factors_;
    std::size_t count_ = 0;
    std::uint64_t key_ = 0;
};

}  // namespace scalescout::modeler
