#include "experiments/classify/embedding.hpp"

#include <algorithm>
#include <cctype>

#include "base/random.hpp"
#include "base/text.hpp"

namespace scalescout::tuning {

Eigen::RowVectorXd embed_code(std::string_view code) {
    const auto in_word = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    Eigen::RowVectorXd counts = Eigen::RowVectorXd::Zero(embedding_size);
    std::uint64_t previous = 1;
    while (!code.empty()) {
        const auto length = std::max<std::size_t>(std::ranges::find_if_not(code, in_word) - code.begin(), 1);
        const auto token = code.substr(0, length);
        code.remove_prefix(length);
        if (std::isspace(static_cast<unsigned char>(token.front())) == 0) {
            const std::uint64_t alone = Random(digest(token)).bits();
            counts[static_cast<Eigen::Index>(alone % embedding_size)] += 1;
            counts[static_cast<Eigen::Index>(Random(previous).substream(alone).bits() % embedding_size)] += 1;
            previous = alone;
        }
    }
    return counts.array().log1p();
}

}  // namespace scalescout::tuning
