#include "modeler/predictive/gate.hpp"

#include <algorithm>

#include "modeler/numeric/vector_versions.hpp"

namespace scalescout::modeler {
namespace {

/// W x + b, moving `weights` past both.
template <int Outputs, int Inputs>
SCALESCOUT_VECTOR_VERSIONS Eigen::Array<float, Outputs, 1> layer(const Eigen::Array<float, Inputs, 1>& input,
                                                                 const float*& weights) {
    std::array<float, Outputs> sum;
    std::copy_n(weights + (Inputs * Outputs), Outputs, sum.begin());
    for (int index = 0; index < Inputs; ++index) {
        for (int output = 0; output < Outputs; ++output) {
            sum[output] += input[index] * weights[(index * Outputs) + output];
        }
    }
    weights += (Inputs + 1) * Outputs;
    return Eigen::Array<float, Outputs, 1>::Map(sum.data());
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
