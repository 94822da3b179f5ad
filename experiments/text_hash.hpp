#pragma once

#include <cstdint>
#include <string_view>

#include "modeler/numeric/random.hpp"

namespace scalescout::tuning {

/// Unlike std::hash, the same on every machine.
[[nodiscard]] inline std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0) {
    for (const unsigned char byte : text) {
        hash = Random(hash).substream(byte).bits();
    }
    return hash;
}

}  // namespace scalescout::tuning
