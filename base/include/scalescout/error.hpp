#pragma once

#include <stdexcept>

namespace scalescout {

/// Bad input or usage. The message names the place, the cause and the remedy.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace scalescout
