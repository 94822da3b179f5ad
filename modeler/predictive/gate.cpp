#include "modeler/predictive/gate.hpp"

namespace scalescout::modeler {
namespace {

/// W x + b, moving `weights` past both.
template <int Outputs, int Inputs>
Eigen::Array<float, Outputs, 1> layer(const Eigen::Array<float, Inputs, 1>& input, const float*& weights) {
    using Activations = Eigen::Array<float, Outputs, 1>;
    Activations sum = Activations::Map(weights + (Inputs * Outputs));
    for (int index = 0; index < Inputs; ++index) {
        sum += input[index] * Activations::Map(weights + (index * Outputs));
    }
    weights += (Inputs + 1) * Outputs;
    return sum;
}

using Hidden = Eigen::Array<float, Gate::hidden, 1>;

/// x / (1 + e^-x)
Hidden silu(const Hidden& x) {
    return x / (1 + (-x).exp());
}

}  // namespace

Gate::Output Gate::operator()(const Features& features) const {
    using Input = Eigen::Array<float, feature_count, 1>;
    const Input input = ((Input::Map(features.data()) - Input::Map(weights_)) * Input::Map(weights_ + feature_count))
                            .max(-greatest_input)
                            .min(greatest_input);
    const float* next = weights_ + (2 * feature_count);
    Output output;
    for (auto member : output.colwise()) {
        const Hidden first = silu(layer<hidden>(input, next));
        const Hidden second = silu(layer<hidden>(first, next));
        member = layer<2 * heads>(second, next);
    }
    return output;
}

}  // namespace scalescout::modeler
