#pragma once

#include <Eigen/Core>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "agent/features.hpp"
#include "modeler/numeric/random.hpp"

namespace scalescout::agent {

/// `relu(weights * x + bias)`.
struct Layer {
    Eigen::MatrixXf weights;
    Eigen::VectorXf bias;

    [[nodiscard]] static Layer random(int units, int inputs, Random random);

    /// One column per column of `own`. The input is that column followed by `shared`.
    [[nodiscard]] Eigen::MatrixXf operator()(const Eigen::MatrixXf& own, const Eigen::VectorXf& shared) const;
};

/// A hidden layer beside a direct path: `output . hidden(x) + direct . x + bias`.
struct Network {
    static constexpr int width = 32;

    Layer hidden;
    Eigen::VectorXf output;
    Eigen::VectorXf direct;
    float bias = 0;

    [[nodiscard]] static Network random(int inputs, Random random);

    /// One result per column of `own`. The input is that column followed by `shared`.
    [[nodiscard]] Eigen::VectorXf operator()(const Eigen::MatrixXf& own, const Eigen::VectorXf& shared) const;
    [[nodiscard]] float operator()(const Eigen::VectorXf& inputs) const;
};

struct Logits {
    /// Of a softmax over the offers.
    Eigen::VectorXf offers;
    /// Of ending the round here.
    float closing = 0;
};

/// Offers meet only in the mean of their codes, so any grid will do, in any order.
struct Policy {
    static constexpr int code_size = 12;
    static constexpr int encoder_inputs = offer_feature_count + round_feature_count;
    static constexpr int closer_inputs = round_feature_count + code_size;
    static constexpr int scorer_inputs = offer_feature_count + code_size + closer_inputs;

    /// From an offer's features and the round's to the offer's code.
    Layer encoder;
    /// Of an offer's features and code, the round's features and the mean code.
    Network scorer;
    /// Of the round's features and the mean code.
    Network closer;

    [[nodiscard]] static Policy random(Random random);
    /// The mean of the weights. Of policies that were trained from one start, it keeps what they all learned.
    [[nodiscard]] static Policy mean(std::span<const Policy> policies);

    [[nodiscard]] Logits operator()(const View& seen) const;
};

/// The general policy, which is compiled in.
[[nodiscard]] const Policy& shipped_policy();

/// Both throw InputError, naming the source, unless it is a policy for today's features.
[[nodiscard]] Policy parse_policy(std::string_view text, const std::string& source);
[[nodiscard]] Policy read_policy(const std::filesystem::path& path);

/// The text that `parse_policy` reads back exactly, with `note` as a comment.
[[nodiscard]] std::string policy_text(const Policy& policy, std::string_view note = {});

/// The strategy `agent`: always the policy's most probable choice.
class Agent final : public RunByRun {
public:
    explicit Agent(Policy policy) : policy_(std::move(policy)) {}

    [[nodiscard]] std::optional<std::size_t> choose(const Round& round) const override;

private:
    Policy policy_;
};

}  // namespace scalescout::agent
