#pragma once

#include <Eigen/Core>
#include <span>

#include "agent/policy/features.hpp"
#include "agent/strategies/run_by_run.hpp"
#include "base/random.hpp"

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
    Layer hidden;
    Eigen::VectorXf output;
    Eigen::VectorXf direct;
    float bias = 0;

    [[nodiscard]] static Network random(int units, int inputs, Random random);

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
    struct Shape {
        int code = 32;
        int width = 64;
    };

    /// From an offer's features and the round's to the offer's code.
    Layer encoder;
    /// Of an offer's features and code, the round's features and the mean code.
    Network scorer;
    /// Of the round's features and the mean code.
    Network closer;

    [[nodiscard]] static Policy random(Shape shape, Random random);
    /// The mean of the weights. Of policies that were trained from one start, it keeps what they all learned. Throws
    /// InputError if their shapes differ.
    [[nodiscard]] static Policy mean(std::span<const Policy> policies);

    [[nodiscard]] Shape shape() const;
    /// For today's features, where the weights are for `own`. One that it did not know gets no weight.
    [[nodiscard]] Policy from_features(const FeatureNames& own) const;

    [[nodiscard]] Logits operator()(const View& seen) const;
};

/// The strategy `agent`: always the policy's most probable choice.
class Agent final : public RunByRun {
public:
    explicit Agent(Policy policy) : policy_(std::move(policy)) {}

    [[nodiscard]] std::optional<std::size_t> choose(const Round& round) const override;
    [[nodiscard]] Insight insight(const PlanRequest& /*request*/) const override { return Insight::gains; }

private:
    Policy policy_;
};

}  // namespace scalescout::agent
