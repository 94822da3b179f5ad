#include "agent/policy/policy_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>

namespace scalescout::agent {
namespace {

constexpr std::string_view policy_heading = "scalescout-policy";
constexpr int policy_format = 2;
/// Format 1 gave neither its shape nor its features.
constexpr Policy::Shape first_shape{12, 32};
constexpr int most_units = 512;
constexpr std::size_t most_policy_bytes = 1 << 24;

/// Words between white space. A comment runs from '#' to the end of its line.
class PolicyWords {
public:
    PolicyWords(std::string_view text, const std::string& source) : rest_(text), source_(source) {
        if (rest_.starts_with("\xEF\xBB\xBF")) {
            rest_.remove_prefix(3);
        }
    }

    /// Empty at the end.
    std::string_view next() {
        constexpr std::string_view blanks = " \t\r\n";
        while (!rest_.empty() && (rest_.front() == '#' || blanks.find(rest_.front()) != std::string_view::npos)) {
            line_ += rest_.front() == '\n' ? 1 : 0;
            rest_.remove_prefix(rest_.front() == '#' ? std::min(rest_.find('\n'), rest_.size()) : 1);
        }
        const auto word = rest_.substr(0, rest_.find_first_of(blanks));
        rest_.remove_prefix(word.size());
        return word;
    }

    void expect(std::string_view word, std::string_view otherwise) {
        if (next() != word) {
            fail(otherwise);
        }
    }

    float number() {
        const auto word = next();
        float value = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
        if (error != std::errc{} || end != word.data() + word.size() || !(std::abs(value) < 1e6F)) {
            fail(word.empty() ? "the policy is cut short" : "a weight is not a number of ordinary size");
        }
        return value;
    }

    int count(std::string_view name) {
        expect(name, fmt::format("\"{}\" is missing", name));
        const float value = number();
        if (value < 1 || value > most_units || value != std::floor(value)) {
            fail(fmt::format("\"{}\" is no whole number from 1 to {}", name, most_units));
        }
        return static_cast<int>(value);
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError(fmt::format("{}:{}: {}. Make a policy with `scalescout train`", source_, line_, cause));
    }

private:
    std::string_view rest_;
    const std::string& source_;
    int line_ = 1;
};

Eigen::MatrixXf read_weights(PolicyWords& words, Eigen::Index rows, Eigen::Index columns = 1) {
    Eigen::MatrixXf values(rows, columns);
    std::generate_n(values.data(), values.size(), [&] { return words.number(); });
    return values;
}

Layer read_layer(PolicyWords& words, std::string_view name, int units, int inputs) {
    words.expect(name, fmt::format("\"{}\" is missing", name));
    return {read_weights(words, units, inputs), read_weights(words, units)};
}

Network read_network(PolicyWords& words, std::string_view name, int units, int inputs) {
    return {read_layer(words, name, units, inputs), read_weights(words, units), read_weights(words, inputs),
            words.number()};
}

std::vector<std::string> read_names(PolicyWords& words, std::string_view part, const std::vector<std::string>& known) {
    std::vector<std::string> names(words.count(part));
    for (auto& name : names) {
        name = words.next();
        if (const auto successor = successor_of(name)) {
            name = *successor;
        } else if (std::ranges::count(known, name) == 0) {
            words.fail("the policy is for other features than this program's");
        }
    }
    return names;
}

std::string weights_text(const Eigen::MatrixXf& values) {
    std::string text;
    for (Eigen::Index index = 0; index < values.size(); ++index) {
        text += fmt::format("{}{}", index % 8 == 0 ? '\n' : ' ', values.data()[index]);
    }
    return text;
}

std::string layer_text(const Layer& layer) {
    return weights_text(layer.weights) + weights_text(layer.bias);
}

std::string network_text(const Network& network) {
    return fmt::format("{}{}{}\n{}", layer_text(network.hidden), weights_text(network.output),
                       weights_text(network.direct), network.bias);
}

}  // namespace

Policy parse_policy(std::string_view text, const std::string& source) {
    PolicyWords words(text, source);
    words.expect(policy_heading, "this is not a policy file");
    const auto format = words.next();
    const bool first = format == "1";
    if (!first && format != std::to_string(policy_format)) {
        words.fail("the policy is in the format of a later version of scalescout");
    }
    if (words.count("features") != (first ? 1 : feature_version)) {
        words.fail(fmt::format("the policy is for other features than this program's version {}", feature_version));
    }
    const auto names = first ? first_feature_names()
                             : FeatureNames{read_names(words, "offer", feature_names().offer),
                                            read_names(words, "round", feature_names().round)};
    const auto [code, width] = first ? first_shape : Policy::Shape{words.count("code"), words.count("width")};
    const auto offer = static_cast<int>(names.offer.size());
    const auto round = static_cast<int>(names.round.size());
    const Policy policy{read_layer(words, "encoder", code, offer + round),
                        read_network(words, "scorer", width, offer + round + (2 * code)),
                        read_network(words, "closer", width, round + code)};
    words.expect("end", "the policy does not end where it should");
    return policy.from_features(names);
}

Policy read_policy(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError(path.string() + ": cannot open the policy. Check the path");
    }
    std::string text;
    for (char letter = 0; text.size() < most_policy_bytes && file.get(letter);) {
        text += letter;
    }
    return parse_policy(text, path.string());
}

std::string policy_text(const Policy& policy, std::string_view note) {
    std::string comment(note);
    std::ranges::replace(comment, '\n', ' ');
    const auto& [offer, round] = feature_names();
    return fmt::format(
        "{} {}\nfeatures {}\n{}offer {} {}\nround {} {}\ncode {}\nwidth {}\nencoder{}\nscorer{}\ncloser{}\nend\n",
        policy_heading, policy_format, feature_version, comment.empty() ? "" : "# " + comment + "\n", offer.size(),
        fmt::join(offer, " "), round.size(), fmt::join(round, " "), policy.shape().code, policy.shape().width,
        layer_text(policy.encoder), network_text(policy.scorer), network_text(policy.closer));
}

}  // namespace scalescout::agent
