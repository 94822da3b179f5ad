#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/expression.hpp"
#include "formats/settings/settings.hpp"
#include "study/variants.hpp"

namespace scalescout::formats {

/// What follows from a point: the values in a study's [linked] and [derived] tables.
class StudyValues {
public:
    /// The document's parameters must have been read without an error.
    explicit StudyValues(const Setting& document);

    /// The parameters that are numbers, then the linked numbers, then the derived values: what an expression may use.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// In the order of `names`. Throws InputError if a linked value is missing for this point.
    [[nodiscard]] std::vector<double> numbers(const VariantPoint& at) const;
    /// Every name with its value as text.
    [[nodiscard]] Labels texts(const VariantPoint& at) const;

    /// As in "p=4, n=100".
    [[nodiscard]] std::string describe(const VariantPoint& at) const;

private:
    struct Link {
        Setting source;
        std::string parameter;
        bool numeric = true;
        /// By the parameter's value as text.
        std::map<std::string, Setting> values;
    };

    void claim(const Setting& entry);
    void add_link(const Setting& entry, const Setting& parameter);
    [[nodiscard]] const Setting& linked(const Link& link, const VariantPoint& at) const;

    std::vector<std::string> names_;
    /// Those of texts too.
    std::vector<std::string> claimed_;
    std::vector<Link> links_;
    std::vector<Expression> derived_;
};

/// An expression of a study for an amount, such as its cores.
class StudyRule {
public:
    enum class Zero { refused, allowed };

    StudyRule(Setting source, const StudyValues& values, Zero zero = Zero::refused);

    /// Throws InputError if it is negative, not finite, or a zero that is refused.
    [[nodiscard]] double operator()(const VariantPoint& at) const;

private:
    Setting source_;
    std::shared_ptr<const StudyValues> values_;
    Expression expression_;
    Zero zero_;
};

}  // namespace scalescout::formats
