#pragma once

#include "modeler/search/component.hpp"

namespace scalescout::modeler {

/// One way in which a series may have come about. Its components respond for it: see `Component::respond`.
struct Account {
    /// Whether a fit may pay, given the best single formula.
    bool (*applies)(const Observations& observations, const Component& formula);
    /// The evidence includes the prior of the account. No components if it has nothing to offer.
    Explanation (*fit)(const Observations& observations, const Component& formula);
};

/// The formula changes at values of one parameter.
extern const Account regimes_account;
/// The formula steps up or down where the ratio or the product of two parameters passes a threshold.
extern const Account knee_account;

}  // namespace scalescout::modeler
