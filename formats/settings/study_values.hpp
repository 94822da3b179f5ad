#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/settings/settings.hpp"
#include "study/expression.hpp"
#include "study/study.hpp"

namespace scalescout::formats {

/// What follows from a point: the values in a study's [linked] and [derived] tables, and the cores.
class StudyValues {
public:
    explicit StudyValues(const Setting& document);

    /// The parameters, then the linked numbers, then the derived values: what an expression may use.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// In the order of `names`. Throws InputError if a linked value is missing for this point.
    [[nodiscard]] std::vector<double> numbers(const Point& point) const;
    /// Every name with its value as text, linked texts included.
    [[nodiscard]] Labels texts(const Point& point) const;
    [[nodiscard]] double cores(const Point& point) const;

    /// As in "p=4, n=100".
    [[nodiscard]] std::string describe(const Point& point) const;

private:
    struct Link {
        Setting source;
        std::size_t parameter = 0;
        bool numeric = true;
        std::map<double, Setting> values;
    };

    void claim(const Setting& entry) const;
    void add_link(const Setting& entry, const Setting& parameter);
    [[nodiscard]] const Setting& linked(const Link& link, const Point& point) const;

    std::vector<std::string> names_;
    std::vector<Link> links_;
    std::vector<Expression> derived_;
    std::optional<Expression> cores_;
    std::string cores_place_;
};

/// A search for the best point predicts nothing, so its study needs no target.
enum class Target { required, optional };

/// `read_study` for a file that has been parsed already.
[[nodiscard]] Study study_from(const Setting& document, Target target = Target::required);

}  // namespace scalescout::formats
