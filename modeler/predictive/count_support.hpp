#pragma once

// A region's time mostly grows as its calls or instructions do, and those have no noise. So where a count follows one
// law, the region's other metrics favour the laws that end in the same term.

#include <cstdint>
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

#include "modeler/predictive/surface.hpp"

namespace scalescout::modeler {

class CountSupport {
public:
    /// Passes over a series that is no count, or that follows no clear law. The series must outlive this.
    void add(const Series& series, const Findings& findings);

    /// A factor on the odds of each of the findings' laws and kinds. Empty if the region has no count.
    [[nodiscard]] std::vector<ByKind> odds_for(const Series& series, const Findings& findings) const;

private:
    std::map<std::tuple<std::string_view, Labels>, std::vector<std::uint64_t>> terms_by_region_;
};

}  // namespace scalescout::modeler
