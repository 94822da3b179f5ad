#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/profiles/profile.hpp"

namespace scalescout::formats {

/// A profile that knows each function's callers, but no longer chains of them.
class CallGraph {
public:
    struct Function {
        std::string label;
        /// Without its callees.
        double cost = 0;
        /// May be left at 0 where the arcs tell.
        double calls = 0;
    };
    struct Arc {
        std::uint32_t caller = 0;
        std::uint32_t callee = 0;
        double calls = 0;
        /// What the callee's cost is shared out by, such as the cost of these calls with their callees.
        double weight = 0;
        /// The part of the callee's own cost that is known to be of these calls.
        double cost = 0;
    };

    std::vector<Function> functions;

    /// The index of the function with this key, which is added if it is new.
    [[nodiscard]] std::uint32_t function(std::string_view key);
    [[nodiscard]] Arc& arc(std::uint32_t caller, std::uint32_t callee);

    /// Shares each function's cost and calls among the chains that lead to it, as gprof does: all calls of a function
    /// are taken to be alike. The sums stay the same. Recursive calls count as those that began the recursion.
    [[nodiscard]] Profile paths(const Source& source) const;

private:
    /// The functions in an order where only recursive calls go backwards.
    [[nodiscard]] std::vector<std::uint32_t> callers_first() const;

    std::vector<Arc> arcs_;
    KeyIndex function_numbers_;
    KeyIndex arc_numbers_;
};

}  // namespace scalescout::formats
