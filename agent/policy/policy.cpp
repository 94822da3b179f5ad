#include "agent/policy/policy.hpp"

#include <algorithm>
#include <cmath>

namespace scalescout::agent {
namespace {

Eigen::MatrixXf normal_weights(Eigen::Index rows, Eigen::Index columns, double deviation, Random& random) {
    Eigen::MatrixXf values(rows, columns);
    std::generate_n(values.data(), values.size(), [&] { return deviation * random.normal(); });
    return values;
}

void move_towards(Layer& layer, const Layer& goal, float share) {
    layer.weights += share * (goal.weights - layer.weights);
    layer.bias += share * (goal.bias - layer.bias);
}

void move_towards(Network& network, const Network& goal, float share) {
    move_towards(network.hidden, goal.hidden, share);
    network.output += share * (goal.output - network.output);
    network.direct += share * (goal.direct - network.direct);
    network.bias += share * (goal.bias - network.bias);
}

/// Moves a layer's weights to the places of today's inputs. It is told the inputs part by part.
class InputMap {
public:
    InputMap& features(const std::vector<std::string>& own, const std::vector<std::string>& today) {
        for (const auto& name : own) {
            const auto found = std::ranges::find(today, name);
            places_.push_back(found == today.end() ? -1 : size_ + (found - today.begin()));
        }
        size_ += std::ssize(today);
        return *this;
    }

    InputMap& code(int length) {
        for (int unit = 0; unit < length; ++unit) {
            places_.push_back(size_++);
        }
        return *this;
    }

    [[nodiscard]] Eigen::MatrixXf operator()(const Eigen::MatrixXf& weights) const {
        Eigen::MatrixXf moved = Eigen::MatrixXf::Zero(weights.rows(), size_);
        for (Eigen::Index input = 0; input < weights.cols(); ++input) {
            if (places_[input] >= 0) {
                moved.col(places_[input]) = weights.col(input);
            }
        }
        return moved;
    }

    [[nodiscard]] Network operator()(const Network& network) const {
        return {{(*this)(network.hidden.weights), network.hidden.bias},
                network.output,
                (*this)(Eigen::MatrixXf(network.direct.transpose())).transpose(),
                network.bias};
    }

private:
    std::vector<Eigen::Index> places_;
    Eigen::Index size_ = 0;
};

}  // namespace

Layer Layer::random(int units, int inputs, Random random) {
    return {normal_weights(units, inputs, 1 / std::sqrt(inputs), random), normal_weights(units, 1, 0.3, random)};
}

Eigen::MatrixXf Layer::operator()(const Eigen::MatrixXf& own, const Eigen::VectorXf& shared) const {
    const Eigen::VectorXf common = (weights.rightCols(shared.size()) * shared) + bias;
    Eigen::MatrixXf units = common.replicate(1, own.cols());
    units.noalias() += weights.leftCols(own.rows()) * own;
    return units.cwiseMax(0.0F);
}

Network Network::random(int units, int inputs, Random random) {
    return {.hidden = Layer::random(units, inputs, random.substream(0)),
            .output = normal_weights(units, 1, 0.02, random),
            .direct = normal_weights(inputs, 1, 0.02, random)};
}

Eigen::VectorXf Network::operator()(const Eigen::MatrixXf& own, const Eigen::VectorXf& shared) const {
    const auto units = hidden(own, shared);
    const float offset = direct.tail(shared.size()).dot(shared) + bias;
    Eigen::VectorXf results(own.cols());
    for (Eigen::Index column = 0; column < own.cols(); ++column) {
        results[column] = units.col(column).dot(output) + direct.head(own.rows()).dot(own.col(column)) + offset;
    }
    return results;
}

float Network::operator()(const Eigen::VectorXf& inputs) const {
    return (*this)(Eigen::MatrixXf(0, 1), inputs)[0];
}

Policy Policy::random(Shape shape, Random random) {
    const auto offer = static_cast<int>(feature_names().offer.size());
    const auto round = static_cast<int>(feature_names().round.size());
    return {Layer::random(shape.code, offer + round, random.substream(0)),
            Network::random(shape.width, offer + round + (2 * shape.code), random.substream(1)),
            Network::random(shape.width, round + shape.code, random.substream(2))};
}

Policy::Shape Policy::shape() const {
    return {static_cast<int>(encoder.bias.size()), static_cast<int>(scorer.output.size())};
}

Policy Policy::from_features(const FeatureNames& own) const {
    const auto& [offer, round] = feature_names();
    const int code = shape().code;
    return {{InputMap().features(own.offer, offer).features(own.round, round)(encoder.weights), encoder.bias},
            InputMap().features(own.offer, offer).code(code).features(own.round, round).code(code)(scorer),
            InputMap().features(own.round, round).code(code)(closer)};
}

Policy Policy::mean(std::span<const Policy> policies) {
    auto result = policies.front();
    for (std::size_t index = 1; index < policies.size(); ++index) {
        if (const auto [code, width] = policies[index].shape();
            code != result.shape().code || width != result.shape().width) {
            throw InputError("policies of different sizes have no mean. Start from one of them");
        }
        const float share = 1 / static_cast<float>(index + 1);
        move_towards(result.encoder, policies[index].encoder, share);
        move_towards(result.scorer, policies[index].scorer, share);
        move_towards(result.closer, policies[index].closer, share);
    }
    return result;
}

Logits Policy::operator()(const View& seen) const {
    const auto codes = encoder(seen.offer_features, seen.round_features);
    Eigen::MatrixXf own(seen.offer_features.rows() + codes.rows(), codes.cols());
    own << seen.offer_features, codes;
    Eigen::VectorXf shared(seen.round_features.size() + codes.rows());
    shared << seen.round_features, codes.rowwise().mean();
    return {scorer(own, shared), closer(shared)};
}

std::optional<std::size_t> Agent::choose(const Round& round) const {
    const auto seen = view_of(round);
    const auto logits = policy_(seen);
    if (seen.may_close && logits.closing > 0) {
        return std::nullopt;
    }
    Eigen::Index best = 0;
    logits.offers.maxCoeff(&best);
    return seen.offers[best];
}

}  // namespace scalescout::agent
