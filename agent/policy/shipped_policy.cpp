#include "agent/policy/shipped_policy.hpp"

#include "agent/policy/policy_file.hpp"

namespace scalescout::agent {

const Policy& shipped_policy() {
    static const Policy policy = parse_policy(
#include "shipped_policy.inc"
        , "the shipped policy");
    return policy;
}

}  // namespace scalescout::agent
